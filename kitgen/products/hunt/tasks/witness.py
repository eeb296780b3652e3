"""Witnesses, each of whom describes one set of toys."""

from dataclasses import dataclass
from itertools import combinations
from random import Random

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.task import Task, TaskRequest, split

Remark = tuple[str, str]  # the key of its sentence, and the toys that it names
# How many toys each sentence names, and how many of those may have been seen.
_SENTENCES = {"saw": (1, {1}), "missed": (1, {0}), "neither": (2, {0}), "either": (2, {1}), "same": (2, {0, 2})}
_REMARKS, _TRIES, _MOST_STATEMENTS = 3, 300, 4


@dataclass(frozen=True)
class Witness(Task):
    """A label is three toys out of six."""

    name = "witness"
    statements: tuple[tuple[Remark, ...], ...]

    @classmethod
    def suits(cls, request: TaskRequest) -> bool:
        fits = request.answers * len(request.languages) <= _MOST_STATEMENTS
        return fits and request.group in (AgeGroup.CHILD, AgeGroup.TEEN)

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Witness":
        toys = dice.sample(request.toys, 6)
        keys = ("saw", "missed", "neither") if request.group is AgeGroup.CHILD else ("neither", "either", "same")
        remarks = [(key, "".join(named)) for key in keys for named in combinations(toys, _SENTENCES[key][0])]
        while True:
            sets = dice.sample(["".join(some) for some in combinations(toys, 3)], request.labels)
            answers, decoys = split(sets, request)
            statements = tuple(_statement(answer, sets, remarks, dice) for answer in answers)
            if all(statements):
                return cls(answers, decoys, statements)


def _holds(remark: Remark, seen: str) -> bool:
    return sum(toy in seen for toy in remark[1]) in _SENTENCES[remark[0]][1]


def _statement(seen: str, sets: list[str], remarks: list[Remark], dice: Random) -> tuple[Remark, ...]:
    """Remarks that together fit only what was seen; of those tried, the ones that most need one another."""
    fitting = {remark: {each for each in sets if _holds(remark, each)} for remark in remarks if _holds(remark, seen)}
    tried = (tuple(dice.sample(list(fitting), _REMARKS)) for _ in range(_TRIES))

    def is_enough(some: tuple[Remark, ...]) -> bool:
        return set(sets).intersection(*(fitting[remark] for remark in some)) == {seen}

    def merit(some: tuple[Remark, ...]) -> tuple[int, int, int]:
        named = "".join(toys for _, toys in some)
        spare = sum(map(is_enough, combinations(some, _REMARKS - 1)))
        return min(2, *(len(fitting[remark]) for remark in some)), -spare, len(set(named)) - len(named)

    return max(filter(is_enough, tried), key=merit, default=())
