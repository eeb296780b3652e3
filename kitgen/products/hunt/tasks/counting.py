"""A heap of props, some sorts of which are to be counted."""

from dataclasses import dataclass
from random import Random

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.task import Task, TaskRequest, split

_HIGHEST = {4: 6, 5: 9, 6: 12}  # how far each age counts


@dataclass(frozen=True)
class Counting(Task):
    """A label is a number."""

    name = "counting"
    heap: tuple[str, ...]
    asked: tuple[str, ...]

    @classmethod
    def suits(cls, request: TaskRequest) -> bool:
        return request.group is AgeGroup.PRE_READER and request.labels <= _HIGHEST[request.age]

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Counting":
        highest = _HIGHEST[request.age]
        counts = dice.sample(range(highest, 0, -1)[: max(request.labels, highest - 2)], request.labels)
        props = request.cast_or_props(max(3, request.answers + 1), dice)
        others = [dice.randint(3, 6) for _ in props[request.answers :]]
        heap = [
            prop for prop, count in zip(props, counts[: request.answers] + others, strict=True) for _ in range(count)
        ]
        dice.shuffle(heap)
        return cls(*split([str(count) for count in counts], request), tuple(heap), tuple(props[: request.answers]))
