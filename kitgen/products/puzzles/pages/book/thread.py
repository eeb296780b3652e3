"""The big case, which runs through the book: how it begins, its news before each chapter, and how it ends."""

from dataclasses import replace

from kitgen.kit.mentions import unstressed
from kitgen.kit.model.card import Card
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import bold, cells, display, left_of, plain, plate
from kitgen.paper.draw.flow.blocks import Block, framed, height_of, paragraph, stacked
from kitgen.paper.draw.geometry import Box, rectangle
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span
from kitgen.paper.press.pieces import Leaf
from kitgen.products.puzzles.casebook import Casebook
from kitgen.products.puzzles.chapters import Chapter
from kitgen.products.puzzles.grid import ROOMS, SUSPECTS
from kitgen.products.puzzles.pages.answers import solution_table
from kitgen.products.puzzles.pages.blanks import draw_dots
from kitgen.products.puzzles.pages.book.covers import emblem
from kitgen.products.puzzles.pages.book.sections import flow_of, page_of, said, section_head, spaced
from kitgen.products.puzzles.pages.clues import largest_that_fits
from kitgen.products.puzzles.pages.lettering import heading, italic, prose
from kitgen.products.puzzles.pages.pictures import put_picture, tiles
from kitgen.products.puzzles.pages.small_pages import BODY
from kitgen.products.puzzles.sentences import quoted

_PADDING, _LINE, _LEAST_LINE = 5.0, 9.0, 5.5


def draw_opening(brief: Brief, casebook: Casebook) -> list[Leaf]:
    """The whole story, then the inspector's first letter."""
    case = casebook.stories[brief.language].case
    told = [Span(text, plain(brief, 13 if len(case.opening) < 450 else 10.5)) for text in case.opening.split("\n\n")]
    blocks = [
        section_head(brief, said(brief, "big-case"), case.title),
        *(block for span in told for block in paragraph([span], BODY.width, 4)),
        _letter(brief, said(brief, "first-letter")),
    ]
    if (room := BODY.height - height_of(blocks) - 16) >= 34:
        blocks.insert(1, spaced(emblem(brief, min(room - 10, 64)), 6))
    return [page_of(brief, page) for page in flow_of(blocks).layout().pages]


def draw_news(brief: Brief, casebook: Casebook, chapter: Chapter) -> Leaf:
    """Cards that are cleared, and rumours. No alibi names a card of the big case, which it would seem to place."""
    story = casebook.stories[brief.language]
    cleared = [(card, story.reason(card, casebook.big_case.cards)) for card in chapter.cleared]
    rumours = [(card, story.secret(card).sign) for card in chapter.rumoured]

    def blocks_at(size: float) -> list[Block]:
        blocks = [section_head(brief, said(brief, "big-case"), said(brief, f"chapters.{chapter.stage + 1}.news"))]
        for key, items in (("cleared", cleared), ("rumours", rumours)):
            blocks += [heading(brief, said(brief, key), 4.5)] if items else []
            blocks += (_beside(brief, card, text, size, 2 * size) for card, text in items)
        return [replace(blocks[0], heading=""), *blocks[1:]]

    return page_of(brief, largest_that_fits(blocks_at, 12, BODY.height)[0], said(brief, "theories"))


def chapter_title(brief: Brief, chapter: Chapter) -> str:
    return said(brief, f"chapters.{chapter.stage + 1}.title")


def draw_chapter_page(brief: Brief, casebook: Casebook, chapter: Chapter) -> Leaf:
    """The inspector's letter; then, as far as there is room, some rooms and a list of the cases to tick off."""
    puzzles = chapter.puzzles
    head = section_head(brief, said(brief, "chapter", number=chapter.number), chapter_title(brief, chapter))
    blocks = [head, _letter(brief, said(brief, f"chapters.{chapter.stage + 1}.letter"))]
    top = heading(brief, said(brief, "log"), 5)
    line = min(_LINE, (BODY.height - height_of([*blocks, top]) - 1) / len(puzzles))

    def draw_log(sketch: Sketch, box: Box) -> None:
        for puzzle, row in zip(puzzles, cells(box, len(puzzles), 1), strict=True):
            tick, words = left_of(row, 4, 2.5)
            sketch.stroke(rectangle(Box.around(*tick.centre, 3.6)), brief.palette.trim, 0.3)
            title = f"{puzzle.number}. {casebook.tale(puzzle, brief.language).title}"
            used = sketch.write(title, words._replace(width=words.width - 30), plain(brief, 11), "left", lines=1)
            draw_dots(sketch, brief, used.right + 2, row.right, row.centre[1] + 1.5)

    blocks += [top, Block(line * len(puzzles), draw_log, 1)] if line >= _LEAST_LINE else []
    rooms = spaced(tiles(brief, puzzles[0].of(ROOMS)[:3], BODY.width, 36), 5)
    if height_of([*blocks, rooms]) <= BODY.height:
        blocks.insert(1, rooms)
    return page_of(brief, blocks)


def draw_finale(brief: Brief, casebook: Casebook) -> list[Leaf]:
    """Two facing pages: the reasoning and the confession; then where everybody was, and the rumours explained."""
    language, puzzle, width = brief.language, casebook.big_case, BODY.width
    story, finale = casebook.stories[language], casebook.finale(language)
    culprit = puzzle.cards[puzzle.culprit]
    secrets = [(card, story.secret(card)) for card in puzzle.of(SUSPECTS)]

    def confession(size: float) -> list[Block]:
        return [
            section_head(brief, said(brief, "big-case"), said(brief, "finale")),
            prose(said(brief, "explaining"), italic(brief, size), width, 4),
            prose(unstressed(casebook.reasoning(puzzle, language).summary), plain(brief, size), width, 1),
            spaced(_beside(brief, culprit, finale.unmasking, size, 2.8 * size, finale.confession), 5),
            prose(finale.ending, plain(brief, size), width, 5),
        ]

    def loose_ends(size: float) -> list[Block]:
        return [
            heading(brief, said(brief, "whereabouts")),
            solution_table(brief, puzzle),
            heading(brief, said(brief, "secrets"), 6),
            *(_beside(brief, card, sign, size, 1.7 * size, quoted(language, truth)) for card, (sign, truth) in secrets),
            prose(said(brief, "the-end"), display(brief, 18), width, 4, "centre"),
        ]

    return [page_of(brief, largest_that_fits(page, 12, BODY.height - 6)[0]) for page in (confession, loose_ends)]


def _letter(brief: Brief, text: str) -> Block:
    width = BODY.width - 2 * _PADDING
    signed = [
        prose(text, italic(brief, 11.5), width),
        prose(said(brief, "inspector"), bold(brief, 11), width, 1.5, "right"),
    ]
    return spaced(framed(stacked(signed), _PADDING, lambda sketch, box: plate(sketch, brief, box)), 5)


def _beside(brief: Brief, card: Card, text: str, size: float, side: float, reply: str = "") -> Block:
    """A card's picture, with words on its right and any reply to them in italics."""
    width = BODY.width - side - 4
    lines = [
        prose(text, plain(brief, size), width),
        *([prose(reply, italic(brief, size), width, 0.8)] if reply else []),
    ]
    words = stacked(lines)

    def draw(sketch: Sketch, box: Box) -> None:
        picture, rest = left_of(box, side, 4)
        put_picture(sketch, brief, card, picture, side)
        words.draw(sketch, Box.around(*rest.centre, rest.width, words.height))

    return Block(max(side, words.height), draw, 2.5)
