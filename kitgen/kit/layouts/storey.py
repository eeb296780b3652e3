"""One storey measured out in squares: its rooms, its corridors, and the court or landing that it needs."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from kitgen.kit.layouts.corridors import Cells, Stretch, along, corridors_of, either_side, extent, is_across
from kitgen.kit.model.board import CORRIDOR
from kitgen.kit.model.grid import Square

Marks = dict[Square, str]  # a map without its squares of nothing
HALL = 2  # the width of a corridor: one pawn never blocks it
SMALLEST = 4  # the side of the smallest room, and of the Case File's place
COURT = SMALLEST + 2 * HALL  # that place and the corridor round it
_DEEPEST, _WIDEST = 7, 8  # of a cell: every square has to be walked
_REACH = (COURT - HALL) // 2  # of a court, beyond the corridor that it lies on


class Court(NamedTuple):
    """Where the Case File goes: on the line above a row, under the middle of a cell or between two."""

    line: int
    half_cells: int  # from the left


@dataclass(frozen=True)
class StoreyPlan:
    """One way to lay out a storey. With a `landing`, a corridor runs below its last row."""

    cells: Cells
    galleries: tuple[int, ...]  # the lines between rows that are corridors; the others are party walls
    halls: tuple[int, ...]  # the same between columns
    court: Court | None = None
    landing: bool = False

    @cached_property
    def corridors(self) -> set[Stretch]:
        rows, columns = extent(self.cells)
        wanted = set()
        if self.court or self.landing:
            line, half = self.court or (rows, columns)
            ends = [(half - 1) // 2, half // 2 + 1] if self.court else [half // 2, (half + 1) // 2]
            if line in (0, rows):
                ends += [column + end for row, column in self.cells if row == min(line, rows - 1) for end in (0, 1)]
            wanted = along(line, range(min(ends), max(ends)))
        return corridors_of(self.cells, self.galleries, self.halls, wanted)

    def measure(self, height: int, width: int) -> tuple[list[range], list[range]]:
        """The rows and the columns of each line and cell in turn, to fill this size if the rooms can be that small."""
        rows, columns = extent(self.cells)
        lines_across = {stretch[0][0] for stretch in self.corridors if is_across(stretch)}
        lines_down = {stretch[0][1] for stretch in self.corridors if not is_across(stretch)}
        reaches = [0] * rows
        if self.court and 0 < self.court.line < rows:
            reaches[self.court.line - 1] = reaches[self.court.line] = _REACH
        elif self.court:
            height -= 2 * _REACH
        return _spans(lines_across, reaches, height, _DEEPEST), _spans(lines_down, [0] * columns, width, _WIDEST)

    def draw(self, rows: list[range], columns: list[range]) -> Marks:
        """The storey at these measurements."""
        marks: Marks = {}
        for (down, tall), (across, wide) in product(enumerate(rows), enumerate(columns)):
            for row, column in product(tall, wide):
                if mark := self._mark(down, across, row > tall.start, column > wide.start):
                    marks[row, column] = mark
        if self.court:
            self._carve(marks, self.court, rows, columns)
        return marks

    def _mark(self, down: int, across: int, lower: bool, further: bool) -> str:
        """What lies on a cell (both numbers odd), a stretch or a crossing; a party wall parts the last two."""
        row, column = down // 2, across // 2
        if down % 2 and across % 2:
            return self.cells.get((row, column), "")
        if down % 2 or across % 2:
            stretch = (row, column), (row + down % 2, column + across % 2)
            rooms = [self.cells.get(cell, "") for cell in either_side(stretch)]
            if stretch in self.corridors:
                return CORRIDOR
            return rooms[further if down % 2 else lower] if all(rooms) else ""
        rooms = [self.cells.get(cell, "") for cell in product((row - 1, row), (column - 1, column))]
        ways = self._ways.count((row, column))
        if ways > 1 or (ways and all(rooms)):
            return CORRIDOR
        return rooms[2 * lower + further] if all(rooms) else ""

    @cached_property
    def _ways(self) -> list[Square]:
        return [crossing for stretch in self.corridors for crossing in stretch]

    def _carve(self, marks: Marks, court: Court, rows: list[range], columns: list[range]) -> None:
        span, line = columns[court.half_cells], rows[2 * court.line]
        between_halls = court.half_cells % 2 and columns[court.half_cells - 1] and columns[court.half_cells + 1]
        width = len(span) if between_halls else SMALLEST + len(span) % 2
        left = span.start + (len(span) - width) // 2
        # At the top or the foot of the house, the court stands outside it.
        top = line.start - 1 + _REACH * ((line is rows[-1]) - (line is rows[0]))
        ring = product(range(top - HALL, top + SMALLEST + HALL), range(left - HALL, left + width + HALL))
        marks.update(dict.fromkeys(ring, CORRIDOR))
        for square in product(range(top, top + SMALLEST), range(left, left + width)):
            del marks[square]


def _spans(corridors: set[int], reaches: list[int], length: int, longest: int) -> list[range]:
    """The squares of each grid line and cell in turn, on one axis. Spare ones go to the outer or middle cells."""
    count = len(reaches)
    each, spare = divmod(length - HALL * len(corridors) - sum(reaches), count)
    if not SMALLEST <= each < longest:
        each, spare = max(SMALLEST, min(each, longest)), 0
    favoured = sorted(range(count), key=lambda at: (reaches[at], min(at, count - 1 - at)))[:spare]
    if spare % 2 and count % 2 and not any(reaches):
        favoured[-1] = count // 2
    lengths = [HALL * (0 in corridors)]
    for at, reach in enumerate(reaches):
        lengths += [each + reach + (at in favoured), HALL * (at + 1 in corridors)]
    return [range(*ends) for ends in pairwise(accumulate(lengths, initial=0))]
