import pytest

from kitgen.kit.loading.game_choice import Choice, choose, find_cards
from kitgen.kit.loading.kit import read_kit
from kitgen.kit.model.board import Board
from kitgen.kit.model.card import Kind
from kitgen.support.complaints import KitError

MOYA = read_kit("moya").kit


def sizes(game):
    return [(len(game.printed(kind)), game.count(kind)) for kind in Kind]


def test_with_no_choice_every_card_is_printed_and_play_says_how_many_are_used():
    assert sizes(choose(MOYA)) == [(9, 6), (8, 6), (9, 9)]


def test_without_play_a_game_uses_one_of_each_kind_for_each_room(desk):
    game = choose(desk.load("suspects: [a, b, c, d, e, f]"))
    assert (sizes(game), game.board) == ([(6, 4), (3, 3), (4, 4)], Board())


def test_a_choice_is_printed_and_played_exactly_in_the_kits_order():
    game = choose(MOYA, Choice(suspects=("T'raltixx", "d’argo", "AERYN", "aeryn")))
    assert sizes(game) == [(3, 3), (8, 6), (9, 9)]
    assert [card.id for card in game.printed(Kind.SUSPECT)] == ["aeryn", "dargo", "traltixx"]


def test_rooms_left_out_are_closed():
    board = choose(MOYA, Choice(rooms=("Terrasse", "hangar"))).board
    assert (set(board.open_rooms), len(board.closed)) == ({"terrace", "hangar"}, 7)


def test_rooms_beyond_play_are_printed_only_without_a_board(desk):
    kit = desk.load("extends: moya\nplay: {rooms: 7}")
    assert (sizes(choose(kit))[2], len(choose(kit).board.closed)) == ((7, 7), 2)
    game = choose(kit, Choice(house=("no-board",)))
    assert (sizes(game)[2], game.board) == ((9, 7), Board())


def test_house_rules_add_to_the_kits_own(desk):
    rules = choose(desk.load("house: [two-dice]"), Choice(rules="Classique", house=("even_hands",))).rules
    assert (rules.name, rules.house, rules.dice) == ("classic", ("even-hands", "two-dice"), 2)


def test_all_unknown_names_are_reported_with_a_guess():
    with pytest.raises(KitError) as error:
        choose(MOYA, Choice(suspects=("Zaan",), weapons=("poupe",), rules="juniour", house=("dice",)))
    cures = [complaint.cure("en") for complaint in error.value.complaints]
    assert cures == [f"Did you mean “{name}”?" for name in ("junior", "two-dice", "zhaan", "Poupée")]


def test_a_name_in_two_kinds_needs_an_id(desk):
    cards = desk.load("weapons: [Pool]\nrooms: [Pool]").cards
    assert [card.kind for card in find_cards(cards, ["pool-room", "pool"])] == [Kind.ROOM, Kind.WEAPON]
    with pytest.raises(KitError) as error:
        find_cards(cards, ["Pool"])
    assert error.value.complaints[0].cure("en") == "Use one of their ids: pool, pool-room."


def test_a_card_of_another_kind_is_sent_to_its_own_option():
    with pytest.raises(KitError) as error:
        choose(MOYA, Choice(rooms=("Pool",)))
    assert all("--weapons" in error.value.complaints[0].cure(language) for language in ("en", "fr"))


def test_names_with_commas_or_unread_bytes_can_be_chosen(desk):
    cards = desk.load('suspects: ["Roy, Tom", Roy, Zoé]').of(Kind.SUSPECT)
    found = find_cards(cards, ["roy", "tom", "Zo\udcc3\udca9", "Roy"])
    assert [card.name("en") for card in found] == ["Roy, Tom", "Zoé", "Roy"]
