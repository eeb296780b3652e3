"""The suspects as a set of framed portraits: gathered round the cover's scene, or in a row for a margin."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from kitgen.kit.model.card import Card, Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import portrait
from kitgen.paper.draw.geometry import POINT, Box
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, decor, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, SetText, Span, Style, fit

_SHAPE = 0.84  # a frame's width, beside its height
_FILL = 0.93  # of its cell, by a frame
_EASY_SIZE = 10  # points: a name under this may take more of its portrait
_LEAST_SCENE = 0.3  # of the picture's width and of its height


class Arrangement(NamedTuple):
    """A cell for each portrait, and the gap that they leave for the scene."""

    cells: list[Box]
    gap: Box


class Name(NamedTuple):
    """A suspect's name, and the margin of its plate."""

    lettering: SetText
    pad: float


def cast_of(brief: Brief) -> Sequence[Card]:
    return brief.game.printed(Kind.SUSPECT)


def gathering(count: int, box: Box) -> Arrangement:
    """Rows along the foot of a box and up both its sides, with the portraits as large as can be."""

    def merit(way: Arrangement) -> float:
        cell = way.cells[0]
        return min(cell.width / _SHAPE, cell.height) + 0.04 * min(way.gap.width / 1.3, way.gap.height)

    return max(_gatherings(count, box), key=merit) if count else Arrangement([], box)


def _gatherings(count: int, box: Box) -> Iterator[Arrangement]:
    for rows, columns in product(range(1, 9), range(1, count + 3)):
        width = box.width / columns
        height = min(box.height / rows, 1.08 * width / _SHAPE)
        top = box.bottom - rows * height
        for upper, wing in product(range(rows + 1), range(columns // 2 + 1)):
            gap = Box(box.x + wing * width, box.y, (columns - 2 * wing) * width, top - box.y + upper * height)
            lower, left = rows - upper, count - 2 * wing * upper
            if gap.width < _LEAST_SCENE * box.width or gap.height < _LEAST_SCENE * box.height:
                continue
            if not lower * max(1, columns - 2) <= left <= lower * columns:
                continue
            spots: list[tuple[int, float]] = [*product(range(upper), [*range(wing), *range(columns - wing, columns)])]
            for row in range(lower):
                across = (left + lower - 1 - row) // lower
                spots += [(upper + row, (columns - across) / 2 + at) for at in range(across)]
            yield Arrangement([Box(box.x + at * width, top + row * height, width, height) for row, at in spots], gap)


def draw_portraits(sketch: Sketch, brief: Brief, cells: Sequence[Box], lean: float = 0) -> None:
    """A suspect in each of these equal cells, named if all names can be read. Frames `lean` out, in degrees."""
    if not cells:
        return
    cast, cell = cast_of(brief), cells[0]
    names = fitted_names(brief, cell.width, cell.height)
    foot = max((name.lettering.height * 0.6 + name.pad for name in names), default=0)
    height = round(min(cell.height * _FILL - foot, cell.width * _FILL / _SHAPE), 2)
    width, middle = round(height * _SHAPE, 2), sum(each.centre[0] for each in cells) / len(cells)
    reach = max(1, *(abs(each.centre[0] - middle) for each in cells))
    for at, (card, (x, y)) in enumerate(zip(cast, (each.centre for each in cells), strict=True)):
        hung = Sketch()
        hung.place(framed(brief, card, width, height), -width / 2, -height / 2)
        sketch.place(hung, x, y - foot / 2, turn=lean * (x - middle) / reach)
        if names:
            draw_name(sketch, brief, names[at], x, y + height / 2 - foot / 2)


def fitted_names(brief: Brief, width: float, height: float) -> list[Name]:
    """The cast's names, for portraits in cells of this size; none at all unless each can be read."""
    size = max(SMALLEST, min(height * 0.2, width * 0.28), min(height * 0.29, width * 0.34, _EASY_SIZE))
    style = Style(brief.typefaces.bold, size, brief.palette.text, 1)
    pad, line = style.size * POINT * 0.25, style.size * POINT
    names = [
        fit([Span(brief.texts(card.name)[0], style)], width * 0.96 - 4 * pad, 2.1 * line, SMALLEST * 0.9)
        for card in cast_of(brief)
    ]
    legible = all(
        run.size >= SMALLEST and name.height < height * 0.24
        for name in names
        for each in name.lines
        for _, run in each.runs
    )
    return [Name(name, pad) for name in names if legible]


def draw_name(sketch: Sketch, brief: Brief, name: Name, x: float, y: float) -> None:
    """A name on its plate, centred on a point."""
    plate = Box.around(x, y, name.lettering.width + 4 * name.pad, name.lettering.height + 2 * name.pad)
    sketch.shape(brief.style.panel(plate, name.pad * 1.3), brief.palette.paper, _outline(brief), 0.25)
    sketch.put(name.lettering, plate, "centre", "middle")


def draw_row(sketch: Sketch, brief: Brief, strips: Sequence[Box]) -> None:
    """The cast shared among some strips of one height, such as the two sides of a seam, on as many lines as suits."""
    count, length = len(cast_of(brief)), sum(strip.width for strip in strips)
    shares = [round(count * sum(strip.width for strip in strips[:end]) / length) for end in range(len(strips) + 1)]
    groups = [(strip, shares[at + 1] - shares[at]) for at, strip in enumerate(strips) if shares[at + 1] > shares[at]]

    def cell(lines: int) -> tuple[float, float]:
        height = strips[0].height / lines
        return min([1.15 * height, *(strip.width / -(-some // lines) for strip, some in groups)]), height

    lines = max((1, 2, 3), key=lambda lines: min(cell(lines)[0] / _SHAPE, cell(lines)[1]))
    (width, height), cells = cell(lines), []
    for (index, (strip, some)), line in product(enumerate(groups), range(lines)):
        across = (some + lines - 1 - line) // lines
        # The outer groups draw in towards the others, so that the seams hardly part the row.
        left = strip.x + (strip.width - across * width) * (1 - index / (len(groups) - 1) if groups[1:] else 0.5)
        cells += [Box(left + at * width, strip.y + line * height, width, height) for at in range(across)]
    draw_portraits(sketch, brief, cells)


@lru_cache(maxsize=256)
def framed(brief: Brief, card: Card, width: float, height: float) -> Sketch:
    """A card's picture in the theme's frame, from (0, 0) to (width, height)."""
    sketch, box, colours = Sketch(), Box(0, 0, width, height), brief.palette.colours
    rim = 0.03 * min(width, height) + 0.3
    inner = box.inset(rim)
    outer, window = brief.style.window(box), brief.style.window(inner)
    sketch.fill(outer.placed(rim * 0.4, rim * 0.7), decor(mix(colours.ground, BLACK, 0.55)))
    sketch.shape(outer, Paint(brief.style.mount(colours), WHITE, WHITE), _outline(brief), rim * 0.25)
    # An emoji comes closer, until its own halo is out of the frame.
    shown = Box.around(*inner.centre, inner.height * 1.22) if card.picture and card.picture.emoji else inner
    sketch.place(portrait(brief, card, round(shown.width, 2), round(shown.height, 2)), shown.x, shown.y, clip=window)
    sketch.stroke(window, _outline(brief), rim * 0.16)
    return sketch


def _outline(brief: Brief) -> Paint:
    return brief.palette.keyline._replace(colour=mix(brief.palette.colours.ink, BLACK, 0.3))
