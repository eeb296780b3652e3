"""Boxes and outlines, in millimetres, with the origin at the top left and y growing downwards."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

POINT = 25.4 / 72  # a printer's point, in millimetres
_QUARTER = 0.5523  # how far a Bézier handle reaches to draw a quarter circle

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]  # a b c d e f, as in PDF and SVG
Step = tuple[str, *tuple[float, ...]]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


def placing(x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Matrix:
    """Scale, turn clockwise by degrees about the origin, then move the origin to (x, y)."""
    cos, sin = math.cos(math.radians(turn)) * scale, math.sin(math.radians(turn)) * scale
    return (cos, sin, -sin, cos, x, y)


class Box(NamedTuple):
    """An upright rectangle."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float | None = None) -> "Box":
        """A box centred on a point; square unless a height is given."""
        height = width if height is None else height
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return (self.x + self.width / 2, self.y + self.height / 2)

    def inset(self, across: float, down: float | None = None) -> "Box":
        """This box with each side moved inwards by these distances, or outwards if they are negative."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def holds(self, other: "Box") -> bool:
        return self.x <= other.x and other.right <= self.right and self.y <= other.y and other.bottom <= self.bottom

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)


def common(one: Box, other: Box) -> Box:
    """The intersection of two boxes. Its width or height is negative if they do not meet."""
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Box(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)


def overlap(one: Box, other: Box) -> float:
    """The area that two boxes share."""
    (x, y, width, height), (left, top, across, down) = one, other  # `common` is too slow for laying out rooms
    return max(0, min(x + width, left + across) - max(x, left)) * max(0, min(y + height, top + down) - max(y, top))


@dataclass(frozen=True)
class Outline:
    """A path. Each step is `("m", x, y)`, `("l", x, y)`, `("c", x1, y1, x2, y2, x, y)` or `("h",)`; `+` joins paths."""

    steps: tuple[Step, ...] = ()

    def __add__(self, other: "Outline") -> "Outline":
        return Outline(self.steps + other.steps)

    def move(self, x: float, y: float) -> "Outline":
        return Outline((*self.steps, ("m", x, y)))

    def line(self, x: float, y: float) -> "Outline":
        return Outline((*self.steps, ("l", x, y)))

    def curve(self, x1: float, y1: float, x2: float, y2: float, x: float, y: float) -> "Outline":
        return Outline((*self.steps, ("c", x1, y1, x2, y2, x, y)))

    def close(self) -> "Outline":
        return Outline((*self.steps, ("h",)))

    def transformed(self, matrix: Matrix) -> "Outline":
        a, b, c, d, e, f = matrix
        steps: list[Step] = []
        # Spelled out for each length of step: this is the busiest loop of a build.
        for step in self.steps:
            if len(step) == 3:
                op, x, y = step
                steps.append((op, a * x + c * y + e, b * x + d * y + f))
            elif len(step) == 7:
                op, x1, y1, x2, y2, x, y = step
                handles = (a * x1 + c * y1 + e, b * x1 + d * y1 + f, a * x2 + c * y2 + e, b * x2 + d * y2 + f)
                steps.append((op, *handles, a * x + c * y + e, b * x + d * y + f))
            else:
                steps.append(step)
        return Outline(tuple(steps))

    def placed(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> "Outline":
        """A copy that is scaled, turned clockwise by `turn` degrees about the origin, then moved by (x, y)."""
        return self.transformed(placing(x, y, scale, turn))

    @cached_property
    def bounds(self) -> Box:
        """The smallest box that holds all the path's points, curve handles included."""
        numbers = [number for step in self.steps for number in step[1:]] or [0.0, 0.0]
        across, down = numbers[::2], numbers[1::2]
        left, top = min(across), min(down)
        return Box(left, top, max(across) - left, max(down) - top)

    @cached_property
    def operators(self) -> str:
        """The path as PDF writes it, worked out once however often it is drawn."""
        return " ".join([_OPERATORS[step[0]] % step[1:] for step in self.steps])


_OPERATORS = {"m": "%.3f %.3f m", "l": "%.3f %.3f l", "c": "%.3f %.3f %.3f %.3f %.3f %.3f c", "h": "h"}


def polyline(points: Iterable[Point]) -> Outline:
    """An open path through these points."""
    return Outline(tuple(("l" if index else "m", x, y) for index, (x, y) in enumerate(points)))


def line(x1: float, y1: float, x2: float, y2: float) -> Outline:
    return polyline([(x1, y1), (x2, y2)])


def joined(outlines: Iterable[Outline]) -> Outline:
    """Many paths as one, which is quicker to draw than each alone."""
    return Outline(tuple(step for outline in outlines for step in outline.steps))


def polygon(points: Sequence[Point], radius: float = 0) -> Outline:
    """A closed path, its corners rounded as far as its sides allow."""
    if not radius:
        return polyline(points).close()
    corners = [complex(*point) for point in points]
    steps: list[Step] = []
    for before, corner, after in zip([corners[-1], *corners[:-1]], corners, [*corners[1:], corners[0]], strict=True):
        reach = min(radius, abs(before - corner) / 2, abs(after - corner) / 2)
        back, on = ((other - corner) / (abs(other - corner) or 1) * reach for other in (before, after))
        start, *curve = (corner + way for way in (back, back * (1 - _QUARTER), on * (1 - _QUARTER), on))
        steps.append(("l" if steps else "m", start.real, start.imag))
        steps.append(("c", *(n for point in curve for n in (point.real, point.imag))))
    return Outline(tuple(steps)).close()


def rectangle(box: Box, radius: float = 0) -> Outline:
    return polygon([(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)], radius)


def arc(x: float, y: float, radius: float, start: float, end: float) -> Outline:
    """Part of a circle, between angles in degrees clockwise from three o'clock."""
    pieces = max(1, math.ceil(abs(end - start) / 90))
    angles = [math.radians(start + (end - start) * piece / pieces) for piece in range(pieces + 1)]
    handle = 4j / 3 * math.tan((angles[1] - angles[0]) / 4)
    spokes = [complex(math.cos(angle), math.sin(angle)) * radius for angle in angles]
    outline = Outline().move(x + spokes[0].real, y + spokes[0].imag)
    for one, other in pairwise(spokes):
        points = (one * (1 + handle), other * (1 - handle), other)
        outline = outline.curve(*(n for point in points for n in (x + point.real, y + point.imag)))
    return outline


_UNIT_CIRCLE = arc(0, 0, 1, 0, 360).close()


def ellipse(box: Box) -> Outline:
    return _UNIT_CIRCLE.transformed((box.width / 2, 0, 0, box.height / 2, *box.centre))


def circle(x: float, y: float, radius: float) -> Outline:
    return ellipse(Box.around(x, y, 2 * radius))


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.45) -> Outline:
    """A star with one point straight up; a waist of 1 gives a regular polygon of twice as many sides."""
    corners = [(math.pi * step / points, radius * (waist if step % 2 else 1)) for step in range(2 * points)]
    return polygon([(x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle, reach in corners])


def crop(width: float, height: float, box: Box, focus: tuple[float, float], zoom: float, whole: bool) -> Box:
    """The box of a whole picture scaled to cover `box` with its focus in view, or if `whole`, to fit inside it."""
    if whole:
        scale = min(box.width / width, box.height / height)
        return Box.around(*box.centre, width * scale, height * scale)
    scale = max(box.width / width, box.height / height) * max(1, zoom)
    width, height = width * scale, height * scale
    x = min(box.x, max(box.right - width, box.centre[0] - focus[0] * width))
    y = min(box.y, max(box.bottom - height, box.centre[1] - focus[1] * height))
    return Box(x, y, width, height)
