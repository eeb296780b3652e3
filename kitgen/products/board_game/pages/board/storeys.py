"""A house on two storeys: the flights of stairs between them, and their names."""

from kitgen.kit.model.board import Board
from kitgen.kit.model.grid import Square
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.ornament import panel
from kitgen.paper.draw.geometry import Box, circle, joined, line, polygon, rectangle
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, grey, legible, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Style
from kitgen.products.board_game.pages.board.corridors_and_walls import WALL, draw_walls, outdoors
from kitgen.products.board_game.pages.board.labels import legibly, point_size, stacked
from kitgen.products.board_game.pages.board.outlines import rectangles
from kitgen.products.board_game.pages.board.page_layout import FlatBoard, MapPlacement
from kitgen.products.board_game.pages.board.paints import BoardPaints
from kitgen.support.words.text import Text

_WOODS = ("#b47a3e", "#e2b87e")  # in turn, like the tiles of a corridor
_TREADS = 3  # on each square


def _treads(look: BoardPaints, wood: str) -> Sketch:
    """One square of stairs that run up the page, a unit across, centred on the origin."""
    tile, face, run = Sketch(), Box.around(0, 0, 0.9), 0.9 / _TREADS
    tile.fill(rectangle(Box.around(0, 0, 1)), look.mark._replace(saver=WHITE, mono=WHITE))
    tile.fill(rectangle(face), Paint(mix(wood, WHITE, 0.45), mix(wood, WHITE, 0.86), WHITE))
    risers = [Box(face.x, face.y + run * (tread + 0.62), face.width, run * 0.38) for tread in range(_TREADS)]
    tile.fill(joined(map(rectangle, risers)), Paint(wood, mix(wood, WHITE, 0.55), grey(mix(wood, WHITE, 0.6))))
    edges = joined(line(riser.x, riser.bottom, riser.right, riser.bottom) for riser in risers[:-1])
    tile.stroke(edges, Paint(mix(wood, BLACK, 0.4), mix(wood, BLACK, 0.2), BLACK), 0.014)
    tile.stroke(rectangle(face), look.mark, 0.035)
    return tile


def draw_stairs(sketch: Sketch, board: Board, grid: MapPlacement, look: BoardPaints) -> None:
    """Treads on squares that can still be counted, between banisters."""
    treads, size = [_treads(look, wood) for wood in _WOODS], grid.size
    for flight in board.flights:
        rows, columns = (sorted({square[axis] for square in flight}) for axis in (0, 1))
        box = grid.box(Box(columns[0], rows[0], len(columns), len(rows)))
        upright = _runs_up(board, flight)
        for square in sorted(flight):
            sketch.place(treads[sum(square) % 2], *grid.square(square).centre, size, 0 if upright else 90)
        for row, column in sorted(flight):
            for way in (-1, 1):
                if ((row, column + way) if upright else (row + way, column)) not in board.corridors:
                    x, y, _, _ = grid.square((row + (way > 0 and not upright), column + (way > 0 and upright)))
                    draw_walls(sketch, line(x, y, x + size * (not upright), y + size * upright), size, look)
        if len(flight) == len(rows) * len(columns):
            posts = (circle(x, y, size * WALL * 0.8) for x in (box.x, box.right) for y in (box.y, box.bottom))
            sketch.shape(joined(posts), look.edge._replace(mono=WHITE), look.mark, size * 0.04)


def _runs_up(board: Board, flight: frozenset[Square]) -> bool:
    """Whether a flight is entered from above and below, not from the sides."""
    ways = [other[1] == square[1] for square in flight for other in board.corridors[square] if other not in flight]
    return 2 * sum(ways) >= len(ways)


def name_spaces(board: Board) -> list[Box]:
    """The empty stretches beside the stairs, in squares, if the storeys have names to put there."""
    rows = {row for flight in board.flights for row, _ in flight} if board.storeys else set()
    spaces = rectangles({square for square in outdoors(board) if square[0] in rows})
    return [space for space in spaces if space.height == len(rows) > 1]


def draw_storey_names(sketch: Sketch, brief: Brief, spread: FlatBoard, look: BoardPaints) -> list[str]:
    """On each side of the stairs, a signboard for each storey that points at it. Returns a note if there is no room."""
    board, size, signs = brief.game.board, spread.grid.size, []
    names = [brief.text(Text.of(name), brief.languages[0]) for name in board.storeys]
    for space in name_spaces(board):
        half = space._replace(height=space.height / 2)
        boxes = [spread.grid.box(half.moved(0, half.height * at)).inset(0.4 * size, 0.12 * size) for at in (0, 1)]
        pair = [
            _signboard(brief, spread, look, name, box, at == 0)
            for at, (name, box) in enumerate(zip(names, boxes, strict=True))
        ]
        signs += [sign for sign in pair if sign and all(pair)]
    for sign in signs:
        sketch.place(sign)
    return [" / ".join(brief.says("board.storeys_note", upper=names[0], lower=names[1]))] if names and not signs else []


def _signboard(brief: Brief, spread: FlatBoard, look: BoardPaints, name: str, room: Box, up: bool) -> Sketch | None:
    size, ink = spread.grid.size, Paint(legible(WHITE, look.dark), look.dark, BLACK)
    point, pad = 0.55 * size, 0.14 * size
    room = Box(room.x, room.y + point * up, room.width, room.height - point)
    spans = stacked([name], Style(brief.typefaces.display, 27 * (size / 16) ** 0.8, ink, 1.0))
    options = [
        (block, box)
        for box in spread.unseamed([room])
        if (block := legibly(spans, box.width - 4 * pad, box.height - 2 * pad))
    ]
    if not options:
        return None
    block, box = max(options, key=lambda option: point_size(option[0]))
    sign, box = Sketch(), Box.around(*box.centre, min(box.width, 6.5 * size), box.height)
    x, base = box.centre[0], box.y if up else box.bottom
    tip = base + 0.62 * point * (-1 if up else 1)
    sign.shape(polygon([(x - 0.4 * size, base), (x, tip), (x + 0.4 * size, base)]), look.edge, look.edge, 0.3)
    sign.shape(panel(brief, box, 0.2 * size), look.panel, look.edge, 0.04 * size)
    sign.put(block, box, "centre", "middle")
    return sign
