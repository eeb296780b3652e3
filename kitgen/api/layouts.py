"""A kit's `layout` as plain data, and the board that another would give."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import isqrt
from pathlib import Path

from kitgen.api.kits import Source, load_kit
from kitgen.kit.loading.layouts import EMPTY_CELL, cell_name, read_layout
from kitgen.kit.loading.values import Reader
from kitgen.kit.model.board import Board
from kitgen.kit.model.card import Kind
from kitgen.kit.model.game import Game
from kitgen.kit.yamltext import tree
from kitgen.support import limits
from kitgen.support.complaints import KitError
from kitgen.support.file_line import FileLine

Rows = list[list[str]]


def layout_rows(kit: Source = None) -> Rows | dict[str, Rows]:
    """Rows of room names, by storey if they are named. For a kit without a layout: its rooms, in even rows."""
    kit = load_kit(kit)
    rooms = kit.of(Kind.ROOM)
    names = {card.id: cell_name(card, rooms) for card in rooms}
    if not kit.layout:
        listed = [names[card.id] for card in Game.of(kit, kit.rules, {}).printed(Kind.ROOM)][: limits.MOST_HOUSED]
        width = isqrt(len(listed) + 3)
        return [listed[first : first + width] for first in range(0, len(listed), width)]
    storeys = {
        storey.name: [[names.get(room, EMPTY_CELL) for room in row] for row in storey.rows]
        for storey in kit.layout.storeys
    }
    return storeys.get("") or storeys


def layout_board(kit: Source, rows: Sequence[Sequence[str]] | Mapping[str, Sequence[Sequence[str]]]) -> Board:
    """The board that the kit would have with these rows as its `layout`; `KitError` says why there is none."""
    from kitgen.game.designer.design import seated
    from kitgen.kit.layouts.board import board_of

    kit, reader = load_kit(kit), Reader()
    rooms = kit.of(Kind.ROOM)
    layout = read_layout(reader, _as_node(rows), rooms, dict(kit.play).get(Kind.ROOM), rooms)
    if layout is None:
        raise KitError(replace(mistake, place=None) for mistake in reader.mistakes)
    return seated(board_of(layout), kit.players)


def _as_node(value: object) -> tree.Node:
    """Plain data as if it had been read from a file."""
    place = FileLine(Path())
    if isinstance(value, Mapping):
        keys = (tree.Scalar(place, text=str(key)) for key in value)
        entries = (tree.Entry(key.text, key, _as_node(rows)) for key, rows in zip(keys, value.values(), strict=True))
        return tree.Mapping(place, entries=tuple(entries))
    if isinstance(value, list | tuple):
        return tree.Sequence(place, items=tuple(map(_as_node, value)), flow=True)
    return tree.Scalar(place, text="" if value is None else str(value), style='"')
