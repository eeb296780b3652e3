"""Suspects who exist only at a dinner, so that a table larger than the kit's cast has a part for each guest."""

from dataclasses import replace

from kitgen.kit.loading.characters.dressing import dressed
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.character import Appearance
from kitgen.kit.model.game import Game
from kitgen.kit.model.persona import Persona
from kitgen.kit.story.casting import Story
from kitgen.kit.story.lines import names_any, names_of
from kitgen.products.dinner.wording import setting_of
from kitgen.support.resources import content
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import FALLBACK, known_languages
from kitgen.support.words.text import Text

_PREFIX = "spare-"


def is_spare(part: Card) -> bool:
    """Whether the dinner added this suspect to the kit's own."""
    return part.id.startswith(_PREFIX)


def with_spare_parts(game: Game, count: int) -> Game:
    """The game with up to `count` more suspects: its setting's first, and none with a name or trade that it has."""
    kit, lists = game.kit, content("dinner.yaml")["spare-parts"]
    offered = lists.get(setting_of(kit, Story(kit, FALLBACK).plot), {}) | lists["anywhere"]
    taken, roles = names_of(kit.cards), {card.character.appearance.role for card in kit.cards if card.character}
    cards = [_card(key, dict(looks)) for key, looks in offered.items() if looks["role"] not in roles]
    cards = [card for card in cards if not names_any(" ".join((card.id, *card.name.all())), taken)][:count]
    cast = kit.of(Kind.SUSPECT)
    spare = dressed([*kit.cards, *cards], kit.theme.base, FALLBACK)[len(kit.cards) :]
    return replace(game, kit=replace(kit, cards=(*cast, *spare, *kit.cards[len(cast) :])), deck=(*game.deck, *spare))


def _card(key: str, looks: dict[str, str]) -> Card:
    name, blurb, costume = (
        Text.of(**{code: entry(code, f"dinner_spare_parts.{key}.{field}") for code in known_languages()})
        for field in ("name", "blurb", "costume")
    )
    colour = looks.pop("colour")
    return Card(
        _PREFIX + key,
        Kind.SUSPECT,
        name,
        colour,
        blurb=blurb,
        persona=Persona(costume=costume),
        appearance=Appearance.of(looks),
    )
