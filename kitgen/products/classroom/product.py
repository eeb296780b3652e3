"""The class set's declaration. `kitgen build --classroom` makes it, so it takes all of the board game's options."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kitgen.kit.model.classroom import MOST_OF_A_KIND
from kitgen.paper.draw.paint import Ink
from kitgen.products.board_game import product as board_game
from kitgen.products.options import Languages, Option, WholeNumber
from kitgen.products.product import Product
from kitgen.products.shared_options import PUPILS

if TYPE_CHECKING:
    from kitgen.kit.model.kit import Kit

_SHORTEST_CLASS_LIST = 13


class _Pupils(WholeNumber):
    """The size of the class. Where the suspects are a class list, the studio starts with their number."""

    def initial_for(self, kit: "Kit") -> str:
        from kitgen.kit.model.card import Kind

        # Characters have a line about them; names from a list have none.
        listed = sum(not (card.blurb or card.example) for card in kit.of(Kind.SUSPECT))
        return str(listed) if listed >= _SHORTEST_CLASS_LIST else self.initial


_GAME = board_game.PRODUCT.options
_ON_THE_FORM = {
    "classroom": _Pupils(*PUPILS, default=28),
    "play_language": Option(control="play-and-help"),  # which of the two languages comes first
    "ink": replace(_GAME["ink"], offered=Ink.SAVER),
    "paper": replace(_GAME["paper"], fold="more"),
    "backs": replace(_GAME["backs"], fold="more"),
    "card_size": _GAME["card_size"],
    "board_pages": replace(_GAME["board_pages"], adds_step="board"),
    "tuck_box": _GAME["tuck_box"],
}
_OTHERS = {name: replace(option, control="") for name, option in _GAME.items() if name not in _ON_THE_FORM}
_PARTS = ("teacher", "vocabulary", "rules", "pad", "board", "cards", "tokens", "extras", "gift-box")

PRODUCT = Product(
    name="class",
    command="",
    chosen_by="classroom",
    symbol="🎒",
    options=_ON_THE_FORM | _OTHERS | {"lang": Languages(as_typed=True, control="")},
    files=("kit.pdf", *(f"{part}.pdf" for part in _PARTS), "preview.png"),
    steps=("cards", "story", "board", "class"),
    tools=("calibration",),
    most_ticked=MOST_OF_A_KIND,
    rank=40,
)
