"""Art Deco: fans, stepped corners, octagons and studded floors."""

import math

from kitgen.paper.artwork.symbols import mirrored, path
from kitgen.paper.artwork.theme_style import Curves, ThemeStyle, cornered, in_corners
from kitgen.paper.draw.geometry import Box, Outline, arc, joined, line, polygon, rectangle, star
from kitgen.paper.draw.paint import Paint
from kitgen.paper.draw.sketch import Sketch


class Deco(ThemeStyle):
    curves = Curves(0, 0, 0)
    tile_gap = 0.022

    def motif(self) -> tuple[Outline, Outline]:
        # Each ray starts where it leaves the fan in front, and ends on its own fan's rim.
        turns = [math.radians(turn) for turn in (0, 12, 24, 35)]
        rays = joined(
            line(0, -12 * math.sin(a), 0, -12 * math.cos(a) + 1).placed(0, 6, turn=math.degrees(a)) for a in turns
        )
        fan = arc(0, 0, 6, 180, 360) + rays + mirrored(rays)
        return fan + fan.placed(6, 6), Outline()

    def panel(self, box: Box, corner: float) -> Outline:
        return cornered("L 0 1 L .5 1 L .5 .5 L 1 .5 L 1 0", box, corner)

    def line_frame(self, sketch: Sketch, box: Box, paint: Paint) -> None:
        sketch.stroke(self.panel(box.inset(1.1), 4), paint, 0.2)
        sketch.fill(in_corners(rectangle(Box(-0.25, -0.25, 1.3, 1.3)), box), paint)

    def flourish(self, reach: float) -> tuple[Outline, Outline]:
        side = polygon([(1, -1.1), (1.5, -1.1), (2.9, 0), (1.5, 1.1), (1, 1.1), (2.4, 0)])
        side += rectangle(Box(3.6, -0.1, reach - 3.6, 0.2))
        side += joined(rectangle(Box(3.2, y, (reach - 3.2) * 0.5, 0.16)) for y in (-0.68, 0.52))
        return star(0, 0, 1.3, 2, 1.3), side

    def window(self, box: Box) -> Outline:
        cut = min(box.width, box.height) * 0.2
        top = [(box.x, box.y + cut), (box.x + cut, box.y), (box.right - cut, box.y), (box.right, box.y + cut)]
        return polygon([*top, *((x, box.y + box.bottom - y) for x, y in reversed(top))])

    def tile_stud(self, size: float) -> Outline:
        return star(0, 0, size * 0.13, 2, 1)

    def doorstep(self) -> Outline:
        return path("M -.33 .16 L -.33 -.2 L -.2 -.2 L -.2 -.3 L .2 -.3 L .2 -.2 L .33 -.2 L .33 .16")

    def doorpost(self, x: float) -> Outline:
        return rectangle(Box.around(x, 0, 0.16, 0.34))


STYLE = Deco()
