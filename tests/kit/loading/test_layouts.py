"""The `layout` key, as people type it and mistype it."""

import pytest

from kitgen import api
from kitgen.kit.loading.game_choice import Choice

SQUARE = "layout:\n  - [Kitchen, Garden]\n  - [Attic, Den]\n"
ROWS = (("kitchen", "garden"), ("attic", "den"))
STOREYS = "layout:\n  Upstairs:\n    - [Attic, Den]\n  Ground floor:\n    - [Kitchen, Garden, Garden]\n"
SEVENTEEN = [f"R{number}" for number in range(1, 18)]


@pytest.mark.parametrize(
    "text",
    [
        SQUARE,
        "disposition: [[kitchen, GARDEN], [Attic, Den]]",
        "layout:\n  - Kitchen, Garden\n  - Attic, Den",
        "layout: |\n  Kitchen, Garden\n  Attic, Den",
        "layout:\n  - [Kitchen, -, Garden]\n  - []\n  - [Attic, ~, Den, '']",
        "layout:\n  Home:\n    - [Kitchen, Garden]\n    - [Attic, Den]",
    ],
)
def test_ways_to_write_rows(desk, text):
    assert [storey.rows for storey in desk.load(text).layout.storeys] == [ROWS]


def test_short_rows_and_dashes_are_empty_cells(desk):
    rows = desk.load("layout:\n  - [Kitchen, Garden]\n  - [-, Attic]\n  - [Den]").layout.storeys[0].rows
    assert rows == (("kitchen", "garden"), ("", "attic"), ("den", ""))


@pytest.mark.parametrize(
    ("text", "key", "line", "named"),
    [
        ("layout:\n  - [Kitchen, Garden]\n  - [Atic, Den]", "unknown_room", 3, "Attic"),
        ("layout: |\n  Kitchen, Garden\n  Attic, Den, Moat", "unknown_room", 3, "Moat"),
        ("layout:\n  - [Kitchen, Garden, Attic]", "missing_rooms", 2, "Den"),
        ("layout:\n  - [Kitchen, Garden]\n  - [Attic, Den, Kitchen]", "room_in_pieces", 3, "Kitchen"),
        ("layout:\n  Up: [Attic, Den]\n  Down: [Kitchen, Den, Garden]", "on_two_storeys", 3, "Den"),
        ("layout:\n- [Den, Den, Den]\n- [Den, Attic, Den]\n- [Den, Den, Den]\n- [Kitchen, Garden]", "ring", 3, "Den"),
        ("layout:\n" + "- [Kitchen, Garden, Attic]\n" * 8 + "- [Den]", "too_many_rows", 10, "Den"),
        (f"layout:\n- [{'Kitchen, ' * 8}Den]\n- [Garden, Attic]", "long_row", 2, "Den"),
        ("layout:\n  A: [Attic]\n  B: [Kitchen, Den]\n  Yard: [Garden]", "too_many_storeys", 4, "Yard"),
        ("layout:\n  Up:\n  Down: [Kitchen, Den, Garden, Attic]", "empty_storey", 2, "Up"),
        ("layout: [Ant, Bee, Cat]\nrooms: [Ant, Bee, Cat]", "too_few_rooms", 1, "4"),
        (f"layout: {[SEVENTEEN[:8], SEVENTEEN[8:16], ['R17']]}\nrooms: {SEVENTEEN}", "too_many_rooms", 1, "R17"),
        (SQUARE + "board: {rooms: {A: den}, map: [AA]}", "and_board", 2, "party.yaml"),
    ],
)
def test_a_layout_that_cannot_be_built_is_refused_by_line_and_name(desk, text, key, line, named):
    (complaint,) = desk.complaints(text)
    assert (complaint.key, complaint.place.line) == (f"layout.{key}", line)
    assert named in complaint("en")
    assert named in complaint("fr")


def test_rooms_that_are_not_played_need_no_place(desk):
    game = api.game_of(desk.load(SQUARE + "rooms: [Shed, Kitchen, Garden, Attic, Den]\nplay: {rooms: 4}"))
    assert {card.id for card in game.printed(api.Kind.ROOM)} == set(game.board.open_rooms) == {*ROWS[0], *ROWS[1]}


def test_rules_and_a_choice_of_rooms_keep_the_board(desk):
    kit = desk.load(STOREYS)
    board = api.game_of(kit, Choice(rooms=("Kitchen", "Attic", "Den"), rules="junior")).board
    assert (board.rows, board.closed) == (api.game_of(kit).board.rows, {"garden"})


def test_the_printed_map_gives_the_same_board(desk):
    kit = desk.load(STOREYS)
    assert api.game_of(kit).board.storeys == ("Upstairs", "Ground floor")
    assert desk.load(api.board_text(api.design(kit))).board == api.game_of(kit).board
    with pytest.raises(api.KitError, match="--seed"):
        api.design(kit, seed=3)


def test_an_inherited_layout_gives_a_dropped_rooms_place_to_a_new_one(desk):
    desk.write("base.yaml", desk.kit_file(SQUARE).read_bytes())
    kit = desk.load("extends: base\nrooms: {drop: [Attic], add: [Shed]}")
    assert kit.layout.storeys[0].rows == (("kitchen", "garden"), ("shed", "den"))
    assert api.game_of(desk.load("extends: base\nrooms: {drop: [Attic]}")).board.closed == {"attic"}
    (complaint,) = desk.complaints("extends: base\nrooms: {add: [Shed]}")
    assert (complaint.key, complaint.place.file.name) == ("layout.missing_rooms", "base.yaml")
    assert desk.load("extends: base\nrooms: {add: [Shed]}\nlayout:").layout is None


def test_a_layout_and_a_board_replace_each_other_when_inherited(desk):
    desk.write("base.yaml", desk.kit_file(SQUARE).read_bytes())
    drawn = desk.load("extends: base\n" + api.board_text(api.design(desk.folder / "base.yaml")))
    assert (drawn.layout, bool(drawn.board)) == (None, True)
    laid_out = desk.load(f"extends: manor\nlayout: {api.layout_rows('manor')}")
    assert (laid_out.board, len(laid_out.layout.rooms)) == (None, 9)


def test_rows_as_data_give_the_kits_board_or_complaints(desk):
    kit = desk.load(STOREYS)
    rows = api.layout_rows(kit)
    assert rows == {"Upstairs": [["Attic", "Den"]], "Ground floor": [["Kitchen", "Garden", "Garden"]]}
    assert api.layout_board(kit, rows) == api.game_of(kit).board
    with pytest.raises(api.KitError, match="Den"):
        api.layout_board(kit, [["Kitchen", None], ["Attic", "Garden"]])


@pytest.mark.parametrize("row", ["Attic, , Den", "Attic,,Den,"])
def test_nothing_between_two_commas_is_an_empty_cell(desk, row):
    typed, dashed = (desk.load(f"layout:\n  - Kitchen, Garden, Garden\n  - {it}") for it in (row, "Attic, -, Den"))
    assert typed.layout == dashed.layout
