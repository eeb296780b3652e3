"""A key that is not written out is lost when a game is sent. Give each new key a value in `EVERY_KEY`."""

from dataclasses import replace

import pytest
import yaml
from PIL import Image

from kitgen import api
from kitgen.kit.model.card import MOTIVE
from kitgen.kit.model.kit import WORDS
from kitgen.kit.yamltext import kit_keys
from kitgen.starter.whole_kit import MAIN, yaml_files

EVERY_KEY = """\
title: Cake
tagline: Who ate it?
story: It was there at noon.
credit: Made at home
dedication: For Ann
missing: the cake
victim: Gran
ending: It is in the oven.
rules: classic
house: [two-dice]
players: 7
events: [usual, {name: Song, text: Sing., picture: photo.png}, {name: Bell, does: gather}]
play: {weapons: 2}
example: [Bob]
cover: photo.png
back: 🎂
portraits: duotone
history: true
captions: false
words: {suspect: Guest, suspects: Guests, weapon: Tool, weapons: Tools, room: Spot, rooms: Spots,
        motive: Reason, motives: Reasons, envelope: Box, suggestion: "{suspect}, {weapon}, {room}!"}
theme:
  base: deco
  colours: {ground: "#102030", paper: "#fffff1", ink: "#010203", accent: "#c0a040", trim: "#806020",
            corridor: "#e0d0b1", suspect: "#801020", weapon: "#108020", room: "#102080"}
  fonts: {display: Alegreya, text: Alegreya, bold: Alegreya, italic: Alegreya, fallback: [NotoSans]}
  ornament: holly
suspects:
  - {id: aunt, name: Ann, phrase: Aunt Ann, blurb: Bakes., colour: red,
     appearance: {role: baker, hair-colour: red, headwear: none},
     pronoun: she, traits: [tall, {en: shy, fr: timide}], alibi: I slept., secret: I snore., costume: A hat,
     power: {does: peek, name: Sharp eyes, text: Nothing gets past her.},
     picture: photo.png, focus: [0.25, 0.5], zoom: 2, face: 0.3, tilt: -20, example: true}
  - Bob
  - Cid
weapons: [Mop, Pan, Fork]
rooms:
  - {id: lair, name: Den, phrase: in the den, blurb: Dark., colour: green, example: true, floor: tiles,
     picture: photo.png, focus: [0.5, 0.25], zoom: 2, face: 0.3, tilt: -20}
  - Hall
  - Shed
  - Loft
motives: [Hunger, A dare]
kinds:
  time: {name: Hour, plural: Hours, question: "When?", colour: "#204060", symbol: clock, cards: [Dawn, Noon]}
layout: {Down: [[Den, Hall]], Up: [[Shed, Loft]]}
"""
NOT_WRITTEN = {
    "kit": {"extends", MOTIVE.key},  # what is inherited is written in full, and motives are written among the kinds
    "words": {MOTIVE.value, MOTIVE.plural},  # they are that kind's name and plural
    "theme": {"back"},  # it is the kit's own `back`
}


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    """One with a layout and one with a board, since no kit has both."""
    folder = tmp_path_factory.mktemp("party")
    Image.new("RGB", (96, 64)).save(folder / "photo.png")
    (folder / "kit.yaml").write_text(EVERY_KEY, encoding="utf-8")
    kit = api.load_kit(folder)
    board = replace(api.game_of(kit).board, passages=(("lair", "loft"),))
    return kit, replace(kit, layout=None, board=board)


def main_file(kit):
    return yaml_files(kit, {kit.cover.path: kit.cover.path.name})[MAIN]


def test_every_key_of_the_format_is_written(kits):
    with_layout, with_board = (yaml.safe_load(main_file(kit)) for kit in kits)
    keys = with_layout | with_board
    sections = {
        "kit": (kit_keys.KIT, keys),
        "words": (WORDS, keys["words"]),
        "kind": (kit_keys.KIND, keys["kinds"]["time"]),
        "card": (kit_keys.SUSPECT, keys["suspects"][0]),
        "power": (kit_keys.POWER, keys["suspects"][0]["power"]),
        "event": (kit_keys.EVENT, keys["events"][1] | keys["events"][2]),
        "room": (kit_keys.ROOM, keys["rooms"][0]),
        "board": (kit_keys.BOARD, keys["board"]),
        "theme": (kit_keys.THEME, keys["theme"]),
        "colours": (kit_keys.COLOURS, keys["theme"]["colours"]),
        "fonts": (kit_keys.FONTS, keys["theme"]["fonts"]),
    }
    lacking = {name: left for name, (known, written) in sections.items() if (left := set(known) - set(written))}
    assert lacking == NOT_WRITTEN


def test_what_is_written_reads_back_as_the_same_kit(kits):
    for kit in kits:
        (file := kit.files[0].with_name("again.yaml")).write_bytes(main_file(kit))
        again = api.load_kit(file)
        assert replace(again, name=kit.name, words=dict(again.words)) == replace(kit, words=dict(kit.words))
