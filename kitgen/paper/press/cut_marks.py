"""What the press adds to a sheet: lines to cut and fold by, captions, and the stamp of a set."""

from collections.abc import Iterable
from functools import lru_cache

from kitgen.paper.draw.geometry import POINT, Box, Outline, Point, circle, joined, line, rectangle
from kitgen.paper.draw.paint import BLACK, BLANK, KEY, WHITE, Paint, exact
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, Align, Style, Typefaces

HAIR = 0.16  # a little over 0.4 pt, the least that every printer draws
CAPTION_HEIGHT = 3.2
CROSS = 1.5  # from the middle to the tip
GUIDE = exact("#8c8c8c")  # shows on white and on a dark edge alike
QUIET = exact("#555555")
# Far enough apart to sort by at a glance; the number is what counts. A red 1 would pass for the first start.
_SET_COLOURS = ("#0b57a4", "#1b6e2d", "#7b2d9e", "#b3261e", "#9a4d00", "#00696f", "#b0186b", "#3d3d3d")


def cut_line(sketch: Sketch, outline: Outline) -> None:
    """Draw the solid line to cut along round a shaped piece."""
    sketch.stroke(outline, Paint("#777777", "#555555", BLACK), 0.22)


def guide_line(sketch: Sketch, outline: Outline) -> None:
    """Draw a faint dotted line for a straight cut between crosses."""
    sketch.stroke(outline, GUIDE, HAIR, dash=(0.5, 1))


def fold_line(sketch: Sketch, outline: Outline) -> None:
    sketch.stroke(outline, GUIDE, 0.22, dash=(2.4, 1.4))


def crosses(sketch: Sketch, corners: Iterable[Point], within: Box) -> None:
    """Draw a small cross at each corner to cut: black in a white halo, so that it shows on any colour."""
    left, top, right, bottom = within.x, within.y, within.right, within.bottom
    arms = joined(
        line(max(left, x - CROSS), y, min(right, x + CROSS), y)
        + line(x, max(top, y - CROSS), x, min(bottom, y + CROSS))
        for x, y in corners
    )
    sketch.stroke(arms, BLANK, 0.55)
    sketch.stroke(arms, KEY, HAIR)


def crop_marks(sketch: Sketch, xs: Iterable[float], ys: Iterable[float], inner: Box, outer: Box) -> None:
    """Draw crop marks for upright cuts at `xs` and level cuts at `ys`, between the `inner` and `outer` boxes."""
    upright = [(x, start, x, end) for x in xs for start, end in ((outer.y, inner.y), (inner.bottom, outer.bottom))]
    level = [(start, y, end, y) for y in ys for start, end in ((outer.x, inner.x), (inner.right, outer.right))]
    ticks = [line(x1, y1, x2, y2) for x1, y1, x2, y2 in upright + level if x2 - x1 + y2 - y1 > 0.3]
    sketch.stroke(joined(ticks), KEY, HAIR)


def around(boxes: Iterable[Box]) -> Box:
    """The smallest box that holds all these boxes."""
    lefts, tops, rights, bottoms = zip(*((box.x, box.y, box.right, box.bottom) for box in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def caption(sketch: Sketch, typefaces: Typefaces, texts: Iterable[str], box: Box, align: Align = "left") -> float:
    """Write the first of these texts that fits on one line of the smallest type, if any does, and return its width."""
    style = Style(typefaces.text, SMALLEST, QUIET)
    for text in texts:
        if style.width(text) < box.width:
            return sketch.write(text, box, style, align).width
    return 0


@lru_cache(maxsize=512)
def set_stamp(typefaces: Typefaces, number: int, width: float, height: float) -> Sketch:
    """A set's number on a roundel, centred on the origin."""
    colour = _SET_COLOURS[(number - 1) % len(_SET_COLOURS)]
    digits = str(number)
    style = Style(
        typefaces.bold, max(SMALLEST, min(height, width) * 0.62 / POINT), Paint(WHITE, colour, BLACK), leading=1
    )
    wide = min(width, max(height, style.width(digits) + 1.2))
    tall = min(height, wide)
    stamp = Sketch()
    outline = (
        rectangle(Box.around(0, 0, wide, tall).inset(0.15), tall) if wide > tall else circle(0, 0, tall / 2 - 0.15)
    )
    stamp.shape(outline, Paint(colour, WHITE, WHITE), Paint(WHITE, colour, BLACK), 0.3)
    stamp.write(digits, Box.around(0, 0, wide - 0.4, tall), style)
    if set(digits) <= set("0689"):
        # Upside down it would be another set's number.
        half, below = style.width(digits) / 2, style.size * POINT * 0.46
        stamp.stroke(line(-half, below, half, below), style.paint, 0.22)
    return stamp
