"""The guests and the places of a hunt, as the host typed them."""

from collections.abc import Sequence as Names
from dataclasses import replace
from pathlib import Path

from kitgen.kit.loading.card_defaults import with_defaults
from kitgen.kit.loading.card_lists import read_list
from kitgen.kit.loading.cards import finish_cards, read_drafts
from kitgen.kit.loading.game_choice import cards_called
from kitgen.kit.loading.paths import is_file
from kitgen.kit.loading.values import Reader
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import Kit
from kitgen.kit.yamltext.tree import Scalar, Sequence
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine
from kitgen.support.words.catalog import Message
from kitgen.support.words.names import as_printed


def read_guests(file: Path, language: str) -> tuple[tuple[str, ...], tuple[Complaint, ...]]:
    """The names in a text, CSV or XLSX file, and warnings. Unlike cards, two guests may share a name."""
    if not is_file(file):
        cure = Message.of("loading.check_path", folder=file.absolute().parent)
        raise KitError.of("loading.missing_file", name=str(file), hint=cure)
    reader = Reader()
    drafts = read_drafts(reader, read_list(reader, file, Kind.SUSPECT, header_optional=True), Kind.SUSPECT)
    warnings, names = reader.finish(), tuple(draft.name(language) for draft in drafts if draft.name)
    if not names:
        raise KitError.of("loading.no_names", FileLine(file))
    return names, warnings


def places_called(kit: Kit, names: Names[str]) -> tuple[Card, ...]:
    """Each place once: the kit's room of that name, else a room of its own, with the picture that its name finds."""
    distinct = {as_printed(name): name for name in names}.values()
    known = {name: cards_called(kit.of(Kind.ROOM), name)[:1] for name in distinct}
    reader, typed = Reader(), FileLine(Path("--places"))
    listed = Sequence(typed, items=tuple(Scalar(typed, text=name, style='"') for name in known if not known[name]))
    others = finish_cards(reader, {Kind.ROOM: read_drafts(reader, listed, Kind.ROOM)})
    reader.finish()
    added = (replace(card, id=f"place:{card.id}") for card in with_defaults(others, kit.title))
    return tuple(dict.fromkeys(rooms[0] if rooms else next(added) for rooms in known.values()))
