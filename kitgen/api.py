"""All that the command line and the studio call: load, choose, design, check, draw, write.

Each function imports the layers that it needs, so that checking a game never loads the pen.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, TYPE_CHECKING, cast

from kitgen.complaints import Complaint, KitError
from kitgen.loading.game_choice import Choice, choose, find_cards
from kitgen.loading.kit import built_in_kits, missing_languages, read_kit
from kitgen.loading.paths import typed_path
from kitgen.model.board import Board
from kitgen.model.card import Card, Kind
from kitgen.model.game import Game
from kitgen.model.kit import Kit
from kitgen.parts.catalog import FILES, PARTS, WHOLES, draw_part
from kitgen.play.verdict import SKILLS, Finding, Level, Verdict
from kitgen.resources import content
from kitgen.settings import (
    Names,
    Number,
    check_files,
    languages_in,
    names_in,
    number,
    one_of,
    print_options,
    whole_number,
)

if TYPE_CHECKING:
    from PIL.Image import Image

    from kitgen.artwork.brief import Brief
    from kitgen.press.options import PrintOptions
    from kitgen.press.pieces import Part

__all__ = [
    "Built",
    "Choice",
    "UnplayableError",
    "board_text",
    "brief_for",
    "build",
    "built_in_kits",
    "calibrate",
    "card_image",
    "check",
    "default_kit",
    "design",
    "export",
    "game_of",
    "inspect",
    "languages_in",
    "load_kit",
    "part_image",
    "print_options",
    "read_kit",
]

Source = Kit | str | Path | None
Progress = Callable[[str, int, int], None]  # the stage, how much of it is done, and how much there is

OUTPUT = Path("output")
MOST_SEED = 2**63
MOST_GAMES = 10**9
MOST_BLEED = 10


class UnplayableError(KitError):
    """The kit is well-formed, but nobody could play it."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(finding.complaint for finding in verdict.of(Level.ERROR))
        self.verdict = verdict


@dataclass(frozen=True)
class Built:
    """What was written, and the sheets that it takes."""

    folder: Path
    files: tuple[Path, ...]
    cardboard: int = 0
    paper: int = 0
    warnings: tuple[Complaint, ...] = ()


def default_kit() -> str:
    """The name of the kit that is meant when none is named."""
    return built_in_kits()[0]


def load_kit(source: Source = None) -> Kit:
    """A built-in kit by name, a folder with a `kit.yaml`, or a YAML file; `KitError` lists every mistake in it."""
    return _loaded(source)[0]


def _loaded(source: Source) -> tuple[Kit, tuple[Complaint, ...]]:
    """The kit, and its warnings unless the caller read it and so has them."""
    if isinstance(source, Kit):
        kit, warnings = source, tuple[Complaint, ...]()
    else:
        read = read_kit(source or default_kit())
        kit, warnings = read.kit, read.warnings
    _refuse_huge_photos(kit)
    return kit, warnings


def _refuse_huge_photos(kit: Kit) -> None:
    """The one limit that the loader cannot see. Damage is left for the preflight, which lists it with the rest."""
    mistakes: list[Complaint] = []
    for picture in kit.pictures:
        if picture.path and picture.path.suffix.lower() != ".svg":
            from kitgen.draw.images.photo_cache import pixel_size

            try:
                pixel_size(picture)
            except KitError as error:
                mistakes += (complaint for complaint in error.complaints if complaint.key == "draw.too-many-pixels")
    if mistakes:
        raise KitError(mistakes)


def game_of(kit: Kit, choice: Choice | None = None) -> Game:
    """One choice of cards and rules, on the kit's board or one designed for it."""
    game = choose(kit, choice or Choice())
    if kit.board or not game.rules.uses_board:
        return game
    from kitgen.play.designer.design import FEWEST_ROOMS, MOST_ROOMS, design_board

    # The kit's usual board may be printed already, so a choice among its rooms closes the others.
    usual = choose(kit)
    housed, chosen = set(usual.printed(Kind.ROOM)), set(game.printed(Kind.ROOM))
    if chosen < housed and FEWEST_ROOMS <= len(housed) <= MOST_ROOMS:
        board = design_board(replace(usual, rules=game.rules))
        return replace(game, board=board.closing(card.id for card in housed - chosen))
    return replace(game, board=design_board(game))


def _game(kit: Kit, suspects: Names, weapons: Names, rooms: Names, rules: str | None, house: Names) -> Game:
    return game_of(kit, Choice(names_in(suspects), names_in(weapons), names_in(rooms), rules, names_in(house)))


def design(kit: Source = None, seed: Number = 0) -> Board:
    """A new fair board for the kit's rooms, the same for the same seed."""
    from kitgen.play.designer.design import design_board

    return design_board(choose(load_kit(kit)), whole_number("--seed", seed, -MOST_SEED, MOST_SEED))


def board_text(board: Board) -> str:
    """A board as the YAML to paste into a kit."""
    from kitgen.play.designer.design import board_yaml

    return board_yaml(board)


def inspect(game: Game) -> list[Finding]:
    """The findings that need no game to be played."""
    from kitgen.play import findings

    return findings.inspect(game)


def brief_for(game: Game, lang: Names = None, options: PrintOptions | None = None) -> Brief:
    """The job that the parts are given, with the quick check's estimate."""
    from kitgen.artwork.brief import Brief

    return Brief(game, languages_in(lang), options or print_options(), _quick_check(game).estimate)


def _quick_check(game: Game) -> Verdict:
    from kitgen.play.check import quick_check

    return quick_check(game)


def _passed_for_print(game: Game, lang: Names, options: PrintOptions, force: bool) -> tuple[Brief, list[Complaint]]:
    """A brief that can be drawn, and the warnings so far."""
    from kitgen.artwork.brief import Brief
    from kitgen.parts.preflight import preflight

    brief = Brief(game, languages_in(lang), options)
    warnings = [*missing_languages(game.kit, brief.languages), *preflight(brief)]
    verdict = _quick_check(game)
    if not verdict.playable and not force:
        raise UnplayableError(verdict)
    warnings += [finding.complaint for finding in verdict.of(Level.ERROR)]
    return replace(brief, estimate=verdict.estimate), warnings


def _folder(out: str | Path | None, brief: Brief, *suffix: str) -> Path:
    return typed_path(out) if out else OUTPUT / "-".join([brief.game.kit.name, "+".join(brief.languages), *suffix])


def build(
    kit: Source = None,
    *,
    lang: Names = None,
    out: str | Path | None = None,
    only: Names = None,
    suspects: Names = None,
    weapons: Names = None,
    rooms: Names = None,
    rules: str | None = None,
    house: Names = None,
    cards: Names = None,
    force: bool = False,
    progress: Progress | None = None,
    **printing: object,
) -> Built:
    """Write a kit's PDFs. `printing` takes the other flags of `kitgen build`, such as `paper=` and `card_size=`."""
    from kitgen.parts.preflight import squeezes
    from kitgen.printing import print_kit

    options = print_options(**printing)
    files = [one_of("--only", name.lower().removesuffix(".pdf").removesuffix(".png"), FILES) for name in names_in(only)]
    kit, noted = _loaded(kit)
    game = _game(kit, suspects, weapons, rooms, rules, house)
    reprint = find_cards(game.kit.cards, names_in(cards))
    files = files or (["cards"] if reprint else list(FILES))
    brief, warnings = _passed_for_print(game, lang, options, force)
    brief = replace(brief, reprint=reprint)

    names = [name for name in PARTS if name in files or set(files) & set(WHOLES)]
    parts: list[Part] = []
    for name in names:
        if progress:
            progress("parts", len(parts), len(names))
        parts.append(draw_part(brief, name))
    warnings += squeezes(brief, names)

    def preview() -> bytes:
        from kitgen.parts.preview import preview_png

        return preview_png(brief, parts)

    printed = print_kit(brief, parts, _folder(out, brief), files=files, preview=preview, progress=progress)
    return Built(
        printed.folder, tuple(printed.files), printed.cardboard, printed.paper, (*noted, *warnings, *printed.warnings)
    )


def check(
    kit: Source = None,
    *,
    suspects: Names = None,
    weapons: Names = None,
    rooms: Names = None,
    rules: str | None = None,
    house: Names = None,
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
    from kitgen.play.check import check as play
    from kitgen.safe_write import write_files

    def count(option: str, value: Number | None, most: int) -> int | None:
        return None if value is None else whole_number(option, value, 1, most)

    kit = load_kit(kit)
    trace, report = check_files(trace, report, kit.sources)
    game = _game(kit, suspects, weapons, rooms, rules, house)
    # The report's mistakes are found before the games, which may be long.
    brief = _passed_for_print(game, lang, print_options(paper=paper), force=True)[0] if report else None
    with TemporaryFile("w+", encoding="utf-8", newline="\n") if trace else nullcontext() as lines:
        verdict = play(
            game,
            players=count("--players", players, 99),
            skill=one_of("--skill", skill or "casual", SKILLS),
            games=count("--games", games, MOST_GAMES),
            seed=whole_number("--seed", seed or 0, -MOST_SEED, MOST_SEED),
            jobs=count("--jobs", jobs, 1024),
            trace=lines,
            progress=progress,
        )
        files: dict[Path, bytes | IO[bytes]] = {}
        if trace and lines:
            lines.seek(0)
            files[trace] = cast("IO[bytes]", lines.buffer)
        if report and brief:
            from kitgen.parts.report import report_pdf

            files[report] = report_pdf(replace(brief, estimate=verdict.estimate), verdict)
        write_files(files)
    return verdict


def calibrate(*, lang: Names = None, out: str | Path | None = None, **printing: object) -> Path:
    """Write the sheet that tests a printer."""
    from kitgen.loading.themes import built_in_theme
    from kitgen.printing import print_calibration

    theme = built_in_theme(content("defaults.yaml")["theme"])
    return print_calibration(print_options(**printing), languages_in(lang)[0], typed_path(out or OUTPUT), theme)


def export(
    kit: Source = None,
    *,
    to: str,
    lang: Names = None,
    out: str | Path | None = None,
    suspects: Names = None,
    weapons: Names = None,
    rooms: Names = None,
    rules: str | None = None,
    house: Names = None,
    bleed: Number | None = None,
    base_url: str | None = None,
    force: bool = False,
    progress: Progress | None = None,
    **printing: object,
) -> Built:
    """Write each piece as a PNG (`to="png"`), or a Tabletop Simulator save with its images (`to="tts"`)."""
    from kitgen.export.png import png_files
    from kitgen.export.tabletop import tabletop_files
    from kitgen.safe_write import write_files

    to, extra = one_of("--to", to, ("png", "tts")), number("--bleed", bleed or 0, 0, MOST_BLEED)
    kit, noted = _loaded(kit)
    game = _game(kit, suspects, weapons, rooms, rules, house)
    brief, warnings = _passed_for_print(game, lang, print_options(**printing), force)
    folder = _folder(out, brief, to)
    if to == "png":
        made = png_files(brief, extra, progress)
    else:
        made = tabletop_files(brief, base_url or folder.resolve().as_uri())
    files = {folder / name: data for name, data in made.items()}
    write_files(files)
    return Built(folder, tuple(files), warnings=(*noted, *warnings))


def card_image(brief: Brief, card: Card | None, dpi: float) -> Image:
    """A card's front as it will be printed, or with no card the back of them all."""
    from kitgen.draw.geometry import Box
    from kitgen.draw.pdf.document import pixels
    from kitgen.parts.cards import card_back, card_front

    sketch = card_front(brief, card) if card else card_back(brief)
    return pixels(sketch, Box(0, 0, *brief.options.card), dpi, brief.options.ink)


def part_image(brief: Brief, part: str, dpi: float) -> Image:
    """The first thing in a part as it will be printed: the whole board, the rulebook's cover, a sheet of the pad."""
    from kitgen.export.png import face_image, faces

    return face_image(next(faces(draw_part(brief, one_of("--only", part, PARTS)))), dpi, brief.options.ink)
