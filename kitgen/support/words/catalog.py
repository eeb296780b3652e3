"""Sentences from `content/locales/<language>/<topic>.yaml`, found by dotted key."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from kitgen.support.resources import CONTENT, content
from kitgen.support.words.languages import FALLBACK
from kitgen.support.words.text import Text

_SLOT = re.compile(r"\{(\w+)(?::(capital|lower|unstopped))?\}")


def entry(language: str, key: str) -> Any:
    """The raw locale entry at a dotted key such as `rulebook.faq`: a string, a list or a mapping."""
    return _found(language, key)[1]


def _found(language: str, key: str) -> tuple[str, Any]:
    topic, *path = key.split(".")
    try:
        found = content(f"locales/{language}/{topic}.yaml")
        for step in path:
            found = found[step]
    except (KeyError, FileNotFoundError):
        # A language borrows what it lacks: the messages, or what is still to be translated.
        if language == FALLBACK or not (CONTENT / "locales" / language).is_dir():
            raise KeyError(key) from None
        return _found(FALLBACK, key)
    return language, found


def say(language: str, key: str, /, **values: object) -> str:
    """The sentence at `key` with its `{slots}` filled. A `{one: ..., other: ...}` entry is picked by `count`."""
    language, template = template_at(language, key, values.get("count"))
    return fill(language, template, **values)


def template_at(language: str, key: str, count: object = None) -> tuple[str, str]:
    """The language in which the sentence at `key` was found, and that sentence with its slots still empty."""
    language, template = _found(language, key)
    if isinstance(template, dict):
        template = template["one" if count in entry(language, "language.singular") else "other"]
    return language, template


def fill(language: str, template: str, /, **values: object) -> str:
    """A template with its slots filled; braces in the values, and slots with no value, stay as they are.

    `{name:capital}` begins with a capital, `{name:lower}` is in lower case, and `{name:unstopped}` has no full stop.
    """

    def filled(slot: re.Match[str]) -> str:
        if slot[1] not in values:
            return slot[0]
        said = spoken(language, values[slot[1]])
        if slot[2] == "unstopped":
            return said.removesuffix(".")
        return capitalised(said) if slot[2] == "capital" else said.lower() if slot[2] else said

    sentence, end = "", 0
    for slot in _SLOT.finditer(template):
        value = filled(slot)
        sentence += _before(language, template[end : slot.start()], value) + value
        end = slot.end()
    return sentence + template[end:]


def _before(language: str, words: str, value: str) -> str:
    """Adapt the words before a slot to its value, by the language's rewrites: Spanish "y" is "e" before "Inés"."""
    for rewrite in entry(language, "language.list_rewrites"):
        pattern, replacement = rewrite.split(" -> ")
        for found in re.finditer(pattern, words + value):
            if found.end() == len(words):
                return words[: found.start()] + found.expand(replacement)
    return words


def slots_in(template: str) -> list[str]:
    """The names of a template's slots, in order."""
    return [slot[1] for slot in _SLOT.finditer(template)]


def capitalised(sentence: str) -> str:
    """The sentence with its first letter in capitals, even after an opening mark such as ¿."""
    return re.sub(r"\w", lambda letter: letter[0].title(), sentence, count=1)


def spoken(language: str, value: object) -> str:
    """A value as it is written in a sentence: texts and messages translated, lists joined, decimals local."""
    if isinstance(value, Text | Message):
        return value(language)
    if isinstance(value, list | tuple):
        return listed(language, value)
    if isinstance(value, float):
        return f"{value:g}".replace(".", entry(language, "language.decimal"))
    return str(value)


def listed(language: str, values: Iterable[object], joiner: str = "and") -> str:
    """Join values as a list in this language, such as "A, B and C". `joiner` is "and" or "or"."""
    items = [spoken(language, value) for value in values]
    if len(items) < 2:
        return "".join(items)
    return say(language, f"language.{joiner}", first=", ".join(items[:-1]), last=items[-1])


@dataclass(frozen=True)
class Message:
    """A sentence that is put into a language only when it is shown."""

    key: str
    values: tuple[tuple[str, object], ...] = ()

    @classmethod
    def of(cls, key: str, /, **values: object) -> "Message":
        return cls(key, tuple(values.items()))

    def __call__(self, language: str) -> str:
        return say(language, self.key, **dict(self.values))
