"""The pale label that carries text on a patterned piece."""

from kitgen.paper.artwork import ornament
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SetText


def plate(sketch: Sketch, brief: Brief, block: SetText, box: Box) -> None:
    """Draw a double-ruled label, and centre text on it. The text needs 3 mm at each side."""
    palette = brief.palette
    sketch.shape(
        ornament.panel(brief, box, 2.2), palette.paper, palette.keyline._replace(colour=palette.colours.accent), 0.5
    )
    sketch.stroke(ornament.panel(brief, box.inset(1), 1.9), palette.trim, 0.2)
    sketch.put(block, box, "centre", "middle")
