"""Squares on a grid, and which of them touch."""

from collections.abc import Iterable, Iterator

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
