"""Games with any number of rooms and no board."""

from dataclasses import replace
from functools import cache

from kitgen.kit.loading.game_choice import Choice, choose
from kitgen.kit.loading.kit import read_kit
from kitgen.kit.model.card import Card, Kind
from kitgen.support.words.text import Text

ROOM_NAMES = (
    *("Kitchen", "Garden", "Garage", "Attic", "Bathroom", "Den", "Porch", "Cellar", "Treehouse"),
    *("Library", "Pantry", "Music room", "Workshop", "Greenhouse", "Nursery", "Laundry", "Stables"),
)


@cache
def _kit():
    return read_kit("manor").kit


def boardless(rooms, rules="moya", house=(), names=ROOM_NAMES):
    """Six suspects, six weapons and that many rooms."""
    cards = [card for card in _kit().cards if card.kind is not Kind.ROOM]
    cards += [Card(name.lower().replace(" ", "-"), Kind.ROOM, Text.of(name), "#4a7f6b") for name in names[:rooms]]
    kit = replace(_kit(), cards=tuple(cards), board=None, example=(), play=())
    return choose(kit, Choice(rules=rules, house=house))
