"""Sums in which props stand for numbers."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations_with_replacement, pairwise, permutations
from math import prod
from random import Random

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.task import Task, TaskRequest, split

Terms = tuple[tuple[int, str], ...]  # so many of a prop; with no prop, a plain number
_SIZES = {AgeGroup.CHILD: (3, 9), AgeGroup.TEEN: (3, 15), AgeGroup.ADULT: (4, 19)}  # props, and the highest worth


@dataclass(frozen=True)
class Sums(Task):
    """A label is a number. The `facts` settle what each prop is worth, and each question comes to an answer."""

    name = "sums"
    facts: tuple[tuple[Terms, int], ...]
    questions: tuple[Terms, ...]
    worths: dict[str, int]

    @classmethod
    def suits(cls, request: TaskRequest) -> bool:
        return request.group in _SIZES

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Sums":
        count, highest = _SIZES[request.group]
        props = request.cast_or_props(count - (request.age < 8), dice)
        worths = dict(zip(props, dice.sample(range(2, highest + 1), len(props)), strict=True))

        def total(terms: Terms) -> int:
            return sum(times * worths[prop] for times, prop in terms)

        facts = _facts(request.group, props, dice)
        while any(total(terms) <= 0 for terms in facts):
            facts = _facts(request.group, props, dice)
        # The labels are neighbouring numbers, so that a rough guess picks none.
        lowest = dice.randint(highest + 3, 2 * highest)
        numbers = dice.sample(range(lowest, lowest + request.labels), request.labels)
        # Each question has the prop that is found last, and none repeats a fact.
        others = (some for size in (1, 2) for some in combinations_with_replacement(props, size))
        unsaid = [tuple((1, prop) for prop in (*some, props[-1])) for some in others]
        unsaid = [terms for terms in unsaid if sorted(terms) not in map(sorted, facts)]
        questions = []
        for number, terms in zip(numbers, dice.sample(unsaid, request.answers), strict=False):
            questions.append((*terms, (number - total(terms), "")) if number != total(terms) else terms)
        labels = split([str(number) for number in numbers], request)
        return cls(*labels, tuple((terms, total(terms)) for terms in facts), tuple(questions), worths)

    def given(self) -> dict[str, object]:
        return {"facts": self.facts, "questions": self.questions}

    def working(self, language: str, name_of: Callable[[str], str]) -> dict[str, object]:
        worths = [f"{name_of(prop)}\u00a0=\u00a0{worth}" for prop, worth in self.worths.items()]
        return {"answers": self.answers, "worths": worths, "first": worths[0]}


def _facts(group: AgeGroup, props: list[str], dice: Random) -> list[Terms]:
    """For children each line brings one new prop. For others no line can be solved alone."""
    if group is AgeGroup.CHILD:
        chain = [((1, prop), *[(1, new)] * dice.randint(1, 2)) for prop, new in pairwise(props)]
        return [((1, props[0]),) * dice.randint(2, 3), *chain]
    factors = (1, 1, 2) if group is AgeGroup.TEEN else (1, 1, 2, 3, -1, -1, -2)
    while True:
        rows = [{prop: dice.choice(factors) for prop in props if prop != absent} for absent in props]
        if _determinant([[row.get(prop, 0) for prop in props] for row in rows]):
            terms = ([(times, prop) for prop, times in row.items()] for row in rows)
            return [tuple(sorted(row, key=lambda term: term[0] < 0)) for row in terms]


def _determinant(rows: list[list[int]]) -> int:
    def sign(order: tuple[int, ...]) -> int:
        return prod(-1 if later < one else 1 for at, one in enumerate(order) for later in order[at:])

    orders = permutations(range(len(rows)))
    return sum(sign(order) * prod(row[at] for row, at in zip(rows, order, strict=True)) for order in orders)
