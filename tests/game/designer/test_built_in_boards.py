"""The boards of the manor and junior kits stay fair, and as long as their players can bear."""

import pytest

from kitgen.game.check import check
from kitgen.kit.loading.game_choice import Choice, choose
from kitgen.kit.loading.kit import read_kit


def verdict_on(kit, players, games, house=()):
    game = choose(read_kit(kit).kit, Choice(house=house))
    return check(game, players=players, games=games, jobs=1, trials=False)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_junior_game_is_fair_and_takes_ten_to_twenty_minutes(players):
    verdict = verdict_on("junior", players, 2500)
    assert 10 <= verdict.tables[0].minutes.median <= 20
    assert verdict.tables[0].gap < 0.04
    assert not [finding.code for finding in verdict.findings if finding.squares]


@pytest.mark.parametrize(
    ("players", "games", "gap"),
    [(3, 2000, 0.04), (6, 1000, 0.04), *(pytest.param(n, 20_000, 0.03, marks=pytest.mark.slow) for n in (3, 4, 5, 6))],
)
def test_the_manor_is_fair_when_hands_are_even(players, games, gap):
    verdict = verdict_on("manor", players, games, house=("even-hands",))
    assert verdict.tables[0].gap < gap
    assert not [finding.code for finding in verdict.findings if finding.squares]
