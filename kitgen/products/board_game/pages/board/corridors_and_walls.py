"""What pawns walk on and bump into: corridor tiles, walls and doors."""

from functools import lru_cache
from itertools import product
from math import atan2, ceil, degrees, floor
from typing import NamedTuple

from kitgen.kit.model.board import VOID, Board, Door
from kitgen.kit.model.grid import Square
from kitgen.paper.artwork.theme_style import Curves
from kitgen.paper.draw.geometry import Box, Outline, Point, joined, line, polygon, rectangle
from kitgen.paper.draw.paint import BLANK, WHITE
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.board_game.pages.board.outlines import Corner, bevelled, rings, rounded, triples, turning
from kitgen.products.board_game.pages.board.page_layout import MapPlacement
from kitgen.products.board_game.pages.board.paints import BoardPaints
from kitgen.products.board_game.pages.board.world_paths import draw_lines, draw_paving

WALL = 0.24  # in squares


class Outlines(NamedTuple):
    """The map's shapes, in squares."""

    rooms: dict[str, Outline]
    corridors: Outline
    centre: Outline
    footing: Outline  # what shows where rooms have rounded corners
    corners: list[Corner]  # of all that is built

    @property
    def whole(self) -> Outline:
        return joined([self.corridors, self.centre, *self.rooms.values()])


@lru_cache(maxsize=8)
def outdoors(board: Board) -> frozenset[Square]:
    """The squares of nothing, but for the Case File's."""
    return frozenset(square for square, mark in board.marks.items() if mark == VOID) - board.centre


def is_built_over(board: Board, grid: MapPlacement, tile: Box) -> bool:
    """Whether rooms and corridors cover all of a box."""
    # Walls are rounded off at their outer corners.
    x, y, width, height = tile.inset(-0.4 * grid.size).moved(-grid.x, -grid.y)
    rows = range(floor(y / grid.size), ceil((y + height) / grid.size))
    columns = range(floor(x / grid.size), ceil((x + width) / grid.size))
    return all(square in board.marks and square not in outdoors(board) for square in product(rows, columns))


@lru_cache(maxsize=8)
def outlines_of(board: Board, curves: Curves) -> Outlines:
    """Each room's wall. It keeps to the grid beside a corridor, and may slope and curve where nobody walks."""
    empty = outdoors(board)
    jambs = {corner for door in board.doors for corner in _corners(door.outside) if corner in _corners(door.inside)}
    walked = {corner for square in board.corridors for corner in _corners(square)}

    def reach(before: Corner, corner: Corner, after: Corner) -> float:
        if corner not in walked:
            return curves.outer
        return min(curves.room, 0.14) if corner in jambs or turning(before, corner, after) < 0 else curves.room

    def wall(squares: frozenset[Square]) -> Outline:
        edges = [bevelled(ring, empty) for ring in rings(squares)]
        return joined(rounded(ring, [reach(*three) for three in triples(ring)]) for ring in edges)

    corridors = joined(polygon(ring, curves.tile) for ring in rings(board.corridors))
    edges = rings({*board.corridors, *board.room_at, *board.centre})
    footing = joined(
        rounded(ring, [2 * curves.outer * (turning(*three) > 0) for three in triples(ring)]) for ring in edges
    )
    rooms = {room: wall(squares) for room, squares in board.floors.items()}
    return Outlines(rooms, corridors, wall(board.centre), footing, [corner for ring in edges for corner in ring])


def _corners(square: Square) -> tuple[Corner, ...]:
    row, column = square
    return ((column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1))


def outer_corridor_walls(board: Board) -> Outline:
    """The sides of corridor squares that face no room and no other corridor, in squares. Stairs have their own."""
    built, sides = {*board.corridors, *board.room_at, *board.centre}, []
    for row, column in sorted(set(board.corridors).difference(*board.flights)):
        corners = _corners((row, column))
        beyond = ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1))
        sides += [line(*corners[at], *corners[(at + 1) % 4]) for at in range(4) if beyond[at] not in built]
    return joined(sides)


def draw_corridors(sketch: Sketch, board: Board, grid: MapPlacement, look: BoardPaints) -> None:
    """One tile for each square that a pawn can stand on, and none elsewhere."""
    outlines, size = outlines_of(board, look.curves), grid.size
    ground = grid.outline(outlines.corridors)
    sketch.stroke(grid.outline(outlines.whole), look.wall, size * WALL * 1.3)
    sketch.stroke(ground, look.thin_wall, size * WALL * 0.8)
    sketch.fill(grid.outline(outlines.footing), look.wall)
    sketch.fill(ground, look.grout._replace(saver=WHITE, mono=WHITE))
    face = rectangle(Box(0, 0, size, size).inset(size * look.style.tile_gap), size * look.curves.tile)
    tiles = Sketch(), Sketch()
    for tile, paint in zip(tiles, (look.tile, look.other_tile), strict=True):
        tile.shape(face, paint, look.tile_edge, max(0.12, size * 0.014))
    for square in board.corridors:
        sketch.place(tiles[sum(square) % 2], *grid.square(square)[:2])
    if shape := look.style.tile_stud(size):
        stud = Sketch()
        stud.shape(shape, look.wall, look.grout, size * 0.03)
        for row, column in board.corridors:
            if all((row - up, column - back) in board.corridors for up, back in ((0, 1), (1, 0), (1, 1))):
                sketch.place(stud, *grid.point(column, row))
    if look.style.world:
        draw_paving(sketch, board, grid, look.style.world, look.swaps)


def draw_walls(sketch: Sketch, walls: Outline, size: float, look: BoardPaints) -> None:
    """Heavy, with an inlaid line; one plain line where ink is dear. A world has walls of its own."""
    if look.style.world:
        draw_lines(sketch, walls, size, look.style.world.settings["board"]["walls"])
        return
    sketch.stroke(walls, look.wall, size * WALL)
    sketch.stroke(walls, look.inlay, size * WALL * 0.24)
    sketch.stroke(walls, look.thin_wall, size * WALL * 0.56)


def door_sign(look: BoardPaints) -> Sketch:
    """A gap between two posts, a doorstep and an arrow; in squares, for a room above a wall along y = 0."""
    door, step = Sketch(), look.style.doorstep()
    door.fill(step.close(), BLANK)
    door.stroke(step, look.mark, 0.035)
    arrow = [(0, -0.19), (0.22, 0.12), (0.085, 0.12), (0.085, 0.44), (-0.085, 0.44), (-0.085, 0.12), (-0.22, 0.12)]
    door.fill(polygon(arrow, 0.03), look.mark)
    for x in (-0.365, 0.365):
        door.shape(look.style.doorpost(x), look.edge._replace(mono=WHITE), look.mark, 0.035)
    return door


def draw_doors(sketch: Sketch, board: Board, grid: MapPlacement, look: BoardPaints) -> None:
    sign = door_sign(look)
    for door in board.doors:
        down, across = (door.inside[axis] - door.outside[axis] for axis in (0, 1))
        sketch.place(sign, *door_point(door, grid), grid.size, degrees(atan2(across, -down)))


def door_point(door: Door, grid: MapPlacement) -> Point:
    """The middle of a door."""
    return grid.point((door.outside[1] + door.inside[1] + 1) / 2, (door.outside[0] + door.inside[0] + 1) / 2)
