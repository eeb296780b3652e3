"""Blocks shared out among pages, so that all are about equally full and break between sections where they can."""

from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from kitgen.paper.draw.flow.blocks import Block, Opens, abreast, height_of, stacked
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch

# A page's badness is the square of the share left empty, plus these. 0.04 is as bad as leaving a fifth empty.
_SPLIT = {Opens.CHAPTER: 0, Opens.SECTION: 0.03, Opens.NOTHING: 0.1}
_HOLE = 2  # a short column shows more than a short page
_AIM = 0.95  # how full to make pages by enlarging the type; breaks waste the rest
_GROWTH = 1.5  # the length of a text goes with about this power of its type size
_SIZE_STEP = 0.25


class Band(NamedTuple):
    """A run of blocks, laid either across the whole page or in two columns of equal height."""

    blocks: Sequence[Block]
    in_columns: bool = False


@dataclass(frozen=True)
class Measure:
    """The size of a page's text area and of the gutter between its columns, in millimetres."""

    width: float
    height: float
    gutter: float = 0

    @property
    def column(self) -> float:
        return (self.width - self.gutter) / 2


class Pagination(NamedTuple):
    """The blocks of each page, and a penalty for empty space and awkward breaks (lower is better)."""

    pages: list[list[Block]]
    badness: float


class Flow:
    """A text's blocks at one type size, with the search for the best places to break them into pages."""

    def __init__(self, bands: Sequence[Band], measure: Measure) -> None:
        self.measure = measure
        self._in_columns = [band.in_columns for band in bands]
        self._chunks = [(number, chunk) for number, band in enumerate(bands) for chunk in _chunks(band.blocks)]
        self._ends = [0.0]
        for _, chunk in self._chunks:
            self._ends.append(self._ends[-1] + chunk.gap + chunk.height)
        self._splits: dict[tuple[int, int], tuple[float, int, float]] = {}
        self._pages_from = [self._possible_pages(start) for start in range(len(self._chunks))]
        self._fewest_from = [0] * (len(self._chunks) + 1)
        for start in reversed(range(len(self._chunks))):
            self._fewest_from[start] = 1 + min(self._fewest_from[end] for end in self._pages_from[start])

    @property
    def fewest_pages(self) -> int:
        return self._fewest_from[0]

    @property
    def length(self) -> float:
        """How many pages the text would fill if it could break anywhere, as a fraction."""
        return height_of(self._page(0, len(self._chunks))) / self.measure.height

    def layout(self, count: int = 0) -> Pagination:
        """The best breaks into `count` pages if the flow can be broken into so many, else into the fewest."""
        count, last = max(count, self.fewest_pages), len(self._chunks)
        best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0, (0,))}
        for left in reversed(range(count)):
            reached: dict[int, tuple[float, tuple[int, ...]]] = {}
            for start, (cost, breaks) in best.items():
                for end, badness in self._pages_from[start].items() if start < last else ():
                    if self._fewest_from[end] <= left:
                        option = (cost + badness, (*breaks, end))
                        reached[end] = min(reached.get(end, option), option)
            best = reached
        if last not in best:
            return self.layout()
        cost, breaks = best[last]
        return Pagination([self._page(start, end) for start, end in pairwise(breaks)], cost)

    def _possible_pages(self, start: int) -> dict[int, float]:
        """For a page that starts at this chunk, the penalty of each possible end. It holds at least one chunk."""
        ends: dict[int, float] = {}
        first, above, holes = start, -self._chunks[start][1].gap, 0.0
        for end in range(start + 1, len(self._chunks) + 1):
            band, chunk = self._chunks[end - 1]
            tall, _, hole = self._split(first, end)
            height = above + self._chunks[first][1].gap + tall
            if height > self.measure.height:
                break
            badness = (1 - height / self.measure.height) ** 2 + holes + _HOLE * (hole / self.measure.height) ** 2
            if end == len(self._chunks):
                return ends | {end: badness}
            next_band, following = self._chunks[end]
            if not chunk.keep:
                ends[end] = badness + _SPLIT[following.opens]
            if next_band != band:
                first, above, holes = end, height, holes + _HOLE * (hole / self.measure.height) ** 2
        return ends or {start + 1: 1}

    def _split(self, start: int, end: int) -> tuple[float, int, float]:
        # Not `functools.cache`, whose cycle would keep a discarded flow's figures in memory.
        if (start, end) not in self._splits:
            self._splits[start, end] = self._balance(start, end)
        return self._splits[start, end]

    def _balance(self, start: int, end: int) -> tuple[float, int, float]:
        """Split chunks into two even columns. Returns their height, the second's first chunk, and the difference."""

        def run(first: int, stop: int) -> float:
            return self._ends[stop] - self._ends[first] - self._chunks[first][1].gap if first < stop else 0

        if not self._in_columns[self._chunks[start][0]]:
            return run(start, end), end, 0
        middle = bisect(self._ends, (self._ends[start] + self._ends[end]) / 2, start + 1, end)
        # Of two cuts that are as good, the later one leaves the first column the longer.
        cuts = range(min(end, middle + 1), max(start, middle - 2), -1)
        cut = min(cuts, key=lambda cut: round(max(run(start, cut), run(cut, end)), 3))
        return max(run(start, cut), run(cut, end)), cut, abs(run(start, cut) - run(cut, end))

    def _page(self, start: int, end: int) -> list[Block]:
        blocks: list[Block] = []
        for band, group in groupby(range(start, end), lambda index: self._chunks[index][0]):
            chunks = [self._chunks[index][1] for index in group]
            if self._in_columns[band]:
                cut = self._split(start, start + len(chunks))[1] - start
                columns = [stacked(column) for column in (chunks[:cut], chunks[cut:]) if column]
                both = abreast(columns, [self.measure.column] * 2, self.measure.gutter)
                loose = min(sum(chunk.gap for chunk in column[1:]) for column in (chunks[:cut], chunks[cut:]))
                blocks.append(replace(both, give=max(both.give, loose / 2)))
            else:
                blocks += chunks
            start += len(chunks)
        return blocks


def _chunks(blocks: Sequence[Block]) -> list[Block]:
    groups: list[list[Block]] = []
    for block in blocks:
        if groups and groups[-1][-1].keep:
            groups[-1].append(block)
        else:
            groups.append([block])
    return [stacked(group) if len(group) > 1 else group[0] for group in groups]


def best_layout(flow_at: Callable[[float], Flow], smallest: float, largest: float, pages: int) -> Pagination:
    """Lay a text out on `pages` pages, at the type size that fills them best. It must fit at `smallest`."""
    growth = (_AIM * pages / flow_at(smallest).length) ** (1 / _GROWTH)
    most = min(largest, smallest * growth)
    best = flow_at(smallest).layout(pages)
    for size in (size - size % _SIZE_STEP for size in ((smallest + most) / 2, most)):
        if size > smallest:
            larger = flow_at(size).layout(pages)
            # Setting the text again is slow, so stop as soon as a larger size does not help.
            if len(larger.pages) > pages or larger.badness > best.badness:
                break
            best = larger
    return best


def fill(sketch: Sketch, blocks: Sequence[Block], area: Box) -> Box:
    """Draw a page's blocks in `area`, widening gaps and figures to fill it, and return the room left under them."""
    page = stacked(blocks)
    if page.height > area.height:
        # Only a block taller than any page comes to this: small is better than cut off.
        whole = Sketch()
        page.draw(whole, Box(0, 0, area.width, page.height))
        sketch.place(whole, area.x, area.y, area.height / page.height)
        return Box(area.x, area.bottom, area.width, 0)
    used = min(area.height, page.height + page.give + sum(block.gap for block in blocks[1:]))
    page.draw(sketch, area._replace(height=used))
    return Box(area.x, area.y + used, area.width, area.height - used)
