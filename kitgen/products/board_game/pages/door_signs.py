"""What takes the board's place when the game is played in real rooms: door signs and team sheets."""

from kitgen.kit.model.card import Card, Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import kind_badge
from kitgen.paper.artwork.cast import framed
from kitgen.paper.artwork.labels import stacked
from kitgen.paper.artwork.ornament import divider, frame, medallion, panel
from kitgen.paper.draw.geometry import Box, circle, joined, line, rectangle
from kitgen.paper.draw.paint import BLANK, decor, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Style, fit
from kitgen.paper.press.pieces import Part, Piece, Stock
from kitgen.paper.press.printable_area import piece_room
from kitgen.products.board_game.pages.board.corridors_and_walls import draw_walls
from kitgen.products.board_game.pages.board.floor_patterns import draw_floor
from kitgen.products.board_game.pages.board.nameplates import draw_plate
from kitgen.products.board_game.pages.board.paints import BoardPaints, decor_of
from kitgen.products.board_game.pages.board.room_markers import face_down_sign

_SIGN = (190.0, 256.0)  # one to a sheet, of A4 or of Letter
_TEAM_SHEET = (190.0, 128.0)
_ROW = 7.4


def draw_signs(brief: Brief) -> Part:
    """A sign for each room, which serves any number of sets, and a sheet for each team."""
    game, room = brief.game, piece_room(brief.options)
    sign, sheet = (Box(0, 0, *map(min, size, room)) for size in (_SIGN, _TEAM_SHEET))
    pieces = [
        Piece(f"sign-{card.id}", sign.width, sign.height, _sign(brief, card, sign), stock=Stock.PAPER, shared=True)
        for card in game.printed(Kind.ROOM)
    ]
    teams = max(game.most_players, game.rules.fewest_players)
    pieces.append(Piece("team", sheet.width, sheet.height, _team_sheet(brief, sheet), None, Stock.PAPER, teams))
    return Part("board", " / ".join(brief.says("signs.title")), tuple(pieces))


def _sign(brief: Brief, card: Card, whole: Box) -> Sketch:
    """The room as it would be on the board, large enough to read across a classroom."""
    sketch, look, typefaces, palette = Sketch(), BoardPaints(brief), brief.typefaces, brief.palette
    floor = Box(5, 5, whole.width - 10, whole.height - 50)
    wall = panel(brief, floor, 12)
    draw_floor(sketch, decor_of(brief, card.id), wall, 24, colour_only=True)
    draw_walls(sketch, wall, 15, look)
    style = Style(typefaces.display, 62, palette.text, 1.05)
    name = fit(stacked(brief.texts(card.name), style, style.scaled(0.7)), floor.width - 38, 38)
    plate = Box.around(floor.centre[0], 0, max(name.width + 22, 90), name.height + 12)
    plate = plate._replace(y=floor.bottom - 10 - plate.height)
    side = min(floor.width - 26, plate.y + 9 - floor.y - 10)
    sketch.place(framed(brief, card, side, side), floor.centre[0] - side / 2, plate.y + 9 - side)
    draw_plate(sketch, brief, name, plate, look)

    blurb = brief.blurbs(card)
    if card.id in brief.game.face_down_rooms:
        sketch.place(face_down_sign(brief, look), floor.x + 17, floor.y + 20, 20, -8)
        blurb = brief.says("signs.face_down")
    quip = Style(typefaces.italic, 19, palette.text, 1.15)
    words = Box(floor.x, floor.bottom + 5, floor.width, 17)
    sketch.put(
        fit(stacked(blurb or brief.says("signs.here"), quip), words.width, words.height), words, "centre", "middle"
    )
    sketch.place(divider(brief, 60), whole.centre[0] - 45, words.bottom + 3.5, 1.5)
    title = Box(floor.x, words.bottom + 7.5, floor.width, 11)
    sketch.write(
        " · ".join(brief.texts(brief.game.kit.title)), title, Style(typefaces.display, 15, palette.heading, 1.05)
    )
    return sketch


def _team_sheet(brief: Brief, whole: Box) -> Sketch:
    """The team's name and members, a record of its suggestions, and its one accusation."""
    sketch, palette, typefaces, box = Sketch(), brief.palette, brief.typefaces, whole.inset(9, 8.5)
    sketch.place(frame(brief, whole.width - 6, whole.height - 6), 3, 3)
    sketch.fill(circle(box.x + 12, box.y + 12, 11.5), palette.ground)
    sketch.place(medallion(brief, 24), box.x, box.y)
    label, small = Style(typefaces.display, 14, palette.heading, 1.05), Style(typefaces.bold, 9, palette.text, 1)
    for at, key in enumerate(("team", "members")):
        row = Box(box.x + 28, box.y + 12 * at, box.width - 28, 11)
        used = sketch.write(" / ".join(brief.says(f"signs.{key}")), row._replace(width=72), label, "left", "bottom")
        sketch.stroke(line(used.right + 2, row.bottom - 1, row.right, row.bottom - 1), palette.rule, 0.25)

    head = Box(box.x, box.y + 27, box.width, 10)
    last = Box(box.x, box.bottom - 19, box.width, 19)
    kinds = brief.game.kinds
    width, tint = box.width / (len(kinds) + 1), decor(mix(palette.colours.paper, palette.colours.accent, 0.25))
    sketch.shape(rectangle(head, 1.5), tint, palette.keyline)
    headings = [*(brief.texts(brief.word(kind.value)) for kind in kinds), brief.says("signs.answer")]
    for at, (texts, kind) in enumerate(zip(headings, [*kinds, None], strict=True)):
        cell = Box(box.x + at * width + 1.5, head.y + 0.8, width - 3, head.height - 1.6)
        if kind:
            sketch.place(kind_badge(brief, kind, 7), cell.x, cell.centre[1] - 3.5)
            cell = Box(cell.x + 8.5, cell.y, cell.width - 8.5, cell.height)
        sketch.put(fit(stacked(texts, small), cell.width, cell.height), cell, "left", "middle")
    rows = [head.bottom + _ROW * row for row in range(1, int((last.y - 2 - head.bottom) / _ROW) + 1)]
    sketch.stroke(joined(line(box.x, y, box.right, y) for y in rows), palette.rule, 0.2)
    uprights = (box.x + width * (at + 1) for at in range(len(kinds)))
    sketch.stroke(joined(line(x, head.bottom, x, max(rows, default=head.bottom)) for x in uprights), palette.rule, 0.2)

    sketch.shape(panel(brief, last, 2), tint, palette.trim, 0.35)
    caption = Box(last.x + 3, last.y + 1, last.width - 6, 6)
    sketch.write(" / ".join(brief.says("signs.accusation")), caption, label.scaled(0.85), "left")
    pitch = (caption.width + 2) / len(kinds)
    for at, kind in enumerate(kinds):
        slot = Box(caption.x + at * pitch, caption.bottom + 0.6, pitch - 2, 9)
        sketch.shape(rectangle(slot, 1.5), BLANK, palette.rule)
        sketch.place(kind_badge(brief, kind, 7), slot.x + 1, slot.y + 1)
    return sketch
