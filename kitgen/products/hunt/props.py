"""The small drawings that tasks are made of: things from the kit's world that are not among its cards."""

from collections.abc import Iterable

from kitgen.kit.loading.picture_library import names_of
from kitgen.kit.model.card import Card
from kitgen.support.resources import content
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import slug

FEWEST_PROPS = 16  # as many as a task may need
CARD = "card:"  # before the id of one of the kit's cards, where a task uses it as a prop
_JOINT = "+"


def props_for(theme: str, cards: Iterable[Card]) -> tuple[str, ...]:
    """Ids of the picture library: the theme's own, then common ones. One that a card shows would be taken for it."""
    lists, shown = content("hunt_props.yaml"), set[str]()
    for card in cards:
        names = (card.id, card.picture.drawing if card.picture else "", *card.name.all())
        shown |= {word for name in names for word in slug(name).split("-") if len(word) > 2}

    def likeness(prop: str) -> bool:
        names = {prop.split("-")[-1], *(slug(prop_name(prop, language)) for language in known_languages())}
        return bool(shown & names)

    own = [prop for prop in lists.get(theme, ()) if not likeness(prop)]
    heads = {prop.split("-")[-1] for prop in own}  # a second sort of hat or broom could not be named apart
    common = sorted((prop for prop in lists["anywhere"] if prop.split("-")[-1] not in heads), key=likeness)
    return (*own, *common)[: max(FEWEST_PROPS, len(own))]


def prop_name(prop: str, language: str) -> str:
    """What the picture library calls it."""
    return names_of(prop, language)[0]


def row_of(props: Iterable[str]) -> str:
    """Several props as one label."""
    return _JOINT.join(props)


def props_in(row: str) -> list[str]:
    """The props of a label."""
    return row.split(_JOINT)
