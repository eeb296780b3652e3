"""A drawing room: a trellis with stars, scooped corners and arches."""

from kitgen.paper.artwork.symbols import path
from kitgen.paper.artwork.theme_style import ThemeStyle, cornered, in_corners
from kitgen.paper.draw.geometry import Box, Outline, circle, joined, line, polygon, star
from kitgen.paper.draw.paint import Paint
from kitgen.paper.draw.sketch import Sketch


class Lines(ThemeStyle):
    def motif(self) -> tuple[Outline, Outline]:
        trellis = joined(line(1.1, 1.1, 4.9, 4.9).placed(turn=turn) for turn in range(0, 360, 90))
        return trellis, star(6, 0, 2, 4, 0.3) + star(0, 6, 2, 4, 0.3) + circle(0, 0, 0.55) + circle(6, 6, 0.55)

    def panel(self, box: Box, corner: float) -> Outline:
        return cornered("L 0 .85 C .47 .85 .85 .47 .85 0", box, corner)

    def line_frame(self, sketch: Sketch, box: Box, paint: Paint) -> None:
        sketch.stroke(self.panel(box.inset(1.1), 4), paint, 0.2)
        sketch.fill(in_corners(star(0.9, 0.9, 1.2, 4, 0.4), box), paint)

    def flourish(self, reach: float) -> tuple[Outline, Outline]:
        rule = polygon([(3.4, 0), (5, -0.24), (reach, -0.05), (reach, 0.05), (5, 0.24)])
        return star(0, 0, 1.3, 4, 0.38), circle(2.4, 0, 0.4) + rule

    def window(self, box: Box) -> Outline:
        arch = path(
            "M 0 .96 L 0 .42 C 0 .19 .22 0 .5 0 C .78 0 1 .19 1 .42 L 1 .96 C 1 1 1 1 .96 1 L .04 1 C 0 1 0 1 0 .96 Z"
        )
        return arch.transformed((box.width, 0, 0, box.height, box.x, box.y))


STYLE = Lines()
