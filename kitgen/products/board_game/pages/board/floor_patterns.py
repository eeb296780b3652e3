"""The patterns of floors. Each is a tile, one square high, that meets itself on every side."""

from collections.abc import Callable
from functools import cache
from math import ceil, inf

from kitgen.paper.artwork.symbols import path
from kitgen.paper.draw.geometry import Box, Outline, arc, circle, joined, line, polygon, polyline, rectangle, star
from kitgen.paper.draw.paint import Paint
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.board_game.pages.board.paints import Decor, floor_paints

Motif = tuple[Outline, Outline]  # areas and lines


def _planks() -> Motif:
    joints = (0.4, 2.1, 1.2, 2.7)
    edges = joined(line(0, at / 4, 3, at / 4) + line(x, at / 4, x, (at + 1) / 4) for at, x in enumerate(joints))
    grain = path("M 0 0 C .3 -.04 .6 -.04 1 0 C .6 .02 .3 .02 0 0 Z")
    streaks = joined(grain.placed(x, y) for x, y in ((0.9, 0.13), (1.7, 0.63), (0.1, 0.62), (1.2, 0.88)))
    return rectangle(Box(0, 0.25, 3, 0.25)) + streaks, edges


def _tiles() -> Motif:
    middles = [(x, y) for x in (0.25, 0.75) for y in (0.25, 0.75)]
    return joined(star(x, y, 0.11, 2, 1) for x, y in middles), joined(star(x, y, 0.25, 2, 1) for x, y in middles)


def _checks() -> Motif:
    checks = joined(star(x, y, 0.25, 2, 1) for x in (0.25, 0.75) for y in (0.25, 0.75))
    return checks, checks


def _ribs() -> Motif:
    rib = path("M 0 .1 C .25 -.08 .75 -.08 1 .1 L 1 .2 C .75 .14 .25 .14 0 .2 Z")
    spine = path("M 0 .1 C .25 -.08 .75 -.08 1 .1")
    return rib + rib.placed(0, 0.5), spine + spine.placed(0, 0.5)


def _hexes() -> Motif:
    cell = polyline([(0, 1 / 6), (0.25, 0), (0.5, 1 / 6), (0.5, 0.5)])
    spots = [(0, 0), (0.5, 0), (-0.25, 0.5), (0.25, 0.5)]
    inner = polygon([(0.25, 0.11), (0.41, 0.22), (0.41, 0.45), (0.25, 0.56), (0.09, 0.45), (0.09, 0.22)])
    return inner + inner.placed(0.25, 0.5), joined(cell.placed(x, y) for x, y in spots)


def _rings() -> Motif:
    return circle(0, 0, 0.12) + circle(0.5, 0.5, 0.12), joined(
        circle(at, at, radius) for at in (0, 0.5) for radius in (0.22, 0.354)
    )


def _carpet() -> Motif:
    petal = path("M 0 -.03 C .1 -.12 .07 -.2 0 -.27 C -.07 -.2 -.1 -.12 0 -.03 Z")
    flower = joined(petal.placed(0.5, 0.5, turn=turn) for turn in range(0, 360, 90))
    return flower + star(0, 0, 0.2, 4, 0.45), star(0.5, 0.5, 0.5, 2, 1)


def _grass() -> Motif:
    tuft = path("M -.03 0 C -.04 -.07 -.07 -.11 -.12 -.14 M 0 0 L 0 -.2 M .03 0 C .04 -.07 .07 -.11 .12 -.14")
    daisy = joined(circle(0, -0.055, 0.04).placed(0.72, 0.2, turn=turn) for turn in range(0, 360, 72))
    return daisy + circle(0.3, 0.72, 0.035), tuft.placed(0.22, 0.36) + tuft.placed(0.7, 0.88)


def _stone() -> Motif:
    flags = [Box(0, 0, 0.6, 0.33), Box(0.6, 0, 0.4, 0.33), Box(-0.2, 0.33, 0.45, 0.34), Box(0.25, 0.33, 0.55, 0.34)]
    flags += [Box(0.05, 0.67, 0.42, 0.33), Box(0.47, 0.67, 0.58, 0.33)]
    stones = [rectangle(flag.inset(0.025), 0.08) for flag in flags]
    return stones[1] + stones[4], joined(stones)


def _waves() -> Motif:
    crest = path("M 0 .1 C .18 -.08 .32 -.08 .5 .1 C .68 .28 .82 .28 1 .1")
    band = crest + path("L 1 .27 C .82 .45 .68 .45 .5 .27 C .32 .09 .18 .09 0 .27 Z")
    return band + band.placed(0, 0.5), crest + crest.placed(0, 0.5)


def _stars() -> Motif:
    large = star(0.26, 0.28, 0.17) + star(0.74, 0.76, 0.14, 4, 0.35)
    return large + circle(0.72, 0.2, 0.035) + circle(0.22, 0.78, 0.045), large + arc(0.5, 0.55, 0.01, 0, 360)


_MOTIFS: dict[str, Callable[[], Motif]] = {
    "planks": _planks,
    "tiles": _tiles,
    "checks": _checks,
    "ribs": _ribs,
    "hexes": _hexes,
    "rings": _rings,
    "carpet": _carpet,
    "grass": _grass,
    "stone": _stone,
    "waves": _waves,
    "stars": _stars,
}

_LONG_TILES = {"planks": 3}


@cache
def motif(name: str) -> Motif:
    """A floor's tile; a room with no floor is hatched, like any closed room."""
    return _MOTIFS[name]() if name else (Outline(), joined(line(x / 3, 0, x / 3 + 1, 1) for x in range(3)))


def draw_floor(
    sketch: Sketch, room: Decor, outline: Outline, size: float, colour_only: bool = False, top: float = -inf
) -> None:
    """Lay a room's floor inside an outline, in tiles of this size; if `colour_only`, the other inks leave it white.

    Whatever is above `top` will be covered, and needs no tiles.
    """
    (ground, area, edge), (areas, lines) = floor_paints(room.colour), motif(room.floor)
    if colour_only:
        ground, area, edge = (Paint(paint.colour, None, None) for paint in (ground, area, edge))
    tile, row, whole, box = Sketch(), Sketch(), Sketch(), outline.bounds
    tile.fill(areas, area)
    tile.stroke(lines, edge, 0.022, round_ends=True)
    across, down = (ceil(side / size / 2) + 1 for side in (box.width, box.height))
    (x, y), reach = box.centre, (areas + lines).bounds.inset(-0.02)
    for column in range(-across, across + 1, _LONG_TILES.get(room.floor, 1)):
        if box.x < x + (column + reach.right) * size and x + (column + reach.x) * size < box.right:
            row.place(tile, column, 0)
    for at in range(-down, down + 1):
        if max(top, box.y) < y + (at + reach.bottom) * size and y + (at + reach.y) * size < box.bottom:
            whole.place(row, 0, at)
    sketch.fill(outline, ground)
    sketch.place(whole, x, y, size, clip=outline)
