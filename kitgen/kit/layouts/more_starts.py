"""The same rooms, doors and passages, with starts for a larger table."""

from dataclasses import replace
from functools import lru_cache
from itertools import product

from kitgen.kit.layouts.doors import DoorPlace
from kitgen.kit.layouts.doors_and_starts import Picker
from kitgen.kit.layouts.starts import StartPlaces, loneliness, ways_in
from kitgen.kit.model.board import CORRIDOR, START_DIGITS, Board
from kitgen.kit.model.grid import Square

_CHANGES = 1200
_LEEWAY = 400  # how much worse the first changes may make the starts


def with_starts(board: Board, count: int) -> Board:
    """The board with `count` fair starts, numbered clockwise, in place of its own.

    It is returned as it is if a door or a corridor is cut off, or too few squares are free: the checker says why.
    """
    bare = board.marked(dict.fromkeys(board.starts, CORRIDOR))
    # Closing a room must not move the starts of a board that is already printed.
    digits = dict(zip(_fair_starts(replace(bare, closed=frozenset()), count), START_DIGITS, strict=False))
    return bare.marked(digits) if digits else board


@lru_cache(maxsize=16)
def _fair_starts(bare: Board, count: int) -> list[Square]:
    """Starts moved one at a time, at random and then to each square in turn, towards equal chances."""
    doors = [
        [DoorPlace(door.outside, "", 0, bare.steps_from([door.outside])) for door in bare.doors if door.room == room]
        for room in bare.floors
    ]
    places = StartPlaces(bare, count)
    if len(doors) < 2 or not all(doors) or len(doors[0][0].steps) < len(bare.corridors) or len(places.squares) < count:
        return []
    linked = [number for number, room in enumerate(bare.floors) if any(room in pair for pair in bare.passages)]
    ways, pick = ways_in(doors, linked, loneliness(bare)), Picker()
    starts = [places.rim[seat * len(places.rim) // count] for seat in range(count)]
    flaws = places.flaws(starts, ways)
    at_random = [
        (pick(range(count)), pick(places.rim), max(0, _LEEWAY - 3 * _LEEWAY * change // (2 * _CHANGES)))
        for change in range(_CHANGES)
    ]
    for seat, square, leeway in (*at_random, *product(range(count), places.squares, [0])):
        moved = [*starts[:seat], square, *starts[seat + 1 :]]
        if (new_flaws := places.flaws(moved, ways)) < flaws + leeway:
            starts, flaws = moved, new_flaws
    return places.numbered(starts, ways)[1]
