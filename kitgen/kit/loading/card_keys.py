"""A card as the keys that load it again."""

from typing import Any

from kitgen.kit.loading.effect_cards import effect_keys
from kitgen.kit.loading.personas import persona_keys
from kitgen.kit.model.card import Card
from kitgen.kit.yamltext.kit_keys import CARD_TEXTS
from kitgen.kit.yamltext.write import written

MONOGRAM = "monogram"


def card_keys(card: Card, picture: str) -> dict[str, Any]:
    """Those that have a value. `picture` is what the file calls the card's picture, if it has one."""
    keys = {
        **{key: written(getattr(card, key)) for key in CARD_TEXTS},
        "id": card.id,
        "picture": MONOGRAM if card.monogram else picture,
        **(card.picture.framing if card.picture else {}),
        "colour": card.colour,
        "floor": card.floor,
        "example": card.example,
        "appearance": card.appearance.traits,
        **persona_keys(card.persona),
        "power": effect_keys(card.power),
    }
    return {key: value for key, value in keys.items() if value}
