"""The steps on the board game's printing guide: what to cut, glue and fold."""

import math

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.guide.figures import Figures
from kitgen.paper.guide.page import GuideStep
from kitgen.paper.press.options import Backs
from kitgen.products.board_game.pages.gift_box.guide_figures import making, packing
from kitgen.products.board_game.pages.pad import sheets_each


def guide_steps(brief: Brief) -> list[GuideStep]:
    options, figures, uses_board = brief.options, Figures(brief.palette), brief.game.rules.uses_board
    signs = "shared-signs" if options.sets > 1 else "signs"
    steps = [
        board_step(brief) if uses_board else GuideStep(signs, figures.signs()),
        GuideStep("cards", figures.cards()),
        GuideStep("folding", figures.folding()) if uses_board else GuideStep("envelope", figures.envelope()),
        GuideStep("booklet" if options.booklet else "rulebook", figures.rulebook(options.booklet)),
        GuideStep("sets", figures.sets())
        if options.sets > 1
        else GuideStep("pad", figures.pad(), sheets=sheets_each(brief)),
    ]
    return with_backs_and_box(brief, steps)


def board_step(brief: Brief) -> GuideStep:
    """How to put the board together from its pages."""
    options, figures = brief.options, Figures(brief.palette)
    if options.copy_shop:
        return GuideStep("shop", figures.board(1))
    if options.board_pages == 1:
        return GuideStep("travel" if options.travel else "one-page", figures.board(1))
    return GuideStep("travel-tiles" if options.travel else "tiles", figures.board(math.isqrt(options.board_pages)))


def with_backs_and_box(brief: Brief, steps: list[GuideStep]) -> list[GuideStep]:
    """These steps, with how to print the cards' backs, and then how to make the gift box if there is one."""
    options, figures = brief.options, Figures(brief.palette)
    if options.backs is Backs.NONE:  # nothing to do, so it comes last
        steps = [*steps, GuideStep(options.backs, figures.plain_backs())]
    elif options.backs is Backs.MANUAL:
        steps = [GuideStep(options.backs, figures.turn_stack()), *steps]
    elif options.backs is Backs.FOLD:
        steps = [GuideStep(options.backs, figures.fold_over()), *steps]
    else:
        steps = [GuideStep(options.backs, figures.turn_over(long_edge=options.backs is Backs.DUPLEX)), *steps]
    if not options.gift_box:
        return steps
    if not brief.game.rules.uses_board or options.board_pages == 1:
        pack = "pack-sheets"
    else:
        pack = "pack-whole" if options.copy_shop else "pack-four" if options.board_pages == 4 else "pack-nine"
    topic = "gift_box.steps"
    return [*steps, GuideStep("make", making(brief.palette), topic), GuideStep(pack, packing(brief.palette), topic)]
