"""Reading a suspect's `appearance`, whose keys and values may be English or French."""

from functools import cache

from kitgen.kit.loading.characters.role_names import role_words
from kitgen.kit.loading.characters.wardrobe import options
from kitgen.kit.loading.picture_library import comma_list
from kitgen.kit.loading.values import Reader
from kitgen.kit.model.character import NONE, TRAITS, Appearance
from kitgen.kit.yamltext.tree import Mapping, Node, Scalar, is_blank
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages, message_languages
from kitgen.support.words.names import excerpt, folded, hint


def read_appearance(reader: Reader, node: Node | None) -> Appearance:
    """The traits that the author gave. A single word stands for the role."""
    if node is None or is_blank(node):
        return Appearance()
    if isinstance(node, Scalar):
        return Appearance.of(_trait(reader, "role", "appearance", node))
    if not isinstance(node, Mapping):
        reader.refuse("keys_expected", node.place, key="appearance", keys=", ".join(TRAITS))
        return Appearance()
    traits: dict[str, str] = {}
    lines: dict[str, int] = {}
    for _, key, value in node.entries:
        typed = excerpt(key.text)
        if not (trait := _meanings("keys").get(folded(key.text))):
            reader.refuse("unknown_key", key.place, key=typed, hint=hint(key.text, TRAITS, _spellings("keys")))
        elif trait in lines:
            reader.refuse("repeated_key", key.place, key=typed, first=lines[trait])
        else:
            lines[trait] = key.place.line
            found = _trait(reader, trait, typed, value)
            # A gender that is written out beats that of the role's word.
            traits = found | traits if trait == "role" else traits | found
    return Appearance.of(traits)


def label(trait: str, value: str, language: str) -> str:
    """What a language calls one of a trait's options, or with `keys` the trait itself."""
    return (_words(trait, value, language) or [value.replace("-", " ")])[0]


def _trait(reader: Reader, trait: str, typed_key: str, node: Node) -> dict[str, str]:
    """The trait's value; and with a role, the gender that its word tells."""
    word = reader.word(node, typed_key)
    if not word:
        return {}
    if word in options(trait):
        return {trait: word}
    if trait == "role":
        for language in known_languages():
            if mentions := role_words(language).mentions(f"({word})"):
                main = role_words(language).main(mentions)
                return {"role": main.role} | ({"gender": main.gender} if main.gender else {})
    if value := _meanings(trait).get(folded(word)):
        return {trait: value}
    cure = hint(word, options(trait), _spellings(trait))
    reader.refuse("unknown_value", node.place, key=typed_key, value=excerpt(word), hint=cure)
    return {}


def _words(trait: str, value: str, language: str) -> list[str]:
    if trait == "role":
        in_names = entry(language, "roles.words").get(value, "").replace("|", ",")
        return comma_list(entry(language, "appearance.role").get(value) or in_names)
    own = comma_list(entry(language, f"appearance.{trait}").get(value, ""))
    return own + comma_list(entry(language, "appearance.none")) if value == NONE else own


@cache
def _spellings(trait: str) -> dict[str, str]:
    """Every way to write each of a trait's options, with the option."""
    values = TRAITS if trait == "keys" else options(trait)
    said = {word: value for code in message_languages() for value in values for word in _words(trait, value, code)}
    return said | {value: value for value in values}


@cache
def _meanings(trait: str) -> dict[str, str]:
    return {folded(word): value for word, value in _spellings(trait).items()}
