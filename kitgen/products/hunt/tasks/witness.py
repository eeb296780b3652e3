"""Witnesses, each of whom describes one set of props."""

from dataclasses import dataclass
from itertools import combinations
from random import Random

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.props import props_in, row_of
from kitgen.products.hunt.task import Task, TaskRequest, split

Remark = tuple[str, str]  # the key of its sentence, and the props that it names
# How many props each sentence names, and how many of those may have been seen.
_SENTENCES = {"saw": (1, {1}), "missed": (1, {0}), "neither": (2, {0}), "either": (2, {1}), "same": (2, {0, 2})}
_REMARKS, _TRIES, _MOST_STATEMENTS = 3, 300, 4


@dataclass(frozen=True)
class Witness(Task):
    """A label is three props out of six."""

    name = "witness"
    statements: tuple[tuple[Remark, ...], ...]

    @classmethod
    def suits(cls, request: TaskRequest) -> bool:
        fits = request.answers * len(request.languages) <= _MOST_STATEMENTS
        return fits and request.group in (AgeGroup.CHILD, AgeGroup.TEEN)

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Witness":
        props = dice.sample(request.props, 6)
        keys = ("neither", "either", "same")
        if request.group is AgeGroup.CHILD:
            keys = ("saw" if request.age == AgeGroup.CHILD else "either", "missed", "neither")
        remarks = [(key, row_of(named)) for key in keys for named in combinations(props, _SENTENCES[key][0])]
        while True:
            sets = dice.sample([row_of(some) for some in combinations(props, 3)], request.labels)
            answers, decoys = split(sets, request)
            statements = tuple(_statement(answer, sets, remarks, dice) for answer in answers)
            if all(statements):
                return cls(answers, decoys, statements)


def _holds(remark: Remark, seen: str) -> bool:
    return sum(prop in props_in(seen) for prop in props_in(remark[1])) in _SENTENCES[remark[0]][1]


def _statement(seen: str, sets: list[str], remarks: list[Remark], dice: Random) -> tuple[Remark, ...]:
    """Remarks that together fit only what was seen; of those tried, the ones that most need one another."""
    fitting = {remark: {each for each in sets if _holds(remark, each)} for remark in remarks if _holds(remark, seen)}
    tried = (tuple(dice.sample(list(fitting), _REMARKS)) for _ in range(_TRIES))

    def is_enough(some: tuple[Remark, ...]) -> bool:
        return set(sets).intersection(*(fitting[remark] for remark in some)) == {seen}

    def merit(some: tuple[Remark, ...]) -> tuple[int, int, int]:
        named = [prop for _, row in some for prop in props_in(row)]
        spare = sum(map(is_enough, combinations(some, _REMARKS - 1)))
        return min(2, *(len(fitting[remark]) for remark in some)), -spare, len(set(named)) - len(named)

    # Three times “I saw” would only list the answer.
    fair = (some for some in tried if any(key != "saw" for key, _ in some) and is_enough(some))
    return max(fair, key=merit, default=())
