"""Each room as a place: its floor, its picture, its name and its fixtures."""

from kitgen.artwork.brief import Brief
from kitgen.artwork.emblems import portrait
from kitgen.artwork.symbols import path
from kitgen.draw.geometry import Box, circle, joined, rectangle
from kitgen.draw.paint import BLACK, BLANK, WHITE, Paint, decor, mix
from kitgen.draw.sketch import Sketch
from kitgen.draw.text.lines import Style
from kitgen.model.card import Card, Kind
from kitgen.parts.board.corridors_and_walls import WALL, draw_walls, outlines_of
from kitgen.parts.board.floor_patterns import draw_floor
from kitgen.parts.board.labels import stacked
from kitgen.parts.board.nameplates import draw_sign
from kitgen.parts.board.page_layout import FlatBoard
from kitgen.parts.board.paints import BoardPaints, decor_of
from kitgen.parts.board.room_layout import Furnisher
from kitgen.parts.board.room_markers import face_down_fixtures, passage_fixtures


def draw_rooms(sketch: Sketch, brief: Brief, spread: FlatBoard, look: BoardPaints) -> list[str]:
    """Floors, walls and what stands on them. Returns notes on what found no room."""
    board, grid = brief.game.board, spread.grid
    walls = {room: grid.outline(outline) for room, outline in outlines_of(board, look.curves).rooms.items()}
    for room, wall in walls.items():
        dressed, shadow = decor_of(brief, room), Sketch()
        draw_floor(sketch, dressed, wall, grid.size)
        shadow.stroke(wall, decor(mix(dressed.colour, BLACK, 0.28)), grid.size * WALL * 1.75)
        sketch.place(shadow, clip=wall)
    draw_walls(sketch, joined(walls.values()), grid.size, look)
    return [note for room in walls for note in _furnish(sketch, brief, spread, look, room)]


def _furnish(sketch: Sketch, brief: Brief, spread: FlatBoard, look: BoardPaints, room: str) -> list[str]:
    game, size, dressed = brief.game, spread.grid.size, decor_of(brief, room)
    closed = room in game.board.closed
    style = Style(brief.faces.display, 19 * (size / 16) ** 0.8, brief.palette.text, 1.05)
    name = stacked(brief.texts(dressed.name), style)
    if closed:
        shut = Style(brief.faces.bold, style.size * 0.7, brief.palette.text, 1.2, 0.06)
        name += stacked([" · ".join(brief.says("board.closed"))], shut)
    far_ends = [ends[ends[0] == room] for ends in game.board.open_passages if room in ends]
    fixtures = [passage_fixtures(brief, look, room, far_end, size) for far_end in far_ends]
    if room in game.face_down_rooms:
        fixtures.append(face_down_fixtures(brief, look, size))

    furnisher = Furnisher(game.board, room, spread, game.rules.most_players)
    laid = furnisher.furnish(name, fixtures)
    notes = [fixture.note for fixture, _ in laid.fixtures if fixture.note]
    if laid.name is None:
        letter = next(letter for letter, called in game.board.letters if called == room)
        laid = furnisher.furnish(stacked([letter], style), fixtures)
        notes.append(f"{letter} = {' / '.join(span.text.strip() for span in name)}")
    if laid.picture and closed:
        _padlock(sketch, laid.picture, look)
    elif laid.picture and dressed.card:
        draw_picture(sketch, brief, dressed.card, laid.picture, look)
    if laid.name:
        plate = furnisher.plate_for(laid.name[1], laid)
        draw_sign(sketch, brief, laid.name, plate, look, dressed.colour, [Kind.ROOM])
    for fixture, box in laid.fixtures:
        if box:
            sketch.place(fixture.sketch, box.x, box.y)
    return notes


def draw_picture(sketch: Sketch, brief: Brief, card: Card, box: Box, look: BoardPaints) -> None:
    """A room's picture in the theme's frame."""
    rim = 0.03 * min(box.width, box.height) + 0.3
    inner, outer = box.inset(rim), look.style.window(box)
    sketch.fill(outer.placed(rim * 0.4, rim * 0.7), decor(mix(card.colour, BLACK, 0.4)))
    band = Paint(look.colours.mount, WHITE, WHITE)
    sketch.shape(outer, band, look.mark._replace(saver=look.edge.saver), rim * 0.25)
    window = look.style.window(inner)
    sketch.place(portrait(brief, card, round(inner.width, 2), round(inner.height, 2)), inner.x, inner.y, clip=window)
    sketch.stroke(window, look.mark._replace(saver=look.edge.saver), rim * 0.16)


def _padlock(sketch: Sketch, box: Box, look: BoardPaints) -> None:
    lock = Sketch()
    lock.shape(circle(0, 0, 0.5), BLANK, look.mark, 0.02)
    lock.stroke(path("M -.14 0 L -.14 -.15 C -.14 -.35 .14 -.35 .14 -.15 L .14 0"), look.mark, 0.06)
    lock.fill(rectangle(Box(-0.23, -0.06, 0.46, 0.35), 0.05), look.mark)
    lock.fill(circle(0, 0.08, 0.05) + rectangle(Box(-0.02, 0.1, 0.04, 0.11)), BLANK)
    sketch.place(lock, *box.centre, 0.7 * min(box.width, box.height))
