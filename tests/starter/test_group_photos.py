import sys

import pytest
from PIL import Image

from kitgen import api
from kitgen.kit.model.card import Kind
from kitgen.starter import auto_framing, group_photos
from tests.snapshots import snapshot

SEATS = [(400, 330), (1100, 260), (1800, 350), (750, 950), (1450, 900)]


@pytest.fixture(scope="module")
def searched(tmp_path_factory):
    file = snapshot(tmp_path_factory.mktemp("group") / "Class 3.jpg", [(*seat, 200) for seat in SEATS], (2200, 1300))
    return file, auto_framing.group_faces(file)


@pytest.fixture
def group(searched, monkeypatch):
    """The class photo, searched once for all tests."""
    monkeypatch.setattr(group_photos, "group_faces", {searched[0]: searched[1]}.get)
    return searched[0]


def seated(folder):
    """Each suspect's name, and the seat that its picture shows."""
    return [
        (card.name("en"), min(range(5), key=lambda seat: abs(SEATS[seat][0] - card.picture.focus[0] * 2200)))
        for card in api.load_kit(folder).of(Kind.SUSPECT)
    ]


def test_names_go_to_the_faces_in_reading_order_and_the_photo_is_copied_once(group, tmp_path):
    assert api.new(tmp_path, group=group, names="Ann, Bob, Cy, Di, Ed").warnings == ()
    assert seated(tmp_path) == [("Ann", 0), ("Bob", 1), ("Cy", 2), ("Di", 3), ("Ed", 4)]
    assert [file.name for file in (tmp_path / "photos").iterdir() if file.suffix == ".jpg"] == ["class-3.jpg"]


def test_faces_are_asked_for_and_may_be_skipped_or_left_numbered(group, tmp_path):
    answers = {(1, 1): "Ann", (1, 2): "-", (1, 3): "Cy", (2, 1): "", (2, 2): "Ann"}
    started = api.new(tmp_path, group=group.parent, ask_face=lambda _, *seat: answers[seat], language="en")
    assert seated(tmp_path) == [("Ann", 0), ("Cy", 2), ("Suspect 3", 3), ("Ann 2", 4)]
    assert "Suspect 3   # TO DO: type the name for row 2, number 1 from the left" in started.file.read_text("utf-8")


def test_more_faces_than_names_draws_a_warning(group, tmp_path):
    [warning] = api.new(tmp_path, group=group, names="Ann, Bob, Cy").warnings
    assert "Faces found: 5. Names given: 3." in warning("en")


def test_a_photo_of_ones_own_replaces_the_face_in_the_group(group, tmp_path):
    snapshot(tmp_path / "own/Bob.jpg", [(400, 300, 200)], (800, 600))
    api.new(tmp_path / "kit", group=group, photos=tmp_path / "own", names="Ann, Bob, Cy, Di, Ed")
    files = [card.picture.path.stem for card in api.load_kit(tmp_path / "kit").of(Kind.SUSPECT)]
    assert files == ["class-3", "bob", "class-3", "class-3", "class-3"]


@pytest.mark.parametrize(("name", "key"), [("wall.png", "no_faces"), ("gone.png", "no_group")])
def test_a_group_with_nobody_in_it_is_refused(tmp_path, name, key):
    Image.new("RGB", (60, 40)).save(tmp_path / "wall.png")
    with pytest.raises(api.KitError) as error:
        api.new(tmp_path / "kit", group=tmp_path / name)
    assert error.value.complaints[0].key == f"starter.{key}"
    assert not (tmp_path / "kit").exists()


def test_without_the_detector_a_photo_is_left_unframed_and_a_group_is_refused(searched, monkeypatch):
    monkeypatch.setitem(sys.modules, "kitgen.starter.faces.portraits", None)
    assert api.frame_photo(searched[0], Kind.SUSPECT).framing == {}
    with pytest.raises(api.KitError) as error:
        api.group_faces(searched[0])
    assert error.value.complaints[0].key == "starter.no_detector"


def test_a_family_photo_among_the_photos_is_offered_face_by_face(group, tmp_path):
    names = iter(["Ann", "-", "Cy", "Di", "Ed"])
    api.new(tmp_path / "asked", photos=group.parent, ask_face=lambda *_: next(names))
    assert seated(tmp_path / "asked") == [("Ann", 0), ("Cy", 2), ("Di", 3), ("Ed", 4)]
    unasked = api.new(tmp_path / "unasked", photos=group.parent)
    assert "Class 3.jpg shows several people" in unasked.warnings[0].cause("en")
