"""The room that the press has for a part, known before the part is drawn."""

import math
from typing import NamedTuple

from kitgen.press.options import PrintOptions

GLUE_STRIP = 8.0
TILE_LABEL = 14.0  # under each tile: which it is, which way up, and its neighbours
MARK_ROOM = 2.0  # round a tile or a lone piece, for marks to cut by


class TileRoom(NamedTuple):
    """A poster may have this many tiles each way, each of at most this size."""

    columns: int
    rows: int
    width: float
    height: float


def tile_room(options: PrintOptions) -> TileRoom:
    """The room for the board."""
    each_way = math.isqrt(options.board_pages)
    strip = GLUE_STRIP if each_way > 1 else 0
    width, height = options.printable
    return TileRoom(each_way, each_way, width - strip - 2 * MARK_ROOM, height - strip - TILE_LABEL - 2 * MARK_ROOM)


def piece_room(options: PrintOptions) -> tuple[float, float]:
    """The largest piece that fits a sheet; the press turns a piece if it must."""
    width, height = options.printable
    return (width - 2 * MARK_ROOM, height - 2 * MARK_ROOM)


def leaflet_page(options: PrintOptions) -> tuple[float, float]:
    """The size of a page of the rulebook: half a sheet in a booklet."""
    width, height = options.sheet
    return (height / 2, width) if options.booklet else (width, height)
