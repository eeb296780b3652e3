"""A kit's `layout`: set from the page, and kept in step with its list of rooms."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen import api
from kitgen.kit.loading.layouts import EMPTY_CELL, cell_name
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import Kit
from kitgen.kit.model.layout import EMPTY, Storey
from kitgen.kit.yamltext.tree import Mapping
from kitgen.kit.yamltext.write import OneLine
from kitgen.studio.kit_edits import Change
from kitgen.studio.print_request import rooms_in_play
from kitgen.support import limits
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.words.catalog import say
from kitgen.support.words.languages import known_languages

_FULL_ROW = 3
_Storeys = dict[str, list[list[str]]]


def propose_layout(change: Change) -> None:
    """Rows in the place of the kit's map: those that it replaced, else even ones with the rooms in play first."""
    if change.has_own("board"):
        patched, route = change.spot("board")
        patched.remove(route)
    if change.kit.board:
        change.notes.append(Complaint.of("studio_editing.board_gave_way"))
    in_play = rooms_in_play(change.kit, change.answers.without)
    if earlier := _refitted(change.answers.earlier.storeys, change.kit, in_play):
        set_layout(change, earlier)
        return
    cards = tuple(sorted(change.kit.cards, key=lambda card: card not in in_play))
    _write(change, _storeys(replace(change.kit, cards=cards, board=None)))


def _refitted(storeys: Sequence[Storey], kit: Kit, in_play: Sequence[Card]) -> list[Storey]:
    """Earlier rows without the rooms that have gone since, and with the new ones; none if that makes no house."""
    known = {card.id for card in kit.of(Kind.ROOM)}
    grids = [[[room if room in known else EMPTY for room in row] for row in storey.rows] for storey in storeys]
    rows = [row for grid in grids for row in grid]
    for card in in_play if rows else ():
        if any(card.id in row for row in rows):
            continue
        if not any(EMPTY in row for row in rows):
            rows.append([EMPTY] * len(rows[-1]))
            grids[-1].append(rows[-1])
        row = next(row for row in rows if EMPTY in row)
        row[row.index(EMPTY)] = card.id
    housed = {room for row in rows for room in row} - {EMPTY}
    fits = len(rows) <= limits.LAYOUT_SIDE and limits.FEWEST_HOUSED <= len(housed) <= limits.MOST_HOUSED
    if not fits or not all(any(map(any, grid)) for grid in grids):
        return []
    painted = kit.board.storeys if kit.board else ()
    names = painted if len(painted) == len(storeys) else [storey.name for storey in storeys]
    return [Storey(name, tuple(map(tuple, grid))) for name, grid in zip(names, grids, strict=True)]


def set_layout(change: Change, storeys: Sequence[Storey]) -> None:
    """Their cells hold the ids of rooms."""
    if len({storey.name for storey in storeys}) < len(storeys):
        raise KitError.of("studio_editing.same_storey_name", name=storeys[0].name)
    rooms = change.kit.of(Kind.ROOM)
    names = {card.id: cell_name(card, rooms) for card in rooms}
    _write(change, {it.name: [[names.get(room, EMPTY_CELL) for room in row] for row in it.rows] for it in storeys})


def name_storey(change: Change, storeys: Sequence[Storey], index: int, name: str) -> None:
    if not name:
        raise KitError.of("studio.nameless")
    set_layout(change, [replace(storey, name=name) if at == index else storey for at, storey in enumerate(storeys)])


def usual_storey_names(language: str) -> list[str]:
    """The upper one first."""
    return [say(language, f"storeys.{key}") for key in ("upper", "lower")]


def translate_storeys(change: Change, language: str) -> None:
    """Storeys that still have their usual names get those of the language that the game is now in."""
    kit, usual = change.kit, [usual_storey_names(each) for each in known_languages()]
    old = [storey.name for storey in kit.layout.storeys] if kit.layout else kit.board.storeys if kit.board else ()
    if len(old) != 2 or not change.has_own("layout" if kit.layout else "board"):
        return
    ours = zip(old, usual_storey_names(language), zip(*usual, strict=True), strict=True)
    new = [wanted if name in known else name for name, wanted, known in ours]
    if new == list(old) or new[0] == new[1]:
        return
    if kit.layout:
        set_layout(change, [replace(storey, name=name) for storey, name in zip(kit.layout.storeys, new, strict=True)])
    elif kit.board:
        change.set_board(replace(kit.board, storeys=tuple(new)))
    change.notes.append(Complaint.of("studio_changes.storeys_translated", upper=new[0], lower=new[1]))


def vacate_cells(change: Change, card: Card) -> None:
    """A spare room moves into the cells of one that is removed, else they are emptied. An inherited one is closed."""
    if not (layout := change.kit.layout) or card.id not in layout.rooms or not change.has_own("layout"):
        return
    rooms, absent = change.kit.of(Kind.ROOM), {*layout.rooms, *change.answers.without}
    heir = next((each for each in rooms if each.id not in absent), None)
    old, new = cell_name(card, rooms), cell_name(heir, rooms) if heir else EMPTY_CELL
    storeys = {
        name: [[new if cell == old else cell for cell in row] for row in rows]
        for name, rows in _storeys(change.kit).items()
    }
    for name in [name for name, rows in storeys.items() if all(set(row) == {EMPTY_CELL} for row in rows)]:
        storeys = {"": next(rows for other, rows in storeys.items() if other != name)}
    change.notes.append(
        Complaint.of("studio.place_taken", new=heir.name, old=card.name)
        if heir
        else Complaint.of("studio_editing.board_rebuilt")
    )
    _write(change, storeys)


def place_room(change: Change, name: str) -> None:
    """A new room takes the first empty cell, else ends a short row, else begins a row at the foot. If the house has
    all the rooms that a game uses, it is a spare one."""
    layout, played = change.kit.layout, dict(change.kit.play).get(Kind.ROOM, limits.ROOMS)
    if not layout or sum(card.id in layout.rooms for card in change.kit.of(Kind.ROOM)) >= played:
        return
    storeys = _storeys(change.kit)
    rows = [row for own in storeys.values() for row in own]
    if row := next((row for row in rows if EMPTY_CELL in row), None):
        row[row.index(EMPTY_CELL)] = name
    elif len(row := min(rows, key=len)) < _FULL_ROW or len(rows) == limits.LAYOUT_SIDE:
        row.append(name)
    else:
        [*storeys.values()][-1].append([name])
    change.notes.append(Complaint.of("studio_editing.board_rebuilt"))
    _write(change, storeys)


def _storeys(kit: Kit) -> _Storeys:
    rows = api.layout_rows(kit)
    return rows if isinstance(rows, dict) else {"": rows}


def _write(change: Change, storeys: _Storeys) -> None:
    patched, route = change.spot("layout")
    lines = {name: list(map(OneLine, rows)) for name, rows in storeys.items()}
    node, old = patched.node(route), change.kit.layout.storeys if change.kit.layout else ()
    if len(lines) < len(old):
        change.notes.append(Complaint.of("studio_editing.one_storey", upper=old[0].name, lower=old[1].name))
    if isinstance(node, Mapping) and [entry.key.text for entry in node.entries] == list(lines):
        for entry, rows in zip(node.entries, lines.values(), strict=True):
            patched.put((*route, entry.name), rows)
    elif node and "" not in lines:
        patched.replace(route, lines)  # storeys have an order, which putting one key after another would not keep
    else:
        patched.put(route, lines.get("", lines))
