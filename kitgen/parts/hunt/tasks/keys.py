"""A station's key: every card of its kind, each with its label."""

from collections.abc import Callable

from kitgen.artwork.brief import Brief
from kitgen.draw.geometry import Box, circle, joined
from kitgen.draw.paint import spot
from kitgen.draw.sketch import Sketch
from kitgen.hunts.hunt import Station
from kitgen.parts.hunt.page import GAP, bold, cells, display, left_of, plate, top_of, write_all
from kitgen.parts.hunt.signs import card_sign, draw_named, draw_toy, name_height, put_sign, toy_boxes

DrawLabel = Callable[[Sketch, Brief, str, Box], None]


def text_label(sketch: Sketch, brief: Brief, label: str, box: Box) -> None:
    sketch.write(label, box, display(brief, 20))


def toys_label(sketch: Sketch, brief: Brief, label: str, box: Box) -> None:
    for toy, spot_for_it in toy_boxes(label, box):
        draw_toy(sketch, toy, spot_for_it)


def dots_label(sketch: Sketch, brief: Brief, label: str, box: Box) -> None:
    """A number as dots to count, in rows of five, beside its figure."""
    count, step = int(label), min(4.2, box.width / 7.6)
    figure, field = left_of(Box.around(*box.centre, 7.6 * step, box.height), 2.4 * step, 0.2 * step)
    sketch.write(label, figure, display(brief, 18))
    top = field.centre[1] - (count - 1) // 5 * step / 2
    dots = (circle(field.x + (at % 5 + 0.5) * step, top + at // 5 * step, 0.38 * step) for at in range(count))
    sketch.fill(joined(dots), spot(brief.palette.colours.ink))


def key_strip(sketch: Sketch, brief: Brief, station: Station, box: Box, draw_label: DrawLabel, wide: float = 12) -> Box:
    """A compact key at the foot of a box, for labels so wide. Returns the room above it."""
    count = len(station.key)
    rows = -(-count // (3 if wide < 20 else 2))
    columns = -(-count // rows) if wide < 20 else 2
    room, strip = top_of(box, box.height - GAP - rows * (17.5 if rows < 5 else 13.5) + 1.5)
    for (card, label), cell in zip(station.key.items(), cells(strip, count, columns, 1.5), strict=True):
        plate(sketch, brief, cell, brief.palette.paper)
        tag, rest = left_of(cell.inset(1.6, 1.3), wide, 1.5)
        picture, name = left_of(rest, rest.height, 1.5)
        draw_label(sketch, brief, label, tag)
        put_sign(sketch, card_sign(brief, card), *picture.centre, picture.height)
        write_all(sketch, brief.texts(card.name), name, bold(brief, 10.5), "left")
    return room


def gallery_cells(box: Box, count: int, under: float) -> list[Box]:
    """Cells for pictures as large as can be, with so much room under each."""

    def picture(columns: int) -> float:
        return min(40, box.width / columns - 6, box.height / -(-count // columns) - under - 6)

    columns = max(range(2, 7), key=lambda columns: (picture(columns), -(-count % columns), -columns))
    height = min(box.height, -(-count // columns) * (picture(columns) + under + 8))
    return cells(Box.around(*box.centre, min(box.width, 64 * columns), height), count, columns, 2)


def key_gallery(sketch: Sketch, brief: Brief, station: Station, box: Box, draw_label: DrawLabel) -> None:
    """A key of large pictures that fills a box."""
    label_height = 13
    places = gallery_cells(box, len(station.key), label_height + name_height(brief))
    for (card, label), cell in zip(station.key.items(), places, strict=True):
        plate(sketch, brief, cell, brief.palette.paper)
        named, tag = top_of(cell.inset(1.5, 2), cell.height - 4 - label_height, 0)
        draw_named(sketch, brief, card, named, 40)
        draw_label(sketch, brief, label, tag)
