"""The paper that a class is given: pages for all, and half sheets for each pupil or table."""

from dataclasses import replace

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import leaflet_part
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaf, Leaflet, Part, Piece, Stock
from kitgen.paper.press.printable_area import piece_room

HALF_SHEET = Box(0, 0, 192, 130)
WHOLE_SHEET = Box(0, 0, 192, 261)
EDGE = 4.0  # text keeps this far from the cut


def class_page(brief: Brief, name: str, page: Sketch) -> Part:
    """A page that is printed once for the whole class, and named in the language of help."""
    part = leaflet_part(replace(brief, languages=brief.languages[-1:]), name, f"classroom.parts.{name}", [Leaf(page)])
    return replace(part, items=tuple(replace(item, shared=True) for item in part.items if isinstance(item, Leaflet)))


def sheet_for(brief: Brief, usual: Box = HALF_SHEET) -> Box:
    """That size, or as much of it as the printer can reach."""
    across, down = piece_room(brief.options)
    return Box(0, 0, min(usual.width, across), min(usual.height, down))


def paper_piece(brief: Brief, name: str, sheet: Box, front: Sketch, copies: int) -> Piece:
    """So many for the whole class. In large print, half a sheet is enlarged to lie across a whole one."""
    across, down = piece_room(brief.options)
    zoom = max(1, min(down / sheet.width, across / sheet.height)) if brief.options.large_print else 1
    enlarged = Sketch()
    enlarged.place(front, scale=zoom)
    size = sheet.width * zoom, sheet.height * zoom
    return Piece(name, *size, enlarged, stock=Stock.PAPER, copies=copies, fills_sheet=True, shared=True)
