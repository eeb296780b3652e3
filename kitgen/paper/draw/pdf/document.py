"""Pages of drawings as a finished PDF, or one drawing as pixels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TYPE_CHECKING

from kitgen.paper.draw.geometry import POINT, Box, placing
from kitgen.paper.draw.images.photo_cache import PhotoCache
from kitgen.paper.draw.paint import Ink
from kitgen.paper.draw.pdf.objects import Indirect, Stream, pdf_file, text_string
from kitgen.paper.draw.pdf.operators import Content, Replay
from kitgen.paper.draw.primitives import Drawing, Placed

if TYPE_CHECKING:
    from PIL.Image import Image

_LONG = 24  # pages; a shorter file gains too little from bundling its dictionaries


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
    deflate: bool = True,
    draw_first: Callable[[], Drawing] | None = None,
) -> bytes:
    """A whole file. Files that share photos share a `photo_cache` made for all their drawings.

    `duplex` is the print dialog's default: `Simplex`, `DuplexFlipLongEdge` or `DuplexFlipShortEdge`.
    `draw_first` gives the first page's drawing, which has no photo. It is called once the others are written.
    """
    drawings = [page.drawing for page in pages]
    replay = Replay(drawings, photo_cache or PhotoCache(drawings, ink))
    kids: list[Indirect] = []
    tree = Indirect(Type="/Pages", Count=len(pages), Kids=kids)
    distinct = dict.fromkeys((page.drawing, page.height) for page in pages)
    shared = {(drawing, height): _contents(replay, drawing, height) for drawing, height in distinct}
    if draw_first:
        first = replace(pages[0], drawing=draw_first())
        replay.count(first.drawing)
        shared[first.drawing, first.height] = _contents(replay, first.drawing, first.height)
        pages = [first, *pages[1:]]
    bookmarks = []
    for page in pages:
        boxes = {"MediaBox": Box(0, 0, page.width, page.height), "TrimBox": page.trim, "BleedBox": page.bleed}
        entries = {name: _corners(box, page.height) for name, box in boxes.items() if box}
        written = Indirect({"Type": "/Page", "Parent": tree, **entries})
        written.update(shared[page.drawing, page.height])
        kids.append(written)
        bookmarks += [(depth, name, written) for depth, name in page.bookmarks]
    replay.finish()
    preferences = {"PrintScaling": "/None", "DisplayDocTitle": "true", **({"Duplex": f"/{duplex}"} if duplex else {})}
    catalog = Indirect(Type="/Catalog", Pages=tree, ViewerPreferences=preferences)
    if language:
        catalog["Lang"] = text_string(language)
    if bookmarks:
        catalog["Outlines"] = _outline(bookmarks)
    info = Indirect(Title=text_string(title), Creator=text_string("kitgen"))
    return pdf_file(catalog, info, deflate=deflate, bundle=len(pages) > _LONG)


def _contents(replay: Replay, drawing: Drawing, height: float) -> dict[str, object]:
    content = Content()
    content.operators.append(f"q {1 / POINT:.7f} 0 0 {-1 / POINT:.7f} 0 {height / POINT:.4f} cm")
    replay.draw(drawing, content)
    return {"Contents": Stream("\n".join([*content.operators, "Q"])), "Resources": Indirect(content.resources())}


def _corners(box: Box, height: float) -> list[str]:
    return [f"{edge / POINT:.4f}" for edge in (box.x, height - box.bottom, box.right, height - box.y)]


def _outline(bookmarks: list[tuple[int, str, Indirect]]) -> Indirect:
    chapters: list[tuple[Indirect, list[Indirect]]] = []
    for depth, name, page in bookmarks:
        item = Indirect(Title=text_string(name), Dest=[page, "/Fit"])
        if depth and chapters:
            chapters[-1][1].append(item)
        else:
            chapters.append((item, []))
    root = Indirect(Type="/Outlines")
    for parent, items in [(root, [chapter for chapter, _ in chapters]), *chapters]:
        for item in items:
            item["Parent"] = parent
        for one, other in pairwise(items):
            one["Next"], other["Prev"] = other, one
        if items:
            # A negative count keeps a chapter's bookmarks folded.
            parent.update(First=items[0], Last=items[-1], Count=len(items) if parent is root else -len(items))
    return root


def pixels(drawing: Drawing, area: Box, dpi: float, ink: Ink = Ink.COLOUR, clear: bool = False) -> "Image":
    """This area of a drawing as an image, by way of the PDF that would be printed."""
    from kitgen.paper.draw.pdf.raster import render_pages

    return render_pages(pdf_to_render(drawing, area, dpi, ink), dpi, clear=clear)[0]


def pdf_to_render(drawing: Drawing, area: Box, dpi: float, ink: Ink) -> bytes:
    """The first half of `pixels`. The second shares nothing with the pen, so another thread may do it."""
    framed = Drawing([Placed(drawing, placing(-area.x, -area.y), None)])
    # A page a hair under a whole number of pixels, since the renderer rounds up.
    width, height = ((max(1, round(side * dpi / 25.4)) - 0.01) * 25.4 / dpi for side in (area.width, area.height))
    return pdf_bytes([Page(width, height, framed)], photo_cache=PhotoCache([framed], ink, dpi), deflate=False)
