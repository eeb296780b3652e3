"""The user's printing choices: paper, ink, backs, card size and so on. Sizes are in millimetres."""

from dataclasses import dataclass
from enum import StrEnum

from kitgen.paper.draw.paint import Ink

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a3": (297.0, 420.0), "legal": (215.9, 355.6)}
SMALL_PAPERS = {"a5": (148.0, 210.0)}  # for pages to read; no piece of a game is laid out on them
CARD_SIZES = {"poker": (63.0, 88.0), "bridge": (57.0, 88.0), "mini": (44.0, 63.0), "tarot": (70.0, 120.0)}
BOARD_PAGES = (1, 4, 9)
MARGIN = 6.0


class Backs(StrEnum):
    """How backs get behind their fronts."""

    NONE = "none"
    DUPLEX = "duplex"
    DUPLEX_SHORT = "duplex-short"
    MANUAL = "manual"
    FOLD = "fold"


@dataclass(frozen=True)
class PrintOptions:
    """The printing choices, validated, with `travel` and `classroom` already applied to the other fields."""

    paper: str = "a4"
    margin: float = MARGIN
    ink: Ink = Ink.COLOUR
    backs: Backs = Backs.NONE
    back_offset: tuple[float, float] = (0.0, 0.0)  # right and down, looking at the back
    cardboard_length: float = 100.0  # what 100 mm down the sheet measures when printed on cardboard
    board_pages: int = 4
    card_size: str = "poker"  # or measures, as in 63.5x88.9mm
    sets: int = 1
    for_set: int | None = None  # the number of the one set that pieces are printed again for
    travel: bool = False
    copy_shop: bool = False
    booklet: bool = False
    large_print: bool = False
    tuck_box: bool = False
    gift_box: bool = False
    one_rulebook: bool = False  # for all the sets
    classroom: int | None = None  # pupils; it has already set the sets, the ink and the cards' size

    @property
    def sheet(self) -> tuple[float, float]:
        """The paper's width and height, upright."""
        return (PAPERS | SMALL_PAPERS)[self.paper]

    @property
    def printable(self) -> tuple[float, float]:
        """The width and height that the printer can reach."""
        return (self.sheet[0] - 2 * self.margin, self.sheet[1] - 2 * self.margin)

    @property
    def card(self) -> tuple[float, float]:
        """A card's width and height."""
        if self.card_size in CARD_SIZES:
            return CARD_SIZES[self.card_size]
        width, height = self.card_size.removesuffix("mm").split("x")
        return float(width), float(height)

    @property
    def card_scale(self) -> float:
        """The largest scale at which a poker card's design fits on this card."""
        return min(side / usual for side, usual in zip(self.card, CARD_SIZES["poker"], strict=True))
