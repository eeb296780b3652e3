"""PDF pages as pixels."""

import os
from collections.abc import Iterable

from PIL import Image

from kitgen.support.threads import thread_pool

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
    return _pdfium.submit(_rendered, pdf, dpi, pages, clear).result()


def _rendered(pdf: bytes, dpi: float, pages: Iterable[int] | None, clear: bool) -> list[Image.Image]:
    import pypdfium2

    document = pypdfium2.PdfDocument(pdf)
    try:
        images = []
        for number in range(len(document)) if pages is None else pages:
            page = document[number]
            bitmap = page.render(scale=dpi / 72, fill_color=(255, 255, 255, 0 if clear else 255))
            page.close()
            images.append(bitmap.to_pil())  # a copy, since PDFium's channels are in another order
            bitmap.close()
        return images
    finally:
        document.close()
