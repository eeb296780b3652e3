"""Pages of about A5: those of a book, and all pages on A5 paper."""

from collections.abc import Sequence

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.options import SMALL_PAPERS
from kitgen.paper.press.pieces import Leaf, Leaflet, Part
from kitgen.paper.press.printable_area import leaflet_page

PAGE = Box(0, 0, 127, 195)  # what is drawn on: it fits inside the margins of half a Letter sheet, and of A5
BODY, FOOT = PAGE._replace(height=189), Box(0, 191, 127, 4)


def on_small_paper(brief: Brief) -> bool:
    return brief.options.paper in SMALL_PAPERS


def small_part(brief: Brief, name: str, title_key: str, leaves: Sequence[Leaf]) -> Part:
    """Pages that were drawn in `PAGE`, each in the middle of a sheet or, in a booklet, of half a sheet."""
    width, height = leaflet_page(brief.options)
    zoom = max(1, min(side / usual for side, usual in zip((width, height), SMALL_PAPERS["a5"], strict=True)))
    centred = []
    for leaf in leaves:
        page = Sketch()
        page.place(leaf.front, (width - PAGE.width * zoom) / 2, (height - PAGE.height * zoom) / 2, zoom)
        centred.append(Leaf(page, leaf.heading))
    leaflet = Leaflet(name, width, height, tuple(centred), foldable=True)
    return Part(name, " / ".join(brief.says(title_key)), (leaflet,))
