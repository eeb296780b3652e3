"""The worlds' own floor plans."""

from dataclasses import replace

import pytest

from kitgen import api
from kitgen.game.check import check, quick_check
from kitgen.kit.loading.themes import world_names
from kitgen.kit.world_plans import as_drawn, has_outline_of, world_plans

PLANS = [(world, rooms) for world in world_names() for rooms in world_plans(world, "played")]


@pytest.fixture
def game_in(tmp_path):
    def game(theme, rooms=9, more=""):
        names = ", ".join(f"Room {number}" for number in range(rooms))
        cards = f"suspects: [A, B, C, D, E, F]\nweapons: [G, H, I, J, K, L]\nrooms: [{names}]"
        (tmp_path / "kit.yaml").write_text(f"title: T\ntheme: {theme}\n{cards}\n{more}")
        return api.game_of(api.load_kit(tmp_path / "kit.yaml"))

    return game


def test_no_two_worlds_share_a_plan(game_in):
    boards = {world: as_drawn(game_in(world), world) for world in (*world_names(), "parlour")}
    for world in world_names():
        assert [other for other, board in boards.items() if has_outline_of(board, world)] == [world]


@pytest.mark.parametrize("rules", ["classic", "junior"])
@pytest.mark.parametrize("rooms", [6, 9])
def test_the_station_is_played_on_the_released_board(game_in, rooms, rules):
    station, house = (game_in(theme, rooms, f"rules: {rules}") for theme in ("starship", "deco"))
    drawn = as_drawn(station, "starship")
    assert station.board == house.board
    assert (drawn.corridors, drawn.doors, drawn.starts) == (
        house.board.corridors,
        house.board.doors,
        house.board.starts,
    )


def test_an_authors_map_is_drawn_whole(game_in):
    usual = game_in("starship")
    own = replace(usual, kit=replace(usual.kit, board=usual.board))
    assert as_drawn(own, "starship") == usual.board != as_drawn(usual, "starship")


def test_a_plan_pasted_into_a_kit_keeps_its_scenery(game_in):
    pasted = api.board_text(game_in("pirates").board)
    assert has_outline_of(game_in("pirates", more=pasted).board, "pirates")


@pytest.mark.slow
@pytest.mark.parametrize(("world", "rooms"), PLANS)
def test_each_plan_is_sound_and_fair_when_hands_are_even(game_in, world, rooms):
    game = game_in(world, rooms, "house: even-hands")
    assert quick_check(game).playable
    for players in (3, 6):
        verdict = check(game, players=players, games=4000, jobs=1, trials=False)
        assert verdict.tables[0].gap < 0.04
        assert not [finding.code for finding in verdict.findings if finding.squares]
