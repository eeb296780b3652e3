"""Layouts to try: a letter is a room, a dash an empty cell, a slash ends a row and a bar a storey."""

from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

from kitgen import api
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.layout import Layout, Storey
from kitgen.support.words.text import Text

kit_named = cache(api.load_kit)
HOUSES = [
    "AB/CD",
    "ABC/DEF",
    "AB/CD/EF",
    "ABC/DEF/GHI",
    "AAB/CDE",
    "ABC/D-E/FGH",
    "ABC/DEF/GHI/JKL",
    "ABCD/EFGH/IJKL/MNOP",
    "ABCD/EFGH",
    "AAA/BCD/EFG",
    "ABC/DDD/EFG",
    "ABC/ADE/FG",
    "ABCD",
    "ABCDEF",
    "A/B/C/D/E",
    "A/B/CDE",
    "AB/CD/EFGH/IJKL",
    "-A-/BCD/-E-",
    "ABC|DEF",
    "AB|CD",
    "ABC|DEF/GHH",
    "ABC/DEF|GHI/JKL",
    "ABCD/EFGH|IJKL/MNOP",
    "A|BCD/EFG",
]


def layout_of(text):
    storeys = []
    for name, storey in zip(("Upstairs", "Downstairs"), text.split("|"), strict=False):
        rows = storey.split("/")
        rows = [row.ljust(max(map(len, rows)), "-") for row in rows]
        storeys.append(Storey(name, tuple(tuple(cell.strip("-").lower() for cell in row) for row in rows)))
    return Layout(tuple(storeys))


def seeded(seed):
    """A house of 4 to 16 rooms, with some large rooms and some gaps; every third has two storeys."""
    dice, rooms = Random(seed), 4 + seed % 13
    letters = list("ABCDEFGHIJKLMNOP"[:rooms])
    parts = [letters[: rooms // 2], letters[rooms // 2 :]] if seed % 3 == 0 else [letters]
    return "|".join(_storey(part, dice.random) for part in parts)


def _storey(letters, chance):
    width = (2 if len(letters) < 6 else 3) + (chance() < 0.4 or len(letters) > 11)
    left, cells, grown = letters[::-1], {}, set()
    for row, column in product(range(8), range(width)):
        near = cells.get((row, column - 1) if chance() < 0.6 else (row - 1, column))
        if left and near and near not in grown and chance() < 0.14:
            cells[row, column] = near
            grown.add(near)
        elif left and (column == 1 or chance() > 0.07):
            cells[row, column] = left.pop()
    rows = range(max(cells)[0] + 1)
    return "/".join("".join(cells.get((row, column), "-") for column in range(width)) for row in rows)


FIFTY = [*HOUSES, *map(seeded, range(1, 51 - len(HOUSES)))]


def game_on(text, rules="moya"):
    """A game on this layout, whose cards are dealt evenly so that only the board can favour a seat."""
    layout, manor = layout_of(text), kit_named("manor")
    others = [card for kind in (Kind.SUSPECT, Kind.WEAPON) for card in manor.of(kind)]
    rooms = [Card(room, Kind.ROOM, Text.of(room), "#000000") for room in layout.rooms]
    kit = replace(manor, cards=(*others, *rooms), board=None, layout=layout, play=())
    return api.game_of(kit, api.Choice(rules=rules, house=("even-hands",)))
