"""A maze with one way through, which passes the answers."""

from collections import Counter
from dataclasses import dataclass
from math import dist
from random import Random

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.task import Task, TaskRequest, split

Cell = tuple[int, int]  # column and row
_SIDES = {AgeGroup.CHILD: 12, AgeGroup.TEEN: 17, AgeGroup.ADULT: 22}
_SPOTS_TRIED, _BANDS = 5, 8
_WINDING = 0.88  # how often digging goes on from the newest cell, and does not branch from an older one


@dataclass(frozen=True)
class Maze(Task):
    """The way in is at the top left, and the way out at the bottom right."""

    name = "maze"
    wants_pencil = True
    columns: int
    rows: int
    openings: tuple[tuple[Cell, Cell], ...]
    marks: dict[str, Cell]

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Maze":
        # A maze with pictures has the upright page to itself; one with numbers shares it with their key.
        side = _SIDES.get(request.group) or max(request.age + 2, 6 + (request.labels > 6))
        columns, rows = (side + side // 3, side) if request.group in _SIDES else (side, side + 1)
        labels = [str(number) for number in dice.sample(range(1, request.labels + 1), request.labels)]
        margin = max(3, side // 3)
        middle = range(margin, columns + rows - 1 - margin)
        while True:
            came_from = _dig(columns, rows, dice)
            way = _way_to((columns - 1, rows - 1), came_from)
            # Every mark is in a corridor, away from both ends: one in a dead end would be seen to be off the way.
            onward = Counter(came_from.values())
            corridors = [cell for cell in came_from if onward[cell] == 1 and sum(cell) in middle]
            on, off = ([cell for cell in corridors if (cell in way) is wanted] for wanted in (True, False))
            # One just inside a side turning would look as if the way passed it.
            off = [cell for cell in off if came_from[cell] not in way]
            decoys = request.labels - request.answers
            if len(off) < decoys + (columns * rows) // 6 or len(way) < 1.4 * (columns + rows):
                continue
            on, off = _alike_in_place(on, off, columns, rows, dice)
            if len(on) >= max(request.labels, side):
                cells = _spread([on] * request.answers + [off] * decoys, dice)
                marks = dict(sorted(zip(labels, cells, strict=True)))
                return cls(*split(labels, request), columns, rows, tuple(sorted(came_from.items())), marks)

    @property
    def is_numbered(self) -> bool:
        """Whether its squares are too small to hold pictures."""
        return self.rows >= min(_SIDES.values())

    @property
    def variant(self) -> str:
        return "maze-numbered" if self.is_numbered else "maze"

    @property
    def way(self) -> list[Cell]:
        """From the way out back to the way in."""
        return _way_to((self.columns - 1, self.rows - 1), dict(self.openings))


def _way_to(end: Cell, came_from: dict[Cell, Cell]) -> list[Cell]:
    way = [end]
    while way[-1] in came_from:
        way.append(came_from[way[-1]])
    return way


def neighbours(cell: Cell, columns: int, rows: int) -> list[Cell]:
    x, y = cell
    return [(a, b) for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if 0 <= a < columns and 0 <= b < rows]


def _alike_in_place(
    on: list[Cell], off: list[Cell], columns: int, rows: int, dice: Random
) -> tuple[list[Cell], list[Cell]]:
    """As many cells on the way as off it at each distance from the diagonal, which a way is apt to follow."""

    def aside(cell: Cell) -> int:
        return round(_BANDS * abs(cell[0] / (columns - 1) - cell[1] / (rows - 1)))

    pairs: list[tuple[Cell, Cell]] = []
    for band in range(_BANDS + 1):
        one, other = ([cell for cell in dice.sample(cells, len(cells)) if aside(cell) == band] for cells in (on, off))
        pairs += zip(one, other, strict=False)
    return [cell for cell, _ in pairs], [cell for _, cell in pairs]


def _spread(choices: list[list[Cell]], dice: Random) -> list[Cell]:
    """One cell from each list, well apart: a huddle of marks would be seen to lie off the way."""
    taken: dict[int, Cell] = {}
    for at in dice.sample(range(len(choices)), len(choices)):
        free = [cell for cell in choices[at] if cell not in taken.values()]
        tried = dice.sample(free, min(_SPOTS_TRIED, len(free)))
        taken[at] = max(tried, key=lambda cell: min((dist(cell, other) for other in taken.values()), default=0))
    return [taken[at] for at in range(len(choices))]


def _dig(columns: int, rows: int, dice: Random) -> dict[Cell, Cell]:
    """A tree over all cells: each but the first, with the cell that it was reached from."""
    came_from: dict[Cell, Cell] = {}
    growing = [(0, 0)]
    while growing:
        at = -1 if dice.random() < _WINDING else dice.randrange(len(growing))
        fresh = [cell for cell in neighbours(growing[at], columns, rows) if cell not in came_from and any(cell)]
        if fresh:
            cell = dice.choice(fresh)
            came_from[cell] = growing[at]
            growing.append(cell)
        else:
            del growing[at]
    return came_from
