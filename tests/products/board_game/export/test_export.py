import json
from dataclasses import replace

import numpy
import pytest
from PIL import Image

from kitgen import api
from kitgen.kit.model.card import Kind
from kitgen.paper.draw.geometry import Box, rectangle
from kitgen.paper.draw.paint import Ink, exact
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.board_game.export import tabletop
from kitgen.products.board_game.export.png import Side, face_image, file_stems
from kitgen.support.words.text import Text

HOST = "https://example.org/my-game"
TRANSFORM = {f"{measure}{axis}" for measure in ("pos", "rot", "scale") for axis in "XYZ"}


def test_png_writes_each_piece_at_300_dpi(tmp_path):
    api.export("junior", to="png", lang="fr", out=tmp_path, bleed=3)
    cards = {file.stem for file in (tmp_path / "cards").iterdir()}
    assert cards == {"back", *(card.id for card in api.load_kit("junior").cards)}
    assert {folder.name for folder in tmp_path.iterdir()} == {"board", "cards", "tokens", "extras", "rulebook", "pad"}
    with Image.open(tmp_path / "cards/fox.png") as card:
        assert (card.size, round(card.info["dpi"][0])) == ((815, 1110), 300)
        assert card.getpixel((0, 0)) == card.getpixel((814, 1109)) != (255, 255, 255)


def test_bleed_beyond_what_is_drawn_repeats_the_edge():
    sketch, box = Sketch(), Box(0, 0, 20, 10)
    sketch.fill(rectangle(box.inset(-1)), exact("#204080"))
    image = face_image(Side("", sketch, box, bleed=1), 254, Ink.COLOUR, bleed=5)
    assert (image.size, image.getcolors()) == ((300, 200), [(60000, (0x20, 0x40, 0x80))])


def test_file_names_are_safe_and_distinct():
    assert file_stems(["Rex", "rex", "../a:b", "?"]) == ["rex", "rex-2", "a-b", "piece"]


def test_no_file_has_a_name_that_windows_reserves():
    assert file_stems(["Con", "aux", "COM1", "lpt²", "con", "cone"]) == [
        "con_",
        "aux_",
        "com1_",
        "lpt²_",
        "con_-2",
        "cone",
    ]


def saved(brief, folder):
    for name, data in tabletop.tabletop_files(brief, HOST + "/").items():
        (folder / name).write_bytes(data)
    (file,) = folder.glob("*.json")
    return json.loads(file.read_text(encoding="utf-8"))


def image_at(url, folder):
    assert url.startswith(f"{HOST}/")
    image = Image.open(folder / url.removeprefix(f"{HOST}/"))
    assert (image.format, image.mode) == ("PNG", "RGB")
    assert max(image.size) <= 4096
    return image


def thumbnail(image):
    return numpy.asarray(image.resize((16, 22)), int)


def obeys_the_format(save, folder):
    things = [every for top in save["ObjectStates"] for every in (top, *top.get("ContainedObjects", ()))]
    assert len({thing["GUID"] for thing in things}) == len(things)
    sheets = {}
    for thing in things:
        assert set(thing["Transform"]) == TRANSFORM
        assert isinstance(thing["Nickname"], str)
        if "CustomImage" in thing:
            image_at(thing["CustomImage"]["ImageURL"], folder)
        for number, sheet in thing.get("CustomDeck", {}).items():
            assert sheets.setdefault(number, sheet) == sheet
        if thing["Name"] == "DeckCustom":
            assert thing["DeckIDs"] == [card["CardID"] for card in thing["ContainedObjects"]]
            for number, slot in (divmod(card, 100) for card in thing["DeckIDs"]):
                sheet = thing["CustomDeck"][str(number)]
                assert slot < sheet["NumWidth"] * sheet["NumHeight"]
    for sheet in sheets.values():
        assert 2 <= sheet["NumWidth"] <= 10
        assert 2 <= sheet["NumHeight"] <= 7
        assert (sheet["BackIsHidden"], sheet["UniqueBack"]) == (True, False)
        image_at(sheet["BackURL"], folder)
        image_at(sheet["FaceURL"], folder)
    return things


def test_a_tabletop_save_obeys_the_format_and_each_id_finds_its_card(tmp_path):
    brief = api.brief_for(api.game_of(api.load_kit("junior")), "en")
    save = saved(brief, tmp_path)
    things = obeys_the_format(save, tmp_path)
    names = [thing["Name"] for thing in things]
    wanted = {"DeckCustom": 3, "Card": 15, "Custom_Board": 1, "Custom_Tile": 9, "PlayerPawn": 4, "Die_6": 1, "Bag": 1}
    assert {name: names.count(name) for name in wanted} == wanted
    board = things[names.index("Custom_Board")]
    assert (board["Locked"], board["Transform"]["posY"]) == (True, 2)
    assert all(thing["Transform"]["posY"] > 2.5 for thing in things if thing is not board)
    assert save["SaveName"] == "Who Took the Cake?"
    fronts = {card.name("en"): thumbnail(api.card_image(brief, card, 50)) for card in brief.game.deck}
    for thing in (thing for thing in things if thing["Name"] == "Card"):
        number, slot = divmod(thing["CardID"], 100)
        sheet = thing["CustomDeck"][str(number)]
        grid = image_at(sheet["FaceURL"], tmp_path)
        width, height = grid.width // sheet["NumWidth"], grid.height // sheet["NumHeight"]
        row, column = divmod(slot, sheet["NumWidth"])
        cell = grid.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
        likeness = {name: numpy.abs(front - thumbnail(cell)).mean() for name, front in fronts.items()}
        assert min(likeness, key=likeness.get) == thing["Nickname"]


@pytest.mark.parametrize(("dpi", "rooms"), [(15, 75), pytest.param(300, 100, marks=pytest.mark.slow)])
def test_a_large_deck_takes_several_sheets(tmp_path, monkeypatch, dpi, rooms):
    monkeypatch.setattr(tabletop, "DPI", dpi)
    kit = api.load_kit("junior")
    more = [replace(kit.of(Kind.ROOM)[0], id=f"r{n}", name=Text.of(f"Room {n}")) for n in range(rooms - 6)]
    game = api.game_of(replace(kit, cards=(*kit.cards, *more)), api.Choice(house=("no-board",)))
    things = obeys_the_format(saved(api.brief_for(game, "en"), tmp_path), tmp_path)
    deck = [thing for thing in things if thing["Name"] == "DeckCustom"][-1]
    assert (len(set(deck["DeckIDs"])), len(deck["CustomDeck"])) == (rooms, 2)
