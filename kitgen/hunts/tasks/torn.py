"""Torn pictures: each scrap fits the edge of one."""

from dataclasses import dataclass
from random import Random

from kitgen.hunts.ages import AgeGroup
from kitgen.hunts.task import Task, TaskRequest, split

DEPTHS = "012"
_TRIES = 100
_POINTS = {AgeGroup.PRE_READER: 5, AgeGroup.CHILD: 7, AgeGroup.TEEN: 9}


@dataclass(frozen=True)
class Torn(Task):
    """A label is a tear: its depth at even steps from left to right."""

    name = "torn"
    scraps: tuple[str, ...]
    upside_down: bool

    @classmethod
    def suits(cls, request: TaskRequest) -> bool:
        return request.group in _POINTS

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Torn":
        points, is_turned = max(_POINTS[request.group], 6 * (request.labels > 8)), request.group is AgeGroup.TEEN
        # Older players get tears that begin and end alike.
        ends = dice.choice(DEPTHS) * (request.group > AgeGroup.PRE_READER)
        tears: list[str] = []
        while len(tears) < request.labels:
            tears = []
            for _ in range(_TRIES):
                tear = ends + "".join(dice.choices(DEPTHS, k=points - 2 * len(ends))) + ends
                # A scrap that fell might have fallen face down.
                seen = (tear, tear[::-1]) if is_turned else (tear,)
                if len(set(tear)) == len(DEPTHS) and all(_differ(one, other) for one in seen for other in tears):
                    tears = [*tears, tear][: request.labels]
        dice.shuffle(tears)
        answers, decoys = split(tears, request)
        return cls(answers, decoys, answers, is_turned)

    @property
    def variant(self) -> str:
        return "torn-turned" if self.upside_down else "torn"


def _differ(tear: str, other: str) -> bool:
    return sum(abs(int(one) - int(two)) for one, two in zip(tear, other, strict=True)) >= 3
