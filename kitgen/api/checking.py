"""`kitgen check`."""

import os
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Unpack, cast

from kitgen.api.kits import Source, load_kit
from kitgen.game.verdict import SKILLS, Finding, Verdict
from kitgen.kit.loading.paths import typed_path
from kitgen.kit.model.classroom import table_sizes
from kitgen.kit.model.game import Game
from kitgen.products.board_game.playable import game_of
from kitgen.products.board_game.product import GameOptions
from kitgen.products.classroom.lesson_game import uncut_game
from kitgen.products.option_values import Names, Number, languages_in, one_of, seed_in, whole_number
from kitgen.products.options import options_of, read_options
from kitgen.products.request import checked_brief, choice_in
from kitgen.products.shared_options import print_options
from kitgen.support.complaints import KitError
from kitgen.support.safe_write import write_files
from kitgen.support.words.languages import message_languages, user_language
from kitgen.support.words.names import excerpt

MOST_GAMES = 10**9


def inspect(game: Game) -> list[Finding]:
    """The findings that need no game to be played."""
    from kitgen.game import cures, findings

    return cures.with_cures(game, None, findings.inspect(game))


def _report_languages(lang: Names) -> tuple[str, ...]:
    """Those of the given languages that a report can be written in; if it can be in none, the user's."""
    return tuple(language for language in languages_in(lang) if language in message_languages()) or (user_language(),)


def _files_to_write(
    trace: str | Path | None, report: str | Path | None, sources: Sequence[Path]
) -> tuple[Path | None, Path | None]:
    """The paths of the trace and the report. A kit's file is refused: `check --trace party.yaml` is an easy slip."""
    given = {option: typed_path(name) for option, name in (("--trace", trace), ("--report", report)) if name}
    real = {option: os.path.realpath(path) for option, path in given.items()}
    for option, path in given.items():
        is_kit = path.suffix.lower() in (".yaml", ".yml") and os.path.lexists(path)
        if is_kit or real[option] in map(os.path.realpath, sources):
            raise KitError.of("settings.kit-file", option=option, value=excerpt(path.name))
    if len(set(real.values())) < len(real):
        raise KitError.of("settings.same-file", value=excerpt(str(report)))
    return given.get("--trace"), given.get("--report")


def check(
    kit: Source = None,
    *,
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
    **options: Unpack[GameOptions],
) -> Verdict:
    """Simulate many games of a kit, as `kitgen check` does, and say whether it is playable and fair.

    `trace` and `report` name files to write; `lang` and `paper` are the report's.
    """
    from kitgen.game.check import check as play
    from kitgen.game.classroom import for_classroom

    def count(option: str, value: Number | None, most: int) -> int | None:
        return None if value is None else whole_number(option, value, 1, most)

    kit = load_kit(kit)
    trace, report = _files_to_write(trace, report, kit.sources)
    pupils = print_options(classroom=classroom, board_pages=board_pages).classroom
    seats = count("--players", players, 99)
    if pupils and seats and seats not in table_sizes(pupils):
        raise KitError.of("settings.classroom-players", pupils=pupils, players=seats)
    choice = choice_in(read_options(options_of(GameOptions), options))
    game = for_classroom(uncut_game(kit, choice, bool(board_pages)), pupils)[0] if pupils else game_of(kit, choice)
    # The report's mistakes are found before the games, which may be long.
    report_options = {"lang": _report_languages(lang), "paper": print_options(paper=paper).paper} if report else {}
    brief = checked_brief(game, report_options)[0] if report else None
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
