"""Messages in code, each of which names one prop."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from textwrap import wrap

from kitgen.kit.mentions import with_little_words
from kitgen.kit.model.card import Card, Kind
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.props import prop_name
from kitgen.products.hunt.rude_words import is_rude
from kitgen.products.hunt.task import Task, TaskRequest, alphabet, spelled, split
from kitgen.support.words.catalog import entry, fill
from kitgen.support.words.text import Text

Code = tuple[tuple[str, ...], ...]  # groups of signs
_BLOCK, _WORDINGS, _MOST_LINES = 5, 4, 4


@dataclass(frozen=True)
class Cipher(Task):
    """A label is a prop. Children look numbers up in a table; then letters are shifted; adults are not told how far."""

    name = "cipher"
    wants_pencil = True
    alphabets: dict[str, str]  # by language, as are the messages
    messages: dict[str, tuple[Code, ...]]
    table: dict[str, str]  # the letter for each number
    shift: int | None
    names: dict[str, dict[str, str]]  # what each label's picture shows, by language
    plain: dict[str, tuple[str, ...]]  # the messages, decoded

    @classmethod
    def suits(cls, request: TaskRequest) -> bool:
        return request.group >= AgeGroup.CHILD and request.answers * len(request.languages) <= _MOST_LINES

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Cipher":
        group = request.group
        wordings = "drawings" if group is AgeGroup.CHILD else "passwords"
        props = dice.sample(_fitting(request.props, request.languages, wordings)[: request.labels + 2], request.labels)
        turns = dice.sample(range(_WORDINGS), request.answers)
        plain = {
            each: tuple(_message(each, wordings, turn, prop) for turn, prop in zip(turns, props, strict=False))
            for each in request.languages
        }
        alphabets = {language: alphabet(language) for language in request.languages}
        letters = sorted(set("".join(alphabets.values())))
        numbers = dict(zip(dice.sample(letters, len(letters)), map(str, range(1, len(letters) + 1)), strict=True))
        shift = dice.randint(2, 5) if group is AgeGroup.TEEN else dice.randint(5, 21)

        def coded(language: str, message: str) -> Code:
            own = alphabets[language]
            signs = numbers if group is AgeGroup.CHILD else dict(zip(own, own[shift:] + own[:shift], strict=True))
            words = wrap(message.replace(" ", ""), _BLOCK) if group is AgeGroup.ADULT else message.split()
            return tuple(tuple(signs[letter] for letter in word) for word in words)

        messages = {each: tuple(coded(each, message) for message in plain[each]) for each in alphabets}
        table = {number: letter for letter, number in numbers.items() if group is AgeGroup.CHILD}
        told = shift if group is AgeGroup.TEEN else None
        names = {prop: {each: prop_name(prop, each) for each in alphabets} for prop in sorted(props)}
        return cls(*split(props, request), alphabets, messages, table, told, names, plain)

    def letter_runs(self) -> list[str]:
        codes = (code for codes in self.messages.values() for code in codes)
        decoded = (message.replace(" ", "") for messages in self.plain.values() for message in messages)
        return ["".join(self.table.values()), *("".join(map("".join, code)) for code in codes), *decoded]

    @property
    def variant(self) -> str:
        return "cipher" if self.table else "cipher-shifted" if self.shift else "cipher-unknown"

    def told(self) -> dict[str, object]:
        return {"shift": self.shift}

    def given(self) -> dict[str, object]:
        return {field: value for field, value in super().given().items() if field != "plain"}

    def working(self, language: str, name_of: Callable[[str], str]) -> dict[str, object]:
        read, sign = self.plain[language], self.messages[language][0][0][0]
        return {"answers": read, "word": read[0].split()[0], "sign": sign, "letter": read[0][0]}


@lru_cache(maxsize=64)
def _fitting(props: tuple[str, ...], languages: tuple[str, ...], wordings: str) -> tuple[str, ...]:
    """The props, best first: short decent names with a known article, which stand in no other prop's message."""

    names = {(prop, each): spelled(each, prop_name(prop, each)) for prop in props for each in languages}
    said = {(prop, each): [_message(each, wordings, turn, prop) for turn in range(_WORDINGS)] for prop, each in names}

    def awkwardness(prop: str) -> tuple[bool, bool, int]:
        rude = any(is_rude(message.replace(" ", "")) for each in languages for message in said[prop, each])
        is_bare = not all(_with_article(prop, each) for each in languages)
        return rude, is_bare, max(len(names[prop, each]) for each in languages)

    def mentions(prop: str, other: str) -> bool:
        return any(names[other, each] in message for each in languages for message in said[prop, each])

    clear: list[str] = []
    order = sorted(props, key=awkwardness)
    for prop in order:
        if not any(mentions(prop, other) or mentions(other, prop) for other in clear):
            clear.append(prop)
    return tuple(dict.fromkeys((*clear, *order)))


def _with_article(prop: str, language: str) -> str:
    """Empty if the article is not known, or would change the name."""
    name = prop_name(prop, language)
    words = with_little_words(Card("", Kind.WEAPON, Text.of(name), ""), language)
    return words if spelled(language, words).endswith(" " + spelled(language, name)) else ""


def _message(language: str, wordings: str, turn: int, prop: str) -> str:
    wording = entry(language, f"hunt_words.{wordings}")[turn]
    name = prop_name(prop, language)
    return spelled(language, fill(language, wording, name=name, thing=_with_article(prop, language) or name))
