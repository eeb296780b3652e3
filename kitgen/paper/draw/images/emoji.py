"""Emoji as flat layers of colour, from the bundled font."""

import struct
from bisect import bisect_left
from functools import cache

from kitgen.paper.draw.geometry import Outline
from kitgen.paper.draw.text.fonts import emoji_face
from kitgen.paper.draw.text.shaping import shape_with


def emoji_glyph(emoji: str) -> int | None:
    """The font's one glyph for this emoji, if it has one."""
    glyphs = shape_with(emoji_face(), emoji).glyphs
    drawn = [glyph.id for glyph in glyphs if glyph.advance]
    return drawn[0] if len(drawn) == 1 and layers(drawn[0]) else None


def drawable_part(emoji: str) -> str:
    """The emoji if the font has it; else its longest beginning that the font has, which may be empty."""
    parts = emoji.split("\u200d")
    starts = ["\u200d".join(parts[:count]) for count in range(len(parts), 0, -1)]
    if not "🇦" <= emoji[0] <= "🇿":  # half a flag is only a letter
        starts.append(emoji[0])
    return next((start for start in starts if emoji_glyph(start) is not None), "")


@cache
def layers(glyph: int) -> tuple[tuple[Outline, str], ...]:
    """A glyph's shapes and colours, bottom first, in font units with y upwards."""
    # Read by hand: uharfbuzz's own accessor never returns on this font, and fontTools takes a quarter second.
    face = emoji_face()
    table, palette = _table("COLR"), _table("CPAL")
    count, bases, first_layer = struct.unpack_from(">HII", table, 2)
    (colours,) = struct.unpack_from(">I", palette, 8)
    index = bisect_left(range(count), glyph, key=lambda at: struct.unpack_from(">H", table, bases + 6 * at)[0])
    base, start, length = struct.unpack_from(">HHH", table, bases + 6 * min(index, count - 1))
    found = []
    for layer in range(start, start + length) if base == glyph else ():
        shape, entry = struct.unpack_from(">HH", table, first_layer + 4 * layer)
        blue, green, red, opacity = palette[colours + 4 * entry : colours + 4 * entry + 4] or (0, 0, 0, 255)
        # A see-through layer is only a hint of shade, and would hide the rest if printed flat.
        if opacity >= 128:
            found.append((face.outline(shape), "#" + bytes((red, green, blue)).hex()))
    return tuple(found)


@cache
def _table(tag: str) -> bytes:
    return bytes(emoji_face().source.reference_table(tag).data)
