"""Each room as a place: its floor, its picture, its name and its fixtures."""

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.symbols import path
from kitgen.paper.draw.geometry import Box, circle, joined, rectangle
from kitgen.paper.draw.paint import BLACK, BLANK, decor, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Style
from kitgen.products.board_game.pages.board.corridors_and_walls import (
    WALL,
    draw_walls,
    outer_corridor_walls,
    outlines_of,
)
from kitgen.products.board_game.pages.board.floor_patterns import draw_floor
from kitgen.products.board_game.pages.board.labels import stacked
from kitgen.products.board_game.pages.board.nameplates import draw_nameplate
from kitgen.products.board_game.pages.board.page_layout import FlatBoard
from kitgen.products.board_game.pages.board.paints import BoardPaints, decor_of
from kitgen.products.board_game.pages.board.room_layout import Furnisher, Furnishing
from kitgen.products.board_game.pages.board.room_markers import face_down_fixtures, passage_fixtures
from kitgen.products.board_game.pages.board.room_scenes import draw_scene


def draw_rooms(sketch: Sketch, brief: Brief, spread: FlatBoard, look: BoardPaints) -> list[str]:
    """Floors, walls and what stands on them. Returns notes on what found no room."""
    board, grid = brief.game.board, spread.grid
    walls = {room: grid.outline(outline) for room, outline in outlines_of(board, look.curves).rooms.items()}
    notes, furniture = [], Sketch()
    for room, wall in walls.items():
        dressed, shadow = decor_of(brief, room), Sketch()
        laid, unsaid = _lay_out(brief, spread, look, room)
        notes += unsaid
        scene = laid.picture if dressed.card and room not in board.closed else None
        draw_floor(sketch, dressed, wall, grid.size, top=scene.bottom if scene else wall.bounds.y)
        if laid.picture and room in board.closed:
            _padlock(furniture, laid.picture, look)
        elif scene and dressed.card:
            draw_scene(sketch, brief, dressed.card, wall, scene, look, [box for _, box in laid.fixtures if box])
        shadow.stroke(wall, decor(mix(dressed.colour, BLACK, 0.28)), grid.size * WALL * 1.5)
        sketch.place(shadow, clip=wall)
        if laid.name:
            draw_nameplate(furniture, brief, laid.name, look)
        for fixture, box in laid.fixtures:
            if box:
                furniture.place(fixture.sketch, box.x, box.y)
    # A world's hedges or timbers also run where a corridor meets the outdoors.
    outer = [grid.outline(outer_corridor_walls(board))] if look.style.world else []
    draw_walls(sketch, joined([*outer, *walls.values()]), grid.size, look)
    sketch.marks += furniture.marks
    return notes


def _lay_out(brief: Brief, spread: FlatBoard, look: BoardPaints, room: str) -> tuple[Furnishing, list[str]]:
    game, size, dressed = brief.game, spread.grid.size, decor_of(brief, room)
    closed = room in game.board.closed
    style = Style(brief.typefaces.display, 19 * (size / 16) ** 0.8, brief.palette.text, 1.05)
    name = stacked(brief.texts(dressed.name), style)
    if closed:
        shut = Style(brief.typefaces.bold, style.size * 0.7, brief.palette.text, 1.2, 0.06)
        name += stacked([" · ".join(brief.says("board.closed"))], shut)
    far_ends = [ends[ends[0] == room] for ends in game.board.open_passages if room in ends]
    fixtures = [passage_fixtures(brief, look, room, far_end, size) for far_end in far_ends]
    if room in game.face_down_rooms:
        fixtures.append(face_down_fixtures(brief, look, size))

    furnisher = Furnisher(game.board, room, spread, len(name), 0.11 if look.style.world else 0)
    laid = furnisher.furnish(name, fixtures)
    notes = [fixture.note for fixture, _ in laid.fixtures if fixture.note]
    if laid.name is None:
        letter = next(letter for letter, called in game.board.letters if called == room)
        laid = furnisher.furnish(stacked([letter], style), fixtures)
        notes.append(f"{letter} = {' / '.join(span.text.strip() for span in name)}")
    return furnisher.enlarged(laid) if look.style.world else laid, notes


def _padlock(sketch: Sketch, box: Box, look: BoardPaints) -> None:
    lock = Sketch()
    lock.shape(circle(0, 0, 0.5), BLANK, look.mark, 0.02)
    lock.stroke(path("M -.14 0 L -.14 -.15 C -.14 -.35 .14 -.35 .14 -.15 L .14 0"), look.mark, 0.06)
    lock.fill(rectangle(Box(-0.23, -0.06, 0.46, 0.35), 0.05), look.mark)
    lock.fill(circle(0, 0.08, 0.05) + rectangle(Box(-0.02, 0.1, 0.04, 0.11)), BLANK)
    sketch.place(lock, *box.centre, 0.55 * min(box.width, box.height))
