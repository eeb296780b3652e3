"""Small changes to a map: a door, a corridor, a passage, a start."""

from collections.abc import Iterator, Sequence
from itertools import islice

from kitgen.game.change import GameChange
from kitgen.kit.model.board import ARROWS, CORRIDOR, START_DIGITS, VOID, Board
from kitgen.kit.model.grid import Square, beside

MOST_TRIED = 3
LONGEST_CORRIDOR = 4  # squares, each of which the cure has to name
STEPS_MOVED = (2, 5, 16)


def doors(board: Board, room: str) -> Iterator[GameChange]:
    """Yield each change that adds one door to a room, from a corridor that the starts lead to."""
    for row, column in board.steps_from(board.starts):
        for arrow, (down, across) in ARROWS.items():
            if board.marks[row, column] == CORRIDOR and board.room_at.get((row + down, column + across)) == room:
                yield GameChange(marks=(((row, column), arrow),))


def corridors(board: Board, cut_off: Sequence[Square]) -> Iterator[GameChange]:
    """Yield changes that add corridor squares to join a cut-off corridor to another, shortest first."""
    dug: dict[Square, tuple[Square, ...]] = dict.fromkeys(board.steps_from(cut_off), ())
    queue = list(dug)
    for square in queue:
        for other in (other for other in beside(square) if other not in dug):
            if other in board.corridors:
                dug |= dict.fromkeys(board.steps_from([other]), ())
                yield GameChange(marks=tuple((each, CORRIDOR) for each in dug[square]))
            elif board.marks.get(other) == VOID and len(dug[square]) < LONGEST_CORRIDOR:
                dug[other] = (*dug[square], other)
                queue.append(other)


def passages(board: Board, rooms: Sequence[str]) -> Iterator[GameChange]:
    """Changes that add a secret passage from `rooms[0]` to a room outside `rooms`, best-connected first."""
    joined = {end for passage in board.open_passages if rooms[0] in passage for end in passage}
    others = [room for room in board.open_rooms if room not in (*rooms, *joined)]
    others.sort(key=lambda room: (-len(board.steps_into[room]), sum(board.steps_into[room].values())))
    return (GameChange(passage=(rooms[0], other)) for other in islice(others, MOST_TRIED))


def more_starts(board: Board, wanted: int) -> Iterator[GameChange]:
    """Yield one change that brings the starts up to `wanted`, each as far as can be from the others."""
    digits = [digit for digit in START_DIGITS if digit not in board.marks.values()]
    marks: dict[Square, str] = {}
    for digit in digits[: wanted - len(board.starts)]:
        steps = board.steps_from([*board.starts, *marks] or [door.outside for door in board.doors])
        if free := [square for square in steps if board.marks[square] == CORRIDOR and square not in marks]:
            marks[max(free, key=steps.__getitem__)] = digit
    if len(board.starts) + len(marks) == wanted:
        yield GameChange(marks=tuple(marks.items()))


def moved_start(board: Board, start: Square, away: bool) -> list[GameChange]:
    """Changes that move a start away from the doors, or towards them, by more and more steps."""
    to_door, from_start = board.steps_from(door.outside for door in board.doors), board.steps_from([start])
    sign, here = 1 if away else -1, to_door.get(start, 0)
    gains = {
        square: gain
        for square in from_start
        if board.marks[square] == CORRIDOR and (gain := sign * (to_door.get(square, here) - here)) > 0
    }
    squares = [min(gains, key=lambda square: abs(gains[square] - steps)) for steps in STEPS_MOVED if gains]
    return [GameChange(marks=((start, CORRIDOR), (square, board.marks[start]))) for square in dict.fromkeys(squares)]
