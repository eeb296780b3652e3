"""How pawns move on a board: legal walks and shortest routes.

A position is a number: the rooms come first, numbered as their cards, then the corridor squares.
"""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from kitgen.kit.model.board import Board
from kitgen.kit.model.grid import Square

NOWHERE = -1
FACES = 6  # of a die
FAR = 10**6  # the steps to somewhere that cannot be reached


class Outlook(NamedTuple):
    """The rooms within reach of one position and the best routes from it, ignoring pawns. Sets are bitmasks."""

    within: tuple[int, ...]  # by roll: the rooms that it is enough to enter
    passages: int
    rings: tuple[int, ...]  # the other rooms, grouped by the time it takes to get there, nearest first
    walk_to: tuple[int, ...]  # by goal: the room to walk to first, which may be the goal, or NOWHERE
    shortcut: tuple[int, ...]  # by goal: the end of a passage that is quicker than walking, or NOWHERE
    on_the_way: tuple[int, ...]  # by goal: the rooms that are nearer to it than this position


class Movement:
    """Finds legal walks and shortest routes on one board, working out each position's when first needed."""

    def __init__(self, board: Board, rooms: tuple[str, ...], dice: int) -> None:
        self.rooms = len(rooms)
        self.squares = tuple(board.corridors)
        self.position = {square: number for number, square in enumerate(self.squares, self.rooms)}
        self.highest_roll = dice * FACES
        self._stride = dice * (FACES + 1) / 2  # what a turn is worth, in steps

        self.beside: list[list[int]] = [[] for _ in rooms]
        self.beside += [[self.position[other] for other in others] for others in board.corridors.values()]
        for door in board.doors:
            room, outside = rooms.index(door.room), self.position[door.outside]
            self.beside[room].append(outside)
            self.beside[outside].append(room)
        self.passages = [0] * self.rooms
        for one, other in board.open_passages:
            if one != other:
                self.passages[rooms.index(one)] |= 1 << rooms.index(other)
                self.passages[rooms.index(other)] |= 1 << rooms.index(one)

        self.steps = [self._steps_into(board.steps_into[name], room) for room, name in enumerate(rooms)]
        self._between = self._journeys()
        self.outlooks: list[Outlook | None] = [None] * len(self.beside)
        unknown: list[tuple[int, ...]] = [()] * len(self.beside)
        self._onward = [[unknown.copy() for _ in rooms] for _ in (False, True)]

    def square(self, position: int) -> Square:
        """The row and column of a corridor position."""
        return self.squares[position - self.rooms]

    def nearest_rooms(self, at: int) -> int:
        """The bitmask of the rooms that are fewest steps from this position."""
        fewest = min(steps[at] for steps in self.steps)
        return sum(1 << room for room, steps in enumerate(self.steps) if steps[at] == fewest)

    def outlook(self, at: int) -> Outlook:
        """The `Outlook` from a position, computed once."""
        outlook = self.outlooks[at] = self.outlooks[at] or self._look_round(at)
        return outlook

    def walk(self, at: int, room: int, roll: int, pawns: Container[int], upright: bool) -> list[int] | None:
        """The positions stepped on along a shortest way into a room, or None if pawns shut every way.

        Of two equal steps it takes the one up or down the map if `upright`, else the one across.
        """
        if room == NOWHERE:
            return None
        onward, path, here = self._onward[upright][room], [], at
        for _ in range(roll):
            for step in onward[here] or self._find_onward(here, room, upright):
                if step == room:
                    path.append(step)
                    return path
                if step not in pawns:
                    break
            else:
                return self._walk_round(at, room, roll, pawns)
            path.append(step)
            here = step
        return path

    def roam(self, at: int, roll: int, pawns: Container[int]) -> list[int]:
        """A legal move for a pawn with no way to its goal: into a room, else the whole roll, else as far as it can."""
        for room, steps in enumerate(self.steps):
            if room != at and steps[at] <= roll:
                path = self._walk_round(at, room, roll, pawns)
                if path and path[-1] == room:
                    return path
        return self._longest_walk([at], roll, pawns)[1:]

    def _longest_walk(self, path: list[int], roll: int, pawns: Container[int]) -> list[int]:
        longest = path
        for step in self.beside[path[-1]]:
            if len(longest) > roll:
                break
            if step >= self.rooms and step not in pawns and step not in path:
                longest = max(longest, self._longest_walk([*path, step], roll, pawns), key=len)
        return longest

    def _walk_round(self, at: int, room: int, roll: int, pawns: Container[int]) -> list[int] | None:
        beside, rooms = self.beside, self.rooms
        if all(doorstep in pawns and doorstep != at for doorstep in beside[room]):
            return None
        came_from, reached = {at: at}, [at]
        for here in reached:
            for step in beside[here]:
                if step == room:
                    path = [room]
                    while here != at:
                        path.append(here)
                        here = came_from[here]
                    return path[::-1][:roll]
                if step not in came_from and step >= rooms and step not in pawns:
                    came_from[step] = here
                    reached.append(step)
        return None

    def _find_onward(self, at: int, room: int, upright: bool) -> tuple[int, ...]:
        steps = self.steps[room]
        nearer = [
            step for step in self.beside[at] if steps[step] == steps[at] - 1 and (step >= self.rooms or step == room)
        ]
        # Squares are numbered in reading order, so a step across changes the number by one.
        nearer.sort(key=lambda step: (abs(step - at) == 1) == upright)
        found = self._onward[upright][room][at] = tuple(nearer)
        return found

    def _steps_into(self, from_square: dict[Square, int], room: int) -> list[int]:
        steps = [FAR] * self.rooms + [from_square.get(square, FAR) for square in self.squares]
        for other in range(self.rooms):
            steps[other] = min([FAR, *(steps[doorstep] + 1 for doorstep in self.beside[other])])
        steps[room] = 0
        return steps

    def _effort(self, steps: int) -> float:
        """The cost of a walk into a room: its steps, plus the half of a last roll that is wasted on average."""
        return steps + self._stride / 2

    def _journeys(self) -> list[list[float]]:
        """The effort of getting from each room to each other, through any rooms and passages."""
        rooms = range(self.rooms)
        between = [[self._effort(self.steps[goal][room]) for goal in rooms] for room in rooms]
        for room in rooms:
            between[room][room] = 0
            for goal in rooms:
                if self.passages[room] >> goal & 1:
                    between[room][goal] = min(between[room][goal], self._stride)
        for via in rooms:
            for room in rooms:
                first = between[room][via]
                between[room] = [min(now, first + rest) for now, rest in zip(between[room], between[via], strict=True)]
        return between

    def _look_round(self, at: int) -> Outlook:
        rooms, between = range(self.rooms), self._between
        walks = {room: self.steps[room][at] for room in rooms if 0 < self.steps[room][at] < FAR}
        efforts = [(self._effort(steps), between[room], room) for room, steps in walks.items()]
        passages = self.passages[at] if at < self.rooms else 0
        ends = [room for room in rooms if passages >> room & 1]
        rings: dict[float, int] = {}
        walk_to, shortcut, on_the_way = [], [], []
        for goal in rooms:
            on_foot, first = min([(FAR, NOWHERE), *((effort + rest[goal], room) for effort, rest, room in efforts)])
            below, end = min([(FAR, NOWHERE), *((self._stride + between[room][goal], room) for room in ends)])
            effort = min(on_foot, below)
            walk_to.append(first)
            shortcut.append(end if below < on_foot else NOWHERE)
            on_the_way.append(sum(1 << room for room in walks if between[room][goal] < effort))
            if goal != at:
                rings[effort] = rings.get(effort, 0) | 1 << goal
        within = [
            sum(1 << room for room, steps in walks.items() if steps <= roll) for roll in range(self.highest_roll + 1)
        ]
        by_effort = tuple(rings[effort] for effort in sorted(rings))
        return Outlook(tuple(within), passages, by_effort, tuple(walk_to), tuple(shortcut), tuple(on_the_way))


@lru_cache(maxsize=4)
def movement_on(board: Board, rooms: tuple[str, ...], dice: int) -> Movement:
    """The `Movement` for a board, cached so that tables of every size share it."""
    return Movement(board, rooms, dice)
