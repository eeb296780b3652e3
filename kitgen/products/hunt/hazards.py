"""What a place may hold that could hurt a player, known by the names that `hunt_places.yaml` lists."""

import re
from collections.abc import Iterable
from functools import cache

from kitgen.kit.model.card import Card
from kitgen.support.words.catalog import entry
from kitgen.support.words.names import slug


def hazard_of(place: Card, languages: Iterable[str]) -> str:
    """The first key of `hunt_places.hazards` that fits the place's name; empty if none does."""
    return next(filter(None, (_hazard_named(place.name(language), language) for language in languages)), "")


def is_out_of_bounds(place: Card, languages: Iterable[str]) -> bool:
    """Whether players must not climb or enter it, so that what is hidden there goes in front of it."""
    return hazard_of(place, languages) in ("high", "barred")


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
