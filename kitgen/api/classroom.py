"""What `--classroom` changes in a build or a check."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitgen.products.option_values import Names, names_in

if TYPE_CHECKING:
    from kitgen.kit.model.classroom import Classroom
    from kitgen.kit.model.game import Game


def house_rules(house: Names, pupils: int | None, board_pages: object) -> Names:
    """A class has no board, unless its pages are asked for."""
    return (*names_in(house), "no-board") if pupils and not board_pages else house


def seated(game: Game, pupils: int | None) -> tuple[Game, Classroom | None]:
    """The game cut down for so many pupils, and their tables; with no pupils, the game as it is."""
    if not pupils:
        return game, None
    from kitgen.game.classroom import for_classroom

    return for_classroom(game, pupils)
