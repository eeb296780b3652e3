"""The gender and plural of a noun that a user typed, as far as `nouns.yaml` tells them."""

import re
from collections.abc import Iterable
from functools import cache

from kitgen.support.words.catalog import entry

GENDERS = ("m", "f", "n")
_STEM = 3  # the fewest letters in each part of a compound
_BY_GENDER = re.compile(r"\[([^\[\]]*\|[^\[\]]*)\]")


def agreeing(words: str, gender: str) -> str:
    """The words with each `[masculine|feminine]` or `[masculine|feminine|neuter]` settled."""
    return _BY_GENDER.sub(lambda forms: (forms[1].split("|") * 2)[GENDERS.index(gender)], words)


def without_article(language: str, words: str) -> tuple[str, str]:
    """The words after any article, and the gender that the article shows, or an empty one."""
    for article, gender in entry(language, "nouns.articles").items():
        if found := re.fullmatch(f"(?:{article})(.+)", words, re.IGNORECASE):
            return found[1], gender
    return words, ""


def gender_of(language: str, words: str) -> str:
    """One of GENDERS for a singular noun with any words that qualify it, by its ending if need be; else empty."""
    return listed_gender(language, words) or _by_ending(_genders(language, "endings"), _head(language, words), 1)


def listed_gender(language: str, words: str) -> str:
    """Like `gender_of`, but only for a noun that is listed, and so is known to be no proper name."""
    head, genders = _head(language, words), _genders(language, "words")
    return genders.get(head) or (_by_ending(genders, head, _STEM) if entry(language, "nouns.compounds") else "")


def listed_plural_gender(language: str, words: str) -> str:
    """The gender of the listed noun whose plural heads these words; else empty."""
    guesses = (inflected([rule], _head(language, words)) for rule in entry(language, "nouns.singulars"))
    return next(filter(None, (listed_gender(language, guess) for guess in guesses)), "")


def prepositions_of(language: str, words: str) -> tuple[str, str]:
    """The words for being at such a place and for going there, such as "on" and "onto" for an island."""
    head, table = _head(language, words), entry(language, "nouns.prepositions")
    fitting = (pair for pair, listed in table.items() if any(_is(language, head, word) for word in listed.split()))
    at, _, to = next(fitting, next(iter(table))).partition(", ")
    return at, to or at


def plural_of(language: str, words: str) -> str:
    """Empty if it is not known."""
    return inflected(entry(language, "nouns.plurals"), words)


def singular_of(language: str, words: str) -> str:
    """The noun whose plural these words are; empty if they are none that is known."""
    guesses = (inflected([rule], words) for rule in entry(language, "nouns.singulars"))
    fitting = [guess for guess in guesses if guess and plural_of(language, guess) == words]
    return next((guess for guess in fitting if gender_of(language, guess)), fitting[0] if fitting else "")


def inflected(rules: Iterable[str], words: str) -> str:
    """The words as the first `pattern -> replacement` that matches all of them leaves them; else empty."""
    for rule in rules:
        pattern, _, replacement = rule.partition(" -> ")
        if found := re.fullmatch(pattern, words, re.IGNORECASE):
            return found.expand(replacement)
    return ""


@cache
def _genders(language: str, table: str) -> dict[str, str]:
    return {word: gender for gender, listed in entry(language, f"nouns.{table}").items() for word in listed.split()}


def _by_ending(genders: dict[str, str], word: str, shortest: int) -> str:
    """The gender of the word's longest listed ending. It and the rest each have `shortest` letters or more."""
    endings = (word[at:] for at in range(shortest, len(word) - shortest + 1))
    return next((genders[ending] for ending in endings if ending in genders), "")


def _head(language: str, words: str) -> str:
    found = re.search(entry(language, "nouns.head"), words.lower())
    return found[1] if found else ""


def _is(language: str, head: str, word: str) -> bool:
    """Whether the noun is that word or, where nouns are joined, ends in it."""
    joined = entry(language, "nouns.compounds") and min(len(word), len(head) - len(word)) >= _STEM
    return head.endswith(word) if joined else head == word
