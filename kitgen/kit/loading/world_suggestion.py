"""The world that a kit's names belong to, for a kit that names no theme. Nothing here changes a kit."""

import re
from functools import cache, lru_cache

from kitgen.kit.loading.picture_library import comma_list, pictured_worlds, topic_of, world_table
from kitgen.kit.loading.world_pictures import pictures_for, unmistakable_drawings, world_vocabulary
from kitgen.kit.model.card import Card, Role
from kitgen.kit.model.kit import Kit
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import slug
from kitgen.support.words.text import Text

_FEWEST_SIGNS, _FEWEST_POINTS = 3, 8  # a home or a school seldom has so many of one world's things
_TITLE_SIGNS = 2  # what a title such as "Pirate Party" counts for
_MOST_CARDS = 60  # are read: a kit that has more shows its world by then
_ENDING = 2  # letters that may follow a sign: Pirates, Piratin


def suggested_world(kit: Kit) -> str:
    """The theme to suggest; empty if the kit names one, or if too few of its names belong to one world."""
    if kit.theme.is_named:
        return ""
    cards = [card for card in kit.cards if not card.example][:_MOST_CARDS]
    counts = [
        (*_count_signs(kit.title, cards, world, language), world)
        for world in pictured_worlds()
        for language in known_languages()
    ]
    ranked = [(signs + drawn, world) for signs, drawn, world in counts if signs >= _FEWEST_SIGNS]
    points, world = max(ranked, default=(0, ""))
    return world if points >= _FEWEST_POINTS else ""


def _count_signs(title: Text, cards: list[Card], world: str, language: str) -> tuple[int, int]:
    """How many names give this world away, and how many are its people or would find one of its drawings."""
    read = [_read_in(world, language, card.name.exactly(language), card.kind.role) for card in cards]
    in_title = _TITLE_SIGNS * _has_sign(title.exactly(language), world, language)
    return in_title + sum(is_sign for is_sign, _ in read), sum(is_drawn for _, is_drawn in read)


@lru_cache(maxsize=8192)  # the studio asks again after every edit
def _read_in(world: str, language: str, name: str, role: Role) -> tuple[bool, bool]:
    """Whether a name gives this world away, and whether the world would picture it."""
    has_sign = _has_sign(name, world, language)
    if role is Role.PAWN or not name:
        return has_sign, has_sign
    own = set(world_vocabulary(language, world).own)
    found = set(pictures_for(name, role, language, world, thorough=False))
    typical = found.intersection(world_table(world).get("signs", ()))
    return bool(has_sign or typical or own.intersection(unmistakable_drawings(name, role, language))), bool(found & own)


def _has_sign(text: str, world: str, language: str) -> bool:
    return bool(_signs(world, language).search(slug(text)))


@cache
def _signs(world: str, language: str) -> re.Pattern[str]:
    words = map(slug, comma_list(entry(language, f"{topic_of(world)}.signs")))
    return re.compile(rf"\b(?:{'|'.join(words)})\w{{0,{_ENDING}}}\b")
