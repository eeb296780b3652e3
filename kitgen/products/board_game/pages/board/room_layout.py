"""Where a room's picture, name and fixtures go, whatever its shape and wherever the seams cross it."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import dist, sqrt
from typing import NamedTuple

from kitgen.kit.model.board import Board
from kitgen.paper.draw.geometry import Box, Point, overlap
from kitgen.paper.draw.text.lines import Span
from kitgen.products.board_game.pages.board.corridors_and_walls import door_point, outdoors
from kitgen.products.board_game.pages.board.labels import legibly, point_size
from kitgen.products.board_game.pages.board.nameplates import Nameplate, astride, hyphenated
from kitgen.products.board_game.pages.board.outlines import half_squares, nearest, rectangles, without
from kitgen.products.board_game.pages.board.page_layout import FlatBoard
from kitgen.products.board_game.pages.board.room_markers import Fixture

_CLEARANCE = 0.31  # from the middle of a wall, in squares: room for doorsteps and rounded corners
_FOOT = 0.8  # the strip of floor below the picture, in squares: the name lies on it, and pawns stand beside that
_OVERHANG = 0.42  # in squares: from where a plate usually ends to the far side of the wall
_SMALL = 0.62  # of the usual size of a name
_GROWTH = (1.45, 1.35, 1.27, 1.2, 1.13, 1.06)  # of a picture, into the corners that a rectangle leaves
_SILHOUETTE = ((0.2, 0), (0.38, 0.2), (0.45, 0.5), (0.45, 0.9))  # of most subjects: half their width, at each depth
_SPOTS = 5  # corners in which a fixture is tried
_PLATES = 8  # spaces in which a name is tried
_TRIED = 12  # spaces, largest first; only a ragged room has more


class Furnishing(NamedTuple):
    """A room laid out. `name` is None if it fits nowhere; a fixture that fits nowhere has no box."""

    picture: Box | None
    name: Nameplate | None
    fixtures: list[tuple[Fixture, Box | None]]


class Furnisher:
    """Lays out one room. `margin` is left at each end of its name, in squares, for walls that are drawn thick."""

    def __init__(self, board: Board, room: str, spread: FlatBoard, lines: int, margin: float = 0) -> None:
        squares, halves = board.floors[room], spread.grid._replace(size=spread.grid.size / 2)
        self.spread, self.size, self.margin = spread, spread.grid.size, margin * spread.grid.size
        self.foot = (_FOOT + 0.25 * (lines > 1)) * self.size
        free = rectangles(half_squares(squares, outdoors(board)))
        self.spaces = _largest([halves.box(box.inset(2 * _CLEARANCE)) for box in free if min(box[2:]) > 1])
        doors = [door_point(door, spread.grid) for door in board.doors if door.room == room]
        self.doorsteps = [Box.around(*door, 0.84 * self.size) for door in doors]
        across, down = (sum(square[axis] for square in squares) / len(squares) + 0.5 for axis in (1, 0))
        self.middle = spread.grid.point(across, down)

    def furnish(self, name: Sequence[Span], fixtures: Sequence[Sequence[Fixture]]) -> Furnishing:
        """The fixtures go where they cost the picture least; they are made terser if the name needs their space."""
        wanted = max((span.style.width(span.text.strip()) for span in name), default=0) + 0.6 * self.size
        for least_loss in (0, 0.5, 1):
            spaces, placed = self.spaces, []
            for ways in fixtures:
                placed.append(self._fix([way for way in ways if way.loss >= least_loss] or ways[-1:], spaces, wanted))
                if taken := placed[-1][1]:
                    spaces = _largest(without(spaces, taken.inset(-0.12 * self.size, -0.06 * self.size)))
            picture = self._picture(spaces)
            plate = self._plate(name, spaces, picture)
            roomy = least_loss > 0 or picture.width > 1.5 * self.size
            if (plate and roomy) or not fixtures:
                break
        return Furnishing(picture if picture.width > 0.9 * self.size else None, plate, placed)

    def enlarged(self, laid: Furnishing) -> Furnishing:
        """With its picture standing on its name, and grown until its subject would meet a wall or a fixture."""
        if not (picture := laid.picture):
            return laid
        bottom, size = picture.bottom, self.size
        if laid.name and laid.name.box.y > picture.centre[1]:
            bottom = min(bottom, laid.name.box.y + 0.1 * size)
        spaces = [space.inset(-0.1 * size) for space in self.spaces]
        taken = [box.inset(0.1 * size) for _, box in laid.fixtures if box]

        def fits(box: Box) -> bool:
            spots = [
                Box.around(box.centre[0] + side * half * box.width, box.y + depth * box.height, 0)
                for (half, depth), side in product(_SILHOUETTE, (-1, 1))
            ]
            return all(any(space.holds(spot) for space in spaces) for spot in spots) and not any(
                overlap(box.inset(0.02 * box.width, 0), other) for other in taken
            )

        ways = (
            Box(picture.centre[0] + shift * size - side / 2, bottom - side, side, side)
            for side in (min(picture[2:]) * growth for growth in _GROWTH)
            for shift in (0, -0.2, 0.2, -0.4, 0.4)
        )
        picture = picture._replace(height=bottom - picture.y)
        # The drawing in a tall picture is wider than it, and would run under a fixture at its side.
        if any(overlap(picture.inset(-0.15 * picture.width, 0.1 * size), other) for other in taken):
            height = min(picture.height, picture.width)
            picture = picture._replace(y=bottom - height, height=height)
        return laid._replace(picture=next(filter(fits, ways), picture))

    def _clear(self, spaces: list[Box]) -> list[Box]:
        """The parts of these spaces that are clear of doorsteps."""
        for doorstep in self.doorsteps:
            spaces = _largest(without(spaces, doorstep))
        return spaces

    def _legible(self, spaces: list[Box]) -> list[Box]:
        """The parts that are clear of seams too."""
        return _largest(self.spread.unseamed(self._clear(spaces)))

    def _picture(self, spaces: list[Box]) -> Box:
        """As large and as central as can be, with a little height left for the name."""
        foot, boxes = self.foot, [Box.around(*self.middle, 0)]
        for space in spaces:
            height = min(space.height - foot, space.width * 1.5)
            width = min(space.width, height * 1.1)
            if height > 0:
                boxes.append(
                    nearest(space, width, height + foot, (self.middle[0], space.bottom))._replace(height=height)
                )
        return max(boxes, key=self._merit)

    def _merit(self, picture: Box) -> float:
        return sqrt(picture.width * picture.height) - 0.15 * dist(picture.centre, self.middle)

    def _fix(self, ways: Sequence[Fixture], spaces: list[Box], name_width: float) -> tuple[Fixture, Box | None]:
        clear, heart = self._legible(spaces), self._picture(spaces).centre
        options: list[tuple[Fixture, Box]] = []
        for way in ways:
            boxes = {
                Box(x, y, way.width, way.height)
                for space in clear
                if way.width <= space.width and way.height <= space.height
                for x in (space.x, space.right - way.width)
                for y in (space.y, space.bottom - way.height)
            }
            options += [(way, box) for box in sorted(boxes, key=lambda box: (-dist(box.centre, heart), box))[:_SPOTS]]

        def merit(option: tuple[Fixture, Box]) -> float:
            way, box = option
            left = without(spaces, box.inset(-0.06 * self.size))
            picture = self._picture(left)
            foot = (space.width for space in left if space.y < picture.bottom < space.bottom - 0.9 * self.foot)
            cramped = 0.8 * max(0, min(name_width, 4 * self.size) - max(foot, default=0))
            return (
                self._merit(picture) - cramped - way.loss * self.size + 0.04 * dist(box.centre, self.spread.map.centre)
            )

        return max(options, key=merit) if options else (ways[-1], None)

    def _plate(self, name: Sequence[Span], spaces: list[Box], picture: Box) -> Nameplate | None:
        """The best plate for the name whole; or for the name hyphenated, if that is much larger."""
        full = max(span.style.size for span in name)
        options = list(self._plates(name, spaces, picture))
        options += self._astride(name, spaces, (picture.centre[0], picture.bottom + self.foot * 0.375))
        # Syllables are slow to load, so they are a last resort.
        if len(name) == 1 and all(plate.type_size < _SMALL * full for _, plate in options):
            options += self._plates([hyphenated(name[0])], spaces, picture)
        return min(options, key=lambda option: round(option[0], 6))[1] if options else None

    def _plates(self, name: Sequence[Span], spaces: list[Box], picture: Box) -> Iterator[tuple[float, Nameplate]]:
        """Plates clear of the seams, each with its faults: under the picture, or to one side, or at its head."""
        size, x = self.size, picture.centre[0]
        across, down, tallest = 0.2 * size, 0.11 * size, max((0.45 + 0.35 * len(name)) * size, 11)
        full, below = max(span.style.size for span in name), picture.bottom + self.foot * 0.375
        for clear in self._legible(spaces)[:_PLATES]:
            # Beside a seam, a plate's margins may lie on it and against the far wall.
            beside = any(clear.x - across < seam < clear.right + across for seam in self.spread.seams_across)
            space = clear.inset(self.margin - 0.8 * across * (beside and clear.width < 2 * size), 0)
            measure = min(space.width, max(4.6 * size, 30)) - 2 * across
            block = legibly(name, measure, min(space.height - 2 * down, tallest))
            if block is None:
                continue
            width, height = min(space.width, block.width + 3 * across), block.height + 2 * down
            cramped = 0.5 * (len(block.lines) - len(name)) + 4 * (1 - point_size(block) / full)
            # A plate that is a little off the middle looks like a mistake; one against a wall does not.
            centred = space.x - 0.2 * size <= x - width / 2 <= space.right - width + 0.2 * size
            for y, unusual in ((below, 0), (picture.y, 1.6)):
                box = nearest(space, width, height, (x if centred else x + 9 * (space.centre[0] - x), y))
                hidden = overlap(box, picture.inset(0.15 * picture.height)) / size**2
                astray = (abs(box.centre[1] - y) + 0.3 * abs(box.centre[0] - x)) / size
                yield astray + 1.5 * hidden + unusual + cramped, Nameplate.of(block, box)

    def _astride(self, name: Sequence[Span], spaces: list[Box], best: Point) -> Iterator[tuple[float, Nameplate]]:
        """Plates across a seam, each with its faults. They may hang over the walls."""
        size, (x, y), full = self.size, best, max(span.style.size for span in name)
        wider = [space.inset(-_OVERHANG * size, 0) if space in self.spaces else space for space in spaces]
        ys = [y - rise * size for rise in (0, 0.2, 0.4, 0.6, 0.8)]
        for space in self._clear(wider)[:_PLATES]:
            if not any(space.x < seam < space.right for seam in self.spread.seams_across):
                continue
            for plate in astride(name, self.spread, ys, 0.11 * size, space.width):
                if overlap(plate.box, space) > plate.box.width * plate.box.height - 1e-3:
                    astray = (abs(plate.box.centre[1] - y) + 0.3 * abs(plate.box.centre[0] - x)) / size
                    cramped = 3 * (1 - plate.type_size / full) + max(0, plate.box.height / size - 1)
                    yield 0.7 * astray + cramped, plate


def _largest(spaces: list[Box]) -> list[Box]:
    """The largest few, without those that lie inside another."""
    kept: list[Box] = []
    for box in sorted(set(spaces), key=lambda box: (-box.width * box.height, box)):
        if len(kept) < _TRIED and all(overlap(box, other) < box.width * box.height - 1e-6 for other in kept):
            kept.append(box)
    return kept
