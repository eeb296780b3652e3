"""A living ship: ribs, cells and ovals, with no right angle."""

from kitgen.kit.model.theme import Colours
from kitgen.paper.artwork.symbols import mirrored, path
from kitgen.paper.artwork.theme_style import BoardColours, Curves, ThemeStyle, cornered, in_corners
from kitgen.paper.draw.geometry import Box, Outline, ellipse, joined, polygon
from kitgen.paper.draw.paint import Paint, mix
from kitgen.paper.draw.sketch import Sketch


class Ribs(ThemeStyle):
    plate_corner = 0.36
    curves = Curves(0.22, 0.62, 0.95)
    surroundings = "ship"

    def motif(self) -> tuple[Outline, Outline]:
        rib = path("M .5 -6 C .5 -3 5.5 -3.6 5.5 0 C 5.5 3.6 .5 3 .5 6")
        cells = [ellipse(Box.around(x, x, 3.6, 5.4)) for x in (0, 6)]
        return joined([rib, mirrored(rib), *cells]), joined(ellipse(Box.around(x, x, 1.3, 2.4)) for x in (0, 6))

    def panel(self, box: Box, corner: float) -> Outline:
        return cornered("L 0 1.5 C 0 .4 .4 0 1.5 0", box, corner)

    def line_frame(self, sketch: Sketch, box: Box, paint: Paint) -> None:
        sketch.stroke(self.panel(box.inset(1.1), 3.4), paint, 0.2)
        sketch.fill(in_corners(ellipse(Box.around(0, 0, 2.6, 1.1)).placed(3.7, 3.7, turn=-45), box), paint)

    def flourish(self, reach: float) -> tuple[Outline, Outline]:
        side = path("M 1.7 -1.3 C 3.2 -.8 3.2 .8 1.7 1.3 C 2.4 .6 2.4 -.6 1.7 -1.3 Z")
        side += side.placed(1.9, 0, 0.75) + polygon([(4.8, -0.25), (reach, -0.06), (reach, 0.06), (4.8, 0.25)])
        return ellipse(Box.around(0, 0, 3, 2.2)), side

    def window(self, box: Box) -> Outline:
        return ellipse(box)

    def board_colours(self, colours: Colours, dark: str) -> BoardColours:
        return super().board_colours(colours, dark)._replace(wall=mix(colours.trim, dark, 0.72), glow=colours.room)


STYLE = Ribs()
