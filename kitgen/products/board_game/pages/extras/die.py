"""A die to fold."""

from kitgen.paper.artwork import ornament
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.folding_nets import Net, corners, edges
from kitgen.paper.draw.geometry import Box, circle, joined, rectangle
from kitgen.paper.draw.paint import decor
from kitgen.paper.press.pieces import Piece

DIE_SIDE = 16.0  # as large as a bought one
_TAB = 5.0
# By column and row. In a row of four, every other face is opposite; so are the two arms.
_FACES = {(0, 0): 1, (1, 0): 2, (2, 0): 6, (3, 0): 5, (0, -1): 3, (0, 1): 4}


def die(brief: Brief) -> Piece:
    """A T of six faces and seven tabs, in as many copies as the rules roll."""
    net, side, palette = Net(brief), DIE_SIDE, brief.palette
    for (column, row), number in _FACES.items():
        face = Box(column * side, row * side, side, side)
        net.add(corners(face))
        net.art.fill(rectangle(face), decor(palette.colours.ground))
        net.art.shape(ornament.panel(brief, face.inset(1.1), 1.6), palette.paper, palette.trim, 0.3)
        pips = joined(
            circle(x * side * 0.225, y * side * 0.225, side * (0.13 if number == 1 else 0.082))
            for x, y in _pips(number)
        )
        net.art.fill(pips.placed(*face.centre), palette.text)
        top, right, bottom, _ = edges(corners(face))
        for edge in () if column == 0 else (top, bottom, right) if column == 3 else (top, bottom):
            net.glue_tab(edge, _TAB, 2.5)
    offcuts = [Box(side + 2, y, 3 * side + _TAB - 2, side - _TAB - 0.5) for y in (-side, side + _TAB + 0.5)]
    net.instruct(brief.says("extras.die"), offcuts)
    return net.piece("die", brief.game.rules.dice)


def _pips(number: int) -> list[tuple[int, int]]:
    pairs = [(1, -1), (1, 1), (1, 0)][: number // 2]
    return [*pairs, *((-x, -y) for x, y in pairs), *[(0, 0)] * (number % 2)]
