"""Flat vector art, and how each ink mode prints it."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from kitgen.paper.draw.geometry import IDENTITY, Box, Outline, joined, overlap
from kitgen.paper.draw.images.emoji import layers
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, decor, luminance, mix
from kitgen.paper.draw.primitives import Drawing, Mark, Placed, Shape

_DETAIL = 0.09  # a shape this small, beside the whole picture, keeps its full strength: eyes, buttons
_TRACE = 0.004  # the width of the line that traces shapes, beside the whole picture
_EMOJI_EDGE = "#3a2f45"


class Stroke(NamedTuple):
    """One shape of a picture, in plain colours."""

    outline: Outline
    fill: str | None
    stroke: str | None = None
    width: float = 1
    dash: tuple[float, ...] = ()
    cap: int = 0
    join: int = 0
    even_odd: bool = False
    backdrop: bool = False
    clips: tuple[Outline, ...] = ()


@dataclass(frozen=True, eq=False)
class Art:
    """A picture's frame, and its drawing in two layers, so that the backdrop can be left out."""

    frame: Box
    backdrop: Drawing
    subject: Drawing
    strokes: tuple[Stroke, ...]  # all that it was made of


def inked(frame: Box, strokes: list[Stroke]) -> Art:
    """Turn plain shapes into art for all three inks: as drawn, as a tinted line drawing, and as a grey one."""
    art, size = Art(frame, Drawing(), Drawing(), tuple(strokes)), max(frame.width, frame.height)
    for stroke in strokes:
        marks: list[Mark] = list(_shapes(stroke, size))
        for clip in reversed(stroke.clips):
            marks = [Placed(Drawing(marks), IDENTITY, clip)]
        # Backdrop shapes drawn over the subject stay in their turn.
        (art.backdrop if stroke.backdrop and not art.subject.marks else art.subject).marks += marks
    return art


def _shapes(stroke: Stroke, size: float) -> list[Shape]:
    def shape(fill: Paint | None, edge: Paint | None, width: float) -> Shape:
        return Shape(stroke.outline, fill, edge, width, stroke.dash, stroke.cap, stroke.join, stroke.even_odd)

    if stroke.backdrop:
        fill, edge = (decor(colour) if colour else None for colour in (stroke.fill, stroke.stroke))
        return [shape(fill, edge, stroke.width)]
    shapes, trace = [], size * _TRACE
    if stroke.fill:
        bounds = stroke.outline.bounds
        fill = _area(stroke.fill, bounds.width * bounds.height < (size * _DETAIL) ** 2)
        shapes.append(Shape(stroke.outline, fill, _line(stroke.fill, None), trace, (), stroke.cap, 1, stroke.even_odd))
    if stroke.stroke and stroke.width > 5 * trace:
        # A fat line is really a shape, so it is traced like one.
        shapes.append(shape(None, _line(stroke.stroke, None), stroke.width + 2 * trace))
        shapes.append(shape(None, _area(stroke.stroke, False), stroke.width))
    elif stroke.stroke:
        shapes.append(shape(None, _line(stroke.stroke, stroke.stroke), stroke.width))
    return shapes


@cache
def _area(colour: str, detail: bool) -> Paint:
    light = luminance(colour)
    if detail:
        return Paint(colour, colour, BLACK if light < 0.06 else WHITE)
    return Paint(colour, mix(colour, WHITE, 0.63), "#b4b4b4" if light < 0.06 else "#e1e1e1" if light < 0.25 else WHITE)


@cache
def _line(colour: str, in_colour: str | None) -> Paint:
    return Paint(in_colour, mix(colour, BLACK, 0.35 * luminance(colour)), BLACK)


@lru_cache(maxsize=64)
def setting(art: Art) -> Drawing:
    """What carries on beside a scene: its backdrop less its subject's shading and edges, and what spans its frame."""
    kept, shaded = [], Box(0, 0, 0, 0)
    edged = {stroke.outline.bounds for stroke in art.strokes if not stroke.backdrop}
    for stroke in art.strokes:
        bounds = stroke.outline.bounds
        if bounds.x <= art.frame.x + 1 and bounds.right >= art.frame.right - 1:
            kept.append(stroke)
        elif not stroke.backdrop:
            shaded = bounds.inset(-1)
        elif bounds in edged:
            continue
        elif overlap(bounds.inset(-0.5), shaded) < 0.9 * (bounds.width + 1) * (bounds.height + 1):
            kept.append(stroke)
    return _drawn(art.frame, kept)


@lru_cache(maxsize=64)
def overhang(art: Art) -> Drawing:
    """The shapes of a scene's subject that stick out of one side of its frame, such as the crown of a tree."""

    def sticks_out(bounds: Box) -> bool:
        return (bounds.x < art.frame.x + 1) != (bounds.right > art.frame.right - 1)

    return _drawn(art.frame, [each for each in art.strokes if not each.backdrop and sticks_out(each.outline.bounds)])


def _drawn(frame: Box, strokes: list[Stroke]) -> Drawing:
    art = inked(frame, strokes)
    return Drawing([*art.backdrop.marks, *art.subject.marks])


@lru_cache(maxsize=512)
def emoji_art(glyph: int) -> Art:
    """An emoji in font units, the right way up, its baseline at y = 0 and its frame tight round it."""
    strokes = [Stroke(outline.transformed((1, 0, 0, -1, 0, 0)), colour) for outline, colour in layers(glyph)]
    whole = joined(stroke.outline for stroke in strokes)
    # Many emoji are pale, and would melt into a pale panel without an edge. Text leaves it out, as a backdrop.
    width = 0.028 * max(whole.bounds[2:])
    art = inked(whole.bounds.inset(-width / 2), strokes)
    art.backdrop.marks.append(Shape(whole, None, Paint(_EMOJI_EDGE, _EMOJI_EDGE, BLACK), width, (), 0, 1, False))
    return art
