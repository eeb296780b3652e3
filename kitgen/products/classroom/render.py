"""From a request to the class set's files: the board game cut down for a lesson, with pages for teacher and pupils."""

from collections.abc import Iterator
from dataclasses import replace

from kitgen.game.classroom import for_classroom
from kitgen.kit.loading.game_choice import choose
from kitgen.kit.model.card import Kind
from kitgen.kit.model.classroom import GAME_MINUTES
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.game_phrases import has_phrase, phrase
from kitgen.paper.guide.figures import Figures
from kitgen.paper.guide.page import GuideStep
from kitgen.paper.press.pieces import Part
from kitgen.products.board_game.pages import catalog
from kitgen.products.board_game.pages.gift_box.panels import draw_gift_box
from kitgen.products.board_game.pages.guide_steps import board_step, with_backs_and_box
from kitgen.products.board_game.render import brief_to_print, print_parts
from kitgen.products.classroom.lesson_game import uncut_game
from kitgen.products.classroom.pages.pad import draw_pad
from kitgen.products.classroom.pages.rules import draw_rules
from kitgen.products.classroom.pages.teacher import draw_teacher_page
from kitgen.products.classroom.pages.vocabulary import draw_vocabulary
from kitgen.products.request import Request, choice_in, folder_name
from kitgen.support.complaints import Complaint
from kitgen.support.printout import Printout
from kitgen.support.resources import CONTENT
from kitgen.support.words.catalog import entry

_OWN_PARTS = {"teacher": draw_teacher_page, "vocabulary": draw_vocabulary, "rules": draw_rules, "pad": draw_pad}


def render(request: Request) -> Printout:
    options = request.options
    uncut = uncut_game(request.kit, choice_in(options), bool(options["board_pages"]))
    game, classroom = for_classroom(uncut, options["classroom"])
    languages = tuple(sorted(options["lang"], key=lambda language: language != options["play_language"]))
    brief = replace(brief_to_print(request, game), languages=languages, classroom=classroom)
    if classroom.minutes > GAME_MINUTES:
        request.warnings.append(
            Complaint.of("settings.classroom-too-long", minutes=classroom.minutes, most=GAME_MINUTES)
        )
    # A built-in kit has cards to spare, but an author misses their own.
    unused = [card.name for card in uncut.deck if card not in game.deck]
    if unused and not request.kit.files[0].is_relative_to(CONTENT):
        request.warnings.append(Complaint.of("settings.classroom-left-out", names=unused, minutes=GAME_MINUTES))
    request.warnings += _without_phrases(brief)
    if (asked := choose(request.kit, choice_in(options)).rules).powers or asked.events:
        request.warnings.append(Complaint.of("classroom_product.no-effects"))
    if game.rules.uses_board:
        pieces = ["board", "cards", "tokens", "extras"]
    else:
        pieces = ["cards", "extras"] if options["tuck_box"] or options["travel"] else ["cards"]
    printout = print_parts(request, brief, [*_OWN_PARTS, *pieces], draw_part, guide_steps)
    return replace(printout, name=folder_name(brief, "classroom"))


def _without_phrases(brief: Brief) -> Iterator[Complaint]:
    """A warning of the objects and rooms that pupils could not put into a sentence of the language of play."""
    things = [card for card in brief.game.deck if card.kind in (Kind.WEAPON, Kind.ROOM)]
    if lacking := [card for card in things if not has_phrase(brief, card, brief.language)]:
        yield Complaint.of(
            "classroom_product.no-phrase",
            lacking[0].place,
            names=[card.name(brief.language) for card in lacking],
            language=entry(brief.language, "language.name"),
            code=brief.language,
            example=phrase(brief, lacking[0], brief.language),
        )


def draw_part(brief: Brief, name: str) -> Part:
    """One part. The board game's are drawn in the language of play, and titled in the language of help."""
    if name in _OWN_PARTS:
        return _OWN_PARTS[name](brief)
    for_players = replace(brief, languages=brief.languages[:1])
    if name == catalog.GIFT_BOX:
        return draw_gift_box(for_players, draw_part)
    return replace(catalog.draw_part(for_players, name), title=brief.say(brief.languages[-1], f"{name}.title"))


def guide_steps(brief: Brief) -> list[GuideStep]:
    figures = Figures(brief.palette)
    steps = [
        GuideStep("teacher", figures.lesson_pages(), "classroom.guide"),
        GuideStep("rules", figures.half_sheets(), "classroom.guide"),
        board_step(brief) if brief.game.rules.uses_board else GuideStep("pad", figures.pad()),
        GuideStep("cards", figures.cards()),
    ]
    return with_backs_and_box(brief, [*steps, GuideStep("sets", figures.sets())] if brief.options.sets > 1 else steps)
