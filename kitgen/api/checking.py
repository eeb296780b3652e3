"""`kitgen check`."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, cast

from kitgen.api.briefs import passed_for_print
from kitgen.api.classroom import house_rules, seated
from kitgen.api.kits import NamesByKind, Source, chosen_game, load_kit
from kitgen.game.verdict import SKILLS, Finding, Verdict
from kitgen.kit.model.classroom import table_sizes
from kitgen.kit.model.game import Game
from kitgen.products.option_values import (
    Names,
    Number,
    check_files,
    languages_in,
    one_of,
    print_options,
    seed_in,
    whole_number,
)
from kitgen.support.complaints import KitError
from kitgen.support.safe_write import write_files
from kitgen.support.words.languages import message_languages, user_language

MOST_GAMES = 10**9


def inspect(game: Game) -> list[Finding]:
    """The findings that need no game to be played."""
    from kitgen.game import cures, findings

    return cures.with_cures(game, None, findings.inspect(game))


def _report_languages(lang: Names) -> list[str]:
    """A report is made of messages, which only some languages have. With none, it is in the user's."""
    return [language for language in languages_in(lang) if language in message_languages()] or [user_language()]


def check(
    kit: Source = None,
    *,
    suspects: Names = None,
    weapons: Names = None,
    rooms: Names = None,
    motives: Names = None,
    choose: NamesByKind = None,
    rules: str | None = None,
    house: Names = None,
    classroom: Number | None = None,
    board_pages: Number | None = None,
    players: Number | None = None,
    skill: str | None = None,
    games: Number | None = None,
    seed: Number | None = None,
    jobs: Number | None = None,
    trace: str | Path | None = None,
    report: str | Path | None = None,
    lang: Names = None,
    paper: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Verdict:
    """Play a kit many times. `trace` and `report` name files to write; `lang` and `paper` are the report's."""
    from kitgen.game.check import check as play

    def count(option: str, value: Number | None, most: int) -> int | None:
        return None if value is None else whole_number(option, value, 1, most)

    kit = load_kit(kit)
    trace, report = check_files(trace, report, kit.sources)
    pupils = print_options(classroom=classroom, board_pages=board_pages).classroom
    seats = count("--players", players, 99)
    if pupils and seats and seats not in table_sizes(pupils):
        raise KitError.of("settings.classroom-players", pupils=pupils, players=seats)
    house = house_rules(house, pupils, board_pages)
    game, _ = seated(chosen_game(kit, suspects, weapons, rooms, rules, house, motives, choose), pupils)
    # The report's mistakes are found before the games, which may be long.
    brief = passed_for_print(game, _report_languages(lang), print_options(paper=paper), True)[0] if report else None
    with TemporaryFile("w+", encoding="utf-8", newline="\n") if trace else nullcontext() as lines:
        verdict = play(
            game,
            players=seats,
            skill=one_of("--skill", skill or "casual", SKILLS),
            games=count("--games", games, MOST_GAMES),
            seed=seed_in(seed),
            jobs=count("--jobs", jobs, 1024),
            trace=lines,
            progress=progress,
        )
        files: dict[Path, bytes | IO[bytes]] = {}
        if trace and lines:
            lines.seek(0)
            files[trace] = cast("IO[bytes]", lines.buffer)
        if report and brief:
            from kitgen.products.board_game.report import report_pdf

            files[report] = report_pdf(replace(brief, estimate=verdict.estimate), verdict)
        write_files(files)
    return verdict
