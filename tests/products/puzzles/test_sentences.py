"""Clues read back as a person would read them, and the little words round a card's name."""

import json
import re
from itertools import combinations, permutations

import pytest

from kitgen.kit.mentions import unstressed
from kitgen.products.puzzles.clues import ClueForm
from kitgen.products.puzzles.record import record_of
from kitgen.products.puzzles.sentences import Sentences
from tests.products.puzzles.kits import LEVELS, casebook, kit_called, puzzles, records, written
from tests.products.puzzles.referee import Oracle

# What a sentence means, by the first of these that it holds. Written from the languages, not from the templates.
SIGNS = {
    "en": {
        "apart": "more than one door|at least two doors",
        "next": "(just|only) one door|a single door",
        "different": "three suspects",
        "some": "at least one",
        "one": "the other is false|not both",
        "neither": r"\bneither\b|(n’t|never) .* or ",
        "either": r"\bor\b",
        "not": r"\b(not|never)\b|n’t",
    },
    "fr": {
        "apart": "deux portes",
        "next": "une (seule )?porte",
        "different": "trois suspects",
        "some": "au moins une",
        "one": "l’autre est fausse|pas les deux",
        "neither": r"\bni\b|non plus",
        "either": r"\b(soit|ou)\b",
        "not": r"(?<!rien )\bn(’|e )",
    },
}
SOMEBODY = {"en": "somebody|that person", "fr": "quelqu’un|signe particulier|cette personne"}


def meaning(text, language, kit, puzzle):
    ids = [card for cards in puzzle["cards"].values() for card in cards]
    names = {kit.card(card).name(language).lower().replace("'", "’"): card for card in ids}
    cards = [names[name] for name in re.findall(rf"\b({'|'.join(names)})\b", text.lower())]
    sign = next((sign for sign, words in SIGNS[language].items() if re.search(words, text.lower())), "is")
    if re.search(SOMEBODY[language], text.lower()):
        holders = [card for card, traits in puzzle["traits"][language].items() if any(map(text.count, traits))]
        return ["or", *(["with", holder, cards[0]] for holder in holders)]
    if re.match(r"[^:]+: [“«].*[”»]$", text) and re.search(r"\.\s?[”»]$", text):
        return ["one", ["with", cards[0], puzzle["reveal"]["card"]], ["with", *cards[-2:]]]
    pairs = [["with", a, b] for a, b in combinations(cards, 2) if kit.card(a).kind != kit.card(b).kind]
    if sign in ("one", "some"):
        return ["one" if sign == "one" else "or", ["with", *cards[:2]], ["with", *cards[2:]]]
    if sign in ("next", "apart"):
        doors, rooms = [set(door) for door in puzzle["neighbours"]], puzzle["cards"]["rooms"]
        ways = [list(zip(cards, two, strict=True)) for two in permutations(rooms, 2) if set(two) in doors]
        ways = [way for way in ways if all(card == room or card not in rooms for card, room in way)]
        near = ["or", *(["and", *(["with", *each] for each in way if each[0] not in rooms)] for way in ways)]
        return near if sign == "next" else ["not", near]
    return ["or", *pairs] if sign in ("is", "either") else ["not", ["or", *pairs]]


@pytest.mark.parametrize("name", ["moya", "five-kinds"])
def test_each_text_means_exactly_its_claim(name, tmp_path):
    kit = kit_called(name, tmp_path)
    for level, count in zip(LEVELS, (20, 30, 5, 4), strict=True):
        made = casebook(kit, level, count)
        for each in made.puzzles:
            puzzle = record_of(made, each, ("en", "fr"))
            puzzle["traits"] = {"en": puzzle["traits"], "fr": record_of(made, each, ["fr"])["traits"]}
            oracle = Oracle(list(puzzle["cards"].values()))
            for clue in puzzle["clues"]:
                for language, text in (("en", clue["text"]), ("fr", clue["translation"])):
                    assert not oracle.possible(["one", clue["claim"], meaning(text, language, kit, puzzle)]), clue
            name = kit.card(puzzle["reveal"]["card"]).name("en").replace("'", "’")
            assert name.lower() in puzzle["reveal"]["text"].lower()


@pytest.mark.parametrize(
    ("language", "wanted"),
    [
        (
            "en",
            "the plumber|Tom’s old skateboard|the rolling pin|the whatsit|in the Snug|in the kitchen"
            "|in “Nowhere much”|“A dare”|“Noon”|“Dawn” (Hat)|“Dawn” (Time)|Al “Ace” {who}",
        ),
        ("fr", "la perceuse de papa|dans la chambre des parents|l’objet «~Whatsit~»|dans «~The Snug~»"),
    ],
)
def test_little_words_come_from_the_phrase_or_the_name(language, wanted, tmp_path):
    kit = kit_called("six-kinds", tmp_path)
    said = {
        unstressed(Sentences(kit, puzzle, language).mention(card))
        for puzzle in puzzles(kit, "easy", 12)
        for card in puzzle.grid.cards
    }
    assert said >= set(wanted.replace("~", "\u00a0").split("|"))


AS_PEOPLE_WRITE = {
    "en": {
        "weapons": {
            "Coffee mug": "the coffee mug",
            "a wooden spoon": "the wooden spoon",
            "Uncle Bob's hat": "Uncle Bob’s hat",
            "My left shoe": "my left shoe",
            "3 eggs": "3 eggs",
        },
        "rooms": {
            "Upstairs": "upstairs",
            "Under the stairs": "under the stairs",
            "Roof": "on the roof",
            "the stage": "on the Stage",
            "Boardroom": "in the boardroom",
            "Narnia": "in “Narnia”",
        },
    },
    "fr": {
        "weapons": {
            "Parapluie de Papi": "le parapluie de Papi",
            "une louche": "la louche",
            "Un énorme bidule": "l’énorme bidule",
            "Mes clés": "mes clés",
            "Bidule de Papi": "l’objet «\u00a0Bidule de Papi\u00a0»",
        },
        "rooms": {
            "Chambre d'Emma": "dans la chambre d’Emma",
            "les toilettes": "dans les toilettes",
            "La terrasse du haut": "sur la terrasse du haut",
            "Salle de jeux des petits": "dans la salle de jeux des petits",
            "Sous l'escalier": "sous l’escalier",
            "Grenier": "au grenier",
        },
    },
    "de": {
        "weapons": {
            "Omas Strickzeug": "Omas Strickzeug",
            "Papas Hausschuhe": "Papas Hausschuhen",
            "Der rote Ball": "dem roten Ball",
            "Lichtschwert": "dem Lichtschwert",
            "Der Osterhase": "dem Osterhasen",
        },
        "rooms": {
            "Tante Sophies Zimmer": "in Tante Sophies Zimmer",
            "Zimmer von Lena": "im Zimmer von Lena",
            "Dachterrasse": "auf der Dachterrasse",
            "Unter der Treppe": "unter der Treppe",
            "Narnia": "in „Narnia“",
        },
    },
}


@pytest.mark.parametrize("language", AS_PEOPLE_WRITE)
def test_names_as_people_write_them_read_naturally(language, tmp_path):
    kinds = AS_PEOPLE_WRITE[language]
    lists = "".join(f"{kind}: {json.dumps(list(names), ensure_ascii=False)}\n" for kind, names in kinds.items())
    kit = written(f"title: T\nsuspects: [Ann, Bob, Cy]\n{lists}", tmp_path)
    said = {
        unstressed(Sentences(kit, puzzle, language).mention(card))
        for puzzle in puzzles(kit, "easy", 12)
        for card in puzzle.grid.cards[3:]
    }
    assert said == {*kinds["weapons"].values(), *kinds["rooms"].values()}


def test_a_step_answers_what_it_asks(tmp_path):
    made = records(kit_called("family", tmp_path), "medium", 30)
    text = " ".join(each for puzzle in made for each in (*(clue["text"] for clue in puzzle["clues"]), *puzzle["steps"]))
    asked = re.findall(r"What did (the person .+?) have\? .+?\. So (.+?)\.", text)
    assert asked and all(answer.startswith(f"{who} had") for who, answer in asked)


def test_a_suspect_is_named_before_its_neighbour():
    kit, seen = kit_called("moya", None), 0
    for puzzle in puzzles(kit, "medium", 20):
        words = Sentences(kit, puzzle, "en")
        for clue, text in zip(puzzle.clues, words.clues, strict=True):
            if clue.form is ClueForm.NEXT and min(clue.cards) < puzzle.grid.size:
                assert text.index(words.who(min(clue.cards))) < text.index(words.mention(max(clue.cards)))
                seen += clue.cards[0] > clue.cards[1]
    assert seen


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_sentence_is_whole_and_cites_only_what_came_before(language, tmp_path):
    kit = kit_called("six-kinds", tmp_path)
    for puzzle in (puzzle for level in LEVELS for puzzle in records(kit, level, 3, languages=[language])):
        clues = [clue["text"] for clue in (*puzzle["clues"], puzzle["reveal"])]
        for text in (*clues, puzzle["hint"], *puzzle["steps"]):
            assert text[0].isupper() and text.rstrip("”»\u00a0")[-1] in ".?!", text
            assert not re.search(r"[{}'\"\x1f]|\.\.|  |\(\)|\b(de le|à le|que [aeé])", text.replace("{who}", "x")), text
        for number, step in enumerate(puzzle["steps"], 1):
            assert all(int(cited) < number for cited in re.findall(r"(?:step|étape)\s(\d+)", step))
        assert kit.card(puzzle["culprit"]).name(language)[-4:] in puzzle["steps"][-1]
