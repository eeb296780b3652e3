"""The logic puzzles' declaration."""

from typing import Annotated

from kitgen.paper.press.options import PAPERS, SMALL_PAPERS
from kitgen.products.option_values import Number
from kitgen.products.options import OneOf, Switch, WholeNumber, options_of
from kitgen.products.product import Product
from kitgen.products.shared_options import CardOptions, InkOption, LangOption, PaperSize, SeedOption

LEVELS = ("easy", "medium", "hard", "expert")
MOST_PUZZLES, USUAL_BOOK = 200, 24


class PuzzleOptions(CardOptions, total=False):
    """The flags of `kitgen puzzle`. Without `level` and `count`, one medium puzzle, or a `book` of rising levels."""

    level: Annotated[str | None, OneOf(LEVELS, printed_as="puzzle.levels")]
    count: Annotated[Number | None, WholeNumber(1, MOST_PUZZLES, offered=6)]
    seed: SeedOption
    book: Annotated[bool, Switch(fold="printing")]
    ink: InkOption
    paper: Annotated[str | None, PaperSize((*PAPERS, *SMALL_PAPERS), fold="printing")]
    lang: LangOption


PRODUCT = Product(
    name="puzzles",
    command="puzzle",
    symbol="🧩",
    options=options_of(PuzzleOptions),
    files=("book.pdf", "puzzles.pdf", "answers.pdf", "puzzles.json"),
    steps=("cards", "story", "puzzles"),
    rank=30,
)
