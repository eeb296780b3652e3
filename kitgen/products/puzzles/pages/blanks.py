"""Lines to write on."""

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import top_of
from kitgen.paper.draw.geometry import Box, line
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.puzzles.pages.lettering import heading, label, quiet

_RULED = 7.5


def draw_dots(sketch: Sketch, brief: Brief, left: float, right: float, y: float) -> None:
    sketch.stroke(line(left, y, right, y), brief.palette.quiet, 0.25, (0.01, 0.9), round_ends=True)


def draw_blank(sketch: Sketch, brief: Brief, caption: str, box: Box) -> None:
    """A line at the foot of a box, over its caption."""
    y = box.bottom - 4
    draw_dots(sketch, brief, box.x, box.right, y)
    sketch.write(caption, Box(box.x, y + 0.4, box.width, 3.6), quiet(brief), "left")


def draw_notes(sketch: Sketch, brief: Brief, box: Box, title: str = "") -> None:
    """A heading and lines, if the box has room for a few."""
    if (lines := int((box.height - 10) // _RULED)) >= 2:
        top = heading(brief, title or label(brief, "notes"), size=11)
        strip, rest = top_of(top_of(box, box.height - top.height - lines * _RULED, 0)[1], top.height, 0)
        top.draw(sketch, strip)
        for at in range(1, lines + 1):
            draw_dots(sketch, brief, rest.x, rest.right, rest.y + at * _RULED - 1)
