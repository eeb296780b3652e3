"""What may be shown to anybody: the printing guide's steps, and the preview."""

from collections.abc import Callable, Sequence

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import page_area
from kitgen.paper.draw.geometry import Box, rectangle
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.guide.figures import Figures
from kitgen.paper.guide.page import GuideStep
from kitgen.paper.press.pieces import Leaflet, Part, Piece
from kitgen.paper.preview_table import Flat, TableTop, lay_pencil
from kitgen.products.hunt.hunt import Hunt
from kitgen.products.hunt.pages.stations import draw_heading

_SHOWN = 4  # stations


def guide_steps(brief: Brief) -> list[GuideStep]:
    figures = Figures(brief.palette)
    drawn = {
        "host": figures.envelope(),
        "stations": figures.signs(),
        "teams": figures.rulebook(False),
        "party": figures.cards(),
    }
    return [GuideStep(key, figure, "hunt.guide") for key, figure in drawn.items()]


def preview_maker(brief: Brief, hunt: Hunt, teams: Part, party: Part) -> Callable[[], bytes]:
    """A booklet and the party paper, on a pile of stations of which only the banners are drawn."""
    table = TableTop()
    for at, station in enumerate(hunt.stations[:_SHOWN]):
        sheet = Sketch()
        draw_heading(sheet, brief, hunt, station)
        shown, banner = page_area(brief)._replace(height=120).inset(-9), Sketch()
        banner.place(sheet, clip=rectangle(shown))
        top = Flat(banner, shown)
        table.lay(top, 524 + 3 * (at % 2), 78 + 39 * at, 1, (2, -1.5, 1, -1)[at])
    (booklet,) = (item for item in teams.items if isinstance(item, Leaflet))
    for leaf, x, turn in zip(booklet.leaves[1::-1], (305, 105), (2.5, -3), strict=True):
        page = Flat(leaf.front, Box(0, 0, booklet.width, booklet.height))
        table.lay(page, x, 172, page.fitting(210, 297), turn)
    lay_pencil(table, brief, 310, 330)
    _lay(table, party, "diploma", [(526, 49 + 39 * min(_SHOWN, len(hunt.stations)) + 30, -2)], 1.14)
    _lay(table, party, "invitation", [(470, 372, -5), (578, 368, 4)], 1)
    _lay(table, party, "badge", [(70, 372, -6), (170, 392, 4), (272, 396, -3), (366, 400, 6)], 1)
    return table.png_maker(brief.options.ink)


def _lay(table: TableTop, party: Part, kind: str, spots: Sequence[tuple[float, float, float]], scale: float) -> None:
    pieces = [item for item in party.items if isinstance(item, Piece) and item.name.startswith(kind)]
    for piece, (x, y, turn) in zip(pieces[:: max(1, len(pieces) // len(spots))], spots, strict=False):
        table.lay(Flat.of(piece), x, y, scale, turn)
