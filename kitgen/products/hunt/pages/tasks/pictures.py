"""Tasks that are solved by looking: torn pictures, shadows, props to count and props to pair."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from kitgen.kit.model.card import Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import pin_badge, portrait
from kitgen.paper.artwork.handout_pages import bold, cells, display, left_of, plate, top_of, write_all
from kitgen.paper.draw.geometry import Box, Outline, polygon
from kitgen.paper.draw.paint import BLANK, KEY, exact
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.hunt.hunt import Station
from kitgen.products.hunt.pages.pictograms import draw_prop, draw_shadow, name_height, prop_boxes
from kitgen.products.hunt.pages.tasks.legend import (
    LARGEST,
    dots_label,
    gallery_cells,
    key_gallery,
    key_strip,
    props_label,
)
from kitgen.products.hunt.tasks.counting import Counting
from kitgen.products.hunt.tasks.pairs import Pairs
from kitgen.products.hunt.tasks.shadows import Shadows
from kitgen.products.hunt.tasks.torn import DEPTHS, Torn

_TEAR, _SCRAP = 0.3, 0.5  # how deep a tear and a scrap are, beside the picture's width
_TALL = 1.15
_FRAYING = ((0, 0), (0.22, 0.01), (0.4, -0.008), (0.62, 0.009), (0.8, -0.006))


def _torn_edge(tear: str, width: float, top: float, straight: float) -> Outline:
    """The shape between a tear, whose shallowest points are at `top`, and a level edge."""
    step, deepest = width / (len(tear) - 1), len(DEPTHS) - 1
    depths = [top + int(depth) / deepest * _TEAR * width for depth in tear]
    # Every tear is frayed in the same way, so the fraying tells none from another.
    edge = [
        ((at + along) * step, one + (other - one) * along + fray * width)
        for at, (one, other) in enumerate(pairwise(depths))
        for along, fray in _FRAYING
    ]
    edge.append((width, depths[-1]))
    return polygon([*edge, (width, straight), (0, straight)])


def draw_torn(sketch: Sketch, brief: Brief, station: Station, torn: Torn, box: Box) -> None:
    found, room = top_of(box, 32)
    below = (_SCRAP - _TEAR) * torn.shows_gaps
    places = gallery_cells(room, len(station.key), name_height(brief), tall=_TALL + below)
    tallest = places[0].height - name_height(brief) - 4.5
    width = min(LARGEST, box.width / len(torn.scraps) - 6, places[0].width - 5, tallest / (_TALL + below))
    # The scraps' plate takes what height the pictures leave.
    spare = room.bottom - places[-1].bottom
    found, places = found._replace(height=found.height + 2 * spare), [cell.moved(0, spare) for cell in places]
    plate(sketch, brief, found, brief.palette.paper)
    for tear, cell in zip(torn.scraps, cells(found.inset(3), len(torn.scraps), len(torn.scraps)), strict=True):
        scrap = _torn_edge(tear, width, 0, _SCRAP * width).placed(-width / 2, -_SCRAP * width / 2)
        sketch.shape(scrap.placed(*cell.centre, turn=180 * torn.upside_down), exact("#c9c2b6"), KEY, 0.5)
    for (card, tear), cell in zip(station.key.items(), places, strict=True):
        plate(sketch, brief, cell)
        name, under = top_of(cell.inset(1.5), name_height(brief), 0.5)
        x, tall = cell.centre[0] - width / 2, _TALL * width
        left = _torn_edge(tear, width, tall - _TEAR * width, 0).placed(x, under.y)
        write_all(sketch, brief.texts(card.name), name, bold(brief, 10))
        if torn.shows_gaps:
            gap = _torn_edge(tear, width, tall - _TEAR * width, tall + below * width).placed(x, under.y)
            sketch.fill(gap, exact("#e6e2db"))
            sketch.stroke(gap, KEY, 0.3, dash=(1, 1))
        # A white rim, as on torn paper, sets the tear off from a busy picture.
        picture = Sketch()
        picture.place(portrait(brief, card, width, tall), x, under.y)
        picture.stroke(left, BLANK, 2.6)
        sketch.place(picture, clip=left)
        sketch.stroke(left, KEY, 0.5)
        if card.kind is Kind.SUSPECT:
            pin_badge(sketch, brief, card, x + 4.6, under.y + 4.6, 5.5)


def draw_shadows(sketch: Sketch, brief: Brief, station: Station, task: Shadows, box: Box) -> None:
    count = len(task.shadows)
    wall, room = top_of(box, 34 if count < 3 else 50)
    for shadow, cell in zip(task.shadows, cells(wall, count, min(count, 2), 2), strict=True):
        plate(sketch, brief, cell)
        for prop, place in prop_boxes(shadow, cell.inset(4, 3)):
            draw_shadow(sketch, brief, prop, place)
    key_gallery(sketch, brief, station, room, props_label)


def draw_heap(sketch: Sketch, brief: Brief, props: Sequence[str], box: Box) -> None:
    """Props strewn over a panel, none touching another."""
    plate(sketch, brief, box)
    inner, dice = box.inset(3), Random(len(props))

    def side(columns: int) -> float:
        return min(inner.width / columns, inner.height / -(-len(props) // columns))

    columns = max(range(1, len(props) + 1), key=side)
    size = min(24, side(columns) * 0.78)
    for prop, cell in zip(props, cells(inner, len(props), columns), strict=True):
        across, down = (dice.uniform(-0.4, 0.4) * (room - size * 1.12) for room in cell[2:])
        loose = Sketch()
        draw_prop(loose, brief, prop, Box.around(0, 0, size))
        sketch.place(loose, *cell.moved(across, down).centre, turn=dice.uniform(-12, 12))


def _heap_height(station: Station, box: Box) -> float:
    return box.height - (96 if len(station.key) > 5 else 62)


def draw_counting(sketch: Sketch, brief: Brief, station: Station, task: Counting, box: Box) -> None:
    asked, room = top_of(box, 18, 2)
    row = Box.around(*asked.centre, 47.5 * len(task.asked), asked.height)
    for prop, cell in zip(task.asked, cells(row, len(task.asked), len(task.asked), 2), strict=True):
        plate(sketch, brief, cell, brief.palette.paper)
        picture, mark = left_of(cell.inset(6, 2), 14, 2)
        draw_prop(sketch, brief, prop, picture)
        sketch.shape(polygon([(0, -2), (3, 0), (0, 2)]).placed(mark.x + 2, mark.centre[1]), KEY, BLANK, 0.1)
        sketch.write("?", mark.moved(3, 0), display(brief, 28))
    draw_heap(sketch, brief, task.heap, key_strip(sketch, brief, station, room, dots_label, 32))


def draw_pairs(sketch: Sketch, brief: Brief, station: Station, task: Pairs, box: Box) -> None:
    heap, room = top_of(box, _heap_height(station, box))
    draw_heap(sketch, brief, task.heap, heap)
    key_gallery(sketch, brief, station, room, props_label)
