"""What is wrong with the user's input: where, why, and what to do about it."""

from collections.abc import Iterable
from dataclasses import dataclass

from kitgen.support.file_line import FileLine
from kitgen.support.words.catalog import Message
from kitgen.support.words.languages import user_language


@dataclass(frozen=True)
class Complaint:
    """A mistake or a warning. Its key names a locale entry that has a `cause` and a `cure`."""

    key: str
    place: FileLine | None = None
    values: tuple[tuple[str, object], ...] = ()

    @classmethod
    def of(cls, key: str, place: FileLine | None = None, /, **values: object) -> "Complaint":
        return cls(key, place, tuple(values.items()))

    def cause(self, language: str) -> str:
        return Message(f"{self.key}.cause", self.values)(language)

    def cure(self, language: str) -> str:
        return Message(f"{self.key}.cure", self.values)(language)

    def __call__(self, language: str) -> str:
        """One line: `file:line: cause cure`."""
        where = f"{self.place}: " if self.place else ""
        return f"{where}{self.cause(language)} {self.cure(language)}"


class KitError(Exception):
    """Input that kitgen cannot work with, with every mistake that was found."""

    def __init__(self, complaints: Iterable[Complaint]) -> None:
        self.complaints = tuple(complaints)
        super().__init__(self.complaints)

    @classmethod
    def of(cls, key: str, place: FileLine | None = None, /, **values: object) -> "KitError":
        """An error with a single complaint."""
        return cls([Complaint.of(key, place, **values)])

    def __str__(self) -> str:
        return "\n".join(complaint(user_language()) for complaint in self.complaints)
