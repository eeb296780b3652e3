"""`extends`."""

from dataclasses import replace

from kitgen.kit.loading.game_choice import choose
from kitgen.kit.loading.kit import read_kit
from kitgen.kit.model.card import Kind

MOYA = read_kit("moya").kit


def test_a_key_given_replaces_and_the_rest_is_inherited(desk):
    kit = desk.load("extends: moya\ntitle: Mine\nstory:")
    assert (kit.title("fr"), kit.story("fr")) == ("Mine", "")
    assert (kit.missing("fr"), kit.ending("fr")) == ("", "")  # they belong to the story that was replaced
    own = {key: getattr(MOYA, key) for key in ("name", "title", "story", "missing", "ending")}
    assert replace(kit, **own) == MOYA
    assert kit.files == (desk.folder / "party.yaml", *MOYA.files)


def test_swapping_one_character(desk):
    kit = desk.load("extends: moya\nsuspects: {drop: [T'raltixx], add: [Mamie]}")
    others = [card.id for card in MOYA.of(Kind.SUSPECT) if card.id != "traltixx"]
    assert [card.id for card in kit.of(Kind.SUSPECT)] == [*others, "mamie"]
    assert kit.example == MOYA.example[1:]


def test_adding_a_card_that_exists_changes_only_the_keys_given(desk):
    kit = desk.load("extends: moya\nweapons: {add: [{id: doll, colour: red}, {name: piscine, blurb: Wet}]}")
    assert kit.card("doll") == replace(MOYA.card("doll"), colour="#ff0000")
    assert (kit.card("pool").name, kit.card("pool").blurb("fr")) == (MOYA.card("pool").name, "Wet")
    assert desk.warnings("extends: moya\nweapons: {add: [{id: doll, name: Teddy}]}") == [("old_phrase", 2)]


def test_a_new_room_takes_a_dropped_ones_place_on_the_board(desk):
    game = choose(desk.load("extends: moya\nrooms: {drop: [terrace, galley], add: [Garden]}"))
    assert game.board.floors["garden"] == MOYA.board.floors["terrace"]
    assert set(game.board.open_rooms) == {card.id for card in game.printed(Kind.ROOM)}
    assert game.board.closed == {"galley"}


def test_an_empty_board_key_lets_go_of_the_inherited_board(desk):
    assert desk.load("extends: moya\nboard:").board is None


def test_inherited_files_are_found_from_their_own_kit(desk):
    photo = desk.photo("base/ann.jpg")
    desk.write("base/kit.yaml", "suspects: [{name: Ann, picture: ann.jpg}]\nweapons: [Rope]\nrooms: [Den]\ntheme: deco")
    desk.write("more.csv", "name\nBob\n")
    kit = desk.load("extends: base\ntitle: Cake\nsuspects: {add: more.csv}\ntheme: {ornament: dots}")
    assert (kit.card("ann").picture.path, kit.card("bob").name("en")) == (photo, "Bob")
    assert (kit.theme.name, kit.theme.ornament) == ("deco", "dots")


def test_a_file_may_extend_the_built_in_kit_of_its_own_name(desk):
    assert read_kit(desk.write("moya.yaml", "extends: moya")).kit == MOYA


def test_mistakes(desk):
    desk.write("other.yaml", "title: x\nextends: party.yaml")
    assert desk.mistakes("extends: other.yaml") == [("extends_itself", 2)]
    assert desk.mistakes("extends: moia\nsuspects: {drop: [rex]}") == [("unknown_kit", 1)]
    assert desk.mistakes("extends: moya\nsuspects:\n  drop: [zan]") == [("unknown_card", 3)]
    assert desk.mistakes("extends: moya\nsuspects:\n  add: [Ann, Ann]") == [("repeated_card", 3)]
    assert desk.mistakes("extends: moya\nsuspects:\n  add: [{id: zan, colour: red}]") == [("missing_name", 3)]
    for number in range(30):
        desk.write(f"{number}.yaml", f"extends: {number + 1}.yaml")
    assert desk.mistakes("extends: 0.yaml") == [("extends_too_far", 1)]
