"""A living ship, grown round the map, in deep space."""

from bisect import bisect
from cmath import phase, rect
from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import cos, degrees, pi
from random import Random

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.symbols import mirrored, path
from kitgen.paper.draw.geometry import Box, Outline, Point, ellipse, joined, line, placing, polygon, rectangle, star
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, decor, mix, solid
from kitgen.paper.draw.primitives import Placed
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.board_game.pages.board.corridors_and_walls import outlines_of
from kitgen.products.board_game.pages.board.margins import Foot, draw_title_in_corners, either_side, margin_band
from kitgen.products.board_game.pages.board.outlines import convex_hull
from kitgen.products.board_game.pages.board.page_layout import FlatBoard
from kitgen.products.board_game.pages.board.paints import BoardPaints

_TAIL_RINGS = (-0.6, -0.4, -0.2, 0, 0.2, 0.4, 0.58, 0.74)
_TITLE_AREA = 2300  # square millimetres, on four pages
_DIRECTIONS = 120
_BLUNT = 9  # directions, each side, over which a corner is smoothed


def draw_surroundings(sketch: Sketch, brief: Brief, spread: FlatBoard, look: BoardPaints, area: Box) -> Foot:
    """The title is in the sky above the ship. Returns the sky beside its tails, for the key and the notes."""
    hull, titles = _hull_of(brief, spread, look), Sketch()
    lettered = draw_title_in_corners(titles, brief, spread, _corner_boxes(hull, spread))
    band = margin_band(spread, top=False).moved(0, 3 * spread.scale).inset(-5 * spread.scale, 0)
    corners = either_side(spread, band, spread.width * 0.46)
    _draw_space(sketch, brief, spread, area, [*lettered, *corners])
    _draw_ship(sketch, brief, spread, look, hull)
    sketch.place(titles)
    return Foot(margin_band(spread, top=False), corners)


def _hull_of(brief: Brief, spread: FlatBoard, look: BoardPaints) -> list[Point]:
    """A smooth skin round the map, drawn out to a nose unless square shoulders would then leave the title no sky."""
    whole, (middle, _) = spread.map, spread.map.centre
    points = [spread.grid.point(*corner) for corner in outlines_of(brief.game.board, look.curves).corners]
    nose = [(middle + side * whole.y * 0.3, whole.y * 0.48) for side in (-1, 1)]
    sleek = _skin(spread, points + nose, _BLUNT)
    sky = max(box.width * box.height for box in _corner_boxes(sleek, spread))
    return sleek if sky > _TITLE_AREA * spread.scale**2 else _skin(spread, points or nose, 4)


def _skin(spread: FlatBoard, points: list[Point], blunt: int) -> list[Point]:
    whole = spread.map
    corners = [complex(*point) - complex(*whole.centre) for point in convex_hull(points)]
    # How far the map reaches in each direction; averaging neighbours swells its flats and blunts its corners.
    ways = [rect(1, 2 * pi * step / _DIRECTIONS) for step in range(_DIRECTIONS)]
    reach = [max((corner / way).real for corner in corners) for way in ways]
    weights = [(off, cos(pi * off / (2 * blunt + 2)) ** 2 / (blunt + 1)) for off in range(-blunt, blunt + 1)]
    soft = [sum(weight * reach[(at + off) % _DIRECTIONS] for off, weight in weights) for at in range(_DIRECTIONS)]
    skin = 0.3 * spread.grid.size + max(hard - gentle for hard, gentle in zip(reach, soft, strict=True))
    slopes = [(soft[(at + 1) % _DIRECTIONS] - soft[at - 1]) * _DIRECTIONS / (4 * pi) for at in range(_DIRECTIONS)]
    rim = [way * complex(far + skin, slope) for way, far, slope in zip(ways, soft, slopes, strict=True)]
    # The flanks and nose stay on the board, and the stern leaves room for the tails.
    xs = _within([point.real for point in rim], *[spread.width / 2 - 1.5 * spread.scale] * 2)
    ys = _within([point.imag for point in rim], whole.centre[1] - 5 * spread.scale, whole.height / 2 + skin * 0.6)
    return [(whole.centre[0] + x, whole.centre[1] + y) for x, y in zip(xs, ys, strict=True)]


def _within(numbers: list[float], below: float, above: float) -> list[float]:
    """The numbers, eased towards zero where they come near to these limits or pass them."""

    def eased(number: float, furthest: float, limit: float) -> float:
        excess = max(0, furthest - limit)
        return number - excess * max(0, 1 - (furthest - number) / (2.4 * excess)) ** 2 if excess else number

    least, most = min(numbers), max(numbers)
    return [eased(number, most, above) if number > 0 else -eased(-number, -least, below) for number in numbers]


def _corner_boxes(hull: list[Point], spread: FlatBoard) -> list[Box]:
    """Boxes of sky in the top left corner, from wide and low to narrow and deep."""
    edge, boxes = 8 * spread.scale, []
    sides = list(zip(hull, [*hull[1:], hull[0]], strict=True))
    for depth in (0.62, 0.76, 1.05, 1.3, 1.6):
        y = spread.map.y * depth
        crossings = [x1 + (x2 - x1) * (y - y1) / (y2 - y1) for (x1, y1), (x2, y2) in sides if (y1 < y) != (y2 < y)]
        right = min([*crossings, spread.width / 2 - spread.map.y * 0.8, *spread.seams_across]) - 3 * spread.scale
        if right > 4 * edge and all(y < seam for seam in spread.seams_down):
            boxes.append(Box(edge, edge * 0.8, right - edge, y - edge * 0.8))
    return boxes or [Box(edge, edge / 2, min([spread.width / 2, *spread.seams_across]) - 2 * edge, spread.map.y / 3)]


def _draw_space(sketch: Sketch, brief: Brief, spread: FlatBoard, area: Box, clear: list[Box]) -> None:
    """The night, with no star behind the lettering."""
    colours, dice, scale = brief.palette.colours, Random(7), spread.scale
    sketch.fill(rectangle(area), decor(colours.ground))
    for step, swell in enumerate((1.36, 1.22, 1.1), 1):
        glow = Box.around(*spread.map.centre, spread.map.width * swell, spread.height * (swell - 0.12))
        sketch.fill(ellipse(glow), decor(mix(colours.ground, "#4a6fe0", 0.075 * step)))
    spots = [(dice.uniform(0, spread.width), dice.uniform(0, spread.height), dice.random()) for _ in range(900)]
    taken = [spread.map.inset(spread.map.width * 0.14, spread.map.height * 0.14), *(box.inset(-3) for box in clear)]
    edges = [(box.x, box.right, box.y, box.bottom) for box in taken]
    sky = [(x, y, luck) for x, y, luck in spots if not any(x1 < x < x2 and y1 < y < y2 for x1, x2, y1, y2 in edges)]
    for third, width in enumerate((0.45, 0.7, 1.2)):
        dust = joined(line(x, y, x + 0.01, y) for x, y, luck in sky if int(luck / 0.3) == third)
        sketch.stroke(dust, decor(mix(colours.paper, colours.ground, 0.25)), width * scale, round_ends=True)
    bright = joined(star(x, y, (22 * luck - 18.2) * scale, 4, 0.22) for x, y, luck in sky if luck >= 0.9)
    sketch.fill(bright, Paint(colours.accent, colours.accent, "#909090"))


def _draw_ship(sketch: Sketch, brief: Brief, spread: FlatBoard, look: BoardPaints, hull: list[Point]) -> None:
    """Fins, three tails and a ribbed hull, with a lamp on its brow."""
    colours, scale, whole = brief.palette.colours, spread.scale, spread.map
    shade, shine = mix(colours.trim, BLACK, 0.42), mix(colours.trim, colours.accent, 0.6)
    edge, skin = look.edge._replace(colour=shine), polygon(hull, 50)
    _limbs(sketch, brief, spread, edge, shade)
    if skin.bounds.y > whole.y * 0.4:
        # A hull with square shoulders grows a snout.
        snout = path("M -1 1.1 C -.6 .8 -.62 .2 0 .2 C .62 .2 .6 .8 1 1.1 Z").placed(whole.centre[0], 0, whole.y)
        sketch.shape(snout, solid(colours.trim), edge, 0.9 * scale)
    sketch.fill(skin, Paint(mix(colours.trim, BLACK, 0.2), mix(colours.trim, WHITE, 0.88), WHITE))

    inside, rib, lamp = Sketch(), Sketch(), Sketch()
    bone = path("M -3 -2 L 3 -2 C 5 12 7 30 2 70 L 0 70 C 2 30 -1 12 -3 -2 Z")
    rib.fill(bone.placed(1.5, 0), decor(shade))
    rib.shape(bone, Paint(mix(colours.trim, colours.accent, 0.3), WHITE, WHITE), look.tile_edge, 0.3)
    rib.fill(path("M -2 0 L -.4 0 C 2 12 4 30 1 62 C 2.6 30 0 12 -2 0 Z"), decor(mix(shine, WHITE, 0.25)))
    lamp.fill(ellipse(Box.around(1.6, 8.4, 4.6, 7)), decor(shade))
    lamp.shape(ellipse(Box.around(1.6, 8.4, 2.8, 5)), solid(colours.accent), look.tile_edge, 0.25)
    for at, (point, heading) in enumerate(_along(hull, 7.5 * scale)):
        # The two sides mirror each other, so every rib sweeps back.
        flip = 1 if point[0] > whole.centre[0] else -1
        a, b, c, d, e, f = placing(*point, scale, heading)
        inside.marks.append(Placed(lamp if at % 4 < 2 else rib, (a * flip, b * flip, c, d, e, f), None))
    inside.stroke(skin, decor(shade), 6.4 * scale)
    inside.stroke(skin, Paint(colours.trim, WHITE, WHITE), 4.8 * scale)
    house = spread.grid.outline(outlines_of(brief.game.board, look.curves).whole)
    inside.stroke(house, decor(mix(colours.trim, BLACK, 0.55)), 0.5 * spread.grid.size)
    sketch.place(inside, clip=skin)
    sketch.stroke(skin, edge, 0.9 * scale)

    brow = Box.around(whole.centre[0], whole.y * 0.58, whole.y * 0.74, whole.y * 0.44)
    sketch.shape(ellipse(brow), Paint(shade, WHITE, WHITE), edge, 0.9 * scale)
    sketch.shape(ellipse(brow.inset(2.2 * scale)), solid(colours.accent), edge, 0.3 * scale)
    gleam = Box.around(brow.x + brow.width * 0.38, brow.y + brow.height * 0.38, brow.width * 0.25, brow.height * 0.2)
    sketch.fill(ellipse(gleam), decor(mix(colours.accent, WHITE, 0.7)))


def _along(hull: list[Point], step: float) -> Iterator[tuple[Point, float]]:
    """Points a step apart from nose to stern, on each side by turns, with the rim's clockwise heading in degrees."""
    points = [complex(*point) for point in hull]
    middle = (min(point.real for point in points) + max(point.real for point in points)) / 2
    nose = min(range(len(points)), key=lambda at: (round(points[at].imag), abs(points[at].real - middle)))
    points = points[nose:] + points[: nose + 1]
    lengths = [0.0, *accumulate(abs(one - other) for one, other in pairwise(points))]
    steps = 4 * round(lengths[-1] / step / 4)
    for count in range(1, steps // 2):
        for far in (lengths[-1] * count / steps, lengths[-1] * (1 - count / steps)):
            at = bisect(lengths, far)
            way = points[at] - points[at - 1]
            point = points[at - 1] + way / abs(way) * (far - lengths[at - 1])
            yield (point.real, point.imag), degrees(phase(way))


def _limbs(sketch: Sketch, brief: Brief, spread: FlatBoard, edge: Paint, shade: str) -> None:
    colours, scale, whole = brief.palette.colours, spread.scale, spread.map
    foot = spread.height - whole.bottom

    # Across, 1 is the board's edge; down, 0 is the foot of the map and 1 the foot of the board.
    stern = (min(spread.width / 2, whole.width * 0.62), 0, 0, foot, whole.centre[0], whole.bottom)

    def pair(steps: str) -> Outline:
        return (path(steps) + mirrored(path(steps))).transformed(stern)

    for radius, share in ((1.75, 0.1), (1.35, 0.22), (1, 0.4), (0.7, 0.66), (0.42, 0.95)):
        wake = Box.around(whole.centre[0], whole.bottom, spread.width * 0.4 * radius**0.6, 1.3 * foot * radius)
        sketch.fill(ellipse(wake), decor(mix(colours.ground, "#6fc8ff", share)))
    fins = pair(
        "M .8 -3.9 C 1 -3 1.02 -1.3 .96 .1 C .94 -.25 .9 -.3 .865 -.08 C .84 -.4 .79 -.42 .75 -.2"
        " C .72 -.5 .66 -.6 .5 -.7 Z"
    )
    sketch.shape(fins, solid(colours.room), edge._replace(colour=mix(colours.room, WHITE, 0.4)), 0.8 * scale)
    veins = pair("M .8 -3.2 C .94 -2.4 .98 -1.2 .96 0 M .74 -2.4 C .84 -1.7 .88 -1 .865 -.1 M .66 -1.7 L .75 -.2")
    sketch.stroke(veins, edge._replace(colour=mix(colours.room, WHITE, 0.4)), 0.6 * scale, round_ends=True)
    side = pair("M .66 -1.2 C .64 -.1 .5 .6 .24 .92 C .36 .5 .36 0 .24 -.8 Z")
    centre = path("M 0 .96 C .03 .5 .15 .3 .17 -.8 L -.17 -.8 C -.15 .3 -.03 .5 0 .96 Z").transformed(stern)
    rings = joined(pair(f"M 0 {y} C .2 {y} .2 {y - 0.2} .3 {y - 0.2} L .7 {y + 0.2}") for y in _TAIL_RINGS)
    bands = Sketch()
    bands.stroke(rings.placed(0, scale), decor(shade), 3.6 * scale)
    bands.stroke(rings, edge, 1.2 * scale)
    for tail in (side, centre):
        sketch.fill(tail, solid(colours.trim))
        sketch.place(bands, clip=tail)
        sketch.stroke(tail, edge, 0.9 * scale)
