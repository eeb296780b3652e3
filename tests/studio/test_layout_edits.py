import pytest

from kitgen import api
from tests.studio.studios import BOARD, FOUR_LINES, refusal, started

KIT = FOUR_LINES[: FOUR_LINES.index("rooms:")] + "rooms: [Kitchen, Garden, Attic, Den, Shed]\n"
STOREYS = "layout:\n  Upstairs:\n    - [Attic, Den]\n  Ground floor:\n    - [Kitchen, Garden, Shed]\n"


@pytest.mark.parametrize("layout", [STOREYS, "layout:\n  - [Attic, Den]\n  - [Kitchen, Garden, Shed]\n"])
def test_rooms_that_are_renamed_removed_and_added_keep_the_layout_whole(tab_on, file, layout):
    tab = tab_on(KIT + layout)
    before = api.design(file).rows
    tab.rename(0, "Scullery", kind="room")
    assert api.design(file).rows == before
    tab.edit("remove", kind="room", index=2)
    assert "attic" not in api.design(file).floors
    tab.edit("add", kind="room")
    assert set(api.load_kit(file).layout.storeys[0].rows[0]) - {""} == {"den", "room-5"}


def rows_of(tab):
    return {storey.name: [list(row) for row in storey.rows] for storey in tab.kit.layout.storeys}


@pytest.mark.parametrize("name", ["", "manor"])
def test_a_layout_takes_the_place_of_a_map_until_another_is_designed(tab_on, tmp_path, name):
    tab = started(tmp_path, "copy", name) if name else tab_on(FOUR_LINES + BOARD)
    before = tab.kit.board
    tab.edit("lay-out")
    assert (tab.kit.board, tab.state["notes"][0]["key"]) == (None, "studio_editing.board_gave_way")
    assert set(tab.kit.layout.rooms) == set(tab.state["kit"]["roomsInPlay"])
    tab.edit("design", seed=0)
    assert (tab.kit.layout, [note["key"] for note in tab.state["notes"]]) == (None, ["studio.board_replaced"])
    tab.edit("undo")
    tab.edit("undo")
    assert tab.kit.board == before


@pytest.mark.parametrize("name", ["Étage", "1st: top #2", "No", "rooms"])
def test_storeys_keep_their_order_under_any_name_and_rows_stay_on_one_line(tab_on, file, name):
    tab = tab_on(KIT + STOREYS)
    rows = {"Upstairs": [["attic"]], "Ground floor": [["den", "kitchen", "garden", "shed"]]}
    tab.edit("layout", storeys=[{"name": key, "rows": own} for key, own in rows.items()])
    tab.edit("storey", storey=0, value=name)
    assert list(rows_of(tab).items()) == [(name, [["attic"]]), ("Ground floor", rows["Ground floor"])]
    assert "- [Den, Kitchen, Garden, Shed]\n" in file.read_text(encoding="utf-8")
    assert refusal(tab.send("storey", storey=1, value=name)) == (422, "studio_editing.same_storey_name")
    assert refusal(tab.send("storey", storey=1, value=" ")) == (422, "studio.nameless")


def test_a_refused_layout_names_the_room_and_leaves_the_old_one(tab_on, file):
    tab = tab_on(KIT + STOREYS)
    response = tab.send(
        "layout", storeys=[{"name": "", "rows": [["den", "attic", "den"], ["kitchen", "garden", "shed"]]}]
    )
    assert "Den" in response.json["complaints"][0]["cause"]
    assert file.read_text(encoding="utf-8") == KIT + STOREYS


def test_a_storey_goes_with_its_last_room_and_the_user_is_told(tab_on):
    tab = tab_on(KIT + "layout: {Loft: [[Attic]], Ground: [[Den, Kitchen], [Garden, Shed]]}\n")
    tab.edit("remove", kind="room", id="attic")
    assert rows_of(tab) == {"": [["den", "kitchen"], ["garden", "shed"]]}
    assert "Loft" in tab.state["notes"][-1]["cause"]
    assert refusal(tab.send("remove", kind="room", id="den")) == (422, "layout.too_few_rooms")


def test_a_spare_room_stays_out_until_another_leaves(tab_on):
    tab = tab_on(KIT + STOREYS + "play: {rooms: 5}\n")
    before = rows_of(tab)
    tab.edit("add", kind="room")
    assert rows_of(tab) == before
    tab.edit("remove", kind="room", id="den")
    assert rows_of(tab)["Upstairs"] == [["attic", "room-6"]]


def test_an_unticked_room_is_closed_and_a_painted_plan_keeps_its_stairs(tab_on):
    tab = tab_on(KIT + STOREYS)
    tab.edit("tick", kind="room", id="shed", value=False)
    board = tab.client.get("/api/review?without=shed").json["board"]
    assert board["closed"] == ["shed"]
    tab.edit("board", **board)
    assert "=" in "".join(tab.kit.board.rows)


def test_the_first_rows_hold_the_rooms_that_are_in_play(tab_on):
    tab = tab_on(KIT + "play: {rooms: 4}\n")
    tab.edit("tick", kind="room", id="kitchen", value=False)
    tab.edit("lay-out")
    assert rows_of(tab) == {"": [["garden", "attic"], ["den", "shed"]]}
