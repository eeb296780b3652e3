"""A verdict, for a person or for a program."""

import shutil
import sys
import textwrap

import click

from kitgen.api import Interval, Level, Table, Verdict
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
    for finding in verdict.findings:
        _paragraph(f"{label(finding.level)} {finding.complaint(user_language())}")
    warnings = len(verdict.of(Level.WARNING))
    closing = words(
        "not-playable" if not verdict.playable else "playable-but" if warnings else "playable", count=warnings
    )
    click.echo("\n" * bool(verdict.findings) + click.style(closing, bold=True))


def _rows(table: Table) -> list[list[str]]:
    """The table as it was played, then with the house rule that helps it."""
    spreads = [f"{spread.median} ({spread.p90})" for spread in (table.rounds, table.minutes)]
    wins = _wins(table.win_rate, table.win_intervals, table.favoured)
    rows = [[str(table.players), " ".join(map(str, table.hand_sizes)), *spreads, wins]]
    for trial in table.trials:
        if trial.house == table.recommended:
            minutes = f"{trial.minutes.median} ({trial.minutes.p90})"
            rows.append(["", f"+ {trial.house}", "", minutes, _wins(trial.win_rate, trial.win_intervals, ())])
    return rows


def _wins(rates: tuple[float, ...], intervals: tuple[Interval, ...], favoured: tuple[int, ...]) -> str:
    seats = " ".join(f"{100 * rate:2.0f}{'*' if seat in favoured else ' '}" for seat, rate in enumerate(rates))
    margin = max((high - low for low, high in intervals), default=0) * 50
    return f"{seats} {words('margin', points=round(margin, 1))}"


def _rooms(verdict: Verdict, kit: Kit) -> None:
    shares: dict[str, float] = {}
    for table in verdict.tables:
        for room, share in table.room_visits:
            shares[room] = shares.get(room, 0) + 100 * share / len(verdict.tables)
    ranked = sorted(shares, key=lambda room: -shares[room])
    visits = [words("visit", room=kit.card(room).name, share=round(shares[room])) for room in ranked]
    if visits:
        _paragraph(words("visits", rooms=", ".join(visits)))


def _paragraph(text: str) -> None:
    """Print a paragraph: wrapped on a terminal, and as one line in a file, where it can be searched."""
    if is_terminal(sys.stdout):
        width = min(110, shutil.get_terminal_size().columns - 1)
        text = textwrap.fill(glued(text), width, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False)
    click.echo(unglued(text))
