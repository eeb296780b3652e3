"""Doors and start squares for a floor plan, improved one change at a time."""

from functools import cache
from itertools import combinations
from math import atan2, fsum
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from kitgen.game.designer.floorplan import Floorplan
from kitgen.game.designer.wings import CORNERS
from kitgen.kit.model.board import ARROWS, CORRIDOR, START_DIGITS, Board, map_rows
from kitgen.kit.model.grid import Square, doorsteps

_CHANGES = 500
_FACES = 6
_THREE_DOORS_FROM = 46  # squares of floor
_THREE_DOORS_AMONG = 10  # places for them
_SHORTEST_WALK = 3  # nearer than this, a pawn on its start would stand in a doorway
_HEAD_START = 1.3  # the turns of walking that make up for moving a whole round earlier, fitted to simulated games
_NEVER = 1000.0


class _Spot(NamedTuple):
    """A place for a door."""

    outside: Square
    arrow: str
    off_centre: int  # in half squares, along its stretch of wall


def fit_out(plan: Floorplan, starts: int, dice: Random) -> tuple[float, Board] | None:
    """Add doors and starts to a floor plan. Returns its flaw score and the board, or None if no doors fit."""
    choices = [_spots(plan, floor) for floor in plan.rooms]
    pairs = [[pair for pair in combinations(spots, 2) if _well_apart(*pair)] for spots in choices]
    if not all(pairs):
        return None
    fitter = _Fitter(plan, starts, choices)
    doors = [list(dice.choice(own)) for own in pairs]
    for floor, spots, own in zip(plan.rooms, choices, doors, strict=True):
        if len(floor) >= _THREE_DOORS_FROM and len(spots) >= _THREE_DOORS_AMONG:
            own.append(dice.choice(spots))
    seats = fitter.some_starts(dice)
    flaws = fitter.flaws(doors, seats)
    for _ in range(_CHANGES):
        new_doors, new_seats = doors, seats
        if dice.random() < 0.15:
            new_seats = fitter.some_starts(dice) if dice.random() < 0.5 else fitter.nudged(seats, dice)
        else:
            new_doors = fitter.moved(doors, dice)
        if (new_flaws := fitter.flaws(new_doors, new_seats)) <= flaws:
            flaws, doors, seats = new_flaws, new_doors, new_seats
    return (flaws / len(doors) + 2 * plan.plainness, fitter.board(doors, seats)) if flaws < _NEVER else None


def _spots(plan: Floorplan, floor: frozenset[Square]) -> list[_Spot]:
    """Where a room may have a door: in a straight wall, away from the starts and the seams between pages."""
    berths = {square for berth in plan.berths for square in berth}
    spots = []
    for arrow, (down, across) in ARROWS.items():
        for (row, column), off_centre, in_corner in doorsteps(floor, plan.corridors, down, across):
            # A door may run away from a seam, but neither lie on it nor have a jamb on it.
            if down:
                on_seam = abs(2 * column + 1 - plan.width) == 1 or 2 * row + down + 1 == plan.height
            else:
                on_seam = abs(2 * row + 1 - plan.height) == 1 or 2 * column + across + 1 == plan.width
            if not on_seam and (row, column) not in berths:
                spots.append(_Spot((row, column), arrow, off_centre + 4 * in_corner))
    return spots


def _well_apart(first: _Spot, second: _Spot) -> bool:
    return abs(first.outside[0] - second.outside[0]) + abs(first.outside[1] - second.outside[1]) >= 3


@cache
def _turns(steps: int) -> float:
    """The rolls of one die that it takes, on average, to walk this far."""
    return 1 + fsum(_turns(steps - roll) for roll in range(1, _FACES + 1)) / _FACES if steps > 0 else 0


def _clockwise(plan: Floorplan, square: Square) -> float:
    """A number that grows clockwise round the board, from the middle of its left side."""
    return atan2(square[0] - (plan.height - 1) / 2, square[1] - (plan.width - 1) / 2)


class _Fitter:
    """Proposes doors and starts for one floor plan, and scores each choice."""

    def __init__(self, plan: Floorplan, starts: int, spots: list[list[_Spot]]) -> None:
        self.plan, self.starts, self.spots = plan, starts, spots
        marks = dict.fromkeys(plan.corridors, CORRIDOR)
        self.letters = ascii_uppercase[: len(plan.rooms)]
        for letter, floor in zip(self.letters, plan.rooms, strict=True):
            marks |= dict.fromkeys(floor, letter)
        self.bare = Board(map_rows(marks, plan.height, plan.width))
        self.berths = sorted(plan.berths, key=lambda berth: _clockwise(plan, berth[0]))
        self.steps = {spot.outside: self.bare.steps_from([spot.outside]) for spots in self.spots for spot in spots}
        self.owners = {spot.outside: (room, spot) for room, spots in enumerate(self.spots) for spot in spots}
        self.twins = {square: plan.twin(square) for square in self.steps}

    def some_starts(self, dice: Random) -> list[Square]:
        """Random start squares in clockwise order, spread as evenly as can be round the rim."""
        first, shift, count = dice.randrange(len(self.berths)), dice.randrange(self.starts), len(self.berths)
        places = [(first + (seat * count + shift) // self.starts) % count for seat in range(self.starts)]
        return [dice.choice(self.berths[place]) for place in places]

    def nudged(self, seats: list[Square], dice: Random) -> list[Square]:
        """These starts with one moved to another square at the end of the same hall."""
        square = dice.choice(seats)
        berth = next(berth for berth in self.berths if square in berth)
        return [dice.choice(berth) if seat == square else seat for seat in seats]

    def moved(self, doors: list[list[_Spot]], dice: Random) -> list[list[_Spot]]:
        """These doors with one moved at random, and usually the matching door across the house too."""
        doors = [spots[:] for spots in doors]
        room = dice.randrange(len(doors))
        which, spot = dice.randrange(len(doors[room])), dice.choice(self.spots[room])
        old, doors[room][which] = doors[room][which], spot
        if dice.random() < 0.6 and self.twins[spot.outside] in self.owners:
            other, twin = self.owners[self.twins[spot.outside]]
            steps = self.steps[old.outside]
            doors[other].remove(min(doors[other], key=lambda door: steps[self.twins[door.outside]]))
            doors[other].append(twin)
        return doors

    def flaws(self, doors: list[list[_Spot]], seats: list[Square]) -> float:
        """A penalty for these doors and starts (lower is better): long walks, unmatched doors, unequal starts."""
        outsides = [[spot.outside for spot in spots] for spots in doors]
        taken = {square for squares in outsides for square in squares}
        flaws = 0.0
        for spots, own in zip(doors, outsides, strict=True):
            for first, second in combinations(spots, 2):
                apart = self.steps[first.outside][second.outside]
                flaws += _NEVER * (apart < 3) + 0.4 * max(0, 5 - apart) + 0.5 * (first.arrow == second.arrow)
            for spot in spots:
                steps = self.steps[spot.outside]
                nearest = min([steps[square] for square in taken if square not in own], default=0)
                # Doors face to face would let a pawn hop between two rooms; a door far from any other is never used.
                flaws += 2 * (nearest < 2) + 0.3 * max(0, nearest - 3)
                flaws += 0.15 * spot.off_centre + 0.4 * (self.twins[spot.outside] not in taken)
        # The passages draw the players to the corners, so the other rooms are visited only if they are close to one.
        corner_doors = [square for own in outsides[:CORNERS] for square in own]
        for own in outsides[CORNERS:]:
            flaws += 1.5 * max(2, min([self.steps[square][other] for square in own for other in corner_doors])) - 3
        flaws += _NEVER * (sum(map(len, doors)) - len(taken))

        walks = [1 + min([self.steps[square][start] for square in taken]) for start in seats]
        waits = [_turns(walk) + _HEAD_START * seat / len(seats) for seat, walk in enumerate(walks)]
        # `sum` and `**` round differently from one Python or system to another, which would change the board.
        usual = fsum(waits) / len(waits)
        flaws += 40 * fsum((wait - usual) * (wait - usual) for wait in waits)
        return flaws + _NEVER * sum(walk < _SHORTEST_WALK for walk in walks)

    def board(self, doors: list[list[_Spot]], seats: list[Square]) -> Board:
        """The finished board, its rooms lettered in reading order, with the letters as ids."""
        arrows = {spot.outside: spot.arrow for spots in doors for spot in spots}
        rows = self.bare.marked(arrows | dict(zip(seats, START_DIGITS, strict=False))).rows
        reading = list(dict.fromkeys(mark for row in rows for mark in row if mark in self.letters))
        names = dict(zip(reading, self.letters, strict=True))
        rows = tuple(row.translate(str.maketrans(names)) for row in rows)
        top_left, top_right, bottom_left, bottom_right = (names[letter] for letter in self.letters[:4])
        passages = ((top_left, bottom_right), (top_right, bottom_left))
        return Board(rows, tuple((letter, letter) for letter in self.letters), passages)
