"""The rulebook: a cover, then for each language the rules and their summary, on evenly filled pages."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import cycle, islice
from typing import NamedTuple

from kitgen.kit.model.card import Card
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.ornament import divider
from kitgen.paper.draw.flow.pages import Band, Flow, Measure, best_layout, fill
from kitgen.paper.draw.geometry import POINT, Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaf, Leaflet, Part
from kitgen.paper.press.printable_area import leaflet_page
from kitgen.products.board_game.pages.rulebook import (
    effect_chapters,
    icons,
    play_chapters,
    reference_chapters,
    setup_chapters,
)
from kitgen.products.board_game.pages.rulebook.cover import Cover, draw_cover, name_cover
from kitgen.products.board_game.pages.rulebook.example_cards import parade
from kitgen.products.board_game.pages.rulebook.styles import RulebookStyles
from kitgen.products.board_game.pages.rulebook.summary import summary

_CHAPTERS = (
    setup_chapters.getting_ready,
    play_chapters.turn,
    play_chapters.example,
    effect_chapters.powers,
    effect_chapters.events,
    reference_chapters.questions,
    reference_chapters.tips,
    reference_chapters.variants,
    reference_chapters.history,
)
_BODY, _LARGE_BODY = 10.0, 16.0  # points, at the least
_WIDTH_PER_POINT = 21.0  # on a very wide page, the type grows with it
_MOST_GROWTH = 1.3
_NARROWEST_COLUMN = 18  # ems
_FOLDED_PAGES = 4  # on each sheet of a booklet
_CLEARANCE = 0.5  # between the margin and the middle of the outermost line
_FOOT = 10.0
_LEAST_FRIEZE = 21.0
_FRIEZE_PICTURES = 3


class _Run(NamedTuple):
    """Pages that are set at one type size: the rules or the summary, in one language."""

    language: str
    flow_at: Callable[[float], Flow]
    is_summary: bool


def draw_rulebook(brief: Brief) -> Part:
    """One foldable leaflet."""
    return Part("rulebook", " / ".join(brief.says("rulebook.title")), (_leaflet(brief),))


@lru_cache(maxsize=1)
def _leaflet(brief: Brief) -> Leaflet:
    width, height = leaflet_page(brief.options)
    sheet = Box(0, 0, width, height)
    smallest = _smallest_size(brief)
    edge = brief.options.margin + _CLEARANCE
    area = sheet.inset(max(edge, width * 0.1 - 7), max(edge, height * 0.04))
    measure = Measure(area.width, area.height - _FOOT, 7)
    front = _cover(brief)
    runs = [run for language in brief.languages for run in _runs(brief, language, measure, smallest, front.tells_story)]
    leaves, pictures = [Leaf(front.sketch)], cycle(parade(brief.game))
    first_pages: dict[str, int] = {}
    for run, count in zip(runs, _page_counts(brief, runs, smallest), strict=True):
        first_pages.setdefault(run.language, len(leaves) + 1)
        pages = best_layout(run.flow_at, smallest, smallest * _MOST_GROWTH, count).pages
        page = RulebookStyles(brief, run.language, measure, smallest, False)
        for blocks in pages:
            sketch = Sketch()
            left = fill(sketch, blocks, area._replace(height=measure.height))
            _draw_frieze(page, sketch, left, pictures)
            foot = Box(area.x, area.bottom - _FOOT + 3.5, area.width, _FOOT - 3.5)
            if run.is_summary and blocks is pages[-1] and brief.game.kit.credit:
                _draw_credit(page, sketch, foot)
            else:
                _draw_foot(page, sketch, foot, len(leaves) + 1)
            leaves.append(Leaf(sketch, next((block.heading for block in blocks if block.heading), "")))
    name_cover(brief, front, first_pages)
    return Leaflet("rulebook", width, height, tuple(leaves), foldable=True, shared=brief.options.one_rulebook)


def cover_page(brief: Brief) -> Sketch:
    """The rulebook's first page. Only a bilingual one, which gives page numbers, needs the rest laid out."""
    if len(brief.languages) > 1:
        return _leaflet(brief).leaves[0].front
    front = _cover(brief)
    name_cover(brief, front, {brief.language: 2})
    return front.sketch


def cover_alone(brief: Brief) -> Part:
    """The rulebook as it looks from outside, for a picture that need not wait for its pages."""
    return Part("rulebook", "", (Leaflet("rulebook", *leaflet_page(brief.options), (Leaf(cover_page(brief)),)),))


def _smallest_size(brief: Brief) -> float:
    width, _ = leaflet_page(brief.options)
    return _LARGE_BODY if brief.options.large_print else max(_BODY, width // _WIDTH_PER_POINT)


def _cover(brief: Brief) -> Cover:
    sheet = Box(0, 0, *leaflet_page(brief.options))
    edge = max(brief.options.margin + _CLEARANCE, sheet.width * 0.04)
    return draw_cover(brief, sheet.inset(edge), _smallest_size(brief))


def _runs(brief: Brief, language: str, measure: Measure, smallest: float, story_told: bool) -> list[_Run]:
    in_columns = measure.column >= _NARROWEST_COLUMN * (smallest * 1.15) * POINT

    def run(compose: Callable[[RulebookStyles], list[Band]], is_summary: bool) -> _Run:
        @cache
        def flow_at(size: float) -> Flow:
            return Flow(compose(RulebookStyles(brief, language, measure, size, in_columns)), measure)

        return _Run(language, flow_at, is_summary)

    chapters = _CHAPTERS if story_told else (setup_chapters.story, *_CHAPTERS)
    rules = run(lambda page: [band for chapter in chapters for band in chapter(page)], False)
    last = run(lambda page: summary(page, illustrated=True), True)
    if last.flow_at(smallest).fewest_pages > 1:
        last = run(lambda page: summary(page, illustrated=False), True)
    return [rules, last]


def _page_counts(brief: Brief, runs: list[_Run], smallest: float) -> list[int]:
    """The fewest pages for each run. A booklet's spare pages go to the rules, so that none is left blank."""
    counts = [run.flow_at(smallest).fewest_pages for run in runs]
    growing = [index for index, run in enumerate(runs) if not run.is_summary]
    while brief.options.booklet and (1 + sum(counts)) % _FOLDED_PAGES:
        counts[min(growing, key=lambda index: counts[index] / runs[index].flow_at(smallest).length)] += 1
    return counts


def _draw_frieze(page: RulebookStyles, sketch: Sketch, room: Box, pictures: Iterator[Card]) -> None:
    """A few of the kit's pictures, in the room that a page has left."""
    if room.height < _LEAST_FRIEZE:
        return
    usual, in_a_tall_gap = min(room.height - 8, room.width / 6.5), min(room.height / 3, room.width / 4.5)
    size, y = max(usual, in_a_tall_gap), room.centre[1] + 2
    row = Box.around(room.centre[0], y, 1.15 * size * _FRIEZE_PICTURES, size)
    for index, card in enumerate(islice(pictures, _FRIEZE_PICTURES)):
        icons.put(sketch, icons.cameo(page.brief, card), Box(row.x + 1.15 * size * index, row.y, 1.15 * size, size))
    side = row.x - room.x - 3
    for x in (room.x, room.right - side):
        sketch.place(divider(page.brief, side), x, y)


def _draw_foot(page: RulebookStyles, sketch: Sketch, box: Box, number: int) -> None:
    brief, radius = page.brief, box.height * 0.42
    style = replace(page.body, size=8, leading=1)
    half = Box(box.x, box.y, box.width / 2 - 2 * radius, box.height)
    sketch.write(brief.text(brief.game.kit.title, page.language), half, style, "left")
    sketch.write(page.say("title"), half.moved(box.width - half.width, 0), style, "right")
    page.disc(sketch, str(number), *box.centre, radius)


def _draw_credit(page: RulebookStyles, sketch: Sketch, box: Box) -> None:
    credit = page.brief.text(page.game.kit.credit, page.language)
    sketch.write(credit, box, replace(page.italic, size=min(page.small, 12), leading=1))
