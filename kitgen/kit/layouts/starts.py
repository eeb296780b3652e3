"""Where the starts may go, and how fair a choice of them is."""

from fractions import Fraction
from itertools import combinations

from kitgen.kit.layouts.corridors import enclosed
from kitgen.kit.layouts.doors import NEVER, DoorPlace
from kitgen.kit.model.board import CORRIDOR, VOID, Board
from kitgen.kit.model.grid import Square, beside

STARTS = 6
# Hundredths of a turn: what a walk of so many steps takes with one die, and what each later seat of six makes up.
_TURNS = (0, 100, 117, 136, 159, 185, 216, 252, 278, 304, 332, 361, 391)
_SEAT = 16  # fitted to simulated games
_ONWARD_SHARE = 3  # the walk to a second room counts for so much less than that to the first
_OTHER_STOREY = 110  # what it would cost to have all the rooms on the other storey
_SHORTEST_WALK = 3  # nearer than this, a pawn on its start would stand in a doorway
_LONGEST_WALK = 6
_STARTS_APART = 8


WayIn = tuple[dict[Square, int], int]  # the steps to a door, and the turns that its room is worse to begin in


def ways_in(doors: list[list[DoorPlace]], linked: list[int], lonely: list[int]) -> list[WayIn]:
    """For each door, the steps to it and the cost of beginning in its room. `linked` rooms have a passage."""
    ways = []
    for room, own in enumerate(doors):
        others = [door.outside for each in doors if each is not own for door in each]
        walk = 1 if room in linked else 2 + min(min(map(door.steps.__getitem__, others)) for door in own)
        ways += [(door.steps, _turns(walk) // _ONWARD_SHARE + lonely[room]) for door in own]
    return ways


def loneliness(bare: Board) -> list[int]:
    """For each room, the cost of beginning there when so many of the others are on the other storey."""
    stairs = min((min(flight) for flight in bare.flights), default=(0, 0))
    above = [min(floor) < stairs for floor in bare.floors.values()]
    return [_OTHER_STOREY * above.count(not side) // len(above) for side in above]


def _turns(walk: int) -> int:
    return _TURNS[min(walk, len(_TURNS) - 1)]


class StartPlaces:
    """The corridor squares of a map, clockwise, and those of them on its rim, for `count` starts."""

    def __init__(self, bare: Board, count: int = STARTS) -> None:
        self.count, self.of_three = count, [seat * count // 3 for seat in range(3)]

        def clockwise(square: Square) -> tuple[bool, Fraction, Square]:
            down, across = 2 * square[0] + 1 - bare.height, 2 * square[1] + 1 - bare.width
            turn = Fraction(across, abs(down) + abs(across) or 1)
            return down > 0, -turn if down > 0 else turn, square

        built = {square for square, mark in bare.marks.items() if mark != VOID}
        indoors = built.union(*enclosed(built))
        self.squares = sorted((square for square in bare.corridors if bare.marks[square] == CORRIDOR), key=clockwise)
        self.order = {square: number for number, square in enumerate(self.squares)}
        # The end of a hall is best, then anywhere along an outer wall.
        self.oddness = {}
        for square in self.squares:
            on_rim = not indoors.issuperset(beside(square))
            self.oddness[square] = 60 * (len(bare.corridors[square]) > 2) if on_rim else 700
        self.rim = [square for square in self.squares if not indoors.issuperset(beside(square))]
        self.rim = self.rim if len(self.rim) >= count else self.squares

    def numbered(self, starts: list[Square], ways: list[WayIn]) -> tuple[int, list[Square]]:
        """A penalty for how unfair these starts are, and the starts clockwise from the fairest one to go first."""
        starts = sorted(starts, key=self.order.__getitem__)
        firsts = [min([(steps[start] + 1, later) for steps, later in ways]) for start in starts]
        walks = [walk for walk, _ in firsts]
        turns = [_turns(walk) + later for walk, later in firsts] * 2
        options, seats, later_seat = [], range(self.count), _SEAT * STARTS // self.count
        for first in seats:
            waits = [turns[first + seat] + later_seat * seat for seat in seats]
            # At a table of three, moving first is worth most.
            options.append((_spread(waits) // 20 + _spread([waits[seat] for seat in self.of_three]) // 3, first))
        unequal, first = min(options)
        too_near = sum(NEVER if walk == 1 else 500 * (walk < _SHORTEST_WALK) for walk in walks)
        too_far = sum(300 * max(0, walk - _LONGEST_WALK) for walk in walks)
        return unequal + too_near + too_far, starts[first:] + starts[:first]

    def flaws(self, starts: list[Square], ways: list[WayIn]) -> int:
        """All that is wrong with these starts, as one number."""
        flaws = self.numbered(starts, ways)[0] + sum(self.oddness[start] for start in starts)
        for one, other in combinations(starts, 2):
            apart = abs(one[0] - other[0]) + abs(one[1] - other[1])
            flaws += NEVER * (apart == 0) + 600 * (apart == 1) + 12 * max(0, _STARTS_APART - apart) ** 2
        return flaws


def _spread(waits: list[int]) -> int:
    """The sum of the squares of the differences between each two."""
    return len(waits) * sum([wait * wait for wait in waits]) - sum(waits) ** 2
