"""Where a word that is too wide for its line may be broken."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from itertools import accumulate, takewhile

from kitgen.paper.draw.text.shaping import clusters
from kitgen.support.words.catalog import entry

_HYPHENS = "-‐–"


def first_line(word: str, language: str, measure: Callable[[str], float], width: float) -> tuple[int, str]:
    """How many characters go on the first line, and the hyphen that follows them.

    The break is between syllables; failing that, between any two letters.
    """
    letters = list(accumulate(map(len, clusters(word))))[:-1]
    fitting = list(takewhile(lambda at: measure(word[:at] + _hyphen(word, at)) <= width, letters))
    syllables = syllable_breaks(word, language)
    at = max(
        [at for at in fitting if at in syllables or not _hyphen(word, at)] or fitting or letters[:1] or [len(word)]
    )
    return at, _hyphen(word, at)


def _hyphen(word: str, at: int) -> str:
    """The hyphen to add at a break: none at the word's end, after a hyphen, or beside a wide sign or an emoji."""
    wide = any(unicodedata.east_asian_width(each) == "W" for each in word[at - 1 : at + 1])
    return "" if wide or at == len(word) or word[at - 1] in _HYPHENS else "-"


def syllable_breaks(word: str, language: str) -> set[int]:
    """The number of characters before each place where a word may be hyphenated."""
    positions = _patterns(language)
    return {run.start() + at for run in re.finditer(r"[^\W\d_]+", word) for at in positions(run[0])}


@cache
def _patterns(language: str) -> Callable[[str], list[int]]:
    import pyphen

    positions: Callable[[str], list[int]] = pyphen.Pyphen(
        lang=entry(language, "language.hyphenation"), right=3
    ).positions
    return positions
