"""What is wanted of a list, and what is found in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from kitgen.kit.loading.values import Reader
from kitgen.kit.model.card import Kind
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine
from kitgen.support.words.catalog import Message
from kitgen.support.words.names import excerpt, folded
from kitgen.support.words.text import ANY_LANGUAGE

CardColumn = tuple[str, str]  # a card's key, and a language

NAME: CardColumn = ("name", ANY_LANGUAGE)
ALL_COLUMNS = -1
_MOST_QUOTED = 8


@dataclass(frozen=True)
class Wanted:
    """How a list is to be read."""

    kind: Kind = Kind.SUSPECT
    as_cards: bool = False  # columns such as `blurb` and `picture` are read too
    in_kit: bool = False  # a kit names the file, so a line is a card's name unless it plainly is not
    column: int | None = None  # the answer to a `ColumnInDoubt`

    @property
    def people(self) -> bool:
        return self.kind is Kind.SUSPECT


@dataclass
class Item:
    """One person or thing. The surname is printed only to tell namesakes apart."""

    line: int
    name: str
    surname: str = ""
    cells: dict[CardColumn, str] = field(default_factory=dict)  # a card's other keys, and its name in each language

    def name_in(self, language: str) -> str:
        """Its name in this language, else in any."""
        names = [text for (key, _), text in self.cells.items() if key == NAME[0]]
        return self.cells.get((NAME[0], language)) or self.name or next(iter(names), "")


class ColumnChoice(NamedTuple):
    """A column that may hold the names, counted from 0, with its first cells."""

    column: int
    sample: str


class ColumnInDoubt(KitError):
    """Several columns may hold the names. Read the list again with one of the `choices` as `Wanted.column`."""

    def __init__(self, place: FileLine | None, choices: list[ColumnChoice], people: bool) -> None:
        heading = Message.of("lists.heading.people" if people else "lists.heading.things")
        columns = " | ".join(choice.sample for choice in choices)
        super().__init__([Complaint.of("lists.which_column", place, columns=columns, heading=heading)])
        self.choices = choices


@dataclass
class Listing:
    """One reading of a list: its items so far, and what has been left out."""

    reader: Reader
    file: Path | None  # none for pasted text
    wanted: Wanted
    items: list[Item] = field(default_factory=list)
    declined: list[Item] = field(default_factory=list)
    not_names: list[Item] = field(default_factory=list)
    shortened: list[Item] = field(default_factory=list)

    def place(self, line: int = 0) -> FileLine | None:
        return FileLine(self.file, line) if self.file else None

    def add(self, item: Item, declined: bool = False) -> None:
        (self.declined if declined else self.items).append(item)

    def leave_out(self, line: int, text: str) -> None:
        """Note a line or a cell that is not a name."""
        self.not_names.append(Item(line, excerpt(text)))

    def shorten(self, line: int, typed: str, name: str) -> None:
        """Note a name that has lost an ending which may have been a part of it."""
        self.shortened.append(Item(line, f"{excerpt(typed)} → {excerpt(name)}"))

    def warn(self, key: str, line: int, /, **values: object) -> None:
        self.reader.warnings.append(Complaint.of(key, self.place(line), **values))

    def left_out(self) -> list[Complaint]:
        """A warning for those who are not coming, one for what is not a name, and one for endings cut off."""
        warnings = []
        if self.declined:
            names = ", ".join(item.name for item in self.declined)
            warnings.append(Complaint.of("lists.declined", self.place(self.declined[0].line), names=names))
        for key, noted in (("lists.not_names", self.not_names), ("lists.shortened", self.shortened)):
            if noted:
                lines = " | ".join(item.name for item in noted[:_MOST_QUOTED]) + " | …" * (len(noted) > _MOST_QUOTED)
                warnings.append(Complaint.of(key, self.place(noted[0].line), lines=lines, count=len(noted)))
        return warnings

    def tell_namesakes_apart(self) -> None:
        """Add to a shared first name the surname's initial, or the whole surname if that is shared too."""
        firsts = Counter(folded(item.name) for item in self.items)
        initials = Counter((folded(item.name), folded(item.surname[:1])) for item in self.items)
        for item in self.items:
            if (last := item.surname) and firsts[folded(item.name)] > 1:
                alone = initials[folded(item.name), folded(last[0])] == 1
                item.name += f" {last[0].upper()}." if alone else f" {last.title() if last.isupper() else last}"


def summary(what: str, read: Sequence[str]) -> Message:
    """A sentence such as "10 guests: Ann, Bob, …" with every name; `what` is `guests`, `places` or `names`."""
    separator = "; " if any("," in name for name in read) else ", "
    return Message.of(f"lists.read.{what}", count=len(read), names=separator.join(read))
