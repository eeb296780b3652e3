"""Things that fold up: panels laid edge to edge, from which the lines to cut and to fold follow."""

import math
from collections.abc import Sequence
from itertools import pairwise

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.labels import put_turned
from kitgen.paper.draw.geometry import Box, Outline, Point, joined, line, polygon, polyline, rectangle
from kitgen.paper.draw.paint import BLANK, KEY, Paint, exact
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, Span, Style, wrap
from kitgen.paper.press.pieces import Piece

Edge = tuple[Point, Point]
_GLUE = exact("#bcbcbc")


def corners(box: Box) -> list[Point]:
    """A box's four corners, clockwise from the top left."""
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


def edges(points: Sequence[Point]) -> list[Edge]:
    """A panel's edges; of a box's `corners`: top, right, bottom, left."""
    return list(pairwise([*points, points[0]]))


def flap(edge: Edge, depth: float, taper: float) -> list[Point]:
    """A panel on the outer side of a clockwise panel's edge, narrowing by `taper` at each end."""
    start, end = (complex(*point) for point in edge)
    along = (end - start) / abs(end - start)
    far = (start + along * (taper - 1j * depth), end - along * (taper + 1j * depth))
    return [edge[0], *((point.real, point.imag) for point in far), edge[1]]


def hatching(width: float, height: float, paint: Paint = _GLUE, apart: float = 2) -> Sketch:
    """Stripes from (0, 0). In grey they are the sign, on every piece, of where glue goes."""
    sketch, stripes = Sketch(), Sketch()
    tops = (stripe * apart for stripe in range(int((width + height) / apart) + 1))
    stripes.stroke(joined(line(x, 0, x - height, height) for x in tops), paint, 0.15)
    sketch.place(stripes, clip=rectangle(Box(0, 0, width, height)))
    return sketch


class Net:
    """Panels, each given clockwise. An edge that two share is a fold, and every other edge is cut."""

    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        self.art = Sketch()
        self._edges: list[Edge] = []

    def add(self, points: Sequence[Point]) -> Outline:
        """Add a panel, and return its outline to paint."""
        self._edges += edges([(round(x, 4), round(y, 4)) for x, y in points])
        return polygon(points)

    def glue_tab(self, edge: Edge, depth: float, taper: float, mark: str = "") -> None:
        """Add a hatched flap that says what it is, if there is room; `mark` names the edge that it goes to."""
        outline = self.add(flap(edge, depth, taper))
        start, end = (complex(*point) for point in edge)
        length, turn = abs(end - start), math.degrees(math.atan2((end - start).imag, (end - start).real))
        tab = Sketch()
        tab.place(hatching(length, depth), 0, -depth)
        self.art.fill(outline, BLANK)
        self.art.place(tab, *edge[0], turn=turn, clip=outline)
        style = Style(self.brief.typefaces.text, SMALLEST, KEY)
        words = " · ".join(self.brief.says("extras.glue")) + (f" {mark}" if mark else "")
        if style.width(words) <= length - taper - 1:
            middle = (start + end) / 2 - 1j * (end - start) / length * depth / 2
            plate = rectangle(Box.around(0, 0, style.width(words) + 1.2, 3), 1)
            self.art.fill(plate.placed(middle.real, middle.imag, turn=turn), BLANK)
            upright = 0 if abs(turn) > 179 else turn
            put_turned(self.art, wrap([Span(words, style)], length), middle.real, middle.imag, upright)

    def instruct(self, texts: Sequence[str], offcuts: Sequence[Box]) -> None:
        """Say how to make it, where the scissors take the words away: one text on each of these offcuts."""
        style = Style(self.brief.typefaces.italic, SMALLEST + 0.5, KEY, 1.1)
        for words, offcut in zip(texts, offcuts, strict=False):
            self.art.write(words, offcut, style, "left")

    def piece(self, name: str, copies: int = 1, set_mark: Box | None = None) -> Piece:
        """The finished net, moved so that it starts at (0, 0)."""
        known = set(self._edges)
        folds = joined(polyline(edge) for edge in self._edges if edge[::-1] in known and edge[0] < edge[1])
        onward = {start: end for start, end in self._edges if (end, start) not in known}
        rim = [next(iter(onward))]
        while (point := onward.pop(rim[-1])) != rim[0]:
            rim.append(point)
        x, y, width, height = polygon(rim).bounds
        front = Sketch()
        front.place(self.art, -x, -y)
        cut, folds = polygon(rim).placed(-x, -y), folds.placed(-x, -y)
        return Piece(
            name,
            width,
            height,
            front,
            copies=copies,
            cut=cut,
            folds=folds,
            set_mark=set_mark and set_mark.moved(-x, -y),
        )
