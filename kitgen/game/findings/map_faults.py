"""Faults of the map: places that cannot be reached, and ways in that one pawn can shut."""

from collections.abc import Iterator

from kitgen.game.findings.common import finding, name_of, on_map, room_finding
from kitgen.game.verdict import Finding, Level
from kitgen.kit.model.board import Board
from kitgen.kit.model.card import Kind
from kitgen.kit.model.game import Game
from kitgen.kit.model.grid import Square

Spot = Square | str  # a corridor square or a room
Ways = dict[Spot, list[Spot]]


def inspect_board(game: Game) -> Iterator[Finding]:
    """The board's findings; none if the rules use no board."""
    if game.rules.uses_board:
        ways = _ways(game.board)
        errors = [*_unmatched_rooms(game), *_cut_off(game, ways)]
        yield from errors or [*_without_way_out(game), *_bottlenecks(game, ways)]


def _unmatched_rooms(game: Game) -> Iterator[Finding]:
    board, cards = game.board, game.played(Kind.ROOM)
    for card in cards:
        if card.id not in board.open_rooms:
            yield finding(Level.ERROR, "card-without-room", card.place, cards=[card.id], room=card.name, id=card.id)
    for room in board.open_rooms:
        if all(card.id != room for card in cards):
            floor = board.floors[room]
            place, name = on_map(board, floor), name_of(game, room)
            yield finding(Level.ERROR, "room-without-card", place, squares=floor, room=name)


def _ways(board: Board) -> Ways:
    """Every step that a pawn can take, by corridor, door or passage."""
    ways: Ways = {room: [] for room in board.open_rooms}
    ways.update((square, list(others)) for square, others in board.corridors.items())
    links: list[tuple[Spot, Spot]] = [*((door.room, door.outside) for door in board.doors), *board.open_passages]
    for one, other in links:
        ways[one].append(other)
        ways[other].append(one)
    return ways


def _reach(ways: Ways, first: Spot) -> set[Spot]:
    reached, queue = {first}, [first]
    for spot in queue:
        fresh = [other for other in ways[spot] if other not in reached]
        reached.update(fresh)
        queue += fresh
    return reached


def _cut_off(game: Game, ways: Ways) -> Iterator[Finding]:
    board = game.board
    with_doors = {door.room for door in board.doors}
    parts: list[set[Spot]] = []
    for room in board.open_rooms:
        if room in with_doors and not any(room in part for part in parts):
            parts.append(_reach(ways, room))
    # The game is where most of the rooms and starts are; the rest is what the author cut off.
    mainland = max(parts, key=lambda part: len(part.intersection([*board.open_rooms, *board.starts])), default=set())

    for room in board.open_rooms:
        if room not in mainland:
            yield room_finding(game, Level.ERROR, "unreachable-room" if room in with_doors else "doorless-room", room)
    for start in board.starts:
        if mainland and start not in mainland:
            place = on_map(board, [start])
            yield finding(Level.ERROR, "walled-in-start", place, squares=[start], start=board.marks[start])


def _without_way_out(game: Game) -> Iterator[Finding]:
    """Warn of rooms that only a secret passage leads to: no door of theirs reaches a start or a room."""
    board = game.board
    for room in board.open_rooms:
        elsewhere = [*board.starts, *(door.outside for door in board.doors if door.room != room)]
        if board.steps_into[room].keys().isdisjoint(elsewhere):
            yield room_finding(game, Level.WARNING, "passage-only-room", room)


def _bottlenecks(game: Game, ways: Ways) -> Iterator[Finding]:
    board = game.board
    for rooms, squares in _cuts(ways, board.open_rooms).items():
        # Of all the squares of a narrow way, name the one at the door.
        row, column = min(
            squares, key=lambda square: min(board.steps_into[room].get(square, len(ways)) for room in rooms)
        )
        yield finding(
            Level.WARNING,
            "blockable-door",
            on_map(board, [(row, column)]),
            squares=squares,
            cards=rooms,
            rooms=tuple(name_of(game, room) for room in rooms),
            row=row + 1,
            column=column + 1,
        )


def _cuts(ways: Ways, rooms: tuple[str, ...]) -> dict[tuple[str, ...], list[Square]]:
    """Groups of rooms that a single pawn can cut off from the rest, each with the squares where it would stand.

    These are cut vertices, found by Hopcroft and Tarjan's depth-first search; a map is too deep for recursion.
    """
    if not rooms:
        return {}
    root: Spot = rooms[0]
    order, lowest = {root: 0}, {root: 0}
    below: dict[Spot, set[Spot]] = {root: {root}}  # the rooms in each spot's subtree
    cuts: dict[tuple[str, ...], list[Square]] = {}
    stack = [(root, iter(ways[root]))]
    while stack:
        spot, others = stack[-1]
        other = next(others, None)
        if other in order:
            lowest[spot] = min(lowest[spot], order[other])
        elif other is not None:
            order[other] = lowest[other] = len(order)
            below[other] = {other} if isinstance(other, str) else set()
            stack.append((other, iter(ways[other])))
        else:
            stack.pop()
            if stack:
                parent = stack[-1][0]
                lowest[parent] = min(lowest[parent], lowest[spot])
                below[parent] |= below[spot]
                if below[spot] and lowest[spot] >= order[parent] and not isinstance(parent, str):
                    smaller_side = 2 * len(below[spot]) <= len(rooms)
                    group = tuple(room for room in rooms if (room in below[spot]) == smaller_side)
                    cuts.setdefault(group, []).append(parent)
    return {group: cuts[group] for group in sorted(cuts, key=lambda group: rooms.index(group[0]))}
