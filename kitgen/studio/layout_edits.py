"""A kit's `layout`, kept in step with its list of rooms."""

from kitgen import api, limits
from kitgen.loading.layouts import EMPTY_CELL, cell_name
from kitgen.model.card import Card, Kind
from kitgen.studio.kit_edits import Change
from kitgen.yamltext.tree import Mapping

_FULL_ROW = 3
_Storeys = dict[str, list[list[str]]]


def vacate_cells(change: Change, card: Card) -> None:
    """Empty the cells of a room that is removed. In an inherited layout it stays, closed."""
    if change.kit.layout and card.id in change.kit.layout.rooms and change.has_own("layout"):
        storeys, name = _storeys(change), cell_name(card, change.kit.of(Kind.ROOM))
        for rows in storeys.values():
            rows[:] = [[EMPTY_CELL if cell == name else cell for cell in row] for row in rows]
        _write(change, storeys)


def place_room(change: Change, name: str) -> None:
    """A new room takes the first empty cell, else ends a short row, else begins a row at the foot."""
    if change.kit.layout and len(change.kit.layout.rooms) < limits.MOST_HOUSED:
        storeys = _storeys(change)
        rows = [row for own in storeys.values() for row in own]
        if row := next((row for row in rows if EMPTY_CELL in row), None):
            row[row.index(EMPTY_CELL)] = name
        elif len(row := min(rows, key=len)) < _FULL_ROW:
            row.append(name)
        else:
            [*storeys.values()][-1].append([name])
        _write(change, storeys)


def _storeys(change: Change) -> _Storeys:
    rows = api.layout_rows(change.kit)
    return rows if isinstance(rows, dict) else {"": rows}


def _write(change: Change, storeys: _Storeys) -> None:
    patched, route = change.spot("layout")
    if isinstance(node := patched.node(route), Mapping):
        for entry, rows in zip(node.entries, storeys.values(), strict=True):
            patched.put((*route, entry.name), rows)
    else:
        patched.put(route, storeys.get("") or storeys)
