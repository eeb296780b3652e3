"""The gaps between the letters of a set line, through which paper can be cut."""

from collections.abc import Iterator
from typing import NamedTuple

from kitgen.paper.draw.geometry import POINT
from kitgen.paper.draw.text.lines import Line


class LetterGap(NamedTuple):
    """A stretch with no ink, in millimetres from the start of its line, before one glyph of one run."""

    left: float
    right: float
    run: int
    glyph: int


def letter_gaps(line: Line) -> Iterator[LetterGap]:
    """From left to right. Letters that join or overhang each other have none between them."""
    inks, x = [], 0.0
    for number, (run, style) in enumerate(line.runs):
        em = style.size * POINT
        for at, glyph in enumerate(run.glyphs):
            start, end = run.face.inked(glyph.id)
            if end > start:
                inks.append((x + (glyph.across + start) * em, x + (glyph.across + end) * em, number, at))
            x += (glyph.advance + style.tracking) * em
    for at in range(1, len(inks)):
        left, right = max(ink[1] for ink in inks[:at]), min(ink[0] for ink in inks[at:])
        if left < right:
            yield LetterGap(left, right, *inks[at][2:])


def widened(line: Line, gap: LetterGap, extra: float) -> Line:
    """The line with one of its gaps wider by `extra` millimetres."""
    number, at = (gap.run, gap.glyph - 1) if gap.glyph else (gap.run - 1, -1)
    runs = list(line.runs)
    run, style = runs[number]
    glyphs, ems = list(run.glyphs), extra / (style.size * POINT)
    glyphs[at] = glyphs[at]._replace(advance=glyphs[at].advance + ems)
    runs[number] = run._replace(glyphs=tuple(glyphs), width=run.width + ems), style
    return line._replace(runs=tuple(runs), width=line.width + extra)
