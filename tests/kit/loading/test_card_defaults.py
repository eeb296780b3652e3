import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from kitgen.api import picture_source
from kitgen.cli.commands import main
from kitgen.kit.loading.kit import missing_languages, read_kit
from kitgen.kit.loading.picture_library import library
from kitgen.kit.model.card import MOTIVE, Kind

KITS = Path(__file__).parent / "four_line_kits"
# The pictures of each kit's suspects, objects and rooms; a dash is a monogram or a character.
PICTURES = {
    "home-en": """- - - - - 🐶 skateboard remote-control knitting frying-pan sock rubber-duck
        kitchen living-room double-bedroom toilet garden garage attic laundry bedroom""",
    "home-fr": """- - - - - 🐱 rolling-pin remote-control slipper frying-pan teddy-bear 🥖 corkscrew
        kitchen living-room double-bedroom bathroom cellar attic vegetable-patch toilet conservatory""",
    "office-en": """- - - - - - stapler mug charger pot-plant - 📊 lanyard hole-punch
        reception meeting-room server-room break-room open-plan car-park storeroom lift office""",
    "office-fr": """- - - - - - stapler ☕ keyboard fire-extinguisher paperclip lanyard letter-opener 🧾
        reception open-plan meeting-room break-room car-park copy-room archive terrace toilet""",
    "school-en": """- - - - - - glue-stick ruler whistle lunchbox marker skipping-rope recorder
        classroom library canteen playground staff-room heads-office gym art-room -""",
    "school-fr": """- - - - - - ruler scissors pencil-case sharpener drawing-compass book board-rubber schoolbag
        classroom canteen playground covered-yard library gym nurses-room heads-office computer-room""",
    "home-2-en": """- - - - - 🐱 hair-straighteners scissors 🏏 tea-towel walking-stick air-fryer
        living-room kitchen toilet double-bedroom bedroom conservatory laundry stairs garden""",
    "home-2-fr": """- - - - - 🐰 raclette teddy-bear boules secateurs frying-pan charger
        living-room kitchen pantry bedroom shower-room office stairs vegetable-patch garage""",
    "office-2-en": """- - - - - - water-bottle stapler cable laser-pointer mug lanyard
        reception meeting-room kitchen server-room open-plan storeroom break-room lift car-park""",
    "office-2-fr": """- - - - - - hole-punch lanyard coffee-stirrer keyboard pot-plant 📁
        reception open-plan meeting-room break-room office copy-room archive car-park terrace""",
    "school-2-en": """- - - - - - glue-stick marker whistle book tray skipping-rope
        - canteen gym heads-office library nurses-room art-room staff-room playground""",
    "school-2-fr": """- - - - - - drawing-compass set-square schoolbag notebook 🧪 recorder
        library canteen classroom office science-lab workshop covered-yard changing-room staff-room""",
    "home-3-en": """- - - - - 🦜 - 🔫 🍖 net - kitchen-knife
        playroom porch pantry bedroom shower-room garage shed henhouse laundry""",
    "home-3-fr": """- - - - - 🐱 blender scooter hair-straighteners crossword salad-spinner umbrella
        living-room kitchen bedroom toilet balcony laundry dressing-room stairs bike-shed""",
    "office-3-en": """- - - - - - ink-cartridge heater hole-punch 🍩 golf-club 🎧
        reception meeting-room office mail-room break-room storeroom open-plan storeroom toilet""",
    "office-3-fr": """- - - - - - paper-cutter ☕ mug laptop power-strip 🎫
        reception meeting-room break-room office 📷 server-room lift terrace toilet""",
    "school-3-en": """- - - - - - whiteboard - laminator 👟 ✨ guitar
        classroom school-hall staff-room heads-office playground entrance computer-room forest office""",
    "school-3-fr": """- - - - - - slate glue-stick scissors ball ruler hoop
        classroom library canteen playground heads-office playroom toilet gym vegetable-patch""",
}


def pictures(cards):
    return " ".join("-" if card.character else picture_source(card)[1] or "-" for card in cards)


@pytest.mark.parametrize("name", PICTURES)
def test_four_line_kits_find_their_pictures(name):
    assert pictures(read_kit(KITS / f"{name}.yaml").kit.cards).split() == PICTURES[name].split()


@pytest.mark.parametrize(
    ("rooms", "found"),
    [
        ("[Cave, Kitchen, Garden, Attic]", "🤕 slide-trombone cavern"),
        ("[Cave, Cuisine, Jardin, Grenier]", "🥖 paperclip cellar"),
    ],
)
def test_a_word_of_two_languages_is_read_in_that_of_the_other_names(desk, rooms, found):
    kit = desk.load(f"weapons: [Pain, Trombone, Drone]\nrooms: {rooms}")
    assert pictures([*kit.of(Kind.WEAPON)[:2], kit.of(Kind.ROOM)[0]]) == found


@pytest.mark.parametrize(
    ("rooms", "found"),
    [
        ("[La cour, La cuisine, Le salon, La courette]", "courtyard"),
        ("[La cour, La cantine, La classe, Le gymnase]", "playground"),
        ("[Yard, Garden, Kitchen, Attic]", "garden"),
        ("[Yard, Canteen, Classroom, Science lab]", "playground"),
        ("[Gym, Hall, Staff room, Cafeteria, Principal's office, Blacktop]", "gym school-hall staff-room"),
        ("[El gimnasio, El comedor, El patio, El aula, La biblioteca]", "gym canteen playground"),
        ("[El gimnasio, El comedor, El patio, La cocina, El salón]", "fitness-room dining-room terrace"),
        ("[Gym, Hall, Staff room, Cafeteria, Boss's office, Lift]", "fitness-room hall break-room"),
    ],
)
def test_a_school_has_its_own_yard_gym_hall_and_staff_room(desk, rooms, found):
    assert pictures(desk.load(f"rooms: {rooms}").of(Kind.ROOM)[: len(found.split())]) == found


def test_a_name_is_read_in_the_language_that_it_states_or_plainly_is(desk):
    kit = desk.load("weapons: [{fr: Pain}, Agrafeuse, La louche, Chandelier, Four]")
    assert pictures(kit.of(Kind.WEAPON)) == "🥖 stapler ladle crystal-chandelier -"


def test_further_kinds_find_pictures_but_no_phrase(desk):
    kit = desk.load("motives: [Hunger, Chocolate]\nkinds: {time: {name: Time, question: When, cards: [Dawn, Noon]}}")
    assert pictures(kit.cards[-4:]) == "😋 chocolate 🌅 ☀️" and not any(card.phrase for card in kit.of(MOTIVE))


def test_cards_share_a_drawing_only_when_there_is_no_other(desk):
    kit = desk.load("""
        weapons: [Novel, Book, Red pen, Blue pen]
        rooms: [Tom's bedroom, Zoe's bedroom, Main bedroom, Kitchen, {name: Den, picture: kitchen}]
    """)
    assert pictures(kit.of(Kind.WEAPON)) == "📕 book pen pen"
    assert pictures(kit.of(Kind.ROOM)) == "bedroom teen-bedroom double-bedroom range-kitchen kitchen"


def test_a_picture_overrides_the_name_and_a_file_wins_over_a_drawing(desk):
    photo = desk.photo("Mop.jpg")
    desk.write("rake/notes.txt", "")
    given = ["monogram", "Monogramme", "mop", "rake", "Rolling Pin", "arrosoir", "🍌"]
    items = ", ".join(f"{{name: Spoon {number}, picture: {word}}}" for number, word in enumerate(given))
    assert pictures(desk.load(f"weapons: [{items}]").of(Kind.WEAPON)) == f"- - {photo} rake rolling-pin watering-can 🍌"


def test_a_misspelt_drawing_is_named(desk):
    (complaint,) = desk.complaints("rooms: [{name: Snug, picture: livng-room}, B, C, D]")
    assert "living-room" in complaint("en")


def test_a_room_takes_the_librarys_floor_and_colour_unless_given(desk):
    desk.photo("lawn.jpg")
    rooms = "[Back garden, {name: Park, picture: lawn.jpg}, {name: Kitchen, floor: stars, colour: red}, Front garden]"
    garden, park, kitchen, other = desk.load(f"rooms: {rooms}").of(Kind.ROOM)
    assert (garden.floor, garden.colour, park.floor) == ("grass", library()["garden"].colour, "grass")
    assert (kitchen.floor, kitchen.colour) == ("stars", "#ff0000")
    assert other.floor == "grass" and other.colour != garden.colour


def test_only_the_librarys_own_name_takes_its_phrase(desk):
    kit = desk.load("weapons: [rolling pin, Old mop, Hoover, {en: Mop, fr: Balai à franges}, {name: Rake, phrase: so}]")
    phrases = [dict(card.phrase.wordings) for card in kit.of(Kind.WEAPON)]
    assert phrases == [{"en": "with the Rolling Pin"}, {}, {}, {"en": "with the Mop"}, {"": "so"}]
    assert missing_languages(kit, ["fr"]) == []


def test_the_librarys_name_with_its_own_article_takes_its_phrase(desk):
    kit = desk.load("weapons: [El cojín, La fregona, Mi escoba, El sartén]")
    assert [card.phrase.exactly("es") for card in kit.of(Kind.WEAPON)] == ["con el cojín", "con la fregona", "", ""]


@pytest.mark.parametrize("colour", ["crimson", '"#c22f3d"', '"#6cc05a"'])
@pytest.mark.parametrize("kind", list(Kind))
def test_giving_one_card_a_colour_changes_no_others(desk, kind, colour):
    def others(second):
        cards = desk.load(f"{kind.plural}: [Xa, {second}, Xb, Back garden, Xc]").cards
        return [card.colour for card in cards if card.name("en") != "Lawn"]

    assert others("Lawn") == others(f"{{name: Lawn, colour: {colour}}}")


def test_as_written_leaves_out_what_the_loader_gave(desk):
    room = desk.load("rooms: [{name: Kitchen, floor: stars}, B, C, D]").of(Kind.ROOM)[0]
    written = room.as_written()
    assert room.picture and room.phrase and room.colour
    assert (written.picture, bool(written.phrase), written.colour, written.floor) == (None, False, "", "stars")


def test_list_shows_each_choice(desk):
    photo = desk.photo("ann.jpg")
    file = str(desk.kit_file("suspects: [{name: Ann, picture: ann.jpg}, Bob, Rex]\nweapons: [Rolling pin, Trumpet]"))
    listed = json.loads(CliRunner().invoke(main, ["list", file, "--json"]).stdout)
    drawing = {"source": "drawing", "value": "rolling-pin"}
    assert listed["title"] == "Cake"
    assert listed["cards"][3] == {"id": "rolling-pin", "kind": "weapon", "name": "Rolling pin", "picture": drawing}
    others = [tuple(listed["cards"][at]["picture"].values()) for at in (0, 1, 4)]
    assert others == [("file", str(photo)), ("monogram", ""), ("emoji", "🎺")]
    lines = {" ".join(line.split()) for line in CliRunner().invoke(main, ["list", file]).stdout.splitlines()}
    assert {"ann Ann file ann.jpg", "bob Bob monogram", "rolling-pin Rolling pin drawing rolling-pin"} <= lines


def test_names_that_are_listed_do_not_wait_for_the_emoji_tables(desk):
    file = desk.kit_file("weapons: [Mop, Rake, Cake]")
    script = f"import sys, kitgen; kitgen.load_kit({str(file)!r}); sys.exit('emoji' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3]).returncode == 0
