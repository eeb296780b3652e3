"""From a request to the board game's files. The class set prints its parts in the same way."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from kitgen.game.findings.effects import unplayed_effects
from kitgen.game.findings.seats import seat_findings
from kitgen.game.verdict import Finding, Level
from kitgen.kit.loading.game_choice import find_cards
from kitgen.kit.model.game import Game
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.guide.page import GuideStep
from kitgen.paper.press.options import Backs
from kitgen.paper.press.pieces import Part
from kitgen.paper.print_run import KIT, PREVIEW, PrintRun
from kitgen.products.board_game.pages.catalog import EVERY_PART, GIFT_BOX, HOUSE_PARTS, WHOLES, draw_part
from kitgen.products.board_game.pages.effect_cards.decks import as_cards_to_reprint, effect_decks
from kitgen.products.board_game.pages.guide_steps import guide_steps
from kitgen.products.board_game.playable import game_of, with_estimate
from kitgen.products.option_values import one_of
from kitgen.products.request import Request, choice_in, folder_name
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.printout import Printout
from kitgen.support.words.catalog import Message

ROOMY_SQUARE = 16  # millimetres: a coat button fits
_SLOWEST_LAST = {"cards": 1, "board": 2, "rulebook": 3}


def render(request: Request) -> Printout:
    brief = brief_to_print(request, game_of(request.kit, choice_in(request.options)))
    remarks = [*seat_findings(brief.game), *unplayed_effects(brief.game)]
    request.warnings += [found.complaint for found in remarks if found.level is Level.WARNING]
    printout = print_parts(request, brief, _parts_of(request, brief.game), draw_part, guide_steps)
    notes = (*_notes(brief, printout.files), *(_as_note(found) for found in remarks if found.level is Level.NOTE))
    return replace(printout, name=folder_name(brief), notes=notes)


def _parts_of(request: Request, game: Game) -> list[str]:
    """The parts that this game has. Asking for a deck that it lacks is a mistake."""
    lacking = [name for name in HOUSE_PARTS if name not in effect_decks(game)]
    for name in (name for name in _only(request) if name in lacking):
        raise KitError.of(f"board_game_product.{'empty-deck' if getattr(game.rules, name) else 'no-deck'}", name=name)
    return [name for name in EVERY_PART if name not in lacking]


def _as_note(found: Finding) -> Message:
    cause, cure = (Message(f"{found.complaint.key}.{half}", found.complaint.values) for half in ("cause", "cure"))
    return Message.of("check.steps.and", first=cause, second=cure)


def _notes(brief: Brief, files: Collection[str]) -> Iterator[Message]:
    """What the count of sheets does not tell."""
    options = brief.options
    if options.sets > 1 and not options.one_rulebook and "rulebook.pdf" in files:
        yield Message.of("cli.one-rulebook", count=options.sets)
    if options.copy_shop and brief.game.rules.uses_board and "kit.pdf" in files:
        yield Message.of("board_game_product.board-apart")
    if options.booklet and options.backs is Backs.NONE and {"kit.pdf", "rulebook.pdf"} & set(files):
        yield Message.of("board_game_product.two-sided-booklet")


def brief_to_print(request: Request, game: Game) -> Brief:
    """The brief for a game that can be played or is forced, with the cards to reprint if any were named."""
    request.options = {**request.options, "gift_box": request.options["gift_box"] or GIFT_BOX in _only(request)}
    reprint = find_cards([*game.kit.cards, *as_cards_to_reprint(game)], request.options["cards"])
    if request.options["for_set"] and not reprint:
        raise KitError.of("settings.set-without-cards")
    brief, errors = with_estimate(request.brief(game), request.options["force"])
    request.warnings += errors
    return replace(brief, reprint=reprint)


def _only(request: Request) -> list[str]:
    """The stems of the files that the option `only` names."""
    stems = [Path(file).stem for file in request.product.files]
    typed = (name.lower().removesuffix(".pdf").removesuffix(".png") for name in request.options["only"])
    return [one_of("--only", name, stems) for name in typed]


def print_parts(
    request: Request,
    brief: Brief,
    names: Sequence[str],
    draw: Callable[[Brief, str], Part],
    steps: Callable[[Brief], list[GuideStep]],
) -> Printout:
    """Draw and print those of the named parts that are wanted, and the gift box if it is. `steps` makes the guide's."""
    names = [*names, GIFT_BOX] if brief.options.gift_box else names
    offered = (*names, *WHOLES)
    files = [one_of("--only", name, offered) for name in _only(request)] or _decks_to_reprint(brief) or offered
    names = [name for name in names if name in files or set(files) & set(WHOLES)]
    # A class's pieces are in the language of play; its guide and captions, for the teacher, in the language of help.
    for_players = replace(brief, languages=brief.languages[:1]) if brief.classroom else brief
    for_printer = replace(brief, languages=brief.languages[-1:]) if brief.classroom else brief
    with PrintRun(for_printer, files, request.progress) as run:
        parts: list[Part] = []
        # The quick parts come first, to give the other core work; the rulebook is laid out beside the preview.
        for name in sorted(names, key=lambda name: _SLOWEST_LAST.get(name, 0)):
            request.progress("parts", len(parts), len(names))
            if name == "rulebook" and PREVIEW in files:
                run.add_preview(_preview_maker(brief, parts, with_cover=True))
            parts.append(draw(brief, name))
            run.add(parts[-1])
        if "rulebook" not in names and PREVIEW in files:
            run.add_preview(_preview_maker(brief, parts, with_cover=False))
        request.warnings += _squeezes(for_players, names)
        printout = run.finish(names, steps(for_printer) if KIT in files else ())
    return replace(printout, replacing={f"{name}.pdf": "settings.deck-replaced" for name in _decks_to_reprint(brief)})


def _decks_to_reprint(brief: Brief) -> list[str]:
    """The parts that hold the cards to reprint."""
    lost = {card.id for card in brief.reprint}
    others = [name for name, cards in effect_decks(brief.game).items() if any(card.id in lost for card in cards)]
    return ["cards"] * any(card in brief.game.kit.cards for card in brief.reprint) + others


def _preview_maker(brief: Brief, parts: Sequence[Part], with_cover: bool) -> Callable[[], bytes]:
    from kitgen.products.board_game.pages.preview import preview_maker
    from kitgen.products.board_game.pages.rulebook.book import cover_alone

    return preview_maker(brief, [*parts, cover_alone(brief)] if with_cover else parts)


def _squeezes(brief: Brief, parts: Collection[str]) -> Iterator[Complaint]:
    """Warnings about what these parts had too little room for."""
    if "board" in parts and brief.game.rules.uses_board and not brief.options.travel:
        from kitgen.products.board_game.pages.board.poster import square_size

        if (size := square_size(brief)) < ROOMY_SQUARE:
            yield Complaint.of("preflight.small-squares", size=int(size * 10) / 10, usual=ROOMY_SQUARE)
    if "cards" in parts:
        from kitgen.products.board_game.pages.cards import blurbs_left_out

        for card in blurbs_left_out(brief):
            yield Complaint.of("preflight.long-blurb", card.place, name=card.name)
    for name in (name for name in HOUSE_PARTS if name in parts):
        from kitgen.products.board_game.pages.effect_cards.layout import layout_of

        for each in effect_decks(brief.game)[name]:
            if each.effect.text and not each.effect.is_own and not layout_of(brief, each).has_line:
                yield Complaint.of("board_game_product.long-line", each.effect.place, name=each.name)
