"""What a room may hold beside its picture and name: the mouth of a passage, a place for a face-down card."""

from collections.abc import Iterator
from typing import NamedTuple

from kitgen.kit.model.board import Board
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.symbols import letter_shapes
from kitgen.paper.draw.geometry import Box, circle, polygon, rectangle
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, legible, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Style
from kitgen.products.board_game.pages.board.labels import legibly, stacked
from kitgen.products.board_game.pages.board.paints import BoardPaints, decor_of

_CAPTIONED = 12.0  # on smaller squares the key must explain the sign


class Fixture(NamedTuple):
    """One way to draw a thing, from the origin. A terser way says less: it has a `loss`, and perhaps a note."""

    sketch: Sketch
    width: float
    height: float
    loss: float = 0
    note: str = ""


def passage_sign(board: Board, look: BoardPaints, colour: str) -> Sketch:
    """Steps that go down, or a keyhole in a house that has stairs; on a disc one unit across, centred on the origin."""
    sign = Sketch()
    disc = mix(colour, WHITE, 0.45)
    sign.shape(circle(0, 0, 0.48), Paint(disc, mix(colour, WHITE, 0.7), WHITE), look.edge, 0.05)
    if board.flights:
        sign.fill(circle(0, -0.13, 0.16), look.mark)
        sign.fill(polygon([(-0.055, -0.05), (0.055, -0.05), (0.15, 0.3), (-0.15, 0.3)]), look.mark)
        return sign
    steps = [(-0.3, -0.2), (-0.13, -0.2), (-0.13, -0.04), (0.04, -0.04), (0.04, 0.12), (0.21, 0.12), (0.21, 0.28)]
    arrow = [(-0.17, -0.03), (0.02, -0.03), (0.02, -0.1), (0.17, 0), (0.02, 0.1), (0.02, 0.03), (-0.17, 0.03)]
    sign.fill(polygon([*steps, (-0.3, 0.28)]) + polygon(arrow).placed(0.16, -0.16, turn=45), look.mark)
    return sign


def passage_fixtures(brief: Brief, look: BoardPaints, room: str, far_end: str, size: float) -> list[Fixture]:
    """The mouth of a passage: large or small, wide or tall, with or without its caption, or only its sign."""
    beyond, accent = decor_of(brief, far_end), brief.palette.colours.accent
    sign = passage_sign(brief.game.board, look, beyond.colour)
    pale = Paint(legible(WHITE, look.dark), look.dark, BLACK)
    gold = pale._replace(colour=legible(mix(accent, WHITE, 0.25), look.dark))

    def plates(scale: float, captioned: bool, loss: float) -> Iterator[Fixture]:
        spans = stacked(brief.texts(beyond.name), Style(brief.typefaces.bold, 9.5 * scale, pale, 1.02), 0.85)
        if captioned:
            spans[:0] = stacked(brief.says("board.passage_to"), Style(brief.typefaces.bold, 8.2 * scale, gold, 1.05))
        block = legibly(spans, (19 + 4 * captioned) * max(1, scale), 30 * max(1, scale))
        if block is None:
            return
        pad, disc = 1.2 * scale + 0.2, 9 * scale
        wide = Box(0, 0, disc + block.width + 3.4 * pad, max(disc, block.height) + 2 * pad)
        tall = Box(0, 0, max(disc, block.width) + 3 * pad, disc + block.height + 3 * pad)
        for box in (wide, tall):
            sketch = Sketch()
            sketch.shape(rectangle(box, 18 * scale * look.curves.tile), look.panel, look.edge, 0.35)
            sketch.place(
                sign,
                pad + disc / 2 if box is wide else box.width / 2,
                box.height / 2 if box is wide else pad + disc / 2,
                disc,
            )
            if box is wide:
                sketch.put(block, box.moved(disc + 2 * pad, 0), "left", "middle")
            else:
                sketch.put(block, box.moved(0, disc + 1.6 * pad), "centre")
            yield Fixture(sketch, box.width, box.height, loss)

    small = min(size / 16, (size / 16) ** 0.5)
    ways = [*plates(1.28 * small, True, 0), *plates(small, True, 0.25)] if size >= _CAPTIONED else []
    ways += plates(small, False, 0.7)
    disc = 0.6 * size
    alone = Sketch()
    alone.place(sign, disc / 2, disc / 2, disc)
    ends = sorted((room, far_end), key=list(brief.game.board.floors).index)
    one, other = (decor_of(brief, end).name for end in ends)
    return [*ways, Fixture(alone, disc, disc, 4, " / ".join(brief.says("board.passage_note", one=one, other=other)))]


def face_down_sign(brief: Brief, look: BoardPaints) -> Sketch:
    """The outline of a card with a question mark, one unit high, centred on the origin."""
    sign, card = Sketch(), Box.around(0, 0, 0.72, 1)
    sign.shape(rectangle(card, 0.08), brief.palette.paper, look.mark, 0.03)
    sign.stroke(rectangle(card.inset(0.08), 0.04), look.mark, 0.02, dash=(0.06, 0.04))
    sign.fill(letter_shapes(brief.typefaces.display, "?", 0.4, 0.5), look.mark)
    return sign


def face_down_fixtures(brief: Brief, look: BoardPaints, size: float) -> list[Fixture]:
    ways, sign = [], face_down_sign(brief, look)
    for share, loss in ((1.1, 0), (0.7, 0.4)):
        sketch, height = Sketch(), size * share
        sketch.place(sign, 0.36 * height, height / 2, height)
        ways.append(Fixture(sketch, 0.72 * height, height, loss))
    return ways
