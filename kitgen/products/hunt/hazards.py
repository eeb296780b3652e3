"""What a place may hold that could hurt a player, known by the names that `hunt_places.yaml` lists."""

import re
from collections.abc import Iterable
from functools import cache

from kitgen.kit.model.card import Card
from kitgen.support.words.catalog import entry
from kitgen.support.words.names import slug

_SAFE_SPOTS = {"traffic": "at-sign"} | dict.fromkeys(("cellar", "stairs", "high", "barred"), "in-front")


def hazard_of(place: Card, languages: Iterable[str]) -> str:
    """The first key of `hunt_places.hazards` that fits the place's name; empty if none does."""
    return next(filter(None, (_hazard_named(place.name(language), language) for language in languages)), "")


def safe_spot(place: Card, languages: Iterable[str]) -> str:
    """Where things go if players must keep out of the place: `in-front` of it, or `at-sign` indoors. Else empty."""
    return _SAFE_SPOTS.get(hazard_of(place, languages), "")


def is_risky(place: Card, languages: Iterable[str]) -> bool:
    """Whether it is no place to search or to walk to and fro in."""
    return hazard_of(place, languages) not in ("", "outdoors")


@cache
def _hazard_named(name: str, language: str) -> str:
    words = f"-{_words(name)}-"
    for key, hazard in entry(language, "hunt_places.hazards").items():
        if any(("" if "*" in each else "-") + f"{_words(each)}-" in words for each in hazard["names"].split(",")):
            return str(key)
    return ""


def _words(name: str) -> str:
    """The name folded for searching, with a hyphen between its words: `l-escalier`."""
    return slug(re.sub("['’]", " ", name))
