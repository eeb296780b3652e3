"""Rows of arrows to follow over a grid, each from its middle to an answer."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.task import Task, TaskRequest, split
from kitgen.products.hunt.tasks.maze import Cell, neighbours

ARROWS = {"→": (1, 0), "←": (-1, 0), "↓": (0, 1), "↑": (0, -1)}
_COLUMNS, _ROWS = 7, 5


@dataclass(frozen=True)
class Trail(Task):
    """A label stands on a square."""

    name = "trail"
    columns: int
    rows: int
    start: Cell
    marks: dict[str, Cell]
    trails: tuple[str, ...]

    @classmethod
    def suits(cls, request: TaskRequest) -> bool:
        return request.group <= AgeGroup.CHILD

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Trail":
        start, arrow_of = (_COLUMNS // 2, _ROWS // 2), {step: arrow for arrow, step in ARROWS.items()}
        longest = request.age if request.group is AgeGroup.PRE_READER else request.age + 3
        trails: dict[Cell, str] = {}
        while len(trails) < request.labels:
            cells = [start]
            for _ in range(longest - dice.randrange(2)):
                fresh = [cell for cell in neighbours(cells[-1], _COLUMNS, _ROWS) if cell not in cells]
                cells += dice.sample(fresh, min(1, len(fresh)))
            if len(cells) >= longest:
                trails[cells[-1]] = "".join(arrow_of[c - a, d - b] for (a, b), (c, d) in pairwise(cells))
        ends = dice.sample(sorted(trails), request.labels)
        labels = [str(number) for number in dice.sample(range(1, request.labels + 1), request.labels)]
        marks, shown = dict(sorted(zip(labels, ends, strict=True))), ends[: request.answers]
        return cls(*split(labels, request), _COLUMNS, _ROWS, start, marks, tuple(trails[end] for end in shown))
