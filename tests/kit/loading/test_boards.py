import pytest

from kitgen.support.complaints import KitError

ROWS = ("AAA.1.BBB", "AAA<.>BBB", "4..###..2", "CCC<.>DDD", "###.3.###")
KIT = """board:
  rooms: {A: kitchen, B: Garden, C: attic, D: den}
  passages: [[kitchen, D]]
  map: |
""" + "".join(f"    {row}\n" for row in ROWS)


def test_a_board(desk):
    board = desk.load(KIT).board
    assert (board.rows, board.passages, board.place.line) == (ROWS, (("kitchen", "den"),), 5)
    assert board.open_rooms == ("kitchen", "garden", "attic", "den")


@pytest.mark.parametrize(
    ("old", "new"), [("[[kitchen, D]]", "[kitchen, den]"), ("{A:", "{a:"), ("4..###..2", "4..###..2  # the middle")]
)
def test_other_ways_to_write_it(desk, old, new):
    assert desk.load(KIT.replace(old, new)).board == desk.load(KIT).board


def test_rows_as_a_list(desk):
    assert desk.load(KIT.replace(" |", "").replace("\n    ", "\n    - ")).board.rows == ROWS


@pytest.mark.parametrize(
    ("old", "new", "key", "line"),
    [
        ("4..###..2", "4..###..", "ragged_row", 7),
        ("4..###..2", "4..#x#..2", "unknown_mark", 7),
        ("4..###..2", "0..###..2", "unknown_mark", 7),
        ("4..###..2", "4..# #..2", "space_in_map", 7),
        ("4..###..2", "1..###..2", "repeated_start", 7),
        ("4..###..2", "4..>##..2", "door_to_nowhere", 7),
        ("4..###..2", "4..#E#..2", "letter_without_room", 7),
        ("4..###..2", "4..#A#..2", "room_in_pieces", 7),
        ("4..###..2", "." * 65, "map_too_big", 4),
        (" |", "", "map_without_bar", 5),
        ("C: attic", "C: garden", "room_with_two_letters", 2),
        ("C: attic", "A: attic", "repeated_key", 2),
        ("C: attic", "CC: attic", "bad_letter", 2),
        ("kitchen, D]", "kitchen, cellar]", "unknown_room", 3),
        ("kitchen, D]", "kitchen, A]", "bad_passage", 3),
        ("  rooms: {A: kitchen, B: Garden, C: attic, D: den}\n", "", "board_without_rooms", 2),
    ],
)
def test_mistakes(desk, old, new, key, line):
    assert desk.mistakes(KIT.replace(old, new)) == [(key, line)]


def test_an_unplayable_board_loads_for_the_checker_to_judge(desk):
    board = desk.load(KIT.replace("C: attic", "C: cellar").replace("<", ".").replace("4", ".")).board
    assert (board.open_rooms[2], len(board.doors), len(board.starts)) == ("cellar", 2, 3)
    assert desk.warnings(KIT.replace("C: attic", "C: atic")) == [("misspelt_room", 2)]


def test_a_vast_map_is_refused_with_its_true_size(desk):
    with pytest.raises(KitError, match="70 x 700"):
        desk.load(KIT.partition("    AAA")[0] + f"    {'.' * 70}\n" * 700)


def test_passages_change_without_a_copy_of_the_inherited_map(desk):
    manor = desk.load("extends: manor").board
    desk.write("base.yaml", "extends: manor\nrooms: {drop: [hall], add: [Sauna]}\nboard: {passages: [[sauna, study]]}")
    board = desk.load("extends: base").board
    assert (board.rows, board.passages) == (manor.rows, (("sauna", "study"),))
    assert desk.load("extends: base\nrooms: {drop: [sauna], add: [Gym]}").board.passages == (("gym", "study"),)
    assert desk.load("extends: base\nboard:\n  passages:").board.passages == ()
    assert desk.mistakes("extends: manor\nboard:\n  passages: [[hall, moon]]") == [("unknown_room", 3)]


@pytest.mark.parametrize("layout", ["", "layout: [[Kitchen, Garden], [Attic, Den]]"])
def test_passages_on_a_board_that_kitgen_makes_are_told_how_to_get_its_map(desk, layout):
    assert desk.mistakes(f"board: {{passages: [[kitchen, den]]}}\n{layout}") == [("passages_without_map", 1)]
