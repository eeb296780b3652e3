"""Witnesses who speak of one another. Each is honest or a liar, and only one way of sorting them holds together."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from random import Random

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.task import LETTERS, Task, TaskRequest, split

Claim = tuple[str, str, str]  # the key of its sentence, and the two witnesses that it names
# When each sentence is true, by whether the first and the second are honest.
_TRUE_WHEN = {
    "both-honest": {(True, True)},
    "both-lie": {(False, False)},
    "alike": {(True, True), (False, False)},
    "unlike": {(True, False), (False, True)},
    "some-lie": {(True, False), (False, True), (False, False)},
    "some-honest": {(True, False), (False, True), (True, True)},
}
_FEWEST, _MOST = 6, 9


@dataclass(frozen=True)
class Liars(Task):
    """A label is a witness, and the answers are the honest ones. A witness beyond the labels vouches for no card."""

    name = "liars"
    claims: dict[str, Claim]

    @classmethod
    def suits(cls, request: TaskRequest) -> bool:
        return request.group is AgeGroup.ADULT and request.labels <= _MOST

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Liars":
        names = LETTERS[: max(_FEWEST, request.labels)]
        order = dice.sample(names, len(names))
        honest = {*order[: request.answers], *(name for name in order[request.labels :] if dice.random() < 0.6)}
        worlds = [dict(zip(names, sorts, strict=True)) for sorts in product((True, False), repeat=len(names))]
        claims: dict[str, Claim] = {}
        while len(claims) < len(names) or sum(_holds(claims, world) for world in worlds) > 1:
            name = dice.choice(names)
            one, other = sorted(dice.sample(names.replace(name, ""), 2))
            pair = (one in honest, other in honest)
            keys = [key for key, cases in _TRUE_WHEN.items() if (pair in cases) == (name in honest)]
            if (claim := (dice.choice(keys), one, other)) not in claims.values():
                claims[name] = claim
        return cls(*split(order, request), dict(sorted(claims.items())))

    def working(self, language: str, name_of: Callable[[str], str]) -> dict[str, object]:
        return {"answers": sorted(self.answers), "liar": self.decoys[0]}


def _holds(claims: dict[str, Claim], honest: dict[str, bool]) -> bool:
    return all(((honest[a], honest[b]) in _TRUE_WHEN[key]) == honest[name] for name, (key, a, b) in claims.items())
