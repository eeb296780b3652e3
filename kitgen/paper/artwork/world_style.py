"""The style of a world, read from its files and not written in code."""

from kitgen.kit.model.theme import Colours
from kitgen.paper.artwork.theme_style import BoardColours, Curves, ThemeStyle, cornered, in_corners
from kitgen.paper.artwork.world_art import WorldArt
from kitgen.paper.draw.geometry import Box, Outline, joined, polygon
from kitgen.paper.draw.images.vector_art import Stroke
from kitgen.paper.draw.paint import Paint
from kitgen.paper.draw.sketch import Sketch

_WINDOW = 100  # the side of the square in which `window` is drawn


class WorldStyle(ThemeStyle):
    """`docs/worlds.md` lists the parts and settings."""

    surroundings = "scenery"
    world: WorldArt

    def __init__(self, world: WorldArt) -> None:
        self.world = world
        self._ornament, self._board = world.settings["ornament"], world.settings["board"]
        self.repeat, self.pattern_line = self._ornament["repeat"], self._ornament["pattern-line"]
        self.curves, self.tile_gap = Curves(**self._board["curves"]), self._board["joint"]
        self.floors = tuple(self._board["floors"])

    def motif(self) -> tuple[Outline, Outline]:
        strokes = self.world.strokes("ornament/pattern")
        return joined(each.outline for each in strokes if each.stroke), joined(
            each.outline for each in strokes if each.fill
        )

    def panel(self, box: Box, corner: float) -> Outline:
        return cornered(self._ornament["corner"], box, corner)

    def line_frame(self, sketch: Sketch, box: Box, paint: Paint) -> None:
        line = self._ornament["frame"]
        sketch.stroke(self.panel(box.inset(1.2), 3.4), paint, line["width"], line.get("dash", ()), round_ends=True)
        sketch.fill(in_corners(self.world.outline("ornament/frame-corner"), box), paint, even_odd=True)

    def flourish(self, reach: float) -> tuple[Outline, Outline]:
        beside = self.world.outline("ornament/divider-side")
        start = min(beside.bounds.right + 0.6, reach)
        rule = polygon([(start, -0.22), (reach, -0.06), (reach, 0.06), (start, 0.22)])
        return self.world.outline("ornament/divider"), beside + rule

    def window(self, box: Box) -> Outline:
        fitted = (box.width / _WINDOW, 0, 0, box.height / _WINDOW, box.x, box.y)
        return self.world.outline("ornament/window").transformed(fitted)

    def corner_spray(self, colours: Colours) -> list[Stroke]:
        return self.world.strokes("ornament/spray", self.world.in_colours(colours))

    def board_colours(self, colours: Colours, dark: str) -> BoardColours:
        return super().board_colours(colours, dark)._replace(**self._board["colours"])
