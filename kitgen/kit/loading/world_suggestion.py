"""The world that a kit's names belong to, for a kit that names no theme. Nothing here changes a kit."""

import re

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
    """How many names give this world away; and how many would find one of its drawings, or are its people."""
    words = [slug(word) for word in comma_list(entry(language, f"{topic_of(world)}.signs"))]
    own, table = set(world_vocabulary(language, world).own), world_table(world)
    signs, drawn = _TITLE_SIGNS * _has_word(title.exactly(language), words), 0
    for card in cards:
        name, role = card.name.exactly(language), card.kind.role
        if role is Role.PAWN:
            signs, drawn = signs + _has_word(name, words), drawn + _has_word(name, words)
        elif name:
            found = set(pictures_for(name, role, language, world, thorough=False))
            drawn += bool(found & own)
            signs += bool(
                _has_word(name, words)
                or found.intersection(table.get("signs", ()))
                or own.intersection(unmistakable_drawings(name, role, language))
            )
    return signs, drawn


def _has_word(text: str, words: list[str]) -> bool:
    return any(re.search(rf"\b{word}\w{{0,{_ENDING}}}\b", slug(text)) for word in words)
