"""What all tasks have in common.

A task never sees the cards that it may clear. It makes one label for each of them, all in the same way, and leads to
some. The labels are given to the cards afterwards, so nothing but solving tells a cleared card from another.
"""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from random import Random
from typing import Any, ClassVar, NamedTuple

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.props import props_for
from kitgen.products.hunt.rude_words import is_rude
from kitgen.support.words.catalog import entry
from kitgen.support.words.names import folded

LETTERS = "ABCDEFGHJKLM"  # no I, which reads as a one or as a word


class TaskRequest(NamedTuple):
    """The task that a station needs: one that leads to `answers` out of so many `labels`."""

    age: int
    labels: int
    answers: int
    languages: tuple[str, ...]
    own_props: tuple[str, ...] = ()
    cast: tuple[str, ...] = ()  # some of the kit's cards as props; never those that the station may clear

    @property
    def props(self) -> tuple[str, ...]:
        return self.own_props or props_for("", ())

    def cast_or_props(self, count: int, dice: Random) -> list[str]:
        """So many different pictures: the kit's own cards, if there are enough."""
        return dice.sample(self.cast if len(self.cast) >= count else self.props, count)

    @property
    def group(self) -> AgeGroup:
        return AgeGroup.of(self.age)


@dataclass(frozen=True)
class Task:
    """Each kind adds, as fields, all that a team is shown or told."""

    name: ClassVar[str]
    active: ClassVar[bool] = False  # done on one's feet
    wants_floor: ClassVar[bool] = False  # players move about in its place
    wants_pencil: ClassVar[bool] = False  # each team has a copy to write on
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

    def told(self) -> dict[str, object]:
        """The slots of its instruction."""
        return {}

    def working(self, language: str, name_of: Callable[[str], str]) -> dict[str, object]:
        """The slots of the host's hint and answer. `name_of` says what a prop is called."""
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
    """A word or message as a crossword has it: in capitals of the language's alphabet, with no other accents."""
    spellings = dict(pair.split("=") for pair in entry(language, "hunt_words.spellings").split())
    letters, text = alphabet(language), text.upper().translate(str.maketrans(spellings))
    plain = "".join(letter if letter in letters else folded(letter).upper() or " " for letter in text)
    return " ".join("".join(letter if letter in letters else " " for letter in plain).split())
