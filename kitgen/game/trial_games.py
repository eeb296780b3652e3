"""The first games at a table, which tell `build` and `check` alike whether games end."""

from kitgen.game.engine import GIVE_UP_HOURS
from kitgen.game.findings.after_play import is_endless
from kitgen.game.seating import Seating
from kitgen.game.simulation import Tally, batches, matches

PILOT_GAMES = 10
LONG_GAMES = 200  # all that are played of a game that runs long, unless more are asked for


def runs_long(tally: Tally) -> bool:
    """Whether some game was given up, or got half way there."""
    return tally.finished < tally.games or max(tally.seconds) > GIVE_UP_HOURS * 3600 / 2


def pilot(seating: Seating, skill: str, seed: int, most: int = LONG_GAMES) -> Tally:
    """A few games; if they run long, more, until it is plain that they do not end or `most` have been played."""
    tally = Tally()
    for batch in batches(seating, (skill,) * seating.players, min(most, LONG_GAMES), seed):
        for match in matches(batch):
            tally.count(match, match.play())
            if tally.games % PILOT_GAMES == 0 and (is_endless(tally) or not runs_long(tally)):
                return tally
    return tally
