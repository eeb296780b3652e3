"""The edits to one list of cards."""

from collections.abc import Collection
from dataclasses import replace
from itertools import count
from typing import Any

from kitgen import api
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.picture import FRAMING
from kitgen.kit.yamltext.tree import Mapping, is_blank
from kitgen.kit.yamltext.write import plain, written
from kitgen.studio.culprits import culprits_of
from kitgen.studio.layout_edits import place_room, vacate_cells
from kitgen.studio.rewording import Typed, rephrased
from kitgen.studio.stock_cards import has_example_name, is_example, is_numbered
from kitgen.studio.written_list import WrittenList, is_bare, items_of
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.words.catalog import say
from kitgen.support.words.names import folded
from kitgen.support.words.text import Text

PictureKeys = dict[str, Any]  # `picture`, with any of the keys that frame it
_MISSED_FACE = 0.18  # the usual width of a face that was not found, as a share of the photo's shorter side


class CardList(WrittenList):
    """The cards of one kind, for a single edit."""

    def rename(self, card: Card, typed: Typed) -> None:
        if is_numbered(card) or (has_example_name(card) and not typed.bilingual):
            name = Text.of(**{typed.language: typed.wording}) if typed.bilingual else Text.of(typed.wording)
        else:
            name = self.change.reworded(card.name, typed)
        if name == card.name:
            self.keep(card)
            return
        for other in self.cards:
            if other is not card and is_example(other) and any(_is_called(other, each) for each in name.all()):
                self._give_up_name(other, typed.language)
            elif other is not card and (typed.language, typed.wording) in other.name.translations:
                # The loader compares only what the author wrote.
                raise KitError.of("loading.repeated_card", name=typed.wording, first=other.place)
        self._rename(card, name)

    def keep(self, card: Card) -> None:
        """An example becomes the user's own card, which nothing replaces."""
        if card.example:
            self.keys_of(card)

    def set_text(self, card: Card, key: str, typed: Typed) -> None:
        """A blurb or a phrase."""
        patched, route = self.keys_of(card)
        old = getattr(card.as_written(), key)
        # A phrase has an article, so it belongs to one language.
        new = self.change.reworded(old, typed._replace(bilingual=True) if key == "phrase" else typed)
        self.change.write_text(patched, (*route, key), old, new)

    def tick(self, card: Card, in_play: bool) -> None:
        answers = self.change.answers
        without = answers.without - {card.id} if in_play else answers.without | {card.id}
        if all(each.id in without for each in self.cards):
            raise KitError.of("studio.last_tick")
        self.keep(card)
        self.change.answers = replace(answers, without=without)

    def tick_all(self, but_only: Card | None = None) -> None:
        """Tick every card of the kind; or tick one card and untick all the others."""
        for card in sorted(self.cards, key=lambda card: card != but_only):
            if (in_play := but_only in (None, card)) == (card.id in self.change.answers.without):
                self.tick(card, in_play)

    def set_picture(self, card: Card, picture: PictureKeys) -> None:
        """With an empty `picture`, the card finds one from its name."""
        patched, route = self.keys_of(card)
        for key, value in picture.items():
            self.change.write(patched, (*route, key), value)
        for key in set(FRAMING) - set(picture):
            patched.remove((*route, key))

    def reframe(self, card: Card, focus: tuple[float, float], zoom: float) -> None:
        patched, route = self.keys_of(card)
        patched.put((*route, "focus"), [round(share, 3) for share in focus])
        framing = card.picture.framing if card.picture else {}
        for key in ("face", "tilt"):  # the page's frame shows neither
            if key in framing:
                self.change.write(patched, (*route, key), "")
        if zoom > 1 or "zoom" in framing:
            self.change.write(patched, (*route, "zoom"), round(zoom, 2) if zoom > 1 else "")

    def show_whole(self, card: Card) -> None:
        """The `focus` tells this choice from a photo in which no face was found."""
        self._frame(card, {"focus": [0.5, 0.5], "zoom": "whole"})

    def mark_face(self, card: Card, point: tuple[float, float]) -> None:
        """Make a portrait of the face at a point of the card's photo."""
        if not card.picture or not card.picture.path or api.is_vector(card.picture.path):
            raise KitError.of("studio.bad_request")
        self._frame(card, api.frame_face(card.picture.path, point, _MISSED_FACE).framing)

    def _frame(self, card: Card, framing: PictureKeys) -> None:
        patched, route = self.keys_of(card)
        for key in FRAMING:
            if key in framing or (card.picture and key in card.picture.framing):
                self.change.write(patched, (*route, key), framing.get(key, ""))

    def add(self, language: str, name: str = "", picture: PictureKeys | None = None) -> None:
        """A new last card, which is an example if it has neither name nor picture. A new room moves into the place
        that a removed one left on the map."""
        further = picture or ({} if name else {"example": True})
        keys = {"name": (name := self._free_name(name, language))} | further
        if self.kind is Kind.ROOM and (board := self.change.kit.board):
            taken = {card.id for card in self.change.kit.cards} | board.closed
            if vacant := [room for room in board.floors if room not in taken]:
                keys = {"id": vacant[0], **keys}
        if self.kind is Kind.ROOM:
            place_room(self.change, name)
        patched, route = self.spot()
        route = (*route, "add") if self.is_amended() else route
        patched.put((*route, len(items_of(patched.node(route)))), keys if len(keys) > 1 else keys["name"])

    def add_photo(self, language: str, name: str, picture: PictureKeys, others: Collection[str] = ()) -> int:
        """A photo goes to the card of its name, else to the first example that none of the `others` dropped with it
        is named for, else makes a new card. Returns the card's index."""
        card = self.awaiting_photo(name) or self._free_example(others)
        if card is None:
            self.add(language, name, picture)
            return len(self.cards)
        if _is_called(card, name):
            self.set_picture(card, picture)
        else:
            self._replace(card, Text.of(self._free_name(name, language, card)), picture)
        return self.cards.index(card)

    def add_named(self, language: str, name: Text, texts: dict[str, Any], others: Collection[str]) -> int:
        """A card of a list, with its other texts, takes the place of an example as a photo does. The example of that
        very name is kept, with its picture."""
        if same := self.example_called(name(language)):
            if same.name(language) == name(language) and not texts:
                self.keep(same)
            else:
                self._rename(same, name, texts)
            return self.cards.index(same)
        if self.is_taken(name(language)):
            name = Text.of(self._free_name(name(language), language))
        if (card := self._free_example(others)) is None:
            self.add(language, name(language), {"name": written(name), **texts})
            return len(self.cards)
        self._replace(card, name, texts | ({"picture": ""} if card.as_written().picture else {}))
        return self.cards.index(card)

    def is_taken(self, name: str) -> bool:
        return any(_is_called(card, name) for card in self.cards)

    def example_called(self, name: str) -> Card | None:
        return next((card for card in self.cards if is_example(card) and _is_called(card, name)), None)

    def _free_example(self, others: Collection[str]) -> Card | None:
        unclaimed = (card for card in self.cards if not any(_is_called(card, each) for each in others))
        chosen = culprits_of(self.change.answers) | self.change.answers.without
        return next((card for card in unclaimed if is_example(card) and card.id not in chosen), None)

    def awaiting_photo(self, name: str) -> Card | None:
        """The card of this name, unless it has been given a file for its picture already."""
        waiting = (card for card in self.cards if not card.picture or card.picture.drawing or card.picture.emoji)
        return next((card for card in waiting if _is_called(card, name)), None)

    def set_photo(self, card: Card, name: str, picture: PictureKeys) -> None:
        """An example also takes the photo's name, if no card has it."""
        if name and is_example(card) and not self.is_taken(name):
            self._replace(card, Text.of(name), picture)
        else:
            self.set_picture(card, picture)

    def remove(self, card: Card) -> None:
        if len(self.cards) == 1:
            raise KitError.of("studio.last_card")
        self.refer_by_id(card, leaving=True)
        self._hand_over_place(card)
        vacate_cells(self.change, card)
        patched, route = self.spot()
        if own := self.route_of(card):
            patched.remove(own)
        if self.is_amended() and (inherited := self.inherited_id(card)):
            patched.put((*route, "drop", len(items_of(patched.node((*route, "drop"))))), inherited)

    def move(self, card: Card, to: int) -> None:
        patched, route = self.spot()
        if self.is_amended():
            self.write_out(patched, route)  # changes to another kit's list cannot say an order
        self.keep(card)
        here, there = self.route_of(card), self.route_of(self.cards[to])
        patched.move(here, int(there[-1]))

    def _hand_over_place(self, card: Card) -> None:
        """A room that is not on the map moves into the place of one that is removed."""
        board = self.change.kit.board
        if not board or card.id not in board.floors or not self.change.has_own("board"):
            return
        absent = {*board.floors, *self.change.answers.without}
        if heir := next((each for each in self.cards if each.id not in absent), None):
            self.change.set_board(board.with_rooms_moved({card.id: heir.id}))
            self.change.notes.append(Complaint.of("studio.place_taken", new=heir.name, old=card.name))
        else:
            self.change.notes.append(Complaint.of("studio_changes.place_empty", old=card.name))

    def _replace(self, example: Card, name: Text, picture: PictureKeys) -> None:
        self.change.replaced.append(example)
        self._rename(example, name, picture)

    def _give_up_name(self, example: Card, language: str) -> None:
        """An example whose name the user wants is removed; if the kit needs it, it gets a numbered name instead."""
        kit = self.change.kit
        if example.id in {*kit.placed_rooms, *kit.example, *culprits_of(self.change.answers)}:
            name = Text.of(self._free_name("", language, example))
            self._rename(example, name, {"picture": "", "phrase": "", "example": True})
            self.change.notes.append(Complaint.of("studio_changes.example_renamed", old=example.name, new=name))
        else:
            self.remove(example)
            self.change.replaced.append(example)
            self.change.removed.append(example)
            self.cards = tuple(card for card in self.cards if card is not example)

    def _rename(self, card: Card, name: Text, picture: PictureKeys | None = None) -> None:
        referred = self.refer_by_id(card)
        old_phrase, (phrase, notes) = card.as_written().phrase, rephrased(card.as_written(), name)
        self.change.notes += notes
        patched, _ = self.spot()
        route = self.route_of(card)
        if referred or picture or card.example or self.is_amended() or not is_bare(patched.node(route)):
            _, route = self.keys_of(card)
            if referred and is_blank(patched.node((*route, "id"))):
                patched.put((*route, "id"), card.id)
            if phrase != old_phrase:
                self.change.write_text(patched, (*route, "phrase"), old_phrase, phrase)
            if picture:
                self.set_picture(card, picture)
            route = (*route, "name")
        self.change.write_text(patched, route, card.name, name)
        item = patched.node(route[:-1])
        if card.example and not self.is_amended() and isinstance(item, Mapping) and list(plain(item)) == ["name"]:
            patched.replace(route[:-1], written(name))

    def _free_name(self, name: str, language: str, replaced: Card | None = None) -> str:
        taken = {folded(each) for card in self.cards if card is not replaced for each in card.name.all()}
        if name and folded(name) not in taken:
            return name
        word = self.change.kit.word(self.kind)(language) if self.kind.is_own else say(language, f"words.{self.kind}")
        stem, first = (name, 2) if name else (word, len(self.cards) + 1)
        first = self.cards.index(replaced) + 1 if replaced and not name else first
        return next(free for number in count(first) if folded(free := f"{stem} {number}") not in taken)


def _is_called(card: Card, name: str) -> bool:
    return folded(name) in map(folded, card.name.all())
