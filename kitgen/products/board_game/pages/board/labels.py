"""Lettering on the board, which is either legible or left to the notes at its foot."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kitgen.paper.draw.text.lines import SMALLEST, SetText, Span, Style, fit


def stacked(texts: Sequence[str], style: Style, second: float = 0.8) -> list[Span]:
    """Each text on its own lines, the other language a little smaller."""
    first, other = (replace(style, size=max(SMALLEST, style.size * share)) for share in (1, second))
    other = replace(other, language=style.typeface.languages[-1])
    return [Span(f"{text}\n", other if at else first) for at, text in enumerate(texts)]


def point_size(block: SetText) -> float:
    """Of its largest letters."""
    return max((style.size for line in block.lines for _, style in line.runs), default=0)


def legibly(spans: Sequence[Span], width: float, height: float) -> SetText | None:
    """The text fitted to a box with its words whole, or None if it would be too small to read."""
    if min(width, height) <= 0 or not spans:
        return None
    shrink = SMALLEST / min(span.style.size for span in spans)
    least = [Span(text, style.scaled(shrink)) for text, style in spans]
    # Cheap, and enough to turn down most boxes.
    if sum(style.width(text.strip()) * style.size * 0.3 for text, style in least) > width * height:
        return None
    if any(style.width(word) > width for text, style in least for word in re.findall("[a-zA-ZÀ-ž]+", text)):
        return None
    if point_size(fit(least, width, height, SMALLEST * 0.9)) < max(span.style.size for span in least) - 1e-6:
        return None
    return fit(spans, width, height)
