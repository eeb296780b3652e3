"""Whatever is done to a kit, it loads or is refused with sentences: never a traceback."""

import random
import re
from contextlib import suppress

import pytest
from openpyxl import Workbook

from kitgen.kit.loading.game_choice import choose
from kitgen.kit.loading.kit import read_kit
from kitgen.support.complaints import KitError

BASE = """title: {en: Cake, fr: "Gâteau"}
story: |
  Gone.
house: [two-dice]
play: {suspects: 2}
words:
  suggestion: "{suspect} {weapon} {room}"
example: [ann, rope]
theme: {base: deco, colours: {ink: "#123"}, fonts: {text: Fredoka, fallback: [NotoSans]}, back: 🎂}
suspects:
  - &ann
    id: ann
    name: Ann
    picture: a.jpg
    focus: [0.5, 0.3]
    zoom: 2
  - {<<: *ann, id: bob, name: Bob, colour: teal}
weapons: list.csv
rooms: [{name: Den, floor: grass}, Attic]
board:
  rooms: {A: den, B: attic}
  passages: [[den, attic]]
  map: |
    AA<1>BB
    ##.2.##
"""
FILES = {
    "party.yaml": "extends: base.yaml\nsuspects: {drop: [bob], add: [Rex]}\nrooms:\n  drop: [den]\n  add: [Hall]\n",
    "base.yaml": BASE,
    "list.csv": 'Tools\nname,name_fr,colour\nRope,Corde,red\n"Big, old spoon",,\n',
}
BITS = [
    *"\n\t :,#-[]{}\"'“”\\|>&*!?%.~\0\r\xa0é🎂²/;",
    *["\n  ", "\n- ", ": ", "[]", "{}", "[[a], {b: c}]", "null", "-1", "1e999", "*ann", "!!", "---\n", "..", "~/"],
    *[
        r'"\ud800"',
        r'"\0"',
        r'"\U00ffffff"',
        "x" * 300,
        "base.yaml",
        "list.csv",
        "name",
        "rooms",
        "prénom",
        "rgb(999,0,0)",
    ],
]


def mutated(text, chance):
    for _ in range(chance.randint(1, 3)):
        parts = re.split(chance.choice([r"(\W)", r"(\n)", r"(?<=: )(.*)", r"([\w.#]+)"]), text)
        at = chance.randrange(len(parts))
        bit = chance.choice(BITS)
        parts[at] = chance.choice(["", bit, bit, parts[at] + bit, bit + parts[at], parts[at] * 2, chance.choice(parts)])
        text = "".join(parts)
    return text


def survives(desk, file):
    """Whether the kit still loads."""
    try:
        loaded = read_kit(file)
    except KitError as error:
        assert desk.summary(error.complaints)
        return False
    desk.summary(loaded.warnings)
    cards = choose(loaded.kit).kit.cards
    assert len({card.id for card in cards}) == len(cards)
    assert all(card.id and card.name and re.fullmatch("#[0-9a-f]{6}", card.colour) for card in cards)
    return True


@pytest.mark.parametrize("runs", [500, pytest.param(20_000, marks=pytest.mark.slow)])
def test_mutated_kits(desk, runs):
    chance = random.Random(runs)
    desk.photo("a.jpg")
    for name, text in FILES.items():
        desk.write(name, text.encode())
    assert survives(desk, desk.folder / "party.yaml")
    outcomes = []
    for _ in range(runs):
        name = chance.choice([*FILES, "base.yaml", "base.yaml"])
        desk.write(name, mutated(FILES[name], chance).encode(chance.choice(["utf-8"] * 9 + ["cp1252"]), "replace"))
        outcomes.append(survives(desk, desk.folder / chance.choice(["party.yaml", "base.yaml"])))
        desk.write(name, FILES[name].encode())
    assert 0.1 < sum(outcomes) / runs < 0.9


def test_damaged_workbooks(desk):
    book, chance = Workbook(), random.Random(3)
    for row in (["name"], ["Ann"]):
        book.active.append(row)
    book.save(desk.folder / "list.xlsx")
    whole, kit = (desk.folder / "list.xlsx").read_bytes(), desk.kit_file("suspects: list.xlsx")
    for _ in range(30):
        at = chance.randrange(len(whole))
        desk.write("list.xlsx", whole[:at] + chance.randbytes(4) + whole[at + 4 :])
        with suppress(KitError):
            assert read_kit(kit).kit.cards[0].name("en") == "Ann"
