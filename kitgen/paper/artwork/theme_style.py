"""What one theme draws differently from another. Each module of `styles/` holds one such style."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from kitgen.kit.model.theme import FLOORS, Colours
from kitgen.paper.artwork.default_covers import moonlit_house, sunburst_seal
from kitgen.paper.artwork.symbols import path
from kitgen.paper.artwork.world_art import WorldArt
from kitgen.paper.draw.geometry import Box, Outline, circle, ellipse, joined, polygon, star
from kitgen.paper.draw.images.vector_art import Stroke
from kitgen.paper.draw.paint import BLACK, Paint, decor, mix, solid
from kitgen.paper.draw.palette import Palette
from kitgen.paper.draw.sketch import Sketch


class Curves(NamedTuple):
    """How far the board's corners are rounded, in squares."""

    tile: float
    room: float
    outer: float  # a room's corner on the outside of the map


class BoardColours(NamedTuple):
    """Each is `#rrggbb`."""

    wall: str
    inlay: str  # the line along the top of a wall
    grout: str
    glow: str  # the rays behind the Case File


class ThemeStyle(ABC):
    """Shapes only: colours and fonts are the theme's. Lengths are in millimetres unless they are said to be squares."""

    repeat = 12.0  # a pattern's tile is this wide and this high
    pattern_line = 0.24
    plate_corner = 0.24  # of a name plate's height
    curves = Curves(0.06, 0.14, 0.3)
    tile_gap = 0.035  # in squares
    surroundings = "grounds"  # a module of the board's `surroundings/`
    floors: tuple[str, ...] = FLOORS  # in turn, for the rooms that have none
    world: WorldArt | None = None  # the art of a style that is read from `content/worlds/`

    @abstractmethod
    def motif(self) -> tuple[Outline, Outline]:
        """The lines and the filled spots of one tile of the pattern, which repeats every `repeat`."""

    @abstractmethod
    def panel(self, box: Box, corner: float) -> Outline:
        """A box with the style's corners, which take about `corner` from each side."""

    @abstractmethod
    def line_frame(self, sketch: Sketch, box: Box, paint: Paint) -> None:
        """Add what lies inside a frame's outer line: 4 in at most, and 6 at the corners."""

    @abstractmethod
    def flourish(self, reach: float) -> tuple[Outline, Outline]:
        """A divider's middle, and its right half out to `reach`; 1.3 above and below y = 0 at most."""

    @abstractmethod
    def window(self, box: Box) -> Outline:
        """The shape in which a picture is framed."""

    def mount(self, colours: Colours) -> str:
        """The colour of a picture's frame."""
        return colours.accent

    def seal(self, colours: Colours) -> list[Stroke]:
        """The emblem of a kit that has no `back`, 100 wide about the origin. A dark question mark is laid on it."""
        return sunburst_seal(colours)

    def corner_spray(self, colours: Colours) -> list[Stroke]:
        """Foliage for the top left corner of a cover or a board, from the origin to (100, 100); none by default."""
        return []

    def scene(self, colours: Colours) -> list[Stroke]:
        """The picture of a kit that has no `cover`, as `default_covers.SCENE` describes."""
        return moonlit_house(colours)

    def board_colours(self, colours: Colours, dark: str) -> BoardColours:
        inlay, grout = mix(colours.trim, colours.accent, 0.5), mix(colours.corridor, colours.trim, 0.72)
        return BoardColours(dark, inlay, grout, colours.trim)

    def tile_stud(self, size: float) -> Outline | None:
        """What is set where four corridor tiles of this size meet."""
        return None

    def doorstep(self) -> Outline:
        """The outline of a doorstep, measured in squares and open at its foot, for a room above a wall on y = 0."""
        return path("M -.33 .16 L -.33 0 C -.33 -.42 .33 -.42 .33 0 L .33 .16")

    def doorpost(self, x: float) -> Outline:
        """The outline of a doorpost, measured in squares and centred on (x, 0)."""
        return ellipse(Box.around(x, 0, 0.19, 0.32))

    def edge_house(self, sketch: Sketch, house: Outline, size: float, colours: Colours) -> None:
        """Add what runs round the outer walls, for squares of this size."""
        sketch.stroke(house.placed(0.08 * size, 0.16 * size), decor(mix(colours.ground, BLACK, 0.45)), 0.7 * size)
        sketch.stroke(house, decor(colours.accent), 0.6 * size)
        sketch.stroke(house, decor(colours.ground), 0.52 * size)

    def nook(self, palette: Palette, edge: Paint) -> Sketch:
        """What stands in an empty stretch of the map, one unit across about the origin: a compass rose."""
        sketch = Sketch()
        sketch.shape(circle(0, 0, 0.4), palette.ground, edge, 0.02)
        sketch.stroke(circle(0, 0, 0.34), edge, 0.008)
        sketch.shape(star(0, 0, 0.36, 4, 0.3).placed(turn=45), solid(palette.colours.trim), edge, 0.008)
        sketch.shape(star(0, 0, 0.52, 4, 0.22), palette.paper, edge, 0.008)
        half = polygon([(0, 0), (0, -0.52), (0.081, -0.081)])
        sketch.fill(joined(half.placed(turn=turn) for turn in range(0, 360, 90)), edge)
        return sketch


def in_corners(shape: Outline, box: Box, scale: float = 1) -> Outline:
    """A shape drawn for the top left corner, turned into all four, clockwise."""
    corners = [(box.x, box.y, 0), (box.right, box.y, 90), (box.right, box.bottom, 180), (box.x, box.bottom, 270)]
    return joined(shape.placed(x, y, scale, turn) for x, y, turn in corners)


def cornered(turning: str, box: Box, corner: float) -> Outline:
    """A box whose top left corner follows a path of `L` and `C` steps, clockwise, in units of `corner`."""
    steps = in_corners(path(turning), box, min(corner, box.width / 3, box.height / 3)).steps
    return Outline((("m", *steps[0][1:]), *steps[1:])).close()
