"""Where a room's doors may go, and how good a choice of them is."""

from itertools import combinations
from typing import NamedTuple

from kitgen.kit.model.board import ARROWS, CORRIDOR, Board
from kitgen.kit.model.grid import Square, doorsteps

NEVER = 10**6  # the flaw of what no board may have
_NEAR_STAIRS = 7


class DoorPlace(NamedTuple):
    """A corridor square that could have a door."""

    outside: Square
    arrow: str
    flaws: int
    steps: dict[Square, int]  # to every corridor square


def door_places(bare: Board, floor: frozenset[Square]) -> list[DoorPlace]:
    """Where a room's doors may go: best in the middle of a straight wall, never where the map's pages meet."""
    places, stairs = [], [square for flight in bare.flights for square in flight]
    corridors = {square for square, mark in bare.marks.items() if mark == CORRIDOR}
    for arrow, (down, across) in ARROWS.items():
        for (row, column), off_centre, in_corner in doorsteps(floor, corridors, down, across):
            if down:
                on_seam, by_seam = max(row, row + down) == bare.height // 2, bare.width // 2 - column in (0, 1)
            else:
                on_seam, by_seam = max(column, column + across) == bare.width // 2, bare.height // 2 - row in (0, 1)
            flaws = 15 * off_centre + 170 * in_corner + 150 * by_seam + 3000 * on_seam
            steps = bare.steps_from([(row, column)])
            # Pawns climb the stairs only if a door is near them.
            flaws += 25 * min(_NEAR_STAIRS, min((steps[square] for square in stairs), default=0))
            places.append(DoorPlace((row, column), arrow, flaws, steps))
    return places


def door_flaws(doors: list[list[DoorPlace]], linked: list[int]) -> int:
    """All that is wrong with each room's doors, as one number. The `linked` rooms have a passage."""
    outsides = [[door.outside for door in own] for own in doors]
    every = [square for own in outsides for square in own]
    by_passages = [square for room in linked for square in outsides[room]]
    flaws, first = NEVER * (len(every) - len(set(every))), 0
    for room, own in enumerate(doors):
        others = every[:first] + every[first + len(own) :]
        first += len(own)
        for one, other in combinations(own, 2):
            apart = one.steps[other.outside]
            flaws += 3000 * (apart < 2) + 400 * (apart < 3) + 40 * max(0, 5 - apart) + 60 * (one.arrow == other.arrow)
        for door in own:
            # Doors face to face would let a pawn hop between two rooms; a door far from any other is never used.
            nearest = min(map(door.steps.__getitem__, others))
            flaws += door.flaws + 200 * (nearest < 2) + 30 * max(0, nearest - 3)
        if by_passages and room not in linked:
            # The passages draw the players, so another room is visited only if it is close to one.
            flaws += 120 * max(2, min(min(map(door.steps.__getitem__, by_passages)) for door in own))
    return flaws
