"""The guests and the places of a party, from a file or as the host typed them."""

from collections.abc import Sequence as Names
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kitgen.kit.loading.card_defaults import with_defaults
from kitgen.kit.loading.cards import finish_cards, read_drafts
from kitgen.kit.loading.game_choice import cards_called
from kitgen.kit.loading.lists.listing import Wanted, summary
from kitgen.kit.loading.lists.reading import DOCUMENT_ENDINGS, read_items
from kitgen.kit.loading.paths import is_file, typed_path
from kitgen.kit.loading.spreadsheets import LIST_ENDINGS, OTHER_SHEET_ENDINGS
from kitgen.kit.loading.values import Reader, one_line
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import Kit
from kitgen.kit.yamltext.tree import Scalar, Sequence
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine
from kitgen.support.words.catalog import Message
from kitgen.support.words.names import as_printed, legible

TypedList = Path | str | Names[str] | None

_FILE_ENDINGS = (*LIST_ENDINGS, *OTHER_SHEET_ENDINGS, *DOCUMENT_ENDINGS)


class Pasted(str):
    """The text of a list, which is never taken for the name of a file."""


class NameList(NamedTuple):
    """The names that were read, warnings of what was left out, and a sentence that lists them, if there are any."""

    names: tuple[str, ...] = ()
    warnings: tuple[Complaint, ...] = ()
    summary: Message | None = None
    typed_at: tuple[FileLine, ...] = ()  # for each name, its file and line, or else the flag that gave it


def read_guests(typed: TypedList, language: str, column: int | None = None) -> NameList:
    """The guests in a file or a text; a Python list is always names. Unlike cards, two may share a name."""
    return _read("guests", typed, Wanted(Kind.SUSPECT, column=column), language)


def read_places(typed: TypedList, language: str, column: int | None = None) -> NameList:
    """The places in a file or a text; a Python list is always names."""
    return _read("places", typed, Wanted(Kind.ROOM, column=column), language)


def file_or_text(typed: Path | str, or_one_name: bool = True) -> Path | str:
    """The file that was named, else the text itself. Raises `KitError` for the name of a list that is not there."""
    if isinstance(typed, Pasted) or (isinstance(typed, str) and "\n" in typed):
        return typed
    if is_file(file := typed_path(typed)):
        return file.absolute()
    is_mistyped = not or_one_name and not set(str(typed)) & set(",;\t")
    if isinstance(typed, Path) or is_mistyped or typed.lower().endswith(_FILE_ENDINGS):
        cure = Message.of("loading.check_path", folder=file.absolute().parent)
        raise KitError.of("loading.missing_file", name=str(typed), hint=cure)
    return typed


def _read(what: str, typed: TypedList, wanted: Wanted, language: str) -> NameList:
    reader, flag = Reader(), FileLine(Path(f"--{what}"))
    found: list[tuple[str, FileLine]] = []
    if not isinstance(typed, Path | str):
        found = [(one_line(legible(name)), flag) for name in typed or ()]
    elif str(typed).strip(" ,;\t\r\n"):
        source = file_or_text(typed)
        for item in read_items(reader, source, wanted):
            found.append((item.name_in(language), FileLine(source, item.line) if isinstance(source, Path) else flag))
    read, typed_at = tuple(name for name, _ in found if name), tuple(place for name, place in found if name)
    return NameList(read, reader.finish(), summary(what, read) if read else None, typed_at)


def places_called(kit: Kit, names: Names[str]) -> tuple[Card, ...]:
    """Each place once: the kit's room of that name, else a room of its own, with the picture that its name finds."""
    distinct = {as_printed(name): name for name in names}.values()
    known = {name: cards_called(kit.of(Kind.ROOM), name)[:1] for name in distinct}
    reader, typed = Reader(), FileLine(Path("--places"))
    listed = Sequence(typed, items=tuple(Scalar(typed, text=name, style='"') for name in known if not known[name]))
    others = finish_cards(reader, {Kind.ROOM: read_drafts(reader, listed, Kind.ROOM)})
    reader.finish()
    added = (replace(card, id=f"place:{card.id}") for card in with_defaults(others, kit.title, kit.theme))
    return tuple(dict.fromkeys(rooms[0] if rooms else next(added) for rooms in known.values()))
