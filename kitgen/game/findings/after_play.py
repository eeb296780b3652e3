"""The findings that come from played games: endless games, unfair seats, length, and seldom visited rooms."""

from collections.abc import Iterator, Sequence

from kitgen.game.engine import GIVE_UP_HOURS
from kitgen.game.findings.common import finding, on_map, room_finding
from kitgen.game.findings.seats import has_uneven_hands, uneven_hands
from kitgen.game.simulation import Tally
from kitgen.game.statistics import handicapped_seats, interval, is_unfair, seems_unfair
from kitgen.game.verdict import Finding, Level, Table
from kitgen.kit.model.game import Game
from kitgen.kit.rulesets import rules_named
from kitgen.support.words.catalog import Message

ENDLESS = 0.02  # the share of unfinished games that is too many
SELDOM = 1 / 3  # of the visits that a room would get if all were visited alike
FEWEST_TIMED = 20  # games; the median of fewer says little


def is_endless(tally: Tally) -> bool:
    return interval(tally.games - tally.finished, tally.games).low > ENDLESS


def endless_games(tallies: dict[int, Tally]) -> Iterator[Finding]:
    """The error for the worst table, if too many of its games had to be given up."""
    if endless := {players: tally for players, tally in tallies.items() if is_endless(tally)}:
        players = min(endless, key=lambda players: endless[players].finished / endless[players].games)
        games, unfinished = endless[players].games, endless[players].games - endless[players].finished
        yield finding(Level.ERROR, "endless-games", players=players, count=unfinished, games=games, hours=GIVE_UP_HOURS)


def judge(game: Game, tables: Sequence[Table], tallies: dict[int, Tally]) -> Iterator[Finding]:
    """Yield the findings in a game's measured figures. A warning of uneven hands replaces that of `inspect`."""
    if errors := list(endless_games(tallies)):
        yield from errors
        return
    unfair = [table for table in tables if seems_unfair(table)]
    # One cause, one warning: seats that even hands would put right are the uneven hands' doing.
    by_hands = [table for table in unfair if _hands_are_to_blame(game, table)]
    if uneven := [table.players for table in tables if has_uneven_hands(game, table.players)]:
        yield uneven_hands(game, uneven, [_effect_of_hands(table) for table in by_hands])
    for table in unfair:
        if table not in by_hands:
            yield _unfair_seat(game, table)
    yield from _lengths(game, [table for table in tables if table.finished >= FEWEST_TIMED])
    if game.rules.uses_board:
        yield from _seldom_visited(game, tables, tallies)
    for table in tables:
        for trial in table.trials:
            if trial.house == table.recommended:
                before, after = _points(table.gap), _points(trial.gap)
                yield finding(
                    Level.NOTE, "house-rule", players=table.players, house=trial.house, before=before, after=after
                )


def lucky_seat(table: Table, again: Table) -> Finding:
    """The note for a table whose most uneven seat came close to its share over more games."""
    seat = max(range(table.players), key=lambda seat: abs(table.win_rate[seat] - 1 / table.players))
    rate, later = _points(table.win_rate[seat]), _points(again.win_rate[seat])
    return finding(
        Level.NOTE,
        "lucky-seat",
        players=table.players,
        seat=seat + 1,
        rate=rate,
        games=table.games,
        later=later,
        more=again.games,
    )


def _points(rate: float) -> float:
    return round(rate * 100, 1)


def _hands_are_to_blame(game: Game, table: Table) -> bool:
    return any(
        rules_named(game.rules.name, [trial.house]).even_hands and trial.helps and not is_unfair(trial.win_intervals)
        for trial in table.trials
    )


def _effect_of_hands(table: Table) -> Message:
    best, worst = _points(max(table.win_rate)), _points(min(table.win_rate))
    return Message.of("check.effect_of_hands", players=table.players, best=best, worst=worst)


def _unfair_seat(game: Game, table: Table) -> Finding:
    if table.favoured:
        code, seat = "favoured-seat", max(table.favoured, key=table.win_rate.__getitem__)
    else:
        code, seat = "handicapped-seat", min(handicapped_seats(table.win_intervals), key=table.win_rate.__getitem__)
    starts = [game.board.starts[game.starts_for(table.players)[seat]]] if game.rules.uses_board else []
    low, high = table.win_intervals[seat]
    return finding(
        Level.WARNING,
        code,
        on_map(game.board, starts) if starts else None,
        wording="unfair-seat",
        squares=starts,
        players=table.players,
        seat=seat + 1,
        rate=_points(table.win_rate[seat]),
        low=_points(low),
        high=_points(high),
        share=_points(1 / table.players),
        house=table.recommended or "",
        best_seat=table.win_rate.index(max(table.win_rate)),
        worst_seat=table.win_rate.index(min(table.win_rate)),
    )


def _lengths(game: Game, tables: Sequence[Table]) -> Iterator[Finding]:
    rules = game.rules
    if not tables:
        return
    quickest, slowest = (extreme(tables, key=lambda table: table.minutes.median) for extreme in (min, max))
    # Playing without a board is chosen for being short.
    if rules.uses_board and quickest.minutes.median < rules.shortest_minutes:
        minutes, limit = quickest.minutes.median, rules.shortest_minutes
        yield finding(Level.WARNING, "too-short", players=quickest.players, minutes=minutes, limit=limit)
    if slowest.minutes.median > rules.longest_minutes:
        minutes, limit = slowest.minutes.median, rules.longest_minutes
        wording = "too-long-walks" if rules.uses_board else ""
        yield finding(Level.WARNING, "too-long", wording=wording, players=slowest.players, minutes=minutes, limit=limit)


def _seldom_visited(game: Game, tables: Sequence[Table], tallies: dict[int, Tally]) -> Iterator[Finding]:
    rooms = [room for room, _ in tables[0].room_visits]
    entries = [sum(tally.visits[room] for tally in tallies.values()) for room in range(len(rooms))]
    for room, count in zip(rooms, entries, strict=True):
        if interval(count, sum(entries)).high < SELDOM / len(rooms):
            rate, share = _points(count / sum(entries)), _points(1 / len(rooms))
            yield room_finding(game, Level.WARNING, "seldom-visited-room", room, rate=rate, share=share)
