"""Pages of drawings as a finished PDF, or one drawing as pixels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from kitgen.paper.draw.geometry import POINT, Box, placing
from kitgen.paper.draw.images.photo_cache import PhotoCache
from kitgen.paper.draw.paint import Ink
from kitgen.paper.draw.primitives import Drawing, Placed

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class Page:
    """One side of a sheet: its size in millimetres, its drawing, its bookmarks and its boxes for a print shop."""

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
    deflate: bool = True,
    draw_first: Callable[[], Drawing] | None = None,
) -> bytes:
    """Write pages as a PDF file. Files that share photos can share a `photo_cache` made for all their drawings.

    `duplex` is the print dialog's default: `Simplex`, `DuplexFlipLongEdge` or `DuplexFlipShortEdge`.
    `draw_first` gives the first page's drawing, which has no photo. It is called once the others are written.
    """
    from kitgen.paper.draw.pdf.canvas import GlyphCanvas
    from kitgen.paper.draw.pdf.operators import Replay

    canvas, drawings = GlyphCanvas(language, deflate), [page.drawing for page in pages]
    canvas.setTitle(_encodable(title))
    canvas.setCreator("kitgen")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if duplex:
        canvas.setViewerPreference("Duplex", duplex)
    bookmarks = [(number, *bookmark) for number, page in enumerate(pages) for bookmark in page.bookmarks]
    for key, (_, depth, name) in enumerate(bookmarks):
        canvas.addOutlineEntry(_encodable(name), str(key), depth if key else 0, closed=True)
    replay = Replay(canvas, drawings, photo_cache or PhotoCache(drawings, ink))

    def write(number: int, drawing: Drawing) -> None:
        page = pages[number]
        canvas.setPageSize((_points(page.width), _points(page.height)))
        canvas.setTrimBox(page.trim and _corners(page.trim, page.height))
        canvas.setBleedBox(page.bleed and _corners(page.bleed, page.height))
        for key in (key for key, bookmark in enumerate(bookmarks) if bookmark[0] == number):
            canvas.bookmarkPage(str(key))
        # From here on, lengths are in millimetres from the top left corner.
        canvas.addLiteral(f"{1 / POINT:.7f} 0 0 {-1 / POINT:.7f} 0 {page.height / POINT:.4f} cm")
        replay.draw(drawing)
        canvas.showPage()

    for number in range(bool(draw_first), len(pages)):
        write(number, drawings[number])
    if draw_first:
        replay.count(first := draw_first())
        write(0, first)
        canvas.move_last_page_to_front()
    return canvas.finish()


def _points(millimetres: float) -> Any:
    """A length in points, as text: reportlab would round a number to seven digits, and shift a large page's pixels."""
    return f"{millimetres / POINT:.4f}"


def _corners(box: Box, height: float) -> Any:
    return [_points(edge) for edge in (box.x, height - box.bottom, box.right, height - box.y)]


def _encodable(text: str) -> str:
    """The text with a question mark for each half of a surrogate pair, which reportlab cannot write."""
    return text.encode(errors="replace").decode()


def pixels(drawing: Drawing, area: Box, dpi: float, ink: Ink = Ink.COLOUR, clear: bool = False) -> "Image":
    """Render this area of a drawing to an image, by way of the PDF that would be printed."""
    from kitgen.paper.draw.pdf.raster import render_pages

    return render_pages(pdf_to_render(drawing, area, dpi, ink), dpi, clear=clear)[0]


def pdf_to_render(drawing: Drawing, area: Box, dpi: float, ink: Ink) -> bytes:
    """A one-page PDF of this area of a drawing, sized to give a whole number of pixels at `dpi`."""
    framed = Drawing([Placed(drawing, placing(-area.x, -area.y), None)])
    # A page a hair under a whole number of pixels, since the renderer rounds up.
    width, height = ((max(1, round(side * dpi / 25.4)) - 0.01) * 25.4 / dpi for side in (area.width, area.height))
    return pdf_bytes([Page(width, height, framed)], photo_cache=PhotoCache([framed], ink, dpi), deflate=False)
