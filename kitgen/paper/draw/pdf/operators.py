"""Draws `Drawing`s on a reportlab canvas in one ink. One that is used twice becomes a form, and is stored once.

Paths and matrices are handed over as ready-made text: the canvas's methods for them take several times as long.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

from kitgen.paper.draw.geometry import IDENTITY, POINT
from kitgen.paper.draw.images.photo_cache import PhotoCache
from kitgen.paper.draw.paint import Ink, Paint, channels
from kitgen.paper.draw.pdf.canvas import GlyphCanvas
from kitgen.paper.draw.primitives import Drawing, Letters, Mark, Photo, Placed, Shape

_Printed = str | Letters | Photo | Placed  # a shape is kept as its operators
_SLIGHT = 3000  # characters of operators


class Replay:
    """Draws the pages of one file. It is given all their drawings first, to know which are used more than once."""

    def __init__(self, canvas: GlyphCanvas, drawings: Iterable[Drawing], photo_cache: PhotoCache) -> None:
        self._canvas, self._ink, self._prints = canvas, photo_cache.ink, photo_cache.prints
        self._uses: Counter[Drawing] = Counter()
        self._printed: dict[Drawing, list[_Printed]] = {}
        self._forms: dict[Drawing, str] = {}
        for drawing in drawings:
            self.count(drawing)

    def draw(self, drawing: Drawing) -> None:
        """Add a drawing to the current page or form."""
        if self._uses[drawing] < 2 or _is_slight(self._printed[drawing]):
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
            self._printed[drawing] = list(filter(None, map(self._in_ink, drawing.marks)))

    def _in_ink(self, mark: Mark) -> _Printed | None:
        """What is printed of a mark in this ink, if anything."""
        if isinstance(mark, Shape):
            pen = _pen(self._ink, *mark[1:])
            return f"{pen[0]}{mark.outline.operators} {pen[1]}" if pen and mark.outline.steps else None
        if isinstance(mark, Placed):
            self.count(mark.drawing)
            return mark if self._printed[mark.drawing] and (mark.clip is None or mark.clip.steps) else None
        return mark if isinstance(mark, Photo) or (mark.run.glyphs and mark.style.paint.under(self._ink)) else None

    def _marks(self, drawing: Drawing) -> None:
        for mark in self._printed[drawing]:
            if isinstance(mark, str):
                self._canvas.addLiteral(mark)
            elif isinstance(mark, Placed):
                self._placed(mark)
            elif isinstance(mark, Letters):
                self._letters(mark)
            else:
                self._photo(mark)

    def _placed(self, mark: Placed) -> None:
        clip = f" {mark.clip.operators} W n" if mark.clip else ""
        moved = "" if mark.matrix == IDENTITY else " {:.6f} {:.6f} {:.6f} {:.6f} {:.3f} {:.3f} cm".format(*mark.matrix)
        self._canvas.addLiteral(f"q{clip}{moved}")
        self.draw(mark.drawing)
        self._canvas.addLiteral("Q")

    def _letters(self, mark: Letters) -> None:
        codes, (size, tracking) = self._canvas.glyph_codes(mark.run.face), (mark.style.size, mark.style.tracking)
        shown, owed, rise = [], 0.0, 0.0
        for glyph, text, advance, across, up in mark.run.glyphs:
            code, width = codes[glyph, text]
            if up != rise:
                rise = up
                shown.append(f">] TJ {rise * size:.2f} Ts [<")
            if step := round(owed + 1000 * across):
                shown.append(f">{-step}<")
            shown.append(code)
            owed += 1000 * (advance + tracking) - width - step
        text, colour = f"<{''.join(shown)}>".replace("<>", ""), _colour(mark.style.paint.under(self._ink), self._ink)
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


def _is_slight(marks: list[_Printed]) -> bool:
    """Whether a drawing is as small as a pattern's tile, which a viewer draws sooner in place than from a form."""
    return len(marks) < 4 and sum(len(mark) if isinstance(mark, str) else _SLIGHT for mark in marks) < _SLIGHT


@lru_cache(maxsize=4096)
def _pen(
    ink: Ink,
    fill: Paint | None,
    stroke: Paint | None,
    width: float,
    dash: tuple[float, ...],
    cap: int,
    join: int,
    even_odd: bool,
) -> tuple[str, str] | None:
    """The operators before and after the outline of a shape that looks so; None if this ink leaves it out."""
    inside, edge = fill and fill.under(ink), stroke.under(ink) if stroke and width > 0 else None
    setting = f"{_colour(inside, ink)} " if inside else ""
    if edge:
        dashes = " ".join(f"{length:.3f}" for length in dash) if any(dash) else ""
        setting += f"{_colour(edge, ink).upper()} {width:.3f} w {cap} J {join} j [{dashes}] 0 d "
    return (setting, ("B" if edge else "f") + "*" * even_odd if inside else "S") if setting else None


@cache
def _colour(colour: str, ink: Ink) -> str:
    """The operator that fills with this colour; in capitals, it strokes. A printer mixes an RGB grey from four inks."""
    levels = [f"{channel:.3g}" for channel in channels(colour)]
    return f"{levels[1]} g" if ink is Ink.MONO else f"{' '.join(levels)} rg"
