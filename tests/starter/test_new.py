import errno
import json
import os
import shutil
import sys
from dataclasses import replace
from itertools import count

import pytest
import yaml
from jsonschema import Draft7Validator
from PIL import Image

from kitgen.kit.loading.game_choice import choose
from kitgen.kit.loading.kit import missing_languages, read_kit
from kitgen.kit.model.card import Kind
from kitgen.starter.new import new_kit
from kitgen.support.complaints import KitError

WIDTHS = count(1)


@pytest.fixture
def party(tmp_path):
    return tmp_path / "party"


def album(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (next(WIDTHS), 2)).save(folder / name, "JPEG")
    return folder


def names_in(folder, kind=Kind.SUSPECT):
    return [card.name("en") for card in read_kit(folder).kit.of(kind)]


def keys_of(complaints):
    assert all(complaint("en") and complaint("fr") for complaint in complaints)
    return [complaint.key.partition(".")[2] for complaint in complaints]


def refusal(*arguments, **options):
    with pytest.raises(KitError) as error:
        new_kit(*arguments, **options)
    return keys_of(error.value.complaints)


@pytest.mark.parametrize(("language", "comment"), [("en", "# Your game."), ("fr", "# Votre jeu.")])
def test_a_kit_from_nothing(party, language, comment):
    started = new_kit(party, language=language)
    loaded, text = read_kit(party), started.file.read_text("utf-8")
    assert (started.suspects, started.weapons, started.rooms, started.warnings) == (6, 6, 9, ())
    assert (loaded.warnings, missing_languages(loaded.kit, ["en", "fr"])) == ((), [])
    assert all(card.picture for card in loaded.kit.cards)
    assert all(card.picture.drawing and card.phrase for card in loaded.kit.of(Kind.ROOM))
    assert text.startswith(f"# yaml-language-server: $schema=kit.schema.json\n{comment}")
    for key in ("story", "theme", "rules"):
        text = text.replace(f"# {key}:", f"{key}:")
    Draft7Validator(json.loads((party / "kit.schema.json").read_bytes())).validate(yaml.safe_load(text))
    started.file.write_text(text, "utf-8")
    assert read_kit(party).kit.story


def test_a_copy_stands_alone(party):
    new_kit(party, source="junior")
    copy, junior = read_kit(party).kit, read_kit("junior").kit
    assert [replace(card, picture=None) for card in copy.cards] == [
        replace(card, picture=None) for card in junior.cards
    ]
    own_art = [card.picture.path for card in copy.cards if not card.picture.drawing]
    assert own_art and all(path.is_relative_to(party) for path in (*copy.files, *own_art))
    assert [card.picture.drawing for card in copy.cards] == [card.picture.drawing for card in junior.cards]
    assert (party / "rooms.yaml").read_bytes() == (junior.files[0].parent / "rooms.yaml").read_bytes()


def test_photos_as_a_phone_leaves_them(party, tmp_path):
    photos = album(
        tmp_path / "family",
        *("IMG_4821.JPG", "IMG_E4821.JPG", "No.jpg", "rex.heic", "rex.jpg", "Suspect #1.jpg", "Zoé.jpg", "Zoé (1).jpg"),
        *("._Zoé.jpg", "IMG_4821.MOV", "IMG_4821.AAE", "Thumbs.db", "cat.gif", "holiday/beach.jpg", "Armes/louche.jpg"),
    )
    shutil.copy(photos / "No.jpg", photos / "No copy.jpg")
    started = new_kit(party, photos=photos, language="en")
    edited = (photos / "IMG_E4821.JPG").read_bytes()
    shutil.rmtree(photos)
    assert names_in(party) == ["Suspect 2", "No", "Rex", "Suspect #1", "Zoé", "Zoé 2"]
    assert names_in(party, Kind.WEAPON)[:2] == ["Louche", "Umbrella"]
    assert read_kit(party).kit.cards[0].picture.path.read_bytes() == edited
    assert (started.photos, started.skipped, started.weapons) == (7, 7, 6)
    assert keys_of(started.warnings) == ["unusable", "other_folder", "topped_up", "unnamed", "namesake"]
    marked = started.file.read_text("utf-8").split("\n")[started.warnings[3].place.line - 1]
    assert marked == "  - name: Suspect 2   # TO DO: type the name for IMG_E4821.JPG"


def test_a_terminal_is_asked_for_missing_names(party, tmp_path):
    photos = album(tmp_path / "family", "Ann.jpg", "IMG_0001.jpg", "IMG_0002.jpg")
    answers = {"IMG_0001.jpg": " Zoé : la 'star' ", "IMG_0002.jpg": ""}
    started = new_kit(party, photos=photos, ask=lambda photo: answers[photo.name])
    assert (names_in(party), keys_of(started.warnings)) == (["Ann", "Zoé : la 'star'", "Suspect 3"], ["unnamed"])


def test_names_meet_their_photos(party, tmp_path):
    (tmp_path / "class.csv").write_text("Prénom;Nom;couleur\nZoé;Roy;rouge\nTom;Petit;\n", "cp1252")
    new_kit(party, names=tmp_path / "class.csv", photos=album(tmp_path / "family", "zoe.jpg", "rex.jpg"))
    cards = read_kit(party).kit.of(Kind.SUSPECT)
    assert [(card.name("en"), bool(card.picture)) for card in cards] == [("Zoé", True), ("Tom", False), ("Rex", True)]
    assert cards[0].colour == "#ff0000"


def test_a_sheets_powers_and_disguises_reach_the_new_kit(party, tmp_path):
    (tmp_path / "cast.csv").write_text("name,power,picture\nGran,peek,monogram\nBob,,\nCy,,\n")
    new_kit(party, names=tmp_path / "cast.csv")
    gran = read_kit(party).kit.of(Kind.SUSPECT)[0]
    assert (gran.power.does, gran.monogram) == ("peek", True)


def test_names_typed_on_the_command_line(party):
    new_kit(party, names="Ann, 007,null")
    assert names_in(party) == ["Ann", "007", "null"]
    new_kit(party / "listed", names=["Bob, Jr", "fr: x", "~"])
    assert names_in(party / "listed") == ["Bob, Jr", "fr: x", "~"]


def test_own_cards_in_a_built_in_kit(party, tmp_path):
    new_kit(party, source="moya", names="Ann, Bob, Rex")
    assert (names_in(party), read_kit(party).kit.board) == (["Ann", "Bob", "Rex"], read_kit("moya").kit.board)
    new_kit(tmp_path / "big", source="moya", photos=album(tmp_path / "house", *(f"rooms/r{n}x.jpg" for n in range(18))))
    game = choose(read_kit(tmp_path / "big").kit)
    assert (game.kit.board, game.count(Kind.ROOM)) == (None, 16)


@pytest.mark.parametrize("rooms", [4, 6])
def test_own_rooms_keep_an_inherited_layout_only_if_they_fit_it(party, tmp_path, rooms):
    base = tmp_path / "base.yaml"
    lists = "suspects: [Ann, Bob, Rex]\nweapons: [Mop, Vase]\nrooms: [Den, Hall, Shed, Attic]"
    base.write_text(f"title: Cake\n{lists}\nlayout: [[Den, Hall], [Shed, Attic]]")
    new_kit(party, source=base, photos=album(tmp_path / "house", *(f"rooms/r{n}x.jpg" for n in range(rooms))))
    kit = read_kit(party).kit
    assert (len(kit.of(Kind.ROOM)), bool(kit.layout)) == (rooms, rooms == 4)


def test_photos_already_in_the_folder_stay_where_they_are(party):
    new_kit(party, photos=album(party, "Ann.jpg", "Bob.jpg", "Rex.jpg"))
    assert sorted(path.name for path in party.iterdir()) == [
        "Ann.jpg",
        "Bob.jpg",
        "Rex.jpg",
        "kit.schema.json",
        "kit.yaml",
    ]


@pytest.mark.parametrize("there", ["kit.yaml", "suspects.yaml", "art/cover.svg"])
def test_nothing_is_overwritten(party, there):
    (party / there).parent.mkdir(parents=True)
    (party / there).write_text("mine")
    assert refusal(party, source="junior") == ["exists"]
    assert [path.read_text() for path in party.rglob("*") if path.is_file()] == ["mine"]


def test_a_failure_leaves_nothing_behind(party, tmp_path, monkeypatch):
    (tmp_path / "empty").mkdir()
    assert refusal(party, photos=tmp_path / "nowhere") == ["no_folder"]
    assert refusal(party, photos=tmp_path / "empty") == ["no_photos"]
    assert refusal(party, names=tmp_path / "nobody.txt") == ["missing_file"]
    assert refusal(party, names="Ann, ann") == ["repeated_card"]
    assert refusal(party, photos=album(tmp_path / "all", *(f"IMG_{n:04}.jpg" for n in range(101)))) == [
        "too_many_cards"
    ]

    def full_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfileobj", full_disk)
    assert refusal(party / "deeper") == ["cannot_write"]
    assert not party.exists()


@pytest.mark.parametrize(("code", "cure"), [(errno.EROFS, "folder of your own"), (errno.ENOSPC, "Free some space")])
def test_the_cure_suits_the_reason_why_a_kit_cannot_be_written(party, monkeypatch, code, cure):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(shutil, "copyfileobj", refuse)
    with pytest.raises(KitError) as refused:
        new_kit(party)
    assert cure in refused.value.complaints[0].cure("en")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_photos_unzipped_with_windows_accents(party, tmp_path):
    new_kit(party, photos=album(tmp_path / "family", os.fsdecode(b"pi\xe8ces/Caf\xe9.jpg")))
    assert names_in(party, Kind.ROOM)[0] == "Café"
