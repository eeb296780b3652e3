"""Where the map lies on paper: the size of its squares, and the seams between its pages."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from kitgen.kit.model.board import Board
from kitgen.kit.model.grid import Square
from kitgen.paper.draw.geometry import Box, Outline, Point
from kitgen.paper.press.printable_area import TileRoom
from kitgen.products.board_game.pages.board.outlines import without

ROOMY = 16.0  # a coat button fits a square of this size
_LARGEST = 28.0  # any larger, and a pawn is lost on its square
_CLEAR = 1.5  # between a seam and any lettering


class MapPlacement(NamedTuple):
    """The top left corner of a map, and the side of its squares."""

    x: float
    y: float
    size: float

    def point(self, across: float, down: float) -> Point:
        return (self.x + across * self.size, self.y + down * self.size)

    def box(self, squares: Box) -> Box:
        """A box measured in squares, in millimetres."""
        return Box(*self.point(squares.x, squares.y), squares.width * self.size, squares.height * self.size)

    def square(self, square: Square) -> Box:
        return self.box(Box(square[1], square[0], 1, 1))

    def outline(self, squares: Outline) -> Outline:
        return squares.placed(*self)


@dataclass(frozen=True)
class FlatBoard:
    """The whole board laid flat. A `turned` one is printed on its side, to give a wide map larger squares."""

    width: float
    height: float
    grid: MapPlacement
    map: Box
    seams_across: tuple[float, ...]
    seams_down: tuple[float, ...]
    turned: bool

    @property
    def scale(self) -> float:
        """How much larger than usual to draw what lies round the map."""
        return min(self.width, self.height) / 370

    def unseamed(self, spaces: list[Box]) -> list[Box]:
        """The parts of these spaces where lettering may go."""
        for x in self.seams_across:
            spaces = without(spaces, Box(x - _CLEAR, 0, 2 * _CLEAR, self.height))
        for y in self.seams_down:
            spaces = without(spaces, Box(0, y - _CLEAR, self.width, 2 * _CLEAR))
        return spaces


class _Axis(NamedTuple):
    """One direction of the map: its squares, its pages, and the grid lines that a seam had better avoid."""

    squares: int
    pages: int
    page: float
    margin: float  # the least, at each end
    doors: frozenset[int]
    rooms_cut: tuple[int, ...]

    def largest(self, seams: tuple[int, ...]) -> float:
        """The largest square that these seams allow."""
        runs = list(pairwise((0, *seams, self.squares)))
        ends = [self.margin * ((at == 0) + (at == self.pages - 1)) for at in range(self.pages)]
        return min((self.page - end) / max(to - since, 1e-9) for (since, to), end in zip(runs, ends, strict=True))

    def seams(self, enough: float) -> tuple[int, ...]:
        """Clear of doors; then for large squares, up to `enough`; then through few rooms, and evenly spaced."""

        def faults(seams: tuple[int, ...]) -> tuple[int, float, float]:
            uneven = sum(abs(seam - self.squares * at / self.pages) for at, seam in enumerate(seams, 1))
            cut = sum(self.rooms_cut[seam] for seam in seams)
            return len(self.doors.intersection(seams)), -min(enough, self.largest(seams)), cut + 1.3 * uneven

        return min(combinations(range(self.squares + 1), self.pages - 1), key=faults)

    def margins(self, seams: tuple[int, ...], size: float, most: float) -> tuple[float, float]:
        if not seams:
            each = min(most, (self.page - self.squares * size) / 2)
            return each, each
        return min(most, self.page - seams[0] * size), min(most, self.page - (self.squares - seams[-1]) * size)


def _axis(board: Board, index: int, pages: int, page: float, margin: float) -> _Axis:
    squares = max(1, (board.height, board.width)[index])
    doors = [(door.outside[index], door.inside[index]) for door in board.doors]
    spans = [[square[index] for square in floor] for floor in (*board.floors.values(), board.centre) if floor]
    limits = [(min(span), max(span)) for span in spans]
    cut = tuple(sum(first < line <= last for first, last in limits) for line in range(squares + 1))
    return _Axis(squares, pages, page, margin, frozenset(max(door) for door in doors if door[0] != door[1]), cut)


@lru_cache(maxsize=8)
def spread_of(board: Board, room: TileRoom) -> FlatBoard:
    """The board at its largest on these pages."""
    upright = _spread(board, room, turned=False)
    if upright.grid.size >= ROOMY or board.width <= board.height:
        return upright
    turned = _spread(board, TileRoom(room.rows, room.columns, room.height, room.width), turned=True)
    return turned if turned.grid.size > 1.1 * upright.grid.size else upright


def _spread(board: Board, room: TileRoom, turned: bool) -> FlatBoard:
    span = min(room.columns * room.width, room.rows * room.height)
    across = _axis(board, 1, room.columns, room.width, span * 0.026)
    down = _axis(board, 0, room.rows, room.height, 10 + span * 0.06)
    most = min(_LARGEST, *(axis.largest(axis.seams(_LARGEST)) for axis in (across, down)))
    # What a roomy square can spare goes to the surroundings.
    size = int(100 * max(min(most, ROOMY), most * 0.96)) / 100
    columns, rows = across.seams(size), down.seams(size)
    # However narrow the map, the title needs its width.
    side = min(across.margins(columns, size, max(span * 0.07, (span * 0.8 - across.squares * size) / 2)))
    top, bottom = down.margins(rows, size, 10 + span * 0.11)
    grid = MapPlacement(side, top, size)
    whole = grid.box(Box(0, 0, across.squares, down.squares))
    xs, ys = tuple(side + seam * size for seam in columns), tuple(top + seam * size for seam in rows)
    return FlatBoard(whole.right + side, whole.bottom + bottom, grid, whole, xs, ys, turned)
