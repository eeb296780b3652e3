"""A few games played ahead of any full check, to see whether games end and to score candidate boards."""

from kitgen.game.engine import GIVE_UP_HOURS
from kitgen.game.findings import inspect
from kitgen.game.findings.after_play import is_endless
from kitgen.game.seating import Seating
from kitgen.game.simulation import Tally, batches, matches, simulate
from kitgen.game.statistics import table_of
from kitgen.game.verdict import Level, Table
from kitgen.kit.model.game import Game

PILOT_GAMES = 10
LONG_GAMES = 200  # all that are played of a game that runs long, unless more are asked for


def runs_long(tally: Tally) -> bool:
    """Whether any game was given up, or lasted over half of the time at which players give up."""
    return tally.finished < tally.games or max(tally.seconds) > GIVE_UP_HOURS * 3600 / 2


def pilot(seating: Seating, skill: str, seed: int, most: int = LONG_GAMES) -> Tally:
    """Play ten games; if they run long, go on until it is clear that they never end, or `most` are played."""
    tally = Tally()
    for batch in batches(seating, (skill,) * seating.players, min(most, LONG_GAMES), seed):
        for match in matches(batch):
            tally.count(match, match.play())
            if tally.games % PILOT_GAMES == 0 and (is_endless(tally) or not runs_long(tally)):
                return tally
    return tally


def trial_table(game: Game, players: int, games: int) -> Table | None:
    """The figures of so many games between casual players; None if the game has an error or does not end."""
    if any(found.level is Level.ERROR for found in inspect(game, players)):
        return None
    seating = Seating.of(game, players)
    if is_endless(pilot(seating, "casual", 0, games)):
        return None
    tally = simulate(game, ("casual",) * players, games)
    return None if is_endless(tally) else table_of(seating, tally)
