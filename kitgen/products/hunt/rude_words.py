"""Finds rude words, of every printed language, in letters that were drawn at random."""

import re
from collections.abc import Iterator
from functools import cache

from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import folded


@cache
def _pattern() -> re.Pattern[str]:
    words = {folded(word) for each in known_languages() for word in entry(each, "rude_words.words").split()}
    return re.compile("|".join(sorted(words | {word[::-1] for word in words})))


def rude_spans(letters: str) -> Iterator[range]:
    """The positions in a run of letters that spell a rude word, forwards or backwards, whatever their accents."""
    plain = letters.lower() if letters.isascii() else "".join(folded(letter)[:1] or " " for letter in letters)
    return (range(*match.span()) for match in _pattern().finditer(plain))


def is_rude(letters: str) -> bool:
    """Whether a run of letters holds a rude word, forwards or backwards."""
    return any(rude_spans(letters))
