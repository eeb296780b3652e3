"""The real board drawn small and without lettering, for other parts to point at."""

from dataclasses import dataclass

from kitgen.kit.model.board import Board
from kitgen.kit.model.grid import Square
from kitgen.kit.world_plans import as_drawn
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.geometry import Box, Outline, circle, rectangle
from kitgen.paper.draw.paint import BLANK, Paint, mix, solid
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.board_game.pages.board.corridors_and_walls import (
    WALL,
    draw_corridors,
    draw_doors,
    draw_walls,
    outlines_of,
)
from kitgen.products.board_game.pages.board.outlines import rectangles
from kitgen.products.board_game.pages.board.page_layout import MapPlacement
from kitgen.products.board_game.pages.board.paints import RED, BoardPaints, decor_of
from kitgen.products.board_game.pages.board.storeys import draw_stairs


@dataclass(frozen=True)
class Minimap:
    """A map's sketch, and where things are on it."""

    sketch: Sketch
    box: Box  # what the map covers
    grid: MapPlacement
    board: Board
    outlines: dict[str, Outline]  # of each room

    def square(self, square: Square) -> Box:
        return self.grid.square(square)

    def room(self, room: str) -> Box:
        """The largest upright box inside a room."""
        return self._inside(self.board.floors[room])

    @property
    def centre(self) -> Box | None:
        """The Case File's place, if the map has one."""
        return self._inside(self.board.centre) if self.board.centre else None

    def _inside(self, squares: frozenset[Square]) -> Box:
        largest = max(rectangles(squares), key=lambda box: (min(box.width, box.height), box.width * box.height))
        return self.grid.box(largest.inset(WALL / 2))


def minimap_of(brief: Brief, width: float, height: float, paints: dict[str | Square, Paint] | None = None) -> Minimap:
    """The map, centred in a box of this size at the origin. `paints` recolours rooms, by id, and corridor squares."""
    board, look, paints = as_drawn(brief.game, brief.game.kit.theme.ornament), BoardPaints(brief), paints or {}
    size = min(width / (board.width + 2 * WALL), height / (board.height + 2 * WALL))
    box = Box.around(width / 2, height / 2, board.width * size, board.height * size)
    grid, sketch, outlines = MapPlacement(box.x, box.y, size), Sketch(), outlines_of(board, look.curves)
    draw_corridors(sketch, board, grid, look)
    draw_stairs(sketch, board, grid, look)
    for square in board.corridors:
        if square in paints:
            tile = rectangle(grid.square(square).inset(size * 0.03), size * look.curves.tile)
            sketch.shape(tile, paints[square], look.tile_edge, 0.12)
    rooms = {room: grid.outline(outline) for room, outline in outlines.rooms.items()}
    for room, outline in rooms.items():
        colour = decor_of(brief, room).colour
        floor = solid(colour)._replace(colour=mix(colour, "#ffffff", 0.3))
        sketch.fill(outline, paints.get(room, floor))
    sketch.fill(grid.outline(outlines.centre), brief.palette.ground)
    for outline in (*rooms.values(), grid.outline(outlines.centre)):
        draw_walls(sketch, outline, size, look)
    draw_doors(sketch, board, grid, look)
    for number, square in enumerate(board.starts):
        disc = circle(*grid.square(square).centre, size * 0.36)
        sketch.shape(disc, BLANK if number else RED, look.mark, size * 0.08)
    return Minimap(sketch, box, grid, board, rooms)
