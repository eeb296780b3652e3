"""Doors and starts for a house, moved one at a time towards short walks and equal chances."""

from collections.abc import Sequence
from itertools import product
from typing import TypeVar

from kitgen.kit.layouts.doors import DoorPlace, door_flaws, door_places
from kitgen.kit.layouts.starts import STARTS, StartPlaces, loneliness, ways_in
from kitgen.kit.layouts.storey import Marks
from kitgen.kit.model.board import START_DIGITS, Board
from kitgen.kit.model.grid import Square

T = TypeVar("T")
_CHANGES = 600
_THREE_DOORS_FROM = 40  # squares of floor
_THREE_DOORS_AMONG = 12  # places for them
_TWO_DOORS_FROM = 6  # places, in a room that has a passage
_MOST_TRIES, _ROOMS_TRIED = 3, 32  # the second over all tries: a large house takes longer
_FAIR = 700  # starts with fewer flaws than this need no other try
_UNFAIR = 1200  # starts with more flaws than this may leave the rim


class Picker:
    """Choices that look random and are the same on every Python: Knuth's linear congruential generator."""

    def __init__(self) -> None:
        self.state = 1

    def __call__(self, among: Sequence[T]) -> T:
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % 2**64
        return among[(self.state >> 33) % len(among)]


def doors_and_starts(bare: Board) -> Marks:
    """The arrows and digits to write on a map that has only rooms, corridors and passages."""
    pick, fittings = Picker(), []
    places, start_places = [door_places(bare, floor) for floor in bare.floors.values()], StartPlaces(bare)
    for _ in range(min(_MOST_TRIES, _ROOMS_TRIED // len(places))):
        fittings.append(_Fitting(bare, places, start_places))
        fittings[-1].improve(pick)
        if fittings[-1].of_starts < _FAIR:
            break
    fitting = min(fittings, key=lambda each: each.of_doors + each.of_starts)
    marks = {door.outside: door.arrow for own in fitting.doors for door in own}
    return marks | dict(zip(start_places.numbered(fitting.starts, fitting.ways)[1], START_DIGITS, strict=False))


class _Fitting:
    """The doors and starts so far, and their flaws."""

    def __init__(self, bare: Board, places: list[list[DoorPlace]], start_places: StartPlaces) -> None:
        ends = {room for passage in bare.passages for room in passage}
        self.linked = [number for number, room in enumerate(bare.floors) if room in ends]
        self.places, self.start_places = places, start_places
        self.doors = []
        for (room, floor), own in zip(bare.floors.items(), self.places, strict=True):
            count = 1 if room in ends and len(own) < _TWO_DOORS_FROM else 2
            count += len(floor) >= _THREE_DOORS_FROM and len(own) >= _THREE_DOORS_AMONG
            self.doors.append([own[at * len(own) // count] for at in range(count)])
        self.starts = [self.start_places.rim[seat * len(self.start_places.rim) // STARTS] for seat in range(STARTS)]
        self.lonely = loneliness(bare)
        self.ways, self.of_doors = ways_in(self.doors, self.linked, self.lonely), door_flaws(self.doors, self.linked)
        self.of_starts = self.start_places.flaws(self.starts, self.ways)

    def improve(self, pick: Picker) -> None:
        """Try changes at random, then each door and start in each of its places."""
        for change in range(_CHANGES):
            room = pick(range(len(self.doors)))
            # At first a change for the worse may stand, or the doors would settle before the starts had had their say.
            leeway = max(0, _CHANGES * 3 // 4 - change) // 2
            self.try_door(room, pick(range(len(self.doors[room]))), pick(self.places[room]), leeway)
            self.try_start(pick(range(STARTS)), pick(self.start_places.rim), leeway)
        for room, places in enumerate(self.places):
            for which, place in product(range(len(self.doors[room])), places):
                self.try_door(room, which, place, 0)
        for seat in range(STARTS):
            for square in self.start_places.squares if self.of_starts > _UNFAIR else self.start_places.rim:
                self.try_start(seat, square, 0)

    def try_door(self, room: int, which: int, place: DoorPlace, leeway: int) -> None:
        """Move a door, unless that is worse by more than the leeway."""
        if place is self.doors[room][which]:
            return
        doors = [*self.doors[:room], self.doors[room][:], *self.doors[room + 1 :]]
        doors[room][which] = place
        limit = self.of_doors + self.of_starts + leeway
        if (of_doors := door_flaws(doors, self.linked)) < limit:
            ways = ways_in(doors, self.linked, self.lonely)
            of_starts = self.start_places.flaws(self.starts, ways)
            if of_doors + of_starts < limit:
                self.doors, self.ways, self.of_doors, self.of_starts = doors, ways, of_doors, of_starts

    def try_start(self, seat: int, square: Square, leeway: int) -> None:
        """Move a seat's start to this square, unless that is worse by `leeway` or more."""
        starts = [*self.starts[:seat], square, *self.starts[seat + 1 :]]
        if (of_starts := self.start_places.flaws(starts, self.ways)) < self.of_starts + leeway:
            self.starts, self.of_starts = starts, of_starts
