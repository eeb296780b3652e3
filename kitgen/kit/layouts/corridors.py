"""Which lines between a layout's cells become corridors."""

from collections.abc import Collection, Iterable, Iterator
from heapq import heappop, heappush
from itertools import product

from kitgen.kit.model.grid import Square, beside, regions

Cells = dict[Square, str]  # the letter of the room in each cell that has one, from row and column 0
Crossing = tuple[int, int]  # of two lines: the top left corner of the cell with the same numbers
Stretch = tuple[Crossing, Crossing]  # one side of a cell, from the top or the left


def extent(squares: Collection[Square]) -> tuple[int, int]:
    """The height and width of the smallest grid, starting at row and column 0, that holds these squares."""
    return max(row for row, _ in squares) + 1, max(column for _, column in squares) + 1


def enclosed(filled: Collection[Square]) -> list[frozenset[Square]]:
    """The gaps among these squares that do not lead outside."""
    rows, columns = extent(filled)
    gaps = (square for square in product(range(-1, rows + 1), range(-1, columns + 1)) if square not in filled)
    return regions(gaps)[1:]


def along(line: int, columns: Iterable[int]) -> set[Stretch]:
    """The stretches of corridor that run along the top of these cells of a row."""
    return {((line, column), (line, column + 1)) for column in columns}


def is_across(stretch: Stretch) -> bool:
    return stretch[0][0] == stretch[1][0]


def either_side(stretch: Stretch) -> tuple[Square, Square]:
    """The two cells that a stretch of corridor runs between: above and below, or left and right."""
    row, column = stretch[0]
    return (row - 1, column) if is_across(stretch) else (row, column - 1), (row, column)


def corridors_of(
    cells: Cells, galleries: Collection[int], halls: Collection[int], wanted: set[Stretch]
) -> set[Stretch]:
    """A connected network of corridors past every room, using the `galleries` (across) and `halls` (down) first."""
    rows, columns = extent(cells)
    courtyards = {cell for gap in enclosed(cells) for cell in gap}
    costs: dict[Stretch, int] = {}
    opened, fronts = set(), dict[str, list[Stretch]]()
    for stretch in _stretches(rows, columns):
        sides = either_side(stretch)
        rooms = [cells[cell] for cell in sides if cell in cells]
        if len(set(rooms)) < len(rooms):
            continue
        # Indoors is best, then along a wall; a path round the house makes the map larger.
        outside = any(not (0 <= row < rows and 0 <= column < columns) for row, column in sides)
        costs[stretch] = (9, 5, 3)[len(rooms)] + 4 * outside + (sides[0][0] < 0)
        for room in rooms:
            fronts.setdefault(room, []).append(stretch)
        between = len(rooms) == 2 and (stretch[0][0] in galleries if is_across(stretch) else stretch[0][1] in halls)
        if between or stretch in wanted or (rooms and courtyards.intersection(sides)):
            opened.add(stretch)
    for front in fronts.values():
        if opened.isdisjoint(front):
            opened.add(min(front, key=costs.__getitem__))
    while link := _link(opened, costs):
        opened.update(link)
    return opened


def _stretches(rows: int, columns: int) -> Iterator[Stretch]:
    for row, column in product(range(rows + 1), range(columns + 1)):
        if column < columns:
            yield (row, column), (row, column + 1)
        if row < rows:
            yield (row, column), (row + 1, column)


def _link(opened: set[Stretch], costs: dict[Stretch, int]) -> list[Stretch]:
    """The cheapest way from the first network of corridors to another; nothing if there is no other."""
    served = {crossing for stretch in opened for crossing in stretch}
    queue: list[tuple[int, Crossing, list[Stretch]]] = [(0, min(served), [])]
    seen = set()
    while queue:
        cost, here, way = heappop(queue)
        if here in seen:
            continue
        if way and here in served:
            return way
        seen.add(here)
        for other in beside(here):
            stretch = min(here, other), max(here, other)
            if stretch in opened:
                heappush(queue, (cost, other, way))
            elif stretch in costs:
                heappush(queue, (cost + costs[stretch], other, [*way, stretch]))
    return []
