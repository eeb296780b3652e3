"""The built-in kits' texts in further languages, from `content/locales/<language>/kits/<kit>.yaml`.

They are lent to any kit that has the same text, so a kit that extends or copies ours has them until it is reworded.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from kitgen.kit.loading.themes import world_names
from kitgen.kit.loading.values import one_line
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import Kit
from kitgen.kit.model.persona import Persona
from kitgen.kit.yamltext.kit_keys import CARD_TEXTS, KIT_TEXTS, PERSONA_TEXTS
from kitgen.support.resources import CONTENT, content
from kitgen.support.words.languages import FALLBACK, known_languages
from kitgen.support.words.names import slug
from kitgen.support.words.text import Text

Texts = dict[str, Text]


class Original(NamedTuple):
    """A built-in kit's texts as it writes them, each with its translations."""

    texts: Texts
    words: Texts
    cards: dict[str, Texts]  # by id
    personas: dict[str, Persona]  # by id


def original_folders() -> dict[str, str]:
    """The folder under `content/` of each kit that can be translated, by the name of its translation."""
    names = sorted(file.parent.name for file in (CONTENT / "kits").glob("*/kit.yaml"))
    return {name: f"kits/{name}" for name in names} | {"starter": "starter"}


def with_translations(kit: Kit) -> Kit:
    """The kit, with our translations of whatever it says just as a built-in kit does."""
    written = (*kit.texts, *(text for card in kit.cards for text in card.as_written().texts))
    if not any(language for text in written for language, _ in text.wordings):
        return kit  # ours all state their language, so none could agree
    folders = original_folders()
    names = [name for name, folder in folders.items() if CONTENT / folder == kit.files[0].parent]
    names = names or [name for name, folder in folders.items() if _may_lend(folder, kit)]
    originals = [original(name) for name in names if _translations(name)]
    originals.sort(key=lambda each: -sum(card.id in each.cards for card in kit.cards))
    texts: dict[str, Any] = {
        key: _lent(getattr(kit, key), [each.texts[key] for each in originals]) for key in KIT_TEXTS
    }
    words = tuple((key, _lent(text, [each.words.get(key, Text()) for each in originals])) for key, text in kit.words)
    cards = tuple(
        _translated(card, [each.cards[card.id] for each in originals if card.id in each.cards]) for card in kit.cards
    )
    cards = tuple(
        _with_persona(card, [each.personas[card.id] for each in originals if card.id in each.personas])
        for card in cards
    )
    return replace(kit, **texts, words=words, cards=cards)


def _may_lend(folder: str, kit: Kit) -> bool:
    """Whether a built-in kit's translations may serve this kit. A world's serve only that world and its copies."""
    main = content(f"{folder}/kit.yaml")
    return (
        main.get("theme") not in world_names()
        or main["theme"] == kit.theme.world
        or _agree(kit.title, _text(main["title"]))
    )


def _translated(card: Card, namesakes: list[Texts]) -> Card:
    name = _lent(card.name, [each["name"] for each in namesakes])
    blurb = _lent(card.blurb, [each["blurb"] for each in namesakes])
    phrase, written = card.phrase, card.as_written().phrase
    for each in namesakes:
        if _agree(card.name, each["name"]) and (_agree(written, each["phrase"]) or not written):
            # A phrase holds the name, so it goes only with the name that it was written for.
            suited = tuple(pair for pair in each["phrase"].translations if name(pair[0]) == each["name"](pair[0]))
            phrase = replace(phrase, translations=suited)
            break
    power = replace(card.power, name=_lent(card.power.name, [each["power"] for each in namesakes]))
    return replace(card, name=name, phrase=phrase, blurb=blurb, power=power)


def _with_persona(card: Card, ours: list[Persona]) -> Card:
    persona = card.persona
    texts: dict[str, Any] = {
        key: _lent(getattr(persona, key), [getattr(each, key) for each in ours]) for key in PERSONA_TEXTS
    }
    traits = tuple(_lent(trait, [other for each in ours for other in each.traits]) for trait in persona.traits)
    return replace(card, persona=replace(persona, traits=traits, **texts))


def _lent(text: Text, ours: list[Text]) -> Text:
    return next((replace(text, translations=each.translations) for each in ours if _agree(text, each)), text)


def _agree(text: Text, ours: Text) -> bool:
    """Whether they share a language, and say the same in each one that they share."""
    theirs = dict(text.wordings)
    same = [theirs[language].split() == wording.split() for language, wording in ours.wordings if language in theirs]
    return bool(same) and all(same)


@cache
def _translations(name: str) -> dict[str, Any]:
    files = {language: f"locales/{language}/kits/{name}.yaml" for language in known_languages()}
    return {language: content(file) for language, file in files.items() if (CONTENT / file).is_file()}


@cache
def original(name: str) -> Original:
    """The texts of a built-in kit, with their translations. `name` is a key of `original_folders()`."""
    folder = original_folders()[name]
    main = content(f"{folder}/kit.yaml")

    def text(written: Any, *path: str | int) -> Text:
        found = ((language, _at(file, path)) for language, file in _translations(name).items())
        return replace(_text(written), translations=tuple((code, _tidy(said)) for code, said in found if said))

    def persona(card_id: str, card: Any) -> Persona:
        traits = (text(trait, "cards", card_id, "traits", at) for at, trait in enumerate(card.get("traits", ())))
        return Persona("", tuple(traits), *(text(card.get(key), "cards", card_id, key) for key in PERSONA_TEXTS))

    return Original(
        {key: text(main.get(key), key) for key in KIT_TEXTS},
        {key: text(written, "words", key) for key, written in main.get("words", {}).items()},
        {
            card_id: {key: text(card.get(key), "cards", card_id, key) for key in CARD_TEXTS}
            | {"power": text(card.get("power", {}).get("name"), "cards", card_id, "power")}
            for card_id, card in _cards(folder, main)
        },
        {card_id: persona(card_id, card) for card_id, card in _cards(folder, main)},
    )


def _cards(folder: str, main: Any) -> Iterator[tuple[str, Any]]:
    for kind in Kind:
        for card in main.get(kind.key) or content(f"{folder}/{kind.key}.yaml"):
            yield card.get("id") or slug(_text(card["name"])(FALLBACK)), card


def _text(written: Any) -> Text:
    return Text.of(**written) if isinstance(written, dict) else Text.of(written or "")


def _at(found: Any, path: tuple[str | int, ...]) -> Any:
    for step in path:
        found = (dict(enumerate(found)) if isinstance(found, list) else found or {}).get(step)
    return found


def _tidy(wording: str) -> str:
    return "\n\n".join(filter(None, map(one_line, wording.split("\n\n"))))
