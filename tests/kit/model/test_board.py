from kitgen.kit.model.board import Board, Door

BOARD = Board(
    ("AAA.1.BBB", "AAA<.>BBB", ".........", "4..###..2", ".........", "CCC<.>DDD", "CCC.3.DDD"),
    (("A", "terrace"), ("B", "command"), ("C", "hold"), ("D", "galley")),
    (("terrace", "galley"), ("command", "hold")),
)


def test_a_map_gives_doors_starts_and_the_centre():
    assert BOARD.doors[0] == Door("terrace", (1, 3), (1, 2))
    assert BOARD.starts == ((0, 4), (3, 8), (6, 4), (3, 0))
    assert BOARD.centre == {(3, 3), (3, 4), (3, 5)}


def test_a_door_is_one_step():
    assert BOARD.steps_into["terrace"][0, 4] == 3
    assert BOARD.rooms_near((2, 0))[0] == "terrace"


def test_a_closed_room_keeps_its_floor_and_loses_its_doors_and_passage():
    closed = BOARD.closing(["terrace"])
    assert closed.played_rows[:2] == ("###.1.BBB", "###..>BBB")
    assert closed.open_passages == (("command", "hold"),)
    assert len(closed.floors["terrace"]) == 6
    assert "terrace" not in {door.room for door in closed.doors}
