"""A suspect's part in the story, as the page shows and changes it. There, the traits are one text with commas."""

from itertools import zip_longest
from typing import Any

from kitgen.kit.model.card import Card
from kitgen.kit.model.persona import Persona
from kitgen.kit.yamltext.kit_keys import PERSONA_TEXTS
from kitgen.kit.yamltext.write import written
from kitgen.studio.rewording import Typed
from kitgen.studio.written_list import WrittenList
from kitgen.support.words.text import ANY_LANGUAGE, Text

TEXT_KEYS = ("traits", *PERSONA_TEXTS)


def persona_texts(persona: Persona) -> dict[str, Text]:
    """By each of `TEXT_KEYS`."""
    traits = persona.traits

    def joined(languages: set[str]) -> tuple[tuple[str, str], ...]:
        return tuple(
            (code, ", ".join(filter(None, (each.exactly(code) for each in traits)))) for code in sorted(languages)
        )

    languages = {code for trait in traits for code, _ in trait.wordings}
    lent = {code for trait in traits for code, _ in trait.translations}
    in_one = Text(joined(languages - {ANY_LANGUAGE} or languages), joined(lent))
    return {"traits": in_one} | {key: getattr(persona, key) for key in PERSONA_TEXTS}


def set_persona_text(cards: WrittenList, card: Card, key: str, typed: Typed) -> None:
    """One of `TEXT_KEYS`."""
    patched, route = cards.keys_of(card)
    old = persona_texts(card.persona)[key]
    new = cards.change.reworded(old, typed)
    if key != "traits":
        cards.change.write_text(patched, (*route, key), old, new)
    elif new != old:
        cards.change.write(patched, (*route, key), _listed(new))


def _listed(traits: Text) -> list[Any]:
    """A text for each trait, as a kit gives them. One language may have fewer than another."""
    lists = {code: [each.strip() for each in wording.split(",") if each.strip()] for code, wording in traits.wordings}
    rows = zip_longest(*lists.values(), fillvalue="")
    return [written(Text(tuple(pair for pair in zip(lists, row, strict=True) if pair[1]))) for row in rows]
