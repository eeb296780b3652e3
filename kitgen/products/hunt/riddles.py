"""A riddle for any place: one that was written for its name, or else a puzzle made of the name's letters."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.rude_words import is_rude
from kitgen.support.words.catalog import entry
from kitgen.support.words.names import folded, slug

_SHUFFLES = 30
_FORMS = {
    AgeGroup.CHILD: ("written", "backwards", "vowels", "jumbled"),
    AgeGroup.TEEN: ("written", "jumbled", "vowels", "backwards"),
    AgeGroup.ADULT: ("jumbled", "written", "consonants"),
}


class Riddle(NamedTuple):
    """`form` is the key of its sentence under `hunt_places.forms`. `text` is the riddle, or the letters to work on."""

    form: str
    text: str


def riddle_for(name: str, others: Sequence[str], group: AgeGroup, language: str, turn: int, dice: Random) -> Riddle:
    """One that fits this place and none of the `others`; each `turn` gives another. At worst, the name itself."""
    found = []
    for form in _FORMS.get(group, ()):
        if form == "written":
            text = _written(name, language)
            is_fair = text not in (_written(other, language) for other in others)
        else:
            make, essence = _LETTER_PUZZLES[form]
            tries = (make(name.upper(), dice) for _ in range(_SHUFFLES if form == "jumbled" else 1))
            text = next((each for each in tries if _hides(each, name)), "")
            is_fair = essence(name.upper()) not in (essence(other.upper()) for other in others)
        found += [Riddle(form, text)] if text and is_fair else []
    if not found:
        return Riddle("plain", name)
    # A written riddle comes first for children; places that have none take the other forms in turn.
    first = 0 if found[0].form == "written" else dice.randrange(len(found))
    return found[(first + turn) % len(found)]


def _hides(letters: str, name: str) -> bool:
    run = "".join(letter for letter in letters if letter.isalpha())
    return len(run) > 1 and folded(run).isascii() and letters != name.upper() and not is_rude(run)


@cache
def _riddles(language: str) -> dict[str, str]:
    written = entry(language, "hunt_places.riddles").values()
    return {slug(name): each["riddle"] for each in written for name in each["names"].split(",")}


def _written(name: str, language: str) -> str:
    """The riddle for a name as it is; or without its article or its owner, as in "Sam's bedroom"."""
    bare = re.sub(entry(language, "hunt_places.passed-over"), "", name.replace("'", "’"))
    return _riddles(language).get(slug(name)) or _riddles(language).get(slug(bare), "")


def _without_vowels(name: str, gap: str) -> str:
    return "".join(gap if re.fullmatch("[aeiou]+", folded(letter)) else letter for letter in name)


def _jumbled(name: str, dice: Random) -> str:
    return " ".join("".join(dice.sample(word, len(word))) if word.isalpha() else word for word in name.split())


# How each puzzle is made, and what two names must share to be confused in it.
_LETTER_PUZZLES: dict[str, tuple[Callable[[str, Random], str], Callable[[str], object]]] = {
    "backwards": (lambda name, _: name[::-1], str),
    "vowels": (lambda name, _: _without_vowels(name, "_"), lambda name: _without_vowels(name, "_")),
    "consonants": (lambda name, _: _without_vowels(name, ""), lambda name: _without_vowels(name, "")),
    "jumbled": (_jumbled, sorted),
}
