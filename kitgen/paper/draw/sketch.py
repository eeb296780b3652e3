"""The surface that parts draw on. It records marks, which `pdf` later writes in any ink mode."""

from collections.abc import Sequence
from typing import Literal

from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.geometry import IDENTITY, POINT, Box, Matrix, Outline, crop, placing, rectangle
from kitgen.paper.draw.images.art_cache import vector_art
from kitgen.paper.draw.images.vector_art import emoji_art
from kitgen.paper.draw.paint import Paint
from kitgen.paper.draw.primitives import Drawing, Letters, Photo, Placed, Shape
from kitgen.paper.draw.text.fonts import EMOJI_FONT
from kitgen.paper.draw.text.lines import SMALLEST, Align, SetText, Span, Style, fit
from kitgen.paper.draw.text.shaping import Run

Upright = Literal["top", "middle", "bottom"]
_SHARE = {"left": 0, "top": 0, "centre": 0.5, "middle": 0.5, "right": 1, "bottom": 1}


class Sketch(Drawing):
    """A drawing in millimetres, origin top left. One that is placed several times is stored once in the PDF."""

    def fill(self, outline: Outline, paint: Paint, even_odd: bool = False) -> None:
        self.marks.append(Shape(outline, fill=paint, even_odd=even_odd))

    def stroke(
        self, outline: Outline, paint: Paint, width: float = 0.2, dash: Sequence[float] = (), round_ends: bool = False
    ) -> None:
        self.marks.append(Shape(outline, stroke=paint, width=width, dash=tuple(dash), cap=int(round_ends)))

    def shape(self, outline: Outline, fill: Paint | None, stroke: Paint | None, width: float = 0.2) -> None:
        """Fill and stroke at once."""
        self.marks.append(Shape(outline, fill, stroke, width))

    def place(
        self, other: Drawing, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, clip: Outline | None = None
    ) -> None:
        """Put another sketch's origin at (x, y), turned clockwise about it. `clip` is in this sketch's coordinates."""
        self.marks.append(Placed(other, placing(x, y, scale, turn), clip))

    def write(
        self,
        text: str,
        box: Box,
        style: Style,
        align: Align = "centre",
        upright: Upright = "middle",
        smallest: float = SMALLEST,
        lines: int = 0,
    ) -> Box:
        """Fit plain text into a box, and return the part of it that was used."""
        return self.put(fit([Span(text, style)], box.width, box.height, smallest, lines), box, align, upright)

    def put(self, block: SetText, box: Box, align: Align = "left", upright: Upright = "top") -> Box:
        """Put text from `fit` or `wrap` in a box, and return the part of it that was used."""
        top = y = box.y + (box.height - block.height) * _SHARE[upright]
        for line in block.lines:
            x = box.x + (box.width - line.width) * _SHARE[align]
            for run, style in line.runs:
                self._letters(run, style, x, y + line.baseline)
                x += (run.width + style.tracking * len(run.glyphs)) * style.size * POINT
            y += line.height
        return Box(box.x + (box.width - block.width) * _SHARE[align], top, block.width, block.height)

    def _letters(self, run: Run, style: Style, x: float, y: float) -> None:
        if run.face.path != EMOJI_FONT:
            self.marks.append(Letters(run, style, x, y))
            return
        em = style.size * POINT
        for glyph in run.glyphs:
            if glyph.advance:
                self.place(emoji_art(glyph.id).subject, x, y, em / run.face.units)
            x += (glyph.advance + style.tracking) * em

    def picture(
        self, picture: Picture, box: Box, clip: Outline | None = None, whole: bool = False, backdrop: bool = True
    ) -> None:
        """Fill a box with a picture, cropped to it and to `clip`; or fit the `whole` of it inside.

        An emoji is always whole. Like art without its `backdrop`, or a photo with holes, it shows what is behind.
        """
        art = vector_art(picture)
        if art is None:
            self.marks.append(Placed(Drawing([Photo(picture, box, whole)]), IDENTITY, clip or rectangle(box)))
            return
        matrix, covered = _framing(art.frame, box, picture, whole or bool(picture.emoji))
        layers = (art.backdrop, art.subject) if backdrop else (art.subject,)
        both = Drawing([Placed(layer, IDENTITY, None) for layer in layers if layer.marks])
        window = None if picture.emoji else rectangle(covered if whole else box)
        framed = Placed(both, matrix, window)
        self.marks.append(Placed(Drawing([framed]), IDENTITY, clip) if clip else framed)


def _framing(frame: Box, box: Box, picture: Picture, whole: bool) -> tuple[Matrix, Box]:
    covered = crop(frame.width, frame.height, box, picture.focus or (0.5, 0.5), picture.zoom, whole)
    scale = covered.width / frame.width
    return (scale, 0, 0, scale, covered.x - frame.x * scale, covered.y - frame.y * scale), covered
