import zipfile
from io import BytesIO
from itertools import product

import pytest
from PIL import Image

from kitgen import api
from kitgen.kit.model.card import Kind
from kitgen.starter import zipped_album


def jpeg(width):
    data = BytesIO()
    Image.new("RGB", (width, 2)).save(data, "JPEG")
    return data.getvalue()


def zipped(file, *names, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file, "w", method) as archive:
        for width, name in enumerate(names, 1):
            archive.writestr(name, b"junk" if "junk" in name else jpeg(width))
    return file


def names_in(folder, kind=Kind.SUSPECT):
    return [card.name("en") for card in api.load_kit(folder).of(kind) if card.picture.path.is_relative_to(folder)]


def test_an_album_gives_its_photos_from_every_folder_without_the_litter(tmp_path):
    people = ("Takeout/Party/Mamie.jpg", "Takeout/2025/Zoe\u0301.JPG", "Takeout/2025/Mamie.jpg", "Bob.jpg")
    litter = ("__MACOSX/Takeout/._Mamie.jpg", "Takeout/.DS_Store", "Takeout/Party/Mamie.jpg.json", "a/junk.jpg")
    album = zipped(tmp_path / "Photos-001.zip", *people, *litter, "Takeout/Pièces/Upstairs/Attic.jpg")
    started = api.new(tmp_path / "party", photos=album)
    assert sorted(names_in(tmp_path / "party")) == ["Bob", "Mamie", "Mamie 2", "Zoé"]
    assert "Attic" in names_in(tmp_path / "party", Kind.ROOM)
    assert [each.place.file for each in started.warnings if each.key == "starter.unusable"] == [album / "junk.jpg"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *product(["Grand-mère Zoé.jpg", "Óscar.jpg", "Jörg.jpg"], ["utf-8", "cp850", "cp1252"]),
        *product(["Ángel.jpg", "Iñaki.jpg"], ["utf-8", "cp850"]),
    ],
)
def test_a_name_is_read_in_the_encoding_that_the_zip_does_not_declare(tmp_path, name, encoding):
    raw = name.encode(encoding)
    stand_in = "x" * (len(raw) - 4) + ".jpg"
    data = zipped(tmp_path / "a.zip", stand_in).read_bytes().replace(stand_in.encode(), raw)
    assert [photo.name for photo in api.album_photos("a.zip", data)] == [name]


def test_no_name_in_a_zip_leads_out_of_the_kit(tmp_path):
    names = ("../../Ann.jpg", f"{tmp_path}/Bob.jpg", "..\\..\\Cy.jpg", "C:Di.jpg", "con.jpg", "E" * 300 + ".jpg")
    album = zipped(tmp_path / "a.zip", *names)
    assert api.new(tmp_path / "in/party", photos=album).photos == 6
    assert {file for file in tmp_path.rglob("*.*") if not file.is_relative_to(tmp_path / "in/party")} == {album}


@pytest.mark.parametrize(
    ("key", "names", "method", "spoil"),
    [
        ("damaged_zip", ["a.jpg"], zipfile.ZIP_DEFLATED, lambda data: data[:-30]),
        ("damaged_zip", ["a.jpg"], zipfile.ZIP_STORED, lambda data: data.replace(b"JFIF", b"JFIX")),
        ("locked_zip", ["a.jpg"], zipfile.ZIP_BZIP2, bytes),
        ("empty_zip", ["a.txt"], zipfile.ZIP_DEFLATED, bytes),
        ("huge_zip", [f"{number}.jpg" for number in range(9)], zipfile.ZIP_DEFLATED, bytes),
    ],
)
def test_a_zip_that_cannot_be_used_is_named_and_leaves_nothing(tmp_path, monkeypatch, key, names, method, spoil):
    monkeypatch.setattr(zipped_album, "MOST_MEGABYTES", 0.004)
    album = zipped(tmp_path / "a.zip", *names, method=method)
    album.write_bytes(spoil(album.read_bytes()))
    with pytest.raises(api.KitError) as error:
        api.new(tmp_path / "party", photos=album)
    assert [(each.key, each.place.file) for each in error.value.complaints] == [(f"starter.{key}", album)]
    assert list(tmp_path.iterdir()) == [album]
