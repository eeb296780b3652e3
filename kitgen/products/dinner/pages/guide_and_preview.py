"""What may be shown to anybody: the printing guide's steps, and the preview."""

from collections.abc import Callable

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.guide.figures import Figures
from kitgen.paper.guide.page import GuideStep
from kitgen.paper.press.pieces import Part, Piece
from kitgen.paper.preview_table import Flat, TableTop, lay_pencil
from kitgen.products.dinner.dinner import Dinner
from kitgen.products.dinner.pages.booklets import booklet_page, draw_cover
from kitgen.products.dinner.pages.plan import draw_plan


def guide_steps(brief: Brief) -> list[GuideStep]:
    figures = Figures(brief.palette)
    drawn = {
        "host": figures.rulebook(False),
        "guests": figures.stapled_halves(),
        "evidence": figures.sealed_sheet(),
        "party": figures.cards(),
    }
    return [GuideStep(key, figure, "dinner.guide") for key, figure in drawn.items()]


def preview_maker(brief: Brief, dinner: Dinner, party: Part) -> Callable[[], bytes]:
    """The covers of the first booklets, the plan, and some party paper."""
    table, plan, page = TableTop(), Sketch(), Box(0, 0, 180, 125)
    for seat, (x, y, turn) in zip(dinner.seats, ((115, 85, -4), (320, 80, 3), (125, 225, 2)), strict=False):
        table.lay(Flat(draw_cover(brief, dinner, seat), booklet_page(brief)), x, y, 1, turn)
    draw_plan(plan, brief, dinner, page)
    table.lay(Flat(plan, page), 325, 222, 1, -3)
    pieces = {item.name: item for item in party.items if isinstance(item, Piece)}
    for name, y, turn in (("invitation-4", 85, 5), ("award-1", 225, -4)):
        table.lay(Flat.of(pieces[name]), 480, y, 1, turn)
    lay_pencil(table, brief, 230, 305)
    return table.png_maker(brief.options.ink)
