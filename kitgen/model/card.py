"""Cards and their three kinds."""

from dataclasses import dataclass, field
from enum import StrEnum

from kitgen.model.picture import Picture
from kitgen.model.place import Place
from kitgen.model.text import Text


class Kind(StrEnum):
    """The kinds of card, in the order of the deck."""

    SUSPECT = "suspect"
    WEAPON = "weapon"
    ROOM = "room"

    @property
    def plural(self) -> str:
        """The key of this kind's list in a kit."""
        return f"{self.value}s"


@dataclass(frozen=True)
class Card:
    """One suspect, weapon or room. Ids are unique across all three kinds."""

    id: str
    kind: Kind
    name: Text
    colour: str  # `#rrggbb`; the loader picks one when the author does not
    phrase: Text = field(default_factory=Text)
    blurb: Text = field(default_factory=Text)
    picture: Picture | None = None
    floor: str = ""  # rooms only: one of `theme.FLOORS`, or empty to let the board choose
    place: Place | None = field(default=None, compare=False)
