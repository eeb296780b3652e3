"""A heap in which every prop has a twin, but for the answers."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.task import Task, TaskRequest, split


@dataclass(frozen=True)
class Pairs(Task):
    """A label is a prop."""

    name = "pairs"
    wants_pencil = True
    heap: tuple[str, ...]

    @classmethod
    def suits(cls, request: TaskRequest) -> bool:
        return request.group is AgeGroup.PRE_READER

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Pairs":
        props = dice.sample(request.props, max(request.labels, 3 * request.age - 4))
        heap = props + props[request.answers :]
        dice.shuffle(heap)
        while any(one == other for one, other in pairwise(heap)):
            dice.shuffle(heap)
        return cls(*split(props, request), tuple(heap))
