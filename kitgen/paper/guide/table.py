"""The guide's table: which pages go on what, and what they cost in sheets and ink."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.geometry import Box, line, rectangle
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, exact, mix, solid
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Align, Span, Style, fit
from kitgen.paper.press.gathering import Batch
from kitgen.paper.press.options import Backs
from kitgen.paper.press.pieces import Stock

# Each column's share of the width.
_COLUMNS = {"part": 0.22, "pages": 0.12, "stock": 0.16, "sides": 0.26, "sheets": 0.11, "ink": 0.13}
_PAD = 1.6


class GuideRow(NamedTuple):
    """A batch of `kit.pdf`, and the mean ink cover of its printed sides."""

    title: str
    batch: Batch
    cover: float

    @property
    def sides(self) -> int:
        return self.batch.sheets * (1 + self.batch.two_sided)


def page_span(pages: range) -> str:
    """`2–5`, or `7`."""
    return f"{pages[0]}–{pages[-1]}" if len(pages) > 1 else str(pages[0])


def percent(rows: Sequence[GuideRow]) -> int:
    """The mean ink cover of these rows' printed sides."""
    return max(1, round(100 * sum(row.cover * row.sides for row in rows) / max(1, sum(row.sides for row in rows))))


def draw_table(sketch: Sketch, brief: Brief, rows: Sequence[GuideRow], box: Box) -> None:
    """A heading, the rows and their total, in lines of equal height that fill the box."""
    palette, typefaces = brief.palette, brief.typefaces
    height = box.height / (len(rows) + 2)
    size = 10 if len(brief.languages) == 1 else 8.5
    plain, bold = Style(typefaces.text, size, palette.text, 1.05), Style(typefaces.bold, size, palette.text, 1.05)
    cells, x = {}, box.x
    for name, share in _COLUMNS.items():
        cells[name] = Box(x + _PAD, 0, share * box.width - 2 * _PAD, height - 0.4)
        x += share * box.width

    def write(column: str, number: int, texts: Sequence[str], style: Style, skip: float = 0) -> None:
        cell = cells[column].moved(skip, box.y + number * height + 0.2)
        cell = cell._replace(width=cell.width - skip)
        align: Align = "centre" if column == "sheets" else "left"
        text = ("\n" if height > 5.7 else " / ").join(texts)
        sketch.put(fit([Span(text, style)], cell.width, cell.height), cell, align, "middle")

    sketch.fill(rectangle(box._replace(height=height), 1.2), solid(palette.colours.ground))
    heading = Style(typefaces.bold, size - 1, palette.on(solid(palette.colours.ground)), 1.05)
    for name in _COLUMNS:
        write(name, 0, brief.says(f"guide.columns.{name}"), heading)
    for number, row in enumerate(rows, 1):
        batch, top = row.batch, box.y + number * height
        if number == 1 or row.title != rows[number - 2].title:
            write("part", number, row.title.split(" / "), bold)
            sketch.stroke(line(box.x, top, box.right, top), palette.rule, 0.18)
        write("pages", number, [page_span(batch.pages) if batch.stock else f"{batch.part}.pdf"], bold)
        _swatch(sketch, brief, batch.stock, cells["stock"].x, top + height / 2)
        thick = batch.stock is Stock.CARDBOARD
        write("stock", number, brief.says(f"guide.stock.{batch.stock or 'shop'}"), bold if thick else plain, 4.6)
        write("sides", number, _sides(brief, batch), plain)
        write("sheets", number, [str(batch.sheets)], plain)
        write("ink", number, [brief.say(brief.language, "guide.percent", number=percent([row]))], plain, 10.5)
        _gauge(sketch, brief, Box(cells["ink"].x, top + height / 2 - 0.9, 9, 1.8), percent([row]))

    top = box.bottom - height
    sketch.stroke(line(box.x, top, box.right, top), palette.trim, 0.45)
    cells["part"] = cells["part"]._replace(width=cells["sides"].right - cells["part"].x)
    home = [row for row in rows if row.batch.stock]
    sheets = {stock: sum(row.batch.sheets for row in home if row.batch.stock is stock) for stock in Stock}
    sheets[Stock.PAPER] += 1  # this page
    totals = []
    for language in brief.languages:
        counted = {stock.value: brief.say(language, f"guide.sheets.{stock}", count=sheets[stock]) for stock in Stock}
        totals.append(brief.say(language, "guide.total", **counted))
    write("part", len(rows) + 1, totals, bold)
    write("sheets", len(rows) + 1, [str(sum(sheets.values()))], bold)
    write("ink", len(rows) + 1, [brief.say(brief.language, "guide.percent", number=percent(home))], bold, 10.5)
    _gauge(sketch, brief, Box(cells["ink"].x, top + height / 2 - 0.9, 9, 1.8), percent(home))


def _sides(brief: Brief, batch: Batch) -> tuple[str, ...]:
    if batch.backs:
        return brief.says("guide.sides.by-hand", pages=page_span(batch.backs))
    if batch.two_sided:
        return brief.says("guide.sides.short" if brief.options.backs is Backs.DUPLEX_SHORT else "guide.sides.long")
    if batch.folded:
        return brief.says("guide.sides.folded")
    return brief.says("guide.sides.blank" if len(batch.pages) > batch.sheets else "guide.sides.one")


def _swatch(sketch: Sketch, brief: Brief, stock: Stock | None, x: float, y: float) -> None:
    """Cardboard is a full square and paper an empty one, so that the eye can run down the column."""
    colours = brief.palette.colours
    fill = Paint(colours.trim, colours.trim, BLACK) if stock is Stock.CARDBOARD else exact(WHITE)
    sketch.shape(rectangle(Box(x, y - 1.5, 3, 3), 0.4 if stock else 1.5), fill, brief.palette.trim, 0.3)


def _gauge(sketch: Sketch, brief: Brief, box: Box, share: int) -> None:
    sketch.fill(rectangle(box), exact(mix(brief.palette.colours.ink, WHITE, 0.88)))
    sketch.fill(rectangle(box._replace(width=box.width * share / 100)), brief.palette.heading)
