"""What a check found. Plain values, so that drawing or printing a verdict never loads the engine."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from kitgen.game.change import GameChange
from kitgen.kit.model.grid import Square
from kitgen.support.complaints import Complaint

SKILLS = ("novice", "casual", "expert")
BIN_MINUTES = 5  # the width of a bar of `Table.histogram`


class Level(StrEnum):
    """How much a finding matters, gravest first. An error makes the game unplayable."""

    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


@dataclass(frozen=True)
class Finding:
    """One thing to know about a game. Its complaint gives the place, the cause and the cure."""

    level: Level
    code: str
    complaint: Complaint
    squares: tuple[Square, ...] = ()  # the squares of the map that it is about
    cards: tuple[str, ...] = ()  # the ids of the cards that it is about
    changes: tuple[GameChange, ...] = ()  # each was tried, and made it go

    def as_json(self, language: str) -> dict[str, Any]:
        place = self.complaint.place
        return {
            "level": self.level.value,
            "code": self.code,
            "message": self.complaint(language),
            "cause": self.complaint.cause(language),
            "cure": self.complaint.cure(language),
            "file": str(place.file) if place else None,
            "line": place.line if place and place.line else None,
            "squares": [list(square) for square in self.squares],
            "cards": list(self.cards),
        }


class Spread(NamedTuple):
    """The median and the 90th percentile of a measure of finished games."""

    median: int
    p90: int


class Interval(NamedTuple):
    """A 95% confidence interval for a rate."""

    low: float
    high: float


def gap(win_rate: tuple[float, ...]) -> float:
    """How far the luckiest or unluckiest seat is from an equal share: 0.03 is three points."""
    return max(abs(rate - 1 / len(win_rate)) for rate in win_rate)


@dataclass(frozen=True)
class Trial:
    """The figures of a table that was played again with one more house rule."""

    house: str
    games: int
    win_rate: tuple[float, ...]
    win_intervals: tuple[Interval, ...]
    minutes: Spread
    helps: bool  # it narrows the gap by more than chance would

    @property
    def gap(self) -> float:
        return gap(self.win_rate)

    def as_json(self) -> dict[str, Any]:
        return {
            "house": self.house,
            "games": self.games,
            **_rates_as_json(self.win_rate, self.win_intervals),
            "minutes": self.minutes._asdict(),
            "helps": self.helps,
        }


@dataclass(frozen=True)
class PowerShare:
    """How the players who had one power fared."""

    id: str
    suspects: tuple[str, ...]  # the ids of those who have it
    games: int  # once for each player who had it
    win_rate: float
    interval: Interval

    def as_json(self) -> dict[str, Any]:
        rounded = [round(end, 4) for end in self.interval]
        return {
            "id": self.id,
            "suspects": list(self.suspects),
            "games": self.games,
            "win_rate": round(self.win_rate, 4),
            "win_interval": rounded,
        }


@dataclass(frozen=True)
class EventFigures:
    """What the event deck does at one table."""

    per_game: float  # cards turned up in an average game
    minutes_without: Spread  # of as many games with no deck

    def as_json(self) -> dict[str, Any]:
        return {"per_game": round(self.per_game, 2), "minutes_without": self.minutes_without._asdict()}


@dataclass(frozen=True)
class Table:
    """The figures for one number of players. Seats count from 0, and rates are fractions of 1."""

    players: int
    games: int
    finished: int  # won, or lost by everybody; the others were given up
    hand_sizes: tuple[int, ...]
    rounds: Spread
    minutes: Spread
    histogram: tuple[int, ...]  # finished games of under BIN_MINUTES, then of under twice that, and so on
    win_rate: tuple[float, ...]  # each seat's share of the games that somebody won
    win_intervals: tuple[Interval, ...]
    room_visits: tuple[tuple[str, float], ...]  # room id and its share of all entries
    square_visits: tuple[tuple[Square, float], ...] = ()  # corridor square and the steps on it in an average game
    favoured: tuple[int, ...] = ()  # the seats that win too often, by their interval
    trials: tuple[Trial, ...] = ()  # only played when the table is unfair
    recommended: str | None = None  # the house rule of the trial that helps most
    lucky: bool = False  # it looked unfair, but more games showed it to be fair
    powers: tuple[PowerShare, ...] = ()  # under that house rule; the author's own are left out
    events: EventFigures | None = None  # under that house rule

    @property
    def fair_power_share(self) -> float:
        """What each of `powers` would win if all were as good."""
        return sum(it.win_rate * it.games for it in self.powers) / max(1, sum(it.games for it in self.powers))

    @property
    def gap(self) -> float:
        return gap(self.win_rate)

    def as_json(self) -> dict[str, Any]:
        return {
            "players": self.players,
            "games": self.games,
            "finished": self.finished,
            "hand_sizes": list(self.hand_sizes),
            "rounds": self.rounds._asdict(),
            "minutes": self.minutes._asdict(),
            **_rates_as_json(self.win_rate, self.win_intervals),
            "favoured": list(self.favoured),
            "room_visits": {room: round(share, 4) for room, share in self.room_visits},
            "trials": [trial.as_json() for trial in self.trials],
            "recommended": self.recommended,
            **({"powers": [power.as_json() for power in self.powers]} if self.powers else {}),
            **({"events": self.events.as_json()} if self.events else {}),
        }


@dataclass(frozen=True)
class Estimate:
    """What a box lid says: how many can play, and for how many minutes."""

    fewest_players: int
    most_players: int
    shortest_minutes: int
    longest_minutes: int


@dataclass(frozen=True)
class Verdict:
    """Whether a game can be played, and how it plays. An error found before playing leaves no tables."""

    solutions: int
    seed: int
    skill: str
    findings: tuple[Finding, ...] = ()  # gravest first
    tables: tuple[Table, ...] = ()
    estimate: Estimate | None = None  # None when no game was finished

    @property
    def playable(self) -> bool:
        return not self.of(Level.ERROR)

    def of(self, level: Level) -> tuple[Finding, ...]:
        """The findings of one level."""
        return tuple(finding for finding in self.findings if finding.level == level)

    def as_json(self, language: str) -> dict[str, Any]:
        """What `kitgen check --json` prints, ready for `json.dumps`."""
        return {
            "playable": self.playable,
            "solutions": self.solutions,
            "seed": self.seed,
            "skill": self.skill,
            "findings": [finding.as_json(language) for finding in self.findings],
            "tables": [table.as_json() for table in self.tables],
        }


def _rates_as_json(win_rate: tuple[float, ...], intervals: tuple[Interval, ...]) -> dict[str, Any]:
    return {
        "win_rate": [round(rate, 4) for rate in win_rate],
        "win_intervals": [[round(low, 4), round(high, 4)] for low, high in intervals],
        "gap": round(gap(win_rate), 4),
    }
