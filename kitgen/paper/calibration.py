"""One sheet that tests a printer: its scale, its margins, its feed, and where it puts a back."""

import math
import re
from dataclasses import dataclass

from kitgen.kit.model.theme import Theme
from kitgen.paper.draw.geometry import Box, circle, joined, line, rectangle
from kitgen.paper.draw.paint import KEY, solid, spot
from kitgen.paper.draw.palette import Palette
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, Style, Typefaces, wrap
from kitgen.paper.guide.rulers import ruler
from kitgen.paper.press.options import MARGIN, PrintOptions
from kitgen.paper.press.pieces import Stock
from kitgen.paper.press.printable_area import feed
from kitgen.support.words.catalog import say
from kitgen.support.words.typography import typeset

LENGTH = 100
MARGINS = tuple(int(MARGIN) + more for more in (0, 1, 2, 3, 4, 6, 8, 10, 12, 14))
_OFFSET = 10  # how far each scale reaches
_CROSS = 24  # how far the front's cross reaches
_SCALE_AT = 15  # how far from the middle the scales lie
_WIDTH = 156
_FLAG = re.compile(r"(--[a-z-]+(?: [\d.,-]*\d)?)")  # what is to be typed stands out, and keeps its value beside it


def draw_calibration(options: PrintOptions, language: str, theme: Theme) -> tuple[Sketch, Sketch]:
    """Its front and its back. The cross is at the very middle, so it serves whichever edge the sheet turns on."""
    sheet = _Sheet(options, language, Palette(theme.colours), Typefaces(theme.fonts))
    return sheet.front(), sheet.back()


@dataclass(frozen=True)
class _Sheet:
    options: PrintOptions
    language: str
    palette: Palette
    typefaces: Typefaces

    @property
    def middle(self) -> tuple[float, float]:
        return Box(0, 0, *self.options.sheet).centre

    @property
    def cross(self) -> tuple[float, float]:
        """Where the middle of the cardboard is on the page."""
        return (self.middle[0], self.middle[1] / feed(self.options, Stock.CARDBOARD))

    def say(self, key: str, **values: object) -> str:
        return typeset(self.language, say(self.language, f"calibration.{key}", **values))

    def front(self) -> Sketch:
        sketch, (x, y) = Sketch(), self.middle
        left, figures = x - _WIDTH / 2, Style(self.typefaces.text, 8, KEY)
        self._title(sketch, y - 112, "title", "lead")
        self._step(sketch, 1, "scale", Box(left, y - 78, _WIDTH, 22), length=LENGTH)
        sketch.place(ruler(LENGTH, figures), left + 10, y - 53)
        cross = line(-_CROSS, 0, _CROSS, 0) + line(0, -_CROSS, 0, _CROSS) + circle(0, 0, 4)
        sketch.stroke(cross.placed(*self.cross), KEY, 0.45)
        column = _WIDTH - 22
        self._step(sketch, 2, "margin", Box(left, y + 34, column, 27), usual=MARGIN)
        self._step(sketch, 3, "length", Box(left, y + 62, column, 27), length=LENGTH)
        self._step(sketch, 4, "cross", Box(left, y + 87, column, 20))
        sketch.place(ruler(LENGTH, figures), x + _WIDTH / 2, y + 5, turn=90)
        self._margins(sketch)
        return sketch

    def back(self) -> Sketch:
        sketch, (x, y) = Sketch(), self.middle
        left = x - _WIDTH / 2
        self._title(sketch, y - 112, "back-title", "back-lead")
        self._step(sketch, 5, "read", Box(left, y - 78, _WIDTH, 36))
        self._scales(sketch)
        self._step(sketch, 6, "use", Box(left, y + 34, _WIDTH, 30))
        if any(self.options.back_offset):
            used = ",".join(f"{length:g}" for length in self.options.back_offset)
            note = Box(left + 10, y + 66, _WIDTH - 10, 12)
            sketch.write(self.say("already", offset=used), note, Style(self.typefaces.bold, 10.5, KEY), "left", "top")
        blanks = Box(left, y + 82, _WIDTH, 26)
        sketch.stroke(rectangle(blanks, 2.5), self.palette.trim, 0.35)
        sketch.write(self.say("notes"), Box(left, blanks.y + 3, _WIDTH, 6), Style(self.typefaces.bold, 11.5, KEY))
        flags = "--margin ______     --cardboard-length ______     --back-offset ______ , ______"
        sketch.write(flags, Box(left + 4, blanks.y + 14, _WIDTH - 8, 7), Style(self.typefaces.text, 11, KEY))
        return sketch

    def _title(self, sketch: Sketch, top: float, title: str, lead: str) -> None:
        box = Box(self.middle[0] - _WIDTH / 2, top, _WIDTH, 12)
        sketch.write(self.say(title), box, Style(self.typefaces.display, 27, self.palette.heading))
        sketch.stroke(line(box.x, top + 14, box.right, top + 14), self.palette.trim, 0.45)
        words = box.moved(0, 16.5)
        sketch.write(self.say(lead), words, Style(self.typefaces.text, 11, self.palette.text), upright="top")

    def _step(self, sketch: Sketch, number: int, key: str, box: Box, **values: object) -> None:
        palette, colour = self.palette, self.palette.colours.ground
        disc = Box(box.x, box.y - 0.4, 7, 7)
        sketch.shape(circle(*disc.centre, 3.3), solid(colour), spot(colour), 0.3)
        sketch.write(str(number), disc, Style(self.typefaces.bold, 12, palette.on(solid(colour))))
        spans = [Span(self.say(f"{key}.heading") + "\n", Style(self.typefaces.bold, 13, palette.heading, 1.35))]
        plain, typed = (Style(face, 10.5, palette.text) for face in (self.typefaces.text, self.typefaces.bold))
        for at, text in enumerate(_FLAG.split(self.say(f"{key}.text", **values))):
            spans.append(Span(text.replace(" ", "\u00a0"), typed) if at % 2 else Span(text, plain))
        words = Box(box.x + 10, box.y, box.width - 10, box.height)
        sketch.put(wrap(spans, words.width), words)

    def _margins(self, sketch: Sketch) -> None:
        """On each edge, a flight of bars. Each begins as far from the edge as its number says."""
        width, height = self.options.sheet
        margins = [*range(math.ceil(self.options.margin), MARGINS[0]), *MARGINS]
        # Those at the sides keep clear of the upright ruler.
        edges = ((width / 2, 0, 0), (width, height / 2 - 42, 90), (width / 2, height, 180), (0, height / 2 - 42, 270))
        for x, y, turn in edges:
            for step, margin in enumerate(margins):
                bar = Box((step - len(margins) / 2) * 8 + 0.5, margin, 7, 0.5)
                sketch.fill(rectangle(bar).placed(x, y, turn=turn), KEY)
                # Every number stands upright: on its head, a 6 is a 9.
                label = rectangle(Box(bar.x + 1.5, margin + 0.9, 4, 4)).placed(x, y, turn=turn).bounds
                sketch.write(str(margin), label, Style(self.typefaces.bold, 8, KEY))

    def _scales(self, sketch: Sketch) -> None:
        """Right and down are positive: a back that lands too far left shows the cross to the right of zero."""
        (x, y), figures = self.cross, Style(self.typefaces.bold, 7.5, KEY)
        halves = range(-2 * _OFFSET, 2 * _OFFSET + 1)
        reach = {half / 2: 5 if half % 10 == 0 else 1.6 if half % 2 else 3 for half in halves}
        across = (line(x + at, y - _SCALE_AT, x + at, y - _SCALE_AT - tick) for at, tick in reach.items())
        down = (line(x - _SCALE_AT, y + at, x - _SCALE_AT - tick, y + at) for at, tick in reach.items())
        sketch.stroke(joined(across) + joined(down), KEY, 0.16)
        sketch.stroke(circle(x, y, 4), KEY, 0.16)
        for at in range(-_OFFSET, _OFFSET + 1, 5):
            label = f"{at:+}".replace("-", "−") if at else "0"
            sketch.write(label, Box.around(x + at, y - _SCALE_AT - 7.2, 5, 3.4), figures)
            sketch.write(label, Box(x - _SCALE_AT - 13, y + at - 1.7, 7, 3.4), figures, "right")
        name = Style(self.typefaces.bold, 14, self.palette.heading)
        sketch.write("X", Box.around(x + _OFFSET + 6, y - _SCALE_AT - 2.5, 7), name)
        sketch.write("Y", Box.around(x - _SCALE_AT - 2.5, y + _OFFSET + 6, 7), name)
