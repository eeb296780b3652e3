"""How much ink a file takes, measured on its rendered pages."""

import json
import math
from collections import Counter
from collections.abc import Callable
from functools import partial
from operator import mul

from kitgen.paper.draw.images.photo_cache import PhotoCache
from kitgen.paper.draw.paint import Ink
from kitgen.paper.draw.pdf.document import Page, pdf_bytes
from kitgen.paper.press.gathering import Batch, Gathering
from kitgen.paper.press.options import PrintOptions
from kitgen.paper.press.pieces import Part, Poster
from kitgen.paper.press.tiling import inked_area
from kitgen.support.cache import code_digest, digest, remembered

# A renderer draws no line thinner than a pixel. That is lost in solid colour, but doubles the ink of a line drawing.
_SOLID_DPI, _LINE_DPI = 36, 100
_LIGHT = 0.13  # a batch with less cover is taken for a line drawing
_TILE_MARKS = 0.006  # the cover of a tile's crop marks, glue strips and label
_FEWEST, _MOST = 3, 12  # sheets to measure in a long batch


def ink_meter(
    part: Part, pdf: bytes, gathering: Gathering, options: PrintOptions, photo_cache: PhotoCache
) -> Callable[[], list[float]]:
    """Return a function, safe on any thread, that measures how much ink each batch of a part's file takes.

    Each figure is the mean over the batch's printed sides: 0 is white and 1 solid black.
    """
    poster, tiles = part.items[0], len(gathering.pages) // options.sets
    if isinstance(poster, Poster) and len(part.items) == 1 and tiles > 1 and options.ink is Ink.COLOUR:
        # Measured whole, since PDFium would read all of it again for each tile.
        whole = pdf_bytes([Page(poster.width, poster.height, poster.front)], photo_cache=photo_cache, deflate=False)
        share = inked_area(poster) / (tiles * math.prod(options.sheet))
        return lambda: [share * _covers(whole, [({0: 1}, _SOLID_DPI)])[0] + _TILE_MARKS]
    orders = []
    for batch in gathering.batches:
        # Sides that share a drawing, as backs do, are rendered once.
        firsts: dict[object, int] = {}
        sides = [side - 1 for sheet in _sample(batch.sheets, options.sets) for side in _sides(batch, sheet)]
        weights = Counter(firsts.setdefault(gathering.pages[side].drawing, side) for side in sides)
        orders.append((dict(weights), _SOLID_DPI if options.ink is Ink.COLOUR else _LINE_DPI))
    return partial(_covers, pdf, orders)


def _covers(pdf: bytes, orders: list[tuple[dict[int, int], int]]) -> list[float]:
    key = digest(code_digest("paper/press/ink_coverage.py"), pdf, orders)
    stored = remembered("ink", key, lambda: json.dumps([_mean(pdf, *order) for order in orders]).encode())
    return [float(cover) for cover in json.loads(stored)]


def _sample(sheets: int, sets: int) -> list[int]:
    """Choose which sheets of a batch to measure: about one set's worth, drawn from sets all through the batch."""
    period = math.ceil(sheets / sets)
    wanted = min(sheets, max(_FEWEST, period))
    if wanted > _MOST or wanted == sheets:
        wanted = min(wanted, _MOST)
        return [int((step + 0.5) * sheets / wanted) for step in range(wanted)]
    return [int((step + 0.5) * (sheets // period) / wanted) * period + step % period for step in range(wanted)]


def _sides(batch: Batch, sheet: int) -> list[int]:
    if batch.backs:
        return [batch.pages[sheet], batch.backs[sheet]]
    front = batch.pages[sheet * (len(batch.pages) // batch.sheets)]
    return [front, front + 1] if batch.two_sided else [front]


def _mean(pdf: bytes, weights: dict[int, int], dpi: int) -> float:
    from kitgen.paper.draw.pdf.raster import page_darkness

    mean = sum(map(mul, page_darkness(pdf, dpi, weights), weights.values())) / sum(weights.values())
    return _mean(pdf, weights, _LINE_DPI) if mean < _LIGHT and dpi < _LINE_DPI else mean
