"""Suspects' powers and the event deck, as the page shows and changes them."""

from dataclasses import replace
from typing import Any

from kitgen.kit.effects import listed_events, powers_of
from kitgen.kit.loading.effect_cards import effect_keys
from kitgen.kit.loading.game_choice import choose
from kitgen.kit.model.card import Card
from kitgen.kit.model.effect_card import NO_POWER, EffectCard
from kitgen.kit.model.kit import Kit
from kitgen.studio.kit_edits import Change
from kitgen.studio.rewording import Typed
from kitgen.studio.written_list import WrittenList, items_of
from kitgen.support import limits
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.words.catalog import say
from kitgen.support.words.text import Text

OWN = "own"  # in the page's menus, in place of an effect
EFFECT_TEXTS = {"effect-name": ("name", limits.EFFECT_NAME), "effect-text": ("text", limits.EFFECT_TEXT)}


def menu_value(card: EffectCard) -> str:
    return OWN if card.is_own else card.does


def given_powers(kit: Kit) -> dict[Card, EffectCard]:
    """The power that each suspect has, or would have under the house rule."""
    game = choose(kit)
    return powers_of(replace(game, rules=replace(game.rules, powers=True)))


def _with_effect(change: Change, card: EffectCard, value: str, language: str) -> EffectCard:
    """A rule does not become a line above another rule, and a built-in kit's name goes with its effect."""
    if value == menu_value(card):
        return card
    name = Text() if card.name.translations or value == NO_POWER else card.name
    if value == OWN:
        return replace(card, does="", name=name, text=card.text or _to_write(language))
    new = replace(card, does=value, name=name, text=Text() if value in ("", NO_POWER) or card.is_own else card.text)
    gone = [old for old, now in zip(card.texts, new.texts, strict=True) if not now and not old.translations]
    lost = [each for text in gone if text != _to_write(language) for each in text.all()]
    change.notes += [Complaint.of("studio_effects.text_removed", text=each) for each in lost]
    return new


def _to_write(language: str) -> Text:
    return Text.of(say(language, "effect_cards.to_write"))


def _with_text(change: Change, card: EffectCard, field: str, typed: Typed) -> EffectCard:
    key, most = EFFECT_TEXTS[field]
    if len(typed.wording) > most:
        raise KitError.of("studio_effects.too_long", text=typed.wording, letters=len(typed.wording), most=most)
    changes: dict[str, Any] = {key: change.reworded(getattr(card, key), typed)}
    if card.is_own and not replace(card, **changes).is_own:
        raise KitError.of("studio_effects.no_rule")
    return replace(card, **changes)


def set_power_effect(cards: WrittenList, suspect: Card, value: str, language: str) -> None:
    """An effect, OWN or NO_POWER; empty to have one given out."""
    _write_power(cards, suspect, _with_effect(cards.change, suspect.power, value, language))


def set_power_text(cards: WrittenList, suspect: Card, field: str, typed: Typed) -> None:
    """One of EFFECT_TEXTS. A power that was given out becomes the suspect's own, so that the text stays with it."""
    power = suspect.power
    if not menu_value(power):
        power = given_powers(cards.change.kit)[suspect]
    if (new := _with_text(cards.change, power, field, typed)) != power:
        _write_power(cards, suspect, new)


def _write_power(cards: WrittenList, suspect: Card, power: EffectCard) -> None:
    if power != suspect.power:
        cards.set_key(suspect, "power", effect_keys(power))


class EventDeck:
    """The kit's `events`, with the usual cards written out."""

    def __init__(self, change: Change) -> None:
        self.change, self.cards = change, listed_events(change.kit.events)

    def check_unmoved(self, count: int, typed: str) -> None:
        """Cards are known by their place, so an edit that was meant for a deck of another size is refused."""
        if count != len(self.cards):
            raise KitError.of("studio_effects.deck_changed", text=typed)

    def set_effect(self, index: int, value: str, language: str) -> None:
        self._replace(index, _with_effect(self.change, self.cards[index], value, language))

    def set_text(self, index: int, field: str, typed: Typed) -> None:
        self._replace(index, _with_text(self.change, self.cards[index], field, typed))

    def set_picture(self, index: int, name: str) -> None:
        """A drawing, an emoji or a file of the kit's; empty for the theme's picture."""
        items = self._written(self.cards)
        items[index] = effect_keys(self.cards[index], name)
        self.change.set_key("events", items)

    def add(self, language: str) -> None:
        """A card for the user's own rule."""
        if len(self.cards) >= limits.EVENTS:
            raise KitError.of("effects.too-many-events", most=limits.EVENTS)
        self.change.set_key("events", self._written((*self.cards, EffectCard(text=_to_write(language)))))

    def remove(self, index: int) -> None:
        if len(self.cards) == 1:
            raise KitError.of("studio_effects.last_event")
        patched, route = self.change.spot("events")
        if self.change.kit.events == self.cards and len(items_of(patched.node(route))) == len(self.cards):
            patched.remove((*route, index))  # so that the others keep their comments
        else:
            self.change.set_key("events", self._written(self.cards[:index] + self.cards[index + 1 :]))

    def _replace(self, index: int, card: EffectCard) -> None:
        if card != self.cards[index]:
            self.change.set_key("events", self._written((*self.cards[:index], card, *self.cards[index + 1 :])))

    def _written(self, cards: tuple[EffectCard, ...]) -> list[Any]:
        folder = self.change.spot("events")[0].document.file.parent
        return [
            effect_keys(card, self.change.picture_name(card.picture, folder) if card.picture else "") for card in cards
        ]
