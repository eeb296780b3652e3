"""`kitgen build` and `kitgen calibrate`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kitgen.api.briefs import folder_name, passed_for_print
from kitgen.api.classroom import house_rules, seated
from kitgen.api.kits import NamesByKind, Source, chosen_game, loaded_with_warnings
from kitgen.api.leftovers import with_leftovers
from kitgen.api.output import Built, Progress, write
from kitgen.kit.loading.game_choice import find_cards
from kitgen.kit.model.classroom import GAME_MINUTES
from kitgen.products.board_game.pages.catalog import GIFT_BOX, KNOWN_FILES, WHOLES, draw_part, parts_of
from kitgen.products.option_values import Names, languages_in, names_in, one_of, print_options
from kitgen.support.complaints import Complaint
from kitgen.support.printout import Printout
from kitgen.support.resources import CONTENT, content

if TYPE_CHECKING:
    from kitgen.paper.artwork.brief import Brief
    from kitgen.paper.press.pieces import Part

_SLOWEST_LAST = {"cards": 1, "board": 2, "rulebook": 3}


def render(
    kit: Source = None,
    *,
    lang: Names = None,
    only: Names = None,
    suspects: Names = None,
    weapons: Names = None,
    rooms: Names = None,
    motives: Names = None,
    choose: NamesByKind = None,
    rules: str | None = None,
    house: Names = None,
    cards: Names = None,
    force: bool = False,
    progress: Progress | None = None,
    **printing: object,
) -> Printout:
    """A kit's PDFs as bytes. `printing` takes the other flags of `kitgen build`, such as `paper=` and `card_size=`."""
    from kitgen.paper.preflight import squeezes
    from kitgen.paper.print_run import PREVIEW, PrintRun

    options = print_options(**printing)
    files = [
        one_of("--only", name.lower().removesuffix(".pdf").removesuffix(".png"), KNOWN_FILES) for name in names_in(only)
    ]
    options = replace(options, gift_box=options.gift_box or GIFT_BOX in files)
    kit, noted = loaded_with_warnings(kit)
    house = house_rules(house, options.classroom, printing.get("board_pages"))
    game = chosen_game(kit, suspects, weapons, rooms, rules, house, motives, choose)
    whole_deck = game.deck
    game, classroom = seated(game, options.classroom)
    reprint = find_cards(game.kit.cards, names_in(cards))
    brief, warnings = passed_for_print(game, lang, options, force)
    brief = replace(brief, reprint=reprint, classroom=classroom)
    if classroom and classroom.minutes > GAME_MINUTES:
        warnings.append(Complaint.of("settings.classroom-too-long", minutes=classroom.minutes, most=GAME_MINUTES))
    # A built-in kit has cards to spare, but an author misses their own.
    if (unused := [card.name for card in whole_deck if card not in game.deck]) and not kit.files[0].is_relative_to(
        CONTENT
    ):
        warnings.append(Complaint.of("settings.classroom-left-out", names=unused, minutes=GAME_MINUTES))
    offered = (*parts_of(brief), *WHOLES)
    files = [one_of("--only", name, offered) for name in files] or (["cards"] if reprint else list(offered))

    names = [name for name in parts_of(brief) if name in files or set(files) & set(WHOLES)]
    # The guide and the captions are for whoever prints: in a class, that is in the language of help.
    with PrintRun(replace(brief, languages=brief.languages[-1:]) if classroom else brief, files, progress) as run:
        parts: list[Part] = []
        # The quick parts come first, to give the other core work; the rulebook is laid out beside the preview.
        for name in sorted(names, key=lambda name: _SLOWEST_LAST.get(name, 0)):
            if progress:
                progress("parts", len(parts), len(names))
            if name == "rulebook" and PREVIEW in files:
                run.add_preview(_preview_maker(brief, parts))
            parts.append(draw_part(brief, name))
            run.add(parts[-1])
        if classroom and PREVIEW in files:
            run.add_preview(_preview_maker(brief, parts))
        warnings += squeezes(replace(brief, languages=brief.languages[:1]) if classroom else brief, names)
        printout = run.finish(names)
    return replace(
        printout,
        name=folder_name(brief, *["classroom"] * bool(classroom)),
        warnings=(*noted, *warnings, *printout.warnings),
    )


def _preview_maker(brief: Brief, parts: Sequence[Part]) -> Callable[[], bytes]:
    from kitgen.products.board_game.pages.preview import preview_maker
    from kitgen.products.board_game.pages.rulebook.book import cover_alone

    return preview_maker(brief, parts if brief.classroom else [*parts, cover_alone(brief)])


def build(kit: Source = None, *, out: str | Path | None = None, **options: Any) -> Built:
    """Write a kit's PDFs. The other keywords are those of `render`: the flags of `kitgen build`."""
    return write(with_leftovers(render(kit, **options), out, bool(names_in(options.get("cards")))), out)


def render_calibration(*, lang: Names = None, **printing: object) -> Printout:
    """The sheet that tests a printer, as bytes."""
    from kitgen.kit.loading.themes import built_in_theme
    from kitgen.paper.print_run import print_calibration

    theme = built_in_theme(content("defaults.yaml")["theme"])
    return print_calibration(print_options(**printing), languages_in(lang)[0], theme)


def calibrate(*, lang: Names = None, out: str | Path | None = None, **printing: object) -> Path:
    """Write the sheet that tests a printer."""
    return write(render_calibration(lang=lang, **printing), out).files[0]
