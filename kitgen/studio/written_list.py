"""One list of cards in the kit's files, however it was written: in full, as changes to another kit's, or as a sheet."""

from pathlib import Path
from typing import Any

from kitgen.kit.loading.card_keys import card_keys
from kitgen.kit.loading.cards import drafts_called
from kitgen.kit.loading.game_choice import cards_called
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.yamltext.patch import PatchedFile, Route
from kitgen.kit.yamltext.tree import Mapping, Node, Scalar, Sequence, is_blank
from kitgen.kit.yamltext.write import plain, written
from kitgen.studio.kit_edits import Change
from kitgen.support.words.languages import FALLBACK, known_languages
from kitgen.support.words.names import slug


class WrittenList:
    """Finds where each card of a kind is written, and each mention of it."""

    def __init__(self, change: Change, kind: Kind) -> None:
        self.change, self.kind = change, kind
        self.cards = change.kit.of(kind)

    def spot(self) -> tuple[PatchedFile, Route]:
        """Where the list is. One that cannot be patched, such as a spreadsheet's, is first copied into the kit."""
        patched, route = self.change.list_spot(self.kind)
        node = patched.node(route)
        lists = [entry.value for entry in node.entries] if isinstance(node, Mapping) else [node]
        if any(isinstance(each, Scalar) and not is_blank(each) for each in lists):
            self.write_out(patched, route)
        return patched, route

    def is_amended(self) -> bool:
        patched, route = self.spot()
        return not isinstance(patched.node(route), Sequence)

    def route_of(self, card: Card) -> Route:
        """The card's item in this kit's own files; empty if it is inherited unchanged."""
        patched, route = self.spot()
        if not self.is_amended():
            filled = [at for at, item in enumerate(items_of(patched.node(route))) if plain(item) != ""]
            return (*route, filled[self.cards.index(card)])
        for index, item in enumerate(items_of(patched.node((*route, "add")))):
            keys = {"name": plain(item)} if is_bare(item) else plain(item)
            name = keys.get("id") or keys.get("name", "")
            names = name.values() if isinstance(name, dict) else [name]
            if any(cards_called(self.cards, each)[:1] == [card] for each in names):
                return (*route, "add", index)
        return ()

    def keys_of(self, card: Card) -> tuple[PatchedFile, Route]:
        """The card's item, made into one that can take more keys. It is then the user's own, and no example."""
        patched, top = self.spot()
        if not (route := self.route_of(card)):
            route = (*top, "add", len(items_of(patched.node((*top, "add")))))
            patched.put(route, {"id": self.inherited_id(card)})
        elif (item := patched.node(route)) and is_bare(item):
            patched.replace(route, {"name": plain(item)})
        if self.is_amended() and not patched.node((*route, "id")) and (inherited := self.inherited_id(card)):
            # Its name only said which card was meant; beside an id it would replace the inherited one.
            patched.put((*route, "name"), written(card.name))
            patched.put((*route, "id"), inherited)
        if card.example and self.is_amended():
            patched.put((*route, "example"), False)
        elif card.example:
            patched.remove((*route, "example"))
        return patched, route

    def set_key(self, card: Card, key: str, value: Any) -> None:
        """Give one of a card's keys a value; an empty one takes the key out."""
        patched, route = self.keys_of(card)
        self.change.write(patched, (*route, key), value)

    def inherited_id(self, card: Card) -> str:
        drafts = self.change.inherited().drafts.get(self.kind, [])
        same = drafts_called(drafts, card.id) or [draft for draft in drafts if draft.name == card.name]
        return same[0].natural_id if same else ""

    def write_out(self, patched: PatchedFile, route: Route) -> None:
        items = [self._in_full(card.as_written(), patched.document.file.parent) for card in self.cards]
        (patched.replace if patched.node(route) else patched.put)(route, items)

    def _in_full(self, card: Card, folder: Path) -> Any:
        keys = card_keys(card, self.change.picture_name(card.picture, folder) if card.picture else "")
        if card.id == slug(card.name(FALLBACK)):
            keys.pop("id", None)
        return keys if len(keys) > 1 else keys["name"]

    def refer_by_id(self, card: Card, leaving: bool = False) -> bool:
        """Make the example, board and layout name a card by its id, which outlives its name. True if one needs it."""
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
        if laid_out := bool(kit.layout and card.id in kit.layout.rooms):
            self._name_by_id(card, *self.change.spot("layout"))
        return on_board or laid_out or card.id in kit.example

    def _name_by_id(self, card: Card, patched: PatchedFile, route: Route) -> None:
        node = patched.node(route)
        if isinstance(node, Scalar):
            if len(node.text) > 1 and cards_called(self.cards, node.text)[:1] == [card]:
                patched.put(route, card.id)
        else:
            steps = [entry.name for entry in node.entries] if isinstance(node, Mapping) else range(len(items_of(node)))
            for step in steps:
                self._name_by_id(card, patched, (*route, step))


def items_of(node: Node | None) -> tuple[Node, ...]:
    return node.items if isinstance(node, Sequence) else ()


def is_bare(item: Node | None) -> bool:
    """Whether an item is a name alone, in one language or several."""
    return not isinstance(item, Mapping) or all(entry.name in known_languages() for entry in item.entries)
