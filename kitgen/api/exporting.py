"""`kitgen export`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

from kitgen.api.briefs import folder_name, passed_for_print
from kitgen.api.kits import NamesByKind, Source, chosen_game, loaded_with_warnings
from kitgen.api.output import Built, Progress, folder_for, write
from kitgen.products.option_values import Names, Number, number, one_of, print_options
from kitgen.support.printout import Printout

MOST_BLEED = 10


def render_export(
    kit: Source = None,
    *,
    to: str,
    lang: Names = None,
    out: str | Path | None = None,
    suspects: Names = None,
    weapons: Names = None,
    rooms: Names = None,
    motives: Names = None,
    choose: NamesByKind = None,
    rules: str | None = None,
    house: Names = None,
    bleed: Number | None = None,
    base_url: str | None = None,
    force: bool = False,
    progress: Progress | None = None,
    **printing: object,
) -> Printout:
    """Each piece as a PNG (`to="png"`), or a Tabletop Simulator save with its images (`to="tts"`).

    A save points to its images at `base_url`, else in `out`, the folder that they will be written to.
    """
    from kitgen.products.board_game.export.png import png_files
    from kitgen.products.board_game.export.tabletop import tabletop_files

    to, extra = one_of("--to", to, ("png", "tts")), number("--bleed", bleed or 0, 0, MOST_BLEED)
    kit, noted = loaded_with_warnings(kit)
    game = chosen_game(kit, suspects, weapons, rooms, rules, house, motives, choose)
    brief, warnings = passed_for_print(game, lang, print_options(**printing), force)
    printout = Printout({}, warnings=(*noted, *warnings), name=folder_name(brief, to))
    if to == "png":
        return replace(printout, files=png_files(brief, extra, progress))
    return replace(printout, files=tabletop_files(brief, base_url or folder_for(printout, out).resolve().as_uri()))


def export(kit: Source = None, *, to: str, out: str | Path | None = None, **options: Any) -> Built:
    """Write an export. The other keywords are those of `render_export`: the flags of `kitgen export`."""
    return write(render_export(kit, to=to, out=out, **options), out)
