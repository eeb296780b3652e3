"""The keys of the kit format, and the other spellings that each language gives them."""

import re
from functools import cache

from kitgen.kit.model.card import MOTIVE, Kind
from kitgen.kit.model.kit import WORDS
from kitgen.kit.model.picture import FRAMING
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages, message_languages
from kitgen.support.words.names import folded

PREMISE = ("missing", "victim", "ending")
KIT_TEXTS = ("title", "tagline", "story", "credit", "dedication", *PREMISE)
KINDS = tuple(kind.key for kind in (*Kind, MOTIVE))
PARTS = (*KINDS, "board")  # the keys that may have a file of their own
KIT = ("format", "extends", *KIT_TEXTS, "rules", "house", "play", "words", "example", "theme", "cover", "back", *PARTS)
KIT += (
    "portraits",
    "history",
    "captions",
    "kinds",
    "layout",
    "players",
    "events",
)
KIND_TEXTS = ("name", "plural", "question")
KIND = (*KIND_TEXTS, "colour", "symbol", "cards")
NOT_KINDS = ("name", "plural", "question", "cards", "envelope", "suggestion")  # no kind can be called these
CARD_TEXTS = ("name", "phrase", "blurb")
CARD = ("id", *CARD_TEXTS, "picture", *FRAMING, "colour", "example")
ROOM = (*CARD, "floor")
PERSONA_TEXTS = ("alibi", "secret", "costume")
PERSONA = ("pronoun", "traits", *PERSONA_TEXTS)
SUSPECT = (*CARD, "appearance", *PERSONA, "power")
POWER = ("does", "name", "text")
EVENT = (*POWER, "picture")
CHANGE = ("drop", "add")
BOARD = ("rooms", "passages", "storeys", "map")
THEME = ("base", "colours", "fonts", "ornament", "back")
COLOURS = ("ground", "paper", "ink", "accent", "trim", "corridor", "suspect", "weapon", "room")
FONTS = ("display", "text", "bold", "italic", "fallback")
# Keys that the first release lacked. With a capital they are text, since kits have stories with a line
# such as "Motive : jealousy".
_LOWER_CASE_ONLY: tuple[str, ...] = ("motive", "motives", "kinds", "plural", "question", "symbol", "cards")
_LOWER_CASE_ONLY += ("dedication", "portraits", "face", "tilt", "layout", "storeys")
# Everyday words, which may also stand before a colon in a name or at the start of a story's wrapped line.
STORY_KEYS = (*PREMISE, "history", "captions", "appearance", *PERSONA, "players", "power", "events", "does")
_LOWER_CASE_ONLY += STORY_KEYS


@cache
def _canonical_names() -> frozenset[str]:
    cards = (*SUSPECT, *ROOM, *EVENT)
    return frozenset((*KIT, *KIND, *cards, *CHANGE, *BOARD, *THEME, *COLOURS, *FONTS, *WORDS, *known_languages()))


def of_card(kind: Kind) -> tuple[str, ...]:
    """The keys that a card of this kind may have."""
    return {Kind.SUSPECT: SUSPECT, Kind.ROOM: ROOM}.get(kind, CARD)


def canonical(key: str) -> str:
    """The format's own name for a key typed in any case or language; the key itself if there is none."""
    if key in _canonical_names() or len(key) < 2:
        return key
    regional = re.fullmatch(r"([A-Za-z]{2,3})[-_][A-Za-z]{2}", key)
    name = folded(regional[1] if regional else key)
    return name if name in _canonical_names() else meanings("keys").get(name) or _language_names().get(name, key)


def is_key(word: str) -> bool:
    """Whether this is a key of the format, however it is spelled."""
    name = canonical(word)
    is_later = name in _LOWER_CASE_ONLY or (name in known_languages() and name not in message_languages())
    return name in _canonical_names() and (not is_later or word[:1].islower())


def spellings(table: str, name: str) -> list[str]:
    """What each language calls `name` in one of the `loading.spellings` tables."""
    found = (entry(language, f"loading.spellings.{table}").get(name, "") for language in message_languages())
    return [word.strip() for words in found for word in words.split(",") if word.strip()]


@cache
def meanings(table: str) -> dict[str, str]:
    """One of the `loading.spellings` tables turned round: from a folded word of any language to its meaning."""
    names = entry(message_languages()[0], f"loading.spellings.{table}")
    return {folded(word): name for name in names for word in (name, *spellings(table, name))}


@cache
def _language_names() -> dict[str, str]:
    return {folded(entry(code, "language.name")): code for code in known_languages()}
