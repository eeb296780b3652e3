"""The lists of lines in `content/locales/<language>/stories/`, in the order in which one story uses them."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import zip_longest
from random import Random
from typing import Any, NamedTuple

from kitgen.kit.model.card import Card
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import FALLBACK, known_languages
from kitgen.support.words.names import slug

SHARED = "shared"


class Line(NamedTuple):
    """Where a line stands. Every language has the same idea at the same place."""

    file: str
    pool: str
    number: int

    def __call__(self, language: str) -> Any:
        """A sentence with slots, or a mapping of several."""
        return entry(language, f"stories/{self.file}.{self.pool}")[self.number]


@cache
def lines_of(file: str, pool: str) -> tuple[Line, ...]:
    """The lines of the list `pool` in a file of `stories/`; empty if there is no such file or list."""
    try:
        return tuple(Line(file, pool, number) for number in range(len(entry(FALLBACK, f"stories/{file}.{pool}"))))
    except KeyError:
        return ()


def shuffled(lines: Iterable[Line], seed: str) -> list[Line]:
    order = list(lines)
    Random(seed).shuffle(order)
    return order


def woven(own: list[Line], shared: list[Line]) -> list[Line]:
    """Interleave the lines: one of a theme's own, then two shared ones, and so on."""
    return [line for row in zip_longest(own, shared[::2], shared[1::2]) for line in row if line]


def names_of(cards: Iterable[Card]) -> frozenset[str]:
    """The cards' names in every language, as `names_any` looks for them: without an article."""
    slugs = (slug(name).split("-") for card in cards for name in card.name.all())
    articles = {slug(word) for language in known_languages() for word in entry(language, "stories/titles.the")}
    return frozenset(_padded("-".join(words[words[0] in articles :])) for words in slugs if len(words[-1]) > 2)


def names_any(words: str, names: frozenset[str]) -> bool:
    """Whether one of the names stands in these words."""
    searchable = _searchable(words)
    return any(name in searchable for name in names)


@lru_cache(maxsize=1024)
def _searchable(words: str) -> str:
    """The words folded for searching, with apostrophes both as spaces and dropped: `l'échelle`, `D'Argo`."""
    return _padded(slug(words.replace("'", " ").replace("’", " "))) + _padded(slug(words))


@cache
def every_wording(line: Line) -> str:
    """What a line is about, in every language at once, so that all languages pass over the same lines."""
    wordings = (line(language) for language in known_languages())
    return " ".join(each if isinstance(each, str) else next(iter(each.values())) for each in wordings)


def _padded(name: str) -> str:
    return f"-{name}-"
