"""Cards and their kinds."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from kitgen.kit.model.character import Appearance, Character
from kitgen.kit.model.effect_card import EffectCard
from kitgen.kit.model.persona import Persona
from kitgen.kit.model.picture import Picture
from kitgen.support.file_line import FileLine
from kitgen.support.words.text import Text

SYMBOLS = ("gem", "leaf", "bubble", "clock", "bulb")  # for further kinds, in the order in which they are given out
# The first six differ in lightness, which shows in grey and to colour-blind eyes.
PAWN_COLOURS = "#c22f3d #f7d848 #1f3f8f #3f9f63 #7cc4ee #3a1733 #f0862b #9a62c9 #f9c4d6 #6b4a1e #0b6b6b #8f959e"


class Role(StrEnum):
    """What a card does when it is named in a suggestion."""

    PAWN = "pawn"  # its pawn comes to the room
    PLACE = "place"  # it is the room in which the suggestion is made
    PLAIN = "plain"


class Kind(StrEnum):
    """A kind of card. The members are the three that every kit has; `Kit.kinds` lists all of a kit's."""

    SUSPECT = "suspect"
    WEAPON = "weapon"
    ROOM = "room"

    @classmethod
    def further(cls, name: str) -> "Kind":
        """The one kind of that name, so that `is` compares further kinds as it does the members."""
        kind = str.__new__(cls, name)
        kind._name_, kind._value_ = name.upper(), name
        return _KINDS.setdefault(name, kind)

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return Kind.further, (self.value,)

    @property
    def plural(self) -> str:
        """The key of the word for several of its cards. That for one card is `value`."""
        return f"{self.value}s"

    @property
    def question(self) -> str:
        """The key of the question that it answers, such as "Why?"."""
        return f"{self.value}-question"

    @property
    def key(self) -> str:
        """The key of its list in a kit, a choice or a trace."""
        return self.value if self.is_own else self.plural

    @property
    def option(self) -> str:
        """What its cards are named after on the command line."""
        return f"--choose {self.key}=" if self.is_own else f"--{self.key}"

    @property
    def role(self) -> Role:
        return {Kind.SUSPECT: Role.PAWN, Kind.ROOM: Role.PLACE}.get(self, Role.PLAIN)

    @property
    def has_tokens(self) -> bool:
        """Whether its cards have tokens that stand in the rooms."""
        return self in (Kind.SUSPECT, Kind.WEAPON)

    @property
    def is_further(self) -> bool:
        """Whether a kit may do without it."""
        return self not in tuple(Kind)

    @property
    def is_own(self) -> bool:
        """Whether an author made it up, so that only the kit has words for it."""
        return self.is_further and self is not MOTIVE


_KINDS = {kind.value: kind for kind in Kind}
MOTIVE = Kind.further("motive")


@dataclass(frozen=True)
class FurtherKind:
    """How a kit shows a kind beyond the usual three. Its words are among the kit's `words`."""

    kind: Kind
    colour: str  # `#rrggbb`
    symbol: str  # one of SYMBOLS


@dataclass(frozen=True)
class Card:
    """One suspect, weapon, room or card of a further kind. Ids are unique across all kinds."""

    id: str
    kind: Kind
    name: Text
    colour: str  # `#rrggbb`; the loader picks one when the author does not
    phrase: Text = field(default_factory=Text)
    blurb: Text = field(default_factory=Text)
    picture: Picture | None = None
    floor: str = ""  # rooms only: one of `theme.FLOORS`, or empty to let the board choose
    place: FileLine | None = field(default=None, compare=False)
    monogram: bool = False  # the author wants no picture, whatever the name
    defaults: frozenset[str] = field(default=frozenset(), compare=False)  # the fields that the loader filled in
    example: bool = field(default=False, compare=False, repr=False)  # kitgen put it there, for the user to replace
    persona: Persona = field(default_factory=Persona)  # suspects only
    appearance: Appearance = field(default_factory=Appearance)  # suspects only: the traits that the author gave
    character: Character | None = field(default=None, compare=False)  # the bust of a suspect who has no picture
    power: EffectCard = field(default_factory=EffectCard)  # suspects only

    def __hash__(self) -> int:
        # Equal cards have one id, and hashing every field is slow.
        return hash(self.id)

    @property
    def texts(self) -> tuple[Text, ...]:
        """All the card's printed texts."""
        return (self.name, self.phrase, self.blurb, *self.persona.texts, *self.power.texts)

    def as_written(self) -> "Card":
        """The card without the picture, phrase, floor and colour that the loader filled in."""
        blank: dict[str, Any] = {"picture": None, "phrase": Text(), "floor": "", "colour": ""}
        return replace(self, **{key: blank[key] for key in self.defaults}, defaults=frozenset())
