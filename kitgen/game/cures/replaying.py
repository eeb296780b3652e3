"""Playing a changed game, to see whether a finding that showed in play has gone."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from kitgen.game.cures import is_same
from kitgen.game.findings.after_play import judge
from kitgen.game.findings.effects import unfair_power
from kitgen.game.seating import Seating
from kitgen.game.simulation import Tally
from kitgen.game.statistics import table_of
from kitgen.game.trial_games import PILOT_GAMES, pilot, runs_long
from kitgen.game.verdict import Finding
from kitgen.kit.model.game import Game

TIMED_GAMES = 100  # at each table
MARGIN = 0.1  # of the limits on a game's length, since so few games time it only roughly
LENGTHS = ("too-short", "too-long")
SEATS = ("favoured-seat", "handicapped-seat")

Play = Callable[[dict[int, Seating], int], dict[int, Tally]]  # so many games at each table


def games_end(game: Game, players: int | None, skill: str, seed: int) -> bool:
    """Whether the first games at every table end well within the limit."""
    sizes = reversed(game.tables) if players is None else [players]
    return not any(runs_long(pilot(Seating.of(game, size), skill, seed, PILOT_GAMES)) for size in sizes)


def is_gone(found: Finding, game: Game, players: int | None, games: int, play: Play) -> bool:
    """Play the changed game, and say whether this finding and its opposite (too short, too long) are absent."""
    sizes = list(game.tables) if players is None else [players]
    if found.code == "unfair-power":
        size, games = (cast("int", dict(found.complaint.values)[key]) for key in ("players", "games"))
        seating = Seating.of(game, size)
        return not any(unfair_power(game, table_of(seating, play({size: seating}, games)[size])))
    family = next((codes for codes in (LENGTHS, SEATS) if found.code in codes), ())
    if family is SEATS:
        sizes = [size for size in sizes if size == dict(found.complaint.values)["players"]]
    elif family is LENGTHS:
        sizes, games, rules = [sizes[0], sizes[-1]], min(games, TIMED_GAMES), game.rules
        shortest, longest = round(rules.shortest_minutes * (1 + MARGIN)), round(rules.longest_minutes * (1 - MARGIN))
        game = replace(game, rules=replace(rules, shortest_minutes=shortest, longest_minutes=longest))
    seatings = {size: Seating.of(game, size) for size in sizes}
    tallies = play(seatings, games)
    findings = judge(game, [table_of(seatings[size], tallies[size]) for size in seatings], tallies)
    return not any(other.code in (*family, "endless-games") or is_same(found, other) for other in findings)
