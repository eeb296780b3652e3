"""Torn pictures: each scrap fits the edge of one."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.task import Task, TaskRequest, split

DEPTHS = "012"
_FLIPPED = str.maketrans(DEPTHS, DEPTHS[::-1])
_TRIES, _FEW = 100, 6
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
        points = _POINTS[request.group] + (request.labels > _FEW)
        # Older players get tears that begin and end alike.
        ends = dice.choice(DEPTHS) * (request.group > AgeGroup.PRE_READER)
        upside_down = request.age > AgeGroup.CHILD
        tears: list[str] = []
        while len(tears) < request.labels:
            tears = []
            for _ in range(_TRIES):
                tear = ends + "".join(dice.choices(DEPTHS, k=points - 2 * len(ends))) + ends
                # A child takes a shape for its mirror image, and may flip a scrap that should be turned round.
                seen = [tear, tear[::-1]]
                seen += [each.translate(_FLIPPED) for each in seen if upside_down]
                if len(set(tear)) == len(DEPTHS) and all(_differ(one, other) for one in seen for other in tears):
                    tears = [*tears, tear][: request.labels]
        dice.shuffle(tears)
        answers, decoys = split(tears, request)
        return cls(answers, decoys, answers, upside_down)

    @property
    def shows_gaps(self) -> bool:
        """Whether what each picture lacks is outlined: the youngest match two shapes, but not a shape and an edge."""
        return len(self.scraps[0]) < _POINTS[AgeGroup.CHILD]

    @property
    def variant(self) -> str:
        return "torn-turned" if self.upside_down else "torn"


def _differ(tear: str, other: str) -> bool:
    """In depth, and in where they go up and down, which is what the eye follows."""
    apart = sum(abs(int(one) - int(two)) for one, two in zip(tear, other, strict=True))
    return apart >= 3 and sum(one != two for one, two in zip(_slopes(tear), _slopes(other), strict=True)) >= 2


def _slopes(tear: str) -> list[int]:
    return [(one < other) - (one > other) for one, other in pairwise(tear)]
