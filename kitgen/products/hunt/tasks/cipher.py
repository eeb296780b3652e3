"""Riddles in code, each about one toy."""

from dataclasses import dataclass
from random import Random
from textwrap import wrap

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.task import TOYS, Task, TaskRequest, alphabet, spelled, split
from kitgen.support.words.catalog import say

Code = tuple[tuple[str, ...], ...]  # groups of signs
_BLOCK = 5


@dataclass(frozen=True)
class Cipher(Task):
    """A label is a toy. Children look numbers up in a table; then letters are shifted; adults are not told how far."""

    name = "cipher"
    alphabets: dict[str, str]  # by language, as are the messages
    messages: dict[str, tuple[Code, ...]]
    table: dict[str, str]  # the letter for each number
    shift: int | None

    @classmethod
    def suits(cls, request: TaskRequest) -> bool:
        return request.group >= AgeGroup.CHILD

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Cipher":
        toys, group = dice.sample(request.toys, request.labels), request.group
        alphabets = {language: alphabet(language) for language in request.languages}
        letters = sorted(set("".join(alphabets.values())))
        numbers = dict(zip(dice.sample(letters, len(letters)), map(str, range(1, len(letters) + 1)), strict=True))
        shift = dice.randint(2, 5) if group is AgeGroup.TEEN else dice.randint(5, 21)

        def coded(language: str, toy: str) -> Code:
            riddle, own = _riddle(language, toy), alphabets[language]
            signs = numbers if group is AgeGroup.CHILD else dict(zip(own, own[shift:] + own[:shift], strict=True))
            words = wrap(riddle.replace(" ", ""), _BLOCK) if group is AgeGroup.ADULT else riddle.split()
            return tuple(tuple(signs[letter] for letter in word) for word in words)

        messages = {each: tuple(coded(each, toy) for toy in toys[: request.answers]) for each in alphabets}
        table = {number: letter for letter, number in numbers.items() if group is AgeGroup.CHILD}
        told = shift if group is AgeGroup.TEEN else None
        return cls(*split(toys, request), alphabets, messages, table, told)

    def letter_runs(self) -> list[str]:
        codes = (code for codes in self.messages.values() for code in codes)
        return ["".join(self.table.values()), *("".join(map("".join, code)) for code in codes)]

    @property
    def variant(self) -> str:
        return "cipher" if self.table else "cipher-shifted" if self.shift else "cipher-unknown"

    def working(self, language: str) -> dict[str, object]:
        riddles = [_riddle(language, toy) for toy in self.answers]
        read = [f"{riddle} {toy}" for riddle, toy in zip(riddles, self.answers, strict=True)]
        sign, letter = self.messages[language][0][0][0], riddles[0][0]
        return {"answers": read, "word": riddles[0].split()[0], "sign": sign, "letter": letter}


def _riddle(language: str, toy: str) -> str:
    name = next(name for name, picture in TOYS.items() if picture == toy)
    return spelled(language, say(language, f"hunt_words.riddles.{name}"))
