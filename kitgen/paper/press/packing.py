"""Where pieces go: those of one size in grids, and the grids on as few sheets as can be found."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from kitgen.paper.draw.geometry import Box
from kitgen.paper.press.printable_area import MARK_ROOM

_EDGE = 1.0  # the least room for marks beside the margin; at 2 mm, Letter would lose its third row of cards
_HEAD = 8.0  # above a part-filled sheet: room for marks and a caption, and the rest is left whole as an offcut
_TINY = 1e-6


class Lot(NamedTuple):
    """A number of pieces of one size. With no `gap` they share their cuts; if it `fills`, spare room gets more."""

    width: float
    height: float
    gap: float
    number: int
    fills: bool = False

    def cell(self, turned: bool) -> tuple[float, float]:
        return (self.height, self.width) if turned else (self.width, self.height)


class Grid(NamedTuple):
    """Pieces of one lot laid in rows on one sheet; the last row may be short. `first` is the top left cell."""

    lot: int
    first: Box
    turned: bool
    gap: float
    columns: int
    rows: int  # that there was room for
    number: int

    def cell(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        return self.first.moved(column * (self.first.width + self.gap), row * (self.first.height + self.gap))

    def span(self, start: int, end: int) -> Box:
        """The box from the top left corner of cell `start` to the bottom right corner of cell `end`."""
        one, other = self.cell(start), self.cell(end)
        return Box(one.x, one.y, other.right - one.x, other.bottom - one.y)

    def covered(self) -> list[Box]:
        """The boxes that the grid covers: one for its full rows, and one for a short last row."""
        full = self.number - self.number % self.columns
        return [self.span(start, end - 1) for start, end in ((0, full), (full, self.number)) if start < end]


def fits(lot: Lot, area: Box) -> bool:
    """Whether one piece of this lot fits in the area, upright or turned."""
    return any(math.prod(_capacity(lot, area.inset(_EDGE), turned)) for turned in (False, True))


def pack(lots: Sequence[Lot], area: Box) -> list[tuple[Grid, ...]]:
    """Pack lots, which must all fit, onto few sheets. Returns each sheet's grids; a lot's pieces stay in order."""
    inner = area.inset(_EDGE)
    # The largest first, and consumables last: they take whatever is left.
    orders = dict.fromkeys(
        tuple(sorted(range(len(lots)), key=lambda index: (lots[index].fills, -bulk(lots[index][:2]))))
        for bulk in (math.prod, max, min)
    )
    least = math.ceil(sum(lot.width * lot.height * lot.number for lot in lots) / (inner.width * inner.height))
    best: list[list[Grid]] = []
    for order, leaning in product(orders, (None, False, True)):
        sheets = _first_fit(lots, order, inner, leaning)
        if not best or len(sheets) < len(best):
            best = sheets
        if len(best) <= least:
            break
    return [_centred(grids, inner) for grids in best]


def _capacity(lot: Lot, space: Box, turned: bool) -> tuple[int, int]:
    width, height = lot.cell(turned)
    return (
        max(0, int((space.width + lot.gap + _TINY) // (width + lot.gap))),
        max(0, int((space.height + lot.gap + _TINY) // (height + lot.gap))),
    )


def _first_fit(lots: Sequence[Lot], order: Sequence[int], area: Box, leaning: bool | None) -> list[list[Grid]]:
    sheets: list[list[Grid]] = []
    free: list[list[Box]] = []
    for index in order:
        left, sheet = lots[index].number, 0
        while left > 0:
            if sheet == len(sheets):
                sheets.append([])
                free.append([area])
            grid = _best_grid(index, lots[index], left, free[sheet], leaning, alone=not sheets[sheet])
            if grid:
                sheets[sheet].append(grid)
                left -= grid.number
                for taken in grid.covered():
                    free[sheet] = _without(free[sheet], taken.inset(-2 * MARK_ROOM))
            else:
                sheet += 1
    return sheets


def _best_grid(index: int, lot: Lot, left: int, free: list[Box], leaning: bool | None, alone: bool) -> Grid | None:
    choices = []
    for space, turned in product(free, (False, True)):
        columns, rows = _capacity(lot, space, turned)
        if room := columns * rows:
            number = room if lot.fills else min(room, left)
            grid = Grid(index, Box(space.x, space.y, *lot.cell(turned)), turned, lot.gap, columns, rows, number)
            # The last sheet of a long run is laid out like the others; a short run stays upright if it can.
            worth = min(room, lot.number) if alone and not lot.fills else number
            choices.append(((turned is leaning, worth, not turned, -space.y, -space.x), grid))
    return max(choices)[1] if choices else None


def _without(free: list[Box], taken: Box) -> list[Box]:
    """The largest free rectangles that remain once the box `taken` is removed from those in `free`."""
    rest = []
    for space in free:
        if taken.x >= space.right or taken.right <= space.x or taken.y >= space.bottom or taken.bottom <= space.y:
            rest.append(space)
            continue
        sides = (
            space._replace(width=taken.x - space.x),
            space._replace(height=taken.y - space.y),
            space._replace(x=taken.right, width=space.right - taken.right),
            space._replace(y=taken.bottom, height=space.bottom - taken.bottom),
        )
        rest += [side for side in sides if min(side.width, side.height) > 2 * MARK_ROOM]
    rest = list(dict.fromkeys(rest))
    return [space for space in rest if not any(other is not space and other.holds(space) for other in rest)]


def _centred(grids: list[Grid], area: Box) -> tuple[Grid, ...]:
    """Centre a sheet's grids. A lone grid lies where it would if full, so that a pile can be cut at once."""
    alone = len(grids) == 1
    boxes = [grids[0].span(0, grids[0].columns * grids[0].rows - 1)] if alone else []
    boxes += [box for grid in grids for box in grid.covered()]
    across = (area.right - max(box.right for box in boxes)) / 2
    down = (area.bottom - max(box.bottom for box in boxes)) / 2
    down = down if alone else min(down, _HEAD)
    return tuple(grid._replace(first=grid.first.moved(across, down)) for grid in grids)
