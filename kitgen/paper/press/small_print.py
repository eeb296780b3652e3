"""The warning for text that had to shrink, to fit its box, until it can hardly be read."""

from collections.abc import Iterable

from kitgen.paper.draw.primitives import Drawing, Letters, Placed
from kitgen.support.complaints import Complaint
from kitgen.support.words.names import excerpt

READABLE = 6.0  # points


def small_print(file: str, pages: Iterable[Drawing]) -> list[Complaint]:
    """One warning, which quotes the smallest text, if any on these pages is set too small. Miniatures do not count."""
    small: list[Letters] = []
    waiting = list(pages)
    seen = set(waiting)
    while waiting:
        for mark in waiting.pop().marks:
            if isinstance(mark, Placed) and mark.drawing not in seen:
                seen.add(mark.drawing)
                waiting.append(mark.drawing)
            elif isinstance(mark, Letters) and mark.style.size < READABLE:
                small.append(mark)
    if not small:
        return []
    worst = min(small, key=lambda mark: (mark.style.size, -len(mark.run.glyphs)))
    text, size = excerpt("".join(glyph.text for glyph in worst.run.glyphs)), int(worst.style.size * 10) / 10
    return [Complaint.of("press.small-print", file=file, text=text, size=size)]
