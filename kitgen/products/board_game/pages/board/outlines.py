"""From sets of squares to outlines and free rectangles. Points here are in squares: x across, y down."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

from kitgen.kit.model.grid import Square
from kitgen.paper.draw.geometry import Box, Outline, Point, overlap

Corner = tuple[int, int]
T = TypeVar("T")
_HANDLE = 0.5523  # of a Bézier quarter circle


def rings(squares: Collection[Square]) -> list[list[Corner]]:
    """The corners of each edge of these squares: clockwise round the outside, the other way round a hole."""
    onward: dict[Corner, list[Corner]] = {}
    for row, column in sorted(squares):
        corners = ((column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1))
        across = ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1))
        for side, neighbour in enumerate(across):
            if neighbour not in squares:
                onward.setdefault(corners[side], []).append(corners[(side + 1) % 4])
    found = []
    for first in sorted(onward):
        while onward[first]:
            ring = [first, onward[first].pop()]
            while ring[-1] != first:
                # Where two squares touch only at a corner, keep to the same square.
                ways = onward[ring[-1]]
                ways.sort(key=lambda way: turning(ring[-2], ring[-1], way))
                ring.append(ways.pop())
            found.append([corner for before, corner, after in triples(ring[:-1]) if turning(before, corner, after)])
    return found


def triples(ring: Sequence[T]) -> Iterable[tuple[T, T, T]]:
    """Each corner of a ring between its neighbours."""
    return zip([ring[-1], *ring[:-1]], ring, [*ring[1:], ring[0]], strict=True)


def turning(before: Point, corner: Point, after: Point) -> float:
    """Positive for a clockwise turn, negative for the other, zero for none."""
    return (corner[0] - before[0]) * (after[1] - corner[1]) - (corner[1] - before[1]) * (after[0] - corner[0])


def bevelled(ring: list[Corner], empty: Collection[Square]) -> list[Corner]:
    """The ring with each stair that looks out on empty squares turned into a slope."""
    kept, turns = [], [turning(*three) for three in triples(ring)]
    for (before, corner, after), (last, turn, following) in zip(triples(ring), triples(turns), strict=True):
        (left, right), (top, bottom) = sorted((before[0], after[0])), sorted((before[1], after[1]))
        stair = (right - left) * (bottom - top) <= 2 and turn < 0 < min(last, following)
        notch = ((row, column) for row in range(top, bottom) for column in range(left, right))
        if not (stair and all(square in empty for square in notch)):
            kept.append(corner)
    return [corner for before, corner, after in triples(kept) if turning(before, corner, after)]


def half_squares(squares: Collection[Square], empty: Collection[Square]) -> set[Square]:
    """The squares on a grid twice as fine, with the corners that `bevelled` gains."""
    halves = {(2 * row + down, 2 * column + across) for row, column in squares for down in (0, 1) for across in (0, 1)}
    for ring in rings(squares):
        kept = set(bevelled(ring, empty))
        for before, (x, y), after in triples(ring):
            if (x, y) not in kept and turning(before, (x, y), after) < 0:
                halves |= {(2 * y - up, 2 * x - back) for up in (0, 1) for back in (0, 1)}
    return halves


def rounded(ring: Sequence[Point], reaches: Sequence[float]) -> Outline:
    """A closed path whose corners each start to curve so far along their sides, if the sides are long enough."""
    steps: list[tuple[str, *tuple[float, ...]]] = []
    for before, (corner, reach), after in triples([(complex(*at), r) for at, r in zip(ring, reaches, strict=True)]):
        back, on = (
            (other - corner) * reach / max(abs(other - corner), reach + others, 1e-9)
            for other, others in (before, after)
        )
        start, *curve = (corner + way for way in (back, back * (1 - _HANDLE), on * (1 - _HANDLE), on))
        steps.append(("l" if steps else "m", start.real, start.imag))
        steps.append(("c", *(number for point in curve for number in (point.real, point.imag))))
    return Outline(tuple(steps)).close()


def convex_hull(points: Iterable[Point]) -> list[Point]:
    """The corners of a band stretched round these points, clockwise."""

    def half(ordered: Iterable[Point]) -> list[Point]:
        chain: list[Point] = []
        for point in ordered:
            while len(chain) > 1 and turning(chain[-2], chain[-1], point) <= 1e-9:
                chain.pop()
            chain.append(point)
        return chain[:-1]

    ordered = sorted(set(points))
    return half(ordered) + half(reversed(ordered))


def rectangles(squares: Collection[Square]) -> list[Box]:
    """Every rectangle of these squares that cannot be made larger."""
    found = []
    depths: dict[Square, int] = {}
    for row, column in sorted(squares):
        depths[row, column] = depths.get((row - 1, column), 0) + 1
    for (row, column), depth in depths.items():
        if depths.get((row, column - 1)) == depth:
            continue
        left, right = column, column + 1
        while depths.get((row, left - 1), 0) >= depth:
            left -= 1
        while depths.get((row, right), 0) >= depth:
            right += 1
        if not all((row + 1, below) in squares for below in range(left, right)):
            found.append(Box(left, row + 1 - depth, right - left, depth))
    return sorted(set(found))


def without(spaces: Iterable[Box], taken: Box) -> list[Box]:
    """The largest rectangles that are left of these once a box is taken."""
    left = []
    for space in spaces:
        if overlap(space, taken) < 1e-6:
            left.append(space)
            continue
        sides = (
            Box(space.x, space.y, taken.x - space.x, space.height),
            Box(taken.right, space.y, space.right - taken.right, space.height),
            Box(space.x, space.y, space.width, taken.y - space.y),
            Box(space.x, taken.bottom, space.width, space.bottom - taken.bottom),
        )
        left += [side for side in sides if side.width > 0 and side.height > 0]
    return left


def nearest(space: Box, width: float, height: float, point: Point) -> Box:
    """A box of this size inside a space, its centre as near to a point as can be."""
    x = min(max(point[0] - width / 2, space.x), space.right - width)
    y = min(max(point[1] - height / 2, space.y), space.bottom - height)
    return Box(x, y, width, height)
