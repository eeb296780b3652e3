"""The board game's declaration."""

from typing import Annotated

from kitgen.products.board_game.pages.catalog import EVERY_PART, GIFT_BOX
from kitgen.products.option_values import Names, Number
from kitgen.products.options import Languages, NameList, Option, Switch, WholeNumber, options_of
from kitgen.products.product import Product
from kitgen.products.shared_options import MOST_SETS, CardOptions, PressOptions


class GameOptions(CardOptions, total=False):
    """Which game is played: its cards, its set of rules, and house rules to add to the kit's."""

    rules: Annotated[str | None, Option(control="")]
    house: Annotated[Names, NameList()]


class PrintedGameOptions(PressOptions, GameOptions, total=False):
    """A game and how its pieces look. `force` goes on even if it cannot be played."""

    lang: Annotated[Names, Languages()]
    force: Annotated[bool, Switch(control="")]


class BoardGameOptions(PrintedGameOptions, total=False):
    """The flags of `kitgen build`.

    `only` names the files to make, `cards` the lost cards to print again, and `for_set` the set that lost them.
    """

    only: Annotated[Names, NameList()]
    cards: Annotated[Names, NameList()]
    for_set: Annotated[Number | None, WholeNumber(1, MOST_SETS, control="")]


PRODUCT = Product(
    name="game",
    command="build",
    symbol="🎲",
    options=options_of(BoardGameOptions),
    files=("kit.pdf", *(f"{part}.pdf" for part in (*EVERY_PART, GIFT_BOX)), "preview.png"),
    steps=("cards", "story", "rules", "board", "fairness", "print"),
    tools=("calibration", "lost-cards", "exports"),
    rank=10,
)
