"""Only what kitgen put in a game makes way for the user's cards, and the page says when it does."""

import shutil
from pathlib import Path

import pytest

from kitgen import api
from tests.studio.studios import BOARD, FOUR_LINES, Tab, photo, refusal, started


@pytest.fixture
def tab(tmp_path):
    return started(tmp_path, "blank")


def paste(tab, *names, kind="room", **values):
    assert tab.upload("names.txt", "\n".join(names).encode(), "names", kind=kind, **values).status_code == 200


def examples(tab, kind="room"):
    return [card["id"] for card in tab.state["kit"]["lists"][kind]["cards"] if card["standIn"]]


def test_a_pasted_room_is_the_users_own_though_an_example_had_its_name(tab):
    paste(tab, "Kitchen", "Lounge", "Garden")
    assert "The example Living Room has made way." in tab.said and "already" not in tab.said
    paste(tab, "Study")
    assert tab.names("room")[:4] == ["Kitchen", "Lounge", "Garden", "Study"]
    assert "Bathroom" in tab.said and examples(tab) == ["bedroom", "library", "garage", "attic", "pool"]


def test_a_pasted_name_is_printed_as_typed_though_it_is_an_examples_in_another_language(tab):
    paste(tab, "Salon", "garden")
    assert tab.names("room")[:3] == ["Kitchen", "Salon", "garden"]


@pytest.mark.parametrize(
    "touch",
    [
        {"edit": "colour", "value": "#112233"},
        {"edit": "floor", "value": "stars"},
        {"edit": "drawing", "value": ""},
        {"edit": "card-text", "key": "phrase", "value": "by the stove"},
        {"edit": "card-text", "key": "name", "value": "Cantine", "language": "fr", "bilingual": True},
        {"edit": "tick", "value": False},
        {"edit": "move", "to": 1},
        {"edit": "keep-examples"},
    ],
    ids=lambda touch: touch.get("key", touch["edit"]),
)
def test_the_first_touch_makes_a_card_the_users_own(tab, touch):
    tab.edit(**touch, kind="room", id="kitchen")
    assert "kitchen" not in examples(tab)
    paste(tab, "Den", "Porch")
    assert "Kitchen" in tab.names("room")


def test_a_change_in_an_editor_is_a_touch_though_it_leaves_the_mark(tab):
    file = Path(tab.state["file"])
    text = file.read_text(encoding="utf-8").replace("fr: Cuisine}", "fr: Cuisine}\n    floor: stars")
    file.write_text(text.replace("fr: Salon", "fr: Séjour"), encoding="utf-8")
    tab.look()
    assert examples(tab)[0] == "garden"


def test_no_card_of_a_released_game_is_replaced(tmp_path):
    tab = Tab.on(tmp_path, shutil.copytree(Path(__file__).parents[1] / "released/kits/started", tmp_path / "old"))
    before = tab.names("room")
    paste(tab, "Study")
    assert tab.names("room") == [*before, "Study"]


def test_added_cards_and_kinds_are_examples_until_they_are_named(tab_on, file):
    tab = tab_on()
    tab.edit("add-kind")
    tab.edit("add")
    assert (len(examples(tab, "motive")), examples(tab, "suspect")) == (3, ["suspect-5"])
    tab.rename(4, "Ann")
    assert "Rex, Ann]" in file.read_text(encoding="utf-8")


def test_an_example_gives_up_its_name_to_the_card_that_it_is_typed_on(tab):
    tab.rename(7, "Garden", kind="room")
    assert tab.names("room")[2:] == ["Bathroom", "Bedroom", "Library", "Garage", "Garden", "Pool"]
    assert "The example Garden has made way." in tab.said and tab.state["renamed"] == {"attic": "garden"}


@pytest.mark.parametrize("plan", [BOARD, "layout: [[Kitchen, Garden], [Garage, Attic]]"], ids=["board", "layout"])
def test_an_example_that_is_on_the_plan_stays_there_under_another_name(tab_on, plan):
    tab = tab_on(FOUR_LINES.replace("Garden", "{name: {en: Garden, fr: Jardin}, example: true}") + plan)
    tab.rename(3, "Garden", kind="room")
    assert tab.names("room") == ["Kitchen", "Room 2", "Garage", "Garden"] and "“Room 2”" in tab.said
    assert examples(tab) == ["garden"]
    assert "error" not in [each["level"] for each in tab.client.get("/api/review").json["findings"]]


def test_photos_dropped_together_are_one_note_and_one_undo(tab):
    before = tab.names("room")
    for name in ("Den.jpg", "Porch.jpg"):
        tab.upload(name, photo(), kind="room", batch="Den.jpg/Porch.jpg", series="a")
    assert "These examples have made way: Kitchen and Living Room." in tab.said
    tab.edit("undo")
    assert tab.names("room") == before and len(examples(tab)) == len(before)


def test_a_photo_joins_the_kind_that_its_folder_is_named_for(tab):
    tab.upload("Den.jpg", photo(), folder="party/pièces")
    assert tab.names("room")[0] == "Den"


def test_the_mark_travels_with_a_game_file(tab, tmp_path):
    tab.edit("keep-examples", kind="weapon")
    (name, data), *_ = api.render_pack(tab.kit).files.items()
    kit = api.load_kit(api.unpack(name, out=tmp_path / "theirs", data=data))
    assert {card.kind for card in kit.cards if card.example} == {"suspect", "room"}


def test_a_name_is_taken_even_if_it_is_our_translation_of_another_cards(tab):
    paste(tab, "Kitchen", "Shed")
    at = tab.names("room").index("Shed")
    assert "Cocina" in tab.names("room", "es")
    response = tab.send("card-text", kind="room", index=at, key="name", language="es", value="Cocina")
    assert refusal(response) == (422, "loading.repeated_card") and tab.names("room", "es").count("Cocina") == 1
