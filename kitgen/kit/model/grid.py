"""Squares on a grid, and which of them touch."""

from collections.abc import Iterable, Iterator
from collections.abc import Set as AbstractSet
from itertools import product

Square = tuple[int, int]  # row and column, from 0


def beside(square: Square) -> Iterator[Square]:
    """The four squares that share a side with this one, on the map or not."""
    return ((square[0] + down, square[1] + across) for down, across in ((-1, 0), (0, 1), (1, 0), (0, -1)))


def regions(squares: Iterable[Square]) -> list[frozenset[Square]]:
    """These squares grouped by touching sides, in reading order."""
    left, found = set(squares), []
    for first in sorted(left):
        if first in left:
            left.remove(first)
            region = [first]
            for square in region:
                touching = [other for other in beside(square) if other in left]
                left.difference_update(touching)
                region += touching
            found.append(frozenset(region))
    return found


def block(rows: Iterable[int], columns: Iterable[int]) -> set[Square]:
    """The squares at which these rows and columns cross."""
    return set(product(rows, columns))


def in_blocks(squares: AbstractSet[Square], side: int) -> set[Square]:
    """Those of the squares that are part of some full block with sides this long."""
    corners, offsets = set(squares), block(range(side), range(side))
    for down, across in ((0, 1), (1, 0)):
        for _ in range(side - 1):
            corners = {(row, column) for row, column in corners if (row + down, column + across) in corners}
    return {(row + down, column + across) for row, column in corners for down, across in offsets}


def doorsteps(
    floor: AbstractSet[Square], corridors: AbstractSet[Square], down: int, across: int
) -> Iterator[tuple[Square, int, bool]]:
    """Each corridor square from which this step leads into a room, through a wall that is two squares long or more.

    With it come its distance from the middle of that wall, in half squares, and whether it is at the room's corner.
    """
    wall = {(row - down, column - across) for row, column in floor} & corridors
    for row, column in sorted(wall):
        before = after = 0
        while (row - (before + 1) * across, column - (before + 1) * down) in wall:
            before += 1
        while (row + (after + 1) * across, column + (after + 1) * down) in wall:
            after += 1
        jambs = {(row + down + way * across, column + across + way * down) for way in (-1, 1)}
        if before + after:
            yield (row, column), abs(before - after), not jambs <= floor
