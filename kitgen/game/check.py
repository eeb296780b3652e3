"""The checker: finds a game's faults, plays it many times to measure fairness and length, and advises changes."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from math import ceil, prod
from typing import TYPE_CHECKING, TextIO, TypeVar

from kitgen.game.cures import with_cures
from kitgen.game.cures.replaying import games_end, is_gone
from kitgen.game.findings import inspect
from kitgen.game.findings.after_play import endless_games, is_endless, judge, lucky_seat
from kitgen.game.findings.common import gravest_first
from kitgen.game.findings.effects import has_own_mix, unfair_power, unfairness
from kitgen.game.findings.seats import has_uneven_hands
from kitgen.game.seating import Seating
from kitgen.game.simulation import BATCH_GAMES, GameBatch, Tally, batches, matches
from kitgen.game.statistics import estimate_of, event_figures, lopsidedness, seems_unfair, table_of, trial_of
from kitgen.game.trial_games import LONG_GAMES, PILOT_GAMES, pilot, runs_long
from kitgen.game.verdict import Finding, Level, Table, Verdict
from kitgen.kit.model.game import Game
from kitgen.kit.rulesets import house_rule_names, rules_named

if TYPE_CHECKING:
    from kitgen.game.worker_pool import Workers

Key = TypeVar("Key", bound=Hashable)

USUAL_GAMES = {"novice": 2000, "casual": 2000, "expert": 500}  # at each table
SECOND_LOOK = 8  # times as many games, up to the usual number, to tell an unfair seat from a lucky one
POWERS_LOOK = 4  # times as many games, up to so many times the usual number: a power sits out of many
QUICK_SKILL = "casual"
QUICK_GAMES = 120  # in all
QUICK_TURNS = 6000  # long games use up the quick check sooner
GAMES_FOR_A_JOB = {"novice": 500, "casual": 500, "expert": 100}  # fewer do not repay the start of a process
JOBS_FOR_A_CORE = 4  # more processes only use up memory


def check(
    game: Game,
    *,
    players: int | None = None,
    skill: str = "casual",
    games: int | None = None,
    seed: int = 0,
    jobs: int | None = None,
    trace: TextIO | None = None,
    progress: Callable[[int, int], None] | None = None,
    trials: bool = True,
) -> Verdict:
    """Inspect a game, then play `games` games at each table. The verdict is the same for any number of `jobs`.

    `progress` is told the games played and the games planned; these grow if house rules or cures have to be tried.
    """
    from kitgen.game.worker_pool import Workers, cores

    found = inspect(game, players)
    verdict = Verdict(_solutions(game), seed, skill, tuple(with_cures(game, players, found) if trials else found))
    if not verdict.playable:
        return verdict
    sizes = game.tables if players is None else range(players, players + 1)
    seatings = {size: Seating.of(game, size) for size in sizes}
    games = _games_to_play(seatings, skill, seed, games)

    jobs = jobs or min(cores(), games * len(sizes) // GAMES_FOR_A_JOB[skill])
    with Workers(max(1, min(jobs, len(sizes) * ceil(games / BATCH_GAMES), JOBS_FOR_A_CORE * cores()))) as workers:
        run = _Run(workers, skill, seed, progress)
        tallies = run.play(seatings, games, trace)
        tables = [table_of(seatings[size], tallies[size]) for size in sizes]
        tables, luck = _with_second_look(tables, seatings, run) if trials else (tables, [])
        all_end = not any(endless_games(tallies))
        if trials and all_end and not game.pupils:  # a class's rules are chosen already
            tables = _with_trials(game, tables, tallies, run)
        if game.rules.events and all_end:
            tables = _with_event_figures(tables, seatings, tallies, run)
        unfair_mix = _unfair_mix(game, tables, seatings, run) if trials and all_end and has_own_mix(game) else []

        def gone_in_play(found: Finding, changed: Game) -> bool:
            if found.code == "uneven-hands":
                return True
            ends = games_end(changed, players, skill, seed)
            return ends and (found.code == "endless-games" or is_gone(found, changed, players, games, run.play))

        measured = [*judge(game, tables, tallies), *luck, *unfair_mix]
        if trials:
            measured = with_cures(game, players, measured, gone_in_play)

    kept = [found for found in verdict.findings if all(found.code != other.code for other in measured)]
    findings = tuple(gravest_first([*measured, *kept]))
    return replace(verdict, findings=findings, tables=tuple(tables), estimate=estimate_of(sizes, tallies.values()))


def quick_check(game: Game) -> Verdict:
    """Find a game's errors and estimate its length from a few games. Fairness is not measured."""
    errors = [found for found in inspect(game) if found.level is Level.ERROR]
    if errors:
        return Verdict(_solutions(game), 0, QUICK_SKILL, tuple(with_cures(game, None, errors)))
    games, turns = QUICK_GAMES // len(game.tables), QUICK_TURNS // len(game.tables)
    seatings = {size: Seating.of(game, size) for size in game.tables}
    tallies = {size: _sample(seating, games, turns) for size, seating in seatings.items()}
    for size in reversed(game.tables):  # the largest table is the slowest
        if not errors and (tallies[size].games < PILOT_GAMES or runs_long(tallies[size])):
            errors = list(endless_games({size: pilot(seatings[size], QUICK_SKILL, 0)}))
    errors = with_cures(game, None, errors, lambda _, changed: games_end(changed, None, QUICK_SKILL, 0))
    return Verdict(_solutions(game), 0, QUICK_SKILL, tuple(errors), estimate=estimate_of(game.tables, tallies.values()))


class _Run:
    """Plays the games of one check on the worker processes, and reports progress."""

    def __init__(self, workers: "Workers", skill: str, seed: int, progress: Callable[[int, int], None] | None) -> None:
        self.workers, self.skill, self.seed = workers, skill, seed
        self.progress = progress or (lambda played, planned: None)
        self.played = self.planned = 0

    def play(self, seatings: dict[Key, Seating], games: int, trace: TextIO | None = None) -> dict[Key, Tally]:
        """Play `games` games with each seating, and return the tallies under the same keys."""
        self.planned += games * len(seatings)
        self.progress(self.played, self.planned)
        tallies = {seating: Tally() for seating in seatings.values()}
        work = (
            batch
            for seating in tallies
            for batch in batches(seating, (self.skill,) * seating.players, games, self.seed, trace is not None)
        )
        for batch, tally, lines in self.workers.play(work):
            tallies[batch.seating].add(tally)
            if trace is not None:
                trace.write(lines)
            self.played += batch.games
            self.progress(self.played, self.planned)
        return {key: tallies[seating] for key, seating in seatings.items()}


def _with_second_look(
    tables: list[Table], seatings: dict[int, Seating], run: _Run
) -> tuple[list[Table], list[Finding]]:
    """Play more games at tables that look unfair after only a few. Those that prove fair are marked, with a note."""
    games = min(USUAL_GAMES[run.skill], SECOND_LOOK * tables[0].games)
    doubted = {
        it.players: seatings[it.players] for it in tables if it.finished == it.games < games and seems_unfair(it)
    }
    again = {size: table_of(seatings[size], tally) for size, tally in run.play(doubted, games).items()}
    lucky = [table for table in tables if table.players in again and not seems_unfair(again[table.players])]
    notes = [lucky_seat(table, again[table.players]) for table in lucky]
    return [replace(table, lucky=True, favoured=()) if table in lucky else table for table in tables], notes


def _with_event_figures(
    tables: list[Table], seatings: dict[int, Seating], tallies: dict[int, Tally], run: _Run
) -> list[Table]:
    """Play each table again with no event deck, to see what the deck does to the length."""
    without = run.play({size: replace(seating, events=()) for size, seating in seatings.items()}, tables[0].games)
    return [replace(table, events=event_figures(tallies[table.players], without[table.players])) for table in tables]


def _unfair_mix(game: Game, tables: list[Table], seatings: dict[int, Seating], run: _Run) -> list[Finding]:
    """Play more games at the table where the powers look least fair, and warn if they prove so."""
    table = max(tables, key=unfairness)
    seating, games = seatings[table.players], POWERS_LOOK * min(table.games, USUAL_GAMES[run.skill])
    if unfairness(table) > 1 and games > table.games:
        table = table_of(seating, run.play({table.players: seating}, games)[table.players])
    return list(unfair_power(game, table))


def _with_trials(game: Game, tables: Sequence[Table], tallies: dict[int, Tally], run: _Run) -> list[Table]:
    """Play the unfair tables again under each house rule that might help, and recommend the best."""
    variants = {
        (table.players, house): variant
        for table in tables
        if seems_unfair(table) or has_uneven_hands(game, table.players)
        for house in house_rule_names()
        if (variant := _variant(game, table.players, house))
    }
    seatings = {(players, house): Seating.of(variant, players) for (players, house), variant in variants.items()}
    played = run.play(seatings, tables[0].games)

    def tried(table: Table) -> Table:
        size = table.players
        trials = [trial_of(house, size, tallies[size], after) for (at, house), after in played.items() if at == size]
        # Putting the board away is a last resort, for a table that is shown to be unfair.
        drastic = {
            trial.house: variants[size, trial.house].rules.uses_board != game.rules.uses_board for trial in trials
        }
        best = min(
            (trial for trial in trials if trial.helps and (seems_unfair(table) or not drastic[trial.house])),
            key=lambda trial: (drastic[trial.house], lopsidedness(trial.win_rate)),
            default=None,
        )
        return replace(table, trials=tuple(trials), recommended=best.house if best else None)

    return [tried(table) for table in tables]


def _variant(game: Game, players: int, house: str) -> Game | None:
    """The game with one more house rule, unless that changes nothing at this table or is not meant for it."""
    old = game.rules
    new = replace(rules_named(old.name, [*old.house, house]), most_players=old.most_players)
    variant = replace(game, rules=new)
    changes = (
        (new.uses_board and new.dice != old.dice)
        or new.uses_board != old.uses_board
        or variant.hand_sizes(players) != game.hand_sizes(players)
    )
    if not changes or any(found.level is Level.ERROR for found in inspect(variant, players)):
        return None
    return variant


def _games_to_play(seatings: dict[int, Seating], skill: str, seed: int, asked: int | None) -> int:
    """How many games to play at each table: fewer if pilot games run long or never end."""
    games = asked or USUAL_GAMES[skill]
    for seating in reversed(seatings.values()) if games > PILOT_GAMES else ():
        tally = pilot(seating, skill, seed, games)
        if is_endless(tally):
            return tally.games
        if runs_long(tally):
            games = asked or LONG_GAMES
    return games


def _sample(seating: Seating, games: int, turns: int) -> Tally:
    """Play casual games in this process until `games` are played or `turns` turns are used up."""
    tally = Tally()
    for match in matches(GameBatch(seating, (QUICK_SKILL,) * seating.players, seed=0, number=0, games=games)):
        tally.count(match, match.play())
        turns -= len(match.turns)
        if turns <= 0:
            break
    return tally


def _solutions(game: Game) -> int:
    return prod(count for _, count in game.counts)
