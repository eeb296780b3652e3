"""A puzzle's cards as numbers, the boxes of its grid as bits, and the plan of its rooms."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations, product
from typing import NamedTuple

SUSPECTS, ROOMS = 0, 2  # their places among the kinds
Pair = tuple[int, int]  # two cards of different kinds, the lower first: one box of the grid
Rows = tuple[tuple[int, ...], ...]  # for each suspect, itself and its card of each other kind


def pair(one: int, other: int) -> Pair:
    return (one, other) if one < other else (other, one)


class LogicGrid:
    """`size` cards of each kind, numbered kind after kind. A set of boxes is an integer with a bit for each."""

    def __init__(self, kinds: int, size: int) -> None:
        self.kinds, self.size = kinds, size
        self.cards = range(kinds * size)
        self.boxes = [(one, other) for one, other in combinations(self.cards, 2) if one // size != other // size]
        self.bit = [[0] * len(self.cards) for _ in self.cards]
        for index, (one, other) in enumerate(self.boxes):
            self.bit[one][other] = self.bit[other][one] = 1 << index
        # A line is one card's boxes against one other kind: exactly one of them is ticked.
        self.lines = {
            (card, kind): sum(self.bit[card][other] for other in self.of(kind))
            for card, kind in product(self.cards, range(kinds))
            if kind != self.kind(card)
        }
        self.rivals = {
            (one, other): self.lines[one, self.kind(other)] ^ self.lines[other, self.kind(one)]
            for one, other in self.boxes
        }

    def kind(self, card: int) -> int:
        return card // self.size

    def of(self, kind: int) -> range:
        """The cards of one kind."""
        return range(kind * self.size, (kind + 1) * self.size)

    def pairs(self, boxes: int) -> Iterator[Pair]:
        """The boxes of a set."""
        while boxes:
            lowest = boxes & -boxes
            yield self.boxes[lowest.bit_length() - 1]
            boxes ^= lowest


@cache
def grid_of(kinds: int, size: int) -> LogicGrid:
    return LogicGrid(kinds, size)


class Fillings(NamedTuple):
    """Every way to fill a grid, with a bit for each: all of them, and those in which each box is ticked."""

    every: int
    ticking: dict[Pair, int]


@cache
def fillings(grid: LogicGrid) -> Fillings:
    orders = list(permutations(range(grid.size)))
    count = len(orders) ** (grid.kinds - 1)
    every = (1 << count) - 1
    # held[card][suspect]: the fillings in which that suspect has the card. Each kind is a digit of a filling's number.
    held = [[every * (card == suspect) for suspect in range(grid.size)] for card in grid.of(SUSPECTS)]
    for card in grid.cards[grid.size :]:
        run = len(orders) ** (grid.kind(card) - 1)
        digits = (
            "".join("01"[order[suspect] == card % grid.size] * run for order in orders) for suspect in range(grid.size)
        )
        held.append([int(period * (count // len(period)), 2) for period in digits])
    ticking = {(one, other): sum(map(int.__and__, held[one], held[other])) for one, other in grid.boxes}
    return Fillings(every, ticking)


class RoomPlan(NamedTuple):
    """The rooms, in reading order, as equal boxes. A door joins any two that share a wall, and no others."""

    rooms: range
    columns: int

    def are_neighbours(self, one: int, other: int) -> bool:
        (row, column), (other_row, other_column) = (divmod(self.rooms.index(at), self.columns) for at in (one, other))
        return abs(row - other_row) + abs(column - other_column) == 1

    @property
    def doors(self) -> list[Pair]:
        return [rooms for rooms in combinations(self.rooms, 2) if self.are_neighbours(*rooms)]
