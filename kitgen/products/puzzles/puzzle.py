"""One finished puzzle."""

from dataclasses import dataclass
from functools import cached_property

from kitgen.kit.model.card import Card
from kitgen.products.puzzles.clues import Clue
from kitgen.products.puzzles.grid import LogicGrid, Pair, RoomPlan, Rows
from kitgen.products.puzzles.solver import Difficulty, Mark


@dataclass(frozen=True, eq=False)
class Puzzle:
    """Its clues, solution and marks name cards by their place in `cards`."""

    number: int
    level: Difficulty
    grid: LogicGrid
    cards: tuple[Card, ...]
    plan: RoomPlan
    solution: Rows
    clues: tuple[Clue, ...]
    marks: dict[Pair, Mark]  # the whole grid, in the order in which a person fills it
    wording: int  # chooses among the ways to say each clue

    def of(self, kind: int) -> tuple[Card, ...]:
        return tuple(self.cards[card] for card in self.grid.of(kind))

    @cached_property
    def answers(self) -> list[Pair]:
        """Each suspect with each of its cards, in the order in which they are found."""
        return [box for box, mark in self.marks.items() if mark.ticked and box[0] < self.grid.size]

    @property
    def culprit(self) -> int:
        return self.answers[-1][0]

    @property
    def telltale(self) -> int:
        """The card that the last clue gives the culprit. It is found last, so the last clue is no short cut."""
        return self.answers[-1][1]
