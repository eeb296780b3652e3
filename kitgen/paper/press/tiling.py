"""A poster as tiles to trim and glue, or whole on one page for a copy shop."""

from collections.abc import Sequence
from itertools import pairwise

from kitgen.paper.draw.geometry import Box, common, joined, line, overlap, polygon, rectangle
from kitgen.paper.draw.paint import BLANK, KEY, exact
from kitgen.paper.draw.pdf.document import Page
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Style
from kitgen.paper.press import cut_marks
from kitgen.paper.press.pieces import Poster
from kitgen.paper.press.printable_area import GLUE_STRIP, MARK_ROOM, TILE_LABEL, reach
from kitgen.paper.press.sheets import PrintJob, Sheet
from kitgen.paper.press.tile_text import lift_lettering

_OVERLAP = 1.5  # the picture runs this far past a seam, so that a crooked cut leaves no white
_TICK = 5.0
_SHOP_BORDER = 12.0
_STRIP = exact("#f0f0f0")


def tile(job: PrintJob, poster: Poster, titles: Sequence[str]) -> list[Sheet]:
    """Draw a sheet for each tile of a poster, row by row, for each set."""
    tiles = _Tiles(job, poster, titles)
    drawn = [tiles.draw(index) for index in range(len(tiles.boxes))]
    sheets = []
    for number in range(1, job.options.sets + 1):
        for (sketch, at), box in zip(drawn, tiles.boxes, strict=True):
            stamped = _stamped(job, sketch, poster, number, box, at)
            sheets.append(Sheet(poster.stock, job.page(stamped, poster.stock)))
    return sheets


def whole(job: PrintJob, poster: Poster, titles: Sequence[str]) -> list[Sheet]:
    """The poster at its own size, with bleed, crop marks and the boxes that a shop's software reads."""
    trim = Box(_SHOP_BORDER, _SHOP_BORDER, poster.width, poster.height)
    bleed, paper = trim.inset(-min(poster.bleed, _SHOP_BORDER / 2 - 1)), trim.inset(-_SHOP_BORDER)
    sketch = Sketch()
    sketch.place(poster.front, trim.x, trim.y, clip=rectangle(bleed))
    cut_marks.crop_marks(sketch, (trim.x, trim.right), (trim.y, trim.bottom), bleed.inset(-1), paper.inset(1))
    size = f"{poster.width:.0f} × {poster.height:.0f} mm"
    label = Box(trim.x + 3, bleed.bottom + 1, trim.width - 6, cut_marks.CAPTION_HEIGHT)
    cut_marks.caption(sketch, job.typefaces, [*(f"{title} · {size}" for title in titles), size], label)
    everything = Box(0, 0, poster.width, poster.height)
    sets = (_stamped(job, sketch, poster, number, everything, trim) for number in range(1, job.options.sets + 1))
    return [Sheet(None, Page(paper.width, paper.height, each, trim=trim, bleed=bleed)) for each in sets]


def inked_area(poster: Poster) -> float:
    """The area that all of a poster's tiles print, overlaps and bleed included, in square millimetres."""
    edges = 2 * min(_OVERLAP, poster.bleed)
    width = poster.width + edges + 2 * _OVERLAP * len(poster.seams_across)
    return width * (poster.height + edges + 2 * _OVERLAP * len(poster.seams_down))


def _stamped(job: PrintJob, sketch: Sketch, poster: Poster, number: int, shown: Box, at: Box) -> Sketch:
    spot = poster.set_mark
    if job.options.sets == 1 or not spot or not overlap(spot, shown):
        return sketch
    stamped = Sketch()
    stamped.place(sketch)
    stamp = cut_marks.set_stamp(job.typefaces, number, spot.width, spot.height)
    stamped.place(stamp, *spot.moved(at.x - shown.x, at.y - shown.y).centre, clip=rectangle(at))
    return stamped


class _Tiles:
    """Draws a poster's tiles. Each has a strip for glue to its right and below, and is cut flush left and top."""

    def __init__(self, job: PrintJob, poster: Poster, titles: Sequence[str]) -> None:
        self.job, self.poster, self.titles = job, poster, titles
        xs, ys = (0, *sorted(poster.seams_across), poster.width), (0, *sorted(poster.seams_down), poster.height)
        self.columns, self.rows = len(xs) - 1, len(ys) - 1
        self.boxes = [Box(x, y, right - x, foot - y) for y, foot in pairwise(ys) for x, right in pairwise(xs)]
        self.art, self.labels = lift_lettering(poster.front) if len(self.boxes) > 1 else (poster.front, [])
        self.area = reach(job.options, poster.stock)

    def draw(self, index: int) -> tuple[Sketch, Box]:
        """A tile's page, and where the tile lies on it."""
        row, column = divmod(index, self.columns)
        box, area = self.boxes[index], self.area.inset(cut_marks.HAIR)
        right, below = GLUE_STRIP * (column < self.columns - 1), GLUE_STRIP * (row < self.rows - 1)
        spare_across = self.area.width - box.width - right
        spare_down = self.area.height - TILE_LABEL - box.height - below
        if min(spare_across, spare_down) < 2 * MARK_ROOM - 1e-3:
            raise self.job.too_large(self.poster.name, box.width, box.height)
        at = Box(self.area.x + spare_across / 2, self.area.y + spare_down / 2, box.width, box.height)
        kept = Box(at.x, at.y, at.width + right, at.height + below)
        room = common(kept.inset(-_TICK), area._replace(height=area.height - TILE_LABEL))

        picture = Sketch()
        picture.place(self.art)
        picture.marks += [label.mark for label in self.labels if overlap(label.bounds, box)]
        drawn = Box(0, 0, self.poster.width, self.poster.height).inset(-self.poster.bleed)
        window = common(box.inset(-_OVERLAP), drawn).moved(at.x - box.x, at.y - box.y)
        sketch = Sketch()
        if right:
            self._strip(sketch, Box(at.right, at.y, right, kept.height), index + 2, upright=True)
        if below:
            self._strip(sketch, Box(at.x, at.bottom, at.width, below), index + self.columns + 1, upright=False)
        sketch.place(picture, at.x - box.x, at.y - box.y, clip=rectangle(window))

        cut_marks.guide_line(sketch, rectangle(kept))
        cut_marks.crop_marks(sketch, (at.x, at.right), (at.y, at.bottom), kept.inset(-_OVERLAP), room)
        seams = []
        if right:
            seams += [line(at.right + _OVERLAP, y, kept.right, y) for y in (at.y, at.bottom)]
        if below:
            seams += [line(x, at.bottom + _OVERLAP, x, kept.bottom) for x in (at.x, at.right)]
        sketch.stroke(joined(seams), KEY, cut_marks.HAIR)
        cut_marks.crosses(sketch, [(x, y) for x in (at.x, at.right) for y in (at.y, at.bottom)], room)
        self._label(sketch, index, Box(area.x, room.bottom + 1, area.width, TILE_LABEL - 1), kept)
        return sketch, at

    def _strip(self, sketch: Sketch, strip: Box, neighbour: int, upright: bool) -> None:
        """Draw a glue strip, with the number of the tile that goes on it and arrowheads pointing at the seam."""
        sketch.fill(rectangle(strip), _STRIP)
        length, middle = max(strip.width, strip.height), (GLUE_STRIP + _OVERLAP) / 2
        level = Sketch()
        for x in (length * 0.12, length * 0.88):
            level.fill(polygon([(x, _OVERLAP), (x + 2, _OVERLAP + 3.4), (x - 2, _OVERLAP + 3.4)]), cut_marks.QUIET)
        words = Box.around(length / 2, middle, length * 0.76 - 8, cut_marks.CAPTION_HEIGHT)
        cut_marks.caption(
            level, self.job.typefaces, [self.job.says("glue", tile=neighbour), str(neighbour)], words, "centre"
        )
        sketch.place(level, strip.x, strip.bottom if upright else strip.y, turn=270 if upright else 0)

    def _label(self, sketch: Sketch, index: int, band: Box, kept: Box) -> None:
        """Draw the band under a tile: a small map of all the tiles, an arrow for the way up, and how to join them."""
        job, count = self.job, len(self.boxes)
        x = max(band.x, min(kept.x, band.right - 170))
        if count > 1:
            side = min(5.0, (band.height - 0.6) / self.rows)
            for other in range(count):
                row, column = divmod(other, self.columns)
                cell = Box(x + column * side, band.y + 0.3 + row * side, side, side)
                fill, lettering = (cut_marks.QUIET, BLANK) if other == index else (None, cut_marks.QUIET)
                sketch.shape(rectangle(cell), fill, cut_marks.QUIET, cut_marks.HAIR)
                sketch.write(str(other + 1), cell, Style(job.typefaces.bold, 7, lettering))
            x += self.columns * side + 4
            arrow = [(0, 0), (2.2, 3.4), (0.6, 3.4), (0.6, 9), (-0.6, 9), (-0.6, 3.4), (-2.2, 3.4)]
            sketch.fill(polygon(arrow).placed(x, band.y + 0.8), cut_marks.QUIET)
            x += 4.5
        name = job.says("tile", tile=index + 1, tiles=count) if count > 1 else job.says("one-tile")
        first = Box(x, band.y, band.right - x, 4.2)
        bold = Style(job.typefaces.bold, 9, KEY)
        headings = (f"{name} · {title}" for title in self.titles)
        sketch.write(next((text for text in headings if bold.width(text) < first.width), name), first, bold, "left")
        for step, language in enumerate(job.languages):
            said = PrintJob(job.options, job.typefaces, (language,)).says("join" if count > 1 else "trim")
            cut_marks.caption(sketch, job.typefaces, [said], first._replace(y=band.y + 4.6 + 3.2 * step, height=3.2))
