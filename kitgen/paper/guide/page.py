"""The guide's page: a banner, the test of scale, the table, and the steps with their pictures."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import kit_title, page_zoom
from kitgen.paper.artwork.ornament import frame, ground, panel
from kitgen.paper.draw.geometry import Box, circle
from kitgen.paper.draw.paint import solid, spot
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, Span, Style, fit, wrap
from kitgen.paper.guide.figures import FIGURE
from kitgen.paper.guide.rulers import ruler
from kitgen.paper.guide.table import GuideRow, draw_table

RULER = 50
_LARGEST = (190.0, 305.0)  # before the zoom
_BORDER = 16.0  # both sides together, at the least
_GAP = 4.0
_LINES = 2


class GuideStep(NamedTuple):
    """One thing to do with the printed sheets. Its `heading` and `text` are at `topic.key` in the locale."""

    key: str
    figure: Sketch
    topic: str = "guide.steps"
    sheets: int = 1  # the `{count}` in its text


def draw_guide(brief: Brief, rows: Sequence[GuideRow], steps: Sequence[GuideStep]) -> Sketch:
    """The first sheet of `kit.pdf`: a table of the pages that follow, and the product's steps under it."""
    options, sketch = brief.options, Sketch()
    # Large paper gets the same page, enlarged, but for its ruler.
    zoom = page_zoom(brief)
    rooms = zip(options.printable, options.sheet, _LARGEST, strict=True)
    width, height = (min(room / zoom - 1, side / zoom - _BORDER, most) for room, side, most in rooms)
    page = Box.around(0, 0, width, height)
    # One language leaves room to breathe.
    airy = height > 255 and len(brief.languages) == 1
    gap = _GAP + 2 * airy
    banner = page._replace(height=22 + 4 * (height > 255) + 6 * airy)
    scale = Box(page.x, banner.bottom + gap, width, 22 + 3 * airy)
    line_height = min(8.2 if airy or height > 290 else 7.6, 0.31 * height / (len(rows) + 2))
    table = Box(page.x, scale.bottom + gap, width, line_height * (len(rows) + 2))
    _banner(sketch, brief, banner)
    _scale(sketch, brief, scale, zoom)
    draw_table(sketch, brief, rows, table)
    rest = Box(page.x, table.bottom + gap, width, page.bottom - table.bottom - gap)
    if steps:
        _steps(sketch, brief, steps, rest)
    sheet = Sketch()
    sheet.place(sketch, *Box(0, 0, *options.sheet).centre, zoom)
    return sheet


def _banner(sketch: Sketch, brief: Brief, box: Box) -> None:
    palette, typefaces = brief.palette, brief.typefaces
    sketch.place(ground(brief, box.width, box.height), box.x, box.y, clip=panel(brief, box, 2.4))
    inner = box.inset(1.8)
    sketch.place(frame(brief, inner.width, inner.height), inner.x, inner.y)
    words = inner.inset(9, 3)
    kicker = Style(typefaces.bold, 9, palette.text_on_ground, tracking=0.14)
    sketch.write(" · ".join(brief.says("guide.title")).upper(), words._replace(height=4.6), kicker)
    title = Box(words.x, words.y + 4.4, words.width, words.height - 4.4)
    sketch.write(kit_title(brief), title, Style(typefaces.display, 28, palette.title_on_ground))


def _scale(sketch: Sketch, brief: Brief, box: Box, zoom: float) -> None:
    palette, typefaces = brief.palette, brief.typefaces
    sketch.shape(panel(brief, box.inset(0.2), 2.5), palette.paper, palette.trim, 0.35)
    left = box.right - RULER / zoom - 9
    sketch.place(ruler(RULER, Style(typefaces.text, 7.5, palette.text)), left, box.centre[1] - 6.6 / zoom, 1 / zoom)
    length = Box(left, box.centre[1] + 2.4 / zoom, RULER / zoom, 5)
    sketch.write(f"{RULER} mm", length, Style(typefaces.bold, 11, palette.heading))
    count = len(brief.languages)
    strong = Style(typefaces.bold, 13 if count == 1 else 10, palette.heading)
    plain = Style(typefaces.text, 10, palette.text)
    spans = []
    for language in brief.languages:
        paper = brief.say(language, f"guide.papers.{brief.options.paper}")
        check = brief.say(language, "guide.check", length=RULER, paper=paper)
        spans += [Span(brief.say(language, "guide.scale") + ("\n" if count == 1 else " "), strong)]
        spans += [Span(check + "\n", plain if count == 1 else plain.scaled(0.9))]
    words = Box(box.x + 5, box.y + 2, left - box.x - 12, box.height - 4)
    sketch.put(fit(spans, words.width, words.height), words, "left", "middle")


def _steps(sketch: Sketch, brief: Brief, steps: Sequence[GuideStep], box: Box) -> None:
    palette, columns = brief.palette, math.ceil(len(steps) / _LINES)
    width, height = (box.width - _GAP * (columns - 1)) / columns, (box.height - 2 * (_LINES - 1)) / _LINES
    # One size of type for all steps: the largest that leaves the pictures their room.
    size = 10.0
    while True:
        blocks = [wrap(_words(brief, step, size), width - 1) for step in steps]
        picture = min(height - max(block.height for block in blocks) - 2.5, width * 0.7)
        if picture >= 27 - 3 * (10 - size) or size <= SMALLEST:
            break
        size -= 0.5
    for index, (step, block) in enumerate(zip(steps, blocks, strict=True)):
        row, column = divmod(index, columns)
        cell = Box(box.x + column * (width + _GAP), box.y + row * (height + 2), width, max(picture, 8))
        sketch.shape(panel(brief, cell.inset(0.15), 2.5), palette.paper, palette.keyline, 0.2)
        scale = min((cell.height - 3) / FIGURE.height, (cell.width - 4) / FIGURE.width)
        sketch.place(step.figure, *Box.around(*cell.centre, FIGURE.width * scale, FIGURE.height * scale)[:2], scale)
        disc, colour = Box.around(cell.x + 3, cell.y + 3, 6), palette.colours.ground
        sketch.shape(circle(*disc.centre, 2.85), solid(colour), spot(colour), 0.3)
        sketch.write(str(index + 1), disc, Style(brief.typefaces.bold, 10, palette.on(solid(colour))))
        sketch.put(block, Box(cell.x + 0.5, cell.bottom + 1.5, width - 1, block.height))


def _words(brief: Brief, step: GuideStep, size: float) -> list[Span]:
    palette, typefaces, spans = brief.palette, brief.typefaces, []
    alone, key = len(brief.languages) == 1, f"{step.topic}.{step.key}"
    for language in brief.languages:
        heading = brief.say(language, f"{key}.heading")
        text = brief.say(language, f"{key}.text", sets=brief.options.sets, count=step.sheets)
        if alone:
            spans.append(Span(f"{heading}\n", Style(typefaces.bold, size + 1.5, palette.heading, 1.3)))
        else:
            stop = ". " if heading[-1].isalnum() else " "
            spans.append(Span(heading + stop, Style(typefaces.bold, size, palette.heading, 1.15)))
        spans.append(Span(f"{text}\n", Style(typefaces.text, size, palette.text, 1.15)))
    return spans
