"""A dinner's case, without its words.

The second round's exhibit leaves a shortlist. Each suspect on it seems to have an alibi of three links: a witness
noticed somebody's mark in a room as some event happened; a teller says whose mark that is; and a guest or the log
says when the event was. A stand-in, who is no suspect, shares some marks, but goes home halfway.
Only the culprit's alibi has a link that does not hold.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from kitgen.kit.model.card import Card

ROUNDS = (1, 2, 3)
QUARTER = 15  # the minutes, from the hour, within which the deed was done
DEPARTURE = 7  # the minute at which the stand-in goes home
SOUNDS, EVENTS, WORLD_EVENTS = 12, 10, 3  # how many a case can use; the first events are the world's own


class Narrowing(StrEnum):
    """What the second round's exhibit proves, and so who is on the shortlist."""

    CROWD = "crowd"  # a room held one suspect fewer than claim it
    EMPTY = "empty"  # one of several claimed rooms held no suspect
    KEYS = "keys"  # the culprit had one of several keys
    OBJECTS = "objects"  # the culprit had one of several objects

    @property
    def is_about_rooms(self) -> bool:
        return self in (Narrowing.CROWD, Narrowing.EMPTY)


class Flaw(StrEnum):
    """What is wrong with the culprit's alibi."""

    TIME = "time"  # the event was outside the quarter of an hour
    DOUBLE = "double"  # the stand-in has the same mark, and had not yet gone home
    OWN_WORD = "own-word"  # only the culprit says when the event was


class Mark(NamedTuple):
    """What a suspect can be known by, and who tells the table so."""

    sign: int | Card  # a sound's number, or an object that was carried
    teller: Card
    has_double: bool


class Event(NamedTuple):
    """Something that everybody heard, once. Minutes count from the start of the quarter of an hour."""

    number: int
    minute: int
    stated_minute: int
    timekeeper: Card | None  # who states it; None if the log does


class Sighting(NamedTuple):
    """A witness noticed the subject's mark, in the room that the subject claims, as an event happened."""

    subject: Card
    witness: Card
    event: Event


@dataclass(frozen=True)
class Case:
    """All that is true, and all that is claimed."""

    name: str  # the seed and the cast; the words are drawn from it too
    parts: tuple[Card, ...]
    culprit: Card
    rooms: tuple[Card, ...]
    scene: Card
    claimed: Mapping[Card, Card]  # the room where each part claims to have been
    companions: Mapping[Card, Card]  # both ways, for those who vouch for each other
    narrowing: Narrowing
    shortlist: tuple[Card, ...]
    belongings: Mapping[Card, int | Card]  # each part's key or object, if the narrowing is by those
    marks: Mapping[Card, Mark]
    marks_round: int  # 2 or 3; sightings and times are told in the other
    sightings: tuple[Sighting, ...]
    events: tuple[Event, ...]
    flaw: Flaw

    def sighting_of(self, subject: Card) -> Sighting:
        return next(each for each in self.sightings if each.subject == subject)

    @property
    def logged(self) -> list[Event]:
        """The events in the log, in order of time."""
        return sorted((event for event in self.events if not event.timekeeper), key=lambda event: event.minute)
