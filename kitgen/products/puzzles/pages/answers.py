"""`answers.pdf`: all the hints, each puzzle's reasoning and solution, then a class's culprits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from math import ceil

from kitgen.kit.model.card import Card
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import bold, cells, kit_title, leaflet_part, left_of, page_area, plate
from kitgen.paper.draw.flow.blocks import Block, abreast, height_of, stacked
from kitgen.paper.draw.geometry import Box, line
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaf, Part
from kitgen.products.puzzles.casebook import Casebook, Tale
from kitgen.products.puzzles.pages.lettering import (
    UNDER_HEAD,
    card_name,
    case_title,
    draw_head,
    heading,
    italic,
    label,
    numbered,
    prose,
    quiet,
    tint,
)
from kitgen.products.puzzles.pages.pictures import put_picture
from kitgen.products.puzzles.pages.small_pages import PAGE, on_small_paper, small_part
from kitgen.products.puzzles.puzzle import Puzzle

_SIZE, _GUTTER, _ROW, _FOOT, _ABOVE_ANSWER = 10.0, 6.0, 6.8, 6.0, 6.0
_CELL = 39.0  # the least width of a card in a solution
_STEP_SIZES = 10.0, 9.0, 8.0  # a class's answers do without the first, to save paper
_FULLEST = 0.8  # the share of a page that one pair of columns may take
_CULPRITS_ABREAST = 4


def draw_answers(brief: Brief, casebook: Casebook) -> Part:
    area, puzzles = _area(brief), casebook.puzzles
    worked = [[casebook.reasoning(each, language) for language in brief.languages] for each in puzzles]
    hints = [
        [numbered(brief, puzzle.number, [each.hint for each in reasonings], _SIZE, area.width, ring=True)]
        for puzzle, reasonings in zip(puzzles, worked, strict=True)
    ]
    hints[0].insert(0, replace(heading(brief, label(brief, "hints")), heading=label(brief, "hints")))
    # One answer aims to share the first page with its hint; several, to go two to a page.
    several = len(puzzles) > 1
    room = (area.height if several else area.height - UNDER_HEAD - height_of(hints[0])) - _ABOVE_ANSWER
    solutions = [_answer(brief, casebook, puzzle, room / 2 if several else room, several) for puzzle in puzzles]
    key = [_culprits(brief, puzzles)] if len(puzzles) > _CULPRITS_ABREAST else []
    leaves = _pages(brief, [*hints, *solutions, *key], casebook.seed)
    return (small_part if on_small_paper(brief) else leaflet_part)(brief, "answers", "puzzle.parts.answers", leaves)


def _area(brief: Brief) -> Box:
    area = PAGE if on_small_paper(brief) else page_area(brief)
    return area._replace(height=area.height - _FOOT)


def _answer(brief: Brief, casebook: Casebook, puzzle: Puzzle, room: float, several: bool) -> list[Block]:
    """In the largest type that takes no more than `room`; if none does, one of several in the smallest."""
    tales = [casebook.tale(puzzle, language) for language in brief.languages]
    steps = [casebook.reasoning(puzzle, language).steps for language in brief.languages]
    title = f"{case_title(brief, puzzle)} · {tales[0].title}"
    top, tried = replace(heading(brief, title, _ABOVE_ANSWER), heading=title), []
    for size in _STEP_SIZES[several:]:
        tried.append([top, *_steps(brief, steps, size), _outcome(brief, puzzle, tales, size)])
        if height_of(tried[-1]) <= room:
            return tried[-1]
    return tried[-1] if several else tried[0]


def _outcome(brief: Brief, puzzle: Puzzle, tales: Sequence[Tale], size: float) -> Block:
    """The solution, and how the story ends: beside it or under it, whichever takes less of the page."""
    table, width = solution_table(brief, puzzle), _area(brief).width
    closing, beside = "\n".join(tale.closing for tale in tales), width - _CELL * puzzle.grid.kinds - _GUTTER
    under = stacked([table, prose(closing, italic(brief, size + 1), width, 2)])
    if beside < _CELL:
        return under
    ending = prose(closing, italic(brief, size + 1), beside)
    kept = replace(table, draw=lambda sketch, box: table.draw(sketch, box._replace(height=table.height)))
    side_by_side = abreast([kept, ending], [width - beside - _GUTTER, beside], _GUTTER)
    return min(side_by_side, under, key=lambda block: block.height)


def _culprits(brief: Brief, puzzles: Sequence[Puzzle]) -> list[Block]:
    """Each puzzle's number and culprit, for marking a class's work at a glance."""

    def draw(some: Sequence[Puzzle], sketch: Sketch, box: Box) -> None:
        for puzzle, cell in zip(some, cells(box, _CULPRITS_ABREAST, _CULPRITS_ABREAST), strict=False):
            number, rest = left_of(cell, 7, 1.5)
            sketch.write(str(puzzle.number), number, bold(brief, _SIZE), "right")
            _put_card(sketch, brief, puzzle.cards[puzzle.culprit], rest.inset(0, 1))

    title = label(brief, "parts.answers")
    rows = (puzzles[at : at + _CULPRITS_ABREAST] for at in range(0, len(puzzles), _CULPRITS_ABREAST))
    return [
        replace(heading(brief, title, _ABOVE_ANSWER), heading=title),
        *(Block(_ROW, partial(draw, row)) for row in rows),
    ]


def _put_card(sketch: Sketch, brief: Brief, card: Card, cell: Box) -> None:
    picture, words = left_of(cell, cell.height, 1.5)
    put_picture(sketch, brief, card, picture)
    sketch.put(card_name(brief, card, 9.5, words.width - 1, _ROW - 0.4), words, "left", "middle")


def _steps(brief: Brief, by_language: Sequence[Sequence[str]], size: float) -> Iterator[Block]:
    """In two columns: one for each language, or half of the steps in each."""
    column = (_area(brief).width - _GUTTER) / 2
    blocks = [
        [numbered(brief, at, [step], size, column, ring=False) for at, step in enumerate(steps, 1)]
        for steps in by_language
    ]
    if len(blocks) > 1:
        yield from (abreast(row, [column] * 2, _GUTTER) for row in zip(*blocks, strict=True))
        return
    (steps,) = blocks
    parts = ceil(height_of(steps) / 2 / (_area(brief).height * _FULLEST))
    for start, end in pairwise(len(steps) * part // parts for part in range(parts + 1)):
        some = steps[start:end]
        cut = min(range(1, len(some)), key=lambda cut: max(height_of(some[:cut]), height_of(some[cut:])))
        both = abreast([stacked(some[:cut]), stacked(some[cut:])], [column] * 2, _GUTTER)
        yield replace(both, gap=5 if start else 1.5)


def solution_table(brief: Brief, puzzle: Puzzle) -> Block:
    """A row for each suspect. The culprit's is in a panel."""

    def draw(sketch: Sketch, box: Box) -> None:
        for cards, row in zip(puzzle.solution, cells(box, len(puzzle.solution), 1), strict=True):
            if cards[0] == puzzle.culprit:
                plate(sketch, brief, row, tint(brief, puzzle.cards[0].kind))
            else:
                sketch.stroke(line(row.x + 2, row.bottom, row.right - 2, row.bottom), brief.palette.rule, 0.1)
            for card, cell in zip(cards, cells(row.inset(4, 1), len(cards), len(cards)), strict=True):
                _put_card(sketch, brief, puzzle.cards[card], cell)

    return Block(_ROW * len(puzzle.solution), draw, 2.5)


def _pages(brief: Brief, sections: Sequence[Sequence[Block]], seed: int) -> list[Leaf]:
    """A section that fits on a page is not split, so that it can be cut out and handed to its pupil.

    One that runs over has its heading again.
    """
    area, title = _area(brief), label(brief, "parts.answers")
    leaves = [Leaf(Sketch())]
    y = draw_head(leaves[0].front, brief, area, title, kit_title(brief))[1].y
    for section in sections:
        whole = height_of(section)
        for at, block in enumerate(section):
            needed = block.height if at else whole if whole <= area.height else height_of(section[:2])
            y += block.gap
            if y + needed > area.bottom:
                leaves.append(Leaf(Sketch()))
                y = area.y
                if at:
                    section[0].draw(leaves[-1].front, area._replace(height=section[0].height))
                    y += section[0].height + 1.5
            block.draw(leaves[-1].front, Box(area.x, y, area.width, block.height))
            leaves[-1] = replace(leaves[-1], heading=leaves[-1].heading or block.heading)
            y += block.height
    for number, leaf in enumerate(leaves, 1):
        foot = f"{title} · {label(brief, 'set-number', number=seed)} · {number}/{len(leaves)}"
        leaf.front.write(foot, Box(area.x, area.bottom + 2, area.width, _FOOT - 2), quiet(brief))
    return leaves
