"""The emblem and the cover of a kit that brings neither, in its theme's colours."""

from kitgen.kit.model.theme import Colours
from kitgen.paper.artwork.symbols import mirrored, path
from kitgen.paper.draw.geometry import Box, Outline, circle, ellipse, joined, line, polygon, rectangle, star
from kitgen.paper.draw.images.vector_art import Stroke, inked
from kitgen.paper.draw.paint import BLACK, mix
from kitgen.paper.draw.sketch import Sketch

# A scene has its subject in SUBJECT and its details in SCENE. Its sky and ground run on, to fill HORIZON.
SUBJECT, SCENE, HORIZON = Box(-160, -182, 320, 290), Box.around(0, 0, 600, 400), Box.around(0, 0, 6000)


def sketch_of(frame: Box, strokes: list[Stroke]) -> Sketch:
    """Shapes in plain colours, as a drawing for every ink."""
    art = inked(frame, strokes)
    return Sketch([*art.backdrop.marks, *art.subject.marks])


def land(skyline: str) -> Outline:
    """All that lies below a line of `L` and `C` steps from x = -300 to 300."""
    steps = path(skyline).steps
    start, end, far = steps[0][-1], steps[-1][-1], HORIZON.right
    return path(f"M {-far} {start} {skyline} L {far} {end} L {far} {far} L {-far} {far} Z")


def sunburst_seal(theme: Colours) -> list[Stroke]:
    """A round seal with rays, 100 wide and centred on the origin."""
    rays = joined(polygon([(0, 0), (-3.4, -37), (3.4, -37)]).placed(turn=turn) for turn in range(0, 360, 20))
    return [
        Stroke(star(0, 0, 50, 30, 0.93), theme.accent),
        Stroke(circle(0, 0, 44), theme.ground),
        Stroke(joined(circle(0, 41, 0.9).placed(turn=turn) for turn in range(0, 360, 10)), theme.paper),
        Stroke(circle(0, 0, 38), theme.accent),
        Stroke(rays, mix(theme.accent, theme.paper, 0.45), backdrop=True),
    ]


def footprint() -> Outline:
    """A shoe's print, 14 long, walking upwards through the origin."""
    return path(
        "M -2.2 2 C -4.6 -4 -2 -7 0 -7 C 2 -7 4.6 -4 2.2 2 Z M -2.2 3.3 L 2.2 3.3 C 2.8 8.2 -2.8 8.2 -2.2 3.3 Z"
    )


def _window(x: float, y: float, width: float, height: float) -> Outline:
    return path("M -1 0 L 1 0 L 1 -.7 C 1 -1.1 -1 -1.1 -1 -.7 Z").transformed((width / 2, 0, 0, height, x, y))


def _tree(x: float, y: float, height: float) -> Outline:
    return path("M 0 -1 C .16 -.7 .24 -.16 .03 -.08 L .03 0 L -.03 0 L -.03 -.08 C -.24 -.16 -.16 -.7 0 -1 Z").placed(
        x, y, height
    )


def moonlit_house(theme: Colours) -> list[Stroke]:
    """A house under a full moon, with footprints up to its open door."""
    night, sky = mix(theme.ground, BLACK, 0.4), mix(theme.ground, theme.room, 0.35)
    moon, lawn = mix(theme.paper, theme.accent, 0.25), mix(theme.room, theme.ground, 0.45)
    wall, wing = mix(theme.suspect, theme.ground, 0.2), mix(theme.suspect, theme.ground, 0.5)
    stars = (
        (-262, -160, 7),
        (-205, -112, 4),
        (-168, -172, 5),
        (-276, -78, 4),
        (182, -166, 7),
        (250, -128, 5),
        (214, -84, 4),
    )
    lit = (
        [(x, 62, 22, 38) for x in (-122, -86, 122)]
        + [(x, 4, 22, 36) for x in (-36, 36)]
        + [(-40, 62, 16, 34), (40, 62, 16, 34)]
    )
    bars = joined(
        line(x, y, x, y - high) + line(x - wide / 2, y - high / 2, x + wide / 2, y - high / 2)
        for x, y, wide, high in lit
    )
    roof = polygon([(56, -28), (132, -28), (156, 12), (56, 12)])
    steps = ((-34, 184, 1.9, 14), (2, 163, 1.6, 28), (-14, 140, 1.35, 4), (9, 123, 1.1, 6), (-6, 107, 0.9, -6))
    cloud = path("M -60 0 C -58 -14 -40 -16 -32 -11 C -26 -32 8 -34 16 -14 C 28 -22 46 -14 46 -6 C 54 -8 60 -4 62 0 Z")
    return [
        Stroke(rectangle(HORIZON), theme.ground, backdrop=True),
        *(
            Stroke(circle(0, -36, size), mix(theme.ground, theme.room, glow), backdrop=True)
            for size, glow in ((268, 0.18), (222, 0.36), (180, 0.58))
        ),
        Stroke(circle(0, -36, 142), moon),
        Stroke(circle(-84, -96, 15) + circle(-54, -132, 8) + circle(92, -92, 11), mix(moon, theme.accent, 0.4)),
        Stroke(joined(star(x, y, size, 4, 0.3) for x, y, size in stars), theme.accent),
        Stroke(cloud.placed(-160, -52) + mirrored(cloud).placed(150, -104, 0.8), mix(sky, theme.paper, 0.35)),
        Stroke(
            land("L -300 40 C -220 10 -140 50 0 60 C 140 50 220 20 300 50"),
            night,
            backdrop=True,
        ),
        Stroke(
            joined(_tree(x, 106, high) for x, high in ((-262, 150), (-184, 120), (196, 160), (270, 118))),
            theme.room,
        ),
        Stroke(rectangle(Box(96, -52, 16, 30)) + rectangle(Box(-118, -48, 16, 26)), wing),
        Stroke(rectangle(Box(-146, 8, 292, 84)), wing),
        Stroke(roof + mirrored(roof), night),
        Stroke(polygon([(-60, 92), (-60, -44), (0, -104), (60, -44), (60, 92)]), wall),
        Stroke(polygon([(-76, -38), (0, -122), (76, -38), (62, -34), (0, -100), (-62, -34)]), night),
        Stroke(
            path("M -1.5 -116 L -1.5 -156 C 10 -158 16 -150 30 -150 C 20 -142 12 -140 1.5 -140 L 1.5 -116 Z"), night
        ),
        Stroke(joined(_window(*window) for window in lit) + circle(0, -58, 14), theme.accent),
        Stroke(_window(86, 62, 22, 38) + _window(0, 4, 22, 36), night),
        Stroke(bars + line(-14, -58, 14, -58) + line(0, -72, 0, -44), None, night, 2),
        Stroke(joined(ellipse(Box.around(x, 44, 5, 7)) for x in (82, 90)), theme.paper),
        Stroke(land("L -300 112 C -160 78 160 78 300 112"), lawn, backdrop=True),
        Stroke(_window(0, 92, 46, 70), night),
        Stroke(_window(0, 92, 34, 62), theme.paper),
        Stroke(
            path(
                "M -17 92 L 17 92 C 40 130 70 160 76 204"
                " C 90 300 200 600 300 900 L -700 900 L -112 204 C -70 160 -34 130 -17 92 Z"
            ),
            theme.accent,
        ),
        Stroke(joined(footprint().placed(*step) for step in steps), theme.ground),
        Stroke(joined(_tree(x, y, high) for x, y, high in ((-224, 176, 190), (236, 186, 170))), night),
    ]
