"""Finished files, before any of them is on a disk."""

from collections.abc import Callable
from dataclasses import dataclass, field

from kitgen.support.complaints import Complaint
from kitgen.support.words.catalog import Message

Progress = Callable[[str, int, int], None]  # told the stage, how much of it is done, and how much there is


@dataclass(frozen=True)
class Printout:
    """Each file's bytes by its name, and the sheets that it takes to print them once."""

    files: dict[str, bytes]
    cardboard: int = 0
    paper: int = 0
    warnings: tuple[Complaint, ...] = ()
    name: str = ""  # for a folder to hold them
    sheets: dict[str, tuple[int, int]] = field(default_factory=dict)  # each part's share: cardboard, then paper
    notes: tuple[Message, ...] = ()  # shown with the count of sheets; in the studio, only if it has a `plainly`
    size: dict[str, int] = field(default_factory=dict)  # figures for the slots of the product's `page.size` sentence
    replacing: dict[str, str] = field(default_factory=dict)  # for a file, the warning's key if it overwrites another
    sideways: bool = False  # the main file is a booklet, whose pages lie turned clockwise on its sheets


def sheets_in_words(cardboard: int, paper: int) -> list[Message]:
    """`3 sheets of cardboard` and `1 sheet of paper`, leaving out a count of zero."""
    stocks = {"cardboard": cardboard, "paper": paper}
    return [Message.of(f"cli.sheets.{stock}", count=count) for stock, count in stocks.items() if count]
