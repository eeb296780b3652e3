"""Names as a German teacher writes them, in the middle of a sentence."""

import json

from kitgen.puzzles.sentences import mention_of, unstressed
from tests.puzzles.kits import written

NAMES = {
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


def test_names_agree_with_their_sentence(tmp_path):
    lists = "".join(f"{kind}: {json.dumps(list(names), ensure_ascii=False)}\n" for kind, names in NAMES.items())
    kit = written(f"title: T\n{lists}", tmp_path)
    said = {card.name("de"): unstressed(mention_of(card, "de")) for card in kit.cards}
    assert said == {name: words for names in NAMES.values() for name, words in names.items()}
