"""The four things that a drawing is made of."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.geometry import Box, Matrix, Outline
from kitgen.paper.draw.paint import Paint
from kitgen.paper.draw.text.lines import Style
from kitgen.paper.draw.text.shaping import Run


class Shape(NamedTuple):
    """An outline, filled, stroked or both. Caps and joins are PDF's numbers: 0 sharp, 1 round, 2 square or bevel."""

    outline: Outline
    fill: Paint | None = None
    stroke: Paint | None = None
    width: float = 0.2
    dash: tuple[float, ...] = ()
    cap: int = 0
    join: int = 1
    even_odd: bool = False


class Letters(NamedTuple):
    """A run of glyphs whose baseline starts at (x, y)."""

    run: Run
    style: Style
    x: float
    y: float


class Photo(NamedTuple):
    """A picture made of pixels, which fills its box or, if `whole`, fits inside it."""

    picture: Picture
    box: Box
    whole: bool


class Placed(NamedTuple):
    """Another drawing, moved by a matrix and cut to an outline given in the holder's own coordinates."""

    drawing: "Drawing"
    matrix: Matrix
    clip: Outline | None


Mark = Shape | Letters | Photo | Placed


@dataclass(eq=False)
class Drawing:
    """Marks in the order in which they are painted."""

    marks: list[Mark] = field(default_factory=list)
