"""Cards that players would take for each other."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import combinations
from math import dist

from kitgen.game.findings.common import finding
from kitgen.game.verdict import Finding, Level
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.game import Game
from kitgen.support.words.languages import message_languages

SHORTEST_NEAR_NAME = 3  # letters; shorter names are nearly all one letter apart
NEAREST_COLOURS = 12  # in CIELAB, where about 2 is the least that the eye sees side by side
MOST_COLOURS = 12  # nobody tells a larger cast apart by colour
_INITIAL = re.compile(r" \w\.$")


def inspect_cards(game: Game) -> Iterator[Finding]:
    """Warn of printed cards with nearly the same name, and of suspects with nearly the same colour."""
    for group in _alike_names(game.deck):
        names, ids = tuple(card.name for card in group), [card.id for card in group]
        yield finding(Level.WARNING, "similar-names", group[-1].place, cards=ids, names=names)
    suspects = game.printed(Kind.SUSPECT)
    if len(suspects) <= MOST_COLOURS:
        for one, other in combinations(suspects, 2):
            if dist(_lab(one.colour), _lab(other.colour)) < NEAREST_COLOURS:
                names, colours = (one.name, other.name), (one.colour, other.colour)
                ids = [one.id, other.id]
                yield finding(Level.WARNING, "similar-colours", other.place, cards=ids, names=names, colours=colours)


def _alike_names(deck: tuple[Card, ...]) -> list[list[Card]]:
    """Groups whose names, in some language, are the same, or of one kind and a letter apart."""
    spelt: dict[tuple[str, str, str], list[int]] = {}
    # Only what the author wrote: they cannot change our translations.
    written = {language for card in deck for language, _ in card.name.wordings if language}
    for number, card in enumerate(deck):
        for language in sorted({*message_languages(), *written}):
            name = _plain(card.name(language))
            spelt.setdefault((language, "", name), []).append(number)
            # An initial is how a class tells its namesakes apart.
            for pattern in () if _INITIAL.search(card.name(language)) else _one_letter_off(name):
                spelt.setdefault((language, card.kind, pattern), []).append(number)
    groups = {frozenset(numbers) for numbers in spelt.values() if len(set(numbers)) > 1}
    largest = sorted(sorted(group) for group in groups if not any(group < other for other in groups))
    return [[deck[number] for number in group] for group in largest]


def _plain(name: str) -> str:
    """The name without case, accents, spaces or punctuation."""
    # Only these marks are accents: in other scripts a mark is a vowel.
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.casefold()))
    return "".join(letter for letter in bare if unicodedata.category(letter)[0] not in "PZ") or name


def _one_letter_off(name: str) -> Iterator[str]:
    """Yield the name with a blank in place of each letter, and in each gap. Digits are never blanked."""
    if len(name) >= SHORTEST_NEAR_NAME:
        for at in range(len(name) + 1):
            yield f"{name[:at]} {name[at:]}"
            if name[at : at + 1].isalpha():
                yield f"{name[:at]} {name[at + 1 :]}"


def _lab(colour: str) -> tuple[float, float, float]:
    """`#rrggbb` in CIELAB, where equal distances look about equally different."""
    channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in channels)
    shares_of_white = (
        (0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.9505,
        0.2126 * red + 0.7152 * green + 0.0722 * blue,
        (0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.089,
    )
    x, y, z = (share ** (1 / 3) if share > 0.008856 else 7.787 * share + 16 / 116 for share in shares_of_white)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)
