"""Short texts on pieces, in one language or two."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, Line, SetText, Span, Style, fit, wrap


def stacked(texts: Sequence[str], style: Style, second: Style | None = None) -> list[Span]:
    """A text with its translation on the next line."""
    second = replace(second or style, language=style.typeface.languages[-1])
    return [Span(f"\n{text}", second) if index else Span(text, style) for index, text in enumerate(texts)]


def least_height(spans: Sequence[Span], width: float, smallest: float = SMALLEST) -> float:
    """How tall a box of this width must be for `fit` to stay at `smallest` points or more."""
    if not spans:
        return 0
    factor = min(1, smallest / min(span.style.size for span in spans))
    return wrap([Span(text, style.scaled(factor)) for text, style in spans], width).height + 0.01


def fit_stacked(spans: Sequence[Span], width: float, height: float, gap: float = 0) -> SetText:
    """Fit `stacked` texts: one line each if a little shrinking will do it, else each in even lines of its own."""
    texts = [Span(text.strip(), style) for text, style in spans if text.strip()]
    if len(texts) < 2 or not spans[0].text[0].strip():
        return fit(spans, width, height)
    least = min(style.size for _, style in texts)
    unbroken = all(style.width(text) * max(0.7, SMALLEST / least) <= width for text, style in texts)
    together = fit(spans, width, height - gap, lines=len(texts) * unbroken)
    factor = together.lines[0].runs[0][1].size / texts[0].style.size
    lines: list[Line] = []
    for text, style in texts:
        sized = style.scaled(factor)
        lines += [Line((), 0, gap, 0)] * bool(lines) + [*fit([Span(text, sized)], width, height, sized.size).lines]
    return SetText(tuple(lines))


def put_turned(sketch: Sketch, block: SetText, x: float, y: float, turn: float) -> None:
    """Centre text on a point, turned clockwise."""
    label = Sketch()
    label.put(block, Box(0, 0, 0, 0), "centre", "middle")
    sketch.place(label, x, y, turn=turn)
