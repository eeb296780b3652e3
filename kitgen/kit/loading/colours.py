"""Colours as people name them, and good ones for the cards that were given none."""

import colorsys
import math
import re
from functools import cache

from kitgen.kit.loading.values import Reader
from kitgen.kit.model.card import PAWN_COLOURS, Kind
from kitgen.kit.yamltext.kit_keys import meanings, spellings
from kitgen.kit.yamltext.tree import Node
from kitgen.support.words.catalog import Message
from kitgen.support.words.names import excerpt, folded, nearest

_PALETTES = {
    Kind.SUSPECT: PAWN_COLOURS,
    Kind.WEAPON: "#d9822b #2f7f9e #b5443c #6d9b45 #7a5aa6 #e3b341 #34506b #d9749a #3aa893 #7d5236 #9db4e0 #5c1f3c",
    Kind.ROOM: "#c8644a #4f8f6b #5479b5 #a45d8f #d99a4e #2f7d8a #8a5a3c #9db55c #6a55a3 #dd8fa0 #7fb9d1 #8f2f3f",
}


def read_colour(reader: Reader, node: Node | None, owner: str) -> str:
    """A node's colour as `#rrggbb`; empty if it is blank, or unknown, which is noted as a mistake."""
    word = reader.word(node, owner)
    if node is None or not word:
        return ""
    if colour := parse_colour(word):
        return colour
    from PIL.ImageColor import colormap

    names = (*colormap, *(word for name in meanings("colours").values() for word in spellings("colours", name)))
    meant = nearest(word, names)
    cure = Message.of("loading.did_you_mean", name=meant) if meant else Message.of("loading.colour_forms")
    reader.refuse("unknown_colour", node.place, value=excerpt(word), hint=cure)
    return ""


def parse_colour(word: str) -> str:
    """`#rrggbb` from hex, `rgb(...)`, `hsl(...)`, a CSS name or its translation; empty if it is none of them."""
    if digits := re.fullmatch(r"#?([0-9a-f]{6})(?:ff)?|#([0-9a-f]{3})", word.lower()):
        return "#" + (digits[1] or "".join(digit * 2 for digit in digits[2]))
    from PIL import ImageColor

    name = folded(word)
    if "(" in word:
        name = word.replace(" ", "")
    elif name not in ImageColor.colormap:
        name = meanings("colours").get(name, "")
    try:
        channels = ImageColor.getrgb(name)[:3]
        return "#" + bytes(channels).hex()
    except ValueError:
        return ""


def spare_colours(kind: Kind, count: int) -> list[str]:
    """A colour for each of a kind's first `count` cards, as far as can be from those before it."""
    chosen = _PALETTES[Kind.WEAPON if kind.is_further else kind].split()
    if len(chosen) < count:
        gaps = {colour: min(_distance(colour, other) for other in chosen) for colour in _wheel()}
        while len(chosen) < count:
            chosen.append(max(gaps, key=gaps.__getitem__))
            gaps = {colour: min(gap, _distance(colour, chosen[-1])) for colour, gap in gaps.items()}
    return chosen[:count]


def _wheel() -> list[str]:
    tones = ((0.22, 0.45), (0.34, 0.45), (0.46, 0.4), (0.5, 0.2), (0.6, 0.4), (0.72, 0.42), (0.82, 0.5))
    shades = (colorsys.hls_to_rgb(hue / 24, light, vivid) for light, vivid in tones for hue in range(24))
    return ["#" + bytes(round(255 * channel) for channel in shade).hex() for shade in shades]


def _distance(one: str, other: str) -> float:
    return math.dist(oklab(one), oklab(other))


@cache
def oklab(colour: str) -> tuple[float, float, float]:
    """Lightness and two axes of hue, in which distance is how different two colours look."""
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in (channel / 255 for channel in bytes.fromhex(colour[1:]))
    )
    long = math.cbrt(0.41222 * red + 0.53633 * green + 0.05145 * blue)
    medium = math.cbrt(0.21190 * red + 0.68070 * green + 0.10740 * blue)
    short = math.cbrt(0.08830 * red + 0.28172 * green + 0.62998 * blue)
    return (
        0.21045 * long + 0.79362 * medium - 0.00407 * short,
        1.97800 * long - 2.42859 * medium + 0.45059 * short,
        0.02590 * long + 0.78277 * medium - 0.80868 * short,
    )
