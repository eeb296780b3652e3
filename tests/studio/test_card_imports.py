import json
import zipfile
from io import BytesIO

import pytest

from kitgen.kit.model.card import Kind
from kitgen.support import limits
from tests.snapshots import snapshot
from tests.studio.studios import files_in, photo, refusal, started, zipped


def keys(tab):
    return [note["key"].split(".")[1] for note in tab.state["notes"]]


def test_an_album_is_sorted_by_its_folders_and_undone_at_once(tab_on, file):
    tab, before = tab_on(), file.read_bytes()
    album = {"Rex.jpg": photo(), "trip/Léa.jpg": photo("blue"), "rooms/Shed.jpg": photo("green"), "Bad.jpg": b"no"}
    tab.upload("album.zip", zipped(album | {"../../notes.txt": b"x"}), "album")
    assert (tab.names()[3:], tab.names("room")[-1], keys(tab)) == (["Rex", "Léa"], "Shed", ["not_a_picture"])
    assert {path.name for path in files_in(file.parent.parent)} == {"kit.yaml", "rex.jpg", "lea.jpg", "shed.jpg"}
    tab.edit("undo")
    assert file.read_bytes() == before and not tab.state["canUndo"]


def test_a_zip_that_is_damaged_at_its_end_changes_nothing(tab_on, file):
    tab, album = tab_on(), bytearray(zipped({"Ann.jpg": photo(), "Bea.jpg": photo("blue")}))
    before = files_in(file.parent)
    album[zipfile.ZipFile(BytesIO(album)).getinfo("Bea.jpg").header_offset + 400] ^= 1
    assert refusal(tab.upload("album.zip", bytes(album), "album")) == (422, "starter.damaged_zip")
    assert refusal(tab.upload("album.zip", zipped({"a.txt": b""}), "album")) == (422, "starter.empty_zip")
    assert files_in(file.parent) == before


def test_what_does_not_fit_is_named(tab_on):
    tab = tab_on(f"title: T\nsuspects: [A]\nweapons: [B]\nrooms: {[f'R{n}' for n in range(limits.ROOMS - 1)]}\n")
    tab.upload("rooms.txt", b"Shed\nLoft\nYard", "names", kind="room")
    assert tab.names("room")[-1] == "Shed" and "Loft" in tab.state["notes"][0]["cause"]


def test_a_class_list_replaces_the_examples_and_tells_namesakes_apart(tmp_path):
    tab = started(tmp_path, "blank")
    rows = ["Nom;Prénom;blurb;picture", "DUPONT;Léa;Tall;x.jpg", "MARTIN;Léa;;", *(f"X;Kid {n};;" for n in "ABCDEF")]
    tab.upload("class.csv", "\n".join(rows).encode("cp1252"), "names")
    assert tab.names() == ["Léa D.", "Léa M.", *(f"Kid {n}" for n in "ABCDEF")]
    first = tab.kit.cards[0]
    assert (first.blurb("en"), first.picture, keys(tab)) == (
        "Tall",
        None,
        ["not_unicode", "texts_only", "examples_replaced"],
    )


def test_a_list_adds_no_name_again_and_numbers_its_own_twins(tab_on):
    tab = tab_on()
    tab.upload("names.txt", b"rex\nAnn\nAnn\n", "names")
    assert (tab.names()[3:], keys(tab)) == (["Rex", "Ann", "Ann 2"], ["there_already", "namesake"])
    assert refusal(tab.upload("names.txt", b"Rex", "names")) == (422, "studio_editing.there_already")
    assert refusal(tab.upload("names.txt", b" \n", "names")) == (422, "loading.no_names")
    assert refusal(tab.upload("names.pdf", b"Rex", "names")) == (422, "studio_editing.not_a_list")


def test_named_faces_share_one_file_and_go_to_the_cards_of_their_names(tab_on, file, tmp_path):
    tab, data = tab_on(), snapshot(tmp_path / "us.jpg", [(250, 300, 160), (750, 300, 160)], (1000, 700)).read_bytes()
    found = tab.client.post("/api/faces?name=us.jpg", data=data).json["faces"]
    assert [face["focus"][0] for face in found] == pytest.approx([0.25, 0.75], abs=0.03)
    assert list(files_in(file.parent)) == [file]
    faces = [{"name": "Zoé", "x": 0.25, "y": 0.45, "width": 0.2}, {"name": "Max", "x": 0.75, "y": 0.45, "width": 0.2}]
    tab.upload("us.jpg", data, "group", faces=json.dumps(faces))
    pictures = {card.name("en"): card.picture for card in tab.kit.of(Kind.SUSPECT) if card.picture}
    assert {name: (it.path.name, it.focus, it.face) for name, it in pictures.items()} == {
        "Zoé": ("us.jpg", (0.25, 0.45), 0.2),
        "Max": ("us.jpg", (0.75, 0.45), 0.2),
    }
    assert pictures["Max"].zoom > 1
    for bad in ("", "[]", "{}", '[{"name": "A", "x": 2, "y": 0, "width": 0.1}]'):
        assert refusal(tab.upload("us.jpg", data, "group", faces=bad))[1] == "studio.bad_request"
