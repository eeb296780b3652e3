"""The board as it is printed."""

from kitgen.parts.board.grid import spread_of
from kitgen.parts.board.plan import board_plan
from kitgen.parts.brief import Brief
from kitgen.press.pieces import Part, Poster
from kitgen.press.plan import tile_room


def square_size(brief: Brief) -> float:
    """The side of a corridor square, in millimetres."""
    return spread_of(brief.game.board, tile_room(brief.options)).grid.size


def draw_board(brief: Brief) -> Part:
    s = spread_of(brief.game.board, tile_room(brief.options))
    sketch = board_plan(brief, s.width, s.height).sketch
    return Part("board", "board", (Poster("board", s.width, s.height, sketch, s.seams_across, s.seams_down),))
