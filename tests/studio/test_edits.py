from dataclasses import replace

import pytest

from kitgen import api
from kitgen.support.resources import CONTENT
from kitgen.support.words.text import Text
from tests.studio.studios import BOARD, FOUR_LINES, Tab, files_in, photo, refusal, started

OTHERS = FOUR_LINES.replace("suspects: [Grandma, Uncle Bob, Zoé, Rex]\n", "")
SHAPES = {
    "flow": (FOUR_LINES, {}),
    "block": (OTHERS + "suspects:\n  - Grandma\n  - name: Uncle Bob\n  - {en: Zoé, fr: Zoé}\n  - Rex\n  -\n", {}),
    "commas": (OTHERS + "Suspects : Grandma, Uncle Bob, Zoé, Rex\n", {}),
    "folder": (OTHERS, {"suspects_yaml": "- Grandma\n- Uncle Bob\n- Zoé\n- Rex"}),
    "keyed part": (OTHERS, {"suspects_yaml": "suspects: [Grandma, Uncle Bob, Zoé, Rex]"}),
    "named part": (OTHERS + "suspects: cast.yaml\n", {"cast_yaml": "[Grandma, Uncle Bob, Zoé, Rex]"}),
    "csv": (OTHERS + "suspects: class.csv\n", {"class_csv": "name\nGrandma\nUncle Bob\nZoé\nRex\n"}),
    "inherited": ("extends: base.yaml  # a working title\n", {"base_yaml": FOUR_LINES}),
    "amended": (
        "extends: base.yaml  # a working title\nsuspects: {drop: [Mum], add: [{name: Grandma, colour: teal}, Rex]}\n",
        {"base_yaml": FOUR_LINES.replace("Rex", "Mum")},
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_way_of_writing_a_list_takes_every_edit_and_undoes_to_the_same_bytes(tab_on, file, shape):
    text, beside = SHAPES[shape]
    tab = tab_on(text, **beside)
    before = files_in(file.parent)
    tab.rename(0, "Mamie")
    tab.rename(3, "No")
    tab.edit("colour", index=1, value="#123456")
    tab.edit("emoji", index=2, value="🦊")
    tab.edit("card-text", index=2, key="blurb", value="Suspect #1: who, me?")
    assert tab.upload("Léa.JPG", photo()).json["index"] == 4
    tab.edit("frame", index=4, x=0.25, y=0.5, zoom=2)
    tab.edit("add")
    tab.edit("remove", index=0)
    tab.edit("move", index=3, to=0)

    lea, bob, zoe, *_ = api.load_kit(file).cards
    assert tab.names() == ["Léa", "Uncle Bob", "Zoé", "No", "Suspect 6"]
    assert (bob.colour, zoe.picture.emoji, zoe.blurb("en")) == ("#123456", "🦊", "Suspect #1: who, me?")
    assert (lea.picture.path.read_bytes(), lea.picture.focus, lea.picture.zoom) == (photo(), (0.25, 0.5), 2)
    assert "# a working title" in file.read_text(encoding="utf-8")
    assert all(path.read_bytes() == data for path, data in before.items() if path.stem in ("class", "base"))

    after = files_in(file.parent)
    while tab.state["canUndo"]:
        tab.edit("undo")
    assert files_in(file.parent) == before | {lea.picture.path: photo()}
    while tab.state["canRedo"]:
        tab.edit("redo")
    assert files_in(file.parent) == after


def test_swapping_one_character_of_a_built_in_kit_stays_a_few_lines(tab_on, file):
    tab = tab_on("extends: moya\n")
    tab.edit("remove", index=5)
    tab.rename(0, "Mamie")
    assert file.read_text() == (
        "extends: moya\nsuspects:\n  drop: [traltixx]\n  add:\n    - id: crichton\n      name: Mamie\n"
    )


def test_reordering_an_inherited_list_changes_nothing_but_the_order(tab_on, file):
    tab = tab_on("extends: manor\n")

    def facts(card):
        return replace(card, picture=None), card.picture.path.read_bytes()

    old = tab.kit
    tab.edit("move", kind="room", index=0, to=1)
    assert {facts(card) for card in tab.kit.cards} == {facts(card) for card in old.cards}
    assert tab.kit.cards[-8].id == old.cards[-9].id
    assert tab.kit.board == old.board
    assert str(CONTENT) not in file.read_text(encoding="utf-8")


def test_a_built_in_kit_is_copied_by_its_first_edit(tmp_path):
    shipped = files_in(CONTENT / "kits" / "junior")
    tab = Tab.on(tmp_path, "junior")
    assert refusal(tab.send("card-text", index=0, key="name", value="")) == (422, "studio.nameless")
    assert tab.state["builtIn"] and not any(tmp_path.iterdir())
    tab.rename(0, "Mamie")
    assert api.load_kit(tmp_path / "my-junior").cards[0].name("en") == "Mamie"
    assert files_in(CONTENT / "kits" / "junior") == shipped


def test_a_renamed_room_keeps_its_place_on_the_board_and_in_the_example(tab_on):
    tab = tab_on(FOUR_LINES + BOARD + "example: [Rex, Spoon, Kitchen]\n")
    board = tab.kit.board
    tab.rename(0, "Scullery", kind="room")
    tab.edit("remove", index=3)
    assert (tab.kit.board, tab.kit.example, tab.state["complaints"]) == (board, ("spoon", "kitchen"), [])
    assert tab.kit.card("kitchen").name("en") == "Scullery"


def test_a_new_room_moves_into_the_place_of_a_removed_one(tab_on):
    tab = tab_on(FOUR_LINES + BOARD)
    tab.edit("remove", kind="room", index=1)
    assert "room-without-card" in [found["code"] for found in tab.client.get("/api/review").json["findings"]]
    tab.edit("add", kind="room")
    assert "error" not in [found["level"] for found in tab.client.get("/api/review").json["findings"]]


def test_typing_in_one_language_leaves_the_other_as_it_was_written(tab_on, file):
    tab = tab_on(FOUR_LINES + "story:\n  en: |\n    Wrapped\n    by hand.\n  fr: Vieux\n")
    tab.edit("text", key="story", language="fr", value="Un.\nDeux.")
    tab.rename(0, "Mamie", language="fr", bilingual=True)
    assert "    Wrapped\n    by hand.\n" in file.read_text(encoding="utf-8")
    assert tab.kit.story("fr") == "Un.\n\nDeux."
    assert tab.kit.cards[0].name == Text.of(en="Grandma", fr="Mamie")


def test_a_phrase_does_not_outlive_the_name_in_it(tab_on):
    doll = "{name: {en: Doll, fr: Poupette}, phrase: {en: with the Doll, fr: avec la poupette}}"
    tab = tab_on(FOUR_LINES.replace("Spoon", doll))
    tab.rename(0, "Spoon", kind="weapon")
    assert tab.kit.cards[4].phrase == Text.of(fr="avec la poupette")


def test_settings_are_set_and_taken_out_again(tab_on, file):
    tab = tab_on(FOUR_LINES + "theme: {colours: {accent: red}}\n")
    accent = tab.kit.theme.colours.accent
    tab.edit("theme", value="deco")
    tab.edit("rules", value="junior")
    tab.edit("house", value=["two-dice"])
    tab.edit("play", value=3)
    kit = tab.kit
    assert (kit.theme.name, kit.theme.colours.accent) == ("deco", accent)
    assert (kit.rules.name, kit.rules.dice, kit.play) == ("junior", 2, (("suspect", 3),))
    tab.edit("house", value=[])
    tab.edit("play", value=0)
    assert file.read_text(encoding="utf-8").endswith("base: deco}\nrules: junior\n")


def test_an_inherited_value_can_be_emptied(tab_on):
    tab = tab_on("extends: moya\n")
    tab.edit("emoji", index=0, value="")
    tab.edit("text", key="tagline", value="")
    assert (tab.kit.cards[0].picture, tab.kit.tagline.exactly("en")) == (None, "")


def test_photos_replace_the_stand_ins_of_a_blank_kit_first(tmp_path):
    tab = started(tmp_path, "blank", "Qui a volé ?")
    tab.rename(0, "Papi")
    for name, colour in (("Léa.jpg", "red"), ("Léa.jpg", "blue"), ("IMG_4821.jpg", "green")):
        tab.upload(name, photo(colour))
    assert tab.names(language="fr") == ["Papi", "Léa", "Léa 2", "Suspect 4", "Chef Panda", "Baron Lion"]
    assert len(files_in(tmp_path / "qui-a-vole" / "photos")) == 3
    assert tab.client.get("/api/start").json["found"] == [{"name": "qui-a-vole/", "title": {"": "Qui a volé ?"}}]


def test_a_photo_goes_to_the_card_of_its_name_and_names_an_example_that_it_is_dropped_on(tmp_path):
    tab = started(tmp_path, "blank")
    before, batch = tab.kit, ["porch.jpg", "bathroom.jpg", "garage.jpg", "cuisine.jpg"]
    for name in batch:
        tab.upload(name, photo(), kind="suspect" if name == "garage.jpg" else "room", batch="/".join(batch))
    for room in ("kitchen", "bathroom", "garage"):
        assert tab.kit.card(room).picture.path.parent.name == "photos"
        assert replace(tab.kit.card(room), picture=None) == replace(before.card(room), picture=None)
    assert tab.names("room")[:3] == ["Kitchen", "Porch", "Garden"]
    tab.upload("Mamie.jpg", photo(), index=0)
    tab.upload("Papi.jpg", photo("blue"), id="mamie")
    assert tab.names()[0] == "Mamie"


def test_a_room_that_was_added_first_takes_the_place_of_a_removed_one(tab_on):
    tab = tab_on(FOUR_LINES.replace("Attic]", "Attic, Shed]") + BOARD)
    tab.edit("remove", kind="room", id="kitchen")
    assert (dict(tab.kit.board.letters)["A"], tab.kit.board.passages) == ("shed", (("shed", "attic"),))


def test_a_preview_follows_typing_without_saving_it(tab_on, file):
    tab = tab_on(FOUR_LINES + BOARD)
    typing = {"edit": "card-text", "kind": "suspect", "id": "rex", "key": "name", "language": "en", "value": "Max"}
    old, draft = (tab.client.get("/proof/card/suspect/3", query_string=query).data for query in ({}, typing))
    assert files_in(file.parent) == {file: (FOUR_LINES + BOARD).encode()}
    tab.edit(**typing)
    assert old != draft == tab.client.get("/proof/card/suspect/3").data


@pytest.mark.parametrize(
    ("edit", "values", "key"),
    [
        ("card-text", {"index": 0, "key": "name", "value": "rex"}, "loading.repeated_card"),
        ("card-text", {"index": 0, "key": "name", "value": " "}, "studio.nameless"),
        ("card-text", {"index": 0, "key": "name", "value": "ZoÃ©"}, "loading.garbled"),
        ("card-text", {"index": 9, "key": "name", "value": "A"}, "studio.bad_request"),
        ("card-text", {"index": 0, "key": "picture", "value": "a.jpg"}, "studio.bad_request"),
        ("emoji", {"index": 0, "value": "é"}, "draw.no-emoji"),
        ("frame", {"index": 0, "x": "left"}, "studio.bad_request"),
        ("board", {"rows": ["A.", "A"], "letters": {"A": "attic"}, "passages": []}, "studio.bad_request"),
        ("board", {"rows": ["A."], "letters": {"A": "attic"}, "passages": [["attic"] * 2]}, "studio.passage_to_itself"),
    ],
)
def test_an_edit_that_would_break_the_kit_is_refused_and_writes_nothing(tab_on, file, edit, values, key):
    assert refusal(tab_on().send(edit, **values)) == (422, key)
    assert files_in(file.parent) == {file: FOUR_LINES.encode()}


def test_painting_changes_the_map_alone_and_findings_name_their_squares(tab_on, file):
    tab = tab_on(FOUR_LINES + BOARD)
    board = tab.client.get("/api/review").json["board"]
    board["rows"][1] = "AAA<.>.BB"
    tab.edit("board", **board)
    assert file.read_text(encoding="utf-8") == FOUR_LINES + BOARD.replace(">BBB", "..BB")
    first = tab.client.get("/api/review").json["findings"][0]
    assert first["code"] == "doorless-room" and [0, 6] in first["squares"] and "^" not in first["cure"]

    board["rows"][4] = "A........"
    response = tab.send("board", **board)
    assert (refusal(response), response.json["squares"]) == ((422, "studio.room_in_pieces"), [[4, 0]])


def test_another_design_is_the_one_that_the_command_line_gives(tab_on):
    tab = tab_on(FOUR_LINES, board_yaml=BOARD)
    tab.edit("design", seed=3)
    assert tab.kit.board == api.design(tab.kit, 3)


def test_a_theme_with_another_plan_says_that_the_board_has_changed(tab_on):
    tab = tab_on("title: T\nsuspects: [A, B]\nweapons: [C, D]\nrooms: [U, V, W, X, Y, Z]\n")
    for theme, moves in (("starship", False), ("pirates", True), ("deco", True), ("wedding", False)):
        before = api.game_of(tab.kit).board
        tab.edit("theme", value=theme)
        assert (api.game_of(tab.kit).board != before) == moves
        assert [note["key"] for note in tab.state["notes"]] == ["studio.board_follows_theme"] * moves


def test_a_layout_follows_a_renamed_room_and_gives_way_to_a_painted_plan(tab_on):
    tab = tab_on(FOUR_LINES + "layout:\n  Upstairs: [[Attic, Garage]]\n  Downstairs: [[Kitchen, Garden]]\n")
    layout = tab.kit.layout
    tab.rename(0, "Scullery", kind="room")
    assert tab.kit.layout == layout
    built = api.game_of(tab.kit).board
    tab.edit("board", **tab.client.get("/api/review").json["board"])
    assert (tab.kit.layout, tab.kit.board.rows, tab.kit.board.storeys) == (None, built.rows, built.storeys)
    assert tab.state["notes"][0]["key"] == "studio.layout_replaced"
    tab.edit("design", seed=1)
    assert not tab.kit.board.storeys
