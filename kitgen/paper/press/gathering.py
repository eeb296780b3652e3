"""A part's sheets, gathered in the order in which the printer takes their sides."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from kitgen.paper.draw.pdf.document import Page
from kitgen.paper.draw.primitives import Drawing
from kitgen.paper.press.binding import bind
from kitgen.paper.press.imposition import impose
from kitgen.paper.press.options import Backs
from kitgen.paper.press.pieces import Leaflet, Part, Piece, Poster, Stock
from kitgen.paper.press.sheets import PrintJob, Sheet
from kitgen.paper.press.tiling import tile, whole

_DUPLEX = {Backs.DUPLEX: "DuplexFlipLongEdge", Backs.DUPLEX_SHORT: "DuplexFlipShortEdge"}
_BLANK = Drawing()


def sheets_of(job: PrintJob, part: Part, titles: Sequence[str]) -> list[Sheet]:
    """Lay a part's posters, pieces and leaflets on sheets. A caption takes the first of `titles` that fits."""
    spread = whole if job.options.copy_shop else tile
    sheets = [sheet for item in part.items if isinstance(item, Poster) for sheet in spread(job, item, titles)]
    for stock in Stock:
        pieces = [item for item in part.items if isinstance(item, Piece) and item.stock is stock and item.copies > 0]
        sheets += impose(job, pieces, stock, titles)
    return sheets + [sheet for item in part.items if isinstance(item, Leaflet) for sheet in bind(job, item)]


def count(sheets: Iterable[Sheet]) -> tuple[int, int]:
    """How many of these sheets are cardboard, and how many are paper."""
    stocks = [sheet.stock for sheet in sheets]
    return stocks.count(Stock.CARDBOARD), stocks.count(Stock.PAPER)


class Batch(NamedTuple):
    """Sheets of one part that are printed in one go. Pages count from 1."""

    part: str
    stock: Stock | None
    sheets: int
    pages: range
    backs: range | None  # the pages to print on the same sheets, fed again by hand
    two_sided: bool
    folded: bool


@dataclass
class Gathering:
    """The pages of one PDF in printing order, and the batches in which they go through the printer."""

    backs: Backs
    blanks: bool  # the whole file goes through a duplexer, so a one-sided sheet needs a blank back
    pages: list[Page] = field(default_factory=list)
    batches: list[Batch] = field(default_factory=list)

    @classmethod
    def of(cls, backs: Backs, sheets: Iterable[Sheet]) -> "Gathering":
        """An empty gathering, which will add blank backs if any of these sheets needs a duplex printer."""
        return cls(backs, backs in _DUPLEX and any(sheet.back for sheet in sheets))

    @property
    def duplex(self) -> str:
        """The file's default for two-sided printing, as PDF's viewer preferences name it."""
        if self.blanks:
            return _DUPLEX[self.backs]
        turned = [batch.two_sided and not batch.backs for batch in self.batches]
        return _DUPLEX[Backs.DUPLEX] if turned and all(turned) else "Simplex"

    def add(self, name: str, title: str, sheets: Sequence[Sheet]) -> None:
        """Add a part's sheets under a bookmark."""
        first = len(self.pages)
        for (stock, two_sided, folded), run in groupby(sheets, lambda s: (s.stock, bool(s.back), s.folded)):
            alike, start, backs = list(run), len(self.pages) + 1, None
            # Whoever folds has no duplexer for a booklet either.
            if two_sided and self.backs in (Backs.MANUAL, Backs.FOLD):
                self.pages += [sheet.front for sheet in alike] + [sheet.back for sheet in alike if sheet.back]
                backs = range(start + len(alike), len(self.pages) + 1)
            else:
                for sheet in alike:
                    self.pages.append(sheet.front)
                    if sheet.back or self.blanks:
                        self.pages.append(sheet.back or Page(sheet.front.width, sheet.front.height, _BLANK))
            pages = range(start, backs.start if backs else len(self.pages) + 1)
            self.batches.append(Batch(name, stock, len(alike), pages, backs, two_sided, folded))
        if sheets:
            self.pages[first] = replace(self.pages[first], bookmarks=((0, title), *self.pages[first].bookmarks))
