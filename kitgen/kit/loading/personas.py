"""A suspect's `pronoun`, `traits`, `alibi`, `secret` and `costume`, read from a kit and written back."""

import re
from dataclasses import replace
from typing import Any

from kitgen.kit.loading.values import Reader, known_name
from kitgen.kit.model.persona import PRONOUNS, Persona
from kitgen.kit.yamltext.kit_keys import PERSONA_TEXTS
from kitgen.kit.yamltext.tree import Mapping, Node, Scalar
from kitgen.kit.yamltext.write import written
from kitgen.support import limits
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import excerpt
from kitgen.support.words.text import Text


def read_persona(reader: Reader, given: dict[str, Node]) -> Persona:
    """Read a persona from a card's keys. Mistakes are noted with the reader."""
    texts = {key: reader.text(given.get(key), key) for key in PERSONA_TEXTS}
    return Persona(_pronoun(reader, given.get("pronoun")), _traits(reader, given.get("traits")), **texts)


def persona_keys(persona: Persona) -> dict[str, Any]:
    """A persona as the keys to write in a kit, without the empty ones."""
    keys: dict[str, Any] = {"pronoun": persona.pronoun, "traits": [written(trait) for trait in persona.traits]}
    keys |= {key: written(getattr(persona, key)) for key in PERSONA_TEXTS}
    return {key: value for key, value in keys.items() if value}


def _is_cell(node: Node) -> bool:
    return not node.end


def _pronoun(reader: Reader, node: Node | None) -> str:
    """`she/her` is `she`. A spreadsheet's unknown pronoun only draws a warning, since the list may be a school's."""
    typed = reader.word(node, "pronoun")
    pronoun = typed and known_name(typed.partition("/")[0], PRONOUNS)
    if node and typed and not pronoun:
        note = reader.warn if _is_cell(node) else reader.refuse
        note("unknown_pronoun", node.place, value=excerpt(typed))
    return pronoun


def _traits(reader: Reader, node: Node | None) -> tuple[Text, ...]:
    """A list of texts, or a list for each language."""
    if isinstance(node, Mapping):
        given = reader.keys(node, known_languages(), "traits")
        lists = {code: [trait(code) for trait in _listed(reader, each)] for code, each in given.items()}
        lists = {code: each for code, each in lists.items() if each}
        if len(set(map(len, lists.values()))) > 1:
            reader.refuse("uneven_traits", node.place)
        traits = [Text.of(**dict(zip(lists, row, strict=True))) for row in zip(*lists.values(), strict=False)]
    else:
        traits = _listed(reader, node)
    if node and len(traits) > limits.TRAITS:
        reader.refuse("too_many_traits", node.place, most=limits.TRAITS)
    return tuple(dict.fromkeys(traits))


def _listed(reader: Reader, node: Node | None) -> list[Text]:
    if isinstance(node, Scalar) and _is_cell(node):
        items: tuple[Node, ...] = tuple(replace(node, text=part) for part in re.split("[,;]", node.text))
    else:
        items = reader.items(node, "traits")
    return [text for item in items if (text := reader.text(item, "traits"))]
