"""A lock's combination, to be deduced from what some wrong tries had right."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import permutations
from operator import eq
from random import Random

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.task import LETTERS, Task, TaskRequest, split

Try = tuple[str, int, int]  # its letters; how many are in their place, and how many belong elsewhere
_MOST_TRIES, _MOST_LETTERS = 7, 10


@dataclass(frozen=True)
class Lock(Task):
    """A label is a letter, and the answers are the first `opening` letters of a combination that repeats none."""

    name = "lock"
    letters: str
    tries: tuple[Try, ...]
    opening: int

    @classmethod
    def suits(cls, request: TaskRequest) -> bool:
        return request.group >= AgeGroup.TEEN and request.labels <= _MOST_LETTERS

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Lock":
        is_adult = request.group is AgeGroup.ADULT
        length, letters = max(3 + is_adult, request.answers), LETTERS[: max(6 + 2 * is_adult, request.labels)]
        codes = ["".join(code) for code in permutations(letters, length)]
        code = dice.choice(codes)
        tries: list[Try] = []
        while not 4 <= len(tries) <= _MOST_TRIES:
            tries, left = [], codes
            while len(left) > 1:
                guess = dice.choice(codes)
                score = _score(guess, code)
                fewer = [each for each in left if _score(guess, each) == score]
                if len(fewer) < len(left) and score[0] < length - 1:
                    tries, left = [*tries, (guess, *score)], fewer
        others = [letter for letter in letters if letter not in code[: request.answers]]
        labels = [*code[: request.answers], *dice.sample(others, len(others))]
        return cls(*split(labels, request), letters, tuple(tries), request.answers)

    @property
    def code(self) -> str:
        """The one code that fits every try."""
        codes = map("".join, permutations(self.letters, len(self.tries[0][0])))
        return next(each for each in codes if all(_score(one[0], each) == one[1:] for one in self.tries))

    @property
    def variant(self) -> str:
        return "lock-whole" if self.opening == len(self.tries[0][0]) else "lock"

    def letter_runs(self) -> list[str]:
        return [self.code, *(guess for guess, *_ in self.tries)]

    def working(self, language: str, name_of: Callable[[str], str]) -> dict[str, object]:
        return {"answers": self.answers, "code": self.code, "last": self.code[-1]}


def _score(guess: str, code: str) -> tuple[int, int]:
    placed = sum(map(eq, guess, code))
    return placed, sum(map(code.__contains__, guess)) - placed
