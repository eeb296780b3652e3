"""Names on plates. A name keeps to one side of a seam, so its plate runs on across it, with symbols for balance."""

from collections.abc import Sequence

from kitgen.artwork.brief import Brief
from kitgen.artwork.emblems import kind_symbol
from kitgen.artwork.ornament import panel
from kitgen.draw.geometry import Box, Outline, joined, line, overlap, rectangle
from kitgen.draw.paint import WHITE, Paint, mix
from kitgen.draw.sketch import Sketch
from kitgen.draw.text.lines import SetText
from kitgen.model.card import Kind
from kitgen.parts.board.page_layout import FlatBoard
from kitgen.parts.board.paints import BoardPaints


def balanced(label: Box, middle: float, spread: FlatBoard, spaces: Sequence[Box]) -> Box:
    """The plate for a label: if a seam has pushed it aside, as nearly centred on `middle` as these spaces allow."""
    left, right = min(label.x, 2 * middle - label.right), max(label.right, 2 * middle - label.x)
    plates = [label]
    for space in spaces:
        if overlap(label, space) > label.width * label.height - 1e-3:
            x, end = max(left, space.x), min(right, space.right)
            if any(x < seam < end for seam in spread.seams_across) and end - x - label.width > label.height * 0.7:
                plates.append(label._replace(x=x, width=end - x))
    return max(plates, key=lambda plate: plate.width)


def draw_plate(sketch: Sketch, brief: Brief, block: SetText, box: Box, look: BoardPaints) -> None:
    """A name on a plate."""
    sketch.shape(_outline(brief, box, look), brief.palette.paper, look.mark, _edge(box))
    sketch.put(block, box, "centre", "middle")


def draw_sign(
    sketch: Sketch,
    brief: Brief,
    name: tuple[SetText, Box],
    plate: Box,
    look: BoardPaints,
    colour: str,
    kinds: Sequence[Kind],
) -> None:
    """A name on part of a plate, and the symbols of these kinds on the rest of it."""
    block, label = name
    if plate == label:
        draw_plate(sketch, brief, block, label, look)
        return
    on_left = label.centre[0] < plate.centre[0]
    rest = plate._replace(x=label.right if on_left else plate.x, width=plate.width - label.width)
    ground = Paint(mix(colour, look.dark, 0.6), mix(colour, WHITE, 0.85), None)
    paint = brief.palette.on(ground)._replace(saver=look.mark.saver)
    outline, inside, x = _outline(brief, plate, look), Sketch(), rest.x if on_left else rest.right
    inside.fill(rectangle(rest), ground)
    inside.stroke(line(x, rest.y, x, rest.bottom), look.mark, _edge(plate) * 0.6)
    size, (x, y) = min(rest.height * 0.62, rest.width * 0.72 / len(kinds)), rest.centre
    half = size * 0.55 * len(kinds)
    symbols = (kind_symbol(brief, kind, x - half + size * 1.1 * (at + 0.5), y, size) for at, kind in enumerate(kinds))
    inside.fill(joined(symbols), paint)
    start, end = half + size * 0.2, rest.width / 2 - size * 0.55
    if end - start > size * 0.5:
        rules = joined(line(x + way * start, y, x + way * end, y) for way in (-1, 1))
        inside.stroke(rules, paint, size * 0.07, round_ends=True)
    sketch.fill(outline, brief.palette.paper)
    sketch.place(inside, clip=outline)
    sketch.stroke(outline, look.mark, _edge(plate))
    sketch.put(block, label, "centre", "middle")


def _outline(brief: Brief, box: Box, look: BoardPaints) -> Outline:
    corner = min(box.height * look.style.plate_corner, box.width * 0.07 + 0.5)
    return panel(brief, box, corner)


def _edge(box: Box) -> float:
    return min(0.6, 0.2 + box.height * 0.03)
