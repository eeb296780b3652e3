"""Slabs shared out among pages, so that all are about equally full and break between sections where they can."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from kitgen.draw.flow.slabs import Slab, abreast, height_of, stacked
from kitgen.draw.geometry import Box
from kitgen.draw.sketch import Sketch

_SPLIT_SECTION = 0.03  # breaking inside a section is as bad as leaving a sixth of a page empty
_SPLIT_COLUMNS = 0.01
_AIM = 0.95  # how full to make pages by enlarging the type; breaks waste the rest
_GROWTH = 1.5  # the length of a text goes with about this power of its type size
_SIZE_STEP = 0.25


class Band(NamedTuple):
    """Slabs across the whole page, or in two columns that end level."""

    slabs: Sequence[Slab]
    in_columns: bool = False


@dataclass(frozen=True)
class Measure:
    """The area that a page gives to the flow."""

    width: float
    height: float
    gutter: float = 0

    @property
    def column(self) -> float:
        return (self.width - self.gutter) / 2


class Flow:
    """Bands set at one type size, and every way of breaking them into pages."""

    def __init__(self, bands: Sequence[Band], measure: Measure) -> None:
        self.measure = measure
        self._in_columns = [band.in_columns for band in bands]
        self._chunks = [(number, chunk) for number, band in enumerate(bands) for chunk in _chunks(band.slabs)]
        self._ends = [0.0]
        for _, chunk in self._chunks:
            self._ends.append(self._ends[-1] + chunk.gap + chunk.height)
        self._pages_from = [self._possible_pages(start) for start in range(len(self._chunks))]
        self._fewest_from = [0] * (len(self._chunks) + 1)
        for start in reversed(range(len(self._chunks))):
            self._fewest_from[start] = 1 + min(self._fewest_from[end] for end in self._pages_from[start])

    @property
    def fewest_pages(self) -> int:
        return self._fewest_from[0]

    @property
    def length(self) -> float:
        """In pages, as if they could break anywhere."""
        return height_of(self._page(0, len(self._chunks))) / self.measure.height

    def pages(self, count: int = 0) -> list[list[Slab]]:
        """The full-width slabs of each page: `count` pages if the flow can be broken into so many, else the fewest."""
        count, last = max(count, self.fewest_pages), len(self._chunks)
        best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0, (0,))}
        for left in reversed(range(count)):
            reached: dict[int, tuple[float, tuple[int, ...]]] = {}
            for start, (cost, breaks) in best.items():
                for end, height in self._pages_from[start].items() if start < last else ():
                    if self._fewest_from[end] <= left:
                        option = (cost + self._badness(end, height), (*breaks, end))
                        reached[end] = min(reached.get(end, option), option)
            best = reached
        if last not in best:
            return self.pages()
        breaks = best[last][1]
        return [self._page(start, end) for start, end in pairwise(breaks)]

    def _badness(self, end: int, height: float) -> float:
        empty = (1 - height / self.measure.height) ** 2
        if end == len(self._chunks) or self._chunks[end][1].heading:
            return empty
        return empty + _SPLIT_SECTION + _SPLIT_COLUMNS * (self._chunks[end - 1][0] == self._chunks[end][0])

    def _possible_pages(self, start: int) -> dict[int, float]:
        """Where a page that starts here may end, and its height. One chunk makes a page even if it is too tall."""
        ends: dict[int, float] = {}
        first, above = start, -self._chunks[start][1].gap
        for end in range(start + 1, len(self._chunks) + 1):
            band, chunk = self._chunks[end - 1]
            height = above + self._chunks[first][1].gap + self._split(first, end)[0]
            if height > self.measure.height:
                break
            closes = end == len(self._chunks)
            if closes or not chunk.keep:
                ends[end] = height
            if not closes and self._chunks[end][0] != band:
                first, above = end, height
        return ends or {start + 1: self._chunks[start][1].height}

    def _split(self, start: int, end: int) -> tuple[float, int]:
        """The height of some chunks of one band, and where its second column starts."""

        def run(first: int, stop: int) -> float:
            return self._ends[stop] - self._ends[first] - self._chunks[first][1].gap if first < stop else 0

        if not self._in_columns[self._chunks[start][0]]:
            return run(start, end), end
        return min((max(run(start, cut), run(cut, end)), cut) for cut in range(start + 1, end + 1))

    def _page(self, start: int, end: int) -> list[Slab]:
        slabs: list[Slab] = []
        for band, group in groupby(range(start, end), lambda index: self._chunks[index][0]):
            chunks = [self._chunks[index][1] for index in group]
            if self._in_columns[band]:
                cut = self._split(start, start + len(chunks))[1] - start
                columns = [stacked(column) for column in (chunks[:cut], chunks[cut:]) if column]
                both = abreast(columns, [self.measure.column] * 2, self.measure.gutter)
                loose = min(sum(chunk.gap for chunk in column[1:]) for column in (chunks[:cut], chunks[cut:]))
                slabs.append(replace(both, give=loose / 2))
            else:
                slabs += chunks
            start += len(chunks)
        return slabs


def _chunks(slabs: Sequence[Slab]) -> list[Slab]:
    groups: list[list[Slab]] = []
    for slab in slabs:
        if groups and groups[-1][-1].keep:
            groups[-1].append(slab)
        else:
            groups.append([slab])
    return [stacked(group) if len(group) > 1 else group[0] for group in groups]


def enlarged(flow_at: Callable[[float], Flow], smallest: float, largest: float, pages: int) -> Flow:
    """The flow at about the largest type size at which it takes no more than so many pages."""
    size = min(largest, smallest * (_AIM * pages / flow_at(smallest).length) ** (1 / _GROWTH))
    size -= size % _SIZE_STEP
    while size > smallest and flow_at(size).fewest_pages > pages:
        size -= 2 * _SIZE_STEP
    return flow_at(max(size, smallest))


def fill(sketch: Sketch, slabs: Sequence[Slab], area: Box) -> Box:
    """Draw a page's slabs, spread as far as they look well, and return the room that is left under them."""
    page = stacked(slabs)
    if page.height > area.height:
        # Only a slab taller than any page comes to this: small is better than cut off.
        whole = Sketch()
        page.draw(whole, Box(0, 0, area.width, page.height))
        sketch.place(whole, area.x, area.y, area.height / page.height)
        return Box(area.x, area.bottom, area.width, 0)
    used = min(area.height, page.height + page.give + sum(slab.gap for slab in slabs[1:]))
    page.draw(sketch, area._replace(height=used))
    return Box(area.x, area.y + used, area.width, area.height - used)
