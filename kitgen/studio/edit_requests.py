"""The edits that the page may ask for, read from its JSON."""

import re
from collections.abc import Collection
from typing import Any, TypeVar

from kitgen import api, limits
from kitgen.api import can_print_emoji, theme_names
from kitgen.complaints import KitError
from kitgen.loading.pictures import MOST_ZOOM
from kitgen.loading.values import one_line
from kitgen.model.card import Card, Kind
from kitgen.model.kit import Kit
from kitgen.rulesets import house_rule_names, rule_set_names
from kitgen.studio.board_edits import painted_board
from kitgen.studio.card_edits import CardList
from kitgen.studio.kit_edits import Change
from kitgen.studio.request_guards import file_name
from kitgen.words.languages import known_languages
from kitgen.words.names import excerpt

Value = TypeVar("Value")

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

    @property
    def kind(self) -> Kind:
        return Kind(self.among("kind", list(Kind)))

    @property
    def language(self) -> str:
        return self.among("language", known_languages())

    def card(self, kit: Kit) -> Card:
        cards = kit.of(self.kind)
        return cards[int(self.number("index", 0, len(cards) - 1))]

    def wording(self) -> tuple[str, str, bool]:
        """The language, what was typed as the loader will read it, and whether the game has two languages."""
        paragraphs = self.text("value").splitlines() if self.text("key") == "story" else [self.text("value")]
        wording = "\n\n".join(filter(None, map(one_line, paragraphs)))
        if not wording and self.text("key") in ("name", "title"):
            raise KitError.of("studio.nameless")
        return self.language, wording, bool(self.values.get("bilingual"))

    @property
    def field(self) -> tuple[str, ...] | None:
        """What is being typed in or dragged, so that a run of such edits is undone at once."""
        if self.text("edit") not in ("text", "card-text", "colour", "frame"):
            return None
        return tuple(str(self.values.get(key)) for key in ("edit", "kind", "index", "key", "language"))


def apply(asked: Asked, change: Change) -> None:
    """Make the edit that was asked for."""
    kit = change.kit
    match asked.text("edit"):
        case "text":
            change.set_text(asked.among("key", ("title", "tagline", "story")), *asked.wording())
        case "theme":
            change.set_theme(asked.among("value", theme_names()))
        case "rules":
            change.set_rules(asked.among("value", rule_set_names()))
        case "house":
            house = asked.texts("value")
            change.set_house(_sound(house, set(house) <= set(house_rule_names())))
        case "play":
            change.set_play(asked.kind.plural, int(asked.number("value", 0, limits.CARDS)))
        case "design":
            change.set_board(api.design(kit, int(asked.number("seed", 0, 2**31))))
        case "board":
            letters = _as(dict, asked.values.get("letters"))
            _sound(
                letters, all(re.fullmatch("[A-Z]", letter) for letter in letters) and all(_texts([*letters.values()]))
            )
            passages = [_texts(pair) for pair in _as(list, asked.values.get("passages"))]
            change.set_board(painted_board(kit, asked.texts("rows"), letters, passages))
        case "add":
            CardList(change, asked.kind).add(asked.language)
        case _:
            _apply_to_card(asked, CardList(change, asked.kind), asked.card(kit))


def _apply_to_card(asked: Asked, card_list: CardList, card: Card) -> None:
    match asked.among("edit", ("card-text", "colour", "emoji", "frame", "move", "remove")):
        case "card-text" if asked.text("key") == "name":
            card_list.rename(card, *asked.wording())
        case "card-text":
            card_list.set_text(card, asked.among("key", ("blurb", "phrase")), *asked.wording())
        case "colour":
            card_list.set_colour(
                card, _sound(colour := asked.text("value"), bool(re.fullmatch("#[0-9a-f]{6}", colour)))
            )
        case "emoji":
            # A picture's path is never taken from a request: a photo can only be uploaded.
            if (emoji := asked.text("value").strip()) and (file_name(emoji).isascii() or not can_print_emoji(emoji)):
                raise KitError.of("draw.no-emoji", emoji=excerpt(emoji))
            card_list.set_picture(card, emoji)
        case "frame":
            card_list.reframe(
                card, (asked.number("x", 0, 1), asked.number("y", 0, 1)), asked.number("zoom", 1, MOST_ZOOM)
            )
        case "move":
            card_list.move(card, int(asked.number("to", 0, len(card_list.cards) - 1)))
        case "remove":
            card_list.remove(card)


def _sound(value: Value, is_sound: bool) -> Value:
    if not is_sound:
        raise KitError.of("studio.bad_request")
    return value


def _as(sort: type[Value], value: Any) -> Value:
    found: Value = _sound(value, isinstance(value, sort))
    return found


def _texts(value: object) -> list[str]:
    return [_UNPRINTABLE.sub("", _as(str, item)) for item in _as(list, value)]
