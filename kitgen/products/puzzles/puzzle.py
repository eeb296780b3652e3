"""One finished puzzle."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from kitgen.kit.model.card import Card
from kitgen.products.puzzles.clues import Clue, ClueForm
from kitgen.products.puzzles.grid import LogicGrid, Pair, RoomPlan, Rows
from kitgen.products.puzzles.solver import Difficulty, Mark
from kitgen.products.puzzles.traits import SharedTrait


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
    telltale: int  # the card that the last clue gives the culprit
    traits: Mapping[tuple[int, ...], SharedTrait]  # by the suspects who have each
    wording: int  # chooses among the ways to say each clue

    def of(self, kind: int) -> tuple[Card, ...]:
        return tuple(self.cards[card] for card in self.grid.of(kind))

    @cached_property
    def answers(self) -> list[Pair]:
        """Each suspect with each of its cards, in the order in which they are found."""
        return [box for box, mark in self.marks.items() if mark.ticked and box[0] < self.grid.size]

    @property
    def culprit(self) -> int:
        return next(row[0] for row in self.solution if self.telltale in row)

    @property
    def traits_used(self) -> list[SharedTrait]:
        return [self.traits[clue.cards[:-1]] for clue in self.clues if clue.form is ClueForm.TRAIT]

    @property
    def has_statements(self) -> bool:
        """Whether the clues end with a statement by each suspect, of which the culprit's is false."""
        return self.clues[-1].form is ClueForm.STATEMENT
