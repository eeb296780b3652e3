"""Whole kits: keys, cards, pictures, colours, themes and files."""

import math
import shutil
import subprocess
import sys
import unicodedata
from itertools import combinations

import pytest

from kitgen.kit.loading.colours import oklab
from kitgen.kit.loading.kit import built_in_kits, missing_languages, read_kit
from kitgen.kit.loading.themes import built_in_theme
from kitgen.kit.model.card import Kind
from kitgen.support.resources import FONTS
from kitgen.support.words.text import Text


@pytest.mark.parametrize("name", built_in_kits())
def test_built_in_kits_load_cleanly_in_both_languages(name):
    loaded = read_kit(name)
    assert (loaded.kit.name, loaded.warnings, missing_languages(loaded.kit, ["en", "fr"])) == (name, (), [])
    assert all(card.character or card.picture.path.is_file() for card in loaded.kit.cards)


def test_a_built_in_kit_needs_no_heavy_library():
    code = "import sys, kitgen.kit.loading.kit as k; k.read_kit('moya'); print({'PIL', 'openpyxl'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_french_keys_and_values_give_the_same_kit(desk):
    english = desk.load("""
        title: Cake
        rules: classic
        house: [two-dice]
        play: {weapons: 1}
        words: {weapon: Outil, suggestion: "{suspect}, {weapon}, {room}"}
        suspects: [{name: Zoé, colour: skyblue, picture: 🎂}]
        weapons: [Corde]
        rooms: [{name: Salon, floor: planks}]
    """)
    french = """
        Titre : Cake
        Règles : Classique
        variantes: deux dés
        partie: {armes: 1}
        mots:
          arme: Outil
          suggestion: {suspect}, {arme}, {pièce}
        SUSPECTS: [{Nom: Zoe\u0301, couleur: Bleu ciel, image: 🎂}]
        armes: [Corde]
        pieces: [{nom: Salon, sol: parquet}]
    """
    assert read_kit(desk.write("party.yaml", french)).kit == english


def test_every_mistake_of_every_file_comes_in_one_run(desk):
    desk.write("kit.yaml", "titel: Cake\nrules: clasic\nplay: {weapons: many}\n")
    desk.write("suspects.yaml", "- name: Ann\n  colour: tael\n- name: Bob\n  picture: bob.jpg\n- ann\n")
    desk.write("weapons.yaml", "- Rope\n- [Spoon\n")
    desk.write("rooms.yaml", "- colour: red\n")
    complaints = desk.complaints(desk.folder)
    assert [(c.place.file.stem, *found) for c, found in zip(complaints, desk.summary(complaints), strict=True)] == [
        ("kit", "unknown_key", 1),
        ("kit", "unknown_value", 2),
        ("kit", "count_expected", 3),
        ("rooms", "missing_name", 1),
        ("suspects", "unknown_colour", 2),
        ("suspects", "missing_file", 4),
        ("suspects", "repeated_card", 5),
        ("weapons", "open_bracket", 2),
    ]
    assert [complaints[index].cure("en") for index in (0, 1, 4)] == [
        f"Did you mean “{word}”?" for word in ("title", "classic", "teal")
    ]


@pytest.mark.parametrize(
    ("text", "key", "line"),
    [
        ("title: a\nTitre: b", "repeated_key", 2),
        ("title: a\nstroy: b", "unknown_key", 2),
        ("title: {en: a, it: b}", "unknown_key", 1),
        ("title:", "missing_title", 1),
        ("title: [a, b]", "text_expected", 1),
        ("title: {en: Cake fr: Gâteau}", "two_keys", 1),
        ("format: 2\nflavour: mint", "newer_format", 1),
        ("play: 6", "keys_expected", 1),
        ("play: {suspects: 0}", "count_expected", 1),
        ("suspects: []", "no_cards", 1),
        ("suspects:\n  Ann\n  Bob", "list_expected", 2),
        ("suspects: {Ann: red}", "list_expected", 1),
        ("suspects: {add: [Ann]}", "change_without_extends", 1),
        ("suspects:\n  - Ann: ann.jpg", "name_with_colon", 2),
        ("suspects:\n  - Zoé : zoé.jpg", "name_with_colon", 2),
        ("suspects:\n  - name: Ann colour: red", "two_keys", 2),
        ("suspects:\n  - {name: Ann, floor: grass}", "unknown_key", 2),
        ("suspects:\n  - {id: a, name: Ann}\n  - {id: a, name: Bob}", "repeated_id", 3),
        ("suspects:\n  - {en: Ann, fr: Zoé}\n  - zoé", "repeated_card", 3),
        ("example: [Anne]", "unknown_card", 1),
        ("words: {suggestion: '{suspect} {wepon} {room}'}", "unknown_slot", 1),
        ("cover: https://example.com/a.jpg", "web_address", 1),
        ("cover: party.yaml", "not_a_picture", 1),
        ("cover: 🎂🎂", "several_emoji", 1),
        ("cover: " + "a" * 5000, "missing_file", 1),
        ("suspects: [{name: Ann, focus: [2, 0.5]}]", "bad_focus", 1),
        ("suspects: [{name: Ann, zoom: 0.5}]", "bad_zoom", 1),
        ("theme: {fonts: {text: Comic Sans}}", "unknown_font", 1),
        ("theme: {fonts: {text: party.yaml}}", "not_a_font", 1),
        (f"weapons: {[f'w{n}' for n in range(101)]}", "too_many_cards", 1),
        (f"rooms: {[f'r{n}' for n in range(27)]}", "too_many_rooms", 1),
    ],
    ids=lambda value: str(value)[:30],
)
def test_mistakes(desk, text, key, line):
    assert desk.mistakes(text) == [(key, line)]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("play: {suspects: 6}", "play_too_many"),
        ("words: {suggestion: '{suspect} {room}'}", "missing_slot"),
        ("suspects:\n  - Ann\n    Bob", "wrapped_name"),
    ],
)
def test_warnings(desk, text, key):
    assert [found for found, _ in desk.warnings(text)] == [key]


def test_a_file_of_nonsense_is_cut_short(desk):
    mistakes = desk.mistakes("".join(f"key{number}: x\n" for number in range(500)))
    assert (len(mistakes), mistakes[-1]) == (101, ("too_many_mistakes", None))


def test_finding_the_kit(desk, monkeypatch):
    monkeypatch.chdir(desk.folder)
    text = desk.kit_file("").read_bytes()
    desk.write("moya/Kit.yml", text)
    desk.write("empty/notes.txt", "")
    assert [read_kit(name).kit.name for name in ("party", "PARTY.yaml", "moya/Kit.yml", "Manor")] == [
        *("party", "party", "moya", "manor")
    ]
    assert read_kit("moya").kit.title == Text.of("Cake")
    assert desk.mistakes(desk.folder / "empty") == [("folder_without_kit", None)]
    assert desk.mistakes(desk.write("blank.yaml", "# soon\n")) == [("empty_kit", 0)]
    assert desk.mistakes(desk.write("list.yaml", "- Ann\n")) == [("not_a_kit", 1)]
    assert desk.complaints(desk.folder.relative_to(desk.folder) / "junoir")[0].cure("en") == "Did you mean “junior”?"


def test_parts_in_files_of_their_own(desk):
    main = desk.write("kit.yaml", "title: Cake\nrooms: lists/places.yaml\n")
    parts = [
        desk.write("lists/places.yaml", "- {name: Den, picture: den.jpg}"),
        desk.write("Armes.yml", "armes: [Rope]"),
        desk.write("suspects.yaml", "- Ann"),
    ]
    photo = desk.photo("lists/den.jpg")
    kit = read_kit(desk.folder).kit
    assert ([card.id for card in kit.cards], kit.card("den").picture.path) == (["ann", "rope", "den"], photo)
    assert kit.files == (main, *parts)
    desk.write("kit.yaml", "title: Cake\nrooms: [Den]\nsuspects: [Bob]")
    assert desk.mistakes(desk.folder) == [("key_and_file", 3)]


def test_ids_are_unique_and_safe_in_any_script(desk):
    kit = desk.load("""
        suspects: [D'Argo, Léa, Lea, Иван, 李雷, "???", 🎂, {id: ../Up, name: Up}]
        weapons: [Pool, Den]
        rooms: [Pool, {id: den, name: Lair}, {en: Cargo Bay, fr: Soute}]
    """)
    assert " ".join(card.id for card in kit.cards) == (
        "dargo lea lea-2 иван 李雷 suspect suspect-2 up pool den-weapon pool-room den cargo-bay"
    )


@pytest.mark.parametrize(
    "story", ["|\n  One\n  two.\n\n  Three.", ">\n  One\n  two.\n\n  Three.", "One\n  two.\n\n  Three."]
)
def test_a_blank_line_starts_a_paragraph(desk, story):
    assert desk.load(f"story: {story}").story("en") == "One two.\n\nThree."


def test_one_warning_for_a_missing_language(desk):
    kit = desk.load("title: {en: Cake}\nsuspects: [{name: {en: Ann}}, Bob]")
    (warning,) = missing_languages(kit, ["en", "fr", "fr"])
    assert warning.cause("en").startswith("2 texts, from “Cake” on, have no version in Français")
    assert kit.title("fr") == "Cake"


@pytest.mark.parametrize(
    "typed",
    ["photos/Zoé.JPG", "PHOTOS/zoé.jpg", r"photos\Zoé.jpg", r'".\photos\zoe.jpg"', "photos/Zoé", "« photos/Zoé.JPG »"],
)
def test_a_picture_is_found_however_its_name_is_typed(desk, typed):
    photo = desk.photo(unicodedata.normalize("NFD", "photos/Zoé.JPG"))
    assert desk.load(f"cover: {typed}").cover.path.samefile(photo)


def test_pictures_that_need_a_word(desk):
    photo = desk.photo("photos/rené.jpg")
    assert desk.warnings(r"cover: C:\Users\me\photos\rené.jpg") == [("moved_file", 1)]
    assert desk.complaints("cover: photos/rené.jpeg")[0].cure("en") == f"Did you mean “{photo.name}”?"
    desk.photo("photos/renè.jpg")
    assert desk.load("cover: photos/René.jpg").cover.path == photo
    assert desk.mistakes("cover: photos/rene.jpg") == [("ambiguous_file", 1)]


@pytest.mark.parametrize("emoji", ["🎂", "☂️", "👩🏽‍🎨", "🇫🇷", "#️⃣", "⭐"])
def test_one_emoji(desk, emoji):
    assert desk.load(f"cover: {emoji}").cover.emoji == emoji


@pytest.mark.parametrize(
    ("typed", "point"),
    [
        *[(typed, (0.5, 0.3)) for typed in ("[0.5, 0.3]", "50% 30%", "50 %, 30 %", "0,5 0,3", "0.5,0.3", "[50%, 30%]")],
        ("top", (0.5, 0)),
        ("bottom-right", (1, 1)),
        ("en haut à gauche", (0, 0)),
        ("center", (0.5, 0.5)),
    ],
)
def test_focus_and_zoom(desk, typed, point):
    desk.photo("a.jpg")
    picture = desk.load(f"suspects:\n- name: A\n  picture: a.jpg\n  focus: {typed}\n  zoom: 1,5").cards[0].picture
    assert (picture.focus, picture.zoom) == (point, 1.5)


@pytest.mark.parametrize("typed", ["#FF0000", '"#f00"', "ff0000", "Red", "rouge", "rgb(255, 0, 0)", "#ff0000 # why"])
def test_colours(desk, typed):
    assert desk.load(f"suspects:\n- name: A\n  color: {typed}").cards[0].colour == "#ff0000"


def test_spare_colours_are_far_apart(desk):
    def colours(names):
        return [oklab(card.colour) for card in desk.load(f"suspects: {names}").of(Kind.SUSPECT)]

    assert min(abs(one[0] - other[0]) for one, other in combinations(colours(list("abcdef")), 2)) > 0.07
    assert min(math.dist(*pair) for pair in combinations(colours(list("abcdefghijkl")), 2)) > 0.11
    assert len(set(colours([f"n{number}" for number in range(100)]))) == 100


def test_a_theme_changes_only_what_it_names(desk):
    font = shutil.copy(FONTS / "Fredoka.ttf", desk.folder / "Mine.TTF")
    kit = desk.load("""
        theme:
          base: deco
          colours: {ground: navy}
          fonts: {display: righteous, text: mine.ttf, fallback: Noto Sans}
          back: 🎂
    """)
    base, fonts = built_in_theme("deco"), kit.theme.fonts
    assert (kit.theme.colours.ground, kit.theme.colours.ink) == ("#000080", base.colours.ink)
    assert (kit.theme.ornament, kit.back.emoji) == (base.ornament, "🎂")
    assert (fonts.display, fonts.fallback[0]) == (FONTS / "Righteous.ttf", FONTS / "NotoSans-Regular.ttf")
    assert all(face.samefile(font) for face in (fonts.text, fonts.bold, fonts.italic))
    assert desk.load("theme: {fonts: {text: NotoSans}}").theme.fonts.bold == FONTS / "NotoSans-Bold.ttf"


def test_an_edit_can_be_tried_before_it_is_saved(desk):
    file = desk.kit_file("")
    edited = file.read_bytes().replace(b"Cake", b"Pie")
    assert [read_kit(file, unsaved).kit.title("en") for unsaved in ({file: edited}, {})] == ["Pie", "Cake"]


def test_a_message_spells_a_key_as_its_author_did(desk):
    (complaint,) = desk.complaints("Règles: clasique")
    assert complaint.cause("fr") == "« clasique » ne fait pas partie des choix de `Règles`."
    assert complaint.cure("fr") == "Vouliez-vous dire « classique » ?"


@pytest.mark.parametrize(("typed", "name"), [("noel", "christmas"), ("Mariage", "wedding"), ("Art déco", "deco")])
def test_a_theme_is_known_by_its_french_name(desk, typed, name):
    assert desk.load(f"thème: {typed}").theme.name == name
