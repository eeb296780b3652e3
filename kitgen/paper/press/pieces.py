"""What parts hand to the press. A piece is not a page: only the press knows about sheets."""

from dataclasses import dataclass
from enum import StrEnum

from kitgen.paper.draw.geometry import Box, Outline
from kitgen.paper.draw.sketch import Sketch


class Stock(StrEnum):
    """What a thing is printed on."""

    CARDBOARD = "cardboard"
    PAPER = "paper"


@dataclass(frozen=True)
class Piece:
    """Something to cut out, drawn from (0, 0) to (width, height). The press draws its cut and fold lines."""

    name: str  # unique in its part and fit for a file name; a card's or token's is the card's id
    width: float
    height: float
    front: Sketch
    back: Sketch | None = None  # upright, as seen from behind; printed only when backs are asked for
    stock: Stock = Stock.CARDBOARD
    copies: int = 1
    # How far front and back are drawn past every edge. The press shows as much of it as there is room for.
    bleed: float = 0
    # None for a rectangle, which shares cut lines with neighbours of its size; else the line for the scissors.
    cut: Outline | None = None
    folds: Outline | None = None
    set_mark: Box | None = None  # a free spot on the front, where the press stamps which set it belongs to
    fills_sheet: bool = False  # a consumable: more copies are added while there is room on its last sheet
    shared: bool = False  # one serves the whole class, so it is not repeated for each set


@dataclass(frozen=True)
class Poster:
    """A picture larger than a sheet, such as the board, which is split along its seams into a tile for each page."""

    name: str
    width: float
    height: float
    front: Sketch
    seams_across: tuple[float, ...] = ()  # the x of each upright seam
    seams_down: tuple[float, ...] = ()  # the y of each level seam
    stock: Stock = Stock.CARDBOARD
    bleed: float = 0
    set_mark: Box | None = None


@dataclass(frozen=True)
class Leaf:
    """One page of a leaflet."""

    front: Sketch
    heading: str = ""  # its bookmark, if it starts a section


@dataclass(frozen=True)
class Leaflet:
    """Pages to read, such as the rulebook, already laid out at their printed size with the margin left blank."""

    name: str
    width: float
    height: float
    leaves: tuple[Leaf, ...]
    stock: Stock = Stock.PAPER
    foldable: bool = False  # laid out by `leaflet_page`, so imposed as a booklet when one is asked for
    shared: bool = False  # one serves the whole class, so it is not repeated for each set


@dataclass(frozen=True)
class Part:
    """One component of a product, such as the cards or the rulebook. Each becomes a PDF file of its own."""

    name: str
    title: str
    items: tuple[Piece | Poster | Leaflet, ...]
