"""What powers and events add to the record of a turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kitgen.game.engine import Turn
from kitgen.game.movement import NOWHERE
from kitgen.game.players import NOBODY

EVERYBODY = -2


class Showing(NamedTuple):
    """A card that an effect made its holder show, to one seat or to EVERYBODY."""

    holder: int
    viewer: int
    card: int


@dataclass(slots=True)
class Use:
    """One use of a power or an event by the player in `seat`, with what they chose and what was shown."""

    effect: str
    seat: int
    rival: int = NOBODY
    asks_for: int = 0  # the cards asked about: a whole kind, or one
    showings: list[Showing] = field(default_factory=list)


@dataclass(slots=True)
class EffectTurn(Turn):
    """A turn in a game with powers or events."""

    dice: Sequence[int] = ()
    event: Use | None = None
    power: Use | None = None  # of the player whose turn it is
    room: int = NOWHERE  # the room that the player may name, once the move is over
    overheard_by: Sequence[int] = ()  # the seats that used their power to see the card shown
    second: "EffectTurn | None" = None  # a second suggestion
