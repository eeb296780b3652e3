"""The small drawings that tasks are made of: things from the kit's world that are not among its cards."""

from collections.abc import Iterable
from functools import cache

from kitgen.kit.loading.picture_library import names_of
from kitgen.kit.model.card import Card
from kitgen.support.resources import content
from kitgen.support.words.languages import FALLBACK, known_languages
from kitgen.support.words.names import slug

FEWEST_PROPS = 16  # as many as a task may need
CARD = "card:"  # before the id of one of the kit's cards, where a task uses it as a prop
_JOINT = "+"


def props_for(theme: str, cards: Iterable[Card], missing: str = "", beside: Iterable[Card] = ()) -> tuple[str, ...]:
    """Ids of the picture library: the theme's own, then common ones.

    Passed over are those that would be taken for one of the `cards`, for what is `missing`, or for something drawn
    in a card that they are printed `beside`.
    """
    lists, shown, lost, drawn = content("hunt_props.yaml"), set[str](), _words(missing), set[str]()
    for card in cards:
        shown |= _words(card.id, card.picture.drawing if card.picture else "", *card.name.all())
    for card in beside:
        drawn.update(content("hunt_scenery.yaml").get(card.picture.drawing if card.picture else "", ()))
        if card.character:
            shown |= _words(card.character.appearance.prop, card.character.appearance.headwear)

    def likeness(prop: str) -> bool:
        return prop in drawn or bool(shown & _names(prop) or lost & (_names(prop) | _nicknames(prop)))

    own = [prop for prop in lists.get(theme, ()) if not likeness(prop)]
    heads = {prop.split("-")[-1] for prop in own}  # a second sort of hat or broom could not be named apart
    common = sorted((prop for prop in lists["anywhere"] if prop.split("-")[-1] not in heads), key=likeness)
    return (*own, *common)[: max(FEWEST_PROPS, len(own))]


def _words(*texts: str) -> set[str]:
    return {word for text in texts for word in slug(text).split("-") if len(word) > 2}


@cache
def _names(prop: str) -> frozenset[str]:
    return frozenset({prop.split("-")[-1], *(slug(prop_name(prop, language)) for language in known_languages())})


@cache
def _nicknames(prop: str) -> frozenset[str]:
    """The last word of each English name that it answers to: a trophy is also a `cup`."""
    return frozenset(slug(name).split("-")[-1] for name in names_of(prop, FALLBACK))


def prop_name(prop: str, language: str) -> str:
    """What the picture library calls it."""
    return names_of(prop, language)[0]


def row_of(props: Iterable[str]) -> str:
    """Several props as one label."""
    return _JOINT.join(props)


def props_in(row: str) -> list[str]:
    """The props of a label."""
    return row.split(_JOINT)
