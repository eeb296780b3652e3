"""Places in which players should not climb or move about, known by the names that `hunt_places.yaml` lists."""

import re
from collections.abc import Iterable

from kitgen.kit.model.card import Card
from kitgen.support.words.catalog import entry
from kitgen.support.words.names import slug

_HIGH = ("stairs", "treehouse", "crows-nest", "plank")
_CRAMPED = (*_HIGH, "bathroom", "toilet", "pool", "car", "fridge")


def is_high(place: Card, languages: Iterable[str]) -> bool:
    """Whether a station there belongs at its foot."""
    return _is_one_of(_HIGH, place, languages)


def is_cramped(place: Card, languages: Iterable[str]) -> bool:
    """Whether it is too small, wet or high for a search or a relay."""
    return _is_one_of(_CRAMPED, place, languages)


def _is_one_of(keys: tuple[str, ...], place: Card, languages: Iterable[str]) -> bool:
    for language in languages:
        known, words = entry(language, "hunt_places.riddles"), _words(place.name(language))
        if any(_words(name) in words for key in keys for name in known[key]["names"].split(",")):
            return True
    return False


def _words(name: str) -> str:
    """The name folded for searching, with a hyphen on each side of every word: `-l-escalier-`."""
    return "-" + slug(re.sub("['’]", " ", name)) + "-"
