"""A suspect with no picture: somebody in a hat and a mask, who holds up an initial. It says nothing of their looks."""

from kitgen.paper.artwork.symbols import mirrored, path
from kitgen.paper.artwork.theme_style import Hat
from kitgen.paper.artwork.tones import Tones
from kitgen.paper.draw.geometry import Box, Outline, circle, ellipse, joined, rectangle
from kitgen.paper.draw.images.vector_art import Stroke
from kitgen.paper.draw.paint import WHITE, mix

_HATS = (
    Hat(
        "M -22 -3 L -18 -22 C -16 -29 -8 -27 0 -24 C 8 -27 16 -29 18 -22 L 22 -3 Z",
        "M -22 -3 L -20.6 -10 C -8 -8 8 -8 20.6 -10 L 22 -3 C 8 0 -8 0 -22 -3 Z",
        "M -38 -5 C -22 -5 -12 -3 0 -3 C 12 -3 22 -5 38 -5 C 34 3 16 5 0 5 C -16 5 -34 3 -38 -5 Z",
    ),
    Hat(
        "M -22 -2 C -24 -35 24 -35 22 -2 Z",
        "M -22 -2 L -21.6 -9 C -8 -7 8 -7 21.6 -9 L 22 -2 Z",
        "M -31 -7 C -26 -1 26 -1 31 -7 C 36 1 22 4 0 4 C -22 4 -36 1 -31 -7 Z",
    ),
    Hat(
        "M -20 -3 C -20 -30 20 -30 20 -3 Z",
        "M -20 -3 L -18.6 -11 C -8 -9 8 -9 18.6 -11 L 29 -19 L 31 -8 L 20 -6 L 20 -3 Z",
        "M -43 8 C -36 -3 -20 -5 0 -4 C 20 -5 36 -3 43 8 C 28 8 18 3 0 3 C -18 3 -28 8 -43 8 Z",
    ),
    Hat(
        "M -24 2 C -26 -30 26 -30 24 2 Z",
        "M -6 -25 C -6 -33 6 -33 6 -25 C 6 -17 -6 -17 -6 -25 Z M -23.4 -7 C -8 -11 8 -11 23.4 -7 L 24 0 L -24 0 Z",
        "M -26 -2 C -8 -6 8 -6 26 -2 L 26 7 C 8 3 -8 3 -26 7 Z",
    ),
    Hat(
        "M -18 -2 L -21 -26 C -8 -29 8 -29 21 -26 L 18 -2 Z",
        "M -18 -2 L -19 -10 C -8 -8.5 8 -8.5 19 -10 L 18 -2 Z",
        "M -33 -6 C -22 -1 22 -1 33 -6 C 33 2 18 4 0 4 C -18 4 -33 2 -33 -6 Z",
    ),
    Hat(
        "M -22 -2 L -31 -17 C -16 -29 16 -29 31 -17 L 22 -2 Z",
        "M -22 0 L -24.4 -7 C -8 -10 8 -10 24.4 -7 L 22 0 Z M 0 -21 L 4 -16 L 0 -11 L -4 -16 Z",
        "M -23 -1 C -8 -4 8 -4 23 -1 C 22 9 -22 9 -23 -1 Z",
    ),
    Hat(
        "M -21 -2 L -20 -20 C -8 -23 8 -23 20 -20 L 21 -2 Z",
        "M -21 -2 L -20.4 -12 C -8 -11 8 -11 20.4 -12 L 21 -2 Z",
        "M -37 -1 C -37 -5 37 -5 37 -1 C 37 6 -37 6 -37 -1 Z",
    ),
)
# The right half of each mask.
_MASKS = (
    "M 0 -6 C 8 -10 18 -9 23 -6 L 23 2 C 18 9 7 9 0 3 Z",
    "M 0 -5 C 8 -10 18 -7 28 -11 C 27 7 10 12 0 3 Z",
    "M 0 -4 C 4 -11 21 -11 21 0 C 21 10 4 10 0 3 Z",
)
_GLANCES = ((2.3, 0), (-2.3, 0), (1.7, -1.2), (0, 0), (-1.7, -1.2))
_MOUTHS = (
    "M -5 0 C -1 2.5 5 1.5 8 -2",
    "M -6.5 -1 C -3 3.5 3 3.5 6.5 -1",
    "M -8 -2 C -5 1.5 1 2.5 5 0",
    "M -4 1 C -1 -.6 2 2 5 0",
)


def disguise(tone: Tones, position: int, party_hats: tuple[Hat, ...] = ()) -> tuple[list[Stroke], Box]:
    """The figure, and the place for its letters. Suspects who follow each other differ in hat, mask and look."""
    lean = (-6, 5)[position % 2]

    def on_head(outline: Outline) -> Outline:
        return outline.placed(0, -11, 0.92, lean)

    def both(outline: Outline) -> Outline:
        return outline + mirrored(outline)

    def dark(outline: Outline, colour: str) -> list[Stroke]:
        """Large and dark in colour; pale where ink is dear."""
        return [Stroke(outline, tone.pale), Stroke(outline, colour, colour, 0.2, backdrop=True)]

    hats = party_hats or _HATS
    crown, band, brim = (on_head(path(part).placed(0, -14, 0.92)) for part in hats[position % len(hats)])
    across, down = _GLANCES[position % len(_GLANCES)]
    coat = path("M -12 8 L 12 8 L 36 20 C 45 25 48 36 49 50 L 54 150 L -54 150 L -49 50 C -48 36 -45 25 -36 20 Z")
    board, face = Box.around(0, 31, 46, 32), mix(tone.pale, tone.base, 0.1)
    cloth = mix(tone.night, tone.pale, 0.14)
    fingers = joined(rectangle(Box(19, 25 + 4.4 * finger, 10, 4.4), 2.2) for finger in range(3))
    strokes = [
        Stroke(circle(0, -6, 43), tone.brass, backdrop=True),
        Stroke(circle(0, -6, 41.5), mix(tone.pale, tone.base, 0.45), backdrop=True),
        *dark(coat, cloth),
        *dark(path("M 33 0 L 27 17 L 30 24 L 0 72 L -30 24 L -27 17 L -33 0 L 0 12 Z"), tone.night),
        Stroke(both(path("M 30.5 2.5 L 25 17 L 27.5 24 L 4 62 L 14 10 Z")), tone.base),
        Stroke(path("M -17 2 L 17 2 L 16 20 L 6 56 L 0 64 L -6 56 L -16 20 Z"), tone.pale, tone.night, 0.9),
        Stroke(circle(0, 53, 2.8), tone.base, tone.night, 0.6),
        Stroke(both(circle(13, 72, 2.4) + circle(13, 86, 2.4)), tone.brass),
        Stroke(on_head(ellipse(Box.around(0, 1, 45, 51))), face, tone.night, 0.9),
        Stroke(on_head(joined(circle(x, 12, 3.6) for x in (-13, 13))), mix(face, tone.base, 0.35), backdrop=True),
        Stroke(on_head(both(path(_MASKS[position % len(_MASKS)]))), tone.night),
        Stroke(on_head(both(ellipse(Box.around(10, -0.4, 11, 8.4)))), WHITE),
        Stroke(on_head(joined(circle(x + across, down - 0.2, 2.6) for x in (-10, 10))), tone.night),
        Stroke(on_head(path(_MOUTHS[position % len(_MOUTHS)]).placed(0, 15)), None, tone.night, 1.4, cap=1),
        Stroke(crown, tone.base, tone.night, 0.9),
        Stroke(band, tone.pale if party_hats else tone.night, tone.night, 0.9),
        Stroke(brim, tone.pale if party_hats else tone.base, tone.night, 0.9),
        *dark(both(path("M 26 26 C 36 28 48 42 49 56 C 44 66 32 54 24 39 Z")), tone.night),
        Stroke(rectangle(board, 2.5), tone.night),
        Stroke(rectangle(board.inset(1.2), 1.6), tone.pale),
        Stroke(both(fingers), tone.brass, tone.night, 0.6),
    ]
    return strokes, Box.around(*board.centre, 31, 22)
