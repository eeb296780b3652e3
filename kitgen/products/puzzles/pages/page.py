"""`puzzles.pdf`, with a page for each puzzle: its story and cast, then the clues beside the plan and the grid."""

from collections.abc import Callable
from dataclasses import replace

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import (
    bold,
    cells,
    kit_title,
    leaflet_part,
    left_of,
    page_area,
    plain,
    plate,
    top_of,
)
from kitgen.paper.draw.flow.blocks import Block, stacked
from kitgen.paper.draw.flow.pages import fill
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, wrap
from kitgen.paper.press.pieces import Leaf, Part
from kitgen.products.puzzles.casebook import Casebook
from kitgen.products.puzzles.grid import SUSPECTS
from kitgen.products.puzzles.pages.blanks import draw_blank, draw_notes
from kitgen.products.puzzles.pages.clues import clue_list, largest_that_fits, last_clue
from kitgen.products.puzzles.pages.grid import draw_grid
from kitgen.products.puzzles.pages.lettering import case_title, draw_head, italic, label, prose, quiet
from kitgen.products.puzzles.pages.pictures import cast_groups, draw_cast, draw_plan, put_picture
from kitgen.products.puzzles.pages.small_pages import FOOT, on_small_paper, small_part
from kitgen.products.puzzles.pages.spread import draw_spread
from kitgen.products.puzzles.puzzle import Puzzle

_GRID, _GUTTER, _TALLEST_PLAN, _LEAST_PLAN, _FOOT = 108.0, 6.0, 66.0, 46.0, 3.5
_LARGEST, _FACE = 12.5, 7.5
_MOST_KINDS_IN_TWO_LANGUAGES = 4  # with more, a line of the grid has no room for two names
_LEAST_IN_TWO_LANGUAGES = 7.5  # points


def draw_puzzles(brief: Brief, casebook: Casebook, drawn: Callable[[int], None]) -> tuple[Part, bool]:
    """A page for each puzzle, or two on small paper; and whether, for want of room, each language has its own.

    `drawn` hears the number of each puzzle that is done.
    """
    puzzles, small, leaves = casebook.puzzles, on_small_paper(brief), []
    if len(brief.languages) > 1 and puzzles[0].grid.kinds <= _MOST_KINDS_IN_TWO_LANGUAGES and not small:
        for puzzle in puzzles:
            leaf, size = _page(brief, casebook, puzzle)
            if size < _LEAST_IN_TWO_LANGUAGES:
                break
            leaves.append(leaf)
            drawn(puzzle.number)
    apart = len(leaves) < len(puzzles)
    if apart:
        briefs = [replace(brief, languages=(language,)) for language in brief.languages]
        leaves = []
        for puzzle in puzzles:
            for each in briefs:
                leaves += _two_small_pages(each, casebook, puzzle) if small else [_page(each, casebook, puzzle)[0]]
            drawn(puzzle.number)
    part = (small_part if small else leaflet_part)(brief, "puzzles", "puzzle.parts.puzzles", leaves)
    return part, apart and len(brief.languages) > 1


def _two_small_pages(brief: Brief, casebook: Casebook, puzzle: Puzzle) -> list[Leaf]:
    rules = f"{casebook.set_up(brief.language)} {brief.say(brief.language, 'puzzle.rules')}"
    leaves = draw_spread(brief, casebook, puzzle, rules)
    feet = (f"{kit_title(brief)} · {case_title(brief, puzzle)}", label(brief, "set", number=casebook.seed))
    for leaf, words in zip(leaves, feet, strict=True):
        leaf.front.write(words, FOOT, quiet(brief), lines=1)
    return leaves


def _page(brief: Brief, casebook: Casebook, puzzle: Puzzle) -> tuple[Leaf, float]:
    """With the size of type that its clues have."""
    sketch, kicker, area = Sketch(), case_title(brief, puzzle), page_area(brief)
    area, foot = top_of(area, area.height - _FOOT - 1.5, 1.5)
    how_to = brief.say(brief.language, "puzzle.set", number=casebook.seed)
    used = sketch.write(how_to, foot, quiet(brief, 7.5), "right", lines=1)
    sketch.write(kit_title(brief), foot._replace(width=used.x - foot.x - 4), quiet(brief, 7.5), "left", lines=1)
    title = " · ".join(dict.fromkeys(casebook.tale(puzzle, language).title for language in brief.languages))
    picture, spare = casebook.tale(puzzle, brief.language).picture, 44 if len(brief.languages) == 1 else 32
    signature, rest = draw_head(sketch, brief, area, kicker, title, picture, spare)
    draw_blank(sketch, brief, label(brief, "detective"), signature)
    gap = 2.5 if len(brief.languages) > 1 else 4
    opening = _opening(brief, casebook, puzzle, rest.width)
    strip, rest = top_of(rest, opening.height, gap)
    opening.draw(sketch, strip)
    rest = top_of(rest, draw_cast(sketch, brief, cast_groups(puzzle)[0], rest), gap)[1]
    if puzzle.traits_used:
        traits = _traits(brief, casebook, puzzle, rest)
        strip, rest = top_of(rest, traits.height, gap)
        traits.draw(sketch, strip.moved(0, -1))
    side = min(_GRID, rest.height - _LEAST_PLAN - gap)
    left, right = left_of(rest, rest.width - side - _GUTTER, _GUTTER)
    draw_plan(sketch, brief, puzzle, right._replace(height=min(_TALLEST_PLAN, right.height - side - gap)))
    draw_grid(sketch, brief, puzzle, Box(right.x, right.bottom - side, side, side))
    return Leaf(sketch, f"{kicker} · {title}"), _draw_clues(sketch, brief, casebook, puzzle, left)


def _opening(brief: Brief, casebook: Casebook, puzzle: Puzzle, width: float) -> Block:
    """In each language, what has happened and then the rules."""
    several, blocks = len(brief.languages) > 1, []
    for language in brief.languages:
        told = replace(italic(brief, 9 if several else 11.5), language=language)
        keys = ["puzzle.rules", *([] if several or puzzle.has_statements else ["puzzle.aim"])]
        rules = " ".join([casebook.set_up(language), *(brief.say(language, key) for key in keys)])
        blocks.append(prose(casebook.tale(puzzle, language).opening, told, width, 1.5))
        blocks.append(prose(rules, plain(brief, 9 if several else 10), width, 0 if several else 1.5))
    return stacked(blocks)


def _traits(brief: Brief, casebook: Casebook, puzzle: Puzzle, area: Box) -> Block:
    """A panel with each suspect's portrait, name and traits."""
    suspects, size = puzzle.of(SUSPECTS), 9 if len(brief.languages) == 1 else 8
    width, texts = cells(area.inset(3), len(suspects), len(suspects), 1.5)[0].width - _FACE - 1.5, []
    for card in suspects:
        shown = zip(*(casebook.traits_shown(puzzle, card, each) for each in brief.languages), strict=False)
        traits = "".join(f"\n•\u00a0{' / '.join(dict.fromkeys(wordings))}" for wordings in shown)
        texts.append(
            wrap([Span(brief.texts(card.name)[0], bold(brief, size)), Span(traits, plain(brief, size))], width)
        )

    def draw(sketch: Sketch, box: Box) -> None:
        plate(sketch, brief, box)
        for card, text, cell in zip(
            suspects, texts, cells(box.inset(3, 1.8), len(texts), len(texts), 1.5), strict=True
        ):
            face, words = left_of(cell, _FACE, 1.5)
            put_picture(sketch, brief, card, face._replace(height=_FACE))
            sketch.put(text, words)

    return Block(max(text.height for text in texts) + 3.6, draw)


def _draw_clues(sketch: Sketch, brief: Brief, casebook: Casebook, puzzle: Puzzle, column: Box) -> float:
    """At the largest size that fits, which is returned."""
    words = [casebook.sentences(puzzle, language) for language in brief.languages]

    def blocks_at(size: float) -> list[Block]:
        return [*clue_list(brief, words, size, column.width), last_clue(brief, words, size, column.width)]

    (*clues, ending), size = largest_that_fits(blocks_at, _LARGEST, column.height)
    above, below = top_of(column, column.height - ending.height - ending.gap, ending.gap)
    draw_notes(sketch, brief, fill(sketch, clues, above))
    ending.draw(sketch, below)
    return size
