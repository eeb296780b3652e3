"""The words of `list_words.yaml`, from all languages at once, and where they occur in a text."""

import re
from functools import cache, lru_cache

from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import folded, slug

_LONGEST_PHRASE = 4  # words
_LONGEST_TEXT = 200  # letters that are looked at


@cache
def _known(*keys: str) -> frozenset[str]:
    lists = ((key, entry(code, f"list_words.{key}")) for key in keys for code in known_languages())
    return frozenset(folded(word) for key, words in lists for word in words.split(" " if key == "first_names" else ","))


@lru_cache(4096)
def words_of(text: str) -> tuple[str, ...]:
    """A text's words without case or accents; `Child's firstName` gives `child`, `s`, `first` and `name`."""
    spaced = re.sub(r"['’‘´`]|(?<=[a-z])(?=[A-Z\d])", " ", text[:_LONGEST_TEXT])
    return tuple(filter(None, slug(spaced).split("-")))


@lru_cache(4096)
def _phrases(text: str) -> tuple[tuple[str, range], ...]:
    """Each run of a few words, joined, with their positions."""
    words = words_of(text)
    spans = ((start, start + length) for start in range(len(words)) for length in range(1, _LONGEST_PHRASE + 1))
    return tuple(("".join(words[start:end]), range(start, end)) for start, end in spans if end <= len(words))


def is_one_of(text: str, *keys: str) -> bool:
    """Whether the whole text is an entry of these lists."""
    return "".join(words_of(text)) in _known(*keys)


def mentions(text: str, *keys: str) -> bool:
    """Whether an entry of these lists occurs in the text."""
    known = _known(*keys)
    return any(phrase in known for phrase, _ in _phrases(text))


def begins_with(text: str, *keys: str) -> bool:
    """Whether the text begins with an entry of these lists."""
    known = _known(*keys)
    return any(phrase in known and span.start == 0 for phrase, span in _phrases(text))


def is_made_of(text: str, *keys: str) -> bool:
    """Whether the text holds nothing but entries of these lists, little words and numbers."""
    known = _known(*keys, "filler")
    covered = {at for phrase, span in _phrases(text) if phrase in known for at in span}
    return all(at in covered or word[0].isdigit() for at, word in enumerate(words_of(text)))


def has_word_ending_in(text: str, key: str) -> bool:
    """Whether a word is an entry of this list or ends in one, as "Hauptstraße" does."""
    return any(word.endswith(tuple(_known(key))) for word in words_of(text))


def begins_with_first_name(text: str) -> bool:
    """Whether its first word is a common first name."""
    return any(word in _known("first_names") for word in words_of(text)[:1])
