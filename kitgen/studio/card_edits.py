"""Edits to one list of cards, however the author wrote it: in full, as changes to another kit's, or as a sheet."""

import re
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from kitgen.complaints import KitError
from kitgen.loading.cards import drafts_called
from kitgen.loading.game_choice import cards_called
from kitgen.loading.kit import read_kit
from kitgen.loading.kit_files import gather, locate_kit
from kitgen.loading.values import Reader
from kitgen.model.card import Card, Kind
from kitgen.model.text import Text
from kitgen.resources import CONTENT
from kitgen.studio.kit_edits import Change, reworded
from kitgen.words.catalog import say
from kitgen.words.languages import FALLBACK, known_languages
from kitgen.words.names import folded, slug
from kitgen.yamltext.patch import PatchedFile, Route
from kitgen.yamltext.tree import Mapping, Node, Scalar, Sequence, is_blank
from kitgen.yamltext.write import plain, written


class CardList:
    """The cards of one kind, for a single edit."""

    def __init__(self, change: Change, kind: Kind) -> None:
        self.change, self.kind = change, kind
        self.cards = change.kit.of(kind)

    def rename(self, card: Card, language: str, wording: str, bilingual: bool) -> None:
        name = reworded(card.name, language, wording, bilingual)
        if _has_stock_name(card):
            name = Text.of(**{language: wording}) if bilingual else Text.of(wording)
        if name != card.name:
            self._rename(card, name)

    def set_text(self, card: Card, key: str, language: str, wording: str, bilingual: bool) -> None:
        """A blurb or a phrase."""
        patched, route = self._keys_of(card)
        old = getattr(card, key)
        # A phrase has an article, so it belongs to one language.
        new = reworded(old, language, wording, bilingual or key == "phrase")
        self.change.write_text(patched, (*route, key), old, new)

    def set_colour(self, card: Card, colour: str) -> None:
        patched, route = self._keys_of(card)
        patched.put((*route, "colour"), colour)

    def set_picture(self, card: Card, picture: str) -> None:
        """A file's path, an emoji, or nothing for a monogram."""
        patched, route = self._keys_of(card)
        self.change.write(patched, (*route, "picture"), picture)
        for key in ("focus", "zoom"):
            patched.remove((*route, key))

    def reframe(self, card: Card, focus: tuple[float, float], zoom: float) -> None:
        patched, route = self._keys_of(card)
        patched.put((*route, "focus"), [round(share, 3) for share in focus])
        if zoom > 1 or (card.picture and card.picture.zoom > 1):
            self.change.write(patched, (*route, "zoom"), round(zoom, 2) if zoom > 1 else "")

    def add(self, language: str, name: str = "", picture: str = "") -> None:
        """A new last card. A new room moves into the place that a removed one left on the map."""
        keys = {"name": self._free_name(name, language)} | ({"picture": picture} if picture else {})
        if self.kind is Kind.ROOM and (board := self.change.kit.board):
            taken = {card.id for card in self.change.kit.cards} | board.closed
            if vacant := [room for room in board.floors if room not in taken]:
                keys = {"id": vacant[0], **keys}
        patched, route = self._list()
        route = (*route, "add") if self._is_amended() else route
        patched.put((*route, len(_items(patched.node(route)))), keys if len(keys) > 1 else keys["name"])

    def add_photo(self, language: str, name: str, picture: str) -> int:
        """A photo takes the place of the first stand-in, else makes a new card. Returns the card's index."""
        for index, card in enumerate(self.cards):
            if is_stand_in(card):
                self._rename(card, Text.of(self._free_name(name, language, card)), picture)
                return index
        self.add(language, name, picture)
        return len(self.cards)

    def remove(self, card: Card) -> None:
        if len(self.cards) == 1:
            raise KitError.of("studio.last_card")
        self._refer_by_id(card, leaving=True)
        patched, route = self._list()
        if own := self._route_of(card):
            patched.remove(own)
        if self._is_amended() and (inherited := self._inherited_id(card)):
            patched.put((*route, "drop", len(_items(patched.node((*route, "drop"))))), inherited)

    def move(self, card: Card, to: int) -> None:
        patched, route = self._list()
        if self._is_amended():
            self._write_out(patched, route)  # changes to another kit's list cannot say an order
        here, there = self._route_of(card), self._route_of(self.cards[to])
        patched.move(here, int(there[-1]))

    def _rename(self, card: Card, name: Text, picture: str = "") -> None:
        referred = self._refer_by_id(card)
        # "With the Doll" would be wrong once the Doll is a Spoon.
        phrase = Text.of(
            **{
                language: wording
                for language in known_languages()
                if (wording := card.phrase.exactly(language))
                and (name(language) == card.name(language) or folded(name(language)) in folded(wording))
            }
        )
        patched, _ = self._list()
        route = self._route_of(card)
        if referred or picture or self._is_amended() or not _is_bare(patched.node(route)):
            _, route = self._keys_of(card)
            if referred and is_blank(patched.node((*route, "id"))):
                patched.put((*route, "id"), card.id)
            if phrase.all() != card.phrase.all():
                self.change.write_text(patched, (*route, "phrase"), card.phrase, phrase)
            if picture:
                patched.put((*route, "picture"), picture)
            route = (*route, "name")
        self.change.write_text(patched, route, card.name, name)

    def _refer_by_id(self, card: Card, leaving: bool = False) -> bool:
        """Make the example and the board name a card by its id, which outlives its name. True if either needs it."""
        kit = self.change.kit
        on_board = bool(kit.board and card.id in dict(kit.board.letters).values())
        if card.id in kit.example:
            patched, route = self.change.spot("example")
            if patched.node(route):
                ids = [other for other in kit.example if other != card.id or not leaving]
                self.change.write(patched, route, ids)
        if on_board:
            patched, route = self.change.spot("board")
            if isinstance(patched.node(route), Mapping):
                for key in ("rooms", "passages"):
                    self._name_by_id(card, patched, (*route, key))
        return on_board or card.id in kit.example

    def _name_by_id(self, card: Card, patched: PatchedFile, route: Route) -> None:
        node = patched.node(route)
        if isinstance(node, Scalar):
            if len(node.text) > 1 and cards_called(self.cards, node.text)[:1] == [card]:
                patched.put(route, card.id)
        else:
            steps = [entry.name for entry in node.entries] if isinstance(node, Mapping) else range(len(_items(node)))
            for step in steps:
                self._name_by_id(card, patched, (*route, step))

    def _list(self) -> tuple[PatchedFile, Route]:
        """Where the list is. One that cannot be patched, such as a spreadsheet's, is first copied into the kit."""
        patched, route = self.change.spot(self.kind.plural)
        node = patched.node(route)
        lists = [entry.value for entry in node.entries] if isinstance(node, Mapping) else [node]
        if any(isinstance(each, Scalar) and not is_blank(each) for each in lists):
            self._write_out(patched, route)
        return patched, route

    def _is_amended(self) -> bool:
        patched, route = self._list()
        return not isinstance(patched.node(route), Sequence)

    def _route_of(self, card: Card) -> Route:
        """The card's item in this kit's own files; empty if it is inherited unchanged."""
        patched, route = self._list()
        if not self._is_amended():
            filled = [at for at, item in enumerate(_items(patched.node(route))) if plain(item) != ""]
            return (*route, filled[self.cards.index(card)])
        for index, item in enumerate(_items(patched.node((*route, "add")))):
            keys = {"name": plain(item)} if _is_bare(item) else plain(item)
            name = keys.get("id") or keys.get("name", "")
            names = name.values() if isinstance(name, dict) else [name]
            if any(cards_called(self.cards, each)[:1] == [card] for each in names):
                return (*route, "add", index)
        return ()

    def _keys_of(self, card: Card) -> tuple[PatchedFile, Route]:
        """The card's item, made into one that can take more keys."""
        patched, top = self._list()
        if not (route := self._route_of(card)):
            route = (*top, "add", len(_items(patched.node((*top, "add")))))
            patched.put(route, {"id": self._inherited_id(card)})
        elif (item := patched.node(route)) and _is_bare(item):
            patched.replace(route, {"name": plain(item)})
        if self._is_amended() and not patched.node((*route, "id")) and (inherited := self._inherited_id(card)):
            # Its name only said which card was meant; beside an id it would replace the inherited one.
            patched.put((*route, "name"), written(card.name))
            patched.put((*route, "id"), inherited)
        return patched, route

    def _inherited_id(self, card: Card) -> str:
        base = self.change.extends
        assert isinstance(base, Scalar)
        drafts = gather(Reader(), locate_kit(base.text, base.place)).drafts.get(self.kind, [])
        same = drafts_called(drafts, card.id) or [draft for draft in drafts if draft.name == card.name]
        return same[0].natural_id if same else ""

    def _write_out(self, patched: PatchedFile, route: Route) -> None:
        items = [self._in_full(card.as_written(), patched.document.file.parent) for card in self.cards]
        (patched.replace if patched.node(route) else patched.put)(route, items)

    def _in_full(self, card: Card, folder: Path) -> Any:
        keys: dict[str, Any] = {"id": "" if card.id == slug(card.name(FALLBACK)) else card.id}
        keys |= {key: written(getattr(card, key)) for key in ("name", "phrase", "blurb")}
        if picture := card.picture:
            keys["picture"] = picture.drawing or (
                self._path_to(picture.path, folder) if picture.path else picture.emoji
            )
            keys |= {"focus": list(picture.focus or ()), "zoom": picture.zoom if picture.zoom > 1 else ""}
        elif card.monogram:
            keys["picture"] = "monogram"
        keys |= {"colour": card.colour, "floor": card.floor}
        keys = {key: value for key, value in keys.items() if value}
        return keys if len(keys) > 1 else keys["name"]

    def _path_to(self, file: Path, folder: Path) -> str:
        if file.is_relative_to(folder):
            return file.relative_to(folder).as_posix()
        return self.change.keep_picture(file.stem, file.suffix.lower(), file.read_bytes())

    def _free_name(self, name: str, language: str, replaced: Card | None = None) -> str:
        taken = {folded(each) for card in self.cards if card is not replaced for each in card.name.all()}
        if name and folded(name) not in taken:
            return name
        stem, first = (name, 2) if name else (say(language, f"words.{self.kind}"), len(self.cards) + 1)
        first = self.cards.index(replaced) + 1 if replaced and not name else first
        return next(free for number in count(first) if folded(free := f"{stem} {number}") not in taken)


def is_stand_in(card: Card) -> bool:
    """Whether a card is still as a new kit, or the Add button, made it."""
    untouched = card.picture in (None, _stock_pictures().get(card.name))
    return _has_stock_name(card) and untouched and not card.blurb


def _has_stock_name(card: Card) -> bool:
    words = "|".join(re.escape(say(language, f"words.{card.kind}")) for language in known_languages())
    return card.name in _stock_pictures() or all(re.fullmatch(rf"(?:{words}) \d+", name) for name in card.name.all())


@cache
def _stock_pictures() -> dict[Text, object]:
    return {card.name: card.picture for card in read_kit(CONTENT / "starter").kit.cards}


def _items(node: Node | None) -> tuple[Node, ...]:
    return node.items if isinstance(node, Sequence) else ()


def _is_bare(item: Node | None) -> bool:
    """Whether an item is a name alone, in one language or several."""
    return not isinstance(item, Mapping) or all(entry.name in known_languages() for entry in item.entries)
