"""How much ink a file takes, measured on its rendered pages."""

import json
import math
from collections import Counter

from kitgen.cache import code_digest, digest, remembered
from kitgen.draw.paint import Ink
from kitgen.press.gathering import Batch, Gathering
from kitgen.press.options import PrintOptions

# A renderer draws no line thinner than a pixel. That is lost in solid colour, but doubles the ink of a line drawing.
_SOLID_DPI, _LINE_DPI = 36, 100
_LIGHT = 0.13  # a batch with less cover is taken for a line drawing
_FEWEST, _MOST = 3, 12  # sheets to measure in a long batch


def ink_covers(pdf: bytes, gathering: Gathering, options: PrintOptions) -> list[float]:
    """For each batch of this file, the mean cover of its printed sides: 0 is white and 1 solid black."""
    orders = []
    for batch in gathering.batches:
        # Sides that share a drawing, as backs do, are rendered once.
        firsts: dict[object, int] = {}
        sides = [side - 1 for sheet in _sample(batch.sheets, options.sets) for side in _sides(batch, sheet)]
        weights = Counter(firsts.setdefault(gathering.pages[side].drawing, side) for side in sides)
        orders.append((dict(weights), _SOLID_DPI if options.ink is Ink.COLOUR else _LINE_DPI))
    key = digest(code_digest("press/ink_coverage.py"), pdf, orders)
    stored = remembered("ink", key, lambda: json.dumps([_mean(pdf, *order) for order in orders]).encode())
    return [float(cover) for cover in json.loads(stored)]


def _sample(sheets: int, sets: int) -> list[int]:
    """About one set's worth of sheets: each place in a set, taken from sets spread over the whole batch."""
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
    mean = sum(weight * _cover(pdf, page, dpi) for page, weight in weights.items()) / sum(weights.values())
    return _mean(pdf, weights, _LINE_DPI) if mean < _LIGHT and dpi < _LINE_DPI else mean


def _cover(pdf: bytes, page: int, dpi: int) -> float:
    from PIL import ImageStat

    from kitgen.draw.pdf.raster import render_pages

    return 1 - sum(ImageStat.Stat(render_pages(pdf, dpi, [page])[0]).mean) / 765
