"""The words on the page, and its own wording of sentences that speak of files and flags.

They are under `page` and `plainly` in each topic whose name begins with `studio`, and in each product's topic.
"""

from functools import cache
from typing import Any

from kitgen.api import Product, products
from kitgen.support.resources import CONTENT
from kitgen.support.words.catalog import Message, entry, fill, say
from kitgen.support.words.languages import FALLBACK, message_languages
from kitgen.support.words.text import Text
from kitgen.support.words.typography import typeset


@cache
def gathered(language: str, part: str) -> dict[str, Any]:
    """What all the topics have under one key, in English where a language lacks it.

    A product's `page` is laid over `page.lastStep`, and goes under the name of its last step.
    """
    found: dict[str, Any] = {}
    for file in sorted((CONTENT / "locales" / FALLBACK).glob("studio*.yaml")):
        for each in (FALLBACK, language):
            found = _merged(found, entry(each, file.stem).get(part, {}))
    for product in products().values():
        own = _merged(entry(FALLBACK, product.topic), entry(language, product.topic)).get(part, {})
        found = found | ({product.steps[-1]: _merged(found["lastStep"], own)} if part == "page" else own)
    return found


def option_label(product: Product, name: str) -> Text:
    """The label of an option's field, in quotation marks and in each language of the page."""
    words = {each: gathered(each, "page")[product.steps[-1]]["options"].get(name, {}) for each in message_languages()}
    return Text.of(**{each: say(each, "studio_products.field", label=words[each].get("label", name)) for each in words})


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
    """A sentence in the page's terms, with rules, effects, kinds and options under the page's names for them."""

    def said(value: object) -> object:
        if isinstance(value, tuple | list):
            return [said(each) for each in value]
        return plainly(value, language) if isinstance(value, Message) else value

    values = {name: said(value) for name, value in message.values}
    for slot, labels in (("house", "house"), ("rules", "sets")):
        if label := gathered(language, "page")[labels].get(values.get(slot)):
            values[slot] = label["name"]
    for slot in {"power", "effect"} & values.keys():
        values[slot] = gathered(language, "page")["effects"]["does"].get(values[slot], values[slot])
    for slot in ("option", "kind"):
        if slot in values:
            values[slot] = gathered(language, "labels").get(str(values[slot]), values[slot])
    template = gathered(language, "plainly").get(message.key)
    if isinstance(template, dict):
        template = template["one" if values["count"] in entry(language, "language.singular") else "other"]
    return typeset(language, fill(language, template, **values) if template else say(language, message.key, **values))
