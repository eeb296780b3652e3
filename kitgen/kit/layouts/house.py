"""The best of the ways to lay out a house, as a map with no doors yet."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from kitgen.kit.layouts.corridors import Cells, enclosed, extent
from kitgen.kit.layouts.shapes import cropped, floors, shaped, trimmed
from kitgen.kit.layouts.storey import COURT, HALL, SMALLEST, Court, Marks, StoreyPlan
from kitgen.kit.model.board import CORRIDOR, STAIRS
from kitgen.kit.model.grid import Square, beside, block, in_blocks, regions

# The rows and columns of 16 mm that four pages hold: upright, and on their side.
_UPRIGHT, _SIDEWAYS = (26, 22), (18, 28)
_ROWS_ON_A4 = 28
_ROOMY = 24  # squares: a picture, a name and six pawns
_COURTS_TRIED = 3
_NEXT_COURT = 25  # the fault of each step down their order
_NO_PLAN = 10**9
_NARROWEST_WITH_STAIRS = 18  # leaves room beside the stairs for the storeys' names


def house_map(storeys: list[Cells]) -> tuple[Marks, int]:
    """The house's squares, and the width of its map."""
    if len(storeys) == 1:
        marks = cropped(shaped(_bungalow(storeys[0])))
        return marks, extent(marks)[1]
    upper, lower = storeys
    rows = extent(upper)[0] + extent(lower)[0]
    top, foot = _with_landing(upper, rows), _flipped(_with_landing(_flipped(lower), rows))
    width = max(_NARROWEST_WITH_STAIRS, extent(top)[1], extent(foot)[1])
    first, left = extent(top)[0], (width - COURT) // 2
    marks = _moved(top, 0, left - _stairhead(top)) | _moved(foot, first + SMALLEST, left - _stairhead(foot))
    # The Case File lies in the stairwell, between two flights.
    flights = (*range(left, left + HALL), *range(left + COURT - HALL, left + COURT))
    return marks | dict.fromkeys(block(range(first, first + SMALLEST), flights), STAIRS), width


def _stairhead(marks: Marks) -> int:
    """The first column of the landing's middle."""
    return (extent(marks)[1] - COURT) // 2


def _with_landing(cells: Cells, rows_in_all: int) -> Marks:
    """A storey with a landing at its foot, in its share of the page."""
    own, options = extent(cells)[0], []
    for galleries, halls in _corridor_choices(cells):
        plan = StoreyPlan(cells, galleries, halls, landing=True)
        marks = cropped(plan.draw(*plan.measure((_UPRIGHT[0] - SMALLEST) * own // rows_in_all, _UPRIGHT[1])))
        (height, width), left = extent(marks), _stairhead(marks)
        landing = dict.fromkeys(block(range(height - HALL, height), range(left, left + COURT)), CORRIDOR)
        marks = cropped(marks | landing)
        options.append((_smallness(height * rows_in_all // own + SMALLEST, width) + _discomfort(marks), marks))
    return shaped(min(options, key=lambda option: option[0])[1])


def _bungalow(cells: Cells) -> Marks:
    """The best plan for a single storey, with its court between two rows or between two columns."""
    rows, columns = extent(cells)
    options = []
    for frame in [_UPRIGHT, _SIDEWAYS] if columns > max(rows, 3) else [_UPRIGHT]:
        for turned, own in enumerate((cells, _transposed(cells))):
            way = -1 if turned else 1
            for rank, plan in _plans(own):
                spans = plan.measure(*frame[::way])
                least = _smallness(*[each[-1].stop for each in spans][::way]) + _NEXT_COURT * rank
                options.append((least, turned, plan, spans))
    fewest, best = _NO_PLAN, Marks()
    for least, turned, plan, spans in sorted(options, key=lambda option: option[0]):
        if least >= fewest:
            break
        marks = cropped(trimmed(plan.draw(*spans)))
        marks = _transposed(marks) if turned else marks
        faults = max(least, _smallness(*extent(marks))) + _discomfort(marks) + _lopsidedness(marks)
        if faults < fewest and _is_sound(marks):
            fewest, best = faults, marks
    return best


def _plans(cells: Cells) -> Iterator[tuple[int, StoreyPlan]]:
    """Plans with the rank of their court: a courtyard that the author left, or the most central places for one."""
    rows, columns = extent(cells)
    spots = [Court(*spot) for spot in product(range(rows, -1, -1), range(1, 2 * columns))]
    spots = sorted((court for court in spots if _is_free(cells, court)), key=lambda court: _off_centre(cells, court))
    indoors = [court for court in spots if 0 < court.line < rows][:_COURTS_TRIED]
    # There is always room for a forecourt.
    courts = [*([None] if enclosed(cells) else []), *indoors, next(court for court in spots if court.line == rows)]
    for (rank, court), (galleries, halls) in product(enumerate(courts), _corridor_choices(cells)):
        if not court or court.line in (*galleries, rows):
            yield rank, StoreyPlan(cells, galleries, halls, court)


def _off_centre(cells: Cells, court: Court) -> int:
    down = sum(2 * row + 1 - 2 * court.line for row, _ in cells)
    across = sum(2 * column + 1 - court.half_cells for _, column in cells)
    return down * down + 2 * across * across


def _is_free(cells: Cells, court: Court) -> bool:
    """Whether a court here would touch the house, and lie across no room."""
    columns = ((court.half_cells - 1) // 2, court.half_cells // 2)
    pairs = [(cells.get((court.line - 1, column)), cells.get((court.line, column))) for column in columns]
    return any(map(any, pairs)) and not all(above and above == below for above, below in pairs)


def _corridor_choices(cells: Cells) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    """The sets of grid lines, across and down, to try as corridors: all, or every second one symmetrically."""

    def lines(count: int) -> dict[tuple[int, ...], None]:
        return dict.fromkeys(
            tuple(line for line in range(1, count) if min(line, count - line) % every == first)
            for every, first in ((1, 0), (2, 1), (2, 0))
        )

    rows, columns = extent(cells)
    return product(lines(rows), [halls for halls in lines(columns) if halls or columns == 1])


def _is_sound(marks: Marks) -> bool:
    rooms = floors(marks)
    corridors = rooms.pop(CORRIDOR)
    return (
        all(in_blocks(floor, SMALLEST) and len(regions(floor)) == 1 for floor in rooms.values())
        and len(regions(corridors)) == 1
        and bool(in_blocks(_case_file(marks), SMALLEST))
    )


def _case_file(marks: Marks) -> frozenset[Square]:
    return max(enclosed(marks), key=len, default=frozenset())


def _smallness(height: int, width: int) -> int:
    """The penalty for a map so large that its squares print under 16 mm."""
    upright = min(100 * (_UPRIGHT[0] + _ROWS_ON_A4) // (2 * height), 100 * _UPRIGHT[1] // width)
    sideways = min(100 * _SIDEWAYS[0] // height, 100 * _SIDEWAYS[1] // width)
    return 12 * max(0, 100 - max(upright, sideways))


def _discomfort(marks: Marks) -> int:
    """The faults of cramped or straggling rooms, of rooms with little wall on a corridor, and of long corridors."""
    rooms = floors(marks)
    corridors = rooms.pop(CORRIDOR)
    faults, walked = len(corridors) // 6, [other for square in corridors for other in beside(square)]
    fronts = Counter(map(marks.get, walked))
    for letter, floor in rooms.items():
        box = len({row for row, _ in floor}) * len({column for _, column in floor})
        faults += 2 * max(0, _ROOMY - len(floor)) + 4 * max(0, 9 - fronts[letter]) + (box - len(floor)) // 2
    return faults


def _lopsidedness(marks: Marks) -> int:
    """The penalty for the Case File's distance from the middle of the map."""
    (height, width), place = extent(marks), _case_file(marks)
    down = sum(2 * row + 1 - height for row, _ in place)
    across = sum(2 * column + 1 - width for _, column in place)
    return (2 * abs(down) + 6 * abs(across)) // max(1, len(place))


def _moved(marks: Marks, down: int, across: int) -> Marks:
    return {(row + down, column + across): mark for (row, column), mark in marks.items()}


def _flipped(marks: Marks) -> Marks:
    last = extent(marks)[0] - 1
    return {(last - row, column): mark for (row, column), mark in marks.items()}


def _transposed(marks: Marks) -> Marks:
    return {(column, row): mark for (row, column), mark in marks.items()}
