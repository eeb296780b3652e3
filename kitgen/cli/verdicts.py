"""A verdict, for a person or for a program."""

import shutil
import sys
import textwrap
from collections import Counter
from collections.abc import Iterable

import click

from kitgen.api import Interval, Level, Spread, Table, Verdict
from kitgen.cli.console import columns, glued, is_terminal, label, tell, unglued, words
from kitgen.kit.model.kit import Kit
from kitgen.support.words.languages import user_language


def show_verdict(verdict: Verdict, kit: Kit) -> None:
    if verdict.tables:
        games, skill = verdict.tables[0].games, words(f"skills.{verdict.skill}")
        tell("played", title=kit.title, solutions=verdict.solutions, count=games, skill=skill)
        click.echo()
        headings = ("players", "hands", "rounds", "minutes", "wins")
        columns(
            [[words(f"table.{heading}") for heading in headings], *(row for t in verdict.tables for row in _rows(t))]
        )
        click.echo()
        _paragraph(words("legend"))
        _rooms(verdict, kit)
        click.echo()
        _powers(verdict.tables, kit)
        _events(verdict.tables)
    for finding in verdict.findings:
        _paragraph(f"{label(finding.level)} {finding.complaint(user_language())}")
    warnings = len(verdict.of(Level.WARNING))
    closing = words(
        "not-playable" if not verdict.playable else "playable-but" if warnings else "playable", count=warnings
    )
    click.echo("\n" * bool(verdict.findings) + click.style(closing, bold=True))


def _rows(table: Table) -> list[list[str]]:
    """The table as it was played, then with the house rule that helps it."""
    spreads = [_spread(table.rounds), _spread(table.minutes)]
    wins = _wins(table.win_rate, table.win_intervals, table.favoured)
    rows = [[str(table.players), " ".join(map(str, table.hand_sizes)), *spreads, wins]]
    for trial in table.trials:
        if trial.house == table.recommended:
            minutes = _spread(trial.minutes)
            rows.append(["", f"+ {trial.house}", "", minutes, _wins(trial.win_rate, trial.win_intervals, ())])
    return rows


def _wins(rates: tuple[float, ...], intervals: tuple[Interval, ...], favoured: tuple[int, ...]) -> str:
    seats = " ".join(f"{100 * rate:2.0f}{'*' if seat in favoured else ' '}" for seat, rate in enumerate(rates))
    return f"{seats} {_margin(intervals)}"


def _powers(tables: tuple[Table, ...], kit: Kit) -> None:
    """A row for each power, and a column for each table."""
    rates = [{power.id: f"{100 * power.win_rate:.0f}" for power in table.powers} for table in tables]
    if not any(rates):
        return
    rows = [["", *(words("power_table.players", count=table.players) for table in tables)]]
    for power, suspects in {it.id: it.suspects for table in tables for it in table.powers}.items():
        label = words("power_table.power", count=len(suspects), power=power, first=kit.card(suspects[0]).name)
        rows.append([label, *(each.get(power, "-") for each in rates)])
    rows.append([words("power_table.fair"), *(f"{100 * table.fair_power_share:.0f}" for table in tables)])
    rows.append([words("power_table.margin"), *(_margin(it.interval for it in table.powers) for table in tables)])
    _paragraph(words("powers"))
    columns(rows)
    click.echo()


def _events(tables: tuple[Table, ...]) -> None:
    rows = [
        [str(table.players), f"{events.per_game:.0f}", _spread(table.minutes), _spread(events.minutes_without)]
        for table in tables
        if (events := table.events)
    ]
    if rows:
        headings = [words(f"event_table.{heading}") for heading in ("cards", "with", "without")]
        _paragraph(words("events"))
        columns([[words("table.players"), *headings], *rows])
        click.echo()


def _spread(spread: Spread) -> str:
    return f"{spread.median} ({spread.p90})"


def _margin(intervals: Iterable[Interval]) -> str:
    return words("margin", points=round(max((high - low for low, high in intervals), default=0) * 50, 1))


def _rooms(verdict: Verdict, kit: Kit) -> None:
    shares: Counter[str] = Counter()
    for table in verdict.tables:
        shares.update({room: 100 * share / len(verdict.tables) for room, share in table.room_visits})
    visits = [words("visit", room=kit.card(room).name, share=round(share)) for room, share in shares.most_common()]
    if visits:
        _paragraph(words("visits", rooms=", ".join(visits)))


def _paragraph(text: str) -> None:
    """Print a paragraph: wrapped on a terminal, and as one line in a file, where it can be searched."""
    if is_terminal(sys.stdout):
        width = min(110, shutil.get_terminal_size().columns - 1)
        text = textwrap.fill(glued(text), width, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False)
    click.echo(unglued(text))
