"""A change to a kit or to the options of a check, which the checker can try before advising it."""

from dataclasses import dataclass

from kitgen.kit.model.card import Kind
from kitgen.kit.model.grid import Square


@dataclass(frozen=True)
class GameChange:
    """A proposed change to a game. A field left empty or 0 changes nothing."""

    counts: tuple[tuple[Kind, int], ...] = ()  # cards in play, added to the kit if it lacks them; 0 removes a kind
    rules: str = ""
    house: str = ""
    without_house: str = ""
    players: int = 0  # the table to check
    seats: int = 0  # the kit's `players`
    marks: tuple[tuple[Square, str], ...] = ()  # to write on the map
    passage: tuple[str, ...] = ()  # two room ids
    new_room: str = ""  # the id of a room on the map, to give a card to
    colours: tuple[tuple[str, str], ...] = ()  # card id and `#rrggbb`
    powers: tuple[tuple[str, str], ...] = ()  # suspect id and effect
