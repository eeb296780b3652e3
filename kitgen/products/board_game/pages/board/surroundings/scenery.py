"""The surroundings of a world's map: the layers of scenery that its `world.yaml` lists, and the title among them."""

from itertools import cycle, product
from math import ceil, floor
from typing import Any

from kitgen.kit.model.board import Board
from kitgen.kit.world_plans import has_outline_of
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.world_art import WorldArt
from kitgen.paper.draw.geometry import Box, Outline, rectangle
from kitgen.paper.draw.paint import decor, wash
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.board_game.pages.board.corridors_and_walls import is_built_over, outdoors, outlines_of
from kitgen.products.board_game.pages.board.margins import Foot, draw_headings, margin_band
from kitgen.products.board_game.pages.board.page_layout import FlatBoard
from kitgen.products.board_game.pages.board.paints import BoardPaints
from kitgen.products.board_game.pages.board.storeys import name_spaces
from kitgen.products.board_game.pages.board.world_paths import draw_lines

_WIDTH, _DEPTH = 480, 67  # of the scenery that must be seen above the map, and below it
_TRACED = 55  # saver and mono trace scenery as they would a picture of this size
_PROP = 32  # the side of the square in which a prop is drawn
_BODY = 100  # the width and height of the map, as a body is drawn
_SQUARE = 16  # the side of a square, as scenery is drawn on the map
_FOOT = 29  # the most that the key, the cast and the notes take of the scenery


def draw_surroundings(sketch: Sketch, brief: Brief, spread: FlatBoard, look: BoardPaints, area: Box) -> Foot:
    """Returns where the key and the notes go."""
    assert look.style.world
    scenery = _Scenery(sketch, brief, spread, look.style.world, area)
    settings = look.style.world.settings["board"]
    sketch.fill(rectangle(area), decor(brief.palette.colours.ground))
    on_plan = has_outline_of(brief.game.board, look.style.world.name)
    for layer in settings["plan-scenery" if on_plan and "plan-scenery" in settings else "scenery"]:
        scenery.add(layer)
    house = spread.grid.outline(outlines_of(brief.game.board, look.curves).whole)
    draw_lines(sketch, house, spread.grid.size, settings["edge"])
    draw_headings(sketch, brief, spread, [scenery.lettered(part, on_plan) for part in ("title", "tagline")])
    band = margin_band(spread, top=False)
    bottom = band.bottom + 3 * spread.scale
    top = max(band.y, bottom - _FOOT * spread.scale)
    return Foot(Box(band.x, top, band.width, bottom - top).inset(-5 * spread.scale, 0), on_scenery=True)


class _Scenery:
    """Draws one kind of layer with each of its methods."""

    def __init__(self, sketch: Sketch, brief: Brief, spread: FlatBoard, world: WorldArt, area: Box) -> None:
        self.sketch, self.board, self.spread, self.world, self.area = sketch, brief.game.board, spread, world, area
        self.swaps = world.in_colours(brief.palette.colours)

    def add(self, layer: dict[str, Any]) -> None:
        kinds = {"tile": self.tile, "row": self.row, "put": self.put, "body": self.body, "props": self.props}
        (kinds | {"on-map": self.on_map})[next(iter(layer))](layer)

    def part(self, name: str) -> Sketch:
        return self.world.sketch(f"board/{name}", self.swaps, _TRACED)

    def anchor(self, at: str) -> tuple[float, float, float]:
        """A point of the map's edge, such as `top` or `bottom-left`, and the scale of what is drawn there."""
        (edge, _, side), whole = at.partition("-"), self.spread.map
        x = {"": whole.centre[0], "left": whole.x, "right": whole.right}[side]
        y, depth = {"top": (whole.y, whole.y), "bottom": (whole.bottom, self.spread.height - whole.bottom)}[edge]
        return x, y, min(self.spread.width / _WIDTH, depth / _DEPTH)

    def put(self, layer: dict[str, Any]) -> None:
        self.sketch.place(self.part(layer["put"]), *self.anchor(layer["at"]))

    def on_map(self, layer: dict[str, Any]) -> None:
        """A part that is drawn to fit one plan, from the map's top left corner."""
        x, y, size = self.spread.grid
        self.sketch.place(self.part(layer["on-map"]), x, y, size / _SQUARE)

    def row(self, layer: dict[str, Any]) -> None:
        """A part repeated along the top or the bottom of the map: across the board, or only as far as the map goes."""
        (x, y, scale), row = self.anchor(layer["at"]), Sketch()
        step, area, whole = layer["every"] * scale, self.area, self.spread.map
        span = area._replace(x=whole.x, width=whole.width) if layer.get("within") == "map" else area
        for at in range(floor((span.x - x) / step), ceil((span.right - x) / step)):
            row.place(self.part(layer["row"]), x + at * step, y, scale)
        self.sketch.place(row, clip=rectangle(span))

    def tile(self, layer: dict[str, Any], inside: Outline | None = None) -> None:
        """A part repeated both ways, wherever the map does not hide it."""
        inside, tiles, scale = inside or rectangle(self.area), Sketch(), self.spread.scale
        (width, height), (x, y) = (side * scale for side in layer["every"]), self.spread.map[:2]
        box = inside.bounds
        columns = range(floor((box.x - x) / width), ceil((box.right - x) / width))
        for row, column in product(range(floor((box.y - y) / height), ceil((box.bottom - y) / height)), columns):
            tile = Box(x + column * width, y + row * height, width, height)
            if not is_built_over(self.board, self.spread.grid, tile):
                tiles.place(self.part(layer["tile"]), tile.x, tile.y, scale)
        self.sketch.place(tiles, clip=inside)

    def body(self, layer: dict[str, Any]) -> None:
        """A shape stretched round the map, such as a hull, which is tiled and then edged."""
        whole = self.spread.map
        stretch = (whole.width / _BODY, 0, 0, whole.height / _BODY, whole.x, whole.y)
        shape = self.world.outline(f"board/{layer['body']}").transformed(stretch)
        self.sketch.fill(shape, wash(layer["colour"]))
        self.tile(layer, shape)
        draw_lines(self.sketch, shape, self.spread.grid.size, layer["edge"])

    def props(self, layer: dict[str, Any]) -> None:
        """Parts, by turns, in the map's empty squares `between` two shares of its height."""
        names, grid = cycle(layer["props"]), self.spread.grid
        top, bottom = (share * self.board.height for share in layer["between"])
        for box in _gaps(self.board, layer.get("apart", False)):
            if top <= box.y and box.bottom <= bottom:
                self.sketch.place(self.part(next(names)), *grid.point(*box.centre), grid.size * box.width / _PROP)

    def lettered(self, part: str, on_plan: bool) -> tuple[Box, str]:
        """The box that the scenery leaves for the title or the tagline, and the colour to write it in."""
        own, (x, y, size) = self.world.strokes(f"board/plan-{part}", self.swaps) if on_plan else [], self.spread.grid
        (shape,) = own or self.world.strokes(f"board/{part}", self.swaps)
        assert shape.fill
        box = shape.outline.placed(*((x, y, size / _SQUARE) if own else self.anchor("top"))).bounds
        # Shorter paper leaves less above the map.
        top = max(box.y, 3 * self.spread.scale)
        return box._replace(y=top, height=box.bottom - top), shape.fill


def _gaps(board: Board, apart: bool) -> list[Box]:
    """Blocks of four empty squares, then single ones, that no bevel or signboard covers; in squares, top first.

    If `apart`, none of them touches a wall.
    """
    empty = outdoors(board)
    named = {row for space in name_spaces(board) for row in range(int(space.y), int(space.bottom))}

    def is_built(row: int, column: int) -> bool:
        return (row, column) in board.marks and (row, column) not in empty

    def is_free(row: int, column: int) -> bool:
        walls = (
            any(is_built(row + way, column) for way in (-1, 1)),
            any(is_built(row, column + way) for way in (-1, 1)),
        )
        return row not in named and not (any(walls) if apart else all(walls))

    free = {square for square in empty if is_free(*square)}
    gaps = []
    for side in (2, 1):
        for row, column in sorted(free):
            if (block := set(product(range(row, row + side), range(column, column + side)))) <= free:
                gaps.append(Box(column, row, side, side))
                free -= {*product(range(row - 1, row + side + 1), range(column, column + side))}
                free -= block | {(row, column - 1), (row, column + side)}
    return sorted(gaps, key=lambda box: box.bottom)
