import pytest

from kitgen import api
from kitgen.game.check import USUAL_GAMES
from tests.studio.studios import BOARD, FOUR_LINES, Tab, finished, refusal

NINE_ROOMS = FOUR_LINES.replace("Attic]", "Attic, Hall, Shed, Loft, Den, Study]")


def test_choices_outlive_the_studio_and_leave_the_kit_as_it_was(tab_on, file):
    tab = tab_on()
    tab.edit("tick", id="rex", value=False)
    tab.edit("choose", lang="fr", printing={"paper": "letter", "booklet": "1"})
    tab.edit("choose", printing={"sets": "5", "booklet": ""})
    kept = {"lang": "fr", "without": ["rex"], "printing": {"paper": "letter", "sets": "5"}}
    assert Tab.on(file.parent, file).state["choices"] == kept
    assert file.read_text(encoding="utf-8") == FOUR_LINES and not api.read_kit(file).warnings
    assert refusal(tab.send("choose", printing={"paper": "a9"})) == (422, "settings.unknown")


def test_a_game_keeps_the_language_that_it_was_first_written_in(tab_on):
    tab = tab_on()
    tab.edit("text", key="story", language="fr", value="À midi.", lang="fr")
    tab.edit("theme", value="deco", lang="en")
    assert tab.state["choices"]["lang"] == "fr"


def test_a_tick_follows_its_card_through_renaming_removing_and_undoing(tab_on):
    tab = tab_on()
    tab.edit("tick", id="rex", value=False)
    tab.edit("move", id="rex", to=0)
    tab.edit("card-text", id="rex", key="name", value="Max")
    assert (tab.state["renamed"], tab.state["choices"]["without"]) == ({"rex": "max"}, ["max"])
    tab.edit("remove", id="max")
    assert refusal(tab.send("remove", id="max")) == (422, "studio.bad_request")
    for without in (["max"], ["rex"], ["rex"], []):
        tab.edit("undo")
        assert tab.state["choices"]["without"] == without


@pytest.mark.parametrize("text", ["{", "[]", '{"lang": 3}', '{"printing": {"sets": "many"}}', '{"without": [[]]}'])
def test_a_damaged_file_of_choices_is_named_and_the_kit_still_opens(tab_on, file, text):
    file.with_name("kit.studio.json").write_text(text)
    tab = tab_on()
    assert tab.state["kit"] and tab.state["complaints"][0]["place"].endswith("kit.studio.json")
    tab.edit("choose", lang="fr")
    assert not tab.state["complaints"]


def test_unticking_a_room_keeps_to_the_count_of_rooms(tab_on):
    tab = tab_on(NINE_ROOMS + "play: {rooms: 6}\n")
    tab.edit("tick", kind="room", id="garden", value=False)
    board = tab.client.get("/api/review?without=garden").json["board"]
    six = ["kitchen", "garage", "attic", "hall", "shed", "loft"]
    assert tab.state["kit"]["roomsInPlay"] == list(board["letters"].values()) == six


def test_another_design_is_for_the_ticked_rooms(tab_on):
    tab = tab_on(FOUR_LINES.replace("Attic]", "Attic, Hall]"))
    tab.edit("tick", kind="room", id="garden", value=False)
    tab.edit("design", seed=3)
    assert set(tab.kit.board.floors) == {"kitchen", "garage", "attic", "hall"}


def test_closed_rooms_missing_starts_and_long_names_are_pointed_out(tab_on):
    tab = tab_on(FOUR_LINES.replace("Rex", f"Rex, Max, {'Sir ' * 50}") + BOARD.replace("4..", "..."))
    remarks = tab.client.get("/api/review").json["remarks"]
    assert [remark["code"] for remark in remarks] == ["long-name", "fewer-starts-than-seats"]
    assert "Garden" in tab.client.get("/api/review?without=garden").json["remarks"][-1]["cause"]


def test_fairness_gives_the_minutes_that_are_printed(tab_on, monkeypatch):
    monkeypatch.setitem(USUAL_GAMES, "casual", 2)
    tab = tab_on(NINE_ROOMS)
    printed, shown = api.brief_for(api.game_of(tab.kit)).estimate, finished(tab, "/api/fairness").json["estimate"]
    assert api.check(tab.kit).estimate != printed
    assert (shown["shortest_minutes"], shown["longest_minutes"]) == (printed.shortest_minutes, printed.longest_minutes)
