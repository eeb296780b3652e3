"""Comparing names as people do: case, accents, apostrophes and spacing make no difference."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count

from kitgen.support.words.catalog import Message

# Letters that Unicode does not split into a base and an accent.
_PLAIN = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"})
# Only the accents of Latin, Greek and Cyrillic: in other scripts a mark is a vowel, and makes another name.
_IGNORED = re.compile("[\u0300-\u036f'’‘ʼ`´\ufe0f]")
_ASCII_WORD = re.compile("[a-z0-9]+")
_UNREAD = re.compile("[\udc80-\udcff]")
_LONGEST_QUOTE = 60


def legible(name: str) -> str:
    """Make a file name or argument printable, by decoding the bytes that the system's encoding could not read."""
    if not _UNREAD.search(name):
        return name
    try:
        return name.encode(errors="surrogateescape").decode()
    except UnicodeError:  # named on an old Windows
        return _UNREAD.sub(lambda byte: chr(ord(byte[0]) & 0xFF), name)


def slug(name: str) -> str:
    """An id for a name in any script: `Pilot's Den` gives `pilots-den`. Empty if it has no letter or digit."""
    if not name.isascii():
        name = unicodedata.normalize("NFKD", legible(name).replace("´", ""))
    bare = unicodedata.normalize("NFC", _IGNORED.sub("", name.casefold())).translate(_PLAIN)
    if bare.isascii():  # the same, but quickly: reading a kit folds the thousands of names of pictures
        return "-".join(_ASCII_WORD.findall(bare))
    return "-".join("".join(letter if _counts(letter) else " " for letter in bare).split())


def numbered(stem: str, gap: str = "-") -> Iterator[str]:
    """The names to try until one is free: `rex`, `rex-2`, `rex-3` and so on."""
    return (stem if number == 1 else f"{stem}{gap}{number}" for number in count(1))


def _counts(letter: str) -> bool:
    return letter.isalnum() or unicodedata.category(letter) in ("Mn", "Mc")


def folded(name: str) -> str:
    """A name without case, accents, spaces or punctuation, for comparing with another."""
    return slug(name).replace("-", "") or name.strip()


def as_printed(name: str) -> str:
    """A name in lower case with plain spaces and apostrophes, to find duplicates. Léa and Lea stay different."""
    return " ".join(name.casefold().replace("’", "'").split())


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a misspelling of, or None."""
    from difflib import get_close_matches

    spellings: dict[str, str] = {}
    for other in known:
        spellings.setdefault(folded(other[:_LONGEST_QUOTE]), other)
    wanted = folded(name[:_LONGEST_QUOTE])
    close = [other for other in spellings if sorted(other) == sorted(wanted)]  # letters typed out of order
    close = close or get_close_matches(wanted, spellings, n=1, cutoff=0.7)
    close = close or [other for other in spellings if len(wanted) >= 4 and wanted in other]
    return spellings[close[0]] if close else None


def hint(name: str, known: Iterable[str], also: Iterable[str] = ()) -> Message:
    """Advice for an unknown name: "did you mean" the nearest of `known` and `also`, else the list of `known` names."""
    known = tuple(known)
    if meant := nearest(name, (*known, *also)):
        return Message.of("loading.did_you_mean", name=meant)
    return Message.of("loading.choose_among", names=", ".join(known)) if known else Message.of("loading.remove_it")


def excerpt(text: str) -> str:
    """The user's text on one line, short enough to quote in a message."""
    line = "".join(filter(str.isprintable, " ".join(legible(text[: 4 * _LONGEST_QUOTE]).split())))
    return line if len(line) <= _LONGEST_QUOTE else line[: _LONGEST_QUOTE - 1] + "…"
