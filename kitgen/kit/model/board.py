"""The one board that is both drawn and walked."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from kitgen.kit.model.grid import Square, beside, regions
from kitgen.support.file_line import FileLine

VOID = "#"
CORRIDOR = "."
STAIRS = "="  # walked like any corridor
ARROWS = {"^": (-1, 0), ">": (0, 1), "v": (1, 0), "<": (0, -1)}
START_DIGITS = "123456789"


class Door(NamedTuple):
    """The gap in the wall between a corridor square and a square of a room."""

    room: str
    outside: Square
    inside: Square


@dataclass(frozen=True)
class Board:
    """A map as the author wrote it, its rows of equal length. It is well-formed but may be unplayable."""

    rows: tuple[str, ...] = ()
    letters: tuple[tuple[str, str], ...] = ()  # map letter and room id
    passages: tuple[tuple[str, str], ...] = ()  # room ids, open or closed: play uses `open_passages`
    closed: frozenset[str] = frozenset()
    place: FileLine | None = field(default=None, compare=False)  # the map's first row
    storeys: tuple[str, ...] = ()  # the names of what lies above the stairs on the map, and below

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    def closing(self, rooms: Iterable[str]) -> "Board":
        """The same board with these rooms shut: still drawn, but with no door or passage."""
        return replace(self, closed=self.closed | frozenset(rooms))

    def marked(self, marks: Mapping[Square, str]) -> "Board":
        """The same board with these characters written on its map."""
        return replace(self, rows=map_rows(self.marks | dict(marks), self.height, self.width))

    def with_rooms_moved(self, moves: Mapping[str, str]) -> "Board":
        """The same map and passages, on which each room of `moves` has made way for the one given there."""
        letters = tuple((letter, moves.get(room, room)) for letter, room in self.letters)
        passages = tuple((moves.get(one, one), moves.get(other, other)) for one, other in self.passages)
        return replace(self, letters=letters, passages=passages)

    @cached_property
    def marks(self) -> dict[Square, str]:
        """The character written on each square, in reading order."""
        return {(row, column): mark for row, line in enumerate(self.rows) for column, mark in enumerate(line)}

    @cached_property
    def room_at(self) -> dict[Square, str]:
        """The room, open or closed, that each room square belongs to."""
        rooms = dict(self.letters)
        return {square: rooms[mark] for square, mark in self.marks.items() if mark in rooms}

    @cached_property
    def floors(self) -> dict[str, frozenset[Square]]:
        """The squares of each room on the map, open or closed, in the order of `letters`."""
        squares: dict[str, set[Square]] = {room: set() for _, room in self.letters}
        for square, room in self.room_at.items():
            squares[room].add(square)
        return {room: frozenset(floor) for room, floor in squares.items() if floor}

    @cached_property
    def open_rooms(self) -> tuple[str, ...]:
        return tuple(room for room in self.floors if room not in self.closed)

    @cached_property
    def open_passages(self) -> tuple[tuple[str, str], ...]:
        return tuple(passage for passage in self.passages if set(passage) <= set(self.open_rooms))

    @cached_property
    def corridors(self) -> dict[Square, tuple[Square, ...]]:
        """Each square that a pawn can stand on, with those one step from it."""
        walkable = {CORRIDOR, STAIRS, *ARROWS, *START_DIGITS}
        return {
            square: tuple(other for other in beside(square) if self.marks.get(other) in walkable)
            for square, mark in self.marks.items()
            if mark in walkable
        }

    @cached_property
    def flights(self) -> tuple[frozenset[Square], ...]:
        """The squares of each flight of stairs."""
        return tuple(regions(square for square, mark in self.marks.items() if mark == STAIRS))

    @cached_property
    def doors(self) -> tuple[Door, ...]:
        """The doors of open rooms, in reading order."""
        doors = []
        for (row, column), mark in self.marks.items():
            if mark in ARROWS:
                inside = (row + ARROWS[mark][0], column + ARROWS[mark][1])
                if self.room_at.get(inside) in self.open_rooms:
                    doors.append(Door(self.room_at[inside], (row, column), inside))
        return tuple(doors)

    @cached_property
    def starts(self) -> tuple[Square, ...]:
        """The start squares by number; the first is RED."""
        numbered = sorted((mark, square) for square, mark in self.marks.items() if mark in START_DIGITS)
        return tuple(square for _, square in numbered)

    @cached_property
    def centre(self) -> frozenset[Square]:
        """The Case File's place: the largest island of nothing, if the map has one, or one beside the stairs."""
        islands = [
            region
            for region in regions(square for square, mark in self.marks.items() if mark == VOID)
            if all(other in self.marks for square in region for other in beside(square))
        ]
        stairwell = {other for flight in self.flights for square in flight for other in beside(square)}
        return max(islands, key=lambda island: (not stairwell.isdisjoint(island), len(island)), default=frozenset())

    @cached_property
    def played_rows(self) -> tuple[str, ...]:
        """The map as played: a closed room is nothing, and its doorsteps and any stairs plain corridor."""
        doorsteps = {door.outside for door in self.doors}

        def played(square: Square) -> str:
            mark = self.marks[square]
            if self.room_at.get(square) in self.closed:
                return VOID
            return CORRIDOR if mark == STAIRS or (mark in ARROWS and square not in doorsteps) else mark

        return tuple("".join(played((row, column)) for column in range(self.width)) for row in range(self.height))

    def steps_from(self, squares: Iterable[Square]) -> dict[Square, int]:
        """Steps along empty corridors from the nearest of these squares to each one that can be reached."""
        steps = dict.fromkeys(squares, 0)
        queue = deque(steps)
        while queue:
            square = queue.popleft()
            for other in self.corridors[square]:
                if other not in steps:
                    steps[other] = steps[square] + 1
                    queue.append(other)
        return steps

    @cached_property
    def steps_into(self) -> dict[str, dict[Square, int]]:
        """For each open room, the steps that it takes to be inside from each corridor square that leads there."""
        return {
            room: {
                square: steps + 1
                for square, steps in self.steps_from(door.outside for door in self.doors if door.room == room).items()
            }
            for room in self.open_rooms
        }

    def rooms_near(self, square: Square) -> list[str]:
        """The open rooms that can be walked to from a corridor square, nearest first."""
        reachable = [room for room in self.open_rooms if square in self.steps_into[room]]
        return sorted(reachable, key=lambda room: self.steps_into[room][square])


def map_rows(marks: Mapping[Square, str], height: int, width: int) -> tuple[str, ...]:
    """A map of this size, on which a square that has no mark is nothing."""
    return tuple("".join(marks.get((row, column), VOID) for column in range(width)) for row in range(height))
