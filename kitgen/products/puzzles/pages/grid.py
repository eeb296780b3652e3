"""The grid to fill in: a block for each two kinds, in a staircase."""

from functools import lru_cache
from itertools import product

from kitgen.kit.model.card import Card
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import cells, left_of, plain
from kitgen.paper.draw.geometry import Box, Outline, joined, line, polyline, rectangle
from kitgen.paper.draw.paint import BLANK, lettering
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.puzzles.grid import SUSPECTS, pair
from kitgen.products.puzzles.pages.lettering import card_name, label, tint
from kitgen.products.puzzles.pages.pictures import cast_groups, draw_cast, put_picture
from kitgen.products.puzzles.puzzle import Puzzle

_NAMES = 32.0  # the length of a card's heading
_TWO_LINES = 5.0  # of the smallest type, for which a name may come close to the rules
_MARK = 5.0  # the side of the box in which these are drawn
_MARKS = {
    "ticked": polyline([(1.1, 2.7), (2.1, 3.8), (4, 1.2)]),
    "crossed": line(1.3, 1.3, 3.7, 3.7) + line(3.7, 1.3, 1.3, 3.7),
}


def draw_grid(sketch: Sketch, brief: Brief, puzzle: Puzzle, square: Box, solved: bool = False) -> None:
    kinds, size = puzzle.grid.kinds, puzzle.grid.size
    block = (square.width - _NAMES) / (kinds - 1)
    cell, left, top = block / size, square.x + _NAMES, square.y + _NAMES
    across, down = [SUSPECTS, *range(kinds - 1, 1, -1)], range(1, kinds)
    for at, card in enumerate(card for kind in across for card in puzzle.of(kind)):
        sketch.place(_heading(brief, card, cell, True), left + at * cell, square.y)
    for at, card in enumerate(card for kind in down for card in puzzle.of(kind)):
        sketch.place(_heading(brief, card, cell, False), square.x, top + at * cell)
    light: list[Outline] = []
    heavy: list[Outline] = []
    for at in range((kinds - 1) * size + 1):
        # A line that ends a block is as long as that block's row.
        reach = block * (kinds - 1 - max(0, at - 1) // size)
        offset = at * cell
        (light if at % size else heavy).extend(
            [
                line(square.x, top + offset, left + reach, top + offset),
                line(left + offset, square.y, left + offset, top + reach),
            ]
        )
    heavy += [line(left, square.y, square.right, square.y), line(square.x, top, square.x, square.bottom)]
    sketch.stroke(joined(light), brief.palette.rule, 0.2)
    sketch.stroke(joined(heavy), lettering(brief.palette.colours.ink, BLANK), 0.45, round_ends=True)
    _legend(sketch, brief, Box(square.x + 2, square.y + 9, _NAMES - 4, 14))
    if solved:
        columns, rows = ([card for kind in order for card in puzzle.grid.of(kind)] for order in (across, down))
        for (x, one), (y, other) in product(enumerate(columns), enumerate(rows)):
            if x // size + y // size < kinds - 1:
                mark = _MARKS["ticked" if puzzle.marks[pair(one, other)].ticked else "crossed"]
                placed = mark.placed(left + x * cell, top + y * cell, cell / _MARK)
                sketch.stroke(placed, brief.palette.heading, 0.7 if mark is _MARKS["ticked"] else 0.3, round_ends=True)
    if left_over := cast_groups(puzzle)[1]:
        # Only the longest staircase leaves one, and has room for it under its steps.
        corner = Box(left + 2 * block + 3, top + 3 * block + 2.5, square.right - left - 2 * block - 3, 2 * block)
        draw_cast(sketch, brief, left_over, corner)


@lru_cache(maxsize=512)
def _heading(brief: Brief, card: Card, cell: float, upright: bool) -> Sketch:
    """A card's name, and its picture next to its boxes."""
    sketch, side = Sketch(), min(cell - 1.2, 7.5)
    length = _NAMES - side - 2.8
    name = card_name(brief, card, 9, length, max(cell - 1, min(cell - 0.1, _TWO_LINES)))
    if upright:
        sketch.fill(rectangle(Box(0, 0, cell, _NAMES)), tint(brief, card.kind))
        turned = Sketch()
        turned.put(name, Box(0, 0, length, cell), "left", "middle")
        sketch.place(turned, 0, length + 0.8, turn=-90)
        put_picture(sketch, brief, card, Box(0, _NAMES - side - 0.8, cell, side))
    else:
        sketch.fill(rectangle(Box(0, 0, _NAMES, cell)), tint(brief, card.kind))
        sketch.put(name, Box(0.8, 0, length, cell), "right", "middle")
        put_picture(sketch, brief, card, Box(_NAMES - side - 0.8, 0, side, cell))
    return sketch


def _legend(sketch: Sketch, brief: Brief, box: Box) -> None:
    for (key, mark), row in zip(_MARKS.items(), cells(box, 2, 1, 4), strict=True):
        sample, words = left_of(row, row.height, 2)
        sketch.stroke(rectangle(sample), brief.palette.rule, 0.2)
        sketch.stroke(mark.placed(sample.x, sample.y), brief.palette.text, 0.4, round_ends=True)
        sketch.write(label(brief, f"legend.{key}"), words, plain(brief, 9), "left", lines=1)
