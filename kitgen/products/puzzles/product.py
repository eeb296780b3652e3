"""The logic puzzles' declaration."""

from typing import Annotated

from kitgen.products.option_values import Number
from kitgen.products.options import OneOf, WholeNumber, options_of
from kitgen.products.product import Product
from kitgen.products.shared_options import CardOptions, InkOption, LangOption, PaperOption, SeedOption

LEVELS = ("easy", "medium", "hard")
MOST_PUZZLES = 200


class PuzzleOptions(CardOptions, total=False):
    """The flags of `kitgen puzzle`. A larger `count` of the same `seed` begins with the same puzzles."""

    level: Annotated[str | None, OneOf(LEVELS, default="medium", control="wide", printed_as="puzzle.levels")]
    count: Annotated[Number | None, WholeNumber(1, MOST_PUZZLES, default=1, offered=6)]
    seed: SeedOption
    ink: InkOption
    paper: PaperOption
    lang: LangOption


PRODUCT = Product(
    name="puzzles",
    command="puzzle",
    symbol="🧩",
    options=options_of(PuzzleOptions),
    files=("puzzles.pdf", "answers.pdf", "puzzles.json"),
    steps=("cards", "story", "puzzles"),
    rank=30,
)
