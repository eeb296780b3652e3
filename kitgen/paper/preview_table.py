"""A wooden table on which printed things are laid, for a preview."""

import zlib
from collections.abc import Callable
from functools import partial
from io import BytesIO
from random import Random
from typing import NamedTuple

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.symbols import path
from kitgen.paper.draw.geometry import Box, Outline, joined, line, polygon, rectangle
from kitgen.paper.draw.paint import BLACK, BLANK, Ink, exact, mix
from kitgen.paper.draw.pdf.document import pdf_to_render
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaflet, Piece, Poster

_PIXELS = (1600, 1000)
TABLE = Box(0, 0, 912, 570)
_WOOD = "#d9b98c"
SHADOW = exact(mix(_WOOD, "#3a2410", 0.42))
_EDGE = exact("#8a7a66")


class Flat(NamedTuple):
    """The part of a sketch that shows once the thing is cut out and folded."""

    sketch: Sketch
    box: Box

    @classmethod
    def of(cls, item: Piece | Poster | Leaflet) -> "Flat":
        front = item.leaves[0].front if isinstance(item, Leaflet) else item.front
        return cls(front, Box(0, 0, item.width, item.height))

    def fitting(self, width: float, height: float) -> float:
        return min(width / self.box.width, height / self.box.height)


class TableTop:
    """Things laid one upon another."""

    def __init__(self) -> None:
        self.sketch, self.covered = Sketch(), Outline()

    def lay(self, flat: Flat, x: float, y: float, scale: float, turn: float, corner: float = 0.5) -> None:
        """Centre a thing on a point. Its shadow falls on the wood, and a fine edge parts it from what it lies on."""
        centred, (across, down) = Sketch(), flat.box.centre
        rim = rectangle(flat.box.moved(-across, -down), corner).placed(x, y, scale, turn)
        centred.place(flat.sketch, -across, -down)
        self.sketch.fill(rim, BLANK)
        self.sketch.place(centred, x, y, scale, turn, clip=rim)
        self.sketch.stroke(rim, _EDGE, 0.35)
        self.covered += rim

    def _scene(self) -> tuple[Sketch, Box]:
        """The scene, and the part of it that holds everything."""
        held, ratio = (self.covered.bounds if self.covered.steps else TABLE).inset(-14), TABLE.width / TABLE.height
        width = max(held.width, held.height * ratio)
        view, scene = Box.around(*held.centre, width, width / ratio), Sketch()
        _draw_wood(scene, view.inset(-2))
        for reach, strength in ((5.5, 0.07), (3.8, 0.16), (2.2, 0.3)):
            shade = exact(mix(_WOOD, "#3a2410", strength))
            inside = shade if reach < 3 else None  # the darkest shadow would cover the others' insides
            scene.shape(self.covered.placed(reach * 0.5, reach * 0.75), inside, shade, reach * 0.7)
        scene.place(self.sketch)
        return scene, view

    def png_maker(self, ink: Ink) -> Callable[[], bytes]:
        """What makes the picture of all that was laid. It may be called on any thread."""
        scene, view = self._scene()
        dpi = (_PIXELS[0] - 0.01) / view.width * 25.4
        return partial(_png, pdf_to_render(scene, view, dpi, ink), dpi)


def _png(pdf: bytes, dpi: float) -> bytes:
    from kitgen.paper.draw.pdf.raster import render_pages

    png = BytesIO()
    png.name = "preview.png"  # given a format instead of a name, Pillow would first import four others
    render_pages(pdf, dpi)[0].save(png, compress_level=1, compress_type=zlib.Z_RLE)
    return png.getvalue()


def _draw_wood(sketch: Sketch, area: Box) -> None:
    dice, plank = Random(3), area.height / 5.4
    for at in range(6):
        board = Box(area.x, area.y + (at - 0.3) * plank, area.width, plank + 1)
        sketch.fill(rectangle(board), exact(mix(_WOOD, "#b98d58", dice.uniform(0, 0.2))))
        grain = path("M 0 0 C .3 -1 .6 1 1 0 C .6 1.5 .3 -.5 0 0 Z")
        streaks = joined(
            grain.transformed((dice.uniform(120, 420), 0, 0, dice.uniform(-3, 3), x, board.y + plank * dice.random()))
            for x in (area.x + dice.uniform(-0.2, 1) * area.width for _ in range(26))
        )
        sketch.fill(streaks, exact(mix(_WOOD, "#a9793f", 0.3)))
        sketch.stroke(line(board.x, board.y, board.right, board.y), exact(mix(_WOOD, "#6b4420", 0.35)), 0.9)


def lay_pencil(table: TableTop, brief: Brief, x: float, y: float) -> None:
    pencil, shape = Sketch(), polygon([(-75, 0), (-60, -3.6), (75, -3.6), (75, 3.6), (-60, 3.6)])
    colours = brief.palette.colours
    pencil.fill(shape.placed(0.6, 1.6), SHADOW)
    pencil.fill(shape, exact("#efd3a4"))
    pencil.fill(polygon([(-75, 0), (-69.5, -1.3), (-69.5, 1.3)]), exact(colours.ink))
    pencil.fill(rectangle(Box(-60, -3.6, 135, 7.2)), exact(colours.suspect))
    pencil.fill(rectangle(Box(-60, 1.2, 135, 2.4)), exact(mix(colours.suspect, BLACK, 0.25)))
    pencil.fill(rectangle(Box(62, -3.6, 6, 7.2)), exact(colours.accent))
    table.sketch.place(pencil, x, y + 8, turn=-13)
