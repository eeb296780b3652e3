"""A ruler to check a print against a real one."""

from kitgen.paper.draw.geometry import Box, joined, line
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Style


def ruler(length: int, style: Style) -> Sketch:
    """Millimetres from (0, 0) to the right, with ticks and figures below; 8 mm high."""
    sketch = Sketch()
    ticks = (line(x, 0, x, 4 if x % 10 == 0 else 2.9 if x % 5 == 0 else 1.8) for x in range(length + 1))
    sketch.stroke(line(0, 0, length, 0) + joined(ticks), style.paint, 0.18)
    for x in range(0, length + 1, 10):
        sketch.write(str(x), Box.around(x, 6.2, 8, 3.6), style)
    return sketch
