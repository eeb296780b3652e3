"""From counts to figures: percentiles, confidence intervals, and whether a difference is more than luck."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import dist, sqrt

from kitgen.game.seating import Seating
from kitgen.game.simulation import Tally
from kitgen.game.verdict import BIN_MINUTES, Estimate, EventFigures, Interval, PowerShare, Spread, Table, Trial

BOTH_SIDES_95 = 1.959964  # standard deviations
ONE_SIDE_95 = 1.644854
# With enough games any seat differs from its share. Nobody at a table would notice this much.
TOLERANCE = 0.02


def interval(hits: int, tries: int) -> Interval:
    """Wilson's 95% interval for a rate."""
    if not tries:
        return Interval(0.0, 1.0)
    padding = BOTH_SIDES_95**2
    middle = (hits + padding / 2) / (tries + padding)
    reach = BOTH_SIDES_95 * sqrt(hits * (tries - hits) / tries + padding / 4) / (tries + padding)
    return Interval(max(0.0, middle - reach), min(1.0, middle + reach))


def percentile(counts: Counter[int], percent: int) -> int:
    """The `percent`th percentile of the counted values; 0 if nothing was counted."""
    needed, seen = counts.total() * percent, 0
    for value in sorted(counts):
        seen += counts[value]
        if seen * 100 >= needed:
            return value
    return 0


def favoured_seats(intervals: tuple[Interval, ...]) -> tuple[int, ...]:
    """The seats that surely win noticeably more than their share."""
    return tuple(seat for seat, (low, _) in enumerate(intervals) if low > 1 / len(intervals) + TOLERANCE)


def handicapped_seats(intervals: tuple[Interval, ...]) -> tuple[int, ...]:
    """The seats that surely win noticeably less than their share."""
    return tuple(seat for seat, (_, high) in enumerate(intervals) if high < 1 / len(intervals) - TOLERANCE)


def is_unfair(intervals: tuple[Interval, ...]) -> bool:
    return bool(favoured_seats(intervals) or handicapped_seats(intervals))


def seems_unfair(table: Table) -> bool:
    """Whether a seat wins too much or too little, and no further games have shown that to be luck."""
    return is_unfair(table.win_intervals) and not table.lucky


def lopsidedness(win_rate: tuple[float, ...]) -> float:
    """The Euclidean distance of the seats' win rates from equal shares: steadier than the worst seat's gap."""
    return dist(win_rate, [1 / len(win_rate)] * len(win_rate))


def table_of(seating: Seating, tally: Tally) -> Table:
    """Turn one table's tally into its figures: length, win rates and visits."""
    floor, intervals = seating.floor, _win_intervals(tally, seating.players)
    entries = [tally.visits[room] for room in range(len(seating.rooms))]
    steps = {square: tally.visits[at] / tally.games for square, at in floor.position.items()} if floor else {}
    bars: Counter[int] = Counter()
    for seconds, games in tally.seconds.items():
        bars[seconds // (60 * BIN_MINUTES)] += games
    return Table(
        players=seating.players,
        games=tally.games,
        finished=tally.finished,
        hand_sizes=seating.hand_sizes,
        rounds=Spread(percentile(tally.rounds, 50), percentile(tally.rounds, 90)),
        minutes=_minutes(tally),
        histogram=tuple(bars[bar] for bar in range(max(bars, default=-1) + 1)),
        win_rate=tally.win_rate(seating.players),
        win_intervals=intervals,
        room_visits=tuple(zip(seating.rooms, (count / max(1, sum(entries)) for count in entries), strict=True)),
        square_visits=tuple(steps.items()),
        favoured=favoured_seats(intervals),
        powers=tuple(_power_shares(seating, tally)),
    )


def _power_shares(seating: Seating, tally: Tally) -> Iterator[PowerShare]:
    for power in dict.fromkeys(power for _, power in seating.cast if power):
        if games := tally.power_games[power]:
            suspects, wins = tuple(suspect for suspect, its in seating.cast if its == power), tally.power_wins[power]
            yield PowerShare(power, suspects, games, wins / games, interval(wins, games))


def event_figures(with_events: Tally, without: Tally) -> EventFigures:
    """Compare a table's tallies with and without the event deck."""
    return EventFigures(with_events.events / with_events.games, _minutes(without))


def trial_of(house: str, players: int, before: Tally, after: Tally) -> Trial:
    """Compare a table's tallies without and with a house rule, to say whether the rule makes it fairer."""
    won = before.wins.total(), after.wins.total()
    gain = lopsidedness(before.win_rate(players)) - lopsidedness(after.win_rate(players))
    # Along any direction, rates that are near 1/players vary by 1/(players x games).
    helps = all(won) and gain > ONE_SIDE_95 * sqrt(sum(1 / games for games in won) / players)
    return Trial(house, after.games, after.win_rate(players), _win_intervals(after, players), _minutes(after), helps)


def estimate_of(tables: range, tallies: Iterable[Tally]) -> Estimate | None:
    """The playing time for the box lid: the 25th to the 90th percentile, to the nearest five minutes."""
    seconds = sum((tally.seconds for tally in tallies), Counter[int]())
    if not seconds:
        return None
    shortest, longest = (BIN_MINUTES * round(percentile(seconds, percent) / 60 / BIN_MINUTES) for percent in (25, 90))
    shortest = max(shortest, BIN_MINUTES)
    return Estimate(tables[0], tables[-1], shortest, max(longest, shortest + BIN_MINUTES))


def _minutes(tally: Tally) -> Spread:
    return Spread(*(round(percentile(tally.seconds, percent) / 60) for percent in (50, 90)))


def _win_intervals(tally: Tally, players: int) -> tuple[Interval, ...]:
    return tuple(interval(tally.wins[seat], tally.wins.total()) for seat in range(players))
