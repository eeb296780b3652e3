"""Shadows: each is that of one row of props."""

from dataclasses import dataclass
from itertools import permutations
from random import Random

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.props import row_of
from kitgen.products.hunt.task import Task, TaskRequest, split


@dataclass(frozen=True)
class Shadows(Task):
    """A label is a row of props. All rows are made of the same few, so the whole of a shadow has to be looked at."""

    name = "shadows"
    shadows: tuple[str, ...]

    @classmethod
    def suits(cls, request: TaskRequest) -> bool:
        return request.age <= AgeGroup.CHILD

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Shadows":
        length = 2 if request.age < 5 else 3 if request.group is AgeGroup.PRE_READER else 4
        rows = [row_of(row) for row in permutations(dice.sample(request.props, 4), length)]
        answers, decoys = split(dice.sample(rows, request.labels), request)
        return cls(answers, decoys, answers)
