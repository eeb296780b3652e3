"""Names as a family or a teacher writes them, in the middle of a sentence."""

import json
import re

import pytest

from kitgen.kit.mentions import mention_as_object, mention_in_story, mention_of, unstressed
from kitgen.kit.story.casting import Story
from kitgen.products.puzzles.sentences import Sentences, said_by
from tests.products.puzzles.kits import puzzles, records, written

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
        "Ese Seat Panda": "ese Seat Panda",
        "Calcetín sucio": "el calcetín sucio",
        "Arma secreta": "el arma secreta",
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
        "Piso de Sam": "en el piso de Sam",
        "Debajo de la cama": "debajo de la cama",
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
        "Dieser Opel Corsa": "diesem Opel Corsa",
        "Meine Brille": "meiner Brille",
        "Meine Schlüssel": "meinen Schlüsseln",
        "Goldenes Ei": "dem goldenen Ei",
        "Der Prinz": "dem Prinzen",
    },
    "rooms": {
        "Toiletten": "auf den Toiletten",
        "Gäste-WC": "auf dem Gäste-WC",
        "Das Klassenzimmer": "im Klassenzimmer",
        "Die Kinderzimmer": "in den Kinderzimmern",
        "Schulbibliothek": "in der Schulbibliothek",
        "Der Rote Löwe": "im Roten Löwen",
        "Sams Wohnung": "in Sams Wohnung",
        "Die alte Mühle": "in der alten Mühle",
        "Hamburg": "in Hamburg",
        "Hüpfburg": "auf der Hüpfburg",
        "Raum 12": "in Raum 12",
    },
}
ENGLISH = {
    "suspects": {"The vicar": "the vicar", "Ann": "Ann", "Bob": "Bob"},
    "weapons": {
        "That Nissan Micra": "that Nissan Micra",
        "Your phone": "your phone",
        "Captain’s hat": "the Captain’s hat",
        "Mr Snuggles": "Mr Snuggles",
        "Fish & chips": "the Fish & chips",
    },
    "rooms": {
        "The Red Lion": "at the Red Lion",
        "The chip shop": "at the chip shop",
        "Sam’s flat": "at Sam’s flat",
        "Dad’s car": "in Dad’s car",
        "Grandma’s": "at Grandma’s",
        "That weird cupboard": "in that weird cupboard",
        "School": "at school",
        "Football pitch": "on the Football pitch",
        "Central Park": "in Central Park",
        "Room 101": "in Room 101",
    },
}
FRENCH = {
    "suspects": {"Le facteur": "le facteur", "Ann": "Ann", "Bob": "Bob"},
    "weapons": {
        "Cette vieille Twingo": "cette vieille Twingo",
        "Doudou de Léo": "le doudou de Léo",
        "Vieille chaussette": "la vieille chaussette",
        "Clés de voiture": "les clés de voiture",
        "Écharpe": "l’écharpe",
    },
    "rooms": {
        "Le Lion d’Or": "au Lion d’Or",
        "La friterie": "à la friterie",
        "L’appart de Sam": "dans l’appart de Sam",
        "Ma chambre": "dans ma chambre",
        "École": "à l’école",
        "Sous-sol": "au sous-sol",
        "Terrain de foot": "sur le terrain de foot",
    },
}
MENTIONS = {"en": ENGLISH, "fr": FRENCH, "es": SPANISH, "de": GERMAN}


@pytest.mark.parametrize(("language", "mentions"), MENTIONS.items(), ids=list(MENTIONS))
def test_names_agree_with_their_sentence(tmp_path, language, mentions):
    lists = "".join(f"{kind}: {json.dumps(list(names), ensure_ascii=False)}\n" for kind, names in mentions.items())
    kit = written(f"title: T\n{lists}", tmp_path)
    said = {card.name(language): unstressed(mention_of(card, language)) for card in kit.cards}
    assert said == {name: words for names in mentions.values() for name, words in names.items()}


def test_a_german_object_is_had_in_the_accusative(tmp_path):
    objects = {
        "Teddybär": "den Teddybären",
        "Springseil": "das Springseil",
        "Handtuch": "das Handtuch",
        "Ventilator": "den Ventilator",
        "Gießkanne": "die Gießkanne",
        "Der rote Ball": "den roten Ball",
        "Goldenes Ei": "das goldene Ei",
        "Die alte Gabel": "die alte Gabel",
        "Die Löffel": "die Löffel",
        "Bausteine": "die Bausteine",
        "Meine Brille": "meine Brille",
        "Mein Buch": "mein Buch",
        "Meine Schlüssel": "meine Schlüssel",
        "Papas Hausschuhe": "Papas Hausschuhe",
        "Das Dingsbums": "das Dingsbums",
        "Zork": "„Zork“",
    }
    weapons = json.dumps(list(objects), ensure_ascii=False)
    kit = written(f"title: T\nsuspects: [Ann, Bob, Cy]\nrooms: [Bad, Flur, Keller]\nweapons: {weapons}", tmp_path)
    said = {card.name("de"): unstressed(mention_as_object(card, "de")) for card in kit.cards}
    assert {name: said[name] for name in objects} == objects


def test_an_english_common_noun_loses_its_capital_in_a_story(tmp_path):
    things = "weapons: [Wellies, Roller skates, Xbox, TV remote]\nrooms: [Downstairs loo, The Snug, Central Park]"
    kit = written(f"title: T\nsuspects: [Ann, Bob, Cy]\n{things}", tmp_path)
    assert "|".join(mention_in_story(card, "en") for card in kit.cards[3:]) == (
        "the wellies|the roller skates|the Xbox|the TV remote|in the downstairs loo|in the Snug|in Central Park"
    )


# Several people; one who only looks like several; and verbs that suit only the second.
SEVERAL = {
    "en": ("The twins", "The boss", r"(\w+ly )?(was|wasn’t|is|has)\b"),
    "fr": ("Les jumeaux", "Leslie", r"(n’|se )?(\w+ait|a|est)\b"),
    "es": ("Los mellizos", "Carlos", r"(no |se )?(\w+(ó|aba|ía)|fue|hizo)\b"),
    "de": ("Die Zwillinge", "Frau Kinder", r"(war|hat|hatte|ist|kann)\b"),
}


@pytest.mark.parametrize("language", SEVERAL)
def test_several_people_on_one_card_take_a_plural_verb(language, tmp_path):
    several, one, singular = SEVERAL[language]
    kit = written(f"title: T\nsuspects: [{several}, {one}, Cy]\nweapons: [A, B, C]\nrooms: [D, E, F]", tmp_path)
    made = records(kit, "easy", 6, languages=[language]) + records(kit, "expert", 2, languages=[language])
    said = [text for each in made for text in (each["hint"], *each["steps"])]
    said += (clue["text"] for each in made for clue in each["clues"] if language == "en" and " or " not in clue["text"])
    said += (case.ending(card) for case in Story(kit, language).small_cases(50) for card in kit.cards[:2])
    text = "\n".join(said)
    assert not re.search(rf"(?i){several} {singular}|[«„]{several}", text)
    assert said_by(kit.cards[0], language, "X").endswith(": " + said_by(kit.cards[1], language, "X"))
    assert re.search(rf"{one} {singular}", text) and len(re.findall(f"(?i){several}", text)) > 50


@pytest.mark.parametrize(
    ("language", "several", "one", "confession"),
    [
        ("en", "The twins", "One of the twins", "It was us"),
        ("en", "Mum and Dad", "Mum", "It was us"),
        ("fr", "Les jumelles", "L’une des jumelles", "C’est nous"),
        ("es", "Los mellizos", "Uno de los mellizos", "Fue cosa nuestra"),
        ("de", "Die Zwillinge", "Einer der Zwillinge", "Wir waren’s"),
    ],
)
def test_one_of_several_people_speaks_for_them(language, several, one, confession, tmp_path):
    kit = written(f"title: T\nsuspects: [{several}, Bob, Cy]\nweapons: [A, B, C]\nrooms: [D, E, F]", tmp_path)
    for story in (Story(kit, language, seed) for seed in range(12)):
        assert story.confession(kit.cards[0]).startswith(confession) and f". {one} " in story.unmasking(kit.cards[0])
        assert one.lower() in story.secret(kit.cards[0]).sign.lower()
        assert not story.confession(kit.cards[1]).startswith(confession)


@pytest.mark.parametrize(
    ("language", "room", "said"),
    [
        ("en", "Ollie's bedroom", "in his own bedroom"),
        ("fr", "Chambre d'Ollie", "dans sa chambre"),
        ("de", "Ollies Zimmer", "in seinem Zimmer"),
    ],
)
def test_an_owner_is_not_named_twice(language, room, said, tmp_path):
    cast = "suspects: [{name: Ollie, pronoun: he}, Bob, Cy]"
    kit = written(f"title: T\n{cast}\nweapons: [A, B, C]\nrooms: [{room}, E, F]", tmp_path)
    (puzzle,) = puzzles(kit, "easy", 1)
    words, own = Sentences(kit, puzzle, language), puzzle.cards.index(kit.cards[6])
    assert unstressed(words.fact((0, own))).endswith(said) and "Ollie" in words.fact((1, own))
