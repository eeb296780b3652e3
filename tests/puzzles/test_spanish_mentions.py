"""Names as a Spanish family writes them, in the middle of a sentence."""

import json

from kitgen.puzzles.sentences import mention_of, unstressed
from tests.puzzles.kits import written

NAMES = {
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


def test_a_common_noun_loses_its_capital_and_a_proper_one_keeps_it(tmp_path):
    lists = "".join(f"{kind}: {json.dumps(list(names), ensure_ascii=False)}\n" for kind, names in NAMES.items())
    kit = written(f"title: T\n{lists}", tmp_path)
    said = {card.name("es"): unstressed(mention_of(card, "es")) for card in kit.cards}
    assert said == NAMES["suspects"] | NAMES["weapons"] | NAMES["rooms"]
