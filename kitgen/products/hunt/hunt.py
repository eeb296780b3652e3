"""A finished hunt."""

from dataclasses import dataclass
from math import ceil
from typing import Any

from kitgen.kit.model.card import Card, Kind
from kitgen.kit.story.casting import Story
from kitgen.kit.story.plot import Plot
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.hazards import is_risky
from kitgen.products.hunt.riddles import Riddle
from kitgen.products.hunt.task import Task

# Minutes of setting up: to read, to hang the signs, for each station, active station and team, and to hide the loot.
SET_UP = {"reading": 3, "signs": 1, "station": 0.5, "active": 1, "team": 1, "loot": 1}


@dataclass(frozen=True)
class Station:
    """One sheet, in one place. Its key gives a label to every card of one kind; the task's answers are cleared."""

    id: str
    place: Card
    task: Task
    key: dict[Card, str]  # in the order of the deck
    riddles: dict[str, Riddle]  # what leads to its place, by language

    @property
    def kind(self) -> Kind:
        return next(iter(self.key)).kind

    @property
    def clears(self) -> tuple[Card, ...]:
        return tuple(card for card, label in self.key.items() if label in self.task.answers)


@dataclass(frozen=True)
class Team:
    """Teams count from 1."""

    number: int
    route: tuple[Station, ...]
    members: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Hunt:
    """One case, and the way to solve it."""

    cards: dict[Kind, tuple[Card, ...]]
    solution: tuple[Card, ...]
    stations: tuple[Station, ...]
    teams: tuple[Team, ...]
    age: int
    seed: int
    places: tuple[Card, ...]  # those that players may be sent to
    stories: dict[str, Story]  # by language

    @property
    def group(self) -> AgeGroup:
        return AgeGroup.of(self.age)

    @property
    def minutes(self) -> int:
        return self.group.minutes(len(self.stations))

    @property
    def is_theft(self) -> bool:
        return all(story.plot is Plot.THEFT for story in self.stories.values())

    @property
    def set_up_minutes(self) -> int:
        """By the model of `SET_UP`."""
        active = sum(station.task.active for station in self.stations)
        counts = {"station": len(self.stations), "active": active, "team": len(self.teams), "loot": self.is_theft}
        return ceil(sum(minutes * counts.get(job, 1) for job, minutes in SET_UP.items()))

    @property
    def culprit(self) -> Card:
        return next(card for card in self.solution if card.kind is Kind.SUSPECT)

    @property
    def hiding_place(self) -> Card:
        """Where the missing thing is hidden, once the last station is played: the solution's room if it is a place."""
        return min(reversed(self.places), key=lambda place: (place not in self.solution, is_risky(place, self.stories)))

    def reasons(self, station: Station, language: str) -> dict[Card, str]:
        """Why each of the cards that a station clears is cleared."""
        return {card: self.stories[language].reason(card, self.solution) for card in station.clears}

    def as_json(self, language: str) -> dict[str, Any]:
        """What `hunt.json` holds."""
        stations = [
            {
                "id": station.id,
                "place": station.place.name(language),
                "task": station.task.name,
                "clears": [card.id for card in station.clears],
                "active": station.task.active,
                "reasons": [{"card": card.id, "text": text} for card, text in self.reasons(station, language).items()],
                "riddle": station.riddles[language]._asdict(),
                "key": {card.id: label for card, label in station.key.items()},
                "given": station.task.given(),
            }
            for station in self.stations
        ]
        return {
            "cards": {kind.key: [card.id for card in cards] for kind, cards in self.cards.items()},
            "solution": [card.id for card in self.solution],
            "minutes": self.minutes,
            "set_up_minutes": self.set_up_minutes,
            "age": self.age,
            "seed": self.seed,
            "stations": stations,
            "routes": [[station.id for station in team.route] for team in self.teams],
            "teams": [list(team.members) for team in self.teams],
        }
