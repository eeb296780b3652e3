"""The key `players`: seven or eight fair starts, and a word when people have no seat."""

from hashlib import sha256

import pytest

from kitgen import api
from kitgen.game.findings import inspect
from kitgen.game.simulation import simulate
from kitgen.kit.model.card import Kind
from kitgen.support.complaints import KitError
from tests.game.referee import replay
from tests.game.small_kits import MAP, party
from tests.game.test_referee import traced

LAYOUT = "layout: [[Attic, Bar, Cellar], [Den, Entry, Forge], [Garden, Hall, Igloo]]"


def without_starts(board):
    return [row.translate(dict.fromkeys(b"123456789", ".")) for row in board.rows]


def codes(game):
    return {found.code: found.complaint("en") for found in inspect(game)}


@pytest.mark.parametrize("more", ["", "rules: classic", "rules: junior", LAYOUT])
@pytest.mark.parametrize("players", [7, 8])
def test_only_the_starts_change_and_everybody_sits_down(players, more):
    usual, large = party(more), party(f"players: {players}\n{more}")
    assert len(large.board.starts) == large.tables[-1] == players
    assert without_starts(large.board) == without_starts(usual.board)
    for trace in traced(large, players, "casual", 3):
        replay(trace)


def test_the_boards_for_eight_never_move():
    boards = [party("players: 8", rooms=rooms).board for rooms in (4, 6, 9, 12)] + [
        party(f"players: 8\n{LAYOUT}").board
    ]
    assert sha256(repr([board.rows for board in boards]).encode()).hexdigest()[:8] == "91715013"


def test_closing_a_room_moves_no_start():
    whole = party("players: 8")
    fewer = api.game_of(whole.kit, api.Choice(rooms=tuple(card.id for card in whole.printed(Kind.ROOM)[:8])))
    assert fewer.board.starts == whole.board.starts


def test_eight_play_in_six_rooms_though_play_names_six_suspects():
    game = party("players: 8\nplay: {suspects: 6}", rooms=6)
    assert game.tables[-1] == 8 and game.suspects_share_rooms and "too-many-tokens" not in codes(game)


def test_a_smaller_number_keeps_the_board():
    assert party("players: 4").board == party().board and party("players: 4").tables == range(3, 5)


def test_more_people_than_seats_are_offered_the_key():
    assert "`players: 8`" in codes(party())["more-people"]
    assert "`players: 7`" in codes(party(suspects=7))["more-people"]
    assert "more-people" not in codes(party("players: 8")) | codes(party(suspects=6)) | codes(
        api.game_of(api.load_kit())
    )
    assert "`players: 8`" in api.render(party().kit, only="pad").notes[0]("en")
    assert "`players: 8`" in inspect_with_cures(party(), 8)


def inspect_with_cures(game, players):
    return api.check(game.kit, players=players).findings[0].complaint.cure("en")


def test_too_few_suspects_for_the_seats_is_a_warning():
    assert "the game has 7" in codes(party("players: 8", suspects=7))["fewer-seats"]


def test_a_drawn_map_gets_new_starts_with_a_note_unless_it_has_seven():
    rows = "".join(f"\n    {row}" for row in MAP.split())
    board = f"players: 8\nboard:\n  rooms: {{A: attic, B: bar, C: cellar, D: den}}\n  map: |{rows}"
    assert "so 8 were placed afresh" in codes(party(board, rooms=4))["starts-placed"]
    seven = party(board.replace(".^.....^.", "5^6....^7"), rooms=4)
    assert seven.board == seven.kit.board and "has 7 start squares" in codes(seven)["fewer-seats"]


@pytest.mark.parametrize(
    ("value", "words"), [("9", "8 players at most"), ("2", "at least 3"), ("many", "whole number")]
)
def test_a_number_that_cannot_be_seated_is_refused(value, words):
    with pytest.raises(KitError) as caught:
        party(f"players: {value}")
    assert words in caught.value.complaints[0]("en") and caught.value.complaints[0].place.line == 5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rooms", "more"),
    [(4, ""), (6, ""), (9, ""), (12, ""), (9, "rules: classic"), (9, LAYOUT)],
    ids=lambda each: str(each)[:9],
)
def test_each_of_eight_seats_is_within_two_points_of_its_share(rooms, more):
    game = party(f"players: 8\nhouse: even-hands\n{more}", rooms=rooms)
    rates = simulate(game, ("casual",) * 8, 10_000).win_rate(8)
    print(rooms, more[:14], [round(100 * rate, 1) for rate in rates])
    assert max(abs(rate - 1 / 8) for rate in rates) < 0.02
