"""A playroom: spots, sprinkles, frills and flowers, with no sharp corner."""

from kitgen.kit.model.theme import Colours
from kitgen.paper.artwork.theme_style import BoardColours, Curves, ThemeStyle
from kitgen.paper.draw.geometry import Box, Outline, circle, joined, line, rectangle
from kitgen.paper.draw.paint import WHITE, Paint, decor, mix, solid
from kitgen.paper.draw.palette import Palette
from kitgen.paper.draw.sketch import Sketch


class Dots(ThemeStyle):
    pattern_line = 0.5
    plate_corner = 0.36
    curves = Curves(0.2, 0.5, 0.9)

    def motif(self) -> tuple[Outline, Outline]:
        sprinkles = joined(line(-0.7, 0, 0.7, 0).placed(x, y, turn=turn) for x, y, turn in ((6, 0, 45), (0, 6, -45)))
        specks = joined(circle(x, y, 0.4) for x in (3, 9) for y in (3, 9))
        return circle(6, 6, 1.5) + sprinkles, circle(0, 0, 2.1) + specks

    def panel(self, box: Box, corner: float) -> Outline:
        return rectangle(box, min(corner, box.width / 3, box.height / 3) * 1.2)

    def line_frame(self, sketch: Sketch, box: Box, paint: Paint) -> None:
        sketch.stroke(self.panel(box.inset(1.6), 2.8), paint, 0.7, dash=(0.001, 2), round_ends=True)

    def flourish(self, reach: float) -> tuple[Outline, Outline]:
        side = joined(circle(2.3 * dot + 0.4, 0, max(0.32, 0.9 - 0.17 * dot)) for dot in range(1, int(reach / 2.3)))
        return circle(0, 0, 1.1), side

    def window(self, box: Box) -> Outline:
        return rectangle(box, min(box.width, box.height) * 0.36)

    def mount(self, colours: Colours) -> str:
        return WHITE

    def board_colours(self, colours: Colours, dark: str) -> BoardColours:
        return BoardColours(dark, colours.paper, mix(colours.corridor, colours.trim, 0.42), WHITE)

    def edge_house(self, sketch: Sketch, house: Outline, size: float, colours: Colours) -> None:
        # Round dashes along the wall make a frill.
        sketch.stroke(house, decor(colours.paper), 0.78 * size, dash=(0.001, 0.5 * size), round_ends=True)

    def nook(self, palette: Palette, edge: Paint) -> Sketch:
        flower, petals = Sketch(), joined(circle(0, -0.3, 0.2).placed(turn=turn) for turn in range(0, 360, 60))
        flower.shape(petals, palette.paper, palette.keyline, 0.01)
        flower.shape(circle(0, 0, 0.2), solid(palette.colours.accent), palette.keyline, 0.01)
        return flower


STYLE = Dots()
