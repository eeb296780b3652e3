"""The pages that introduce the cards, give the rules and work through an example."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from kitgen.kit.model.card import Card, Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import display, plain, top_of
from kitgen.paper.draw.flow.blocks import Block, Opens
from kitgen.paper.draw.flow.pages import Pagination, fill
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaf
from kitgen.products.puzzles.casebook import Casebook
from kitgen.products.puzzles.pages.book.sections import flow_of, page_of, said, section_head, spaced
from kitgen.products.puzzles.pages.clues import largest_that_fits, last_clue
from kitgen.products.puzzles.pages.grid import draw_grid
from kitgen.products.puzzles.pages.lettering import draw_head, heading, italic, numbered, prose
from kitgen.products.puzzles.pages.pictures import kind_heading, tiles
from kitgen.products.puzzles.pages.small_pages import BODY
from kitgen.products.puzzles.pages.spread import story_and_clues
from kitgen.products.puzzles.sentences import said_by

_SIDES = 38.0, 34.0, 30.0, 26.0, 22.0  # of a picture
_SOLVED_GRID = 84.0


def draw_cards(brief: Brief, casebook: Casebook, before: int) -> list[Leaf]:
    """So many pages that, with those `before`, they make whole leaves. Pictures take the size that fills them."""
    flows = [flow_of(list(_cards(brief, casebook, side))) for side in _SIDES]
    count = flows[-1].fewest_pages + (flows[-1].fewest_pages + before) % 2
    layouts = (flow.layout(count) for flow in flows if flow.fewest_pages <= count)
    pages = min(layouts, key=_untidiness).pages
    return [page_of(brief, page) for page in pages + [[]] * (count - len(pages))]


def _untidiness(layout: Pagination) -> tuple[int, int, float]:
    """Worst is to leave a page unused, then to split a kind between pages, then to leave them part empty."""
    return -len(layout.pages), sum(page[0].opens is Opens.NOTHING for page in layout.pages), layout.badness


def _cards(brief: Brief, casebook: Casebook, side: float) -> Iterator[Block]:
    """A suspect who has no blurb says something that admits nothing."""
    story, language = casebook.stories[brief.language], brief.language
    yield section_head(brief, said(brief, "cards.kicker"), said(brief, "cards.title"))
    for cards in casebook.deck:
        people = cards[0].kind is Kind.SUSPECT
        yield replace(kind_heading(brief, cards[0].kind), gap=5, opens=Opens.SECTION)
        wordy = people or any(card.blurb for card in cards)
        rows = _rows(cards, 3 if wordy or len(cards) <= 6 else 4)
        for row in rows:
            blurbs = [
                brief.text(card.blurb, language) or (said_by(card, language, story.motive(card)) if people else "")
                for card in row
            ]
            traits = [list(casebook.traits_of(card, language).values()) for card in row if people]
            yield spaced(tiles(brief, row, BODY.width, side, traits, blurbs, max(3, len(rows[0]))), 3)


def _rows(cards: Sequence[Card], most: int) -> list[Sequence[Card]]:
    """Rows of nearly equal length, the longer first."""
    count = ceil(len(cards) / most)
    return [cards[ceil(len(cards) * at / count) : ceil(len(cards) * (at + 1) / count)] for at in range(count)]


def draw_rules(brief: Brief, casebook: Casebook) -> Leaf:
    keys = ["clues", "grid", "traits", "plan", "last"]
    keys += ["statements"] if any(puzzle.has_statements for puzzle in casebook.puzzles) else []
    set_up = casebook.set_up(brief.language)

    def blocks_at(size: float) -> list[Block]:
        blocks = [section_head(brief, said(brief, "rules.kicker"), said(brief, "rules.title"))]
        for key in keys:
            blocks.append(prose(said(brief, f"rules.{key}.heading"), display(brief, size + 2), BODY.width, 4))
            text = f"{set_up if key == 'clues' else ''} {said(brief, f'rules.{key}.text')}".strip()
            blocks.append(prose(text, plain(brief, size), BODY.width, 0.8))
        return blocks

    return page_of(brief, largest_that_fits(blocks_at, 11.5, BODY.height)[0])


def draw_example(brief: Brief, casebook: Casebook) -> list[Leaf]:
    """A case with its culprit written in, facing its steps and its finished grid."""
    left, right, puzzle, language = Sketch(), Sketch(), casebook.example, brief.language
    tale, kicker = casebook.tale(puzzle, language), said(brief, "example.kicker")
    rest = draw_head(left, brief, BODY, kicker, tale.title, tale.picture)[1]
    accused = brief.text(puzzle.cards[puzzle.culprit].name, language)
    ending = last_clue(brief, [casebook.sentences(puzzle, language)], 11, BODY.width, accused)
    above, below = top_of(rest, rest.height - ending.height - ending.gap, ending.gap)
    fill(left, story_and_clues(brief, casebook, puzzle, above), above)
    ending.draw(left, below)

    def grid(sketch: Sketch, box: Box) -> None:
        draw_grid(sketch, brief, puzzle, Box.around(*box.centre, box.height), solved=True)

    def blocks_at(size: float) -> list[Block]:
        steps = enumerate(casebook.reasoning(puzzle, language).steps, 1)
        return [
            heading(brief, said(brief, "example.steps")),
            prose(said(brief, "example.start"), plain(brief, size), BODY.width, 1.5),
            *(numbered(brief, at, [step], size, BODY.width, ring=False) for at, step in steps),
            prose(tale.closing, italic(brief, size), BODY.width, 2),
            Block(_SOLVED_GRID, grid, 3, give=18),
        ]

    fill(right, largest_that_fits(blocks_at, 11, BODY.height)[0], BODY)
    return [Leaf(left, kicker), Leaf(right)]
