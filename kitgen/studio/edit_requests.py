"""The edits that the page may ask for, read from its JSON."""

import re
from collections.abc import Collection, Hashable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from kitgen import api
from kitgen.api import can_print_emoji, theme_names
from kitgen.kit.effects import event_names, power_names
from kitgen.kit.loading.card_keys import MONOGRAM
from kitgen.kit.loading.characters.wardrobe import options
from kitgen.kit.loading.picture_library import drawing_kinds
from kitgen.kit.loading.pictures import MOST_ZOOM
from kitgen.kit.loading.values import one_line
from kitgen.kit.model.card import SYMBOLS, Card, Kind
from kitgen.kit.model.character import TRAITS
from kitgen.kit.model.effect_card import NO_POWER
from kitgen.kit.model.kit import WORDS, Kit
from kitgen.kit.model.layout import Storey
from kitgen.kit.model.persona import PRONOUNS
from kitgen.kit.model.picture import PORTRAIT_STYLES, Picture
from kitgen.kit.model.theme import FLOORS
from kitgen.kit.rulesets import house_rule_names, rule_set_names
from kitgen.kit.yamltext.kit_keys import KIND_TEXTS, KIT_TEXTS
from kitgen.studio.answers import Answers
from kitgen.studio.appearance_edits import set_appearance, with_trait
from kitgen.studio.board_edits import painted_board
from kitgen.studio.card_edits import CardList
from kitgen.studio.code_names import code_name
from kitgen.studio.effect_edits import EFFECT_TEXTS, OWN, EventDeck, set_power_effect, set_power_text
from kitgen.studio.kind_edits import add_kind, remove_kind, set_kind_mark, set_kind_text
from kitgen.studio.kit_edits import Change
from kitgen.studio.layout_edits import name_storey, propose_layout, set_layout, translate_storeys
from kitgen.studio.persona_edits import TEXT_KEYS, set_persona_text
from kitgen.studio.request_guards import file_name
from kitgen.studio.rewording import Typed, reworded
from kitgen.studio.saving import Series
from kitgen.studio.uploads import Upload
from kitgen.support import limits
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import excerpt

Value = TypeVar("Value")
Owner = TypeVar("Owner", Kit, Card)

KIT_PICTURES = ("cover", "back")
_RUNNING = ("text", "card-text", "colour", "frame", "kit-frame")  # the edits that come in runs
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")


class Asked:
    """A request's values. One that the page would never send is refused."""

    def __init__(self, values: object) -> None:
        self.values = _as(dict, values)

    def text(self, key: str) -> str:
        return _UNPRINTABLE.sub("", _as(str, self.values.get(key, "")))

    def among(self, key: str, choices: Collection[str]) -> str:
        return _sound(text := self.text(key), text in choices)

    def number(self, key: str, least: float, most: float) -> float:
        number: Any = self.values.get(key)
        return float(_sound(number, isinstance(number, int | float) and least <= number <= most))

    def texts(self, key: str) -> list[str]:
        return _texts(self.values.get(key))

    def named_texts(self, key: str) -> dict[str, str]:
        inner = Asked(self.values.get(key, {}))
        return {name: inner.text(name) for name in inner.values}

    def kind(self, kit: Kit) -> Kind:
        return Kind.further(self.among("kind", kit.kinds))

    def photo_kind(self, kit: Kit) -> Kind:
        """The kind that the photo's `folder` is named for, else the one that was asked for."""
        return api.kind_of_folders(self.text("folder").split("/")) or self.kind(kit)

    @property
    def language(self) -> str:
        return self.among("language", known_languages())

    def card(self, kit: Kit) -> Card:
        """The card with the `id`, else the one at the `index`."""
        cards = kit.of(self.kind(kit))
        if "id" in self.values:
            return kit.card(self.among("id", [card.id for card in cards]))
        return cards[int(self.number("index", 0, len(cards) - 1))]

    def colour(self) -> str:
        return _sound(colour := self.text("value"), bool(re.fullmatch("#[0-9a-f]{6}", colour)))

    def emoji(self) -> str:
        """The request's `value` as an emoji, or empty. Anything else, such as a path, raises `KitError`."""
        if (emoji := self.text("value").strip()) and (file_name(emoji).isascii() or not can_print_emoji(emoji)):
            raise KitError.of("draw.no-emoji", emoji=excerpt(emoji))
        return emoji

    def drawing_or_emoji(self) -> str:
        return self.text("value") if self.text("value") in drawing_kinds() else self.emoji()

    def event(self, change: Change) -> tuple[EventDeck, int]:
        """The deck, and the index of the `event` in it. `of` is the number of cards that the page showed."""
        deck, places = EventDeck(change), [str(number) for number in range(limits.EVENTS + len(event_names()) + 1)]
        index, count = (int(_sound(said := str(self.values.get(key)), said in places)) for key in ("event", "of"))
        deck.check_unmoved(count, self.text("value") if self.text("key") in EFFECT_TEXTS else "")
        return deck, _sound(index, index < count)

    def point(self) -> tuple[float, float]:
        """A point of a photo, as shares of its sides."""
        return self.number("x", 0, 1), self.number("y", 0, 1)

    def framing(self) -> dict[str, Any]:
        """The keys for a photo that is shown `whole`, or else cropped round a point."""
        if self.values.get("whole"):
            return {"zoom": "whole"}
        x, y = self.point()
        return Picture(focus=(round(x, 3), round(y, 3)), zoom=round(self.number("zoom", 1, MOST_ZOOM), 2)).framing

    def trait(self) -> tuple[str, str]:
        """One of a suspect's traits and its value, either of which may be empty."""
        key = _sound(self.among("key", ("", *TRAITS)), self.text("kind") == Kind.SUSPECT)
        return key, self.among("value", ("", *(options(key) if key else ())))

    def storeys(self) -> list[Storey]:
        storeys = [
            Storey(one_line(each.text("name")), tuple(tuple(_texts(row)) for row in _as(list, each.values.get("rows"))))
            for each in map(Asked, _as(list, self.values.get("storeys")))
        ]
        return _sound(storeys, len(storeys) == 1 or (len(storeys) == 2 and all(each.name for each in storeys)))

    def typed(self) -> Typed:
        paragraphs = self.text("value").splitlines() if self.text("key") == "story" else [self.text("value")]
        wording = "\n\n".join(filter(None, map(one_line, paragraphs)))
        if not wording and self.text("key") in ("name", "title"):
            raise KitError.of("studio.nameless")
        return Typed(self.language, wording, bool(self.values.get("bilingual")), api.languages_in(self.text("lang")))

    @property
    def field(self) -> Hashable:
        """What is being typed in, dragged or dropped, so that a run of such edits is undone at once."""
        if self.text("series"):
            return Series(self.text("series"))
        if self.text("edit") not in _RUNNING or self.values.get("finished"):
            return None
        return tuple(str(self.values.get(key)) for key in ("edit", "kind", "id", "index", "key", "language"))


def apply(asked: Asked, change: Change, page_language: str) -> None:
    """Make the edit that was asked for."""
    kit, before = change.kit, change.answers
    keep_language(asked, change)
    match asked.text("edit"):
        case "answer":
            answers = change.answers.turned_to(asked.text("product") or change.answers.product)
            change.answers = answers.answered(asked.named_texts("options"))
            _follow_language(change, before, page_language)
        case "choose":
            change.answers = change.answers.with_released_keys(
                asked.text("lang"), asked.named_texts("printing"), asked.text("making"), asked.named_texts("wishes")
            )
            _follow_language(change, before, page_language)
        case "text":
            change.set_text(asked.among("key", KIT_TEXTS), asked.typed())
        case "word":
            change.set_word(asked.among("key", WORDS), asked.typed())
        case "kit-picture":
            change.set_key(asked.among("key", KIT_PICTURES), asked.drawing_or_emoji())
        case "kit-frame":
            change.frame_picture(asked.among("key", KIT_PICTURES), asked.framing())
        case "portraits":
            change.set_key("portraits", asked.among("value", PORTRAIT_STYLES))
        case "history":
            change.set_key("history", _as(bool, asked.values.get("value")))
        case "captions":
            change.set_captions(_as(bool, asked.values.get("value")))
        case "theme":
            change.set_theme(asked.among("value", theme_names()))
        case "rules":
            change.set_key("rules", asked.among("value", rule_set_names()))
        case "house":
            house = asked.texts("value")
            change.set_key("house", _sound(house, set(house) <= set(house_rule_names())))
        case "players":
            change.set_key("players", int(asked.number("value", 0, limits.PLAYERS)))
        case "event":
            _apply_to_event(asked, *asked.event(change))
        case "add-event":
            EventDeck(change).add(asked.language)
        case "remove-event":
            EventDeck.remove(*asked.event(change))
        case "usual-events":
            change.set_key("events", [])
        case "play":
            change.set_play(asked.kind(kit), int(asked.number("value", 0, limits.CARDS)))
        case "design":
            ticked = tuple(card for card in kit.cards if card.id not in change.answers.without)
            change.set_board(api.design(replace(kit, cards=ticked, layout=None), int(asked.number("seed", 0, 2**31))))
            change.notes = [Complaint.of("studio.board_replaced")] if kit.board or kit.layout else []
        case "lay-out":
            propose_layout(change)
        case "layout":
            set_layout(change, asked.storeys())
        case "storey":
            storeys = kit.layout.storeys if kit.layout else ()
            index = int(asked.number("storey", 0, len(storeys) - 1))
            name_storey(change, storeys, index, one_line(asked.text("value")))
        case "board":
            letters = _as(dict, asked.values.get("letters"))
            _sound(
                letters, all(re.fullmatch("[A-Z]", letter) for letter in letters) and all(_texts([*letters.values()]))
            )
            passages = [_texts(pair) for pair in _as(list, asked.values.get("passages"))]
            change.set_board(painted_board(kit, asked.texts("rows"), letters, passages))
        case "add-kind":
            add_kind(change, one_line(asked.text("name")), one_line(asked.text("question")), asked.language)
        case "kind-text":
            kind = _sound(kind := asked.kind(kit), kind.is_own)
            set_kind_text(change, kind, asked.among("key", KIND_TEXTS), asked.typed())
        case "kind-mark":
            key = asked.among("key", ("colour", "symbol"))
            value = asked.colour() if key == "colour" else asked.among("value", SYMBOLS)
            set_kind_mark(change, _sound(kind := asked.kind(kit), kind.is_further), key, value)
        case "remove-kind":
            remove_kind(change, _sound(kind := asked.kind(kit), kind.is_further))
        case "keep-examples":
            for kind in [asked.kind(kit)] if asked.text("kind") else kit.kinds:
                for card in kit.of(kind):
                    CardList(change, kind).keep(card)
        case "tick-all":
            CardList(change, asked.kind(kit)).tick_all()
        case "add":
            CardList(change, asked.kind(kit)).add(asked.language)
        case _:
            _apply_to_card(asked, CardList(change, asked.kind(kit)), asked.card(kit))


def _follow_language(change: Change, before: Answers, page_language: str) -> None:
    """When the game turns to another language, note which one its texts were written in. If a product that can print
    the board does so, translate the storeys' usual names."""
    was, now = before.lang or page_language, change.answers
    if not now.lang or now.lang == was:
        return
    change.answers = replace(now, earlier=now.earlier.leaving(was.split("+")[0], change.kit))
    if now.product == before.product and "board" in api.products()[now.product].steps:
        translate_storeys(change, now.lang.split("+")[0])


def _apply_to_event(asked: Asked, deck: EventDeck, index: int) -> None:
    match asked.text("key"):
        case "does":
            deck.set_effect(index, asked.among("value", (OWN, *event_names())), asked.language)
        case "picture":
            deck.set_picture(index, asked.drawing_or_emoji())
        case _:
            deck.set_text(index, asked.among("key", EFFECT_TEXTS), asked.typed())


def _apply_to_card(asked: Asked, card_list: CardList, card: Card) -> None:
    match asked.text("edit"):
        case "card-text" if asked.text("key") == "name":
            card_list.rename(card, asked.typed())
        case "card-text":
            card_list.set_text(card, asked.among("key", ("blurb", "phrase")), asked.typed())
        case "persona":
            set_persona_text(card_list, card, asked.among("key", TEXT_KEYS), asked.typed())
        case "power" if card.kind is Kind.SUSPECT and asked.text("key") == "does":
            set_power_effect(card_list, card, asked.among("value", ("", OWN, NO_POWER, *power_names())), asked.language)
        case "power" if card.kind is Kind.SUSPECT:
            set_power_text(card_list, card, asked.among("key", EFFECT_TEXTS), asked.typed())
        case "pronoun":
            card_list.set_key(card, "pronoun", asked.among("value", ("", *PRONOUNS)))
        case "colour":
            card_list.set_key(card, "colour", asked.colour())
        case "appearance":
            set_appearance(card_list, card, with_trait(card, *asked.trait()))
        case "drawing":
            card_list.set_picture(card, {"picture": asked.among("value", ("", MONOGRAM, *drawing_kinds()))})
        case "floor":
            card_list.set_key(card, "floor", _sound(asked.among("value", ("", *FLOORS)), card.kind is Kind.ROOM))
        case "emoji":
            card_list.set_picture(card, {"picture": asked.emoji() or MONOGRAM})
        case "frame" if asked.values.get("whole"):
            card_list.show_whole(card)
        case "frame":
            card_list.reframe(card, asked.point(), asked.number("zoom", 1, MOST_ZOOM))
        case "face":
            card_list.mark_face(card, asked.point())
        case "move":
            card_list.move(card, int(asked.number("to", 0, len(card_list.cards) - 1)))
        case "remove":
            card_list.remove(card)
        case "tick-only":
            card_list.tick_all(but_only=card)
        case "tick":
            card_list.tick(card, _as(bool, asked.values.get("value")))
        case _:
            raise KitError.of("studio.bad_request")


def apply_photo(asked: Asked, upload: Upload, change: Change) -> tuple[Kind, int]:
    """Give a photo its card, and say where that is."""
    keep_language(asked, change)
    cards = CardList(change, asked.photo_kind(change.kit))
    if "id" not in asked.values and asked.values["index"] is None:
        return place_photo(change, cards.kind, upload, asked.language, asked.text("batch").split("/"))
    picture = {"picture": change.keep_picture(upload.stem, upload.ending, upload.data)}
    cards.set_photo(card := asked.card(change.kit), upload.caption, picture | upload.framing)
    return cards.kind, cards.cards.index(card)


def place_photo(change: Change, kind: Kind, upload: Upload, language: str, dropped: list[str]) -> tuple[Kind, int]:
    """Find or make a photo's card, and say where that is. `dropped` names all the files that came together."""
    cards = CardList(change, kind)
    picture = {"picture": change.keep_picture(upload.stem, upload.ending, upload.data)}
    batch = [api.read_file_name(Path(name), kind)[1] for name in dropped if name]
    if batch:  # a page that sends none expects a card of the kind that it asked for
        lists = (cards, *(CardList(change, each) for each in change.kit.kinds))
        cards = next((each for each in lists if each.awaiting_photo(upload.caption)), cards)
    picture |= upload.framing if cards.kind is kind else {}
    name = upload.caption or (code_name(change, cards.kind, language) if batch else "")
    return cards.kind, cards.add_photo(language, name, picture, batch)


def keep_language(asked: Asked, change: Change) -> None:
    """A game keeps the language that it was written in, whatever the page's language is next time."""
    if not change.answers.lang:
        change.answers = change.answers.answered({"lang": asked.text("lang")})


def with_draft(asked: Asked, kit: Kit) -> Kit:
    """The kit with a text that is still being typed, for a preview. Nothing is patched or saved."""

    def drafted(owner: Owner, *keys: str) -> Owner:
        key = asked.among("key", keys)
        changes: dict[str, Any] = {key: reworded(getattr(owner, key), asked.typed()._replace(bilingual=True))[0]}
        return replace(owner, **changes)

    if asked.text("edit") == "text":
        return drafted(kit, *KIT_TEXTS)
    card = asked.card(kit)
    new = drafted(card, "name", "blurb", "phrase")
    return replace(kit, cards=tuple(new if each is card else each for each in kit.cards))


def _sound(value: Value, is_sound: bool) -> Value:
    if not is_sound:
        raise KitError.of("studio.bad_request")
    return value


def _as(sort: type[Value], value: Any) -> Value:
    found: Value = _sound(value, isinstance(value, sort))
    return found


def _texts(value: object) -> list[str]:
    return [_UNPRINTABLE.sub("", _as(str, item)) for item in _as(list, value)]
