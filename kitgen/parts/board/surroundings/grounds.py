"""The surroundings of a house: a patterned ground, a border, a path round the walls, and something in each nook."""

from kitgen.artwork.brief import Brief
from kitgen.artwork.ornament import corner_sprays, frame, ground
from kitgen.draw.geometry import Box, overlap
from kitgen.draw.sketch import Sketch
from kitgen.parts.board.corridors_and_walls import outdoors, outlines_of
from kitgen.parts.board.margins import Foot, draw_cartouche, draw_title_on_banner, margin_band
from kitgen.parts.board.outlines import rectangles
from kitgen.parts.board.page_layout import FlatBoard
from kitgen.parts.board.paints import BoardPaints
from kitgen.parts.board.storeys import name_spaces


def draw_surroundings(sketch: Sketch, brief: Brief, spread: FlatBoard, look: BoardPaints, area: Box) -> Foot:
    """Returns where the key and the notes go."""
    colours, scale, size = brief.palette.colours, spread.scale, spread.grid.size
    sketch.place(ground(brief, area.width, area.height, 1.7 * scale), area.x, area.y)
    border, bold = Box(0, 0, spread.width, spread.height).inset(2.2 * scale), 1.6 * scale
    sketch.place(frame(brief, border.width / bold, border.height / bold, look.edge), border.x, border.y, bold)
    house = spread.grid.outline(outlines_of(brief.game.board, look.curves).whole)
    look.style.edge_house(sketch, house, size, colours)
    nook = look.style.nook(brief.palette, look.edge)
    for box in _nooks(brief):
        sketch.place(nook, *spread.grid.point(*box.centre), size * (min(box.width, box.height, 4) - 0.75))
    for top in (True, False):
        draw_cartouche(sketch, brief, margin_band(spread, top), look, scale)
    sprays = corner_sprays(brief, border, 46 * scale)
    sketch.place(sprays)
    taken = 17 * scale * bool(sprays.marks)
    draw_title_on_banner(sketch, brief, spread, taken)
    return Foot(margin_band(spread, top=False).inset(taken, 0))


def _nooks(brief: Brief) -> list[Box]:
    """The empty stretches of the map that can take an ornament, in squares."""
    board, taken = brief.game.board, list[Box]()
    named = {row for space in name_spaces(board) for row in range(int(space.y), int(space.bottom))}
    free = {square for square in outdoors(board) if square[0] not in named}
    for box in sorted(rectangles(free), key=lambda box: (-min(box[2:]), -box.width * box.height)):
        if min(box[2:]) >= 2 and box.width * box.height > 4 and not any(overlap(box, other) for other in taken):
            taken.append(box)
    return taken
