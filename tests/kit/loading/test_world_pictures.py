import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from kitgen import api
from kitgen.cli.commands import main
from kitgen.kit.loading.picture_library import (
    all_drawings,
    drawing_kinds,
    library,
    pictured_worlds,
    world_table,
)
from kitgen.kit.loading.themes import world_names
from kitgen.kit.loading.world_pictures import pictures_for
from kitgen.kit.model.card import Kind, Role
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import folded

ROLES = {"room": Role.PLACE, "object": Role.PLAIN}
PIRATES = """title: Who took it?
suspects: [Ann, Bob, Cy]
weapons: [Cutlass, Cannonball, Anchor, Pistol]
rooms: [Galley, Crow's Nest, Captain's Cabin, Hold]
"""


def kit_file(folder, text):
    (file := folder / "kit.yaml").write_text(text, encoding="utf-8")
    return file


def pictures(file):
    return {card["name"]: card["picture"]["value"] for card in api.list_cards(file, "en")["cards"]}


def test_every_world_has_drawings_whose_ids_are_theirs_alone():
    assert set(pictured_worlds()) == set(world_names())
    assert len(all_drawings()) == len(drawing_kinds())
    common_names = {folded(name) for each in library().values() for name in each.name.all()}
    assert not [each.id for each in all_drawings() if each.world and folded(each.id) in common_names]


@pytest.mark.parametrize("world", pictured_worlds())
def test_a_world_speaks_only_of_drawings_that_exist(world):
    table = world_table(world)
    named = [each for key in ("rooms", "replaces", "borrows", "other_rooms", "signs") for each in table.get(key, ())]
    assert {*named, *(old for replaced in table["replaces"].values() for old in replaced)} <= set(drawing_kinds())


@pytest.mark.parametrize("language", known_languages())
@pytest.mark.parametrize("world", pictured_worlds())
def test_every_name_finds_its_drawing_in_its_world(world, language):
    names = [(name, each) for each in library(world).values() for name in each.names(language)]
    assert not [name for name, each in names if pictures_for(name, ROLES[each.kind], language, world)[:1] != [each.id]]


@pytest.mark.parametrize(
    ("world", "language", "kind", "name", "picture"),
    [
        ("pirates", "en", "room", "The Galley", "ships-galley"),
        ("pirates", "fr", "room", "Arrière-cuisine", "ships-galley"),
        ("pirates", "en", "room", "Car park", None),
        ("pirates", "en", "object", "Rolling pin", "rolling-pin"),
        ("pirates", "de", "object", "Piratensäbel", "cutlass"),
        ("starship", "en", "room", "Bridge", "star-bridge"),
        ("starship", "en", "room", "Kitchen", "mess-hall"),
        ("starship", "en", "room", "Medical Deck", "medbay"),
        ("starship", "es", "room", "Módulo de carga", "cargo-bay"),
        ("starship", "en", "room", "Dungeon", None),
        ("town", "en", "room", "Bridge", "river-bridge"),
        ("town", "fr", "object", "Baguette", "baguette"),
        ("wizards", "fr", "object", "Baguette", "wand"),
        ("wizards", "es", "room", "Aula de magia", "spell-classroom"),
        ("wizards", "de", "room", "Alchemieraum", "potions-room"),
        ("pirates", "en", "room", "Lookout Point", "crows-nest"),
        ("pirates", "de", "room", "Tropfsteinhöhle", "sea-cave"),
        ("pirates", "fr", "room", "La grotte au trésor", "treasure-cave"),
        ("town", "de", "room", "Marktplatz", "market-square"),
        ("town", "de", "object", "Maibaum", "maypole"),
        ("town", "de", "object", "Seil", "coiled-rope"),
        ("", "de", "object", "Seil", "rope"),
        ("", "en", "object", "Tractor", "🚜"),
        ("pirates", "en", "object", "Cannon fuse", None),
        ("pirates", "en", "room", "Sick bay", "surgeons-cabin"),
        ("town", "de", "room", "Bäckerei Müller", "bakery"),
        ("wizards", "en", "object", "Elder wand", "wand"),
        ("halloween", "en", "object", "Bat", "vampire-bat"),
        ("halloween", "en", "object", "Baseball bat", "baseball-bat"),
        ("halloween", "en", "object", "Broom", "flying-broom"),
        ("halloween", "en", "room", "Garage", "garage"),
        ("", "en", "object", "Cauldron", "cauldron"),
        ("", "fr", "room", "La boulangerie", "bakery"),
        ("", "en", "room", "Dungeon", "dungeon"),
        ("", "en", "room", "Kitchen", "kitchen"),
        ("", "en", "room", "Hold", None),
        ("", "en", "object", "Bat", None),
        ("", "en", "object", "Gun barrel", None),
    ],
)
def test_a_name_is_read_in_its_world(world, language, kind, name, picture):
    assert next(iter(pictures_for(name, ROLES[kind], language, world)), None) == picture


@pytest.mark.parametrize("language", known_languages())
def test_a_town_has_its_own_drawing_of_each_common_place_that_gives_a_town_away(language):
    names = [name for each in world_table("town")["signs"] for name in library()[each].names(language)]
    assert not [name for name in names if pictures_for(name, Role.PLACE, language, "town")[0] not in library("town")]


def test_a_world_is_suggested_but_not_taken_until_the_kit_names_it(tmp_path):
    file = kit_file(tmp_path, PIRATES)
    assert (api.load_kit(file).theme.base, pictures(file)["Galley"]) == ("parlour", "kitchen")
    assert "theme: pirates" in CliRunner().invoke(main, ["list", str(file)]).output
    assert json.loads(CliRunner().invoke(main, ["list", str(file), "--json"]).output)["suggested_theme"] == "pirates"
    assert "theme: pirates" in CliRunner().invoke(main, ["new", str(tmp_path / "copy"), "--from", str(file)]).output
    kit_file(tmp_path, PIRATES + "theme: pirates")
    assert (api.suggest_theme(file), pictures(file)["Galley"]) == ("", "ships-galley")
    assert api.suggest_theme(kit_file(tmp_path, PIRATES + "theme: parlour")) == ""


def test_no_world_is_suggested_for_a_home_a_school_or_an_office(request):
    kits = sorted((request.path.parent / "four_line_kits").glob("*.yaml"))
    assert {api.suggest_theme(file) for file in kits} == {""}


def test_a_search_offers_the_worlds_drawings_first():
    assert {each.id for each in api.search_library("", "en", "wizards")[: len(library("wizards"))]} == set(
        library("wizards")
    )
    assert [api.search_library("kitchen", "en", world)[0].id for world in ("", "pirates")] == [
        "kitchen",
        "ships-galley",
    ]


@pytest.mark.parametrize("name", ["pirates", "space", "wizards", "halloween", "town"])
def test_a_ready_kit_is_copied_whole_and_says_it_all_in_every_language(name, tmp_path):
    kit = api.load_kit(api.new(tmp_path / "ours", name).file)
    people = [card.persona for card in kit.of(Kind.SUSPECT)]
    texts = [kit.title, kit.tagline, kit.story, kit.missing, kit.ending, *(card.blurb for card in kit.cards)]
    texts += [card.phrase for card in kit.cards if card.kind is not Kind.SUSPECT]
    texts += [text for each in people for text in (each.alibi, each.secret, each.costume, *each.traits)]
    assert kit.theme.world and all(each.pronoun and each.traits for each in people)
    assert all(text.exactly(language) for text in texts for language in known_languages())


def test_a_ready_kit_lends_no_translation_to_another_world(tmp_path):
    text = "title: Ours\nsuspects: [Ann]\nweapons: [Rope]\nrooms: [{name: {en: Bridge}}]\ntheme: "
    names = [api.load_kit(kit_file(tmp_path, text + world)).card("bridge").name("es") for world in ("town", "starship")]
    assert names == ["Puente", "Puente de mando"]


def test_moya_reads_no_worlds_names():
    script = """
import sys
sys.addaudithook(lambda event, details: event == "open" and print(details[0]))
from kitgen import api
api.load_kit("moya")
"""
    opened = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "moya" in opened and "drawings.yaml" not in opened and "pictures_" not in opened.replace("test_", "")
