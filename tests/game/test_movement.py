"""Walks on maps small enough to read."""

import pytest

from kitgen.game.movement import NOWHERE, Movement
from kitgen.kit.model.board import Board

A, B, C = range(3)


def movement_on(rows, passages=()):
    rooms = tuple(letter for letter in "ABC" if letter in rows)
    return Movement(Board(tuple(rows.split()), tuple(zip(rooms, rooms, strict=True)), passages), rooms, dice=1)


def walked(floor, path):
    return path and ["ABC"[step] if step < floor.rooms else floor.square(step) for step in path]


@pytest.mark.parametrize(
    ("roll", "pawns", "path"),
    [
        (2, [], [(0, 1), (0, 2)]),
        (4, [], [(0, 1), (0, 2), (0, 3), "B"]),
        (6, [], [(0, 1), (0, 2), (0, 3), "B"]),
        (4, [(0, 2)], [(0, 1), (1, 1), (1, 2), (1, 3)]),
        (6, [(0, 2)], [(0, 1), (1, 1), (1, 2), (1, 3), (0, 3), "B"]),
        (6, [(0, 3)], None),
        (6, [(0, 1)], None),
        (6, [(0, 2), (1, 2)], None),
    ],
)
def test_a_walk_takes_the_shortest_way_that_pawns_leave(roll, pawns, path):
    floor = movement_on("A<.>B #...#")
    assert walked(floor, floor.walk(A, B, roll, [floor.position[pawn] for pawn in pawns], upright=False)) == path


@pytest.mark.parametrize(
    ("roll", "pawns", "path"),
    [
        (1, [(0, 1), (0, 5)], [(0, 3)]),
        (6, [(0, 1), (0, 5)], [(0, 3), (0, 2)]),
        (6, [(0, 3), (0, 5)], []),
        (6, [(0, 5)], [(0, 3), (0, 2), (0, 1), "A"]),
    ],
)
def test_a_pawn_with_no_way_to_its_goal_goes_as_far_as_it_can(roll, pawns, path):
    floor = movement_on("A<...>B")
    assert walked(floor, floor.roam(floor.position[0, 4], roll, [floor.position[pawn] for pawn in pawns])) == path


def test_a_pawn_never_comes_back_into_the_room_that_it_left():
    floor = movement_on("A<# A<# ##B")
    assert A not in floor.roam(A, 6, [])
    assert floor.outlook(A).within[6] == 0


def test_a_route_leads_through_a_room_when_no_corridor_joins_the_ends():
    assert movement_on("A<>B<>C").outlook(A).walk_to[C] == B


def test_a_passage_is_a_shortcut_only_when_it_saves_time():
    outlook = movement_on("A<>B######## #.........>C", (("A", "C"),)).outlook(A)
    assert (outlook.shortcut[B], outlook.shortcut[C]) == (NOWHERE, C)


def test_equally_near_rooms_are_all_offered():
    floor = movement_on("A<.>B")
    assert floor.nearest_rooms(floor.position[0, 2]) == 1 << A | 1 << B
    assert floor.nearest_rooms(floor.position[0, 3]) == floor.nearest_rooms(B) == 1 << B
