"""The room that the press has for a part, known before the part is drawn."""

import math
from typing import NamedTuple

from kitgen.paper.draw.geometry import Box
from kitgen.paper.press.options import Backs, PrintOptions
from kitgen.paper.press.pieces import Stock

GLUE_STRIP = 8.0
TILE_LABEL = 14.0  # under each tile: which it is, which way up, and its neighbours
MARK_ROOM = 2.0  # round a tile or a lone piece, for marks to cut by


class TileRoom(NamedTuple):
    """How many tiles a poster may have each way, and the largest size of each."""

    columns: int
    rows: int
    width: float
    height: float


def feed(options: PrintOptions, stock: Stock) -> float:
    """The printed length of one millimetre down the page on this stock: 1, unless the printer slips on cardboard."""
    return options.cardboard_length / 100 if stock is Stock.CARDBOARD else 1


def reach(options: PrintOptions, stock: Stock) -> Box:
    """The area of a sheet that may be drawn on: inside the margins, even after correcting for the printer's feed."""
    (width, height), margin, length = options.sheet, options.margin, feed(options, stock)
    top, bottom = margin * max(1, length), height - (height - margin) * min(1, length)
    if options.backs is Backs.DUPLEX_SHORT:
        # The foot of a front is the head of its back.
        top = bottom = max(top, bottom)
    return Box(margin, top, width - 2 * margin, height - top - bottom)


def tile_room(options: PrintOptions) -> TileRoom:
    """How many tiles the board may have with these options, and how large each may be."""
    each_way = math.isqrt(options.board_pages)
    strip = GLUE_STRIP if each_way > 1 else 0
    _, _, width, height = reach(options, Stock.CARDBOARD)
    return TileRoom(each_way, each_way, width - strip - 2 * MARK_ROOM, height - strip - TILE_LABEL - 2 * MARK_ROOM)


def piece_room(options: PrintOptions) -> tuple[float, float]:
    """The width and height of the largest piece that fits a sheet. The press turns a piece if it must."""
    _, _, width, height = reach(options, Stock.CARDBOARD)
    return (width - 2 * MARK_ROOM, height - 2 * MARK_ROOM)


def leaflet_page(options: PrintOptions) -> tuple[float, float]:
    """The size of a page of the rulebook: half a sheet in a booklet."""
    width, height = options.sheet
    return (height / 2, width) if options.booklet else (width, height)
