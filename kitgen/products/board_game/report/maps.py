"""The board in the report: where pawns go, and where the findings lie."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from kitgen.game.verdict import Finding, Table
from kitgen.kit.model.grid import Square
from kitgen.paper.draw.flow.blocks import Block, abreast, stacked
from kitgen.paper.draw.geometry import Box, circle, rectangle
from kitgen.paper.draw.paint import BLACK, BLANK, WHITE, Paint, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span
from kitgen.products.board_game.pages.board.labels import legibly
from kitgen.products.board_game.pages.board.minimap import Minimap, minimap_of
from kitgen.products.board_game.pages.board.paints import decor_of
from kitgen.products.board_game.report.styles import LEVELS, ReportStyles

_HEAT = ("#fffbe0", "#fee08b", "#fdb253", "#f07430", "#c9352b", "#7f1230")  # each darker, so it reads in grey too
_SHARE = 0.58  # of the page's width, for the map
_TALLEST = 108.0  # so that a usual report keeps to two pages
_PALE = Paint("#eef0f3", WHITE, WHITE)


def _heat(level: int) -> Paint:
    return Paint(_HEAT[level], mix(_HEAT[level], WHITE, 0.3), mix(WHITE, BLACK, 0.14 * level))


def _name_rooms(styles: ReportStyles, plan: Minimap) -> None:
    """Each room's letter in the map, with its name where that fits."""
    letters = {room: letter for letter, room in reversed(plan.board.letters)}
    for room in plan.board.floors:
        box, letter = plan.room(room).inset(plan.grid.size * 0.2), Span(letters[room], styles.bold)
        name = Span("\n" + styles.brief.text(decor_of(styles.brief, room).name, styles.language), styles.small)
        if block := legibly([letter, name], box.width, box.height) or legibly([letter], box.width, box.height):
            plan.sketch.put(block, box, "centre", "middle")


def _map_height(styles: ReportStyles, width: float) -> float:
    board = styles.brief.game.board
    return min(_TALLEST, width * (board.height + 1) / (board.width + 1))


def visit_charts(styles: ReportStyles, tables: Sequence[Table]) -> list[Block]:
    """Each room's share of the visits, over all the tables, beside the heat map if there is a board."""
    rooms: Counter[str] = Counter()
    squares: Counter[Square] = Counter()
    for table in tables:
        rooms.update(dict(table.room_visits))
        squares.update(dict(table.square_visits))
    letters = {room: letter for letter, room in styles.brief.game.board.letters}
    most = max(rooms.values()) or 1

    def bar(room: str, sketch: Sketch, box: Box) -> None:
        name = styles.brief.text(decor_of(styles.brief, room).name, styles.language)
        label = f"{letters[room]} · {name}" if room in letters else name
        sketch.write(label, box._replace(width=box.width * 0.5), styles.small.scaled(9 / 8), "left")
        length = 0.3 + (box.width * 0.48 - 10) * rooms[room] / most
        filled = Box(box.x + box.width * 0.52, box.centre[1] - 1.9, length, 3.8)
        sketch.fill(rectangle(filled), styles.bar)
        styles.tag(sketch, styles.percent(rooms[room] / len(tables)), filled.right + 1.2, box.centre[1], "left", True)

    bars = [Block(6.2, partial(bar, room), 0 if at else 4) for at, (room, _) in enumerate(rooms.most_common())]
    if not squares:
        return bars
    width, busiest = styles.width * _SHARE, max(squares.values()) or 1
    levels = {square: min(len(_HEAT) - 1, int(len(_HEAT) * steps / busiest)) for square, steps in squares.items()}
    paints: dict[str | Square, Paint] = {square: _heat(level) for square, level in levels.items()}
    paints |= dict.fromkeys(styles.brief.game.board.open_rooms, _PALE)
    plan = minimap_of(styles.brief, width, height := _map_height(styles, width), paints)
    _name_rooms(styles, plan)

    def key(sketch: Sketch, box: Box) -> None:
        sketch.write(styles.say("visits.key"), box._replace(height=7), styles.small, "left", "bottom")
        step = box.width / len(_HEAT)
        for level in range(len(_HEAT)):
            sketch.shape(
                rectangle(Box(box.x + level * step, box.y + 8, step, 4)), _heat(level), styles.brief.palette.rule
            )
        styles.tag(sketch, "0", box.x, box.y + 14.5, "left")
        styles.tag(
            sketch, styles.say("number", value=round(busiest / len(tables), 1)), box.right, box.y + 14.5, "right"
        )

    drawn = Block(height, lambda sketch, box: sketch.place(plan.sketch, box.x, box.y), 4)
    return [abreast([drawn, stacked([*bars, Block(17, key, 4)])], [width, styles.width - width - 7], 7)]


def finding_map(styles: ReportStyles, findings: Sequence[Finding]) -> list[Block]:
    """The board, with each finding's number on the squares and rooms that it is about. Nothing if none is."""
    board = styles.brief.game.board
    spots: dict[str | Square, tuple[int, Finding]] = {}
    for number, finding in enumerate(findings, 1):
        rooms: list[str | Square] = [card for card in finding.cards if card in board.floors]
        walked = [square for square in finding.squares if square in board.corridors]
        built = [board.room_at[square] for square in finding.squares if square in board.room_at]
        for spot in (*rooms, *walked, *built):
            spots.setdefault(spot, (number, finding))
    if not spots:
        return []
    alarm = Paint("#ffb4a6", "#ffb4a6", "#c8c8c8")
    paints: dict[str | Square, Paint] = dict.fromkeys(board.open_rooms, _PALE)
    plan = minimap_of(
        styles.brief,
        styles.width,
        height := 0.8 * _map_height(styles, styles.width),
        paints | dict.fromkeys(spots, alarm),
    )
    _name_rooms(styles, plan)
    marked: set[int] = set()
    for spot, (number, finding) in spots.items():
        if isinstance(spot, str) or number not in marked:
            marked.add(number)
            x, y = plan.room(spot).moved(1, 1)[:2] if isinstance(spot, str) else plan.square(spot).centre
            plan.sketch.shape(circle(x, y, 2.5), BLANK, LEVELS[finding.level], 0.7)
            styles.tag(plan.sketch, str(number), x, y, bold=True)
    return [styles.heading("where"), Block(height, lambda sketch, box: sketch.place(plan.sketch, box.x, box.y), 4)]
