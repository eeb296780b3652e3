"""A suspect's `power` and a kit's `events`, read from a kit and written back."""

from typing import Any

from kitgen.kit.effects import event_names, power_names
from kitgen.kit.loading.pictures import read_picture
from kitgen.kit.loading.values import Reader, known_name, one_line
from kitgen.kit.model.effect_card import NO_POWER, USUAL_EVENTS, EffectCard
from kitgen.kit.yamltext import kit_keys
from kitgen.kit.yamltext.tree import Mapping, Node, Scalar, is_blank
from kitgen.kit.yamltext.write import written
from kitgen.support import limits
from kitgen.support.words.text import Text


def read_power(reader: Reader, node: Node | None) -> EffectCard:
    """An effect's name alone, or keys. In a spreadsheet's cell, any other words are the power's name."""
    if node is None or is_blank(node):
        return EffectCard()
    effects = (*power_names(), NO_POWER)
    if isinstance(node, Scalar) and not node.end and not known_name(node.text, effects):
        return EffectCard(name=Text.of(one_line(node.text)[: limits.EFFECT_NAME]), place=node.place)
    return _card(reader, node, "power", kit_keys.POWER, effects)


def read_events(reader: Reader, node: Node | None) -> tuple[EffectCard, ...]:
    """The cards of the deck, each an effect's name alone, or keys."""
    items = [node] if isinstance(node, Mapping) else reader.items(node, "events")
    if len(items) > limits.EVENTS:
        reader.refuse("effects.too-many-events", items[limits.EVENTS].place, most=limits.EVENTS)
        return ()
    cards = []
    for item in (item for item in items if not is_blank(item)):
        before = len(reader.mistakes)
        cards.append(_card(reader, item, "events", kit_keys.EVENT, (*event_names(), USUAL_EVENTS)))
        if not (cards[-1].does or cards[-1].text) and len(reader.mistakes) == before:
            reader.refuse("effects.event-without-rule", item.place, effects=", ".join(event_names()))
    return tuple(cards)


def _card(reader: Reader, node: Node, owner: str, allowed: tuple[str, ...], effects: tuple[str, ...]) -> EffectCard:
    given = reader.keys(node, allowed, owner) if isinstance(node, Mapping) else {"does": node}
    card = EffectCard(
        reader.choice(given.get("does"), "does" if isinstance(node, Mapping) else owner, effects),
        reader.text(given.get("name"), "name"),
        reader.text(given.get("text"), "text"),
        read_picture(reader, given.get("picture"), "picture"),
        node.place,
    )
    for key, most in (("name", limits.EFFECT_NAME), ("text", limits.EFFECT_TEXT)):
        if (letters := max(map(len, getattr(card, key).all()), default=0)) > most:
            reader.refuse("effects.too-long", given[key].place, key=key, letters=letters, most=most)
    return card


def effect_keys(card: EffectCard, picture: str = "") -> dict[str, Any] | str:
    """The card as a kit gives it, with `picture` as the name of its picture; empty if nothing was written."""
    keys = {"name": written(card.name), "does": card.does, "text": written(card.text), "picture": picture}
    keys = {key: value for key, value in keys.items() if value}
    return keys if keys.keys() - {"does"} else card.does
