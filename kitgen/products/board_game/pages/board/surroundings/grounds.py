"""The surroundings of a house: a patterned ground, a border, a path round the walls, and something in each nook."""

from functools import partial

from kitgen.kit.model.board import Board
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.ornament import corner_sprays, frame, ground
from kitgen.paper.draw.geometry import Box, overlap
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.board_game.pages.board.corridors_and_walls import is_built_over, outdoors, outlines_of
from kitgen.products.board_game.pages.board.margins import Foot, draw_cartouche, draw_title_on_banner, margin_band
from kitgen.products.board_game.pages.board.outlines import rectangles
from kitgen.products.board_game.pages.board.page_layout import FlatBoard
from kitgen.products.board_game.pages.board.paints import BoardPaints
from kitgen.products.board_game.pages.board.storeys import name_spaces


def draw_surroundings(sketch: Sketch, brief: Brief, spread: FlatBoard, look: BoardPaints, area: Box) -> Foot:
    """Returns where the key and the notes go."""
    colours, scale, size = brief.palette.colours, spread.scale, spread.grid.size
    hidden = partial(_is_built_over, brief.game.board, spread, area)
    sketch.place(ground(brief, area.width, area.height, 1.7 * scale, hidden), area.x, area.y)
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


def _is_built_over(board: Board, spread: FlatBoard, area: Box, tile: Box) -> bool:
    """Whether the house or a cartouche covers all of a box, which is measured from the corner of `area`."""
    tile, grid = tile.moved(area.x, area.y), spread.grid
    bands = (margin_band(spread, top).inset(5 * spread.scale, 0) for top in (True, False))
    return any(band.holds(tile) for band in bands) or is_built_over(board, grid, tile)


def _nooks(brief: Brief) -> list[Box]:
    """The empty stretches of the map that can take an ornament, in squares."""
    board, taken = brief.game.board, list[Box]()
    named = {row for space in name_spaces(board) for row in range(int(space.y), int(space.bottom))}
    free = {square for square in outdoors(board) if square[0] not in named}
    for box in sorted(rectangles(free), key=lambda box: (-min(box[2:]), -box.width * box.height)):
        if min(box[2:]) >= 2 and box.width * box.height > 4 and not any(overlap(box, other) for other in taken):
            taken.append(box)
    return taken
