"""What the pages of a hunt share, beyond `artwork/handout_pages.py`: the cover picture and their words."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import leaflet_part, plain
from kitgen.paper.artwork.labels import stacked
from kitgen.paper.artwork.ornament import cover, panel
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import fit
from kitgen.paper.press.pieces import Leaf, Part


def part_of(brief: Brief, name: str, leaves: Sequence[Leaf]) -> Part:
    return leaflet_part(brief, name, f"hunt.parts.{name}", leaves)


def draw_cover(sketch: Sketch, brief: Brief, box: Box) -> None:
    """The kit's cover picture, in a panel."""
    window = panel(brief, box, 2.4)
    sketch.place(cover(brief, box.width, box.height), box.x, box.y, clip=window)
    sketch.stroke(window, brief.palette.trim, 0.4)


def write_prose(sketch: Sketch, brief: Brief, key: str, box: Box, size: float, /, **values: object) -> None:
    """Fit some of our sentences into a box, with their translation in italics."""
    style = plain(brief, size)
    spans = stacked(brief.says(key, **values), style, replace(style, typeface=brief.typefaces.italic))
    sketch.put(fit(spans, box.width, box.height), box, "left", "middle")


def in_line(brief: Brief, key: str, /, **values: object) -> str:
    """A short text of the `hunt` topic, with its translation on the same line."""
    return " · ".join(brief.says(f"hunt.{key}", **values))
