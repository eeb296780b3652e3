"""One line of text turned into positioned glyphs: fallback fonts, kerning, joining and direction."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby, starmap
from typing import NamedTuple

import uharfbuzz as hb

from kitgen.paper.draw.text.fonts import FontFile, Typeface, is_invisible
from kitgen.support.complaints import KitError

# No optional ligatures, so that each letter of a name can be found and copied from the PDF.
_FEATURES = {"liga": False, "clig": False, "lnum": True}
_JOINER = "\u200d"
_LEFT_TO_RIGHT_MARK = "\u200e"
_MAYBE_RIGHT_TO_LEFT = re.compile("[^\0-\u058f]")
_WORD_OR_SPACE = re.compile(" |[^ ]+")


class Glyph(NamedTuple):
    """One glyph and the text that it stands for. Its measures are in ems."""

    id: int
    text: str
    advance: float
    across: float
    up: float


class Run(NamedTuple):
    """Glyphs of one face, from left to right."""

    face: FontFile
    glyphs: tuple[Glyph, ...]
    width: float


def clusters(text: str) -> list[str]:
    """Split text into the characters that a reader sees: accents, skin tones, joined emoji and flags stay whole."""
    found: list[str] = []
    for character in text:
        clings = (
            unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
            or "\U0001f3fb" <= character <= "\U0001f3ff"
            or (found and found[-1].endswith(_JOINER))
            or (found and _is_flag_half(character) and _is_flag_half(found[-1]))
        )
        if clings and found:
            found[-1] += character
        else:
            found.append(character)
    return found


def _is_flag_half(cluster: str) -> bool:
    return len(cluster) == 1 and "\U0001f1e6" <= cluster <= "\U0001f1ff"


def is_emoji(cluster: str) -> bool:
    """Whether a character is in the Unicode blocks to which new emoji are added."""
    return "\U0001f300" <= cluster[0] <= "\U0001faff"


def missing(typeface: Typeface, text: str) -> list[str]:
    """The characters of this text that no font here can print."""
    if typeface.face_for(text):
        return []
    return [cluster for cluster in dict.fromkeys(clusters(text)) if not typeface.stand_in(cluster)]


def code_points(cluster: str) -> str:
    return " ".join(f"U+{ord(character):04X}" for character in cluster)


@lru_cache(maxsize=16384)
def shape(typeface: Typeface, text: str) -> tuple[Run, ...]:
    """Turn one line of text into runs of positioned glyphs, one for each font and direction, from left to right."""
    if not _has_right_to_left(text):
        return tuple(starmap(_word_by_word, _by_face(typeface, text)))
    runs = [
        (level, shape_with(face, part, backwards=level % 2 == 1))
        for level, stretch in _by_level(text)
        for face, part in _by_face(typeface, stretch)
    ]
    # Rule L2 of the Unicode bidirectional algorithm.
    for depth in range(max(level for level, _ in runs), 0, -1):
        groups = [(deep, list(group)) for deep, group in groupby(runs, key=lambda run: run[0] >= depth)]
        runs = [run for deep, group in groups for run in (group[::-1] if deep else group)]
    return tuple(run for _, run in runs)


def _has_right_to_left(text: str) -> bool:
    return not {"R", "AL"}.isdisjoint(map(unicodedata.bidirectional, _MAYBE_RIGHT_TO_LEFT.findall(text)))


def left_to_right(sentence: str) -> str:
    """Mark a sentence as reading from the left, if it holds Arabic or Hebrew names that could turn it round."""
    return sentence + _LEFT_TO_RIGHT_MARK if _has_right_to_left(sentence) else sentence


def _reads_from_the_right(line: str) -> bool:
    """Whether a line's first and last letters are both right-to-left. One name at its start does not turn it round."""
    letters = [kind for kind in map(unicodedata.bidirectional, line) if kind in ("L", "R", "AL")]
    return "L" not in (letters[0], letters[-1])


def _word_by_word(face: FontFile, text: str) -> Run:
    """Shape left-to-right text a word at a time, so that the words that recur come from the cache."""
    words = [shape_with(face, word) for word in _WORD_OR_SPACE.findall(text)]
    if len(words) == 1:
        return words[0]
    return Run(face, tuple([glyph for word in words for glyph in word.glyphs]), sum([word.width for word in words]))


def _by_level(text: str) -> list[tuple[int, str]]:
    from bidi import algorithm

    # The library knows no isolates, and drops joiners, which Persian needs: hide both from it.
    masked = "".join("\u0300" if unicodedata.category(letter) in ("Cf", "Cc", "Cn") else letter for letter in text)
    storage = algorithm.get_empty_storage()
    storage["base_level"] = int(_reads_from_the_right(text))
    storage["base_dir"] = "LR"[storage["base_level"]]
    algorithm.get_embedding_levels(masked, storage)
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    levelled = zip((found["level"] for found in storage["chars"]), text, strict=True)
    return [(level, "".join(letter for _, letter in group)) for level, group in groupby(levelled, key=lambda p: p[0])]


def _by_face(typeface: Typeface, text: str) -> list[tuple[FontFile, str]]:
    if whole := typeface.face_for(text):
        return [(whole, text)]
    parts: list[tuple[FontFile, str]] = []
    for cluster in clusters(text):
        found = typeface.main if is_invisible(cluster[0]) else typeface.stand_in(cluster)
        if found is None and is_emoji(cluster):
            continue  # newer than the font: the preflight warns of it
        if found is None:
            raise KitError.of("draw.no-glyph", character=cluster, code=code_points(cluster), text=text)
        if parts and parts[-1][0] is found:
            parts[-1] = (found, parts[-1][1] + cluster)
        else:
            parts.append((found, cluster))
    return parts


@lru_cache(maxsize=16384)
def shape_with(face: FontFile, text: str, backwards: bool = False) -> Run:
    """Shape text of one direction in one font, with HarfBuzz."""
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.direction = "rtl" if backwards else "ltr"
    buffer.language = "und"  # else the machine's locale would choose between letter forms
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(face.font, buffer, _FEATURES)
    infos = buffer.glyph_infos
    starts = sorted({info.cluster for info in infos})
    texts = {start: text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=False)}
    glyphs = tuple(
        Glyph(
            info.codepoint,
            texts.pop(info.cluster, ""),
            at.x_advance / face.units,
            at.x_offset / face.units,
            at.y_offset / face.units,
        )
        for info, at in zip(infos, buffer.glyph_positions or (), strict=True)
    )
    return Run(face, glyphs, sum(glyph.advance for glyph in glyphs))
