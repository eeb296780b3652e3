"""Finds the words that would make a joke sound like a clue: "helmet", where a card is the Space Helmet."""

import re
from collections.abc import Iterable
from functools import lru_cache

from kitgen.support.words.names import slug

_SHORTEST, _SHORTEST_STEM = 4, 6
_PLURALS = ("", "s", "es", "e", "n", "en", "x")


def look_alikes(names: Iterable[str]) -> frozenset[str]:
    """Each word of the names, with its plurals and, since it may be a compound, its ends and long beginnings."""
    words = {word for name in names for word in words_of(name)}
    return frozenset(
        form
        for word in words
        for form in (
            *(word + ending for ending in _PLURALS),
            *(word[-size:] for size in range(_SHORTEST, len(word))),
            *(word[:size] for size in range(_SHORTEST_STEM, len(word))),
        )
    )


def words_of(line: object) -> frozenset[str]:
    """The longer words of a line, or of a list or mapping of lines, without accents or slots."""
    return _words(str(list(line.values()) if isinstance(line, dict) else line))


@lru_cache(maxsize=4096)
def _words(text: str) -> frozenset[str]:
    return frozenset(word for word in slug(re.sub(r"\{\w+\}|['’]", " ", text)).split("-") if len(word) >= _SHORTEST)
