"""One way to change a kit or the options of a check, exact enough to be tried."""

from dataclasses import dataclass

from kitgen.kit.model.card import Kind
from kitgen.kit.model.grid import Square


@dataclass(frozen=True)
class GameChange:
    """Whatever is empty stays as it is."""

    counts: tuple[tuple[Kind, int], ...] = ()  # cards in play, added to the kit if it lacks them; 0 removes a kind
    rules: str = ""
    house: str = ""
    without_house: str = ""
    players: int = 0
    marks: tuple[tuple[Square, str], ...] = ()  # to write on the map
    passage: tuple[str, ...] = ()  # two room ids
    new_room: str = ""  # the id of a room on the map, to give a card to
    colours: tuple[tuple[str, str], ...] = ()  # card id and `#rrggbb`
