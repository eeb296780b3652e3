"""Changing one trait of a suspect's `appearance`, as a click in the dressing room does."""

from dataclasses import replace

from kitgen.kit.loading.characters.dressing import dressed
from kitgen.kit.model.card import Card
from kitgen.kit.model.character import Appearance
from kitgen.kit.model.kit import Kit
from kitgen.studio.card_edits import CardList

_COSTUME = ("headwear", "clothes", "prop")


def with_trait(card: Card, trait: str, value: str) -> Appearance:
    """A card's appearance with one trait changed, or with no value left open. No trait leaves them all open."""
    if not trait:
        return Appearance()
    traits = card.appearance.traits
    if trait == "role":
        traits = {key: kept for key, kept in traits.items() if key not in (*_COSTUME, "head")}
    elif value and card.character and card.character.disguised and not card.character.appearance.head:
        # The mask comes off, and the costume stays on.
        traits = {key: worn for key, worn in card.character.appearance.traits.items() if key in _COSTUME} | traits
    return Appearance.of(traits | {trait: value})


def tried_on(kit: Kit, card: Card, appearance: Appearance, language: str) -> Card:
    """The card as it would be drawn among its cast, for a preview."""
    changed = replace(card, appearance=appearance, picture=None, monogram=False)
    cards = [changed if each is card else each for each in kit.cards]
    return dressed(cards, kit.theme.base, language, (kit.title, kit.missing))[cards.index(changed)]


def set_appearance(cards: CardList, card: Card, appearance: Appearance) -> None:
    """Write it, and take away any picture that would be printed instead."""
    if card.monogram or card.as_written().picture:
        cards.set_picture(card, {"picture": ""})
    cards.set_key(card, "appearance", appearance.traits)
