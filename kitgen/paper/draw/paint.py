"""Paints: what a mark is printed with in each ink mode, so that one layout serves all three."""

from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

WHITE, BLACK = "#ffffff", "#000000"
LEGIBLE = 4.5  # the least contrast between text and what is behind it


class Ink(StrEnum):
    """How much of the cartridge to spend."""

    COLOUR = "colour"
    SAVER = "saver"
    MONO = "mono"


class Paint(NamedTuple):
    """A `#rrggbb` for each ink mode, or None where the mark is left out. `mono` must be a grey."""

    colour: str | None
    saver: str | None
    mono: str | None

    def under(self, ink: Ink) -> str | None:
        shade: str | None = getattr(self, ink)
        return shade


@cache
def channels(colour: str) -> tuple[float, float, float]:
    """Red, green and blue from 0 to 1."""
    red, green, blue = bytes.fromhex(colour[1:])
    return (red / 255, green / 255, blue / 255)


@lru_cache(maxsize=4096)
def mix(colour: str, other: str, share: float) -> str:
    """Blend two `#rrggbb` colours, taking `share` (0 to 1) of the second."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(255 * (one + (two - one) * share)) for one, two in pairs).hex()


def luminance(colour: str) -> float:
    """Relative luminance, as WCAG defines it."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def grey(colour: str) -> str:
    """The grey that looks as light as this colour."""
    return mix(BLACK, WHITE, luminance(colour) ** (1 / 2.2))


@cache
def legible(colour: str, behind: str) -> str:
    """The colour, darkened or lightened just enough to be read on another."""
    pole = max(BLACK, WHITE, key=lambda end: contrast(end, behind))
    shades = (mix(colour, pole, step / 20) for step in range(21))
    return next((shade for shade in shades if contrast(shade, behind) >= LEGIBLE), pole)


def solid(colour: str) -> Paint:
    """The paint for a band or panel: full colour, a pale tint in saver, white in mono (so give it a keyline)."""
    return Paint(colour, mix(colour, WHITE, 0.86), WHITE)


def wash(colour: str) -> Paint:
    """The paint for a large background: the colour in colour mode, and white in saver and mono."""
    return Paint(colour, WHITE, WHITE)


def spot(colour: str) -> Paint:
    """The paint for a small mark or line that carries meaning: the colour in saver too, and black in mono."""
    return Paint(colour, colour, BLACK)


def decor(colour: str) -> Paint:
    """The paint for ornament: printed in colour mode, and left out in saver and mono."""
    return Paint(colour, None, None)


def exact(colour: str) -> Paint:
    """The paint for whites, greys and pale rules: the colour in saver too, and its grey in mono."""
    return Paint(colour, colour, grey(colour))


def lettering(colour: str, behind: Paint) -> Paint:
    """The paint for text on `behind`: in each ink mode, as near this colour as is still legible."""
    mono = max(BLACK, WHITE, key=lambda end: contrast(end, behind.mono or WHITE))
    return Paint(legible(colour, behind.colour or WHITE), legible(colour, behind.saver or WHITE), mono)


BLANK = exact(WHITE)
KEY = exact(BLACK)
