"""What the pages of hunts, puzzles and lessons share: their size, their banner, their type and their panels."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.labels import stacked
from kitgen.paper.artwork.ornament import frame, ground, panel
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.paint import BLANK, Paint
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Align, Span, Style, fit
from kitgen.paper.press.options import PAPERS
from kitgen.paper.press.pieces import Leaf, Leaflet, Part

GAP = 4.0
_WIDTH, _TALLEST, _BORDER = 190.0, 290.0, 20.0
_BANNER = 27.0


def page_zoom(brief: Brief) -> float:
    """The factor by which a page is enlarged on paper larger than A4; otherwise 1."""
    return max(1, min(side / usual for side, usual in zip(brief.options.sheet, PAPERS["a4"], strict=True)))


def page_area(brief: Brief) -> Box:
    """Where a page is drawn."""
    return Box(0, 0, _WIDTH, min(_TALLEST, brief.options.sheet[1] / page_zoom(brief) - _BORDER))


def leaflet_part(brief: Brief, name: str, title_key: str, leaves: Sequence[Leaf]) -> Part:
    """Pages that were drawn in `page_area`, each in the middle of a sheet."""
    (width, height), area, zoom = brief.options.sheet, page_area(brief), page_zoom(brief)
    across, down = brief.options.printable
    zoom = min(zoom, across / area.width, down / area.height)
    centred = []
    for leaf in leaves:
        sheet = Sketch()
        sheet.place(leaf.front, (width - area.width * zoom) / 2, (height - area.height * zoom) / 2, zoom)
        centred.append(Leaf(sheet, leaf.heading))
    return Part(name, " / ".join(brief.says(title_key)), (Leaflet(name, width, height, tuple(centred)),))


def top_of(box: Box, height: float, gap: float = GAP) -> tuple[Box, Box]:
    """A strip off the top of a box, and what is left."""
    return box._replace(height=height), Box(box.x, box.y + height + gap, box.width, box.height - height - gap)


def left_of(box: Box, width: float, gap: float = GAP) -> tuple[Box, Box]:
    """A strip off the left of a box, and what is left."""
    return box._replace(width=width), Box(box.x + width + gap, box.y, box.width - width - gap, box.height)


def cells(box: Box, count: int, columns: int, gap: float = 0) -> list[Box]:
    """A box cut into equal cells, row by row. A short last row is centred."""
    rows = -(-count // columns)
    width, height = (box.width + gap) / columns, (box.height + gap) / rows
    found = []
    for at in range(count):
        row, column = divmod(at, columns)
        indent = max(0, (row + 1) * columns - count) / 2
        found.append(Box(box.x + (column + indent) * width, box.y + row * height, width - gap, height - gap))
    return found


def plate(sketch: Sketch, brief: Brief, box: Box, fill: Paint = BLANK) -> None:
    """A panel with the theme's corners and a fine edge."""
    sketch.shape(panel(brief, box.inset(0.2), 2.2), fill, brief.palette.trim, 0.35)


def banner(sketch: Sketch, brief: Brief, area: Box, kicker: str, title: str, ends: Sequence[Sketch] = ()) -> Box:
    """Head a page, with a drawing 20 wide at each of its `ends`, and return the room under it."""
    box, rest = top_of(area, _BANNER)
    palette, typefaces, inner = brief.palette, brief.typefaces, box.inset(1.2)
    sketch.place(ground(brief, box.width, box.height), box.x, box.y, clip=panel(brief, box, 2.4))
    sketch.place(frame(brief, inner.width, inner.height), inner.x, inner.y)
    for end, x in zip(ends, (box.x + 6.5, box.right - 24.5), strict=False):
        sketch.place(end, x, box.centre[1] - 9, 0.9)
    over, under = top_of(inner.inset(26 if ends else 9, 3.6), 4.8, 0)
    spaced = Style(typefaces.bold, 9, palette.text_on_ground, 1, 0.1)
    if spaced.width(kicker.upper()) <= over.width:
        sketch.write(kicker.upper(), over, spaced)
    else:
        sketch.write(kicker, over.inset(0, -0.2), replace(spaced, tracking=0))
    style = Style(typefaces.display, 27, palette.title_on_ground, 1.05)
    if len(fit([Span(title, style)], under.width, under.height).lines) > 1:
        title = title.replace(" · ", "\n")  # a line for each language
    sketch.write(title, under, style)
    return rest


def write_all(sketch: Sketch, texts: Sequence[str], box: Box, style: Style, align: Align = "centre") -> None:
    """Fit a text and its translation into a box."""
    sketch.put(fit(stacked(texts, style), box.width, box.height), box, align, "middle")


def plain(brief: Brief, size: float) -> Style:
    return Style(brief.typefaces.text, size, brief.palette.text, 1.2)


def bold(brief: Brief, size: float) -> Style:
    return Style(brief.typefaces.bold, size, brief.palette.text, 1.05)


def display(brief: Brief, size: float) -> Style:
    return Style(brief.typefaces.display, size, brief.palette.heading, 1.05)


def kit_title(brief: Brief) -> str:
    return " · ".join(brief.texts(brief.game.kit.title))
