"""The line under a card's picture: the author's blurb, or in a world a caption from `locales/<language>/captions/`."""

from functools import cache, lru_cache
from hashlib import sha256
from typing import Any

from kitgen.kit.loading.picture_library import library_drawing
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import Kit
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import FALLBACK, known_languages
from kitgen.support.words.text import Text

SHARED = "shared"  # the file whose lines follow when a world's have run out
COMMON = "common"  # the file for the common drawings and for emoji, whose lines suit every world
_EMOJI = {Kind.WEAPON.key: "things", Kind.ROOM.key: "places"}  # its sections: one emoji is both a loaf and a bakery
_NONE = ("none", "aucune")

_Key = tuple[str, str, str | int]  # a file, one of its sections, and a name or position there


def printed_blurb(kit: Kit, card: Card, *, ours: bool = True) -> Text:
    """The card's blurb, else our caption if `ours`. In a world, the blurb `none` leaves the card without either."""
    if not card.blurb:
        return caption(kit, card) if ours else Text()
    declined = kit.theme.world and all(wording.lower() in _NONE for wording in card.blurb.all())
    return Text() if declined else card.blurb


def caption(kit: Kit, card: Card) -> Text:
    """Our line for a card, whether or not it has a blurb; empty outside a world, or if the kit wants no captions."""
    if not (kit.theme.world and kit.captions):
        return Text()
    key = _dealt(kit.theme.world, tuple((each.id, each.kind.key, *_subject(each)) for each in kit.cards)).get(card.id)
    if not key:
        return Text()
    file, section, at = key
    return Text.of(**{language: _wording(language, file, section, at) for language in known_languages()})


def _subject(card: Card) -> tuple[str, str]:
    """The section and name under which a caption for the card's picture would stand."""
    if card.picture and card.picture.emoji:
        return _EMOJI.get(card.kind.key, ""), card.picture.emoji.replace("\N{VARIATION SELECTOR-16}", "")
    if card.picture:
        return "drawings", card.picture.drawing
    return "roles", card.character.appearance.role if card.character and not card.character.disguised else ""


@lru_cache(maxsize=16)
def _dealt(world: str, cards: tuple[tuple[str, str, str, str], ...]) -> dict[str, _Key]:
    """A different caption for each card's id, while they last: that of its picture, else a general one of its kind."""
    dealt: dict[str, _Key] = {}
    if not any(_section(FALLBACK, world, kind) for _, kind, _, _ in cards):
        return dealt
    for card_id, kind, section, name in cards:
        drawing = library_drawing(name) if section == "drawings" else None
        files = (world, drawing.world if drawing and drawing.world else COMMON)
        keys: list[_Key] = [(file, section, name) for file in files if name in _section(FALLBACK, file, section)]
        for file in (world, SHARED):
            # Each card ranks the lines by its own id, so that a new card seldom takes another's.
            general = [(file, kind, at) for at in range(len(_section(FALLBACK, file, kind)))]
            keys += sorted(general, key=lambda key: sha256(f"{card_id} {key[2]}".encode()).digest())
        if free := next((key for key in keys if key not in dealt.values()), None):
            dealt[card_id] = free
    return dealt


def _wording(language: str, file: str, section: str, at: str | int) -> str:
    try:
        return str(_section(language, file, section)[at])
    except LookupError:  # not yet written in this language, which then borrows the English
        return ""


@cache
def _section(language: str, file: str, section: str) -> Any:
    try:
        return entry(language, f"captions/{file}.{section}")
    except KeyError:
        return {}
