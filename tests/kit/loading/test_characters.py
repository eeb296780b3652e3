"""Suspects find a role in their names, take an `appearance`, or wear a disguise."""

import subprocess
import sys

import pytest

from kitgen.api import picture_source
from kitgen.kit.loading.characters import wardrobe
from kitgen.kit.loading.characters.dressing import silhouette
from kitgen.kit.loading.characters.role_names import told_by
from kitgen.kit.loading.picture_library import comma_list
from kitgen.kit.model.card import Kind
from kitgen.kit.model.character import TRAITS
from kitgen.support.resources import content
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages, message_languages

WORLDS = sorted(file.stem for file in (wardrobe.FOLDER / "worlds").glob("*.yaml"))
SAM = {"role": "pirate", "age": "child", "skin": "brown", "hair": "curls", "hair-colour": "black", "glasses": "round"}


def cast(desk, suspects, theme="parlour"):
    return desk.load(f"theme: {theme}\nsuspects: {suspects}").of(Kind.SUSPECT)


@pytest.mark.parametrize(
    ("language", "theme", "name", "told"),
    [
        ("en", "", "Aunt May", "aunt woman"),
        ("en", "", "Mr Baker", "gentleman man"),
        ("en", "", "Mrs Bun the Baker", "baker woman"),
        ("en", "", "Tom Baker", ""),
        ("en", "", "Cat", ""),
        ("en", "", "Granny Witch", "witch old woman"),
        ("en", "", "Mummy", "mum woman"),
        ("en", "halloween", "Mummy", "mummy woman"),
        ("en", "halloween", "Ghost Hunter", "hunter"),
        ("en", "pirates", "Captain Cook", "pirate-captain"),
        ("en", "pirates", "The Captain’s Parrot", "parrot"),
        ("en", "starship", "Captain Cook", "space-captain"),
        ("en", "starship", "Robo-Chef", "space-cook robot"),
        ("fr", "", "Mme la boulangère", "baker woman"),
        ("fr", "", "Docteur Marie", "doctor"),
        ("fr", "", "La dentiste", "dentist woman"),
        ("fr", "", "Tom M.", ""),
        ("fr", "", "Le fils du boulanger", "child child man"),
        ("fr", "pirates", "Le coq", "ship-cook man"),
        ("es", "", "Nina", ""),
        ("es", "wizards", "Señora cocinera", "cook woman"),
        ("es", "", "La hija del capitán", "child child woman"),
        ("de", "", "Hexe Hilda", "witch woman"),
        ("de", "", "Herr Koch", "gentleman man"),
        ("de", "starship", "Bordärztin", "space-doctor woman"),
    ],
)
def test_a_name_tells_its_role(language, theme, name, told):
    assert " ".join(told_by(name, language, theme).traits.values()) == told


@pytest.mark.parametrize("language", known_languages())
def test_every_word_finds_its_own_role(language):
    words = entry(language, "roles.words")
    listed = [(word, role) for role in words for word in comma_list(words[role].replace("|", ","))]
    assert len(words) >= 100
    assert [(word, role) for word, role in listed if told_by(f"({word})", language, "").role != role] == []


def test_costumes_name_only_what_exists():
    worlds = [content(f"characters/worlds/{world}.yaml") for world in WORLDS]
    roles = list(content("characters/roles.yaml").values())
    people = dict(content("characters/people.yaml"))
    costumes = [*roles, *people.pop("invented"), {"skin": people.pop("middling-skins")}, *people.values()]
    costumes += [role[gender] for role in list(costumes) for gender in wardrobe.GENDERS if gender in role]
    costumes += [costume for world in worlds for costume in world.get("disguises", ())]
    worn = {
        (key.removeprefix("spare-"), value)
        for costume in costumes
        for key, values in costume.items()
        if key not in ("rank", "like", "human", "real", *wardrobe.GENDERS)
        for value in (values if isinstance(values, list) else [values])
    }
    for world in worlds:
        renamed = world.get("roles", {})
        worn |= {("role", role) for role in (*renamed, *renamed.values(), *world.get("words", {}).values())}
    assert [(trait, value) for trait, value in worn if value not in wardrobe.options(trait)] == []


@pytest.mark.parametrize("language", message_languages())
def test_every_option_has_a_name(language):
    named = entry(language, "appearance")
    unnamed = [(key, value) for key in TRAITS[1:] for value in wardrobe.options(key) if value not in named[key]]
    assert [each for each in unnamed if each[1] != "none"] == []


@pytest.mark.parametrize(
    "written",
    [
        "appearance: {role: pirate, age: child, skin: brown, hair: curls, hair-colour: black, glasses: round}",
        "apparence: {rôle: pirate, Âge: enfant, peau: brune, cheveux: bouclés, couleur des cheveux: noirs, "
        "lunettes: rondes}",
        "apparence :\n      rôle : pirate\n      âge : enfant\n      peau : brune\n      cheveux : frisés\n"
        "      couleur des cheveux : noirs\n      lunettes : oui",
    ],
)
def test_an_appearance_is_drawn_as_written(desk, written):
    sam = cast(desk, f"\n  - name: Sam\n    {written}\n  - Bo\n  - Cy")[0]
    assert sam.appearance.traits == SAM and sam.character.appearance.traits.items() >= SAM.items()
    assert picture_source(sam) == ("drawing", "pirate")


def test_an_appearance_adds_to_the_name_and_yields_to_a_picture(desk):
    gran, jo, al = cast(
        desk,
        "[{name: Gran, appearance: {glasses: none}}, {name: Jo, appearance: boulangère},"
        " {name: Al, appearance: witch, picture: 🦊}]",
    )
    assert (gran.character.appearance.role, gran.character.appearance.glasses) == ("gran", "")
    assert (jo.appearance.traits, al.character) == ({"role": "baker", "gender": "woman"}, None)


def test_an_appearance_replaces_an_inherited_picture(desk):
    kit = desk.load("extends: manor\nsuspects: {add: [{id: plum, appearance: wizard}]}")
    assert picture_source(kit.card("plum")) == ("drawing", "wizard")


@pytest.mark.parametrize(
    ("written", "cure"),
    [("{hiar: bob}", "hair"), ("{hair: culrs}", "curls"), ("pirat3", "pirate"), ("{peau: brnue}", "brune")],
)
def test_a_slip_is_refused_with_what_was_meant(desk, written, cure):
    [complaint] = desk.complaints(f"suspects:\n  - Bo\n  - {{name: Sam, appearance: {written}}}")
    assert "party.yaml:3" in complaint("en") and f"“{cure}”" in complaint("en")


@pytest.mark.parametrize("theme", ["parlour", *(world for world in WORLDS if world != "everyday")])
def test_a_class_of_thirty_has_thirty_disguises(desk, theme):
    pupils = cast(desk, [f"Ana {number}" for number in range(30)], theme)
    assert len({silhouette(card.character.appearance)[:2] for card in pupils}) == 30
    assert {(picture_source(card), card.character.appearance.skin) for card in pupils} == {(("monogram", ""), "")}


@pytest.mark.parametrize("role", ["Pirate", "Ghost", "Aunt", "Nurse"])
def test_twelve_of_one_role_differ_in_silhouette(desk, role):
    cards = cast(desk, [f"{role} {number}" for number in range(12)])
    assert len({silhouette(card.character.appearance) for card in cards}) == 12


@pytest.mark.parametrize(
    ("name", "trait", "value"),
    [
        *((name, "glasses", "eyepatch") for name in ("One-Eyed Pete", "Jo le Borgne", "El Tuerto", "Einäugiger Jan")),
        *((name, "prop", "crutch") for name in ("Peg-Leg Meg", "Jambe-de-bois", "Pata de Palo", "Käpt'n Holzbein")),
        ("Captain Hook", "prop", "hook"),
        ("{name: One-Eyed Pete, appearance: cook}", "glasses", "eyepatch"),
        ("Barbe-Bleue", "hair-colour", "blue"),
        ("Bald Bob", "hair", None),
    ],
)
def test_looks_in_a_name_are_drawn_on_that_suspect_alone(desk, name, trait, value):
    cards = cast(desk, f"[Captain Max, Pirate Jo, Ana, Bo, {name}]", "pirates")
    worn = [card.character.appearance.traits.get(trait) for card in cards]
    assert worn[-1] == value and value not in worn[:-1]


@pytest.mark.parametrize("language", known_languages())
def test_every_word_for_a_look_is_drawn(language):
    words = entry(language, "roles.looks")
    assert set(words) == set(wardrobe.looks())
    for look, traits in wardrobe.looks().items():
        assert all(value in wardrobe.options(trait) for trait, value in traits.items())
        for word in comma_list(words[look]):
            assert told_by(word, language, "").traits.items() >= traits.items(), word


def test_a_worlds_made_up_cast_has_skins_of_its_own(desk):
    names = ["The old captain", "The ship's cook", "Lookout", "Polly the parrot", "First mate"]
    characters = [card.character for card in cast(desk, names, "pirates")]
    skins = [each.appearance.skin for each in characters if not each.appearance.head]
    assert len(set(skins) - {""}) == 4 and not any(each.poster for each in characters)


@pytest.mark.parametrize("name", ["Leo", "Gran", "Captain Max", "Mr Baker", "Dr King", "One-Eyed Pete"])
@pytest.mark.parametrize("at", range(3))
def test_in_a_made_up_cast_nobody_with_a_name_is_very_light_or_very_dark(desk, name, at):
    names = ["The cook", "Lookout"]
    names.insert(at, name)
    character = cast(desk, names, "pirates")[at].character
    assert character.appearance.skin in ("olive", "tan", "brown") and not character.poster


@pytest.mark.parametrize("names", [["Leo", "Ada", "Kofi"], ["Gran", "Our son", "Captain Max"]])
def test_a_family_or_a_class_in_a_world_gets_no_skin_by_guess(desk, names):
    characters = [card.character for card in cast(desk, [*names, "The cook"], "pirates")]
    assert {(each.appearance.skin, each.poster) for each in characters} == {("", True)}


def test_no_role_gives_a_natural_skin():
    assert {wardrobe.costume(role).get("skin") for role in wardrobe.options("role")} == {None, "green", "lilac"}


def test_outside_the_worlds_a_trade_may_be_somebody_real(desk):
    assert {card.character.appearance.skin for card in cast(desk, "[The teacher, The cook, The postman]")} == {""}


def test_a_given_skin_is_in_full_colour_among_posters(desk):
    cards = cast(desk, "[{name: Gran, appearance: {skin: dark}}, Leo, Mum]")
    assert [card.character.poster for card in cards] == [False, True, True]


def test_a_french_bat_is_not_bald():
    assert told_by("La chauve-souris", "fr", "").traits == {"role": "bat", "gender": "woman"}


@pytest.mark.parametrize(
    ("theme", "suspects", "trait"),
    [
        ("starship", "[The robot, Chief engineer, Mechanic]", "prop"),
        ("wizards", "[Professor Thorn, The headmistress, Wizard Alfie, Witch Hazel]", "headwear"),
    ],
)
def test_a_cast_shares_out_its_hats_and_props(desk, theme, suspects, trait):
    worn = [card.character.appearance.traits[trait] for card in cast(desk, suspects, theme)]
    assert len(set(worn)) == len(worn)


def test_a_pet_keeps_its_emoji_outside_the_worlds(desk):
    found = [picture_source(cast(desk, "[Rex the dog, Bo, Cy]", theme)[0]) for theme in ("parlour", "pirates")]
    assert found == [("emoji", "🐶"), ("drawing", "dog")]


def test_a_first_name_is_not_read_in_another_language(desk):
    assert [card.character.disguised for card in cast(desk, "[Tia, Don, Boulangère]")] == [True, True, False]


def test_moya_reads_nothing_of_the_wardrobe():
    watch = "sys.addaudithook(lambda event, given: event == 'open' and 'roles.yaml' in str(given[0]) and print(given))"
    script = f"import sys, kitgen; {watch}; kitgen.load_kit('moya')"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout == b""


def test_nobody_is_handed_an_object_or_what_is_missing(desk):
    def props(title, weapons):
        suspects = "[The librarian, The witch, {name: Jo, appearance: {prop: wand}}]"
        kit = desk.load(f"title: {title}\ntheme: wizards\nsuspects: {suspects}\nweapons: {weapons}")
        return [card.character.appearance.traits.get("prop") for card in kit.of(Kind.SUSPECT)]

    assert props("Midnight", "[Cauldron, Goblet, Hourglass]") == ["spellbook", "broom", "wand"]
    assert props("The Vanishing Spellbook", "[Broomstick, Wand, Potion]") == [None, "candle", "wand"]
