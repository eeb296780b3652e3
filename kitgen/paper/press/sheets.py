"""Sheets, and what the press needs to know to fill them."""

from dataclasses import dataclass
from typing import NamedTuple

from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.pdf.document import Page
from kitgen.paper.draw.primitives import Drawing, Placed
from kitgen.paper.draw.text.lines import Typefaces
from kitgen.paper.press.options import PrintOptions
from kitgen.paper.press.pieces import Piece, Stock
from kitgen.paper.press.printable_area import feed
from kitgen.support.complaints import KitError
from kitgen.support.words.catalog import say
from kitgen.support.words.typography import typeset


class Sheet(NamedTuple):
    """One sheet through the printer. Its `stock` is None if it is too large for that, and goes to a copy shop."""

    stock: Stock | None
    front: Page
    back: Page | None = None
    folded: bool = False  # its backs are on its front, across a fold
    overrun: float = 0  # how far the offset pushes its backs into the margin
    pieces: tuple[Piece, ...] = ()  # those on it, if it is printed on one side


@dataclass(frozen=True, eq=False)
class PrintJob:
    """One print run: its options, and the type and languages of what the press itself writes."""

    options: PrintOptions
    typefaces: Typefaces
    languages: tuple[str, ...]

    def says(self, key: str, /, **values: object) -> str:
        """A caption from `press.yaml`, in each of the job's languages, joined by slashes."""
        said = (typeset(language, say(language, f"press.{key}", **values)) for language in self.languages)
        return " / ".join(dict.fromkeys(said))

    def page(self, drawing: Drawing, stock: Stock, offset: tuple[float, float] = (0, 0)) -> Page:
        """A drawing as a page, stretched to make up for the printer's feed and moved by `offset`."""
        length = feed(self.options, stock)
        if length != 1 or any(offset):
            drawing = Drawing([Placed(drawing, (1, 0, 0, 1 / length, *offset), None)])
        return Page(*self.options.sheet, drawing)

    def too_large(self, name: str, width: float, height: float, key: str = "too-large") -> KitError:
        """The error for a thing that no sheet has room for."""
        size = {"width": round(width), "height": round(height), "margin": float(self.options.margin)}
        return KitError.of(f"press.{key}", name=name, paper=self.options.paper.title(), **size)


def origin(box: Box, turn: int) -> tuple[float, float]:
    """Where a drawing's top left corner goes if it fills this box when turned clockwise by quarters."""
    return (box.right if turn in (90, 180) else box.x, box.bottom if turn in (180, 270) else box.y)


class Hinge(NamedTuple):
    """The line about which a sheet is turned over or folded."""

    upright: bool
    at: float

    def box(self, box: Box) -> Box:
        """Where this box lies on the other side of the sheet, or across the fold."""
        if self.upright:
            return box._replace(x=2 * self.at - box.right)
        return box._replace(y=2 * self.at - box.bottom)

    def turn(self, turn: int) -> int:
        """The angle for a back, so that its top is at the same edge as that of a front turned by `turn` degrees."""
        return (-turn if self.upright else 180 - turn) % 360
