"""How much ink a file takes, measured on its rendered pages."""

import json
from collections.abc import Sequence

from kitgen.cache import code_digest, digest, remembered
from kitgen.press.gathering import Batch

_DPI = 40
_MOST_PAGES = 12  # of one batch; the sheets of a class set are so alike that a sample tells


def ink_covers(pdf: bytes, batches: Sequence[Batch]) -> list[float]:
    """Each batch's ink, in pages of solid black."""
    pages = [[*batch.pages, *(batch.backs or ())] for batch in batches]
    samples = [_sample(numbers) for numbers in pages]
    key = digest(code_digest("press/ink.py"), pdf, samples)
    means = json.loads(remembered("ink", key, lambda: json.dumps([_mean(pdf, some) for some in samples]).encode()))
    return [mean * len(numbers) for mean, numbers in zip(means, pages, strict=True)]


def _sample(pages: list[int]) -> list[int]:
    """All the pages, or pairs of them spread evenly, so that fronts and backs count alike."""
    if len(pages) <= _MOST_PAGES:
        return pages
    pairs = _MOST_PAGES // 2
    starts = (int((step + 0.5) * (len(pages) // 2) / pairs) * 2 for step in range(pairs))
    return [page for start in starts for page in pages[start : start + 2]]


def _mean(pdf: bytes, pages: list[int]) -> float:
    from PIL import ImageStat

    from kitgen.draw.raster import render_pages

    images = render_pages(pdf, _DPI, [page - 1 for page in pages])
    return sum(1 - sum(ImageStat.Stat(image).mean) / 765 for image in images) / len(images)
