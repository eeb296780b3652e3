"""What all tasks have in common.

A task never sees a card. It makes one label for each card of a kind, all in the same way, and leads to some of them.
The labels are given to the cards afterwards, so nothing but solving tells a cleared card from another.
"""

from dataclasses import asdict, dataclass
from random import Random
from typing import Any, ClassVar, NamedTuple

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.rude_words import is_rude
from kitgen.support.words.catalog import entry
from kitgen.support.words.names import folded

# Small pictures with a silhouette of their own, by the key of their riddle in `hunt_words.yaml`.
TOYS = {
    "elephant": "🐘",
    "giraffe": "🦒",
    "snail": "🐌",
    "fish": "🐟",
    "butterfly": "🦋",
    "train": "🚂",
    "rocket": "🚀",
    "anchor": "⚓",
    "guitar": "🎸",
    "glasses": "👓",
    "duck": "🦆",
    "cactus": "🌵",
    "bicycle": "🚲",
    "hammer": "🔨",
    "trumpet": "🎺",
    "camel": "🐫",
    "bell": "🔔",
    "crown": "👑",
    "crab": "🦀",
    "rooster": "🐓",
}
FEWEST_TOYS = 14  # as many as a task may need
LETTERS = "ABCDEFGHJKLM"  # no I, which reads as a one or as a word


class TaskRequest(NamedTuple):
    """The task that a station needs: one that leads to `answers` out of so many `labels`."""

    age: int
    labels: int
    answers: int
    languages: tuple[str, ...]
    toys: tuple[str, ...] = tuple(TOYS.values())

    @property
    def group(self) -> AgeGroup:
        return AgeGroup.of(self.age)


@dataclass(frozen=True)
class Task:
    """Each kind adds, as fields, all that a team is shown."""

    name: ClassVar[str]
    answers: tuple[str, ...]
    decoys: tuple[str, ...]

    @classmethod
    def suits(cls, request: TaskRequest) -> bool:
        """Whether this kind can meet the request, at an age that it is made for."""
        return True

    @classmethod
    def make_decent(cls, request: TaskRequest, dice: Random) -> "Task":
        """A new task of this kind, none of whose `letter_runs` spells a rude word."""
        while True:
            task = cls.make(request, dice)
            if not any(map(is_rude, task.letter_runs())):
                return task

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "Task":
        """A new task of this kind."""
        raise NotImplementedError

    def letter_runs(self) -> list[str]:
        """The letters that it prints side by side by chance, as in a message in code."""
        return []

    @property
    def variant(self) -> str:
        """The key of its instruction, hint and answer in `hunt_tasks.yaml`."""
        return self.name

    def working(self, language: str) -> dict[str, object]:
        """The slots of the host's hint and answer."""
        return {"answers": self.answers}

    def given(self) -> dict[str, Any]:
        """The task as a team meets it."""
        return {field: value for field, value in asdict(self).items() if field not in ("answers", "decoys")}


def split(labels: list[str], request: TaskRequest) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The answers and the decoys, from labels that are in random order."""
    return tuple(labels[: request.answers]), tuple(labels[request.answers : request.labels])


def alphabet(language: str) -> str:
    return str(entry(language, "hunt_words.alphabet"))


def spelled(language: str, text: str) -> str:
    """A word or riddle in capitals of the language's alphabet: an accent goes unless the alphabet has that letter."""
    letters = alphabet(language)
    plain = "".join(letter if letter in letters else folded(letter).upper() or " " for letter in text.upper())
    return " ".join("".join(letter if letter in letters else " " for letter in plain).split())
