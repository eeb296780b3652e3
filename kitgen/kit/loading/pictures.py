"""What a `picture`, its `focus`, `zoom`, `face` and `tilt` may say. Files are recognised here, not decoded."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from kitgen.kit.loading.paths import find_file, is_file, look_up
from kitgen.kit.loading.picture_library import drawing_called, drawing_kinds, drawing_picture
from kitgen.kit.loading.values import Reader
from kitgen.kit.model.picture import FRAMING, Picture
from kitgen.kit.yamltext.decoding import read_bytes
from kitgen.kit.yamltext.kit_keys import meanings
from kitgen.kit.yamltext.tree import Mapping, Node, Scalar, Sequence
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import excerpt, folded, slug

PICTURE_ENDINGS = (
    ".jpg",
    ".jpeg",
    ".jfif",
    ".mpo",
    ".png",
    ".webp",
    ".heic",
    ".heif",
    ".svg",
    ".avif",
    ".tif",
    ".tiff",
)
MOST_ZOOM = 10

_SIGNATURE = re.compile(rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|....ftyp(?:hei|hev|mif|msf|avi)|II\*\0|MM\0\*", re.S)
_PICTOGRAPH = "[\xa9\xae\u203c\u2049\u2122\u2139\u2190-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
_DRESSED = f"{_PICTOGRAPH}[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*+"
_EMOJI = f"(?>[\U0001f1e6-\U0001f1ff]{{2}}|[0-9#*]\ufe0f?\u20e3|{_DRESSED}(?:\u200d{_DRESSED})*)"
_SIDES = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}


def is_picture(file: Path) -> bool:
    """Whether a file begins as the pictures that kitgen prints do, whatever its name says."""
    head = read_bytes(file, 64)
    if file.suffix.lower() == ".svg":
        return head.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] == b"<"
    return bool(_SIGNATURE.match(head))


def is_monogram(node: Node | None) -> bool:
    """Whether a `picture` asks for the card's initial, in any language."""
    words = (folded(entry(language, "pictures.monogram")) for language in known_languages())
    return isinstance(node, Scalar) and folded(node.text) in words


def read_picture(reader: Reader, node: Node | None, owner: str, keys: dict[str, Node] | None = None) -> Picture | None:
    """A file, else a drawing of the library, or one emoji, framed as the `keys` beside it say. None for a monogram."""
    name, (focus, zoom, face, tilt) = reader.word(node, owner), map((keys or {}).get, FRAMING)
    whole = isinstance(zoom, Scalar) and meanings("values").get(folded(zoom.text)) == "whole"
    point = _focus(reader, focus)
    scale = _number(reader, None if whole else zoom, "zoom", _fraction, lambda it: 1 <= it <= MOST_ZOOM, 1.0)
    face_width = _number(reader, face, "face", _fraction, lambda it: 0 < it <= 1)
    degrees = _number(reader, tilt, "tilt", _angle, lambda it: abs(it) <= 180)
    if node is None or not name:
        return None
    if not name.isascii() and re.fullmatch(f"(?:{_EMOJI} *)+", name):
        if re.fullmatch(_EMOJI, name):
            return Picture(emoji=name, place=node.place)
        reader.refuse("several_emoji", node.place, value=excerpt(name))
        return None
    is_word = not re.search(r"[./\\]", name)
    if is_word and not any(map(is_file, look_up(node.place.file.parent, name, PICTURE_ENDINGS))):
        if drawing := drawing_called(name):
            return replace(drawing_picture(drawing), focus=point, zoom=scale, whole=whole, place=node.place)
        if is_monogram(node):
            return None
    if file := find_file(reader, node.place, name, PICTURE_ENDINGS, (*drawing_kinds(), "monogram") if is_word else ()):
        with reader.noting():
            if is_picture(file):
                photo = Picture(file, "", point, scale, node.place, whole=whole)
                return replace(photo, face=face_width, tilt=degrees) if point else photo
            reader.refuse("not_a_picture", node.place, name=file.name)
    return None


def read_kit_picture(reader: Reader, node: Node | None, key: str) -> Picture | None:
    """The `cover` or the `back`: a picture, alone or with the keys that frame it."""
    if not isinstance(node, Mapping):
        return read_picture(reader, node, key)
    given = reader.keys(node, ("picture", *FRAMING), key)
    if not reader.word(given.get("picture"), "picture"):
        reader.refuse("nothing_framed", node.place, key=key)
    return read_picture(reader, given.get("picture"), "picture", given)


def _fraction(word: str) -> float | None:
    number = re.fullmatch(r"([0-9]{1,9}(?:[.,][0-9]*)?|\.[0-9]+)\s*(%|[x×])?", word.strip())
    return float(number[1].replace(",", ".")) / (100 if number[2] == "%" else 1) if number else None


def _focus(reader: Reader, node: Node | None) -> tuple[float, float] | None:
    parts = node.items if isinstance(node, Sequence) else (node,)
    value = " ".join(reader.word(part, "focus") for part in parts).strip()
    if node is None or not value:
        return None
    words = re.split(r"[,;]?\s+|;|(?<=%),|,(?=0?\.)", re.sub(r"\s%", "%", value), maxsplit=2)
    numbers = [number for number in map(_fraction, words) if number is not None and number <= 1]
    if len(numbers) == len(words) == 2:
        return numbers[0], numbers[1]
    # Short words are those that join the others: "en haut à gauche".
    sides = [meanings("values").get(folded(word)) for word in slug(value).split("-") if len(word) > 2]
    axes = dict(_SIDES[side] for side in sides if side in _SIDES)
    if sides and not re.search(r"\d", value) and len(axes) + sides.count("centre") == len(sides):
        return axes.get(0, 0.5), axes.get(1, 0.5)
    reader.refuse("bad_focus", node.place, value=excerpt(value))
    return None


def _angle(word: str) -> float | None:
    number = re.fullmatch(r"([-+]?[0-9]{1,3}(?:\.[0-9]*)?)\s*°?", word.strip().replace(",", ".").replace("−", "-"))
    return float(number[1]) if number else None


def _number(
    reader: Reader,
    node: Node | None,
    key: str,
    read: Callable[[str], float | None],
    fits: Callable[[float], bool],
    usual: float = 0.0,
) -> float:
    """A `zoom`, `face` or `tilt`; the `usual` one if it is blank, or wrong, which is noted as a mistake."""
    if (number := read(word := reader.word(node, key))) is not None and fits(number):
        return number
    if node and word:
        reader.refuse(f"bad_{key}", node.place, value=excerpt(word), most=MOST_ZOOM)
    return usual
