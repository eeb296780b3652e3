"""The measurements of a house: four wings round a court, each cut into rooms by halls and party walls."""

from dataclasses import dataclass
from functools import cache
from itertools import accumulate, product
from random import Random
from typing import NamedTuple

# Four pages hold this many squares of 16 mm, with the title and the key. All are even, so no seam splits a square.
_MOST_COLUMNS, _MOST_ROWS, _MOST_ROWS_ON_A4 = 22, 26, 28
_MOST_ROOMS_ON_LETTER = 14
_MOST_ROOMS_IN_WINGS = 12
HALL = 2  # the width of a corridor: one pawn never blocks it
WIDE_HALL = 4  # has room for two starts
SMALLEST = 4  # the side of the smallest room, and of the Case File's island
CORNERS = 4
_ROOM_LENGTHS = range(SMALLEST, 9)
_LONGEST_ISLAND = 8
_COURT_WITH_ROOMS = 3 * SMALLEST  # from this height, it holds a room, the island and a room


class Wing(NamedTuple):
    """One side of a house, as lengths along it: a corner room's overlap, gaps and rooms in turn, the other overlap.

    A gap, or cut, is a hall that runs out to the rim, or a shared wall if its length is 0.
    """

    stretches: tuple[int, ...]
    reach: int = 0  # how far its one room juts into the court

    def spans(self, first: int) -> list[range]:
        """The rows or columns of each cut and room, in turn, for a court that begins at `first`."""
        edges = list(accumulate(self.stretches, initial=first))[1:-1]
        return [range(edges[index], edges[index + 1]) for index in range(len(edges) - 1)]

    @property
    def berths(self) -> int:
        """How many starts its halls can take."""
        return sum(self.stretches[1::2]) // HALL

    def turned(self) -> "Wing":
        return Wing(self.stretches[::-1], self.reach)


@dataclass(frozen=True)
class Wings:
    """The main measurements of a house. Its court is the ring of corridor and all that the ring encloses."""

    width: int
    height: int
    side_depth: int  # of the left and right wings
    end_depth: int  # of the top and bottom wings
    wings: tuple[Wing, Wing, Wing, Wing]  # top, bottom, left, right
    court_rooms: bool  # one above the island and one below
    pinwheel: bool  # the same after a half turn; otherwise, the same in a mirror


def measure_wings(rooms: int, starts: int, dice: Random) -> Wings:
    """Measurements for a house of that many rooms, with halls for that many starts."""
    while True:
        if found := _try_wings(rooms, starts, dice.choice(_sizes(rooms)), dice):
            return found


@cache
def _sizes(rooms: int) -> list[tuple[int, int, int, int]]:
    """The depths of the side and end wings, and the width and height of what the ring of corridor encloses."""
    heights = (12, 14) if rooms > _MOST_ROOMS_IN_WINGS else range(SMALLEST, 13 if rooms >= 11 else 11, 2)
    most_rows = _MOST_ROWS if rooms <= _MOST_ROOMS_ON_LETTER else _MOST_ROWS_ON_A4
    sizes = []
    for side, end, across, down in product((5, 6, 7), (5, 6, 7), (4, 6, 8), heights):
        width, height = across + 2 * (HALL + side), down + 2 * (HALL + end)
        # Upright like the paper, and no larger than its rooms need, since every square has to be walked.
        fits = width <= _MOST_COLUMNS and height <= most_rows and 0.72 <= width / height <= 0.86
        if fits and width * height <= 240 + 42 * rooms:
            sizes.append((side, end, across, down))
    return sizes


def _try_wings(rooms: int, starts: int, size: tuple[int, int, int, int], dice: Random) -> Wings | None:
    side_depth, end_depth, core_width, core_height = size
    court_rooms = core_height >= _COURT_WITH_ROOMS
    across, down = core_width + 2 * HALL, core_height + 2 * HALL
    at_top, at_bottom = dice.randrange(3), dice.randrange(3)
    at_side, odd = divmod(rooms - CORNERS - 2 * court_rooms - at_top - at_bottom, 2)
    if odd or not 0 <= at_side <= 3 or abs(at_top - at_bottom) > 1:
        return None
    pinwheel = at_top == at_bottom and dice.random() < 0.35
    spare = 0 if court_rooms else core_height - SMALLEST
    short_of_halls = rooms < starts
    top = _wing(at_top, across, dice, even=not pinwheel, wide=short_of_halls, spare=spare // 2)
    bottom = _wing(at_bottom, across, dice, even=True, wide=short_of_halls, spare=spare // 2)
    left = _wing(at_side, down, dice, even=dice.random() < 0.5)
    if not (top and bottom and left):
        return None
    wings = (top, top.turned(), left, left.turned()) if pinwheel else (top, bottom, left, left)
    if sum(wing.berths for wing in wings) < starts:
        return None
    # A corner room between two party walls would hardly touch the corridor.
    if any(end.stretches[1] == left.stretches[cut] == 0 for end, cut in ((wings[0], 1), (wings[1], -2))):
        return None
    if not court_rooms and core_height - wings[0].reach - wings[1].reach > _LONGEST_ISLAND:
        return None
    return Wings(across + 2 * side_depth, down + 2 * end_depth, side_depth, end_depth, wings, court_rooms, pinwheel)


def _wing(rooms: int, length: int, dice: Random, even: bool, wide: bool = False, spare: int = 0) -> Wing | None:
    """A wing with that many rooms between its corners; an `even` one reads the same from both ends."""
    choices = _stretches(rooms, length, even, wide)
    if not choices:
        return None
    stretches = dice.choice(choices)
    free_standing = rooms == 1 and stretches[1] and stretches[3]
    return Wing(stretches, dice.randint(0, min(spare, 2)) if free_standing else 0)


@cache
def _stretches(rooms: int, length: int, even: bool, wide: bool) -> list[tuple[int, ...]]:
    """Every way to divide a wing into rooms and halls. Ways with more halls are repeated, to be likelier."""
    cuts = (HALL, 0) if rooms else (WIDE_HALL if wide else HALL,)
    overlaps = range(3) if rooms else range(2, 7)
    found = []
    for start in product(overlaps, cuts, *[_ROOM_LENGTHS, cuts] * rooms):
        stretches = (*start, length - sum(start))
        if stretches[-1] not in overlaps or (even and stretches != stretches[::-1]):
            continue
        # A room between two party walls would have all its doors side by side.
        if not any(stretches[at] == stretches[at + 2] == 0 for at in range(1, 2 * rooms, 2)):
            found += [stretches] * 4 ** (sum(stretches[1::2]) // HALL)
    return found
