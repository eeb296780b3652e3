"""Names on plates. A seam may cross a name, but only between two letters."""

from dataclasses import replace
from typing import NamedTuple

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.ornament import panel
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.letter_gaps import letter_gaps, widened
from kitgen.paper.draw.text.lines import Line, SetText
from kitgen.products.board_game.pages.board.labels import point_size
from kitgen.products.board_game.pages.board.page_layout import FlatBoard
from kitgen.products.board_game.pages.board.paints import BoardPaints

_CLEAR = 0.2  # from a seam to the ink on each side of it
_WIDENING_COST = 12  # a gap that must be opened by 0.1 mm is as bad as a line 1.2 mm off centre
_RAGGED = 2.5  # the most by which the middles of a name's lines may differ


class Nameplate(NamedTuple):
    """A plate, and each block of its lettering with the box that it is centred in."""

    box: Box
    lettering: tuple[tuple[SetText, Box], ...]

    @classmethod
    def of(cls, block: SetText, box: Box) -> "Nameplate":
        return cls(box, ((block, box),))

    @property
    def type_size(self) -> float:
        return point_size(self.lettering[0][0])


def astride(block: SetText, spread: FlatBoard, x: float, y: float, pad: float) -> Nameplate | None:
    """A name on a plate across a seam, as near to (x, y) as lets the seam pass between the letters of each line.

    None if no seam is there, if a second one is, or if the letters leave no gap.
    """
    seam = min(spread.seams_across, key=lambda seam: abs(seam - x), default=None)
    if seam is None or abs(seam - x) > block.width / 2 + 4 * pad:
        return None
    lettering, top = [], y - block.height / 2
    for line in block.lines:
        line, left = _parted(line, seam, x)
        lettering.append((SetText((line,)), Box(left, top, line.width, line.height)))
        x, top = lettering[0][1].centre[0], top + line.height
    boxes = [box for _, box in lettering]
    left, right = min(box.x for box in boxes), max(box.right for box in boxes)
    words = Box(left, y - block.height / 2, right - left, block.height)
    others = replace(spread, seams_across=tuple(other for other in spread.seams_across if other != seam))
    if others.unseamed([words]) != [words] or any(abs(box.centre[0] - x) > _RAGGED for box in boxes):
        return None
    return Nameplate(words.inset(-2.5 * pad, -pad), tuple(lettering))


def _parted(line: Line, seam: float, x: float) -> tuple[Line, float]:
    """The line, and where it starts: about `x`, with the seam in one of its gaps or else beside it."""
    centred, beside = x - line.width / 2, 5 * _CLEAR
    starts = (max(centred, seam + beside), min(centred, seam - beside - line.width))
    ways = [(abs(start - centred), line, start) for start in starts]
    for gap in letter_gaps(line):
        clear = max(_CLEAR, min(beside, (gap.right - gap.left) / 2))
        extra = max(0, 2 * clear - (gap.right - gap.left))
        start = min(max(centred, seam + clear - gap.right - extra), seam - clear - gap.left)
        ways.append((abs(start - centred) + _WIDENING_COST * extra, widened(line, gap, extra), start))
    return min(ways, key=lambda way: way[0])[1:]


def draw_nameplate(sketch: Sketch, brief: Brief, plate: Nameplate, look: BoardPaints) -> None:
    box = plate.box
    corner = min(box.height * look.style.plate_corner, box.width * 0.07 + 0.5)
    sketch.shape(panel(brief, box, corner), brief.palette.paper, look.mark, min(0.6, 0.2 + box.height * 0.03))
    for block, place in plate.lettering:
        sketch.put(block, place, "centre", "middle")


def draw_plate(sketch: Sketch, brief: Brief, block: SetText, box: Box, look: BoardPaints) -> None:
    """A name on a plate that no seam crosses."""
    draw_nameplate(sketch, brief, Nameplate.of(block, box), look)
