"""The whole kit laid out on a table, from the very pieces that are printed."""

from collections.abc import Callable, Sequence
from math import cos, radians, sin

from kitgen.kit.model.card import Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import badge
from kitgen.paper.draw.geometry import Box, circle, placing, polygon, rectangle
from kitgen.paper.draw.paint import BLACK, BLANK, Paint
from kitgen.paper.draw.primitives import Placed
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaflet, Part, Piece, Poster
from kitgen.paper.preview_table import SHADOW, TABLE, Flat, TableTop, lay_pencil
from kitgen.products.board_game.pages.board.poster import board_spread
from kitgen.products.board_game.pages.catalog import HOUSE_PARTS


def preview_maker(brief: Brief, parts: Sequence[Part]) -> Callable[[], bytes]:
    """A picture of whichever parts are given, in the brief's ink."""
    return laid_out(brief, parts).png_maker(brief.options.ink)


def laid_out(brief: Brief, parts: Sequence[Part]) -> TableTop:
    """Whichever parts are given, as if a game were under way."""
    items = {part.name: part.items for part in parts}
    pieces = {name: {item.name: item for item in some if isinstance(item, Piece)} for name, some in items.items()}
    table, extras = TableTop(), pieces.get("extras", {})
    for book in items.get("rulebook", items.get("teacher", ()))[:1]:
        _lay_rulebook(table, book)
    for pad in items.get("pad", ())[:1]:
        flat = Flat.of(pad)
        scale = flat.fitting(225, 160)
        table.lay(flat._replace(sketch=Sketch()), 132, 432, scale, -2)
        table.lay(flat, 134, 430, scale, 4)
        lay_pencil(table, brief, *((100, 455) if any(map(items.get, HOUSE_PARTS)) else (140, 508)))
    if "board" in items or "vocabulary" not in items:
        _lay_board(table, brief, items.get("board", ()))
    else:
        flat, rules = Flat.of(items["vocabulary"][0]), Flat.of(items["rules"][0])
        table.lay(flat, *TABLE.centre, flat.fitting(370, 520), 1.5)
        table.lay(rules, 800, 440, rules.fitting(215, 150), -5)
    _lay_cards(table, brief, pieces.get("cards", {}))
    for at, deck in enumerate(items[name] for name in HOUSE_PARTS if items.get(name)):
        flat = Flat.of(deck[0])
        table.lay(flat, 150 + 66 * at, 502, flat.fitting(76, 106), (-6, 5)[at], 3)
    if (envelope := extras.get("envelope")) and envelope.folds:
        flat = Flat(envelope.front, envelope.folds.bounds)
        table.lay(flat, 822, 492, flat.fitting(86, 112), 9)
    _lay_tokens(table, brief, pieces.get("tokens", {}))
    if die := extras.get("die"):
        _lay_die(table, die, 884, 412)
    return table


def _lay_rulebook(table: TableTop, book: Piece | Poster | Leaflet) -> None:
    cover = Flat.of(book)
    scale = cover.fitting(215, 304)
    for turn in (1.5, -1.5):
        table.lay(cover._replace(sketch=Sketch()), 136, 184, scale, turn)
    table.lay(cover, 134, 180, scale, -4.5)


def _lay_board(table: TableTop, brief: Brief, items: Sequence[Piece | Poster | Leaflet]) -> None:
    x, y = TABLE.centre
    if items and isinstance(items[0], Poster):
        flat, spread = Flat.of(items[0]), board_spread(brief)
        scale, playing = flat.fitting(392, 535), Sketch()
        playing.place(flat.sketch)
        # A game under way: each pawn is a few steps from its start.
        board, taken = brief.game.board, {door.outside for door in brief.game.board.doors} | {*brief.game.board.starts}
        for card, start in zip(brief.game.played(Kind.SUSPECT), board.starts, strict=False):
            free = [square for square, steps in board.steps_from([start]).items() if steps <= 7 and square not in taken]
            if free and not spread.turned:
                taken.add(free[-1])
                box = spread.grid.square(free[-1]).inset(-spread.grid.size * 0.06)
                playing.fill(circle(*box.moved(0.8, 1.4).centre, box.width / 2), SHADOW)
                playing.place(badge(brief, card, box.width), box.x, box.y)
        table.lay(flat._replace(sketch=playing), x, y, scale, 0, 2)
        return
    # Door signs and a team sheet.
    spots = ((-92, -135, -4), (96, -128, 5), (-90, 128, 3), (92, 140, -6))
    for item, (across, down, turn) in zip([*items[:-1][:3], *items[-1:]], spots, strict=False):
        flat = Flat.of(item)
        table.lay(flat, x + across, y + down, flat.fitting(180, 245), turn)


def _lay_cards(table: TableTop, brief: Brief, cards: dict[str, Piece]) -> None:
    """A hand of each kind, fanned; and the pile, face down."""
    for row, kind in enumerate(brief.game.kinds):
        pictured_first = sorted(brief.game.printed(kind), key=lambda card: card.picture is None)
        hand = [Flat.of(cards[card.id]) for card in pictured_first if card.id in cards][:3]
        for at, flat in enumerate(hand):
            turn = (at - (len(hand) - 1) / 2) * 7.5
            x, y = (
                783 + 545 * sin(radians(turn)),
                620 + 216 * row / (len(brief.game.kinds) - 1) - 545 * cos(radians(turn)),
            )
            table.lay(flat, x, y, flat.fitting(76, 106), turn, 3)
    for piece in list(cards.values())[:1]:
        if piece.back:
            flat = Flat(piece.back, Box(0, 0, piece.width, piece.height))
            for at in range(3):
                table.lay(flat, 716 + 3 * at, 496 - 2 * at, flat.fitting(76, 106), -12 + 4 * at, 3)


def _lay_tokens(table: TableTop, brief: Brief, tokens: dict[str, Piece]) -> None:
    for row, kind in enumerate(kind for kind in brief.game.kinds if kind.has_tokens):
        shown = [tokens[card.id] for card in brief.game.printed(kind) if card.id in tokens][-6:]
        for at, piece in enumerate(shown):
            flat = Flat.of(piece)
            if piece.folds:
                # One face of a standing token: from its ridge to its foot.
                ridge = piece.height / 2
                flat = flat._replace(box=Box(0, ridge, piece.width, piece.folds.bounds.bottom - ridge))
            turn = (-7, 4, -2, 8, -5, 3)[at - row]
            table.lay(flat, 684 + 32 * at + 6 * row, 376 + 40 * row + turn * 0.3, flat.fitting(27, 36), turn)


def _lay_die(table: TableTop, die: Piece, x: float, y: float) -> None:
    """Three faces of the net, folded into a cube seen from a corner."""
    if not die.folds:
        return
    row, edge = die.folds.bounds, 17.0
    run, rise, side = edge * cos(radians(30)), edge / 2, row.height
    cube = polygon([(0, -edge), (run, -rise), (run, rise), (0, edge), (-run, rise), (-run, -rise)]).placed(x, y)
    table.covered += cube
    faces = (
        ((0, -1), (run, rise, -run, rise, 0, -edge)),
        ((3, 0), (run, rise, 0, edge, -run, -rise)),
        ((0, 0), (run, -rise, 0, edge, 0, 0)),
    )
    table.sketch.fill(cube, BLANK)
    for (column, above), (a, b, c, d, e, f) in faces:
        face, (left, top) = Sketch(), (row.x + column * side, row.y + above * side)
        face.marks.append(Placed(die.front, placing(-left / side, -top / side, 1 / side), rectangle(Box(0, 0, 1, 1))))
        face.stroke(rectangle(Box(0, 0, 1, 1)), Paint(None, BLACK, BLACK), 0.02)
        table.sketch.marks.append(Placed(face, (a, b, c, d, x + e, y + f), None))
