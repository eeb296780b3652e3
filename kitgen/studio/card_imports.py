"""Several cards from one dropped file: a zipped album, a list of names, or the named faces of a group photo."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from kitgen import api
from kitgen.kit.loading.card_lists import read_list
from kitgen.kit.loading.cards import read_drafts
from kitgen.kit.loading.lists.listing import Wanted
from kitgen.kit.loading.spreadsheets import LIST_ENDINGS
from kitgen.kit.loading.values import Reader
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.yamltext.write import written
from kitgen.studio.card_edits import CardList
from kitgen.studio.edit_requests import place_photo
from kitgen.studio.kit_edits import Change
from kitgen.studio.open_kit import OpenKit, Saved
from kitgen.studio.saving import Conflict, Series
from kitgen.studio.stock_cards import is_example
from kitgen.studio.uploads import GROUP_AMONG_OTHERS, Upload, examined, is_group, on_disk
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.words.names import excerpt, folded

Spot = tuple[Kind, int]  # a card's kind, and its index there
Addition = tuple[str, Callable[[Change], Spot]]  # what the user calls it, and the edit that gives it a card


class NamedFace(NamedTuple):
    """`focus` and `width` are as a picture's `focus` and `face`."""

    name: str
    focus: tuple[float, float]
    width: float


def add_each(open_kit: OpenKit, version: str, additions: Iterator[Addition], notes: list[Complaint]) -> Saved[Spot]:
    """Save the additions one by one, as one step to undo, until one is refused. The outcome is the first's."""
    series, first, renamed = Series(), None, dict[str, str]()
    open_kit.at(version)
    for name, edit in additions:
        try:
            saved = open_kit.change(open_kit.current().version, edit, series)
        except KitError as error:
            if first is None:
                raise
            reasons = () if isinstance(error, Conflict) else error.complaints
            notes += [Complaint.of("studio_editing.rest_left_out", name=excerpt(name)), *reasons]
            break
        first = first or saved
        notes += saved.notes
        renamed |= {old: new for old, new in saved.renamed.items() if old not in renamed.values()}
    if first is None:
        raise KitError(notes)
    return Saved(open_kit.current(), first.outcome, renamed, tuple(notes))


def album_additions(file: Path, kind: Kind, language: str, notes: list[Complaint]) -> Iterator[Addition]:
    """The photos of a zip, which are of this kind unless their folder says another. A bad one is noted."""
    names = [photo.name for photo in api.album_photos(file)]  # a damaged zip is refused before anything changes
    for name, own_kind, data in api.album_photos(file):
        try:
            upload = examined(name, data, own_kind or kind)
        except KitError as error:
            notes += error.complaints
        else:
            if (own_kind or kind) is Kind.SUSPECT and is_group(upload, (), GROUP_AMONG_OTHERS):
                notes.append(Complaint.of("studio_changes.group_in_album", name=excerpt(name)))
            yield name, partial(place_photo, kind=own_kind or kind, upload=upload, language=language, dropped=names)


def face_additions(upload: Upload, faces: Sequence[NamedFace], language: str) -> Iterator[Addition]:
    """A suspect for each face. They all share the one file."""
    names = [face.name for face in faces]

    def place(name: str, framing: dict[str, Any], change: Change) -> Spot:
        cards = CardList(change, Kind.SUSPECT)
        picture = {"picture": change.keep_picture(upload.stem, upload.ending, upload.data)} | framing
        if cards.is_taken(name) and not cards.awaiting_photo(name):
            change.notes.append(Complaint.of("studio_editing.namesake", name=name))
        return cards.kind, cards.add_photo(language, name, picture, names)

    with on_disk(upload.ending, upload.data) as file:
        framings = [api.frame_face(file, face.focus, face.width).framing for face in faces]
    return ((name, partial(place, name, framing)) for name, framing in zip(names, framings, strict=True))


def list_additions(
    name: str, data: bytes, kind: Kind, present: Collection[Card], language: str, notes: list[Complaint]
) -> Iterator[Addition]:
    """A card for each row of a list, but for the names that the kit has already."""
    listed = _listed_cards(name, data, kind, notes)
    names = [card.name(language) for card in listed]
    known = {folded(each) for card in present if not is_example(card) for each in card.name.all()}

    def place(card: Card, change: Change) -> Spot:
        cards, texts = CardList(change, kind), {"phrase": card.phrase, "blurb": card.blurb}
        if cards.is_taken(own := card.name(language)) and not cards.example_called(own):
            change.notes.append(Complaint.of("studio_editing.namesake", name=own))
        return kind, cards.add_named(language, card.name, {key: written(it) for key, it in texts.items() if it}, names)

    if there := tuple(dict.fromkeys(own for own in names if folded(own) in known)):
        notes.append(Complaint.of("studio_editing.there_already", names=there))
    return ((own, partial(place, card)) for card, own in zip(listed, names, strict=True) if own not in there)


def _listed_cards(name: str, data: bytes, kind: Kind, notes: list[Complaint]) -> list[Card]:
    """With their texts alone: a picture's path is never taken from a request."""
    if (ending := Path(name).suffix.lower()) not in LIST_ENDINGS:
        raise KitError.of("studio_editing.not_a_list", name=excerpt(name))
    reader = Reader()
    with on_disk(ending, data) as file:
        drafts = read_drafts(reader, read_list(reader, file, Wanted(kind, as_cards=True)), kind)
    cards = []
    for draft in drafts:
        phrase, blurb = (reader.text(draft.given.get(key), key) for key in ("phrase", "blurb"))
        cards += [Card("", kind, draft.name, "", phrase, blurb)] if draft.name else []
    notes += reader.finish()
    if not cards:
        raise KitError.of("loading.no_names")
    if any(set(draft.given) - {"name", "phrase", "blurb"} for draft in drafts):
        notes.append(Complaint.of("studio_editing.texts_only"))
    return cards
