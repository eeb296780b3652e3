"""Christmas: snowflakes, holly, a wreath, and a cottage in the snow."""

from random import Random

from kitgen.kit.model.theme import Colours
from kitgen.paper.artwork.default_covers import HORIZON, footprint, land, sketch_of
from kitgen.paper.artwork.symbols import mirrored, path
from kitgen.paper.artwork.theme_style import BoardColours, Curves, ThemeStyle, cornered, in_corners
from kitgen.paper.draw.geometry import Box, Outline, circle, joined, line, polygon, polyline, rectangle, star
from kitgen.paper.draw.images.vector_art import Stroke
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, decor, mix
from kitgen.paper.draw.palette import Palette
from kitgen.paper.draw.sketch import Sketch

_FIR, _LEAF, _BERRY, _WOOD = "#17573a", "#2f8f55", "#e0323c", "#7a4328"
# From the origin to (1, 0).
_HALF_LEAF = path(
    "M 0 0 C .1 -.04 .16 -.12 .18 -.22 C .28 -.14 .38 -.16 .46 -.27 C .54 -.16 .66 -.13 .76 -.2 C .8 -.08 .9 -.02 1 0 Z"
)
_OTHER_HALF = _HALF_LEAF.transformed((1, 0, 0, -1, 0, 0))


def _snowflake(x: float, y: float, radius: float) -> Outline:
    arm = line(0, 0, 0, -1) + polyline([(-0.26, -0.84), (0, -0.58), (0.26, -0.84)])
    return joined(arm.placed(x, y, radius, turn) for turn in range(0, 360, 60))


def _sprig(x: float, y: float, size: float, turns: tuple[float, ...]) -> list[Stroke]:
    """Leaves that point these ways, and three berries."""
    berries = [(x + across * size, y + down * size) for across, down in ((-0.1, 0.06), (0.11, 0.08), (0.01, -0.11))]
    return [
        Stroke(joined(_HALF_LEAF.placed(x, y, size, turn) for turn in turns), _LEAF),
        Stroke(joined(_OTHER_HALF.placed(x, y, size, turn) for turn in turns), mix(_LEAF, _FIR, 0.55)),
        *(Stroke(circle(*berry, size * 0.125), _BERRY, mix(_BERRY, BLACK, 0.4), size * 0.015) for berry in berries),
        Stroke(joined(circle(x - size * 0.04, y - size * 0.04, size * 0.03) for x, y in berries), WHITE, backdrop=True),
    ]


def _fir(x: float, y: float, height: float, colour: str, snow: str) -> list[Stroke]:
    bough = path("M 0 -1 C .2 -.6 .5 -.25 .8 -.06 C .3 .08 -.3 .08 -.8 -.06 C -.5 -.25 -.2 -.6 0 -1 Z")
    strokes = [Stroke(rectangle(Box(x - height * 0.035, y - height * 0.12, height * 0.07, height * 0.12)), _WOOD)]
    for rise, size in ((0.1, 0.46), (0.38, 0.38), (0.66, 0.3)):
        strokes.append(Stroke(bough.placed(x, y - height * (rise - 0.022), height * size), snow))
        strokes.append(Stroke(bough.placed(x, y - height * rise, height * size), colour))
    return strokes


def _cottage(colours: Colours, snow: str) -> list[Stroke]:
    dark = mix(_WOOD, BLACK, 0.45)
    panes = [Box.around(x, y, 30, 32) for x, y in ((-54, 44), (54, 44), (0, -32))]
    bars = joined(
        line(pane.x, pane.centre[1], pane.right, pane.centre[1])
        + line(pane.centre[0], pane.y, pane.centre[0], pane.bottom)
        for pane in panes
    )
    eaves = polyline([(-104, 8), (0, -92), (104, 8)])
    bulbs = [circle(side * (12 + 13 * at), -60 + 12.5 * at, 3.4) for at in range(7) for side in (-1, 1)]
    return [
        Stroke(rectangle(Box(42, -92, 24, 56)), mix(_BERRY, BLACK, 0.35)),
        Stroke(rectangle(Box(38, -100, 32, 12), 6), snow),
        # Somebody is stuck in the chimney.
        Stroke(
            joined(
                path("M -3 0 L -3 -22 L 12 -22 C 13 -16 8 -14 4 -13 L 4 0 Z").placed(x, -100, 1, turn)
                for x, turn in ((47, -14), (60, 12))
            ),
            colours.ink,
        ),
        Stroke(polygon([(-86, 92), (-86, -4), (0, -86), (86, -4), (86, 92)]), mix(_BERRY, colours.ground, 0.55)),
        Stroke(
            joined(line(-86, y, 86, y) for y in range(8, 90, 14)),
            None,
            mix(colours.ground, BLACK, 0.15),
            1.2,
            backdrop=True,
        ),
        Stroke(eaves.placed(0, 7), None, dark, 13, cap=1, join=1),
        Stroke(eaves.placed(0, -2), None, snow, 16, cap=1, join=1),
        Stroke(joined(bulbs), colours.accent),
        Stroke(joined(rectangle(pane, 2) for pane in panes), colours.accent, dark, 3),
        Stroke(bars, None, dark, 2),
        Stroke(joined(rectangle(Box(pane.x - 4, pane.bottom - 1, 38, 6), 3) for pane in panes), snow),
        Stroke(path("M -20 92 L -20 40 C -20 14 20 14 20 40 L 20 92 Z"), _FIR, dark, 3),
        Stroke(circle(0, 46, 9), None, _LEAF, 6),
        Stroke(circle(-3, 55, 3) + circle(3, 55, 3), _BERRY),
    ]


def _snowman(x: float, y: float, colours: Colours, snow: str) -> list[Stroke]:
    shapes = [
        (circle(0, -20, 24), snow),
        (circle(0, -54, 17), snow),
        (rectangle(Box(-16, -43, 32, 8), 4) + rectangle(Box(5, -35, 8, 18), 2), _BERRY),
        (rectangle(Box(-18, -70, 36, 5), 2) + rectangle(Box(-11, -88, 22, 18), 2), colours.ink),
        (joined(circle(*spot, 2) for spot in ((-4, -58), (7, -58), (-2, -26), (-2, -16))), colours.ink),
        (polygon([(2, -55), (19, -51), (2, -49)]), "#f08a2c"),
    ]
    return [Stroke(outline.placed(x, y), colour) for outline, colour in shapes]


class Holly(ThemeStyle):
    pattern_line = 0.3
    plate_corner = 0.3
    curves = Curves(0.12, 0.3, 0.6)

    def motif(self) -> tuple[Outline, Outline]:
        specks = joined(circle(x, y, 0.42) for x, y in ((6, 0), (0, 6)))
        return _snowflake(0, 0, 3.1), star(6, 6, 1.5, 6, 0.45) + specks

    def panel(self, box: Box, corner: float) -> Outline:
        return cornered("L 0 .8 L .8 0", box, corner)

    def line_frame(self, sketch: Sketch, box: Box, paint: Paint) -> None:
        sketch.stroke(self.panel(box.inset(1.4), 3.2), paint, 0.8, dash=(1.6, 1.2))
        sketch.fill(in_corners(star(0.5, 0.5, 0.9, 6, 0.5), box), paint)

    def flourish(self, reach: float) -> tuple[Outline, Outline]:
        berries = circle(0, -0.55, 0.55) + circle(-0.6, 0.5, 0.55) + circle(0.6, 0.5, 0.55)
        leaf = (_HALF_LEAF + _OTHER_HALF).placed(1.2, 0, 4.4)
        return berries, leaf + polygon([(5.9, -0.2), (reach, -0.05), (reach, 0.05), (5.9, 0.2)])

    def window(self, box: Box) -> Outline:
        """A gift tag."""
        side = min(box.width, box.height)
        top = [
            (box.x, box.y + side * 0.24),
            (box.x + side * 0.24, box.y),
            (box.right - side * 0.24, box.y),
            (box.right, box.y + side * 0.24),
        ]
        return polygon([*top, (box.right, box.bottom), (box.x, box.bottom)], side * 0.08)

    def seal(self, colours: Colours) -> list[Stroke]:
        """A wreath, tied with a bow."""
        leaves = [(_HALF_LEAF + _OTHER_HALF).placed(-8, -reach, 19, lean) for reach, lean in ((42, -10), (39, 26))]
        loop = path("M 0 40 C 8 28 22 28 20 39 C 19 47 8 45 0 40 Z M 1 41 L 13 47 L 8 48 L 7 52 Z")
        return [
            Stroke(circle(0, 0, 47), _FIR),
            Stroke(circle(0, 0, 35), colours.accent),
            *(
                Stroke(joined(leaf.placed(turn=turn) for turn in range(0, 360, 24)), shade)
                for leaf, shade in zip(leaves, (_LEAF, mix(_LEAF, colours.accent, 0.25)), strict=True)
            ),
            Stroke(joined(circle(0, -41, 2.6).placed(turn=turn) for turn in range(0, 360, 40)), _BERRY),
            Stroke(joined(circle(0, -42, 1.7).placed(turn=turn) for turn in range(20, 360, 40)), colours.paper),
            Stroke((loop + mirrored(loop)).placed(0, -2), _BERRY, mix(_BERRY, BLACK, 0.4), 0.6),
            Stroke(circle(0, 38, 3.6), _BERRY, mix(_BERRY, BLACK, 0.4), 0.6),
        ]

    def corner_spray(self, colours: Colours) -> list[Stroke]:
        needles = joined(line(at, 0, at + 9, side * 7) for at in range(30, 88, 5) for side in (-1, 1)) + line(
            0, 0, 96, 0
        )
        boughs = needles.placed(6, 14, 0.95, -2) + needles.placed(14, 6, 0.95, 92)
        return [Stroke(boughs, None, mix(_LEAF, colours.accent, 0.3), 1.5, cap=1), *_sprig(20, 20, 44, (-6, 45, 96))]

    def scene(self, colours: Colours) -> list[Stroke]:
        night, snow, dice = mix(colours.room, BLACK, 0.35), colours.paper, Random(25)
        drift = mix(snow, colours.room, 0.2)
        flakes = joined(
            circle(dice.uniform(-480, 480), dice.uniform(-260, 60), dice.uniform(1, 2.8)) for _ in range(170)
        )
        baubles = [(116, 66), (150, 72), (134, 44), (100, 74), (118, 20), (146, 22), (131, -4), (128, -28), (164, 64)]
        steps = ((-20, 180, 1.8, 14), (8, 160, 1.55, 20), (-8, 140, 1.3, 4), (9, 123, 1.1, 6), (-5, 107, 0.9, -6))
        woods = ((-300, 84, 130), (-236, 76, 160), (-176, 80, 116), (214, 78, 136), (280, 84, 164))
        return [
            Stroke(rectangle(HORIZON), night, backdrop=True),
            *(
                Stroke(circle(0, -36, size), mix(night, "#6fa8dc", glow), backdrop=True)
                for size, glow in ((268, 0.1), (218, 0.22), (172, 0.38))
            ),
            Stroke(flakes, snow, backdrop=True),
            Stroke(circle(0, -40, 132), mix(snow, colours.accent, 0.6)),
            Stroke(
                land("L -300 56 C -220 20 -140 50 0 60 C 140 50 220 26 300 60"), mix(drift, night, 0.25), backdrop=True
            ),
            *(stroke for tree in woods for stroke in _fir(*tree, mix(_FIR, night, 0.35), drift)),
            Stroke(land("L -300 104 C -160 78 160 78 300 104"), drift, backdrop=True),
            *_cottage(colours, snow),
            Stroke(land("L -300 150 C -160 140 -120 90 0 90 C 120 90 160 130 300 140"), snow, backdrop=True),
            Stroke(path("M -19 92 L 19 92 L 90 260 L -90 260 Z"), mix(snow, colours.accent, 0.5), backdrop=True),
            Stroke(joined(footprint().placed(*step) for step in steps), mix(drift, night, 0.5)),
            *_fir(131, 104, 168, _LEAF, snow),
            Stroke(joined(circle(*spot, 5) for spot in baubles[::2]), _BERRY),
            Stroke(joined(circle(*spot, 5) for spot in baubles[1::2]), colours.accent),
            Stroke(star(131, -62, 15), colours.accent, colours.trim, 1.5),
            *_snowman(-126, 96, colours, snow),
        ]

    def board_colours(self, colours: Colours, dark: str) -> BoardColours:
        return BoardColours(mix(_FIR, dark, 0.55), colours.accent, mix(colours.corridor, colours.trim, 0.6), _BERRY)

    def edge_house(self, sketch: Sketch, house: Outline, size: float, colours: Colours) -> None:
        """A candy cane."""
        sketch.stroke(house, decor(mix(colours.ground, BLACK, 0.45)), 0.82 * size)
        sketch.stroke(house, decor(colours.paper), 0.72 * size)
        sketch.stroke(house, decor(_BERRY), 0.72 * size, dash=(0.25 * size, 0.25 * size))

    def nook(self, palette: Palette, edge: Paint) -> Sketch:
        sketch = Sketch()
        sketch.place(sketch_of(Box.around(0, 0, 100), _sprig(0, 0, 50, (-90, 30, 150))), scale=0.01)
        return sketch


STYLE = Holly()
