"""The cards of a new kit: the user's names and photos, made up to a playable number with friendly ones."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from kitgen.kit.loading.card_lists import read_list
from kitgen.kit.loading.cards import finish_cards, most_cards, read_drafts, refuse_too_many
from kitgen.kit.loading.lists.listing import Wanted
from kitgen.kit.loading.party_lists import file_or_text
from kitgen.kit.loading.values import Reader, one_line
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.picture import Picture
from kitgen.kit.yamltext.tree import Scalar, Sequence
from kitgen.starter.auto_framing import framed
from kitgen.starter.photo_folder import FoundPhoto
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine
from kitgen.support.words.catalog import say
from kitgen.support.words.names import as_printed, folded, numbered
from kitgen.support.words.text import Text

Ask = Callable[[Path], str]

_FEWEST = {Kind.SUSPECT: 3, Kind.WEAPON: 3, Kind.ROOM: 4}


@dataclass
class StarterCards:
    """The cards of one kind, without ids or colours unless the user chose them."""

    kind: Kind
    cards: list[Card] = field(default_factory=list)
    doubts: dict[int, tuple[str, Path]] = field(default_factory=dict)  # by card: a warning's key, and the photo
    seats: dict[int, tuple[Path, int, int]] = field(default_factory=dict)  # of unnamed faces: photo, row and place

    def add_photos(self, photos: list[FoundPhoto], ask: Ask | None, language: str) -> None:
        """Give each photo to the card of that name, or to a new one."""
        if len(photos) > most_cards(self.kind):
            self._refuse(photos[0].file.parent)
        taken = {folded(name) for _, name in photos}
        for file, name in photos:
            name = name or (one_line(ask(file)) if ask else "")
            # A photo of one's own is better than a face in a group.
            free = [card for card in self.cards if not card.picture or (card.picture.face and not card.picture.place)]
            if bare := [card for card in free if folded(name) in map(folded, card.name.all())]:
                card = next((card for card in bare if name in card.name.all()), bare[0])
                self.cards[self.cards.index(card)] = replace(card, picture=Picture(file))
                continue
            if not name:
                self.doubts[len(self.cards)] = "unnamed", file
            self.add(name or self.stand_in_name(language, taken), Picture(file), file.parent)

    def add(self, name: str, picture: Picture, source: Path) -> None:
        """A new last card, with a number after its name if that is taken. `source` is blamed if they are too many."""
        if self._has(name):
            self.doubts[len(self.cards)] = "namesake", picture.path or source
            name = self._first_free(numbered(name, " "))
        self.cards.append(Card("", self.kind, Text.of(name), "", picture=picture))
        if len(self.cards) > most_cards(self.kind):
            self._refuse(source)

    def stand_in_name(self, language: str, taken: Container[str] = ()) -> str:
        """A name such as "Suspect 4" for the next card, which no card has and is not among the folded `taken`."""
        key = f"starter.placeholder_{self.kind}"
        names = (say(language, key, number=number) for number in count(len(self.cards) + 1))
        return self._first_free(name for name in names if folded(name) not in taken)

    def frame_photos(self) -> None:
        """Frame each photo that has no framing yet."""
        self.cards = [replace(card, picture=card.picture and framed(card.picture, self.kind)) for card in self.cards]

    def top_up(self, spare: Iterable[Card], fewest: int = 0) -> list[Complaint]:
        """If the cards are too few for a game, add spare ones until they are as many as those."""
        spare, given = tuple(spare), len(self.cards)
        if given >= max(fewest, _FEWEST[self.kind]):
            return []
        unused = [card for card in spare if not any(map(self._has, card.name.all()))]
        added = unused[: max(0, len(spare) - given)]
        self.cards += [replace(card.as_written(), id="", colour="", example=True) for card in added]
        names = tuple(card.name for card in self.cards[given:])
        return [Complaint.of("starter.topped_up", key=self.kind.plural, names=names)] if given else []

    def _has(self, name: str) -> bool:
        return any(as_printed(name) in map(as_printed, card.name.all()) for card in self.cards)

    def _first_free(self, names: Iterable[str]) -> str:
        return next(name for name in names if not self._has(name))

    def _refuse(self, folder: Path) -> None:
        reader = Reader()
        refuse_too_many(reader, FileLine(folder), self.kind)
        reader.finish()


def read_names(names: str | Path | list[str]) -> tuple[list[Card], tuple[Complaint, ...]]:
    """Suspects, and warnings, from a list in a file or as typed, or from a Python list of names."""
    reader, typed = Reader(), FileLine(Path("--names"))
    if isinstance(names, list):
        listed = Sequence(typed, items=tuple(Scalar(typed, text=name, style='"') for name in names))
    else:
        source = file_or_text(names, or_one_name=False)
        listed = read_list(reader, source, Wanted(as_cards=True))
    drafts = read_drafts(reader, listed, Kind.SUSPECT)
    cards = finish_cards(reader, {kind: drafts if kind is Kind.SUSPECT else [] for kind in Kind})
    warnings = reader.finish()
    if not cards:
        raise KitError.of("loading.no_names", listed.place)
    return [replace(card, id=draft.id) for card, draft in zip(cards, drafts, strict=True)], warnings
