"""`missing`, `victim` and `ending`, and what a suspect may say."""

import pytest

from kitgen.kit.model.persona import Persona
from kitgen.support.words.text import Text

SAM = Persona("she", (Text.of("tall"), Text.of("shy")), Text.of("I slept."), Text.of("I snore."), Text.of("A hat"))


def first(keys):
    return f"suspects:\n  - name: Sam\n    {keys}\n  - Bob\n  - Rex"


def test_the_french_spellings_give_the_same_kit(desk):
    kit = desk.load("""
        disparu : le gâteau
        victime : Mamie
        fin : Il est au four : allez-y !
        suspects:
          - nom: Sam
            pronom: elle
            signes particuliers: tall, shy
            alibi: I slept.
            secret: I snore.
            déguisement: A hat
          - Bob
          - Rex
        """)
    assert [text("fr") for text in (kit.missing, kit.victim, kit.ending)] == [
        "le gâteau",
        "Mamie",
        "Il est au four : allez-y !",
    ]
    assert kit.cards[0].persona == SAM


def test_a_spreadsheet_gives_them_too(desk):
    rows = 'Name,Pronouns,Traits,Alibi,Secret,Costume\nSam,She/Her,"tall, shy",I slept.,I snore.,A hat\nBob,xe\nRex\n'
    desk.write("guests.csv", rows)
    assert desk.load("suspects: guests.csv").cards[0].persona == SAM
    assert desk.warnings("suspects: guests.csv") == [("unknown_pronoun", 3)]


@pytest.mark.parametrize(
    "traits", ["[{en: tall, fr: grande}, {en: shy, fr: timide}]", "{en: [tall, shy], fr: [grande, timide]}"]
)
def test_traits_in_two_languages(desk, traits):
    found = desk.load(first(f"traits: {traits}")).cards[0].persona.traits
    assert [trait("fr") for trait in found] == ["grande", "timide"]


@pytest.mark.parametrize(
    ("keys", "mistake"),
    [
        ("pronoun: hee", "unknown_pronoun"),
        ("traits: {en: [tall, shy], fr: [grande]}", "uneven_traits"),
        ("traits: [a, b, c, d, e, f, g]", "too_many_traits"),
        ("alibi: [one, two]", "text_expected"),
    ],
)
def test_mistakes(desk, keys, mistake):
    assert desk.mistakes(first(keys)) == [(mistake, 3)]


def test_only_suspects_have_alibis(desk):
    assert desk.mistakes("weapons: [{name: Mop, alibi: Wet.}, Pan, Fork]") == [("unknown_key", 1)]


def test_older_stories_and_names_keep_their_colons(desk):
    kit = desk.load("""
        story: Mamie avait un
          secret : elle dansait.
          Victime : le gâteau.
        suspects:
          - Agent secret : Bob
          - Ann
          - Rex
        """)
    assert kit.story("fr") == "Mamie avait un secret : elle dansait. Victime : le gâteau."
    assert kit.cards[0].name("fr") == "Agent secret : Bob"


def test_another_story_or_name_inherits_nothing_that_would_contradict_it(desk):
    base = "title: Cake\nmissing: the cake\nending: Eat it.\nweapons: [A, B, C]\nrooms: [D, E, F, G]\n"
    desk.write("base.yaml", base + first("pronoun: she"))
    same = desk.load("extends: base.yaml\ntitle: Our cake")
    assert (same.missing("en"), same.cards[0].persona.pronoun) == ("the cake", "she")
    other = desk.load("extends: base.yaml\nstory: The ball is gone.\nsuspects: {add: [{id: sam, name: Grandpa}]}")
    assert (other.missing, other.ending, other.cards[0].persona) == (Text(), Text(), Persona())
