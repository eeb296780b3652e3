"""Where a room's picture, name and fixtures go, whatever its shape and wherever the seams cross it."""

from collections.abc import Sequence
from math import dist, sqrt
from typing import NamedTuple

from kitgen.draw.geometry import Box, overlap
from kitgen.draw.text.lines import SetText, Span
from kitgen.model.board import Board
from kitgen.parts.board.corridors_and_walls import door_point, outdoors
from kitgen.parts.board.labels import legibly, point_size
from kitgen.parts.board.nameplates import balanced
from kitgen.parts.board.outlines import half_squares, nearest, rectangles, without
from kitgen.parts.board.page_layout import FlatBoard
from kitgen.parts.board.room_markers import Fixture

_CLEARANCE = 0.31  # from the middle of a wall, in squares: room for doorsteps and rounded corners
_PICTURE_SHARE = 0.5  # of the floor, at most: the rest is for pawns
_LARGEST_PICTURE = 5.2  # in squares
_FOOT = 0.42  # how far the name hangs below the picture, in squares
_HIDDEN = 0.25  # of the picture, at most, by a plate that is widened
_SPOTS = 5  # corners in which a fixture is tried
_PLATES = 8  # spaces in which a name is tried
_TRIED = 12  # spaces, largest first; only a ragged room has more


class Furnishing(NamedTuple):
    """A room laid out. `name` is None if it fits nowhere; a fixture that fits nowhere has no box."""

    picture: Box | None
    name: tuple[SetText, Box] | None
    fixtures: list[tuple[Fixture, Box | None]]


class Furnisher:
    """Lays out one room."""

    def __init__(self, board: Board, room: str, spread: FlatBoard, pawns: int) -> None:
        squares, halves = board.floors[room], spread.grid._replace(size=spread.grid.size / 2)
        self.spread, self.size = spread, spread.grid.size
        free = rectangles(half_squares(squares, outdoors(board)))
        self.spaces = _largest([halves.box(box.inset(2 * _CLEARANCE)) for box in free if min(box[2:]) > 1])
        doors = [door_point(door, spread.grid) for door in board.doors if door.room == room]
        self.doorsteps = [Box.around(*door, 0.84 * self.size) for door in doors]
        across, down = (sum(square[axis] for square in squares) / len(squares) + 0.5 for axis in (1, 0))
        self.middle = spread.grid.point(across, down)
        area = max(0, min(len(squares) * _PICTURE_SHARE, len(squares) - pawns - 2))
        self.widest = min(sqrt(area), _LARGEST_PICTURE) * self.size

    def furnish(self, name: Sequence[Span], fixtures: Sequence[Sequence[Fixture]]) -> Furnishing:
        """The fixtures go where they cost the picture least; they are made terser if the name needs their space."""
        for least_loss in (0, 0.5, 1):
            spaces, placed = self.spaces, []
            for ways in fixtures:
                placed.append(self._fix([way for way in ways if way.loss >= least_loss] or ways[-1:], spaces))
                if taken := placed[-1][1]:
                    spaces = _largest(without(spaces, taken.inset(-0.06 * self.size)))
            picture = self._picture(spaces)
            plate = self._plate(name, spaces, picture)
            roomy = least_loss > 0 or picture.width > 1.5 * self.size
            if (plate and roomy) or not fixtures:
                break
        if plate:
            picture = self._beside(plate[1], picture, spaces)
        return Furnishing(picture.inset(0.04 * self.size) if picture.width > 0.9 * self.size else None, plate, placed)

    def plate_for(self, label: Box, laid: Furnishing) -> Box:
        """The name's plate, centred under the picture even if the name cannot be."""
        picture, spaces = laid.picture, self.spaces
        if not picture or abs(label.centre[1] - picture.centre[1]) < picture.height / 4:
            return label  # it stands beside the picture
        for taken in (*self.doorsteps, *(box for _, box in laid.fixtures if box)):
            spaces = without(spaces, taken)
        plate = balanced(label, picture.centre[0], self.spread, spaces)
        return plate if overlap(plate, picture) <= _HIDDEN * picture.width * picture.height else label

    def _legible(self, spaces: list[Box]) -> list[Box]:
        """The parts of these spaces that are clear of seams and doorsteps."""
        for doorstep in self.doorsteps:
            spaces = _largest(without(spaces, doorstep))
        return _largest(self.spread.unseamed(spaces))

    def _picture(self, spaces: list[Box]) -> Box:
        """As large and as central as can be, with a little height left for the name."""
        foot, boxes = _FOOT * self.size, [Box.around(*self.middle, 0)]
        for space in spaces:
            height = min(space.height - foot, space.width * 1.12, self.widest)
            width = min(space.width, height * 1.18, self.widest**2 / max(height, 1e-9))
            if height > 0:
                boxes.append(nearest(space, width, height + foot, self.middle)._replace(height=height))
        return max(boxes, key=self._merit)

    def _merit(self, picture: Box) -> float:
        return sqrt(picture.width * picture.height) - 0.15 * dist(picture.centre, self.middle)

    def _fix(self, ways: Sequence[Fixture], spaces: list[Box]) -> tuple[Fixture, Box | None]:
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
            picture = self._picture(without(spaces, box.inset(-0.06 * self.size)))
            return self._merit(picture) - way.loss * self.size + 0.04 * dist(box.centre, self.spread.map.centre)

        return max(options, key=merit) if options else (ways[-1], None)

    def _plate(self, name: Sequence[Span], spaces: list[Box], picture: Box) -> tuple[SetText, Box] | None:
        """Across the foot of the picture; where a seam forbids that, at its head or beside it."""
        size, (x, y) = self.size, picture.centre
        across, down, tallest = 0.2 * size, 0.11 * size, max((0.45 + 0.35 * len(name)) * size, 11)
        full, options = max(span.style.size for span in name), []
        for space in self._legible(spaces)[:_PLATES]:
            measure = min(space.width, max(4.6 * size, 30)) - 2 * across
            block = legibly(name, measure, min(space.height - 2 * down, tallest))
            if block is None:
                continue
            width, height = min(space.width, block.width + 3 * across), block.height + 2 * down
            cramped = 0.5 * (len(block.lines) - len(name)) + 4 * (1 - point_size(block) / full)
            aside = (picture.width + width - height) / 2
            anchors = {
                (x, picture.bottom + _FOOT * size - height / 2): 0.0,
                (x, picture.y + height * 0.1): 0.5,
                (x - aside, y): 1.8,
                (x + aside, y): 1.8,
            }
            for anchor, unusual in anchors.items():
                box = nearest(space, width, height, anchor)
                hidden = overlap(box, picture.inset(0.15 * picture.height)) / size**2
                options.append((dist(box.centre, anchor) / size + 1.5 * hidden + unusual + cramped, block, box))
        return min(options, key=lambda option: round(option[0], 6))[1:] if options else None

    def _beside(self, plate: Box, picture: Box, spaces: list[Box]) -> Box:
        """The picture, moved and shrunk a little if that takes it from under the name."""
        tucked = plate.inset(min(0.3 * self.size, plate.height * 0.45))
        options = [picture]
        for space in without(spaces, tucked):
            height = min(space.height, space.width * 1.12, picture.height)
            width = min(space.width, height * 1.18, picture.width)
            options.append(nearest(space, width, height, picture.centre))
        return max(options, key=lambda box: self._merit(box) - 1.5 * overlap(box, tucked) / self.size)


def _largest(spaces: list[Box]) -> list[Box]:
    """The largest few, without those that lie inside another."""
    kept: list[Box] = []
    for box in sorted(set(spaces), key=lambda box: (-box.width * box.height, box)):
        if len(kept) < _TRIED and all(overlap(box, other) < box.width * box.height - 1e-6 for other in kept):
            kept.append(box)
    return kept
