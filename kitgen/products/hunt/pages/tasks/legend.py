"""A station's key: every card of its kind, each with its label."""

from collections.abc import Callable

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import GAP, bold, cells, left_of, plate, top_of, write_all
from kitgen.paper.artwork.labels import least_height, stacked
from kitgen.paper.draw.geometry import Box, circle, joined, polygon
from kitgen.paper.draw.paint import spot
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.hunt.hunt import Station
from kitgen.products.hunt.pages.pictograms import card_sign, draw_named, draw_prop, name_height, prop_boxes, put_sign
from kitgen.products.hunt.props import props_in

LARGEST = 48.0  # a picture
_NAME = Box(0, 0, 24, 14.5)  # the room for a name, when there are three cards to a row
_LARGE_ROW = 26.0
_POINTER = polygon([(0, -1.7), (2.2, 0), (0, 1.7)])
DrawLabel = Callable[[Sketch, Brief, str, Box], None]


def text_label(sketch: Sketch, brief: Brief, label: str, box: Box) -> None:
    sketch.write(label, box, bold(brief, 20))


def props_label(sketch: Sketch, brief: Brief, label: str, box: Box) -> None:
    for prop, spot_for_it in prop_boxes(label, box):
        draw_prop(sketch, brief, prop, spot_for_it)


def dots_label(sketch: Sketch, brief: Brief, label: str, box: Box) -> None:
    """A number as dots to count, in rows of five, beside its figure."""
    count, step = int(label), min(4.2, box.width / 7.6, box.height / 3)
    figure, field = left_of(Box.around(*box.centre, 7.6 * step, box.height), 2.4 * step, 0.2 * step)
    sketch.write(label, figure, bold(brief, 18))
    top = field.centre[1] - (count - 1) // 5 * step / 2
    dots = (circle(field.x + (at % 5 + 0.5) * step, top + at // 5 * step, 0.38 * step) for at in range(count))
    sketch.fill(joined(dots), spot(brief.palette.colours.ink))


def key_strip(
    sketch: Sketch, brief: Brief, station: Station, box: Box, draw_label: DrawLabel, wide: float = 12, spare: float = 0
) -> Box:
    """A key at the foot of a box, for labels so wide. It is larger if it fits in `spare`. Returns the room above it."""
    count = len(station.key)
    names = (stacked(brief.texts(card.name), bold(brief, 10)) for card in station.key)
    is_narrow = wide < 20 and all(least_height(name, _NAME.width) <= _NAME.height for name in names)
    is_large = spare >= -(-count // 2) * _LARGE_ROW
    rows = -(-count // (3 if is_narrow and not is_large else 2))
    columns = -(-count // rows)
    row = _LARGE_ROW if is_large else 17.5 if rows < 4 else 13.5
    wide = max(wide, 20) if is_large else wide
    room, strip = top_of(box, box.height - GAP - rows * row + 1.5)
    for (card, label), cell in zip(station.key.items(), cells(strip, count, columns, 1.5), strict=True):
        plate(sketch, brief, cell, brief.palette.paper)
        tag, rest = left_of(cell.inset(1.6, 1.3), wide, 4.4)
        sketch.fill(_POINTER.placed(tag.right + 1.2, tag.centre[1]), brief.palette.heading)
        picture, name = left_of(rest, rest.height, 1.5)
        draw_label(sketch, brief, label, tag)
        put_sign(sketch, card_sign(brief, card), *picture.centre, picture.height)
        write_all(sketch, brief.texts(card.name), name, bold(brief, 10.5), "left")
    return room


def gallery_cells(box: Box, count: int, under: float, widest: int = 6, tall: float = 1) -> list[Box]:
    """Cells for pictures as large as can be, so many times as `tall` as they are wide, with so much room under each."""

    def picture(columns: int) -> float:
        return min(LARGEST, box.width / columns - 6, (box.height / -(-count // columns) - under - 6) / tall)

    columns = max(range(2, widest + 1), key=lambda columns: (picture(columns), -(-count % columns), -columns))
    height = min(box.height, -(-count // columns) * (picture(columns) * tall + under + 8))
    return cells(Box.around(*box.centre, min(box.width, 64 * columns), height), count, columns, 2)


def key_gallery(
    sketch: Sketch, brief: Brief, station: Station, box: Box, draw_label: DrawLabel, widest: int = 6
) -> None:
    """A key of large pictures that fills a box."""
    props = max(len(props_in(label)) for label in station.key.values())
    label_height = 16 if len(station.key) <= 6 else 12
    places = gallery_cells(box, len(station.key), label_height + name_height(brief), widest if props < 3 else 4)
    for (card, label), cell in zip(station.key.items(), places, strict=True):
        plate(sketch, brief, cell, brief.palette.paper)
        named, tag = top_of(cell.inset(1.5, 2), cell.height - 4 - label_height, 0)
        draw_named(sketch, brief, card, named, 40)
        draw_label(sketch, brief, label, tag)
