"""A finished hunt."""

from dataclasses import dataclass
from typing import Any

from kitgen.kit.model.card import Card, Kind
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.task import Task


@dataclass(frozen=True)
class Station:
    """One sheet, in one place. Its key gives a label to every card of one kind; the task's answers are cleared."""

    id: str
    place: Card
    task: Task
    key: dict[Card, str]  # in the order of the deck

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

    @property
    def group(self) -> AgeGroup:
        return AgeGroup.of(self.age)

    @property
    def minutes(self) -> int:
        return self.group.minutes(len(self.stations))

    def as_json(self, language: str) -> dict[str, Any]:
        """What `hunt.json` holds."""
        stations = [
            {
                "id": station.id,
                "place": station.place.name(language),
                "task": station.task.name,
                "clears": [card.id for card in station.clears],
                "key": {card.id: label for card, label in station.key.items()},
                "given": station.task.given(),
            }
            for station in self.stations
        ]
        return {
            "cards": {kind.key: [card.id for card in cards] for kind, cards in self.cards.items()},
            "solution": [card.id for card in self.solution],
            "minutes": self.minutes,
            "age": self.age,
            "seed": self.seed,
            "stations": stations,
            "routes": [[station.id for station in team.route] for team in self.teams],
            "teams": [list(team.members) for team in self.teams],
        }
