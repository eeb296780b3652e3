"""Separates a poster's text from its art, so that its tiles can share the art and each hold only its own words."""

from typing import NamedTuple

from kitgen.paper.draw.geometry import IDENTITY, POINT, Box, Matrix, rectangle
from kitgen.paper.draw.primitives import Drawing, Letters, Mark, Placed


class Label(NamedTuple):
    """A run of letters, with the matrix that places it in the whole drawing."""

    letters: Letters
    matrix: Matrix

    @property
    def bounds(self) -> Box:
        run, style, x, y = self.letters
        em = style.size * POINT
        width = (run.width + style.tracking * len(run.glyphs)) * em
        return rectangle(Box(x, y - 0.9 * em, width, 1.15 * em)).transformed(self.matrix).bounds

    @property
    def mark(self) -> Mark:
        return self.letters if self.matrix == IDENTITY else Placed(Drawing([self.letters]), self.matrix, None)


def lift_lettering(drawing: Drawing) -> tuple[Drawing, list[Label]]:
    """Split a drawing into its art and its text. Drawing the text over the art looks like the original."""
    done: dict[Drawing, tuple[Drawing, list[Label]]] = {}

    def lift(whole: Drawing) -> tuple[Drawing, list[Label]]:
        if whole not in done:
            art, labels = Drawing(), []
            for mark in whole.marks:
                if isinstance(mark, Letters):
                    labels.append(Label(mark, IDENTITY))
                elif isinstance(mark, Placed):
                    inner, found = lift(mark.drawing)
                    labels += [Label(letters, _then(matrix, mark.matrix)) for letters, matrix in found]
                    art.marks.append(mark._replace(drawing=inner))
                else:
                    art.marks.append(mark)
            # Art without text stays the same object, which is stored once with its other uses.
            done[whole] = (art if labels else whole, labels)
        return done[whole]

    return lift(drawing)


def _then(first: Matrix, second: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = second
    return (a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m)
