"""What a photo's file name says about who or what is in it."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kitgen.kit.loading.pictures import PICTURE_ENDINGS
from kitgen.kit.loading.values import one_line
from kitgen.kit.model.card import Kind
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import folded, legible

_STAMP = re.compile(
    r"^(?-i:[A-Z]{1,4})_?\d{4,}|(?<=\d_)[0-9a-f]{8}$|"
    r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}.*|[0-9a-f]{16,}|\d{4}[-.]\d\d[-.]\d\d|\d\d[-.]\d\d[-.]\d{4}|\d{6,}",
    re.I,
)


class Shot(NamedTuple):
    """Files with the same `title` are versions of one photo."""

    title: str
    edited: bool


@cache
def _words(key: str) -> frozenset[str]:
    return frozenset(folded(word) for code in known_languages() for word in entry(code, f"starter.{key}").split(","))


def shot_of(file: Path) -> Shot:
    """The file's name without its endings and without the mark of an edited copy."""
    while file.suffix.lower() in PICTURE_ENDINGS and Path(file.stem).suffix.lower() in PICTURE_ENDINGS:
        file = Path(file.stem)
    title = one_line(legible(file.stem))
    if iphone := re.fullmatch(r"(IMG_)E(\d+)", title, re.I):
        return Shot(iphone[1] + iphone[2], True)
    if android := re.fullmatch(r"(.+)~\d", title):
        return Shot(android[1], True)
    if pixel := re.fullmatch(r"(PXL_\d+_\d+)\.(?:[A-Z_]+-\d\d|MP|NIGHT|PORTRAIT)[-\w.]*", title):
        return Shot(pixel[1], "COVER" in title)
    # Google Photos puts a namesake's number after the mark: IMG_2-edited(1) is the edit of IMG_2(1).
    marked, number = re.findall(r"(?s)^(.*?)( ?\(\d{1,2}\))?$", title)[0]
    for gap in re.finditer(r"(?<=.)[-_ (]+", marked):
        if folded(marked[gap.end() :]) in _words("edited_words"):
            return Shot(shot_of(Path(f"{marked[: gap.start()]}.jpg")).title + number, True)
    return Shot(title, False)


def caption(title: str, kind: Kind) -> str:
    """A card's name from a shot's title; empty if a camera chose the title."""
    title = re.sub(r" ?\(\d{1,2}\)$", "", title)
    if (copy := re.fullmatch(r"(.+?)[-_ (]+([^\W\d_]+)(?: \d)?\)?", title)) and folded(copy[2]) in _words("copy_words"):
        title = copy[1]
    title = re.sub(r"^\d{1,2}(?: ?[-_.)] ?)(?=[^\W\d])|^0\d (?=\w)", "", title)  # numbered to keep them in order
    title = _without_camera_phrases(title)
    stamped, title = bool(_STAMP.search(title)), _STAMP.sub(" ", title)
    words = [word for word in re.split(r"[-_. ]+", title) if word]
    numbered = any(re.search(r"\d{4}", word) for word in words) and _is_filler(words[0])
    if stamped or numbered or (words and all(map(_is_filler, words)) and not title.isdigit()):
        telling = [index for index, word in enumerate(words) if not _is_filler(word)]
        if not telling:
            return ""
        last = words[telling[-1]]
        title = title[title.index(words[telling[0]]) : title.rindex(last) + len(last)]
    if title.isdigit() and len(title) != 3:
        return ""
    # Someone who types capitals means the hyphen of Jean-Pierre; in uncle-bob it stands for a space.
    words = re.sub(r"[-_]" if title.islower() else "_", " ", title).split()
    if title.islower():
        words = [
            word[0].upper() + word[1:]
            if index == 0 or (kind is Kind.SUSPECT and folded(word) not in _words("small_words"))
            else word
            for index, word in enumerate(words)
        ]
    return " ".join(words)


def _without_camera_phrases(title: str) -> str:
    """With "Captura de pantalla" and the like made into one word that names nobody."""
    for code in known_languages():
        for phrase in entry(code, "starter.camera_phrases").split(","):
            title = re.sub(rf"(?i)(?<![^\W_]){phrase.strip().replace(' ', '[-_ ]')}(?![^\W_])", "IMG", title)
    return title


def _is_filler(word: str) -> bool:
    letters = re.sub(r"[\d()]", "", word)
    return not letters or (len(letters) == 1 and len(word) > 3) or folded(letters) in _words("camera_words")
