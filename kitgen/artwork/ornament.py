"""The theme's ornament: ground pattern, panels, frames, dividers, medallion and cover. None of it holds text."""

import math
from functools import cache, lru_cache

from kitgen.artwork.brief import Brief
from kitgen.artwork.default_covers import SCENE, default_cover, default_emblem
from kitgen.artwork.symbols import mirrored, path
from kitgen.draw.geometry import Box, Outline, arc, circle, ellipse, joined, line, polygon, rectangle, star
from kitgen.draw.images.art_cache import is_svg
from kitgen.draw.paint import BLACK, Paint, contrast, decor, luminance, mix
from kitgen.draw.primitives import Placed
from kitgen.draw.sketch import Sketch

_REPEAT = 12.0  # a pattern's tile is this wide and this high


@lru_cache(maxsize=64)
def ground(brief: Brief, width: float, height: float, scale: float = 1) -> Sketch:
    """The ground colour with its tone-on-tone pattern, from (0, 0). Nothing at all in saver and mono."""
    sketch, colours = Sketch(), brief.palette.colours
    sketch.fill(rectangle(Box(0, 0, width, height)), decor(colours.ground))
    sketch.place(pattern(brief, width, height, decor(_tone_on_tone(brief, 0.11)), scale))
    return sketch


def sheen(brief: Brief) -> str:
    """The colour for a pattern that should catch the eye. Gold turns muddy on any but a very dark ground."""
    colours = brief.palette.colours
    if luminance(colours.ground) < 0.06:
        return mix(colours.ground, colours.accent, 0.3)
    return _tone_on_tone(brief, 0.2)


def _tone_on_tone(brief: Brief, share: float) -> str:
    colours = brief.palette.colours
    return mix(colours.ground, max(colours.paper, colours.ink, key=lambda end: contrast(end, colours.ground)), share)


def pattern(brief: Brief, width: float, height: float, paint: Paint, scale: float = 1) -> Sketch:
    """The theme's pattern alone, centred on and cut to the box from (0, 0)."""
    sketch, row, step = Sketch(), Sketch(), _REPEAT * scale
    across, down = (math.ceil(side / 2 / step + 0.5) for side in (width, height))
    for column in range(-across, across + 1):
        row.place(_tile(brief.game.kit.theme.ornament, paint), column * _REPEAT)
    rows = Sketch()
    for index in range(-down, down + 1):
        rows.place(row, 0, index * _REPEAT)
    sketch.place(rows, width / 2, height / 2, scale, clip=rectangle(Box(0, 0, width, height)))
    return sketch


def seamless_pattern(brief: Brief, piece: Box, bleed: float, paint: Paint, scale: float) -> Sketch:
    """The pattern over a piece and its bleed, stretched a little to repeat a whole number of times each way."""
    across, down = (side / max(1, round(side / (_REPEAT * scale))) / _REPEAT for side in piece[2:])
    whole, sketch = piece.inset(-bleed), Sketch()
    tiles = pattern(brief, whole.width / across, whole.height / down, paint)
    sketch.marks.append(Placed(tiles, (across, 0, 0, down, whole.x, whole.y), None))
    return sketch


@lru_cache(maxsize=64)
def _tile(ornament: str, paint: Paint) -> Sketch:
    sketch, (lines, spots) = Sketch(), _motif(ornament)
    sketch.stroke(lines, paint, 0.5 if ornament == "dots" else 0.24, round_ends=True)
    sketch.fill(spots, paint)
    return sketch


@cache
def _motif(ornament: str) -> tuple[Outline, Outline]:
    """One tile's lines and its filled spots."""
    if ornament == "ribs":
        rib = path("M .5 -6 C .5 -3 5.5 -3.6 5.5 0 C 5.5 3.6 .5 3 .5 6")
        cells = [ellipse(Box.around(x, x, 3.6, 5.4)) for x in (0, 6)]
        return joined([rib, mirrored(rib), *cells]), joined(ellipse(Box.around(x, x, 1.3, 2.4)) for x in (0, 6))
    if ornament == "deco":
        # Each ray starts where it leaves the fan in front, and ends on its own fan's rim.
        turns = [math.radians(turn) for turn in (0, 12, 24, 35)]
        rays = joined(
            line(0, -12 * math.sin(a), 0, -12 * math.cos(a) + 1).placed(0, 6, turn=math.degrees(a)) for a in turns
        )
        fan = arc(0, 0, 6, 180, 360) + rays + mirrored(rays)
        return fan + fan.placed(6, 6), Outline()
    if ornament == "dots":
        sprinkles = joined(line(-0.7, 0, 0.7, 0).placed(x, y, turn=turn) for x, y, turn in ((6, 0, 45), (0, 6, -45)))
        return circle(6, 6, 1.5) + sprinkles, circle(0, 0, 2.1) + joined(
            circle(x, y, 0.4) for x in (3, 9) for y in (3, 9)
        )
    trellis = joined(line(1.1, 1.1, 4.9, 4.9).placed(turn=turn) for turn in range(0, 360, 90))
    return trellis, star(6, 0, 2, 4, 0.3) + star(0, 6, 2, 4, 0.3) + circle(0, 0, 0.55) + circle(6, 6, 0.55)


def panel(brief: Brief, box: Box, corner: float = 3) -> Outline:
    """A box with the theme's corners: swelling, stepped, round or scooped. They take `corner` mm from each side."""
    ornament, size = brief.game.kit.theme.ornament, min(corner, box.width / 3, box.height / 3)
    if ornament == "dots":
        return rectangle(box, size * 1.2)
    # The top left corner, clockwise, in units of its size.
    turning = {
        "ribs": "L 0 1.5 C 0 .4 .4 0 1.5 0",
        "deco": "L 0 1 L .5 1 L .5 .5 L 1 .5 L 1 0",
        "lines": "L 0 .85 C .47 .85 .85 .47 .85 0",
    }[ornament]
    corners = joined(path(turning).placed(x, y, size, turn) for x, y, turn in _corners(box))
    return Outline((("m", *corners.steps[0][1:]), *corners.steps[1:])).close()


def _corners(box: Box) -> list[tuple[float, float, float]]:
    return [(box.x, box.y, 0), (box.right, box.y, 90), (box.right, box.bottom, 180), (box.x, box.bottom, 270)]


@lru_cache(maxsize=64)
def frame(brief: Brief, width: float, height: float, paint: Paint | None = None) -> Sketch:
    """A border inside (0, 0) to (width, height), in `palette.trim` unless told. Keep text 4 mm in, 6 at corners."""
    sketch, box, paint = Sketch(), Box(0, 0, width, height).inset(0.3), paint or brief.palette.trim
    ornament = brief.game.kit.theme.ornament
    sketch.stroke(panel(brief, box, 4), paint, 0.55)
    if ornament == "dots":
        sketch.stroke(panel(brief, box.inset(1.6), 2.8), paint, 0.7, dash=(0.001, 2), round_ends=True)
        return sketch
    sketch.stroke(panel(brief, box.inset(1.1), 3.4 if ornament == "ribs" else 4), paint, 0.2)
    stud = {
        "ribs": ellipse(Box.around(0, 0, 2.6, 1.1)).placed(3.7, 3.7, turn=-45),
        "deco": rectangle(Box(-0.25, -0.25, 1.3, 1.3)),
        "lines": star(0.9, 0.9, 1.2, 4, 0.4),
    }[ornament]
    sketch.fill(joined(stud.placed(x, y, turn=turn) for x, y, turn in _corners(box)), paint)
    return sketch


@lru_cache(maxsize=64)
def divider(brief: Brief, width: float, paint: Paint | None = None) -> Sketch:
    """A rule with a flourish in its middle, from (0, 0) to (width, 0); it reaches 1.3 mm above and below."""
    half, ornament = width / 2, brief.game.kit.theme.ornament
    reach = max(half, 6.5)
    if ornament == "ribs":
        middle = ellipse(Box.around(0, 0, 3, 2.2))
        side = path("M 1.7 -1.3 C 3.2 -.8 3.2 .8 1.7 1.3 C 2.4 .6 2.4 -.6 1.7 -1.3 Z")
        side += side.placed(1.9, 0, 0.75) + polygon([(4.8, -0.25), (reach, -0.06), (reach, 0.06), (4.8, 0.25)])
    elif ornament == "deco":
        middle = star(0, 0, 1.3, 2, 1.3)
        side = polygon([(1, -1.1), (1.5, -1.1), (2.9, 0), (1.5, 1.1), (1, 1.1), (2.4, 0)])
        side += rectangle(Box(3.6, -0.1, reach - 3.6, 0.2))
        side += joined(rectangle(Box(3.2, y, (reach - 3.2) * 0.5, 0.16)) for y in (-0.68, 0.52))
    elif ornament == "dots":
        middle = circle(0, 0, 1.1)
        side = joined(circle(2.3 * dot + 0.4, 0, max(0.32, 0.9 - 0.17 * dot)) for dot in range(1, int(reach / 2.3)))
    else:
        middle = star(0, 0, 1.3, 4, 0.38)
        side = circle(2.4, 0, 0.4) + polygon([(3.4, 0), (5, -0.24), (reach, -0.05), (reach, 0.05), (5, 0.24)])
    sketch = Sketch()
    sketch.fill((middle + side + mirrored(side)).placed(half, 0, half / reach), paint or brief.palette.trim)
    return sketch


@lru_cache(maxsize=32)
def medallion(brief: Brief, size: float) -> Sketch:
    """The kit's round emblem, from (0, 0) to (size, size): its `back` art, its photo in a ring, or a seal."""
    sketch, box, back = Sketch(), Box(0, 0, size, size), brief.game.kit.back
    if back is None:
        sketch.place(default_emblem(brief), *box.centre, size / 100)
    elif is_svg(back.path):
        sketch.picture(back, box, whole=True)
    else:
        colours, window = brief.palette.colours, box.inset(size * 0.06)
        sketch.fill(star(*box.centre, size / 2, 36, 0.95), decor(colours.accent))
        sketch.fill(ellipse(window), brief.palette.paper)
        sketch.picture(back, box.inset(size * 0.21) if back.emoji else window, ellipse(window))
        sketch.stroke(ellipse(window), Paint(colours.ground, colours.trim, BLACK), size * 0.012)
    return sketch


@lru_cache(maxsize=16)
def cover(brief: Brief, width: float, height: float) -> Sketch:
    """The kit's cover picture, or a house by moonlight, filling (0, 0) to (width, height). Best near 3 by 2."""
    sketch, box, picture = Sketch(), Box(0, 0, width, height), brief.game.kit.cover
    if picture is None:
        scale = max(width / SCENE.width, height / SCENE.height)
        sketch.place(default_cover(brief), *box.centre, scale, clip=rectangle(box))
        return sketch
    sketch.place(ground(brief, width, height))
    sketch.picture(picture, box.inset(0.15 * min(width, height)) if picture.emoji else box)
    return sketch
