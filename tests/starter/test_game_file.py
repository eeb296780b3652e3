import base64
import json
import shutil
import stat
import zipfile
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

from kitgen import api
from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.images.photos import decoded
from kitgen.support import limits
from kitgen.support.complaints import KitError
from kitgen.support.resources import FONTS

HEIC = Path(__file__).parents[2] / "app" / "gradient.heic"
SECRET = "Secret Street"
SMALL = "title: Cake\nsuspects: [Ann, Bob, Cid]\nweapons: [Mop, Pan]\nrooms: [Den, Hall, Shed, Loft]\n"
FULL = """\
# The photos are in {outside}
extends: ../base.yaml
title: {{en: "Who: me?", fr: "Qui # moi ?"}}
story: "One.\\n\\nTwo: 'three'."
dedication: "No"
house: [two-dice]
theme: {{base: deco, colours: {{ink: "#102030"}}, fonts: {{text: {outside}/Own.ttf, fallback: [NotoSans]}}}}
cover: {outside}/Secret Street.jpg
back: 🎂
portraits: duotone
words: {{envelope: Box, motive: Reason}}
suspects:
  add:
    - {{name: AC/DC, picture: {outside}/Secret Street.jpg, focus: [0.25, 0.5], zoom: 2, face: 0.3}}
    - {{name: "007", picture: monogram, colour: red}}
weapons: list.csv
motives: [Hunger, A dare]
kinds: {{time: {{name: {{en: Time, fr: Heure}}, cards: [Dawn, Noon]}}, Day of week: [Monday, Friday]}}
layout: {{"Ground: 0": [[Den, Hall]], Up: [[Shed, Loft]]}}
"""


def photo(form, orientation=1):
    """Four colours, with the secret wherever the format can hold one."""
    image = Image.fromarray(np.uint8([[[255, 0, 0], [0, 255, 0]], [[0, 0, 255], [255, 255, 0]]])).resize((96, 64), 0)
    exif, texts, data = Image.Exif(), PngImagePlugin.PngInfo(), BytesIO()
    exif.update({0x010F: SECRET, 0x0112: orientation, 0x8825: {1: "N", 27: SECRET.encode()}})
    texts.add_text("Comment", SECRET)
    image.save(data, form, exif=exif, xmp=SECRET.encode(), comment=SECRET, pnginfo=texts, progressive=True)
    return data.getvalue() + SECRET.encode() * (form == "JPEG")


def kit_in(folder, text=SMALL):
    folder.mkdir()
    (folder / "kit.yaml").write_text(text, encoding="utf-8")
    return folder


def sent(kit, tmp_path):
    """The file's bytes, and the kit that opens from it."""
    file = api.pack(kit, out=tmp_path / "post")
    opened = api.read_kit(api.unpack(file, out=tmp_path / "friend"))
    assert not opened.warnings
    return file.read_bytes(), opened.kit


def but_for_files(kit):
    def unfiled(picture):
        return picture and replace(picture, path=None)

    cards = tuple(replace(card, picture=unfiled(card.picture)) for card in kit.cards)
    fonts = [font.read_bytes() for font in kit.sources if font.suffix == ".ttf"]
    kit = replace(kit, name="", words=dict(kit.words), cards=cards, cover=unfiled(kit.cover), back=unfiled(kit.back))
    return replace(kit, theme=replace(kit.theme, fonts=fonts))


@pytest.mark.parametrize("name", api.built_in_kits())
def test_a_built_in_kit_arrives_whole(name, tmp_path):
    kit, (_, opened) = api.load_kit(name), sent(name, tmp_path)
    assert but_for_files(opened) == but_for_files(kit)
    assert [card.name("de") for card in opened.cards] == [card.name("de") for card in kit.cards]
    for before, after in list(zip(kit.cards, opened.cards, strict=True))[::9]:
        fronts = (
            api.card_image(api.brief_without_board(*pair[:1]), pair[1], 30) for pair in ((kit, before), (opened, after))
        )
        assert next(fronts) == next(fronts)


def test_what_a_kit_takes_from_elsewhere_goes_with_it_and_nothing_else_does(tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / f"{SECRET}.jpg").write_bytes(photo("JPEG"))
    shutil.copy(FONTS / "Alegreya.ttf", outside / "Own.ttf")
    (tmp_path / "base.yaml").write_text(SMALL)
    folder = kit_in(tmp_path / "party", FULL.format(outside=outside.as_posix()))
    (folder / "list.csv").write_text(f"name,address\nMop,{SECRET}\nRolling pin,\n")
    (folder / "kit.studio.json").write_text('{"without": ["ann"], "making": "hunt", "printing": {"paper": "a3"}}')
    kit = api.load_kit(folder)
    expected, board = but_for_files(kit), api.game_of(kit).board
    data, opened = sent(folder, tmp_path)
    assert api.render_pack(folder).files == {"party.kitgen": data}
    for gone in (outside, folder):
        shutil.rmtree(gone)
    assert but_for_files(opened) == expected and api.game_of(opened).board == board
    assert SECRET.encode() not in data and tmp_path.name.encode() not in data
    assert json.loads(opened.files[0].with_name("kit.studio.json").read_text()) == {
        "without": ["ann"],
        "making": "hunt",
    }


def test_each_products_answers_travel_but_for_those_that_suit_one_printer(tmp_path):
    folder = kit_in(tmp_path / "party", SMALL)
    options = {"hunt": {"age": "5", "paper": "letter"}, "class": {"classroom": "28", "back_offset": "1mm,0mm"}}
    options |= {"game": {"board_pages": "9"}, "class": options["class"] | {"board_pages": "1"}}
    (folder / "kit.studio.json").write_text(json.dumps({"options": options}))
    kept = json.loads(sent(folder, tmp_path)[1].files[0].with_name("kit.studio.json").read_text())
    assert kept == {"options": {"hunt": {"age": "5"}, "class": {"classroom": "28", "board_pages": "1"}, "game": {}}}


@pytest.mark.parametrize("base", ["manor", "../house.yaml"])
def test_rooms_that_were_closed_stay_closed(base, tmp_path):
    (tmp_path / "house.yaml").write_text(
        SMALL.replace("Loft", "Loft, Study") + "layout: [[Den, Hall, Study], [Shed, Loft]]"
    )
    kit = api.load_kit(kit_in(tmp_path / "party", f"extends: {base}\nrooms: {{drop: [Study]}}\n"))
    board = api.game_of(sent(kit, tmp_path)[1]).board
    assert board == api.game_of(kit).board and board.closed == {"study"}


@pytest.mark.parametrize(
    ("form", "orientation"), [("JPEG", 1), ("JPEG", 6), ("JPEG", 2), ("PNG", 8), ("WEBP", 3), ("HEIC", 1)]
)
def test_a_photo_loses_its_metadata_and_looks_the_same(form, orientation, tmp_path):
    folder = kit_in(tmp_path / "party", SMALL + f"cover: photo.{form}\n")
    (file := folder / f"photo.{form}").write_bytes(HEIC.read_bytes() if form == "HEIC" else photo(form, orientation))
    data, opened = sent(folder, tmp_path)
    with Image.open(opened.cover.path) as image:
        assert not image.getexif() and SECRET.encode() not in data
    before, after = (np.int16(decoded(picture, 1)) for picture in (Picture(file), opened.cover))
    assert np.abs(before - after).mean() <= (0 if (form, orientation) in (("JPEG", 1), ("PNG", 8)) else 4)


def test_a_drawing_loses_its_notes_and_those_of_the_photo_in_it(tmp_path):
    folder = kit_in(tmp_path / "party", SMALL + "cover: art.svg\n")
    (folder / "art.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:s="s" s:docname="{SECRET}" viewBox="0 0 96 64">'
        f'<!-- {SECRET} --><metadata>{SECRET}</metadata><image href="/home/{SECRET}.png"/><image width="96" '
        f'height="64" href="data:image/jpeg;base64,{base64.b64encode(photo("JPEG")).decode()}"/></svg>'
    )
    data, opened = sent(folder, tmp_path)
    embedded = base64.b64decode(opened.cover.path.read_text().split("base64,")[1].split('"')[0])
    assert SECRET.encode() not in data + embedded
    assert decoded(opened.cover, 0.05) == decoded(Picture(folder / "art.svg"), 0.05)


def test_a_file_name_after_out_is_not_made_a_folder(tmp_path):
    assert api.pack(kit_in(tmp_path / "party"), out=tmp_path / "gift.kitgen") == tmp_path / "gift.kitgen"
    assert api.unpack(tmp_path / "gift.kitgen", out=tmp_path / "friend").is_file()


def test_opening_twice_gives_two_games(tmp_path):
    file = api.pack(kit_in(tmp_path / "party"), out=tmp_path)
    assert [api.unpack(file, out=tmp_path).parent.name for _ in range(2)] == ["party-2", "party-3"]
    assert (tmp_path / "party" / "kit.yaml").read_text() == SMALL


def zipped(members):
    data = BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def refused(data, tmp_path):
    before = set(tmp_path.rglob("*"))
    with pytest.raises(KitError) as refusal:
        api.unpack("game.kitgen", out=tmp_path / "games", data=data)
    assert set(tmp_path.rglob("*")) == before
    return refusal.value.complaints[0].key.removeprefix("game_file.")


@pytest.mark.parametrize("name", ["../out.yaml", "/out.yaml", "photos/../../1.jpg", "C:\\1.jpg", link("photos/1.jpg")])
def test_a_member_that_could_lead_outside_is_refused(name, tmp_path):
    assert refused(zipped({"kit.yaml": SMALL, name: "x"}), tmp_path) == "damaged"


@pytest.mark.parametrize(
    "line", ["cover: {}/own.jpg", "cover: {up}{}/own.jpg", "extends: {}/own", "motives: {}/own.txt"]
)
def test_a_kit_that_names_a_file_outside_itself_is_refused(line, tmp_path):
    (tmp_path / "own.jpg").write_bytes(photo("JPEG"))
    (tmp_path / "own.txt").write_text("Hunger\nFame\n")
    (tmp_path / "own.yaml").write_text(SMALL)
    text = SMALL + line.format(tmp_path.as_posix(), up="../" * 12)
    assert api.load_kit(kit_in(tmp_path / "trusted", text))
    assert refused(zipped({"kit.yaml": text}), tmp_path) == "damaged"


def test_damaged_newer_and_oversized_files_are_refused(tmp_path, monkeypatch):
    sound = api.render_pack(kit_in(tmp_path / "party")).files["party.kitgen"]
    for data in (b"", sound[:-30], sound.replace(b"Cake", b"Bake"), zipped({}), zipped({"kit.yaml": "title: ["})):
        assert refused(data, tmp_path) == "damaged"
    assert refused(zipped({"kit.yaml": "format: 99\n" + SMALL}), tmp_path) == "newer"
    monkeypatch.setattr(limits, "GAME_FILE_BYTES", 5000)
    for data in (bytes(5001), zipped({"kit.yaml": SMALL, "photos/1.jpg": bytes(5000)})):
        assert refused(data, tmp_path) == "too_large"
    with pytest.raises(KitError, match="too much for one file"):
        api.render_pack("manor")
