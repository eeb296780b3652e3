"""The ruled grid of a detective sheet: a row for each card and a column for each player."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from kitgen.kit.model.card import Card, Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import kind_colour, kind_symbol, portrait, suspect_symbol
from kitgen.paper.draw.geometry import Box, joined, line, rectangle
from kitgen.paper.draw.paint import BLACK, BLANK, WHITE, Paint, legible, lettering, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, SetText, Span, Style, fit
from kitgen.support.words.text import Text

_ANY_HEIGHT = 1000.0


class PadRow(NamedTuple):
    """A card's row or, with no card, its kind's heading."""

    kind: Kind
    card: Card | None
    name: SetText
    height: float


@dataclass(frozen=True)
class Ruling:
    """How a grid is ruled. Type sizes are in points; a long name shrinks to `smallest`, then makes its row taller."""

    brief: Brief
    languages: tuple[str, ...]
    width: float
    columns: int
    cell: float
    row: float
    size: float
    smallest: float = SMALLEST
    pictures: bool = False

    @property
    def names_width(self) -> float:
        return self.width - self.columns * self.cell

    @property
    def indent(self) -> float:
        """The room for a symbol or a picture before a name."""
        return self.size * 0.5 + (self.row if self.pictures else 0)

    def narrowest_names(self, cards: Sequence[Card]) -> float:
        """The least width for the names' column at which no word is split."""
        style = Style(self.brief.typefaces.text, self.smallest)
        words = (word for card in cards for name in self.brief.texts(card.name) for word in name.split())
        return max(map(style.width, words), default=0) + self.indent + 1

    def rows(self, cards: Sequence[Card]) -> list[PadRow]:
        """These cards, with a heading before each kind."""
        rows = []
        for kind, group in groupby(cards, lambda card: card.kind):
            rows += [self.heading(kind), *(self._row(kind, card, card.name) for card in group)]
        return rows

    def heading(self, kind: Kind) -> PadRow:
        return self._row(kind, None, self.brief.word(kind.plural))

    def _row(self, kind: Kind, card: Card | None, name: Text) -> PadRow:
        typefaces, ink = self.brief.typefaces, self.brief.palette.colours.ink
        paint = lettering(ink if card else kind_colour(self.brief, kind), self._band(kind))
        first, *others = (
            self.brief.texts(name) if len(self.languages) > 1 else [self.brief.text(name, self.languages[0])]
        )
        style = Style(typefaces.text if card else typefaces.bold, self.size, paint, 1.08, language=self.languages[0])
        spans = [Span(first, style)]
        second = Style(typefaces.italic, self.size, paint, 1.08, language=self.languages[-1])
        spans += [Span(f"\u00a0/ {other}", second) for other in others]
        tall = self.pictures and card is not None
        indent = self.indent if card else self.size * 0.5
        block = fit(spans, self.names_width - indent - 0.8, _ANY_HEIGHT, self.smallest, 1 + tall)
        least = min(self.row, self.size * 0.6) if self.pictures and not card else self.row
        return PadRow(kind, card, block, max(least, block.height + 0.1 + 0.5 * (len(block.lines) - 1)))

    def _band(self, kind: Kind) -> Paint:
        return Paint(mix(kind_colour(self.brief, kind), WHITE, 0.9), None, None)

    def draw(
        self, sketch: Sketch, rows: Sequence[PadRow], x: float, y: float, players: Sequence[str]
    ) -> list[list[Box]]:
        """Rule the rows from (x, y), with these names over the first columns, and return each row's cells."""
        top, left, right = y, x + self.names_width, x + self.width
        cells, light, heavy = [], [], []
        for row in rows:
            box = Box(x, y, self.width, row.height)
            cells.append([Box(left + column * self.cell, y, self.cell, row.height) for column in range(self.columns)])
            if row.card:
                self._card(sketch, row.card, box)
            else:
                sketch.fill(rectangle(box), self._band(row.kind))
                symbol = kind_symbol(self.brief, row.kind, x + self.size * 0.25, box.centre[1], self.size * 0.32)
                sketch.fill(symbol, lettering(kind_colour(self.brief, row.kind), BLANK))
                heavy.append(line(x, y, right, y))
            indent = self.indent if row.card else self.size * 0.5
            sketch.put(row.name, box._replace(x=x + indent), upright="middle")
            y = box.bottom
            light.append(line(x, y, right, y))
        light += [line(cell.x, top, cell.x, y) for cell in cells[0][1:]]
        heavy += [line(x, y, right, y), line(left, top, left, y), line(right, top, right, y)]
        ink = self.brief.palette.colours.ink
        sketch.stroke(joined(light), self.brief.palette.rule, 0.15)
        sketch.stroke(joined(heavy), lettering(ink, BLANK), 0.2)
        style = Style(self.brief.typefaces.text, self.size, lettering(ink, BLANK), 1)
        for player, cell in zip(players, cells[0], strict=False):
            if style.width(player) * SMALLEST / self.size <= self.cell - 0.3:
                sketch.write(player, cell.inset(0.15, 0), style, lines=1)
        return cells

    def _card(self, sketch: Sketch, card: Card, box: Box) -> None:
        size = self.size * 0.3
        if self.pictures:
            window = Box.around(box.x + self.row / 2, box.centre[1], self.row - 1)
            picture = portrait(self.brief, card, 20, 20)
            sketch.place(picture, window.x, window.y, window.width / 20, clip=rectangle(window, 1.2))
        if card.kind is Kind.SUSPECT:
            symbol = suspect_symbol(self.brief, card, box.x + self.indent - self.size * 0.25, box.centre[1], size)
            edge = legible(card.colour, WHITE)
            sketch.shape(symbol, Paint(card.colour, card.colour, BLACK), Paint(edge, edge, None), 0.12)
