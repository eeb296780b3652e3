"""From plain blocks to an architect's outlines: bevels, bays and rounded corners."""

from collections.abc import Iterator

from kitgen.kit.layouts.corridors import enclosed
from kitgen.kit.layouts.storey import HALL, SMALLEST, Marks
from kitgen.kit.model.board import CORRIDOR
from kitgen.kit.model.grid import Square, beside, in_blocks

_LEAST_SHAPED = 20  # squares: a room keeps at least so many
_ROUNDED_FROM = 6  # the side of a room whose corners on the corridor are cut
_BOLD_FROM = 40  # squares: a room this large has its outer corners cut deeper


def floors(marks: Marks) -> dict[str, set[Square]]:
    """The squares of each mark, in the order of the marks."""
    found: dict[str, set[Square]] = {mark: set() for mark in sorted(set(marks.values()))}
    for square, mark in marks.items():
        found[mark].add(square)
    return found


def cropped(marks: Marks) -> Marks:
    """The map shifted so that its first row and column are 0."""
    top, left = min(row for row, _ in marks), min(column for _, column in marks)
    return {(row - top, column - left): mark for (row, column), mark in marks.items()}


def trimmed(marks: Marks) -> Marks:
    """The map with every strip of room that is narrower than a corridor turned into corridor."""
    return marks | {square: CORRIDOR for floor in floors(marks).values() for square in floor - in_blocks(floor, HALL)}


def shaped(marks: Marks) -> Marks:
    """The house with its rooms' corners cut, wherever that leaves them large enough."""
    rooms, marks = floors(marks), dict(marks)
    corridors = rooms.pop(CORRIDOR)
    indoors = {*marks, *(square for gap in enclosed(marks) for square in gap)}
    for floor in rooms.values():
        outer: set[Square] = set()
        bold: set[Square] = set()
        bays: set[Square] = set()
        inner: set[Square] = set()
        for tip, neighbours in _tips(floor):
            outdoors = sum(square not in indoors for square in neighbours)
            walked = sum(square in corridors for square in neighbours)
            if outdoors == 2:
                outer.add(tip)
                bold |= {tip, *floor.intersection(beside(tip))}
            elif outdoors and not walked:
                bays.add(tip)
            elif walked == 2:
                inner.add(tip)
        # A short wall needs its whole length, or its door would be in a corner.
        if not in_blocks(floor, _ROUNDED_FROM):
            inner.clear()
        for cut in (bold if len(floor) >= _BOLD_FROM else outer, outer, bays, inner):
            left = floor - cut
            if len(left) >= _LEAST_SHAPED and in_blocks(left, SMALLEST) and in_blocks(left, HALL) == left:
                for square in floor & cut:
                    if cut is inner:
                        marks[square] = CORRIDOR
                    else:
                        del marks[square]
                floor -= cut
    return marks


def _tips(floor: set[Square]) -> Iterator[tuple[Square, list[Square]]]:
    """Each corner that sticks out, with the two squares beyond it."""
    for square in floor:
        if len(beyond := [other for other in beside(square) if other not in floor]) == 2:
            yield square, beyond
