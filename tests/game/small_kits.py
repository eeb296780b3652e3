"""Small kits for the tests of play, written to a file and read as a user's would be."""

import tempfile
from functools import cache
from pathlib import Path
from textwrap import dedent, indent

from kitgen import api
from kitgen.kit.loading.game_choice import Choice, choose
from kitgen.kit.loading.kit import read_kit

SUSPECTS = ["Grandma", "Uncle Bob", "Zoé", "Rex", "The postman", "Mum"]
WEAPONS = ["Spoon", "Ladder", "Umbrella", "Drone", "Skateboard", "Fishing rod"]
ROOMS = ["Kitchen", "Garden", "Attic", "Cellar", "Porch", "Bathroom"]
MAP = """
    AAA.1.BBB
    AAA<.>BBB
    .^.....^.
    4..###..2
    .v.....v.
    CCC<.>DDD
    CCC.3.DDD
"""


def small_game(
    *, suspects=4, weapons=4, rooms=4, map=MAP, letters=None, passages="", rules="junior", more="", **choice
):
    """Each kind is a count or a list. The map's first row is on line 9 of the file."""
    suspects, weapons, rooms = (
        names[:given] if isinstance(given, int) else given
        for names, given in ((SUSPECTS, suspects), (WEAPONS, weapons), (ROOMS, rooms))
    )
    drawn = [f"{letter}: {room.lower()}" for letter, room in zip("ABCDEF", ROOMS, strict=True) if letter in map]
    text = f"""\
title: Who ate the cake?
rules: {rules}
suspects: [{", ".join(suspects)}]
weapons: [{", ".join(weapons)}]
rooms: [{", ".join(rooms)}]
board:
  rooms: {{{letters or ", ".join(drawn)}}}
  map: |
{indent(dedent(map).strip(), "    ")}
  passages: [{passages}]
{more}
"""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "kit.yaml")
        path.write_text(text, encoding="utf-8")
        return choose(read_kit(str(path)).kit, Choice(**choice))


@cache
def party(more="", suspects=8, rooms=9):
    """A four-line kit on the board that it gets, and `more` from line 5. `suspects` is a count or the list's text."""
    people = ["Ann", "Bob", "Cyril", "Dora", "Eve", "Fred", "Gus", "Hilda"]
    places = [
        "Attic",
        "Bar",
        "Cellar",
        "Den",
        "Entry",
        "Forge",
        "Garden",
        "Hall",
        "Igloo",
        "Jetty",
        "Kitchen",
        "Library",
    ][:rooms]
    cast = ", ".join(people[:suspects]) if isinstance(suspects, int) else suspects
    text = (
        f"title: Party\nsuspects: [{cast}]\nweapons: [Axe, Bell, Cup, Drum, Egg, Fan]\nrooms: [{', '.join(places)}]\n"
    )
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "kit.yaml")).write_text(text + more, encoding="utf-8")
        return api.game_of(read_kit(path).kit)


@cache
def moya(rules=None, *house):
    return choose(read_kit("moya").kit, Choice(rules=rules, house=house))


def snake(bends):
    """The starts at one end of a winding corridor, and the rooms at the other."""
    rows = ["1234".ljust(60, ".")]
    for bend in range(bends):
        rows += [".".rjust(60, "#") if bend % 2 == 0 else ".".ljust(60, "#"), "." * 60]
    return "\n".join([*rows, "vv.vv.vv.vv".ljust(60, "."), "AA#BB#CC#DD".ljust(60, "#")])
