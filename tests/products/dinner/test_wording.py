"""No joke contradicts a clue or passes for one, and each suits whoever tells it."""

import re

import pytest

import kitgen
from kitgen.kit.loading.game_choice import choose
from kitgen.kit.mentions import STRESS, unstressed
from kitgen.products.dinner.dinner import plan_dinner
from kitgen.products.dinner.look_alikes import look_alikes, words_of
from kitgen.products.dinner.reasoning import unmasking
from kitgen.products.dinner.spare_parts import with_spare_parts
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages

# What would keep a witness from seeing or hearing, or belongs to one room only.
HINDRANCES = {
    "en": "eyes?|face|head|under|inside|behind|blind|asleep|dropped off|egg|onions|floor|wall|never left",
    "fr": "yeux|œil|face|tête|sous|dedans|derrière|somnolais|œuf|oignons|mur|sans sortir",
    "es": "ojos?|cara|cabeza|bajo|debajo|dentro|detrás|arroz|cebolla|suelo|pared|sin irse",
    "de": "Augen?|Gesicht|Kopf|unter|steckte|hinter|eingenickt|Ei|Zwiebeln|Boden|Wand|nie weg|lang weg",
}


def lines_of(language, pool):
    sections = [entry(language, "dinner_lines"), *entry(language, "dinner_settings").values()]
    return [line for section in sections for line in section.get(pool, ())]


def spoken(telling):
    turns = telling.turns.values()
    lines = [each.text for turn in turns for each in (*turn.tells, *turn.admits)]
    return [*lines, *(line for turn in turns for line in (turn.question, turn.score, turn.reply))]


@pytest.mark.parametrize("language", known_languages())
def test_anybody_could_be_a_witness_whatever_they_were_doing(language):
    lines = [line for pool in ("pastimes", "timings", "unaware") for line in lines_of(language, pool)]
    lines += [side.partition(". ")[0] for sides in lines_of(language, "together") for side in sides]
    assert [line for line in lines if re.search(rf"\b({HINDRANCES[language]})\b", line)] == []


@pytest.mark.parametrize(
    ("card", "line"),
    [("Space Helmet", "two helmets"), ("Astronautenhelm", "mein Helm"), ("Meteorite", "a meteor"), ("Épée", "l'épée")],
)
def test_part_of_a_cards_name_is_a_look_alike(card, line):
    assert look_alikes([card]) & words_of(line) and not look_alikes([card]) & words_of("{helmet} and a hat")


@pytest.mark.parametrize(
    ("kit", "language", "misleading"),
    [
        ("space", "en", "meteor|gravity|lights"),
        ("space", "de", "Meteorit|Schwerkraft|Licht"),
        ("wizards", "fr", "chaudron"),
    ],
)
def test_no_event_names_an_object_or_echoes_the_opening(kit, language, misleading):
    game = with_spare_parts(choose(kitgen.load_kit(kit)), 6)
    for seed in range(4):
        words = plan_dinner(game, language, seed).words
        assert not re.search(misleading, " ".join(words.event(event, "when") for event in words.case.events))


@pytest.mark.parametrize(
    ("kit", "language", "time"),
    [("manor", "en", "11.00 pm"), ("pirates", "es", "21:00"), ("school", "en", "8.00 am"), ("town", "fr", "16 h 00")],
)
def test_the_clock_agrees_with_the_opening(kit, language, time):
    words = plan_dinner(choose(kitgen.load_kit(kit)), language, 1).words
    assert unstressed(words.clock(0)).split() == time.split()


@pytest.mark.parametrize("title", ["Who ate the trifle?", "Who took the trifle?"])
def test_secrets_are_about_the_thing_and_differ_in_the_next_case(family, title):
    game = choose(kitgen.load_kit(family(6, title=title)))
    tellings = [plan_dinner(game, "en", seed).words for seed in (1, 2)]
    secrets = [words.secret(part) for words in tellings for part in words.case.parts]
    assert all("the trifle" in each.sign for each in secrets) and len({each.truth for each in secrets}) == 12


def test_a_french_family_says_tu_and_a_manor_vous(family):
    home, manor = (choose(kitgen.load_kit(kit)) for kit in (family(12), "manor"))
    for game, wrong in ((home, r"\b(vous|votre|vos|(?!chez|allez)\w+ez)\b"), (manor, r"\b(tu|toi|ton|tes)\b")):
        for seed in (1, 2):
            telling = plan_dinner(game, "fr", seed).telling
            asked = [line for turn in telling.turns.values() for line in (turn.score, turn.reply)]
            asked += [turn.question for (_, number), turn in telling.turns.items() if number != 2]
            assert not re.search(wrong, " ".join(asked), re.I) and "||" not in "".join(spoken(telling))


def test_french_elides_before_a_name():
    words = plan_dinner(choose(kitgen.load_kit("manor")), "fr", 1).words
    assert unstressed(words.filled("Rien que {a}, que {b}", a=f"{STRESS}Inès", b="Léa")) == "Rien qu’Inès, que Léa"


def test_the_solution_says_aloud_when_the_double_left():
    game = choose(kitgen.load_kit("manor"))
    for seed in range(6):
        telling = plan_dinner(game, "en", seed).telling
        case = telling.case
        is_needed = any(case.marks[part].has_double for part in case.shortlist if part != case.culprit)
        assert ("had already left" in unmasking(telling)[2]) == is_needed


def test_a_manner_suits_the_portrait_and_a_visitor_does_not_live_there(family):
    game = with_spare_parts(choose(kitgen.load_kit(family(6))), 2)
    for seed in range(1, 5):
        telling = plan_dinner(game, "en", seed).telling
        ann, *_, postman = parts = telling.case.parts
        assert ann.character.appearance.headwear == "deerstalker"
        assert ("detective" in telling.manner(ann, "how")) == seed % 2
        assert not re.search("chef|lawyer|presenter", " ".join(telling.manner(part, "how") for part in parts))
        turns = [telling.turns[postman, number] for number in (1, 2, 3)]
        said = [each.text for turn in turns for each in (*turn.tells, *turn.admits)] + [turns[2].score]
        assert not re.search("family|washing-up|dishwasher|sofa", " ".join(said))
