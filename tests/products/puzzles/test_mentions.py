"""Names as a Spanish family or a German teacher writes them, in the middle of a sentence."""

import json

import pytest

from kitgen.kit.mentions import mention_of, unstressed
from tests.products.puzzles.kits import written

# A common noun loses its capital, and a proper one keeps it.
SPANISH = {
    "suspects": {
        "La abuela": "la abuela",
        "Tío Íñigo": "el tío Íñigo",
        "Doctora Gil": "la doctora Gil",
        "Sra. Gil": "la Sra. Gil",
        "Papá": "papá",
        "Papá Noel": "Papá Noel",
        "Los gemelos": "el personaje «Los gemelos»",
        "Conserje": "el personaje «Conserje»",
        "Entrenadora": "la entrenadora",
        "Carter": "Carter",
    },
    "weapons": {
        "Paellera": "la paellera",
        "Hacha": "el hacha",
        "Gafas de Inés": "las gafas de Inés",
        "Patines": "los patines",
        "Botijo": "el botijo",
        "Chirimbolo": "el objeto «Chirimbolo»",
    },
    "rooms": {
        "Recibidor": "en el recibidor",
        "Habitación de Inés": "en la habitación de Inés",
        "Cuarto de baño": "en el cuarto de baño",
        "Vestuarios": "en los vestuarios",
        "Escaleras": "en las escaleras",
        "Jefatura de estudios": "en la jefatura de estudios",
        "Narnia": "en «Narnia»",
    },
}
GERMAN = {
    # The verb is always singular.
    "suspects": {
        "Der Hausmeister": "der Hausmeister",
        "Die neue Lehrerin": "die neue Lehrerin",
        "Das Mädchen": "das Mädchen",
        "Frau Kinder": "Frau Kinder",
        "Der Mann mit Hut und Stock": "der Mann mit Hut und Stock",
        "Die Zwillinge": "die Gruppe „Die Zwillinge“",
        "Die Mädchen": "die Gruppe „Die Mädchen“",
        "Die drei Schwestern": "die Gruppe „Die drei Schwestern“",
        "Oma und Opa": "das Duo „Oma und Opa“",
    },
    "weapons": {
        "Der Löffel": "dem Löffel",
        "Die Löffel": "den Löffeln",
        "Die Kissen": "den Kissen",
        "Die Ordner": "den Ordnern",
        "Die Leiter": "der Leiter",
        "Die Büroklammer": "der Büroklammer",
        "Die Gabel": "der Gabel",
        "Tageslichtprojektor": "dem Tageslichtprojektor",
        "Der Prinz": "„Der Prinz“",
    },
    "rooms": {
        "Toiletten": "auf den Toiletten",
        "Gäste-WC": "auf dem Gäste-WC",
        "Das Klassenzimmer": "im Klassenzimmer",
        "Die Kinderzimmer": "in den Kinderzimmern",
        "Schulbibliothek": "in der Schulbibliothek",
        "Raum 12": "in Raum 12",
    },
}


@pytest.mark.parametrize(("language", "mentions"), [("es", SPANISH), ("de", GERMAN)], ids=["es", "de"])
def test_names_agree_with_their_sentence(tmp_path, language, mentions):
    lists = "".join(f"{kind}: {json.dumps(list(names), ensure_ascii=False)}\n" for kind, names in mentions.items())
    kit = written(f"title: T\n{lists}", tmp_path)
    said = {card.name(language): unstressed(mention_of(card, language)) for card in kit.cards}
    assert said == {name: words for names in mentions.values() for name, words in names.items()}
