"""Reads SVG files and emoji as vector art, and remembers each so that it is parsed once."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar
from xml.etree.ElementTree import Element, ParseError

from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.images import flat_svg
from kitgen.paper.draw.images.emoji import drawable_part, emoji_glyph
from kitgen.paper.draw.images.vector_art import Art, emoji_art
from kitgen.support.complaints import KitError
from kitgen.support.file_line import FileLine

_Parsed = TypeVar("_Parsed")


def place_of(picture: Picture) -> FileLine | None:
    """The file and line to name in a message about this picture."""
    return picture.place or (FileLine(picture.path) if picture.path else None)


def file_bytes(picture: Picture) -> bytes:
    assert picture.path
    try:
        return picture.path.read_bytes()
    except OSError:
        raise KitError.of("draw.unreadable", FileLine(picture.path)) from None


def is_svg(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == ".svg"


def svg_root(picture: Picture) -> Element:
    """Parse an SVG picture and return its root element. Raises `KitError` if it is damaged or too intricate."""
    return _read(picture, flat_svg.parse)


def _read(picture: Picture, parse: Callable[[bytes], _Parsed]) -> _Parsed:
    assert picture.path
    try:
        return parse(file_bytes(picture))
    except ParseError:
        raise KitError.of("draw.damaged", place_of(picture), file=picture.path.name) from None
    except flat_svg.TooIntricate:
        raise KitError.of(
            "draw.intricate", place_of(picture), file=picture.path.name, most=flat_svg.MOST_ELEMENTS
        ) from None


def vector_art(picture: Picture) -> Art | None:
    """An emoji or a flat SVG as art; None for a picture that is printed as pixels."""
    if picture.emoji:
        glyph = emoji_glyph(drawable_part(picture.emoji) or "❓")
        assert glyph is not None
        return emoji_art(glyph)
    return _read(picture, _flat) if is_svg(picture.path) else None


@lru_cache(maxsize=512)  # keyed by content, so that an edited file is read again
def _flat(svg: bytes) -> Art | None:
    try:
        return flat_svg.flat_art(flat_svg.parse(svg))
    except flat_svg.NotFlat:
        return None
