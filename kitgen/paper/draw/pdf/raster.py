"""PDF files read with PDFium: their pages as pixels, and their creator."""

import os
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image, ImageStat

from kitgen.support.threads import thread_pool

_Read = TypeVar("_Read")
# PDFium is not thread-safe, even across documents. Unlike a lock, one thread also reuses the memory of the last page.
_pdfium = thread_pool(1)


def _start_afresh() -> None:
    """Replace PDFium's thread in a forked process, which inherits no threads and would wait for ever."""
    global _pdfium
    _pdfium = thread_pool(1)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_start_afresh)


def render_pages(pdf: bytes, dpi: float, pages: Iterable[int] | None = None, clear: bool = False) -> list[Image.Image]:
    """Render these pages of a PDF, or all: in RGB on white, or in RGBA on a transparent ground if `clear`."""
    # A copy, since PDFium's channels are in another order.
    return _pdfium.submit(_rendered, pdf, dpi, pages, clear, lambda bitmap: bitmap.to_pil()).result()


def page_darkness(pdf: bytes, dpi: float, pages: Iterable[int]) -> list[float]:
    """How dark each of these pages is on average, from 0 for white to 1 for solid black."""

    def darkness(bitmap: Any) -> float:
        # All three channels are read as greys, in place.
        levels = Image.frombuffer("L", (3 * bitmap.width, bitmap.height), bitmap.buffer, "raw", "L", bitmap.stride, 1)
        return 1 - ImageStat.Stat(levels).mean[0] / 255

    return _pdfium.submit(_rendered, pdf, dpi, pages, False, darkness).result()


def creator_of(file: Path) -> str:
    """The program that a PDF file names as its creator; empty if it names none or cannot be read."""

    def read() -> str:
        import pypdfium2

        try:
            with closing(pypdfium2.PdfDocument(file)) as document:
                return str(document.get_metadata_value("Creator"))
        except (OSError, pypdfium2.PdfiumError):
            return ""

    return _pdfium.submit(read).result()


def _rendered(
    pdf: bytes, dpi: float, pages: Iterable[int] | None, clear: bool, read: Callable[[Any], _Read]
) -> list[_Read]:
    """What `read` makes of the bitmap of each page. Only one bitmap is held at a time."""
    import pypdfium2

    def rendered(page: Any) -> _Read:
        with closing(page):
            bitmap = page.render(scale=dpi / 72, fill_color=(255, 255, 255, 0 if clear else 255))
        with closing(bitmap):
            return read(bitmap)

    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [rendered(document[number]) for number in (range(len(document)) if pages is None else pages)]
