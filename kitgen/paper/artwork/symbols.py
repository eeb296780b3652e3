"""Small shapes that say what colour alone must not. Each fits a circle of radius 1 about the origin."""

import re

from kitgen.paper.draw.geometry import Box, Outline, circle, joined, polygon, rectangle, star
from kitgen.paper.draw.text.fonts import EMOJI_FONT, Typeface
from kitgen.paper.draw.text.shaping import shape

_STEPS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def path(steps: str) -> Outline:
    """An outline written as in SVG, with `M`, `L`, `C` and `Z` only and one step to each letter."""
    found = re.findall(r"([MLCZ])([^MLCZ]*)", steps)
    return Outline(tuple((_STEPS[step], *map(float, numbers.split())) for step, numbers in found))


def mirrored(outline: Outline) -> Outline:
    """Left for right. It then winds the other way, so a mirrored shape inside another is a hole."""
    return outline.transformed((-1, 0, 0, 1, 0, 0))


def letter_shapes(typeface: Typeface, text: str, width: float, height: float) -> Outline:
    """Letters as a drawing rather than as text: as large as fits, centred on the origin."""
    glyphs, x = [], 0.0
    for run in shape(typeface, text):
        em = 1 / run.face.units
        for glyph in run.glyphs:
            if run.face.path != EMOJI_FONT:
                glyphs.append(run.face.outline(glyph.id).transformed((em, 0, 0, -em, x + glyph.across, -glyph.up)))
            x += glyph.advance
    letters = joined(glyphs)
    bounds = letters.bounds
    scale = min(width / (bounds.width or 1), height / (bounds.height or 1))
    return letters.placed(-bounds.centre[0] * scale, -bounds.centre[1] * scale, scale)


def _hole(x: float, y: float, radius: float) -> Outline:
    return mirrored(circle(-x, y, radius))


def _petals(count: int, reach: float, radius: float) -> Outline:
    return joined(circle(0, -reach, radius).placed(turn=360 * petal / count) for petal in range(count))


_KEY = (
    circle(0, -0.52, 0.48)
    + _hole(0, -0.56, 0.19)
    + path("M -.14 -.15 L .14 -.15 L .14 .3 L .46 .3 L .46 .53 L .14 .53 L .14 .65 L .46 .65 L .46 .88 L .14 .88")
    + path("L .14 1 L -.14 1 Z")
)

KIND_SYMBOLS = {
    "person": circle(0, -0.46, 0.42) + path("M -.74 .74 C -.74 .2 -.4 .06 0 .06 C .4 .06 .74 .2 .74 .74 Z"),
    "key": _KEY.placed(scale=1.05, turn=-45),
    "house": path("M 0 -.92 L .92 -.04 L .64 -.04 L .64 .74 L .2 .74 L .2 .2 C .2 -.08 -.2 -.08 -.2 .2 L -.2 .74")
    + path("L -.64 .74 L -.64 -.04 L -.92 -.04 Z"),
    "bulb": path("M -.3 .42 C -.3 .14 -.64 0 -.64 -.34 C -.64 -1.18 .64 -1.18 .64 -.34 C .64 0 .3 .14 .3 .42 Z")
    + path("M -.3 .54 L .3 .54 L .3 .78 L .12 .98 L -.12 .98 L -.3 .78 Z"),
    "clock": circle(0, 0, 0.92) + path("M -.11 -.66 L -.11 .08 L .36 .44 L .5 .26 L .11 -.04 L .11 -.66 Z"),
    "gem": path("M -.5 -.68 L .5 -.68 L .92 -.24 L -.92 -.24 Z M -.9 -.1 L .9 -.1 L 0 .92 Z"),
    "bubble": path("M 0 -.76 C .52 -.76 .92 -.48 .92 -.1 C .92 .3 .5 .58 -.1 .54 L -.6 .84 L -.52 .44")
    + path("C -.76 .32 -.92 .14 -.92 -.1 C -.92 -.48 -.52 -.76 0 -.76 Z")
    + joined(_hole(x, -0.1, 0.13) for x in (-0.42, 0, 0.42)),
    "leaf": path("M .72 -.72 C .84 .2 .3 .8 -.44 .58 L -.64 .8 L -.78 .66 L .24 -.26 L -.58 .36")
    + path("C -.8 -.3 -.2 -.84 .72 -.72 Z"),
}

# Neighbours differ most, since small kits use only the first few.
SUSPECT_SYMBOLS = (
    star(0, 0.03, 1.03, waist=0.48),
    path("M 0 .9 C -.4 .52 -.88 .2 -.88 -.26 C -.88 -.82 -.18 -.92 0 -.4 C .18 -.92 .88 -.82 .88 -.26")
    + path("C .88 .2 .4 .52 0 .9 Z"),
    polygon([(0, -0.98), (0.92, 0.6), (-0.92, 0.6)], 0.14),
    circle(0, 0, 0.85) + _hole(0, 0, 0.45),
    path("M .36 -1 L .16 -.2 L .66 -.2 L -.36 1 L -.16 .2 L -.66 .2 Z"),
    rectangle(Box.around(0, 0, 1.32), 0.1),
    _petals(3, 0.44, 0.42) + circle(0, 0, 0.2) + path("M -.06 0 L .06 0 L .24 .92 L -.24 .92 Z"),
    path("M .3 -.86 C -.4 -.5 -.2 .62 .8 .44 C .3 1.2 -.9 .9 -.9 0 C -.9 -.6 -.3 -1.02 .3 -.86 Z"),
    polygon([(0, -1), (0.68, 0), (0, 1), (-0.68, 0)]),
    path("M -.86 -.5 L -.38 -.04 L 0 -.78 L .38 -.04 L .86 -.5 L .66 .62 L -.66 .62 Z"),
    (rectangle(Box.around(0, 0, 1.8, 0.5), 0.1) + rectangle(Box.around(0, 0, 0.5, 1.8), 0.1)).placed(turn=45),
    path("M 0 -1 C .25 -.5 .62 -.16 .62 .28 C .62 1.08 -.62 1.08 -.62 .28 C -.62 -.16 -.25 -.5 0 -1 Z"),
    path("M -.62 -.76 L .62 -.76 L .1 0 L .62 .76 L -.62 .76 L -.1 0 Z"),
    _petals(6, 0.66, 0.26) + circle(0, 0, 0.26),
    path("M -.96 0 C -.5 -.7 .1 -.6 .46 -.12 L .86 -.48 L .86 .48 L .46 .12 C .1 .6 -.5 .7 -.96 0 Z"),
    path("M -.6 -.78 L .86 -.26 L -.36 .2 L -.36 .8 L -.6 .8 Z"),
)
