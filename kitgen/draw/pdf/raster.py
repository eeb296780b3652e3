"""PDF pages as pixels."""

import threading
from collections.abc import Iterable

from PIL import Image

# PDFium is not thread-safe, even across documents.
_PDFIUM = threading.Lock()


def render_pages(pdf: bytes, dpi: float, pages: Iterable[int] | None = None, clear: bool = False) -> list[Image.Image]:
    """These pages, or all, in RGB on white; in RGBA on nothing if `clear`."""
    import pypdfium2

    with _PDFIUM:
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
