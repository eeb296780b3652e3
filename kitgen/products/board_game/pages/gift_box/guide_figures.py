"""The printing guide's pictures of the box being made and packed. They hold no text."""

from kitgen.paper.draw.geometry import Outline, Point, joined, polygon, polyline
from kitgen.paper.draw.paint import BLANK, WHITE, Paint, exact, mix, solid, spot
from kitgen.paper.draw.palette import Palette
from kitgen.paper.draw.sketch import Sketch

_LENGTH, _WIDTH, _DEPTH = 24.0, 18.0, 5.0
_RIM = 21.0  # how far down the figure the near edge of the opening is


def making(palette: Palette) -> Sketch:
    """A ring of four sides with its tabs folded in, and the top coming down on them."""
    sketch, edge = _ring(palette), spot(palette.colours.ink)
    tabs = exact(mix(palette.colours.ink, WHITE, 0.7))
    sketch.fill(_level(0, 0) + _level(2.6, 0), tabs, even_odd=True)
    mitres = (polyline(pair) for pair in zip(_corners(0, 0), _corners(2.6, 0), strict=True))
    sketch.stroke(_level(0, 0) + _level(2.6, 0) + joined(mitres), edge, 0.25)
    _lower(sketch, palette, 0, solid(palette.colours.accent))
    return sketch


def packing(palette: Palette) -> Sketch:
    """The open tray, and a folded sheet going in."""
    sketch = _ring(palette)
    sketch.shape(_level(1.5, 8), BLANK, spot(palette.colours.ink), 0.25)
    _lower(sketch, palette, 1.5, solid(palette.colours.room))
    return sketch


def _corners(inset: float, height: float) -> list[Point]:
    """Of the opening, seen from the front and above: near left, near right, far right, far left."""
    plan = ((inset, inset), (_LENGTH - inset, inset), (_LENGTH - inset, _WIDTH - inset), (inset, _WIDTH - inset))
    return [(9 + x + y * 0.55, _RIM - height - y * 0.45) for x, y in plan]


def _level(inset: float, height: float) -> Outline:
    return polygon(_corners(inset, height))


def _ring(palette: Palette) -> Sketch:
    sketch, edge = Sketch(), spot(palette.colours.ink)
    rim, foot = _corners(0, 0), _corners(0, -_DEPTH)
    sketch.shape(polygon(rim), BLANK, edge, 0.3)
    for at in (0, 1):
        sketch.shape(polygon([rim[at], rim[at + 1], foot[at + 1], foot[at]]), solid(palette.colours.ground), edge, 0.3)
    return sketch


def _lower(sketch: Sketch, palette: Palette, inset: float, paint: Paint) -> None:
    """A panel above the opening, with an arrow down at each side."""
    sketch.shape(_level(inset, 9.5), paint, spot(palette.colours.ink), 0.3)
    arrow = polyline([(0, 0), (0, 6)]) + polyline([(-1.4, 4.2), (0, 6), (1.4, 4.2)])
    sketch.stroke(arrow.placed(5.5, 12) + arrow.placed(46.5, 5), spot(palette.colours.suspect), 0.7, round_ends=True)
