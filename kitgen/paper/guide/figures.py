"""Small pictures of cutting, gluing, folding and turning. Each fills `FIGURE` and holds no text."""

import math
from collections.abc import Sequence
from itertools import product

from kitgen.paper.draw.geometry import Box, Point, circle, joined, line, polygon, polyline, rectangle, star
from kitgen.paper.draw.paint import BLANK, WHITE, Paint, exact, mix, solid, spot
from kitgen.paper.draw.palette import Palette
from kitgen.paper.draw.sketch import Sketch

FIGURE = Box(0, 0, 52, 28)


class Figures:
    """The pictures in one theme's colours. Fronts are pale with a disc; backs are dark with a star."""

    def __init__(self, palette: Palette) -> None:
        colours = palette.colours
        self._edge, self._dark = spot(colours.ink), solid(colours.ground)
        self._gold, self._hue = solid(colours.accent), solid(colours.room)
        self._star = Paint(colours.accent, colours.ground, "#000000")
        self._action, self._glue = spot(colours.suspect), exact(mix(colours.ink, WHITE, 0.78))

    def board(self, each_way: int) -> Sketch:
        """Tiles on their strips, and the last about to join them."""
        sketch, side = Sketch(), 20 / each_way
        picture = Sketch()
        picture.fill(rectangle(Box(0, 0, 28, 20)), self._dark)
        picture.shape(rectangle(Box(2.5, 2.5, 23, 15), 3), self._gold, self._edge, 0.2)
        for x, y in ((2.5, 2.5), (11, 2.5), (19.5, 2.5), (2.5, 12.5), (11, 12.5), (19.5, 12.5)):
            picture.shape(rectangle(Box(x, y, 6, 5), 1), self._hue, self._edge, 0.2)
        wide, left, top = side * 1.4, 7.5 if each_way > 1 else 12, 2.2 if each_way > 1 else 4
        for index in range(each_way**2):
            row, column = divmod(index, each_way)
            x, y = left, top
            if index and index == each_way**2 - 1:
                hole = Box(x + column * wide, y + row * side, wide, side)
                sketch.shape(rectangle(hole._replace(width=2.2)), self._glue, self._edge, 0.2)
                sketch.shape(rectangle(hole._replace(height=2.2)), self._glue, self._edge, 0.2)
                x, y = x + 10, y + 4
                self._arrow(sketch, [(hole.x + 9, hole.y + 7), (hole.x + 3.2, hole.y + 4)])
            tile = rectangle(Box(x + column * wide, y + row * side, wide, side))
            sketch.place(picture, x, y, clip=tile)
            sketch.stroke(tile, self._edge, 0.3)
        return sketch

    def signs(self) -> Sketch:
        """A sign on a door."""
        sketch = Sketch()
        sketch.shape(rectangle(Box(18, 1.5, 16, 25), 0.8), self._hue, self._edge, 0.3)
        sketch.shape(circle(31.6, 17, 0.9), self._gold, self._edge, 0.2)
        self._front(sketch, Box(22, 5, 8, 10.5))
        sketch.stroke(line(10, 26.5, 42, 26.5), self._edge, 0.3, round_ends=True)
        return sketch

    def cards(self) -> Sketch:
        """A sheet of cards, with scissors on a cut that two rows share."""
        sketch = Sketch()
        self._sheet(sketch, Box(19, 1.5, 28, 25))
        for index in range(6):
            self._front(sketch, Box(21.4 + index % 3 * 7.7, 3.5 + index // 3 * 10.5, 7.7, 10.5))
        sketch.stroke(line(16, 14, 50, 14), self._action, 0.7, dash=(0.001, 1.3), round_ends=True)
        for way in (1, -1):
            blade = polygon([(7.4, 14 + 1.5 * way), (17.5, 14 - 2.4 * way), (11.6, 14 + 0.9 * way)])
            sketch.shape(blade, self._glue, self._edge, 0.25)
            sketch.stroke(circle(5.6, 14 + 2.7 * way, 1.9), self._action, 0.8)
        sketch.fill(circle(11.3, 14, 0.35), self._edge)
        return sketch

    def turn_over(self, long_edge: bool) -> Sketch:
        """A sheet's front and its back, with the arrow on the edge that it turns about."""
        sketch = Sketch()
        for x, draw in ((6, self._front), (30, self._back)):
            self._sheet(sketch, Box(x, 4.5, 16, 21))
            for index in range(4):
                draw(sketch, Box(x + 2 + index % 2 * 6, 7 + index // 2 * 8, 6, 8))
        hinge = line(26, 6.5, 26, 27) if long_edge else line(3, 4.5, 25, 4.5)
        sketch.stroke(hinge, self._action, 0.4, dash=(1.2, 0.9))
        if long_edge:
            self._arrow(sketch, _bow(26, 9.5, 8.4, 220, 322))
        else:
            self._arrow(sketch, _bow(23, 4.8, 3.4, 100, -110))
        return sketch

    def turn_stack(self) -> Sketch:
        """A pile turned like the page of a book: the marked edge goes into the printer first both times."""
        sketch = Sketch()
        for x, printed in ((4, True), (32, False)):
            for depth in (2, 1, 0):
                self._sheet(sketch, Box(x + 0.9 * depth, 7.5 + 0.9 * depth, 14, 18))
            for index in range(4 * printed):
                self._front(sketch, Box(x + 2 + index % 2 * 5, 10.2 + index // 2 * 6.8, 5, 6.8))
            sketch.stroke(line(x, 7.5, x + 14, 7.5), self._action, 0.9)
            self._arrow(sketch, [(x + 7, 6), (x + 7, 0.8)])
        self._arrow(sketch, _bow(26, 19, 6, 212, 332))
        return sketch

    def fold_over(self) -> Sketch:
        """The figure for fold-over cards: a sheet with fronts and backs either side of a fold, then half folded."""
        sketch = Sketch()
        self._sheet(sketch, Box(3, 3, 22, 22))
        for y in (5.5, 14):
            self._front(sketch, Box(6, y, 6.4, 8.5))
            self._back(sketch, Box(15.6, y, 6.4, 8.5))
        sketch.stroke(line(14, 1, 14, 27), self._action, 0.45, dash=(1.2, 0.9))
        self._arrow(sketch, [(27, 14), (33, 14)])
        sketch.shape(polygon([(47.5, 4.5), (38.5, 1.5), (38.5, 23), (47.5, 26)]), self._glue, self._edge, 0.3)
        self._sheet(sketch, Box(36, 4.5, 11.5, 21.5))
        for y in (6.7, 15.2):
            self._front(sketch, Box(38.6, y, 6.4, 8.5))
        return sketch

    def plain_backs(self) -> Sketch:
        """A fanned hand, seen from behind."""
        sketch, card = Sketch(), Sketch()
        card.shape(rectangle(Box(-7, -34, 14, 19.5), 1.2), BLANK, self._edge, 0.3)
        for turn in (-24, -8, 8, 24):
            sketch.place(card, 26, 36.5, turn=turn)
        return sketch

    def folding(self) -> Sketch:
        """A die's net, the die, and a token that stands."""
        sketch = Sketch()
        faces = [(0, 1), (1, 1), (2, 1), (1, 0), (1, 2), (1, 3)]
        sketch.fill(joined(rectangle(Box(3 + 5.6 * x, 2.8 + 5.6 * y, 5.6, 5.6)) for x, y in faces), self._gold)
        rim = [(1, 0), (2, 0), (2, 1), (3, 1), (3, 2), (2, 2), (2, 4), (1, 4), (1, 2), (0, 2), (0, 1), (1, 1)]
        sketch.stroke(polygon([(3 + 5.6 * x, 2.8 + 5.6 * y) for x, y in rim]), self._edge, 0.3)
        creases = rectangle(Box(8.6, 8.4, 5.6, 5.6)) + line(8.6, 19.6, 14.2, 19.6)
        sketch.stroke(creases, self._action, 0.35, dash=(0.9, 0.7))
        self._arrow(sketch, [(17.5, 19.5), (23, 19.5)])
        corners = [(30.5 + 6 * math.sin(k * math.pi / 3), 18.5 - 6 * math.cos(k * math.pi / 3)) for k in range(6)]
        sketch.shape(polygon(corners), self._gold, self._edge, 0.3)
        sketch.stroke(joined(line(30.5, 18.5, *corner) for corner in corners[1::2]), self._edge, 0.3)
        pips = [(30.5, 15.5), (26.8, 18.2), (29, 21.8), (31.9, 22), (33.1, 20), (34.3, 18)]
        sketch.fill(joined(circle(x, y, 0.6) for x, y in pips), self._edge)
        sketch.shape(polygon([(48, 6), (50.5, 23), (46.5, 24.5)]), self._dark, self._edge, 0.3)
        sketch.shape(polygon([(40.5, 6), (48, 6), (46.5, 24.5), (39, 24.5)]), self._hue, self._edge, 0.3)
        sketch.shape(circle(43.7, 12.5, 2.4), self._gold, self._edge, 0.2)
        return sketch

    def envelope(self) -> Sketch:
        """The envelope's net, and the envelope with a card going in."""
        sketch = Sketch()
        rim = [(5, 8), (6.5, 4.5), (13.5, 4.5), (15, 8), (25, 8), (25, 22), (15, 22), (13.5, 24), (6.5, 24), (5, 22)]
        sketch.shape(polygon([*rim, (3, 20.5), (3, 9.5)]), self._gold, self._edge, 0.3)
        sketch.stroke(rectangle(Box(5, 8, 10, 14)), self._action, 0.35, dash=(0.9, 0.7))
        self._arrow(sketch, [(27.5, 15), (33.5, 15)])
        self._front(sketch, Box(37.5, 3, 9, 12.5))
        self._back(sketch, Box(36, 10, 12, 15.5))
        return sketch

    def rulebook(self, booklet: bool) -> Sketch:
        """Sheets nested and stapled on their fold, or piled and stapled at the corner."""
        sketch = Sketch()
        if not booklet:
            for turn in (-24, -12):
                sketch.shape(rectangle(Box(-1, -1, 16, 21)).placed(16.5, 7, turn=turn), BLANK, self._edge, 0.3)
            self._back(sketch, Box(15.5, 6, 16, 21))
            sketch.stroke(line(16.6, 9.4, 18.9, 7.1), BLANK, 1.3, round_ends=True)
            sketch.stroke(line(16.6, 9.4, 18.9, 7.1), self._action, 0.7, round_ends=True)
            return sketch
        for spread, rise, paint in ((18, 0.5, self._dark), (16.3, 2, BLANK), (14.4, 3.6, BLANK)):
            for way in (-1, 1):
                edge = 26 + way * spread
                sketch.shape(polygon([(26, 6), (edge, 6 - rise), (edge, 26 - rise), (26, 26)]), paint, self._edge, 0.3)
        rules = (line(26 + way * 2.5, y, 26 + way * 12, y - 2.4) for way in (-1, 1) for y in (10, 13, 16, 19, 22))
        sketch.stroke(joined(rules), self._glue, 0.7)
        sketch.stroke(line(26, 9.5, 26, 12.5) + line(26, 19.5, 26, 22.5), self._action, 0.9, round_ends=True)
        return sketch

    def pad(self) -> Sketch:
        """Two sheets of the pad, and a pencil."""
        sketch, sheet = Sketch(), Sketch()
        self._sheet(sheet, Box(0, 0, 16, 22))
        rules = [line(1.8, y, 14.2, y) for y in range(5, 21, 3)] + [line(x, 5, x, 20) for x in (7, 9.4, 11.8, 14.2)]
        sheet.stroke(joined(rules), self._edge, 0.16)
        sheet.stroke(line(1.8, 2.7, 9, 2.7), self._edge, 0.7)
        ticks = (polyline([(x, y), (x + 0.6, y + 0.7), (x + 1.5, y - 0.9)]) for x, y in ((7.5, 9.6), (12.3, 15.6)))
        sheet.stroke(joined(ticks), self._action, 0.4)
        sketch.place(sheet, 9, 4.6, turn=-9)
        sketch.place(sheet, 20, 3, turn=4)
        pencil = polygon([(0, 0), (-1.2, -3.2), (-1.2, -19), (1.2, -19), (1.2, -3.2)]) + line(-1.2, -3.2, 1.2, -3.2)
        sketch.shape(pencil.placed(38, 23.5, turn=18), self._gold, self._edge, 0.3)
        return sketch

    def lesson_pages(self) -> Sketch:
        """A page of text beside a page of pictures."""
        sketch = Sketch()
        self._sheet(sketch, Box(7, 2, 18, 24))
        sketch.stroke(joined(line(9.5, y, 22.5, y) for y in range(5, 24, 3)), self._edge, 0.5)
        self._sheet(sketch, Box(28, 2, 18, 24))
        for x, y in product((30, 35, 40), (4, 11, 18)):
            self._front(sketch, Box(x, y, 4, 5.8))
        return sketch

    def half_sheets(self) -> Sketch:
        """A sheet of two texts, and the cut between them."""
        sketch = Sketch()
        self._sheet(sketch, Box(17, 2, 18, 24))
        sketch.stroke(joined(line(19.5, y, 32.5, y) for y in (5, 8, 11, 17, 20, 23)), self._edge, 0.5)
        sketch.stroke(line(12, 14, 40, 14), self._action, 0.7, (0.1, 1.4), round_ends=True)
        return sketch

    def stapled_halves(self) -> Sketch:
        """Two sheets with one cut, and their four halves stapled into a booklet."""
        sketch = Sketch()
        for x, y in ((5.5, 3), (4, 4.5)):
            self._sheet(sketch, Box(x, y, 15, 21))
        self._back(sketch, Box(5.5, 6, 12, 7.5))
        sketch.stroke(line(1.5, 15, 23, 15), self._action, 0.7, (0.1, 1.4), round_ends=True)
        self._arrow(sketch, [(24.5, 15), (30.5, 15)])
        for depth in (3, 2, 1):
            self._sheet(sketch, Box(32.5 + 0.7 * depth, 8.5 + 0.8 * depth, 15, 10.5))
        self._back(sketch, Box(32.5, 8.5, 15, 10.5))
        sketch.stroke(joined(line(34, y, 34, y + 2) for y in (10.5, 15)), self._gold, 0.6)
        return sketch

    def sealed_sheet(self) -> Sketch:
        """A sheet whose foot is folded up to its heading, and taped."""
        sketch = Sketch()
        for x, height in ((6, 24), (32, 14.5)):
            self._sheet(sketch, Box(x, 2, 17, height))
            sketch.fill(rectangle(Box(x + 1.5, 3.2, 14, 2.6)), self._dark)
        sketch.stroke(line(6, 7, 23, 7), self._edge, 0.3, (1, 0.8))
        self._arrow(sketch, [(14.5, 24.5), (14.5, 8)])
        self._sheet(sketch, Box(32, 7, 17, 9.5))
        sketch.shape(rectangle(Box(39, 5.5, 3, 4)), self._gold, self._edge, 0.16)
        return sketch

    def sets(self) -> Sketch:
        """Three piles, each with its own stamp."""
        sketch = Sketch()
        for pile in range(3):
            x = 4.5 + 15 * pile
            for depth in (2, 1, 0):
                self._front(sketch, Box(x + 0.7 * depth, 5 + 0.9 * depth, 11.5, 16))
            sketch.shape(circle(x + 10.3, 5.6, 2.6), BLANK, self._action, 0.5)
            strokes = (line(0, -1.2, 0, 1.2).placed(x + 10.3 + 1.1 * (k - pile / 2), 5.6) for k in range(pile + 1))
            sketch.stroke(joined(strokes), self._action, 0.55)
        return sketch

    def _sheet(self, sketch: Sketch, box: Box) -> None:
        sketch.shape(rectangle(box), BLANK, self._edge, 0.3)

    def _front(self, sketch: Sketch, box: Box) -> None:
        sketch.shape(rectangle(box), BLANK, self._edge, 0.2)
        inner = box.inset(box.width * 0.12)
        window = inner._replace(height=inner.height * 0.72)
        sketch.fill(rectangle(window), self._hue)
        sketch.shape(circle(*window.centre, box.width * 0.2), self._gold, self._edge, 0.16)
        y = inner.bottom - inner.height * 0.1
        sketch.stroke(line(inner.x + 0.5, y, inner.right - 0.5, y), self._edge, box.width * 0.05)

    def _back(self, sketch: Sketch, box: Box) -> None:
        sketch.shape(rectangle(box), self._dark, self._edge, 0.2)
        sketch.fill(star(*box.centre, box.width * 0.3, 4, 0.42), self._star)

    def _arrow(self, sketch: Sketch, points: Sequence[Point]) -> None:
        tip = complex(*points[-1])
        way = tip - complex(*points[-2])
        way /= abs(way)
        neck = tip - 2.2 * way
        shaft = [point for point in points if abs(complex(*point) - tip) > 2.2]
        sketch.stroke(polyline([*shaft, (neck.real, neck.imag)]), self._action, 0.7, round_ends=True)
        head = polygon([(at.real, at.imag) for at in (tip, neck + 1.3j * way, neck - 1.3j * way)])
        sketch.fill(head, self._action)


def _bow(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    """Points along an arc, ending in a chord as long as an arrowhead."""
    neck = end - math.copysign(math.degrees(2.3 / radius), end - start)
    angles = [math.radians(angle) for angle in (*(start + (neck - start) * step / 12 for step in range(13)), end)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
