"""A layout's board: the house, then its passages, then its doors and starts."""

from functools import lru_cache
from string import ascii_uppercase

from kitgen.kit.layouts.corridors import Cells, extent
from kitgen.kit.layouts.doors_and_starts import doors_and_starts
from kitgen.kit.layouts.house import house_map
from kitgen.kit.layouts.shapes import cropped, floors
from kitgen.kit.layouts.storey import Marks
from kitgen.kit.model.board import Board, map_rows
from kitgen.kit.model.layout import Layout

_SHORTEST_PASSAGE = 12  # squares between the middles of its rooms


@lru_cache(maxsize=16)
def board_of(layout: Layout) -> Board:
    """A fair board with each room where it was put. Its map depends on the layout's shape alone."""
    letters = dict(zip(layout.rooms, ascii_uppercase, strict=False))
    storeys: list[Cells] = []
    for storey in layout.storeys:
        cells = {(down, across): room for down, row in enumerate(storey.rows) for across, room in enumerate(row)}
        storeys.append(cropped({cell: letters[room] for cell, room in cells.items() if room}))
    marks, width = house_map(storeys)
    rooms = {letter: room for room, letter in letters.items()}
    passages = tuple((rooms[one], rooms[other]) for one, other in _passages(marks, storeys))
    names = tuple(storey.name for storey in layout.storeys) if len(storeys) > 1 else ()
    bare = Board(map_rows(marks, extent(marks)[0], width), tuple(rooms.items()), passages, storeys=names)
    return bare.marked(doors_and_starts(bare))


def _passages(marks: Marks, storeys: list[Cells]) -> list[tuple[str, str]]:
    """Pairs of rooms to join by secret passages: the furthest apart along each diagonal, unless they are neighbours.

    Each storey of two has its own: if a passage joined them, hardly anyone would take the stairs.
    """
    squares, letters = floors(marks), [set(cells.values()) for cells in storeys]
    middles = {
        letter: [sum(10 * square[axis] for square in squares[letter]) // len(squares[letter]) for axis in (0, 1)]
        for letter in sorted(set().union(*letters))
    }
    passages = []
    for way, among in ((1, letters[0]), (-1, letters[-1])):
        free = [letter for letter in middles if letter in among]
        if len(free) < 2:
            continue
        one, *_, other = sorted(free, key=lambda letter: middles[letter][0] + way * middles[letter][1])
        apart = sum(abs(here - there) for here, there in zip(middles.pop(one), middles.pop(other), strict=True))
        if apart >= 10 * _SHORTEST_PASSAGE:
            passages.append((one, other))
    return passages
