"""A `layout` key made into a layout from which a board can always be built."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kitgen.kit.layouts.corridors import enclosed
from kitgen.kit.loading.boards import moves_between
from kitgen.kit.loading.game_choice import cards_called
from kitgen.kit.loading.values import Reader, one_line
from kitgen.kit.model.card import Card
from kitgen.kit.model.grid import Square, regions
from kitgen.kit.model.layout import EMPTY, Layout, Storey
from kitgen.kit.yamltext.tree import Mapping, Node, Scalar, Sequence
from kitgen.support import limits
from kitgen.support.file_line import FileLine
from kitgen.support.words.names import excerpt, hint
from kitgen.support.words.text import ANY_LANGUAGE

EMPTY_CELL = "-"
_DASHES = "-–—_."
_LONGEST_STOREY_NAME = 40
_Cells = dict[Square, tuple[Card, FileLine]]


def read_layout(
    reader: Reader, node: Node, rooms: tuple[Card, ...], played: int | None, as_named: tuple[Card, ...]
) -> Layout | None:
    """The layout of these rooms, which `played` of them must be in. An inherited one speaks of the rooms `as_named`."""
    before, storeys = len(reader.mistakes), list(_storeys(reader, node))
    too_many = len(storeys) > limits.STOREYS
    if too_many:
        reader.refuse("layout.too_many_storeys", storeys[limits.STOREYS][1], name=storeys[limits.STOREYS][0])
    rows_left, named, seen = limits.LAYOUT_SIDE, [], set[Card]()
    for name, place, rows in [] if too_many else storeys:
        so_far = len(reader.mistakes)
        cells = _cells(reader, rows, as_named, rows_left)
        rows_left -= len(rows)
        if len(reader.mistakes) == so_far:
            if not cells and name:
                reader.refuse("layout.empty_storey", place, name=name)
            _check_shapes(reader, cells, seen)
        seen.update(card for card, _ in cells.values())
        named.append(Storey(name, _rows(cells)))
        if rows_left < 0:
            break
    if len(reader.mistakes) > before:
        return None
    layout = Layout(tuple(named))
    if as_named is not rooms:
        layout = _refitted(layout, as_named, rooms)
    _check_rooms(reader, node.place, layout, rooms, played)
    return layout if len(reader.mistakes) == before else None


def _storeys(reader: Reader, node: Node) -> Iterator[tuple[str, FileLine, tuple[Node, ...]]]:
    """Each storey's name, its place and its rows."""
    if not isinstance(node, Mapping):
        yield "", node.place, _lines(reader, node)
        return
    lines: dict[str, int] = {}
    for _, key, rows in node.entries:
        name = one_line(key.text)
        if name in lines:
            reader.refuse("repeated_key", key.place, key=excerpt(name), first=lines[name])
        elif not 0 < len(name) <= _LONGEST_STOREY_NAME:
            reader.refuse("layout.storey_name", key.place, name=excerpt(name), most=_LONGEST_STOREY_NAME)
        lines[name] = key.place.line
        yield excerpt(name), key.place, _lines(reader, rows)


def _lines(reader: Reader, node: Node) -> tuple[Node, ...]:
    """A storey's rows. A single one needs no outer brackets, and below a bar each line is one."""
    if isinstance(node, Scalar):
        lines = enumerate(node.text.split("\n"), node.place.line + (node.style == "|"))
        return tuple(Scalar(FileLine(node.place.file, line), text=text) for line, text in lines if text.strip())
    if isinstance(node, Sequence) and node.flow and all(isinstance(item, Scalar) for item in node.items):
        return (node,)
    return reader.items(node, "layout")


def _cells(reader: Reader, rows: tuple[Node, ...], rooms: tuple[Card, ...], most_rows: int) -> _Cells:
    cells: _Cells = {}
    for down, row in enumerate(rows):
        items = _row_items(reader, row)
        names = [one_line(reader.word(item, "layout")) for item in items[: limits.LAYOUT_SIDE + 1]]
        if down >= most_rows:
            first = next((name for name in names if name.strip(_DASHES)), EMPTY_CELL)
            reader.refuse("layout.too_many_rows", row.place, name=excerpt(first), most=limits.LAYOUT_SIDE)
            break
        if len(names) > limits.LAYOUT_SIDE:
            reader.refuse("layout.long_row", row.place, name=excerpt(names.pop()), most=limits.LAYOUT_SIDE)
        for across, (item, name) in enumerate(zip(items, names, strict=False)):
            if len(matches := cards_called(rooms, name) if name.strip(_DASHES) else []) > 1:
                ids = ", ".join(card.id for card in matches)
                reader.refuse("layout.ambiguous_room", item.place, name=excerpt(name), ids=ids)
            elif matches:
                cells[down, across] = matches[0], item.place
            elif name.strip(_DASHES):
                known = (cell_name(card, rooms) for card in rooms)
                reader.refuse("layout.unknown_room", item.place, name=excerpt(name), hint=hint(name, known))
    return cells


def _row_items(reader: Reader, row: Node) -> tuple[Node, ...]:
    """A row's cells. In bare text, nothing between two commas is an empty cell."""
    if isinstance(row, Scalar) and not row.style:
        row = replace(row, text=re.sub(r"(^|,)\s*(?=,)", rf"\1{EMPTY_CELL}", row.text.rstrip(", ")))
    return reader.items(row, "layout")


def cell_name(card: Card, rooms: tuple[Card, ...]) -> str:
    """What to write in a room's cells: its name if it has just one, and that is its own; else its id."""
    name = card.name.exactly(ANY_LANGUAGE)
    return name if name.strip(_DASHES) and cards_called(rooms, name) == [card] else card.id


def _check_shapes(reader: Reader, cells: _Cells, on_other_storey: set[Card]) -> None:
    for card in dict.fromkeys(card for card, _ in cells.values()):
        own = {cell for cell in cells if cells[cell][0] is card}
        if card in on_other_storey:
            reader.refuse("layout.on_two_storeys", cells[min(own)][1], room=card.name)
        elif len(pieces := regions(own)) > 1:
            reader.refuse("layout.room_in_pieces", cells[min(pieces[1])][1], room=card.name)
        elif hole := next(iter(enclosed(own)), None):
            reader.refuse("layout.ring", cells[min(hole)[0], min(hole)[1] - 1][1], room=card.name)


def _rows(cells: _Cells) -> tuple[tuple[str, ...], ...]:
    """The layout as rows of room ids, without the rows and columns that hold no room."""
    rows, columns = (sorted({cell[axis] for cell in cells}) for axis in (0, 1))
    ids = {cell: card.id for cell, (card, _) in cells.items()}
    return tuple(tuple(ids.get((row, column), EMPTY) for column in columns) for row in rows)


def _refitted(layout: Layout, old_rooms: tuple[Card, ...], rooms: tuple[Card, ...]) -> Layout:
    """An inherited layout under a new list of rooms: new rooms take vacated places, and the rest stay, closed."""
    moves = moves_between(layout.rooms, old_rooms, rooms)[0]

    def moved(storey: Storey) -> Storey:
        return replace(storey, rows=tuple(tuple(moves.get(room, room) for room in row) for row in storey.rows))

    return Layout(tuple(map(moved, layout.storeys)))


def _check_rooms(reader: Reader, place: FileLine, layout: Layout, rooms: tuple[Card, ...], played: int | None) -> None:
    placed = layout.rooms
    missing = [card for card in rooms if card.id not in placed]
    if len(placed) > limits.MOST_HOUSED:
        extra = placed[limits.MOST_HOUSED]
        name = next((card.name for card in rooms if card.id == extra), extra)
        reader.refuse("layout.too_many_rooms", place, room=name, most=limits.MOST_HOUSED)
    elif missing and len(rooms) - len(missing) < (played or len(rooms)):
        reader.refuse("layout.missing_rooms", place, count=len(missing), rooms=tuple(card.name for card in missing))
    elif len(placed) < limits.FEWEST_HOUSED:
        reader.refuse("layout.too_few_rooms", place, fewest=limits.FEWEST_HOUSED)
