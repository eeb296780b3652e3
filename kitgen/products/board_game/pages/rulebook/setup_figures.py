"""The real board ready for play, and the table of starts and hands."""

from dataclasses import replace
from functools import lru_cache

from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.grid import Square
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.flow.blocks import Block, abreast, stacked
from kitgen.paper.draw.geometry import Box, line, rectangle
from kitgen.paper.draw.paint import BLANK, WHITE, Paint, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, fit
from kitgen.products.board_game.pages.board import Minimap, minimap_of
from kitgen.products.board_game.pages.board.paints import RED, decor_of
from kitgen.products.board_game.pages.rulebook import icons
from kitgen.products.board_game.pages.rulebook.styles import RulebookStyles
from kitgen.support.words.catalog import listed

PLAN_SIZE = 80.0


@lru_cache(maxsize=4)
def plan_of(brief: Brief) -> Minimap:
    """The board with pale floors, which spare ink and let the tokens stand out."""
    board = brief.game.board
    floors: dict[str | Square, Paint] = {room: _pale(decor_of(brief, room).colour) for room in board.floors}
    return minimap_of(brief, PLAN_SIZE, PLAN_SIZE, floors)


def _pale(colour: str) -> Paint:
    return Paint(mix(colour, WHITE, 0.75), mix(colour, WHITE, 0.93), WHITE)


def _tokens_by_room(brief: Brief) -> dict[str, list[Card]]:
    """One right way to put out the tokens."""
    game, board = brief.game, brief.game.board
    placed: dict[str, list[Card]] = {room: [] for room in board.open_rooms}
    if not game.rules.suspects_are_pawns:
        for seat, suspect in enumerate(game.played(Kind.SUSPECT)):
            near = board.rooms_near(board.starts[seat]) if seat < len(board.starts) else []
            if free := [room for room in (*near, *placed) if not placed[room]]:
                placed[free[0]].append(suspect)
    for room, weapon in zip(sorted(placed, key=lambda room: len(placed[room])), game.played(Kind.WEAPON), strict=False):
        placed[room].append(weapon)
    return placed


@lru_cache(maxsize=4)
def _laid_table(brief: Brief) -> Sketch:
    plan, sketch = plan_of(brief), Sketch()
    sketch.place(plan.sketch)
    for room, cards in _tokens_by_room(brief).items():
        things = [icons.cameo(brief, card) for card in cards]
        things += [icons.card_back(brief)] * (room in brief.game.face_down_rooms)
        floor, count = plan.room(room).inset(0.4), max(1, len(things))
        across = max(range(1, count + 1), key=lambda n: min(floor.width / n, floor.height / -(-count // n)))
        down = -(-count // across)
        size = min(floor.width / across, floor.height / down, PLAN_SIZE / 9)
        area = Box.around(*floor.centre, across * size, down * size)
        for index, thing in enumerate(things):
            row, column = divmod(index, across)
            icons.put(sketch, thing, Box(area.x + column * size, area.y + row * size, size, size).inset(0.15))
    if plan.centre:
        icons.put(sketch, icons.envelope(brief), plan.centre.inset(0.6))
    return sketch


def setup_plan(page: RulebookStyles, width: float) -> Block:
    """The map with its tokens and numbered starts, over a key."""
    plan, board, radius = plan_of(page.brief), page.game.board, 0.66 * page.em
    largest = min(width - 2 * radius, 0.5 * page.measure.height * plan.box.width / plan.box.height)
    tallest = largest * plan.box.height / plan.box.width

    def start(sketch: Sketch, number: int, x: float, y: float) -> None:
        paint, square = RED if number == 1 else BLANK, Box.around(x, y, 1.8 * radius)
        sketch.shape(rectangle(square, 0.5), paint, icons.pen(page.brief), 0.3)
        sketch.write(
            str(number), square, replace(page.bold, size=page.small, paint=page.brief.palette.on(paint), leading=1)
        )

    def draw(sketch: Sketch, box: Box) -> None:
        scale = (box.height - 2 * radius) / plan.box.height
        left, top = (box.centre[axis] - PLAN_SIZE / 2 * scale for axis in (0, 1))
        sketch.place(_laid_table(page.brief), left, top, scale)
        taken: list[complex] = []
        for number, square in enumerate(board.starts, 1):
            spot = complex(left, top) + complex(*plan.square(square).centre) * scale
            # Starts that touch on the map would hide each other's numbers.
            inwards = radius / 2 if spot.real < box.centre[0] else -radius / 2
            while any(max(abs((spot - other).real), abs((spot - other).imag)) < 1.8 * radius for other in taken):
                spot += inwards
            taken.append(spot)
            start(sketch, number, spot.real, spot.imag)

    def entry(key: str) -> Block:
        label = page.label(page.spans(f"setup.key.{key}"), width / 2 - 2 * page.em)

        def draw_entry(sketch: Sketch, box: Box) -> None:
            if key in ("first", "starts"):
                start(sketch, 1 if key == "first" else 2, box.x + radius, box.centre[1])
            else:
                prop = icons.envelope(page.brief) if key == "envelope" else icons.card_back(page.brief)
                icons.put(sketch, prop, Box.around(box.x + radius, box.centre[1], 2.2 * radius))
            sketch.put(label, box.moved(1.8 * page.em, 0), upright="middle")

        return Block(max(label.height, 2 * radius), draw_entry, page.gap / 2)

    keys = ["first", "starts", *(["face_down", "envelope"] if page.rules.face_down else [])]
    rows = [abreast([entry(key) for key in keys[at : at + 2]], [width / 2] * 2, 0) for at in range(0, len(keys), 2)]
    return stacked([Block(0.75 * tallest + 2 * radius, draw, page.gap, give=0.25 * tallest), *rows])


def seating_table(page: RulebookStyles, width: float) -> Block:
    """For each number of players, the starts to use and the cards that each gets."""
    game = page.game
    columns = {"players": [str(players) for players in game.tables]}
    if page.rules.uses_board:
        columns["starts"] = [", ".join(str(start + 1) for start in game.starts_for(n)) for n in game.tables]
    columns["hand"] = [listed(page.language, sorted(set(game.hand_sizes(n))), "or") for n in game.tables]
    if page.rules.even_hands:
        columns["face_up"] = [str(game.dealt_to(players) % players) for players in game.tables]
    shares = [{"players": 0.65, "starts": 1.25, "hand": 1.1, "face_up": 0.8}[key] for key in columns]
    widths = [width * share / sum(shares) for share in shares]

    def row(texts: list[str], head: bool) -> Block:
        first = replace(page.bold, size=page.small, leading=1.1)
        others = first if head else replace(first, typeface=page.body.typeface)
        blocks = [
            fit([Span(text, others if index else first)], each - 1, page.measure.height)
            for index, (text, each) in enumerate(zip(texts, widths, strict=True))
        ]

        def draw(sketch: Sketch, box: Box) -> None:
            if head:
                sketch.fill(rectangle(box), page.tint)
                sketch.stroke(line(box.x, box.y, box.right, box.y), page.brief.palette.trim, 0.35)
            sketch.stroke(line(box.x, box.bottom, box.right, box.bottom), page.brief.palette.trim, 0.15)
            x = box.x
            for block, each in zip(blocks, widths, strict=True):
                sketch.put(block, Box(x, box.y, each, box.height), "centre", "middle")
                x += each

        return Block(max(block.height for block in blocks) + 0.4 * page.em, draw, give=0.8 * page.em)

    rows = [row([page.say(f"setup.table.{key}") for key in columns], True)]
    rows += [row(list(cells), False) for cells in zip(*columns.values(), strict=True)]
    return replace(stacked([*rows, Block(0.5 * page.gap, lambda *_: None)]), gap=1.4 * page.gap)
