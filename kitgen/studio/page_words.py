"""The words on the page, and its own wording of sentences that speak of files and flags.

They are under `page` and `plainly` in each topic whose name begins with `studio`.
"""

from functools import cache
from typing import Any

from kitgen.support.resources import CONTENT
from kitgen.support.words.catalog import Message, entry, fill, say
from kitgen.support.words.languages import FALLBACK
from kitgen.support.words.typography import typeset


@cache
def gathered(language: str, part: str) -> dict[str, Any]:
    """What all the studio's topics have under one key, in English where a language lacks it."""
    found: dict[str, Any] = {}
    for file in sorted((CONTENT / "locales" / FALLBACK).glob("studio*.yaml")):
        for each in (FALLBACK, language):
            found = _merged(found, entry(each, file.stem).get(part, {}))
    return found


def _merged(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merged(old.get(key), inner) for key, inner in new.items()}
    return new


def page_words(language: str) -> Any:
    def set_in_type(words: Any) -> Any:
        if isinstance(words, dict):
            return {key: set_in_type(inner) for key, inner in words.items()}
        return typeset(language, words)

    return set_in_type(gathered(language, "page"))


def plainly(message: Message, language: str) -> str:
    """A sentence in the page's terms, with rules, kinds and options under the names that the page gives them."""

    def said(value: object) -> object:
        if isinstance(value, tuple | list):
            return [said(each) for each in value]
        return plainly(value, language) if isinstance(value, Message) else value

    values = {name: said(value) for name, value in message.values}
    for slot, labels in (("house", "house"), ("rules", "sets")):
        if label := gathered(language, "page")[labels].get(values.get(slot)):
            values[slot] = label["name"]
    for slot in ("option", "kind"):
        if slot in values:
            values[slot] = gathered(language, "labels").get(str(values[slot]), values[slot])
    template = gathered(language, "plainly").get(message.key)
    if isinstance(template, dict):
        template = template["one" if values["count"] in entry(language, "language.singular") else "other"]
    return typeset(language, fill(language, template, **values) if template else say(language, message.key, **values))
