"""What the host asks for, and the size of the hunt that meets it; or why none can."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import Kit
from kitgen.products.hunt.ages import USUAL_AGE, WALK, AgeGroup
from kitgen.products.hunt.product import MOST_OF_A_KIND, MOST_TEAMS
from kitgen.support.complaints import Complaint, KitError

MOST_STATIONS = 20
MOST_CLEARED = 4  # by one station
_USUAL_TEAMS, TEAM_SIZE = 3, 4


@dataclass(frozen=True)
class Requirements:
    """A hunt's options, with names made into cards. Teams, minutes or a culprit left as None are chosen to suit."""

    kit: Kit
    cards: dict[Kind, tuple[Card, ...]]
    places: tuple[Card, ...]
    languages: tuple[str, ...]
    age: int = USUAL_AGE
    teams: int | None = None
    minutes: int | None = None
    culprit: Card | None = None
    guests: tuple[str, ...] = ()
    chosen: frozenset[Kind] = frozenset()  # the kinds whose cards the host named, so that none may be left out
    seed: int = 0
    seated: bool = False  # no task is done on one's feet


class HuntSize(NamedTuple):
    """How many teams there are, and how many stations and cards each kind has."""

    teams: int
    stations: dict[Kind, int]
    cards: dict[Kind, int]


def size_for(wanted: Requirements) -> HuntSize:
    """The size of hunt that meets the requirements; a `KitError` says why none does."""
    counts = {kind: min(len(cards), MOST_OF_A_KIND) for kind, cards in wanted.cards.items()}
    _refuse_unfit_kinds(wanted)
    group, most = AgeGroup.of(wanted.age), min(MOST_STATIONS, sum(count - 1 for count in counts.values()))
    enough = {kind: math.ceil((count - 1) / MOST_CLEARED) for kind, count in counts.items()}
    needs = {kind: enough[kind] if kind in wanted.chosen or wanted.minutes is None else 1 for kind in counts}
    _refuse_too_many_teams(wanted, most)
    total = _stations(wanted, group, sum(needs.values()), most)

    def urgency(kind: Kind) -> tuple[bool, float]:
        """People are the last to be left out; after them, the kind whose stations have most to clear."""
        return kind is Kind.SUSPECT and needs[kind] < enough[kind], (counts[kind] - 1) / needs[kind]

    while sum(needs.values()) < total:
        needs[max(needs, key=urgency)] += 1
    cards = {kind: min(count, 1 + needs[kind] * MOST_CLEARED) for kind, count in counts.items()}
    return HuntSize(_teams(wanted, group, total), needs, cards)


def _refuse_unfit_kinds(wanted: Requirements) -> None:
    mistakes = []
    for kind, cards in wanted.cards.items():
        if len(cards) < 2:
            mistakes.append(Complaint.of("hunt_wishes.lone-card", kind=kind.key))
        elif len(cards) > MOST_OF_A_KIND and kind in wanted.chosen:
            mistakes.append(Complaint.of("hunt_wishes.many-cards", kind=kind.key, most=MOST_OF_A_KIND))
    if mistakes:
        raise KitError(mistakes)


def _stations(wanted: Requirements, group: AgeGroup, fewest: int, most: int) -> int:
    if wanted.minutes is None:
        return min(most, max(fewest, group.stations(group.usual_minutes), wanted.teams or 0))
    stations = min(most, max(fewest, group.stations(wanted.minutes)))
    minutes, slack = group.minutes(stations), WALK + group.task_minutes
    if minutes > wanted.minutes + slack:
        if wanted.teams and stations < wanted.teams:
            least = group.minutes(wanted.teams)
            raise KitError.of("hunt_wishes.teams-minutes", minutes=wanted.minutes, teams=wanted.teams, least=least)
        raise KitError.of("hunt_wishes.too-short", minutes=wanted.minutes, stations=stations, least=minutes)
    if minutes < wanted.minutes - 2 * slack:
        key = "too-long" if stations == MOST_STATIONS else "few-cards"
        raise KitError.of(f"hunt_wishes.{key}", minutes=wanted.minutes, stations=stations, most=minutes)
    return stations


def _refuse_too_many_teams(wanted: Requirements, most_stations: int) -> None:
    """Refuse more teams than there could be stations, places or guests, however long the hunt."""
    teams, places, guests = wanted.teams or 0, len(wanted.places), len(wanted.guests)
    mistakes = []
    if teams > most_stations:
        mistakes.append(Complaint.of("hunt_wishes.teams-cards", teams=teams, stations=most_stations))
    if teams > places:
        mistakes.append(Complaint.of("hunt_wishes.teams-places", teams=teams, places=places))
    if 0 < guests < teams:
        mistakes.append(Complaint.of("hunt_wishes.teams-guests", teams=teams, guests=guests))
    if mistakes:
        raise KitError(mistakes)


def _teams(wanted: Requirements, group: AgeGroup, stations: int) -> int:
    if (teams := wanted.teams) is None:
        return min(math.ceil(len(wanted.guests) / TEAM_SIZE) or _USUAL_TEAMS, stations, len(wanted.places), MOST_TEAMS)
    if teams > stations:
        raise KitError.of("hunt_wishes.teams-stations", teams=teams, stations=stations, least=group.minutes(teams))
    return teams
