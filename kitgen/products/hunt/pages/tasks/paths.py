"""Tasks that a finger follows: the maze, and the trail of arrows."""

from collections.abc import Callable

from kitgen.kit.model.card import Card
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import bold, cells, plate, top_of
from kitgen.paper.artwork.labels import least_height
from kitgen.paper.draw.geometry import Box, Outline, circle, joined, line, polygon, polyline, rectangle, star
from kitgen.paper.draw.paint import BLANK, exact, spot
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span
from kitgen.products.hunt.hunt import Station
from kitgen.products.hunt.pages.pictograms import card_sign, draw_emoji, put_sign
from kitgen.products.hunt.pages.tasks.legend import key_strip, text_label
from kitgen.products.hunt.tasks.maze import Cell, Maze
from kitgen.products.hunt.tasks.trail import ARROWS, Trail

_ARROW = polygon([(-0.45, -0.13), (0, -0.13), (0, -0.38), (0.48, 0), (0, 0.38), (0, 0.13), (-0.45, 0.13)], 0.03)
_DOORWAY = 10.0


def _grid(box: Box, columns: int, rows: int) -> Callable[[Cell], Box]:
    """Where each square of a grid lies, in the middle of a box."""
    size = min(box.width / columns, box.height / rows)
    whole = Box.around(*box.centre, size * columns, size * rows)
    return lambda cell: Box(whole.x + cell[0] * size, whole.y + cell[1] * size, size, size)


def _walls(maze: Maze, square: Callable[[Cell], Box]) -> Outline:
    last = (maze.columns - 1, maze.rows - 1)
    gaps = {frozenset(pair) for pair in (*maze.openings, ((-1, 0), (0, 0)), (last, (maze.columns, last[1])))}
    walls = []
    for x in range(maze.columns + 1):
        for y in range(maze.rows + 1):
            box = square((x, y))
            if y < maze.rows and frozenset({(x - 1, y), (x, y)}) not in gaps:
                walls.append(line(box.x, box.y, box.x, box.bottom))
            if x < maze.columns and frozenset({(x, y - 1), (x, y)}) not in gaps:
                walls.append(line(box.x, box.y, box.right, box.y))
    return joined(walls)


def _draw_card(sketch: Sketch, brief: Brief, station: Station, card: Card, box: Box) -> None:
    """A card on a square; with its name if the pictures alone might be taken for one another."""
    pictures = {each.picture or each.character for each in station.key}
    if None in pictures or len(pictures) < len(station.key):
        name, style = brief.text(card.name, brief.language), bold(brief, 8)
        if (height := least_height([Span(name, style)], box.width - 3)) < box.height * 0.4:
            box, under = top_of(box.inset(1.5, 1), box.height - height - 3, 0.3)
            sketch.write(name, under, style)
    put_sign(sketch, card_sign(brief, card), *box.centre, box.height)


def _flag(sketch: Sketch, brief: Brief, x: float, y: float) -> None:
    """A chequered flag from the top of its pole, as dark as the walls in any ink."""
    squares = (Box(x + 1.9 * across, y + 1.9 * down, 1.9, 1.9) for across in range(4) for down in range(3))
    dark = (rectangle(square) for at, square in enumerate(squares) if at % 2 == 0)
    sketch.fill(joined(dark), brief.palette.heading)
    sketch.stroke(rectangle(Box(x, y, 7.6, 5.7)), brief.palette.heading, 0.3)
    sketch.stroke(line(x, y, x, y + 10.5), brief.palette.heading, 0.7, round_ends=True)


def draw_maze(sketch: Sketch, brief: Brief, station: Station, maze: Maze, box: Box) -> None:
    room = key_strip(sketch, brief, station, box, text_label) if maze.is_numbered else box
    draw_corridors(sketch, brief, station, maze, room)


def draw_corridors(sketch: Sketch, brief: Brief, station: Station, maze: Maze, room: Box) -> None:
    """The maze without its key."""
    palette, pictured = brief.palette, not maze.is_numbered
    square = _grid(room.inset(_DOORWAY, 1), maze.columns, maze.rows)
    first, last = square((0, 0)), square((maze.columns - 1, maze.rows - 1))
    size = first.width
    sketch.stroke(_walls(maze, square), palette.heading, max(0.55, size * 0.08), round_ends=True)
    sketch.fill(_ARROW.placed(first.x - 5, first.centre[1], 9), palette.heading)
    _flag(sketch, brief, last.right + 2.4, last.centre[1] - 10.5)
    sketch.stroke(
        line(*last.centre, last.right + 2.4, last.centre[1]),
        palette.heading,
        0.6,
        dash=(0.8, 1.2),
    )
    for card, label in station.key.items():
        cell = square(maze.marks[label])
        if pictured:
            _draw_card(sketch, brief, station, card, cell.inset(size * 0.11))
        else:
            sketch.shape(circle(*cell.centre, size * 0.4), palette.paper, palette.trim, 0.25)
            sketch.write(label, cell.inset(0.1), bold(brief, min(15, max(7.5, size * 1.75))))


def draw_way(sketch: Sketch, brief: Brief, maze: Maze, box: Box) -> None:
    """The maze in small, solved, for the host."""
    square = _grid(box, maze.columns, maze.rows)
    sketch.stroke(_walls(maze, square), exact("#8c8c8c"), 0.15)
    way = polyline(square(cell).centre for cell in maze.way)
    sketch.stroke(way, spot(brief.palette.colours.suspect), 0.55, round_ends=True)


def _start(sketch: Sketch, brief: Brief, box: Box) -> None:
    (x, y), size = box.centre, box.height
    sketch.shape(star(x, y, size * 0.48, 12, 0.86), BLANK, brief.palette.heading, 0.5)
    draw_emoji(sketch, "✋", Box.around(x, y, size * 0.58))


def draw_trail(sketch: Sketch, brief: Brief, station: Station, trail: Trail, box: Box) -> None:
    palette = brief.palette
    rows, room = top_of(box, min(24 * len(trail.trails), box.height - 104))
    longest = max(map(len, trail.trails)) + 2
    count = len(trail.trails)
    step, abreast = max(
        (min(rows.height / -(-count // abreast) - 5, (box.width / abreast - 8) / (longest + 0.4)), abreast)
        for abreast in ((1, 2) if count > 3 else (1,))
    )
    for arrows, row in zip(trail.trails, cells(rows, count, abreast, 2), strict=True):
        plate(sketch, brief, row, palette.paper)
        spots = cells(Box.around(*row.centre, longest * step, step), longest, longest)[: len(arrows) + 2]
        _start(sketch, brief, spots[0])
        for arrow, cell in zip(arrows, spots[1:], strict=False):
            (across, down), (x, y), size = ARROWS[arrow], cell.centre, step * 0.78
            shape = _ARROW.transformed((across * size, down * size, -down * size, across * size, x, y))
            sketch.fill(shape, palette.heading)
        sketch.shape(circle(*spots[-1].centre, step * 0.42), BLANK, palette.trim, 0.4)
        sketch.write("?", spots[-1], bold(brief, step * 1.6))
    square = _grid(room.inset(0.5), trail.columns, trail.rows)
    squares = (square((x, y)).inset(0.7) for x in range(trail.columns) for y in range(trail.rows))
    sketch.shape(joined(rectangle(each, 2) for each in squares), palette.paper, palette.trim, 0.35)
    _start(sketch, brief, square(trail.start).inset(1.5))
    for card, label in station.key.items():
        _draw_card(sketch, brief, station, card, square(trail.marks[label]).inset(0.7))
