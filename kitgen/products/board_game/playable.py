"""The game to print: on a board that fits it, and quickly checked to be playable."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kitgen.game.verdict import Level, Verdict
from kitgen.kit.loading.game_choice import Choice, choose
from kitgen.kit.model.game import Game
from kitgen.kit.model.kit import Kit
from kitgen.support.complaints import Complaint, KitError

if TYPE_CHECKING:
    from kitgen.paper.artwork.brief import Brief


class UnplayableError(KitError):
    """The kit is well-formed, but nobody could play it."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(finding.complaint for finding in verdict.of(Level.ERROR))
        self.verdict = verdict


def game_of(kit: Kit, choice: Choice | None = None) -> Game:
    """One choice of cards and rules, on the kit's board or one designed for it."""
    game = choose(kit, choice or Choice())
    if (kit.board and not kit.players) or not game.rules.uses_board:
        return game
    from kitgen.game.designer.design import fitted_board

    return replace(game, board=fitted_board(game))


def with_estimate(brief: "Brief", force: bool) -> tuple["Brief", list[Complaint]]:
    """The brief with the players and minutes that a quick check finds.

    An unplayable game raises `UnplayableError`; with `force`, its errors are returned as warnings instead.
    """
    from kitgen.game.check import quick_check

    verdict = quick_check(brief.game)
    if not verdict.playable and not force:
        raise UnplayableError(verdict)
    return replace(brief, estimate=verdict.estimate), [finding.complaint for finding in verdict.of(Level.ERROR)]
