"""Briefs, from which `images` draws single pieces."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitgen.kit.loading.game_choice import Choice, choose
from kitgen.kit.model.card import Kind
from kitgen.kit.model.game import Game
from kitgen.kit.model.kit import Kit
from kitgen.products.board_game.playable import with_estimate
from kitgen.products.option_values import Names, languages_in
from kitgen.products.shared_options import print_options
from kitgen.support.complaints import Complaint, KitError

if TYPE_CHECKING:
    from kitgen.paper.artwork.brief import Brief
    from kitgen.paper.press.options import PrintOptions


def brief_for(game: Game, lang: Names = None, options: PrintOptions | None = None) -> Brief:
    """What a game's pieces are drawn from, with the players and minutes that a quick check finds."""
    from kitgen.paper.artwork.brief import Brief

    return with_estimate(Brief(game, languages_in(lang), options or print_options()), force=True)[0]


def brief_without_board(kit: Kit, lang: Names = None, options: PrintOptions | None = None) -> Brief:
    """A brief for drawing cards. It is quicker than `brief_for`, since no board is designed and no game played."""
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
