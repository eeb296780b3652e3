"""`kitgen export`."""

from dataclasses import replace
from typing import Unpack

from kitgen.api.kits import Source, loaded_with_warnings
from kitgen.api.output import Built, Out, folder_for, write
from kitgen.products.board_game.playable import game_of, with_estimate
from kitgen.products.board_game.product import PrintedGameOptions
from kitgen.products.option_values import Number, number, one_of
from kitgen.products.options import options_of, read_options
from kitgen.products.request import checked_brief, choice_in, folder_name
from kitgen.support.printout import Printout, Progress

MOST_BLEED = 10


def render_export(
    kit: Source = None,
    *,
    to: str,
    out: Out = None,
    bleed: Number | None = None,
    base_url: str | None = None,
    progress: Progress | None = None,
    **options: Unpack[PrintedGameOptions],
) -> Printout:
    """Each piece as a PNG (`to="png"`), or a Tabletop Simulator save with its images (`to="tts"`).

    A save points to its images at `base_url`, else in `out`, the folder that they will be written to.
    """
    from kitgen.products.board_game.export.png import png_files
    from kitgen.products.board_game.export.tabletop import tabletop_files

    to, extra = one_of("--to", to, ("png", "tts")), number("--bleed", bleed or 0, 0, MOST_BLEED)
    values = read_options(options_of(PrintedGameOptions), options)
    kit, noted = loaded_with_warnings(kit)
    brief, warnings = checked_brief(game_of(kit, choice_in(values)), values)
    brief, errors = with_estimate(brief, values["force"])
    printout = Printout({}, warnings=(*noted, *warnings, *errors), name=folder_name(brief, to))
    if to == "png":
        return replace(printout, files=png_files(brief, extra, progress))
    return replace(printout, files=tabletop_files(brief, base_url or folder_for(printout, out).resolve().as_uri()))


def export(
    kit: Source = None,
    *,
    to: str,
    out: Out = None,
    bleed: Number | None = None,
    base_url: str | None = None,
    progress: Progress | None = None,
    **options: Unpack[PrintedGameOptions],
) -> Built:
    """Write the files of `render_export` into the folder `out`, as `kitgen export` does."""
    return write(render_export(kit, to=to, out=out, bleed=bleed, base_url=base_url, progress=progress, **options), out)
