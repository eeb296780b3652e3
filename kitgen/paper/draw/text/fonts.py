"""Font files, read with HarfBuzz, and the order in which they are tried for a character."""

import os
import sys
import unicodedata
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from kitgen.paper.draw.geometry import Outline
from kitgen.support.complaints import KitError
from kitgen.support.file_line import FileLine
from kitgen.support.resources import FONTS
from kitgen.support.words.languages import FALLBACK

EMOJI_FONT = FONTS / "Twemoji.ttf"
# What a face needs to be drawn from outlines: bitmap-only fonts have none of these.
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}


class FontFile:
    """One font file. Its measures are in ems."""

    def __init__(self, path: Path, blob: Any) -> None:
        self.path = path
        self.source = hb.Face(blob)
        self.font = hb.Font(self.source)
        self.units: int = self.source.upem
        self.tables = frozenset(self.source.table_tags)
        self._found: set[str] = set()

    def covers(self, text: str) -> bool:
        if self._found.issuperset(text):
            return True
        self._found.update(each for each in set(text) if is_invisible(each) or self.font.get_nominal_glyph(ord(each)))
        return self._found.issuperset(text)

    def advance(self, glyph: int) -> float:
        return float(self.font.get_glyph_h_advance(glyph) / self.units)

    @cached_property
    def cap_height(self) -> float:
        glyph = self.font.get_nominal_glyph(ord("H"))
        return float(self.font.get_glyph_extents(glyph).y_bearing / self.units) if glyph else 0.7

    @cached_property
    def descent(self) -> float:
        """How far the tails of its letters hang below the baseline."""
        glyphs = filter(None, (self.font.get_nominal_glyph(ord(letter)) for letter in "fgjpyGJP"))
        boxes = map(self.font.get_glyph_extents, glyphs)
        return float(max((-box.y_bearing - box.height for box in boxes), default=0) / self.units)

    def outline(self, glyph: int) -> Outline:
        """A glyph's shape in font units, y upwards."""
        pen = OutlinePen()
        self.font.draw_glyph_with_pen(glyph, pen)
        return pen.outline()


class OutlinePen:
    """Collects an `Outline` from whatever speaks fontTools' pen protocol."""

    def __init__(self) -> None:
        self._steps: list[tuple[str, *tuple[float, ...]]] = []
        self._at = (0.0, 0.0)

    def moveTo(self, point: tuple[float, float]) -> None:
        self._steps.append(("m", *point))
        self._at = point

    def lineTo(self, point: tuple[float, float]) -> None:
        self._steps.append(("l", *point))
        self._at = point

    def curveTo(self, one: tuple[float, float], two: tuple[float, float], point: tuple[float, float]) -> None:
        self._steps.append(("c", *one, *two, *point))
        self._at = point

    def qCurveTo(self, handle: tuple[float, float], point: tuple[float, float]) -> None:
        one, two = (((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (self._at, point))
        self.curveTo(one, two, point)

    def closePath(self) -> None:
        self._steps.append(("h",))

    def endPath(self) -> None:
        """An open path needs no step to end it."""

    def outline(self) -> Outline:
        return Outline(tuple(self._steps))


def is_invisible(character: str) -> bool:
    """Joiners, selectors, direction marks and spaces, for which the shaper needs no glyph."""
    return character.isspace() or unicodedata.category(character) in ("Cf", "Cc") or "\ufe00" <= character <= "\ufe0f"


def face(path: Path) -> FontFile:
    """The font in this file, read again only if the file has changed."""
    try:
        return _read(path, path.stat().st_mtime_ns)
    except OSError:
        raise KitError.of("draw.unreadable", FileLine(path)) from None


@cache
def _read(path: Path, modified: int) -> FontFile:
    found = FontFile(path, hb.Blob(path.read_bytes()))
    if not found.tables & _OUTLINE_TABLES:
        raise KitError.of("draw.not-a-font", FileLine(path))
    return found


@cache
def emoji_face() -> FontFile:
    return face(EMOJI_FONT)


class Typeface:
    """A main font and the fallbacks for characters that it lacks: the given files, then emoji, then the system's."""

    def __init__(self, *paths: Path, languages: tuple[str, ...] = (FALLBACK,)) -> None:
        self.languages = languages  # of the texts that it sets
        self._paths = paths
        self.main = face(paths[0])

    def face_for(self, text: str) -> FontFile | None:
        """The first of the given fonts that has every character of this text, so that a name is set in one font."""
        if self.main.covers(text):
            return self.main
        return next((candidate for candidate in map(face, self._paths[1:]) if candidate.covers(text)), None)

    def stand_in(self, cluster: str) -> FontFile | None:
        """A font for one letter with its accents, or one emoji: a given one, the emoji font or the system's."""
        asks_for_emoji = any(mark in "\ufe0f\u20e3" or mark >= "\U0001f000" for mark in cluster)
        if asks_for_emoji and emoji_face().covers(cluster):
            return emoji_face()
        return self.face_for(cluster) or (emoji_face() if emoji_face().covers(cluster) else _system_face(cluster))


def _system_face(cluster: str) -> FontFile | None:
    return next((candidate for candidate in _system_faces() if candidate.covers(cluster)), None)


@cache
def _system_faces() -> list[FontFile]:
    """Installed outline fonts, plain sans-serifs first."""
    home = Path.home()
    if sys.platform == "win32":
        folders = [
            Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts",
            home / "AppData/Local/Microsoft/Windows/Fonts",
        ]
    elif sys.platform == "darwin":
        folders = [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    else:
        folders = [
            Path("/usr/share/fonts"),
            Path("/usr/local/share/fonts"),
            home / ".local/share/fonts",
            home / ".fonts",
        ]

    def rank(path: Path) -> tuple[bool, bool, bool, str]:
        name = path.stem.lower()
        fancy = any(word in name for word in ("bold", "italic", "oblique", "light", "thin", "mono", "condensed"))
        return (fancy, "sans" not in name, "noto" not in name, str(path))

    paths = [
        path for folder in folders for path in folder.rglob("*") if path.suffix.lower() in (".ttf", ".otf", ".ttc")
    ]
    faces = []
    # The "last resort" font draws a labelled box for every character.
    for path in sorted((path for path in paths if "lastresort" not in path.stem.lower()), key=rank):
        try:
            # Mapped, not read: a system may hold a gigabyte of fonts.
            found = FontFile(path, hb.Blob.from_file_path(path))
        except (OSError, hb.HarfBuzzError):
            continue
        if found.tables & _OUTLINE_TABLES and not found.tables & {"COLR", "CBDT", "sbix"}:
            faces.append(found)
    return faces
