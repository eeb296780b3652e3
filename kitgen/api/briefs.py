"""From a game to the brief that the parts are given."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from kitgen.game.verdict import Level, Verdict
from kitgen.kit.loading.game_choice import Choice, choose
from kitgen.kit.loading.kit import missing_languages
from kitgen.kit.model.card import Kind
from kitgen.kit.model.game import Game
from kitgen.kit.model.kit import Kit
from kitgen.products.option_values import Names, languages_in, print_options
from kitgen.support.complaints import Complaint, KitError

if TYPE_CHECKING:
    from kitgen.paper.artwork.brief import Brief
    from kitgen.paper.press.options import PrintOptions


class UnplayableError(KitError):
    """The kit is well-formed, but nobody could play it."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(finding.complaint for finding in verdict.of(Level.ERROR))
        self.verdict = verdict


def brief_for(game: Game, lang: Names = None, options: PrintOptions | None = None) -> Brief:
    """The job that the parts are given, with the quick check's estimate."""
    from kitgen.paper.artwork.brief import Brief

    return Brief(game, languages_in(lang), options or print_options(), _quick_check(game).estimate)


def _quick_check(game: Game) -> Verdict:
    from kitgen.game.check import quick_check

    return quick_check(game)


def passed_for_print(game: Game, lang: Names, options: PrintOptions, force: bool) -> tuple[Brief, list[Complaint]]:
    """A brief that can be drawn, and the warnings so far."""
    from kitgen.paper.artwork.brief import Brief
    from kitgen.paper.preflight import preflight

    brief = Brief(game, languages_in(lang, as_typed=bool(options.classroom)), options)
    warnings = [*missing_languages(game.kit, brief.languages), *preflight(brief)]
    verdict = _quick_check(game)
    if not verdict.playable and not force:
        raise UnplayableError(verdict)
    warnings += [finding.complaint for finding in verdict.of(Level.ERROR)]
    return replace(brief, estimate=verdict.estimate), warnings


def brief_without_board(kit: Kit, lang: Names = None, options: PrintOptions | None = None) -> Brief:
    """The brief for a part that needs no board and no estimate, such as a card, so that it waits for neither."""
    from kitgen.paper.artwork.brief import Brief

    rooms = tuple(card.id for card in kit.of(Kind.ROOM))
    return Brief(choose(kit, Choice(rooms=rooms)), languages_in(lang), options or print_options())


def unprintable(brief: Brief) -> tuple[Complaint, ...]:
    """The letters and pictures that would stop a build."""
    from kitgen.paper.preflight import preflight

    try:
        preflight(brief)
    except KitError as error:
        return error.complaints
    return ()


def folder_name(brief: Brief, *suffix: str) -> str:
    """The name of the folder that a printout goes to when none is given: `moya-fr`."""
    return "-".join([brief.game.kit.name, "+".join(brief.languages), *suffix])
