"""Blocks of text or figures: each knows its height, and is drawn only once a page has been found for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Align, SetText, Span, wrap

Draw = Callable[[Sketch, Box], object]

_UNBROKEN_LINES = 7


class Opens(Enum):
    """Whether a block starts a chapter, a section or nothing. Page breaks are preferred in that order."""

    NOTHING = auto()
    SECTION = auto()
    CHAPTER = auto()


@dataclass(frozen=True)
class Block:
    """Text or a figure that is never split between pages: its height in millimetres, and a function to draw it."""

    height: float
    draw: Draw
    gap: float = 0  # above it: dropped at the top of a column, and widened to fill a page
    keep: bool = False  # stays with the next block
    give: float = 0  # how much taller it can be drawn when there is room
    opens: Opens = Opens.NOTHING
    heading: str = ""  # for a bookmark


def paragraph(spans: Sequence[Span], width: float, gap: float = 0, align: Align = "left") -> list[Block]:
    """Wrap text into blocks. A short paragraph is one block; a long one may break, but never after one line."""
    lines = wrap(spans, width).lines
    cuts = [0, *range(2, len(lines) - 1)] if len(lines) > _UNBROKEN_LINES else [0]
    return [
        set_text(SetText(lines[start:end]), 0 if start else gap, align)
        for start, end in zip(cuts, [*cuts[1:], len(lines)], strict=True)
    ]


def set_text(lettering: SetText, gap: float = 0, align: Align = "left") -> Block:
    """One block from lines that are already set."""
    return Block(lettering.height, lambda sketch, box: sketch.put(lettering, box, align), gap)


def height_of(blocks: Sequence[Block]) -> float:
    """The total height of these blocks one under the other, without the gap above the first."""
    return sum(block.gap + block.height for block in blocks) - blocks[0].gap if blocks else 0


def stacked(blocks: Sequence[Block]) -> Block:
    """Several blocks as one. Given more than its height, it lets figures grow, then widens the gaps."""
    height, give = height_of(blocks), sum(block.give for block in blocks)
    gaps = sum(block.gap for block in blocks[1:])

    def draw(sketch: Sketch, box: Box) -> None:
        spare = max(0, box.height - height)
        grown = min(1, spare / give) if give else 0
        widened = 1 + (min(1, (spare - grown * give) / gaps) if gaps else 0)
        y = box.y - blocks[0].gap * widened
        for block in blocks:
            y += block.gap * widened
            tall = block.height + block.give * grown
            block.draw(sketch, Box(box.x, y, box.width, tall))
            y += tall

    heading = next((block.heading for block in blocks if block.heading), "")
    return Block(height, draw, blocks[0].gap, blocks[-1].keep, give, blocks[0].opens, heading)


def abreast(blocks: Sequence[Block], widths: Sequence[float], gutter: float) -> Block:
    """Blocks side by side, each drawn as tall as the tallest."""

    def draw(sketch: Sketch, box: Box) -> None:
        x = box.x
        for block, width in zip(blocks, widths, strict=False):
            block.draw(sketch, Box(x, box.y, width, box.height))
            x += width + gutter

    height = max(block.height for block in blocks)
    return Block(
        height, draw, blocks[0].gap, blocks[-1].keep, max(block.height + block.give for block in blocks) - height
    )


def framed(block: Block, padding: float, frame: Draw) -> Block:
    """A block with padding round it, and a frame drawn behind it."""

    def draw(sketch: Sketch, box: Box) -> None:
        frame(sketch, box)
        block.draw(sketch, box.inset(padding))

    return replace(block, height=block.height + 2 * padding, draw=draw)
