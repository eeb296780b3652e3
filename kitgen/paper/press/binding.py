"""Leaflets on sheets: a page to a side, or two to a side as a booklet to fold."""

from dataclasses import replace

from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.pdf.document import Page
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.imposition import turning
from kitgen.paper.press.options import Backs
from kitgen.paper.press.pieces import Leaf, Leaflet
from kitgen.paper.press.sheets import PrintJob, Sheet, origin


def bind(job: PrintJob, leaflet: Leaflet) -> list[Sheet]:
    """Lay a leaflet's pages on sheets, for all sets. Only a foldable leaflet is printed on both sides."""
    options = job.options
    if leaflet.foldable and options.booklet:
        sheets = _booklet(job, leaflet)
    else:
        pages = [_page(job, leaflet, leaf) for leaf in leaflet.leaves]
        step = 2 if leaflet.foldable and options.backs in (Backs.DUPLEX, Backs.DUPLEX_SHORT) else 1
        sides = (pages[start : start + step] for start in range(0, len(pages), step))
        sheets = [Sheet(leaflet.stock, front, back[0] if back else None) for front, *back in sides]
        if step == 2 and len(sheets) > 1 and not sheets[-1].back:
            sheets[-1] = sheets[-1]._replace(back=Page(*options.sheet, Sketch()))
    again = [Sheet(sheet.stock, _unmarked(sheet.front), sheet.back and _unmarked(sheet.back)) for sheet in sheets]
    return sheets + again * (0 if leaflet.shared else options.sets - 1)


def _unmarked(page: Page) -> Page:
    return replace(page, bookmarks=())


def _bookmarks(*leaves: Leaf) -> tuple[tuple[int, str], ...]:
    return tuple((1, leaf.heading) for leaf in leaves if leaf.heading)


def _page(job: PrintJob, leaflet: Leaflet, leaf: Leaf) -> Page:
    width, height = job.options.sheet
    for turn, across, down in ((0, leaflet.width, leaflet.height), (90, leaflet.height, leaflet.width)):
        if across <= width + 1e-3 and down <= height + 1e-3:
            side = Sketch()
            side.place(leaf.front, *origin(Box.around(width / 2, height / 2, across, down), turn), turn=turn)
            return Page(width, height, side, _bookmarks(leaf))
    raise job.too_large(leaflet.name, leaflet.width, leaflet.height)


def _booklet(job: PrintJob, leaflet: Leaflet) -> list[Sheet]:
    """Lay pages two to a side on sheets to nest and fold. Blank pages are added before the back cover."""
    width, height = job.options.sheet
    if 2 * leaflet.width > height + 1e-3 or leaflet.height > width + 1e-3:
        raise job.too_large(leaflet.name, leaflet.width, leaflet.height)
    leaves = list(leaflet.leaves)
    gap = max(1, len(leaves) - 1)
    leaves[gap:gap] = [Leaf(Sketch())] * (-len(leaves) % 4)

    def side(left: Leaf, right: Leaf, turn: int) -> Page:
        spread, sheet = Sketch(), Sketch()
        spread.place(left.front, height / 2 - leaflet.width, (width - leaflet.height) / 2)
        spread.place(right.front, height / 2, (width - leaflet.height) / 2)
        sheet.place(spread, *origin(Box(0, 0, width, height), turn), turn=turn)
        return Page(width, height, sheet, _bookmarks(left, right))

    return [
        Sheet(
            leaflet.stock,
            side(leaves[-1 - first], leaves[first], 90),
            side(leaves[first + 1], leaves[-2 - first], turning(job).turn(90)),
        )
        for first in range(0, len(leaves) // 2, 2)
    ]
