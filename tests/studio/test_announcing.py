"""Whatever the studio does beyond what was asked, it says, and undo takes back."""

import pytest

from kitgen import api
from kitgen.support.words.text import Text
from tests.snapshots import snapshot
from tests.studio.studios import BOARD, FOUR_LINES, Tab, photo, started, zipped

STOREYS = FOUR_LINES + "layout: {Upstairs: [[Kitchen, Garden]], Ground floor: [[Garage, Attic]]}\n"


def blame(tab, card_id):
    tab.edit("choose", making="hunt", wishes={"culprit": card_id})


def culprit(tab):
    return tab.state["choices"].get("wishes", {}).get("culprit")


def test_an_example_that_is_the_culprit_is_not_replaced_by_a_child(tmp_path):
    blame(tab := started(tmp_path, "blank"), "captain-fox")
    tab.upload("names.txt", b"Ann\nBob", "names")
    assert (tab.names()[:3], culprit(tab)) == (["Captain Fox", "Ann", "Bob"], "captain-fox")


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        ({"edit": "remove"}, "Rex was your chosen culprit."),
        ({"edit": "tick", "value": False}, "Rex was your chosen culprit."),
        ({"edit": "card-text", "key": "name", "value": "Ann"}, "Ann is now the culprit"),
    ],
)
def test_guilt_never_moves_unsaid(tab_on, edit, said):
    blame(tab := tab_on(), "rex")
    tab.edit(**edit, id="rex")
    assert said in tab.said and tab.state["notes"][0]["level"] == "warning"
    tab.edit("undo")
    assert culprit(tab) == "rex"


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ({"edit": "colour", "id": "rex", "value": "#112233"}, "changing the colour of “Rex”"),
        ({"edit": "emoji", "id": "rex", "value": "🐶"}, "changing the picture of “Rex”"),
        ({"edit": "card-text", "id": "rex", "key": "name", "value": "Ann"}, "renaming “Rex” to “Ann”"),
        ({"edit": "remove", "id": "rex"}, "removing “Rex”"),
        ({"edit": "move", "id": "rex", "to": 0}, "changing the order of the cards"),
        ({"edit": "tick", "id": "rex", "value": False}, "unticking “Rex”"),
        ({"edit": "add-kind"}, "adding “Motive 1”, “Motive 2” and “Motive 3”"),
        ({"edit": "text", "key": "story", "value": "Gone!"}, "changing the story"),
        ({"edit": "choose", "printing": {"ink": "mono"}}, "changing an answer in the last step"),
    ],
)
def test_undo_and_redo_say_what_they_did(tab_on, edit, words):
    (tab := tab_on()).edit(**edit, lang="en")
    for way, said in (("undo", "Undone"), ("redo", "Done again")):
        tab.edit(way)
        assert tab.state["notes"][0]["cause"] == f"{said}: {words}."


def test_an_older_copy_from_an_editor_is_a_warning_that_names_the_losses_and_can_be_undone(tab_on, file):
    tab = tab_on()
    tab.upload("a.jpg", photo(), kind="room", id="attic")
    tab.edit("colour", id="rex", value="#112233")
    tab.edit("move", id="rex", to=0)
    ours, known = file.read_bytes(), tab.state["version"]
    for text in ("title: [", FOUR_LINES):  # an editor may save a broken file on the way
        file.write_text(text, encoding="utf-8")
        tab.look()
    note = tab.client.get("/api/kit", query_string={"since": known}).json["elsewhere"]
    assert note["level"] == "warning"
    assert all(words in note["cause"] for words in ("picture of “Attic”", "colour of “Rex”", "order"))
    tab.edit("undo")
    assert file.read_bytes() == ours


def test_a_change_that_loses_nothing_is_a_passing_note(tab_on, file):
    tab = tab_on()
    file.write_text(FOUR_LINES.replace("Rex", "Rex, Ann"), encoding="utf-8")
    note = tab.client.get("/api/kit", query_string={"unless": tab.state["version"]}).json["elsewhere"]
    assert note["level"] == "note" and "adding “Ann”" in note["cause"]


def test_a_photo_of_several_people_is_told_from_a_portrait_with_a_bystander(tab_on, tmp_path):
    three = snapshot(tmp_path / "a.jpg", [(x, 200, 110) for x in (150, 400, 650)], (800, 600)).read_bytes()
    one = snapshot(tmp_path / "b.jpg", [(250, 250, 200), (680, 120, 70)], (800, 600)).read_bytes()
    tab = tab_on()
    photos = {"Family.jpg": three, "Ann.jpg": one, "Rex.jpg": three}
    assert [name for name in photos if "group" in tab.upload(name, photos[name], fewest_faces=2).json] == ["Family.jpg"]
    assert tab.names()[3:] == ["Rex", "Ann"]
    tab.upload("album.zip", zipped({"Family.jpg": three}), "album")
    assert "“Family.jpg” shows several people" in tab.said


def test_too_few_starts_offer_no_button_that_switches_the_board_off(tab_on):
    tab = tab_on(FOUR_LINES + BOARD.replace("4..###..2", "...###..."))
    first = tab.client.get("/api/review").json["findings"][0]
    assert (first["code"], first["house"]) == ("too-few-starts", None)


def test_a_room_removed_from_a_painted_plan_is_not_asked_back(tab_on):
    tab = tab_on(FOUR_LINES + BOARD)
    tab.edit("remove", kind="room", id="garden")
    assert "The place of Garden on the board is now empty." in tab.said
    found = {each["code"]: each["cure"] for each in tab.client.get("/api/review").json["findings"]}
    assert found["room-without-card"].startswith("In the Board step, paint over it")


@pytest.mark.parametrize("name", ['"Top" floor', 'Up "there"', "Up\\down"])
def test_a_storey_takes_any_name(tab_on, file, name):
    tab_on(STOREYS).edit("storey", storey=0, value=name)
    assert api.load_kit(file).layout.storeys[0].name == name


def test_the_usual_names_of_storeys_follow_the_games_language(tab_on):
    tab = tab_on(STOREYS.replace("Upstairs", "The loft"))
    tab.edit("choose", lang="fr")
    assert [storey.name for storey in tab.kit.layout.storeys] == ["The loft", "Rez-de-chaussée"]
    assert "“Rez-de-chaussée”" in tab.said


def test_a_story_typed_over_in_another_language_is_kept_in_its_own_even_after_a_restart(tab_on, file):
    tab = tab_on()
    tab.edit("text", key="story", value="It was there at noon.", lang="en")
    tab.edit("answer", options={"lang": "fr"})
    tab = Tab.on(file.parent.parent, file)
    for key, value in (("story", "Le gâteau a disparu."), ("tagline", "Miam"), ("tagline", "Au voleur")):
        tab.edit("text", key=key, value=value, language="fr", lang="fr")
        assert ("still reads “It was there at noon.”" in tab.said) == (key == "story")
    assert tab.kit.story == Text.of(en="It was there at noon.", fr="Le gâteau a disparu.")
    assert tab.kit.tagline == Text.of("Au voleur")
    tab.edit("text", key="title", value="Who ate the cakes?", language="fr", lang="fr")
    assert tab.kit.title == Text.of("Who ate the cakes?")


def test_the_users_house_comes_back_after_painting_with_the_rooms_that_it_now_has(tab_on, file):
    tab = tab_on(FOUR_LINES + "layout: {Loft: [[Attic, Attic]], Below: [[Garden, Garage], [Kitchen, Kitchen]]}\n")
    house, plan = tab.kit.layout, tab.client.get("/api/review").json["board"]
    for added in (False, True):
        tab.edit("board", **plan | {"passages": [["attic", "kitchen"]]})
        if added:
            tab.upload("names.txt", b"Shed", "names", kind="room")
        (tab := Tab.on(file.parent.parent, file)).edit("lay-out")
        assert (tab.kit.layout == house) != added
    assert tab.kit.layout.storeys[1].rows == (*house.storeys[1].rows, ("shed", ""))


def test_findings_count_properly_and_call_objects_objects(tab_on):
    tab = tab_on(FOUR_LINES.replace("Spoon, Ladder, ", "").replace("Kitchen, Garden, Garage, ", "") + "house: no-board")
    said = " ".join(each["cause"] + each["cure"] for each in tab.client.get("/api/review").json["findings"])
    assert "one object" in said and "weapon" not in said and "1 rooms" not in said


def test_removing_the_only_ticked_card_says_that_the_others_are_in_play_again(tmp_path):
    tab = started(tmp_path, "blank")
    tab.edit("tick-only", index=0)
    tab.edit("remove", index=0)
    assert all(f"{name} is in play again" in tab.said for name in tab.names())
