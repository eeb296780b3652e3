"""Draws `Drawing`s on a reportlab canvas in one ink. One that is used twice becomes a form, and is stored once.

Paths and matrices are handed over as ready-made text: the canvas's methods for them take several times as long.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from kitgen.paper.draw.geometry import IDENTITY, POINT
from kitgen.paper.draw.images.photo_cache import PhotoCache
from kitgen.paper.draw.paint import Ink, channels
from kitgen.paper.draw.pdf.canvas import GlyphCanvas
from kitgen.paper.draw.primitives import Drawing, Letters, Mark, Photo, Placed, Shape


class Replay:
    """Draws the pages of one file. It is given all their drawings first, to know which are used more than once."""

    def __init__(self, canvas: GlyphCanvas, drawings: Iterable[Drawing], photo_cache: PhotoCache) -> None:
        self._canvas, self._ink, self._prints = canvas, photo_cache.ink, photo_cache.prints
        self._uses: Counter[Drawing] = Counter()
        self._printed: dict[Drawing, list[Mark]] = {}
        self._forms: dict[Drawing, str] = {}
        for drawing in drawings:
            self.count(drawing)

    def draw(self, drawing: Drawing) -> None:
        """Add a drawing to the current page or form."""
        if self._uses[drawing] < 2 or not self._printed[drawing]:
            self._marks(drawing)
            return
        if drawing not in self._forms:
            self._forms[drawing] = f"D{len(self._forms)}"
            self._canvas.beginForm(self._forms[drawing])
            self._marks(drawing)
            self._canvas.endForm()
        self._canvas.doForm(self._forms[drawing])

    def count(self, drawing: Drawing) -> None:
        """Note one more use of a drawing before it is drawn, and which of its marks show in this ink."""
        self._uses[drawing] += 1
        if drawing not in self._printed:
            self._printed[drawing] = [mark for mark in drawing.marks if self._shows(mark)]

    def _shows(self, mark: Mark) -> bool:
        if isinstance(mark, Shape):
            return bool(mark.outline.steps) and any(self._colours(mark))
        if isinstance(mark, Placed):
            self.count(mark.drawing)
            return bool(self._printed[mark.drawing]) and (mark.clip is None or bool(mark.clip.steps))
        return isinstance(mark, Photo) or bool(mark.run.glyphs and mark.style.paint.under(self._ink))

    def _colours(self, mark: Shape) -> tuple[str | None, str | None]:
        """A shape's fill and stroke in this ink."""
        stroke = mark.stroke if mark.width > 0 else None
        return mark.fill and mark.fill.under(self._ink), stroke and stroke.under(self._ink)

    def _marks(self, drawing: Drawing) -> None:
        for mark in self._printed[drawing]:
            if isinstance(mark, Shape):
                self._shape(mark)
            elif isinstance(mark, Letters):
                self._letters(mark)
            elif isinstance(mark, Photo):
                self._photo(mark)
            else:
                self._placed(mark)

    def _placed(self, mark: Placed) -> None:
        clip = f" {mark.clip.operators} W n" if mark.clip else ""
        moved = "" if mark.matrix == IDENTITY else " {:.6f} {:.6f} {:.6f} {:.6f} {:.3f} {:.3f} cm".format(*mark.matrix)
        self._canvas.addLiteral(f"q{clip}{moved}")
        self.draw(mark.drawing)
        self._canvas.addLiteral("Q")

    def _shape(self, mark: Shape) -> None:
        fill, stroke = self._colours(mark)
        setting = f"{_colour(fill, self._ink)} " if fill else ""
        if stroke:
            dash = " ".join(f"{length:.3f}" for length in mark.dash) if any(mark.dash) else ""
            setting += (
                f"{_colour(stroke, self._ink).upper()} {mark.width:.3f} w {mark.cap} J {mark.join} j [{dash}] 0 d "
            )
        painting = ("B" if stroke else "f") + "*" * mark.even_odd if fill else "S"
        self._canvas.addLiteral(f"{setting}{mark.outline.operators} {painting}")

    def _letters(self, mark: Letters) -> None:
        codes, (size, tracking) = self._canvas.glyph_codes(mark.run.face), (mark.style.size, mark.style.tracking)
        shown, owed, rise = [], 0.0, 0.0
        for glyph in mark.run.glyphs:
            code, width = codes[glyph.id, glyph.text]
            if glyph.up != rise:
                rise = glyph.up
                shown.append(f"] TJ {rise * size:.2f} Ts [")
            step = round(owed + 1000 * glyph.across)
            shown.append(f"{-step}<{code}>" if step else f"<{code}>")
            owed += 1000 * (glyph.advance + tracking) - width - step
        text, colour = "".join(shown).replace("><", ""), _colour(mark.style.paint.under(self._ink), self._ink)
        origin = f"{POINT:.6f} 0 0 {-POINT:.6f} {mark.x:.3f} {mark.y:.3f} Tm"
        self._canvas.addLiteral(
            f"BT {colour} /{codes.name} {size:.2f} Tf {origin} [{text}] TJ{' 0 Ts' * bool(rise)} ET"
        )

    def _photo(self, mark: Photo) -> None:
        photo = self._prints[mark.picture]
        at = photo.box_for(mark)
        self._canvas.addLiteral(f"q {at.width:.3f} 0 0 {-at.height:.3f} {at.x:.3f} {at.bottom:.3f} cm")
        self._canvas.draw_photo(photo)
        self._canvas.addLiteral("Q")


@cache
def _colour(colour: str, ink: Ink) -> str:
    """The operator that fills with this colour; in capitals, it strokes. A printer mixes an RGB grey from four inks."""
    levels = [f"{channel:.3g}" for channel in channels(colour)]
    return f"{levels[1]} g" if ink is Ink.MONO else f"{' '.join(levels)} rg"
