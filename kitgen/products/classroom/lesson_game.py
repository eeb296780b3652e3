"""The game that a class plays. It is the same for printing and for checking."""

from dataclasses import replace

from kitgen.kit.loading.game_choice import Choice
from kitgen.kit.model.game import Game
from kitgen.kit.model.kit import Kit
from kitgen.products.board_game.pages.catalog import HOUSE_PARTS
from kitgen.products.board_game.playable import game_of


def uncut_game(kit: Kit, choice: Choice, with_board: bool) -> Game:
    """The game before it is cut down to a lesson's length. A class has no board unless it asks for one.

    It has no powers or events either: their cards are beyond a beginner's reading.
    """
    game = game_of(kit, choice if with_board else replace(choice, house=(*choice.house, "no-board")))
    house = tuple(name for name in game.rules.house if name not in HOUSE_PARTS)
    return replace(game, rules=replace(game.rules, house=house, powers=False, events=False))
