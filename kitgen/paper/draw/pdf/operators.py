"""Drawings replayed as PDF operators, in one ink, with all that repeats stored once."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from kitgen.paper.draw.geometry import IDENTITY, POINT
from kitgen.paper.draw.images.photo_cache import PhotoCache, PreparedPhoto
from kitgen.paper.draw.paint import channels
from kitgen.paper.draw.pdf.font_embedding import EmbeddedFont
from kitgen.paper.draw.pdf.objects import Stream
from kitgen.paper.draw.primitives import Drawing, Letters, Photo, Placed, Shape
from kitgen.paper.draw.text.fonts import FontFile

_EVERYWHERE = [-30000, -30000, 30000, 30000]  # a form is clipped by whoever places it, not by its own box


class Content:
    """The operators of one page or form, and the resources that they name."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self.fonts: dict[str, object] = {}
        self.objects: dict[str, object] = {}

    def resources(self) -> dict[str, object]:
        named = {"Font": self.fonts, "XObject": self.objects}
        return {kind: names for kind, names in named.items() if names}


class Replay:
    """The state of one PDF file: its fonts, forms and images."""

    def __init__(self, drawings: Iterable[Drawing], photo_cache: PhotoCache) -> None:
        self._ink, self._prints = photo_cache.ink, photo_cache.prints
        self._uses: Counter[Drawing] = Counter()
        self._fonts: dict[FontFile, tuple[str, EmbeddedFont]] = {}
        self._forms: dict[Drawing, tuple[str, Stream] | None] = {}
        self._images: dict[bytes, tuple[str, Stream]] = {}
        for drawing in drawings:
            self.count(drawing)

    def count(self, drawing: Drawing) -> None:
        """Note one more use of a drawing, before it is drawn."""
        self._uses[drawing] += 1
        if self._uses[drawing] == 1:
            for mark in drawing.marks:
                if isinstance(mark, Placed):
                    self.count(mark.drawing)

    def finish(self) -> None:
        """Call once everything is drawn."""
        for _, font in self._fonts.values():
            font.finish()

    def draw(self, drawing: Drawing, content: Content) -> None:
        """Add a drawing to a page or form; as a form of its own if it is used again elsewhere."""
        if self._uses[drawing] < 2:
            self._marks(drawing, content)
            return
        if drawing not in self._forms:
            inner = Content()
            self._marks(drawing, inner)
            entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": _EVERYWHERE}
            form = Stream("\n".join(inner.operators), Resources=inner.resources(), **entries)
            self._forms[drawing] = (f"D{len(self._forms)}", form) if inner.operators else None
        if stored := self._forms[drawing]:
            content.objects[stored[0]] = stored[1]
            content.operators.append(f"/{stored[0]} Do")

    def _marks(self, drawing: Drawing, content: Content) -> None:
        for mark in drawing.marks:
            if isinstance(mark, Shape):
                self._shape(mark, content)
            elif isinstance(mark, Letters):
                self._letters(mark, content)
            elif isinstance(mark, Photo):
                self._photo(mark, content)
            else:
                self._placed(mark, content)

    def _placed(self, mark: Placed, content: Content) -> None:
        if mark.clip and not mark.clip.steps:
            return
        clip = f" {mark.clip.operators} W n" if mark.clip else ""
        moved = "" if mark.matrix == IDENTITY else " {:.6f} {:.6f} {:.6f} {:.6f} {:.3f} {:.3f} cm".format(*mark.matrix)
        content.operators.append(f"q{clip}{moved}")
        before = len(content.operators)
        self.draw(mark.drawing, content)
        if len(content.operators) == before:
            content.operators.pop()
        else:
            content.operators.append("Q")

    def _shape(self, mark: Shape, content: Content) -> None:
        fill = mark.fill and mark.fill.under(self._ink)
        stroke = mark.stroke and mark.width > 0 and mark.stroke.under(self._ink)
        if not mark.outline.steps or not (fill or stroke):
            return
        setting = f"{_colour(fill)} rg " if fill else ""
        if stroke:
            dash = " ".join(f"{length:.3f}" for length in mark.dash) if any(mark.dash) else ""
            setting += f"{_colour(stroke)} RG {mark.width:.3f} w {mark.cap} J {mark.join} j [{dash}] 0 d "
        painting = ("B" if stroke else "f") + "*" * mark.even_odd if fill else "S"
        content.operators.append(f"{setting}{mark.outline.operators} {painting}")

    def _letters(self, mark: Letters, content: Content) -> None:
        colour = mark.style.paint.under(self._ink)
        if not colour or not mark.run.glyphs:
            return
        if mark.run.face not in self._fonts:
            self._fonts[mark.run.face] = (f"F{len(self._fonts)}", EmbeddedFont(mark.run.face))
        name, font = self._fonts[mark.run.face]
        content.fonts[name] = font.reference
        size, shown, owed, rise = mark.style.size, [], 0.0, 0.0
        for glyph in mark.run.glyphs:
            code, width = font.code(glyph)
            if glyph.up != rise:
                rise = glyph.up
                shown.append(f"] TJ {rise * size:.2f} Ts [")
            step = round(owed + 1000 * glyph.across)
            shown.append(f"{-step}<{code}>" if step else f"<{code}>")
            owed += 1000 * (glyph.advance + mark.style.tracking) - width - step
        text = "".join(shown).replace("><", "")
        origin = f"{POINT:.6f} 0 0 {-POINT:.6f} {mark.x:.3f} {mark.y:.3f} Tm"
        content.operators.append(
            f"BT {_colour(colour)} rg /{name} {size:.2f} Tf {origin} [{text}] TJ{' 0 Ts' * bool(rise)} ET"
        )

    def _photo(self, mark: Photo, content: Content) -> None:
        made = self._prints[mark.picture]
        # By content: the same photo under two names is stored once.
        key = made.jpeg + made.holes if made.holes else made.jpeg
        if key not in self._images:
            self._images[key] = (f"P{len(self._images)}", _image(made))
        name, content.objects[name] = self._images[key]
        at = made.box_for(mark)
        content.operators.append(f"q {at.width:.3f} 0 0 {-at.height:.3f} {at.x:.3f} {at.bottom:.3f} cm /{name} Do Q")


@cache
def _colour(colour: str) -> str:
    return " ".join(f"{channel:.3g}" for channel in channels(colour))


def _image(made: PreparedPhoto) -> Stream:
    common = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": made.width,
        "Height": made.height,
        "BitsPerComponent": 8,
    }
    image = Stream(made.jpeg, Filter="/DCTDecode", ColorSpace="/DeviceGray" if made.grey else "/DeviceRGB", **common)
    if made.holes:
        image["SMask"] = Stream(made.holes, Filter="/FlateDecode", ColorSpace="/DeviceGray", **common)
    return image
