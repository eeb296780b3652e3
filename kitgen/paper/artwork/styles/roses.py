"""A wedding: linked rings, lace, roses, and a cake under an arch with one slice gone."""

from cmath import rect
from math import radians

from kitgen.kit.model.theme import Colours
from kitgen.paper.artwork.default_covers import HORIZON, footprint, land, sketch_of
from kitgen.paper.artwork.symbols import mirrored, path
from kitgen.paper.artwork.theme_style import BoardColours, Curves, ThemeStyle, cornered, in_corners
from kitgen.paper.draw.geometry import Box, Outline, arc, circle, ellipse, joined, polygon, rectangle, star
from kitgen.paper.draw.images.vector_art import Stroke
from kitgen.paper.draw.paint import BLACK, Paint, decor, mix
from kitgen.paper.draw.palette import Palette
from kitgen.paper.draw.sketch import Sketch

_BLUSH, _SAGE = "#f4b9bd", "#9dbb98"
_LEAF = path("M 0 0 C .25 -.3 .7 -.26 1 0 C .7 .26 .25 .3 0 0 Z")
_HEART = path(
    "M 0 .92 C -.4 .55 -1 .2 -1 -.32 C -1 -.92 -.2 -1.02 0 -.48 C .2 -1.02 1 -.92 1 -.32 C 1 .2 .4 .55 0 .92 Z"
)
_PETALS = path(
    "M 0 -.85 C .35 -1.15 .85 -.8 .8 -.28 C 1.2 0 1 .62 .5 .68 C .35 1.12 -.35 1.12 -.5 .68"
    " C -1 .62 -1.2 0 -.8 -.28 C -.85 -.8 -.35 -1.15 0 -.85 Z"
)
_FOLDS = joined(
    arc(0, 0, radius, start, start + sweep)
    for radius, start, sweep in (
        (0.16, 0, 270),
        (0.38, 200, 150),
        (0.4, 20, 140),
        (0.64, 290, 95),
        (0.66, 50, 90),
        (0.64, 170, 90),
    )
)


def _rose(x: float, y: float, radius: float, colour: str) -> list[Stroke]:
    fold = mix(colour, "#8a2c4c", 0.45)
    return [
        Stroke(_PETALS.placed(x, y, radius, x + y), colour),
        Stroke(_FOLDS.placed(x, y, radius, x - y), None, fold, radius * 0.075, cap=1),
    ]


def _branch(x: float, y: float, length: float, turn: float, colour: str) -> Stroke:
    leaves = [_LEAF.placed(at, 0, 0.27, side * 42) for at in (0.2, 0.38, 0.56) for side in (-1, 1)]
    stem = rectangle(Box(0, -0.008, 0.76, 0.016)) + _LEAF.placed(0.72, 0, 0.28)
    return Stroke(joined([stem, *leaves]).placed(x, y, length, turn), colour)


def _shades(colours: Colours) -> tuple[str, str, str]:
    return _BLUSH, colours.paper, mix(_BLUSH, colours.suspect, 0.6)


def _garland(x: float, y: float, radius: float, turns: range, size: float, colours: Colours) -> list[Stroke]:
    """Roses and leaves on part of a circle, at these angles from three o'clock."""
    spots = [(complex(x, y) + rect(radius, radians(turn)), turn) for turn in turns]
    strokes = [
        Stroke(
            joined(_LEAF.placed(at.real, at.imag, size * 2.1, turn + lean) for at, turn in spots for lean in leans),
            shade,
        )
        for leans, shade in (((48, -132), _SAGE), ((-48, 132), mix(_SAGE, colours.room, 0.6)))
    ]
    for count, (at, _) in enumerate(spots):
        strokes += _rose(at.real, at.imag, size * (1, 0.78)[count % 2], _shades(colours)[count % 3])
    return strokes


def _cake(colours: Colours) -> list[Stroke]:
    icing, strokes = colours.paper, []
    for width, top in ((112, 14), (82, -20), (52, -52)):
        tier = Box(-width / 2, top, width, 35)
        swags = joined(arc(x, top + 3, width / 10, 0, 180) for x in (width * at / 5 for at in range(-2, 3)))
        strokes += [
            Stroke(rectangle(tier, 4), icing, colours.trim, 1),
            Stroke(swags, None, colours.trim, 1.2),
            Stroke(rectangle(Box(tier.x, top + 26, width, 6)), _BLUSH),
        ]
    return [
        *strokes,
        # The missing slice.
        Stroke(rectangle(Box(16, 15, 22, 33)), "#7a4a34"),
        Stroke(rectangle(Box(16, 24, 22, 4)) + rectangle(Box(16, 36, 22, 4)), _BLUSH),
        Stroke(circle(-7, -65, 11) + circle(7, -65, 11), None, mix(colours.trim, BLACK, 0.12), 3),
        Stroke(star(-11, -80, 6, 4, 0.45), icing, colours.trim, 0.8),
        *_rose(-36, 10, 9, _shades(colours)[2]),
        *_rose(26, -23, 8, _shades(colours)[2]),
        Stroke(path("M -72 49 L 72 49 L 78 98 C 40 104 -40 104 -78 98 Z"), mix(_BLUSH, colours.suspect, 0.45)),
        Stroke(
            rectangle(Box(-75, 48, 150, 9), 2)
            + joined(arc(x, 56, 7.5, 0, 180).close() for x in (15 * at - 67.5 for at in range(10))),
            icing,
        ),
    ]


class Roses(ThemeStyle):
    plate_corner = 0.3
    curves = Curves(0.1, 0.4, 0.9)

    def motif(self) -> tuple[Outline, Outline]:
        pearls = joined(circle(x, y, 0.3) for x, y in ((6, 0), (0, 6)))
        return circle(-1, 0, 1.7) + circle(1, 0, 1.7), _HEART.placed(6, 6, 1.2) + pearls

    def panel(self, box: Box, corner: float) -> Outline:
        return cornered("L 0 1.1 C 0 .75 .2 .55 .5 .5 C .55 .2 .75 0 1.1 0", box, corner)

    def line_frame(self, sketch: Sketch, box: Box, paint: Paint) -> None:
        sketch.stroke(self.panel(box.inset(1.2), 3.6), paint, 0.5, dash=(0.001, 1), round_ends=True)
        sketch.fill(in_corners(_HEART.placed(0.6, 0.6, 0.85, -45), box), paint)

    def flourish(self, reach: float) -> tuple[Outline, Outline]:
        leaves = joined(_LEAF.placed(x, 0, 1.9, side * 34) for x in (1.9, 3.5) for side in (-1, 1))
        return _HEART.placed(scale=1.25), leaves + rectangle(Box(1.9, -0.08, reach - 1.9, 0.16))

    def window(self, box: Box) -> Outline:
        return ellipse(box)

    def seal(self, colours: Colours) -> list[Stroke]:
        """A wreath of roses."""
        return [Stroke(circle(0, 0, 41), colours.accent), *_garland(0, 0, 40.5, range(-90, 270, 20), 6.6, colours)]

    def corner_spray(self, colours: Colours) -> list[Stroke]:
        blush, ivory, deep = _shades(colours)
        branches = [
            _branch(18, 16, 82, -3, _SAGE),
            _branch(16, 18, 82, 93, _SAGE),
            _branch(16, 16, 52, 45, mix(_SAGE, colours.room, 0.5)),
        ]
        return [*branches, *_rose(42, 14, 10, ivory), *_rose(14, 42, 10, deep), *_rose(20, 20, 16, blush)]

    def scene(self, colours: Colours) -> list[Stroke]:
        dusk, lawn = mix(colours.ground, _BLUSH, 0.22), mix(colours.room, colours.ground, 0.25)
        wire = path("M 96 -128 C 180 -70 300 -80 460 -170")
        bulbs = joined(
            circle(x, y, 4.5)
            for x, y in ((140, -99), (178, -90), (216, -87), (256, -90), (296, -97), (338, -109), (380, -125))
        )
        trees = joined(
            circle(x, y, size) for x, y, size in ((196, 50, 44), (256, 36, 58), (330, 52, 46), (400, 44, 56))
        )
        steps = (
            (-4, 186, 1.8, 190),
            (26, 166, 1.55, 200),
            (12, 146, 1.3, 184),
            (32, 130, 1.1, 186),
            (20, 114, 0.9, 174),
        )
        post = rectangle(Box(107, -36, 10, 136))
        climbers = [
            stroke
            for side in (-1, 1)
            for at, y in enumerate((-4, 28, 60, 90))
            for stroke in (
                _branch(side * 112, y + 10, 44, -90 + (34, -34)[at % 2] * side, _SAGE),
                *_rose(side * 112, y, 11 + at, _shades(colours)[at % 3]),
            )
        ]
        return [
            Stroke(rectangle(HORIZON), dusk, backdrop=True),
            *(
                Stroke(circle(0, 20, size), mix(dusk, _BLUSH, glow), backdrop=True)
                for size, glow in ((340, 0.2), (280, 0.42), (222, 0.66), (166, 0.9))
            ),
            Stroke(circle(0, -30, 108), mix(colours.accent, _BLUSH, 0.25), backdrop=True),
            Stroke(trees + mirrored(trees), mix(lawn, colours.ground, 0.6), backdrop=True),
            Stroke(land("L -300 78 C -160 62 160 62 300 78"), lawn, backdrop=True),
            Stroke(wire + mirrored(wire), None, colours.ink, 1.2),
            Stroke(bulbs + mirrored(bulbs), colours.accent),
            Stroke(
                polygon([(-56, 90), (56, 90), (420, 900), (-420, 900)]), mix(colours.paper, _BLUSH, 0.25), backdrop=True
            ),
            Stroke(joined(footprint().placed(*step) for step in steps), "#7a4a34"),
            Stroke(post + mirrored(post), colours.paper),
            *climbers,
            *_garland(0, -36, 112, range(180, 361, 15), 15, colours),
            *_cake(colours),
            Stroke(
                joined(_HEART.placed(*heart) for heart in ((-58, -66, 8, -16), (56, -74, 7, 14), (0, -106, 6, 0))),
                mix(_BLUSH, colours.suspect, 0.7),
            ),
        ]

    def board_colours(self, colours: Colours, dark: str) -> BoardColours:
        return BoardColours(dark, colours.accent, mix(colours.corridor, colours.trim, 0.6), _BLUSH)

    def edge_house(self, sketch: Sketch, house: Outline, size: float, colours: Colours) -> None:
        """Lace: scallops, each with its eyelet, under a ribbon."""
        for colour, width in ((colours.paper, 0.86), (colours.ground, 0.72), (colours.paper, 0.66)):
            sketch.stroke(house, decor(colour), width * size, dash=(0.001, 0.5 * size), round_ends=True)
        sketch.stroke(house, decor(_BLUSH), 0.44 * size)

    def nook(self, palette: Palette, edge: Paint) -> Sketch:
        sketch, branches = Sketch(), [_branch(0, 0, 52, turn, _SAGE) for turn in range(45, 360, 90)]
        sketch.place(sketch_of(Box.around(0, 0, 100), [*branches, *_rose(0, 0, 24, _BLUSH)]), scale=0.01)
        return sketch


STYLE = Roses()
