"""Short texts on pieces, in one language or two."""

from collections.abc import Sequence

from kitgen.draw.geometry import Box
from kitgen.draw.sketch import Sketch
from kitgen.draw.text import SMALLEST, Block, Span, Style, wrap


def stacked(texts: Sequence[str], style: Style, second: Style | None = None) -> list[Span]:
    """A text with its translation on the next line."""
    return [Span(f"\n{text}", second or style) if index else Span(text, style) for index, text in enumerate(texts)]


def least_height(spans: Sequence[Span], width: float, smallest: float = SMALLEST) -> float:
    """How tall a box of this width must be for `fit` to stay at `smallest` points or more."""
    if not spans:
        return 0
    factor = min(1, smallest / min(span.style.size for span in spans))
    return wrap([Span(text, style.scaled(factor)) for text, style in spans], width).height + 0.01


def put_turned(sketch: Sketch, block: Block, x: float, y: float, turn: float) -> None:
    """Centre text on a point, turned clockwise."""
    label = Sketch()
    label.put(block, Box(0, 0, 0, 0), "centre", "middle")
    sketch.place(label, x, y, turn=turn)
