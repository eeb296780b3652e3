"""Telling the words and cards that came with kitgen from those that the user wrote."""

import re
from functools import cache

from kitgen import api
from kitgen.kit.loading.kinds import kind_typed
from kitgen.kit.model.card import Card
from kitgen.kit.model.picture import Picture
from kitgen.studio.start_screen import stock_kit
from kitgen.support.words.catalog import say
from kitgen.support.words.languages import known_languages
from kitgen.support.words.text import Text


def is_stand_in(card: Card) -> bool:
    """Whether a card is still as a new kit, or the Add button, made it."""
    own = card.as_written()
    # The first release gave its example rooms and objects an emoji and a phrase.
    untouched = own.picture in (None, _example_pictures().get(card.name)) or bool(
        own.picture and own.picture.emoji and own.phrase
    )
    return (has_example_name(card) or is_numbered(card)) and untouched and not card.blurb


def has_example_name(card: Card) -> bool:
    return card.name in _example_pictures()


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
def _example_pictures() -> dict[Text, Picture | None]:
    return {card.name: card.picture for card in stock_kit("").cards}
