"""Pages of drawings as a finished PDF, or one drawing as pixels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFString

from kitgen.draw.geometry import POINT, Box, placing
from kitgen.draw.images.photo_cache import PhotoCache
from kitgen.draw.paint import Ink
from kitgen.draw.pdf.font_embedding import Indirect, stream
from kitgen.draw.pdf.operators import Content, Replay
from kitgen.draw.primitives import Drawing, Placed

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class Page:
    """One side of a sheet, in millimetres. Pages that share one drawing share its bytes too."""

    width: float
    height: float
    drawing: Drawing
    bookmarks: tuple[tuple[int, str], ...] = ()  # depth, 0 or 1, and title
    trim: Box | None = None
    bleed: Box | None = None


def pdf_bytes(
    pages: Sequence[Page],
    *,
    title: str = "",
    language: str = "",
    ink: Ink = Ink.COLOUR,
    duplex: str = "",
    photo_cache: PhotoCache | None = None,
) -> bytes:
    """A whole file. Files that share photos share a `photo_cache` made for all their drawings.

    `duplex` is the print dialog's default: `Simplex`, `DuplexFlipLongEdge` or `DuplexFlipShortEdge`.
    """
    drawings = [page.drawing for page in pages]
    replay = Replay(drawings, photo_cache or PhotoCache(drawings, ink))
    document: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7), lang=language or None)
    shared: dict[tuple[Drawing, float], dict[str, object]] = {}
    bookmarks = []
    for page in pages:
        if (page.drawing, page.height) not in shared:
            content = Content()
            content.operators.append(f"q {1 / POINT:.7f} 0 0 {-1 / POINT:.7f} 0 {page.height / POINT:.4f} cm")
            replay.draw(page.drawing, content)
            body = stream("\n".join([*content.operators, "Q"]))
            shared[page.drawing, page.height] = {"Contents": body, "Resources": Indirect(content.resources().dict)}
        boxes = {"MediaBox": Box(0, 0, page.width, page.height), "TrimBox": page.trim, "BleedBox": page.bleed}
        entries = {name: _corners(box, page.height) for name, box in boxes.items() if box}
        written = Indirect({"Type": "/Page", "Parent": document.Reference(document.Pages), **entries})
        written.dict.update(shared[page.drawing, page.height])
        document.Pages.addPage(written)
        bookmarks += [(depth, name, written) for depth, name in page.bookmarks]
    replay.finish()
    preferences = {"PrintScaling": "/None", "DisplayDocTitle": "true", **({"Duplex": f"/{duplex}"} if duplex else {})}
    document.Catalog.ViewerPreferences = PDFDictionary(preferences)
    document.Catalog.Outlines = _outline(bookmarks) if bookmarks else None
    document.info = Indirect({"Title": PDFString(title), "Creator": PDFString("kitgen")})
    document.updateSignature(title)
    return bytes(document.format())


def _corners(box: Box, height: float) -> PDFArray:
    return PDFArray([f"{edge / POINT:.4f}" for edge in (box.x, height - box.bottom, box.right, height - box.y)])


def _outline(bookmarks: list[tuple[int, str, Indirect]]) -> Indirect:
    root = Indirect({"Type": "/Outlines"})
    for depth, name, page in bookmarks:
        parent = root.dict["Last"] if depth and "Last" in root.dict else root
        item = Indirect({"Title": PDFString(name), "Parent": parent, "Dest": PDFArray([page, "/Fit"])})
        if "Last" in parent.dict:
            item["Prev"], parent.dict["Last"]["Next"] = parent.dict["Last"], item
        parent.dict.setdefault("First", item)
        # A negative count keeps a chapter's bookmarks folded.
        parent.dict.update(Last=item, Count=parent.dict.get("Count", 0) + (1 if parent is root else -1))
    return root


def pixels(drawing: Drawing, area: Box, dpi: float, ink: Ink = Ink.COLOUR, clear: bool = False) -> "Image":
    """This area of a drawing as an image, by way of the PDF that would be printed."""
    from kitgen.draw.pdf.raster import render_pages

    framed = Drawing([Placed(drawing, placing(-area.x, -area.y), None)])
    photo_cache = PhotoCache([framed], ink, dpi)
    # A page a hair under a whole number of pixels, since the renderer rounds up.
    width, height = ((max(1, round(side * dpi / 25.4)) - 0.01) * 25.4 / dpi for side in (area.width, area.height))
    return render_pages(pdf_bytes([Page(width, height, framed)], photo_cache=photo_cache), dpi, clear=clear)[0]
