"""What flows: slabs of a known height, which are drawn only once they have found their place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from kitgen.draw.geometry import Box
from kitgen.draw.sketch import Sketch
from kitgen.draw.text.lines import Align, Block, Span, wrap

Draw = Callable[[Sketch, Box], object]

_UNBROKEN_LINES = 7


class Opens(Enum):
    """What starts at a slab. A page would rather begin with a chapter than with a section, or in the middle of one."""

    NOTHING = auto()
    SECTION = auto()
    CHAPTER = auto()


@dataclass(frozen=True)
class Slab:
    """Something that is never split. Lengths are in millimetres."""

    height: float
    draw: Draw
    gap: float = 0  # above it: dropped at the top of a column, and widened to fill a page
    keep: bool = False  # stays with the next slab
    give: float = 0  # how much taller it can be drawn when there is room
    opens: Opens = Opens.NOTHING
    heading: str = ""  # for a bookmark


def paragraph(spans: Sequence[Span], width: float, gap: float = 0, align: Align = "left") -> list[Slab]:
    """Wrapped text. A short paragraph stays whole, and a long one leaves no line alone."""
    lines = wrap(spans, width).lines
    cuts = [0, *range(2, len(lines) - 1)] if len(lines) > _UNBROKEN_LINES else [0]
    return [
        set_text(Block(lines[start:end]), 0 if start else gap, align)
        for start, end in zip(cuts, [*cuts[1:], len(lines)], strict=True)
    ]


def set_text(block: Block, gap: float = 0, align: Align = "left") -> Slab:
    """Lines that stay together."""
    return Slab(block.height, lambda sketch, box: sketch.put(block, box, align), gap)


def height_of(slabs: Sequence[Slab]) -> float:
    """Of these slabs one under the other, without the gap above the first."""
    return sum(slab.gap + slab.height for slab in slabs) - slabs[0].gap if slabs else 0


def stacked(slabs: Sequence[Slab]) -> Slab:
    """Several slabs as one. Given more than its height, it lets figures grow, then widens the gaps."""
    height, give = height_of(slabs), sum(slab.give for slab in slabs)
    gaps = sum(slab.gap for slab in slabs[1:])

    def draw(sketch: Sketch, box: Box) -> None:
        spare = max(0, box.height - height)
        grown = min(1, spare / give) if give else 0
        widened = 1 + (min(1, (spare - grown * give) / gaps) if gaps else 0)
        y = box.y - slabs[0].gap * widened
        for slab in slabs:
            y += slab.gap * widened
            tall = slab.height + slab.give * grown
            slab.draw(sketch, Box(box.x, y, box.width, tall))
            y += tall

    heading = next((slab.heading for slab in slabs if slab.heading), "")
    return Slab(height, draw, slabs[0].gap, slabs[-1].keep, give, slabs[0].opens, heading)


def abreast(slabs: Sequence[Slab], widths: Sequence[float], gutter: float) -> Slab:
    """Slabs side by side, each drawn as tall as the tallest."""

    def draw(sketch: Sketch, box: Box) -> None:
        x = box.x
        for slab, width in zip(slabs, widths, strict=False):
            slab.draw(sketch, Box(x, box.y, width, box.height))
            x += width + gutter

    height = max(slab.height for slab in slabs)
    return Slab(height, draw, slabs[0].gap, slabs[-1].keep, max(slab.height + slab.give for slab in slabs) - height)


def framed(slab: Slab, padding: float, frame: Draw) -> Slab:
    """A slab set in from a frame, which is drawn first."""

    def draw(sketch: Sketch, box: Box) -> None:
        frame(sketch, box)
        slab.draw(sketch, box.inset(padding))

    return replace(slab, height=slab.height + 2 * padding, draw=draw)
