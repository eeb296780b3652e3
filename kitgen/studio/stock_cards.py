"""Telling the words and cards that came with kitgen from those that the user wrote."""

import re
from dataclasses import replace
from functools import cache

from kitgen import api
from kitgen.kit.loading.kinds import kind_typed
from kitgen.kit.model.card import Card
from kitgen.studio.start_screen import stock_kit
from kitgen.support.words.catalog import say
from kitgen.support.words.languages import known_languages
from kitgen.support.words.text import Text


def is_example(card: Card) -> bool:
    """Whether a card is marked as an example, and has not been changed in an editor that left the mark."""
    if not card.example:
        return False
    made = _starter_cards().get(card.name) or (is_numbered(card) and Card("", card.kind, card.name, ""))
    return made == replace(card.as_written(), id="")


def has_example_name(card: Card) -> bool:
    return card.name in _starter_cards()


def is_numbered(card: Card) -> bool:
    """Whether a card is still called as the Add button called it."""
    if card.kind.is_own:
        stems = (re.fullmatch(r"(.+) \d+", name) for name in card.name.all())
        return all(stem and kind_typed(stem[1]) is card.kind for stem in stems)
    words = "|".join(re.escape(say(language, f"words.{card.kind}")) for language in known_languages())
    return all(re.fullmatch(rf"(?:{words}) \d+", name) for name in card.name.all())


@cache
def stock_wordings() -> frozenset[tuple[str, str]]:
    """Each language and wording of the texts in the blank kit and the built-in ones."""
    kits = [stock_kit(name) for name in ("", *api.built_in_kits())]
    texts = [text for kit in kits for text in (kit.title, kit.tagline, kit.story)]
    texts += [text for kit in kits for card in kit.cards for text in (card.name, card.phrase, card.blurb)]
    return frozenset((language, text.exactly(language)) for text in texts for language in known_languages())


@cache
def _starter_cards() -> dict[Text, Card]:
    return {card.name: replace(card.as_written(), id="") for card in stock_kit("").cards}
