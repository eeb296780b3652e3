"""From wings to squares: rooms with bays, bevels and towers, and the corridors between them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product
from random import Random

from kitgen.game.designer.wings import CORNERS, HALL, SMALLEST, Wing, Wings, measure_wings
from kitgen.kit.model.grid import Square, beside, block, in_blocks, regions

SMALLEST_AREA = 20  # a picture, a name and six pawns

# Which squares a room gives up, from their distance to its nearer end and to the rim.
_FRONTS: tuple[Callable[[int, int], bool], ...] = (
    lambda end, rim: False,  # flat
    lambda end, rim: end + rim < 1,  # a bay
    lambda end, rim: end + rim < 1,
    lambda end, rim: end + rim < 2,  # an apse
    lambda end, rim: rim < 1 and end < 2,  # a porch
    lambda end, rim: rim < 1,  # set back
)
# The same for a corner room, from the distances to the nearer rim, to the further rim and to the end of its wall.
_CORNERS: tuple[Callable[[int, int, int], bool], ...] = (
    lambda near, far, end: False,  # square
    lambda near, far, end: near + far < 2,  # bevelled
    lambda near, far, end: near + far < 3,
    lambda near, far, end: far < 2,  # notched
    lambda near, far, end: near + far < 1 or near + end < 1,  # round
    lambda near, far, end: near + far < 2 or near + end < 1,
    lambda near, far, end: near < 1 and not 0 < far < 4,  # a tower
    lambda near, far, end: near < 1 or far < 2,  # set back
)


@dataclass(frozen=True)
class Floorplan:
    """The rooms and corridors of a house, before doors and starts are added."""

    width: int
    height: int
    rooms: tuple[frozenset[Square], ...]  # the corners first: top left, top right, bottom left, bottom right
    corridors: frozenset[Square]
    berths: tuple[tuple[Square, ...], ...]  # for each place on the rim that can take a start, the squares to pick from
    pinwheel: bool

    @property
    def plainness(self) -> float:
        """The share of rooms that are bare rectangles."""
        boxes = (len({row for row, _ in floor}) * len({column for _, column in floor}) for floor in self.rooms)
        return sum(box == len(floor) for box, floor in zip(boxes, self.rooms, strict=True)) / len(self.rooms)

    def twin(self, square: Square) -> Square:
        """The square that matches this one by the house's symmetry: a mirror, or a half turn."""
        row, column = square
        return self.height - 1 - row if self.pinwheel else row, self.width - 1 - column


def plan(rooms: int, starts: int, dice: Random) -> Floorplan:
    """A floor plan whose rooms are all large enough and whose corridors are all two squares wide."""
    while True:
        house = measure_wings(rooms, starts, dice)
        for _ in range(4):
            drawn = _Drawing(house, dice).finish()
            if _sound(drawn):
                return drawn


def _sound(drawn: Floorplan) -> bool:
    areas = [len(floor) for floor in drawn.rooms]
    # With five rooms, two corners share a side with the fifth while the other two have a side to themselves.
    most_unequal = 2.6 if len(areas) == CORNERS + 1 else 2
    return (
        drawn.width % 2 == drawn.height % 2 == 0
        and drawn.width <= 0.9 * drawn.height
        and max(areas) <= most_unequal * min(areas)
        and all(map(_roomy, drawn.rooms))
        and in_blocks(drawn.corridors, HALL) == drawn.corridors
    )


def _roomy(floor: frozenset[Square]) -> bool:
    return len(floor) >= SMALLEST_AREA and in_blocks(floor, 2) == floor and bool(in_blocks(floor, SMALLEST))


class _Drawing:
    """One random attempt to turn wings into shaped rooms and corridors. Facing rooms are shaped alike."""

    def __init__(self, house: Wings, dice: Random) -> None:
        self.house, self.dice = house, dice
        self.rows = range(house.end_depth, house.height - house.end_depth)
        self.columns = range(house.side_depth, house.width - house.side_depth)
        self.corridors = block(self.rows, self.columns)
        self.unbuilt = block(range(house.height), range(house.width)) - self.corridors
        self.rooms: list[set[Square]] = []
        self.halls: list[tuple[int, range]] = []  # the side of the house, and the hall's span
        self.fronts: dict[tuple[int, int], Callable[[int, int], bool]] = {}

    def finish(self) -> Floorplan:
        for side, wing in enumerate(self.house.wings):
            self._build_wing(side, wing)
        self._build_corners()
        berths = [berth for side, span in self.halls for berth in self._end_hall(side, span)]
        self._build_court()
        self._round_off()
        squares = self.corridors.union(*self.rooms)
        top, left = min(row for row, _ in squares), min(column for _, column in squares)

        def moved(squares: Iterable[Square]) -> list[Square]:
            return [(row - top, column - left) for row, column in squares]

        return Floorplan(
            width=max(column for _, column in squares) + 1 - left,
            height=max(row for row, _ in squares) + 1 - top,
            rooms=tuple(frozenset(moved(floor)) for floor in self.rooms),
            corridors=frozenset(moved(self.corridors)),
            berths=tuple(tuple(moved(berth)) for berth in berths),
            pinwheel=self.house.pinwheel,
        )

    def _at(self, side: int, along: int, rim: int) -> Square:
        """A square by its place along the top, bottom, left or right side and its distance from that rim."""
        house = self.house
        return ((rim, along), (house.height - 1 - rim, along), (along, rim), (along, house.width - 1 - rim))[side]

    def _build_wing(self, side: int, wing: Wing) -> None:
        upright = side >= 2
        depth = self.house.side_depth if upright else self.house.end_depth
        spans = wing.spans((self.rows if upright else self.columns).start)
        self.unbuilt -= {self._at(side, along, rim) for span in spans for along in span for rim in range(depth)}
        for span in filter(None, spans[::2]):
            self.halls.append((side, span))
            self.corridors |= {self._at(side, along, rim) for along in span for rim in range(depth)}
        for span in spans[1::2]:
            family = side // 2 if upright or self.house.pinwheel else -side
            offsets = {
                self._at(side, along, rim): (min(along - span[0], span[-1] - along), rim)
                for along, rim in product(span, range(depth + wing.reach))
            }
            gives_up = self.fronts.setdefault((family, len(span)), self.dice.choice(_FRONTS))
            floor = {square for square, offset in offsets.items() if not gives_up(*offset)}
            if not _roomy(frozenset(floor)):
                floor = set(offsets)
            self.rooms.append(floor)
            self.corridors -= floor

    def _build_corners(self) -> None:
        first = self.dice.choice(_CORNERS)
        second = first if self.dice.random() < 0.5 else self.dice.choice(_CORNERS)
        styles = (first, second, second, first) if self.house.pinwheel else (first, first, second, second)
        tips = product((0, self.house.height - 1), (0, self.house.width - 1))
        plots, corners = regions(self.unbuilt), []
        for tip, gives_up in zip(tips, styles, strict=True):
            plot = next(plot for plot in plots if tip in plot)
            offsets = {square: (abs(square[0] - tip[0]), abs(square[1] - tip[1])) for square in plot}
            lowest, furthest = map(max, zip(*offsets.values(), strict=True))
            floor = set()
            for square, (down, across) in offsets.items():
                end = furthest - across if down < across else lowest - down
                if not gives_up(min(down, across), max(down, across), end):
                    floor.add(square)
            corners.append(floor if _roomy(frozenset(floor)) else set(plot))
        self.rooms[:0] = corners

    def _end_hall(self, side: int, span: range) -> list[list[Square]]:
        """Cut a hall back to where the rooms beside it end, and return the squares there that can take a start."""
        built = set().union(*self.rooms)
        rim = 0
        while not {self._at(side, span.start - 1, rim), self._at(side, span.stop, rim)} <= built:
            self.corridors -= {self._at(side, along, rim) for along in span}
            rim += 1
        ends = [self._at(side, along, rim) for along in span]
        return [ends] if len(span) == HALL else [ends[:1], ends[-1:]]

    def _build_court(self) -> None:
        top, bottom = self.house.wings[:2]
        rows = self.rows[HALL + top.reach : -HALL - bottom.reach]
        columns = self.columns[HALL:-HALL]
        if self.house.court_rooms:
            depth = (len(rows) - SMALLEST) // 2
            for band in (rows[:depth], rows[::-1][:depth]):
                self.rooms.append(block(band, columns) - block(band[:1], (columns[0], columns[-1])))
                self.corridors -= self.rooms[-1]
            rows = rows[depth:-depth]
            # The island is a waist between the two rooms.
            columns = columns[1:-1] if len(columns) > SMALLEST else columns
        island = block(rows, columns)
        if max(len(rows), len(columns)) > SMALLEST + 1 and min(len(rows), len(columns)) > SMALLEST:
            island -= block((rows[0], rows[-1]), (columns[0], columns[-1]))
            # A corner room that wraps round the court follows the island's bevel.
            for tip in product((self.rows[0], self.rows[-1]), (self.columns[0], self.columns[-1])):
                for floor in self.rooms[:CORNERS]:
                    if sum(square in floor for square in beside(tip)) == 2:
                        floor.add(tip)
                        self.corridors.remove(tip)
        self.corridors -= island

    def _round_off(self) -> None:
        """Cut the corners that stick out into the corridors, from the corner rooms, the others, both or neither."""
        corners, others = self.dice.random() < 0.4, self.dice.random() < 0.6
        open_floor = frozenset(self.corridors)
        for number, floor in enumerate(self.rooms):
            tips = {square for square in floor if sum(other in open_floor for other in beside(square)) == 2}
            if (corners if number < CORNERS else others) and _roomy(frozenset(floor - tips)):
                floor -= tips
                self.corridors |= tips
