"""A world's paving and walls, laid along any map."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any

from kitgen.kit.model.board import Board
from kitgen.paper.artwork.world_art import Swaps, WorldArt
from kitgen.paper.draw.geometry import Outline, Point
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, decor, grey, legible, mix
from kitgen.paper.draw.primitives import Shape
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.board_game.pages.board.page_layout import MapPlacement

_SQUARE = 16  # the side of a square, as paving is drawn
_SIDES = {(-1, 0): 0, (0, 1): 90, (1, 0): 180, (0, -1): 270}  # a neighbour, and the turn that brings the top to it
_RARE = 0.14  # of the squares have one of the `rare` tiles


def draw_lines(sketch: Sketch, along: Outline, size: float, lines: Sequence[dict[str, Any]]) -> None:
    """Stroke an outline with each of a world's `walls` or `edge` lines in turn, for squares of this size."""
    for line in lines:
        colour = line["colour"]
        paint = {
            "line": Paint(colour, legible(colour, WHITE), BLACK),
            "tint": Paint(colour, mix(colour, WHITE, 0.55), grey(mix(colour, WHITE, 0.75))),
        }.get(line.get("saver", ""), decor(colour))
        moved = along.placed(*(size * way for way in line["shift"])) if "shift" in line else along
        dash = [size * length for length in line.get("dash", ())]
        sketch.stroke(moved, paint, size * line["width"], dash, round_ends=line.get("round", False))


def draw_paving(sketch: Sketch, board: Board, grid: MapPlacement, world: WorldArt, swaps: Swaps) -> None:
    """Over the corridors' plain tiles: their texture, then doormats and kerbs."""
    dice, squares = Random(0), sorted(set(board.corridors).difference(*board.flights))
    usual, rare = world.numbered("board/path"), world.numbered("board/rare")

    def lay(part: str, point: Point, turn: float = 0) -> None:
        if world.has(part):
            sketch.place(_faint(world, part, swaps), *point, grid.size / _SQUARE, turn)

    for square in squares:
        lay(usual[sum(square) % len(usual)], grid.square(square).centre)
        if rare and dice.random() < _RARE:
            lay(dice.choice(rare), grid.square(square).centre)
    mats = {door.outside: door.inside for door in board.doors}
    for row, column in squares:
        for (down, across), turn in _SIDES.items():
            if (beside := (row + down, column + across)) not in board.corridors:
                part = "board/doormat" if mats.get((row, column)) == beside else "board/kerb"
                lay(part, grid.square((row, column)).centre, turn)


@lru_cache(maxsize=64)
def _faint(world: WorldArt, part: str, swaps: Swaps) -> Sketch:
    """Paving for every ink: saver and mono keep only its lines, and so pale that squares are still easy to count."""
    sketch = Sketch()
    for each in world.strokes(part, swaps):
        line = None
        if each.stroke:
            line = decor(each.stroke) if each.backdrop else Paint(each.stroke, mix(each.stroke, WHITE, 0.55), "#d2d2d2")
        fill = decor(each.fill) if each.fill else None
        sketch.marks.append(Shape(each.outline, fill, line, each.width, each.dash, each.cap, each.join, each.even_odd))
    return sketch
