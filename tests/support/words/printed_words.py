"""What a translator has to write."""

from fnmatch import fnmatchcase

from kitgen.kit.loading.kit import read_kit
from kitgen.kit.loading.translations import original_folders
from kitgen.kit.model.card import Kind
from kitgen.kit.yamltext.kit_keys import CARD_TEXTS, KIT_TEXTS, PERSONA_TEXTS
from kitgen.support.resources import CONTENT, content
from kitgen.support.words.text import ANY_LANGUAGE


def is_message(key):
    return any(fnmatchcase(key, pattern) for pattern in content("locales/messages.yaml")["keys"])


def printed(entry, key):
    """A topic without its messages; None if nothing is left."""
    if not isinstance(entry, dict):
        return None if is_message(key) else entry
    kept = {step: printed(inner, f"{key}.{step}") for step, inner in entry.items()}
    return {step: inner for step, inner in kept.items() if inner is not None} or None


def printed_topics(language):
    files = sorted((CONTENT / "locales" / language).glob("*.yaml"))
    topics = {file.stem: printed(content(f"locales/{language}/{file.name}"), file.stem) for file in files}
    return {name: topic for name, topic in topics.items() if topic}


def translatable(name, language="en"):
    """A built-in kit's texts, laid out as its translation must be."""
    kit = read_kit(CONTENT / original_folders()[name]).kit

    def wordings(texts):
        return {key: text(language) for key, text in texts if text and not text.exactly(ANY_LANGUAGE)}

    cards = {card.id: wordings((key, getattr(card, key)) for key in CARD_TEXTS) for card in kit.cards}
    for card in kit.of(Kind.SUSPECT):
        cards[card.id] |= wordings((key, getattr(card.persona, key)) for key in PERSONA_TEXTS)
        cards[card.id] |= wordings([("power", card.power.name)])
        if traits := wordings(enumerate(card.persona.traits)):
            cards[card.id]["traits"] = list(traits.values())
    for card in (*kit.of(Kind.WEAPON), *kit.of(Kind.ROOM)):
        cards[card.id].setdefault("phrase", card.name(language))
    lists = {"words": wordings(kit.words), "cards": {card: texts for card, texts in cards.items() if texts}}
    return wordings((key, getattr(kit, key)) for key in KIT_TEXTS) | {key: each for key, each in lists.items() if each}
