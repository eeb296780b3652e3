"""The board as it is printed: one picture, with the seams along which the press splits it."""

from dataclasses import replace
from importlib import import_module

from kitgen.kit.world_plans import as_drawn
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.geometry import Box, rectangle
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Part, Poster
from kitgen.paper.press.printable_area import tile_room
from kitgen.products.board_game.pages.board.case_file import draw_case_file
from kitgen.products.board_game.pages.board.corridors_and_walls import draw_corridors, draw_doors
from kitgen.products.board_game.pages.board.margins import draw_foot
from kitgen.products.board_game.pages.board.page_layout import FlatBoard, spread_of
from kitgen.products.board_game.pages.board.paints import BoardPaints
from kitgen.products.board_game.pages.board.rooms import draw_rooms
from kitgen.products.board_game.pages.board.starts import draw_starts
from kitgen.products.board_game.pages.board.storeys import draw_stairs, draw_storey_names

_BLEED = 3.0


def board_spread(brief: Brief) -> FlatBoard:
    """Where the map and the seams lie on the printed board."""
    spread = spread_of(brief.game.board, tile_room(brief.options))
    return replace(spread, seams_across=(), seams_down=()) if brief.options.copy_shop else spread


def square_size(brief: Brief) -> float:
    """The side of a corridor square, in millimetres."""
    return board_spread(brief).grid.size


def draw_board(brief: Brief) -> Part:
    """The board, for as many pages as the options say."""
    spread, front = board_spread(brief), Sketch()
    width, height, across, down = spread.width, spread.height, spread.seams_across, spread.seams_down
    drawn = as_drawn(brief.game, brief.game.kit.theme.ornament)
    picture = _picture(
        brief if drawn == brief.game.board else replace(brief, game=replace(brief.game, board=drawn)), spread
    )
    if spread.turned:
        width, height, across, down = height, width, tuple(height - y for y in reversed(down)), across
    edge = rectangle(Box(0, 0, width, height).inset(-_BLEED))
    front.place(picture, width * spread.turned, 0, turn=90 * spread.turned, clip=edge)
    mark = Box(0.5, spread.map.bottom, 6, 6)
    if spread.turned:
        mark = Box(width - mark.bottom, mark.x, 6, 6)
    poster = Poster("board", width, height, front, across, down, bleed=_BLEED, set_mark=mark)
    return Part("board", " / ".join(brief.says("board.title")), (poster,))


def _picture(brief: Brief, spread: FlatBoard) -> Sketch:
    sketch, look, board = Sketch(), BoardPaints(brief), brief.game.board
    area = Box(0, 0, spread.width, spread.height).inset(-_BLEED)
    surroundings = import_module(f"kitgen.products.board_game.pages.board.surroundings.{look.style.surroundings}")
    foot = surroundings.draw_surroundings(sketch, brief, spread, look, area)
    draw_corridors(sketch, board, spread.grid, look)
    notes = draw_rooms(sketch, brief, spread, look)
    draw_case_file(sketch, brief, spread, look)
    draw_stairs(sketch, board, spread.grid, look)
    notes += draw_storey_names(sketch, brief, spread, look)
    draw_doors(sketch, board, spread.grid, look)
    draw_foot(sketch, brief, spread, look, foot, draw_starts(sketch, brief, spread.grid, look) + notes)
    return sketch
