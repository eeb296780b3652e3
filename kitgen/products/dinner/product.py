"""The mystery dinner's declaration."""

from typing import Annotated

from kitgen.products.option_values import Number
from kitgen.products.options import Seed, WholeNumber, options_of
from kitgen.products.product import Product
from kitgen.products.shared_options import (
    CardOptions,
    CulpritOption,
    GuestsOption,
    InkOption,
    LangOption,
    PaperOption,
)


class DinnerOptions(CardOptions, total=False):
    """The flags of `kitgen dinner`. `guests` is a file or names, who get the parts in order."""

    guests: GuestsOption
    parts: Annotated[Number | None, WholeNumber(4, 12)]
    minutes: Annotated[Number | None, WholeNumber(1, 1000)]
    seed: Annotated[Number | None, Seed(default=1)]
    culprit: CulpritOption
    ink: InkOption
    paper: PaperOption
    lang: LangOption


PRODUCT = Product(
    name="dinner",
    command="dinner",
    symbol="🍷",
    options=options_of(DinnerOptions),
    files=(
        "kit.pdf",
        "host.pdf",
        "guests.pdf",
        "evidence.pdf",
        "solution.pdf",
        "party.pdf",
        "preview.png",
        "dinner.json",
    ),
    steps=("cards", "story", "dinner"),
    rank=35,
)
