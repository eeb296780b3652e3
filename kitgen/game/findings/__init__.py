"""What is wrong with a game: `inspect` finds what shows before any play, and `after_play` reads the figures."""

from kitgen.game.findings.common import gravest_first
from kitgen.game.findings.effects import inspect_effects
from kitgen.game.findings.lookalikes import inspect_cards
from kitgen.game.findings.map_faults import inspect_board
from kitgen.game.findings.seats import inspect_seats
from kitgen.game.verdict import Finding
from kitgen.kit.model.game import Game


def inspect(game: Game, players: int | None = None) -> list[Finding]:
    """The findings that need no games, gravest first. With no number of players, for every table that can be seated."""
    return gravest_first(
        [*inspect_board(game), *inspect_seats(game, players), *inspect_cards(game), *inspect_effects(game)]
    )
