import io
import json
import tracemalloc
from collections import Counter
from dataclasses import replace
from statistics import median_low

import pytest

from kitgen import api
from kitgen.game.check import check, quick_check
from kitgen.game.simulation import simulate
from kitgen.game.statistics import trial_of
from kitgen.game.verdict import Level
from kitgen.support.complaints import KitError
from tests.game.small_kits import moya, small_game


def traced(game, **options):
    trace = io.StringIO()
    return check(game, trace=trace, **options), trace.getvalue()


def test_a_seed_gives_the_same_verdict_and_trace_with_any_jobs():
    alone = traced(moya(), players=4, games=250, seed=7, jobs=1)
    assert alone[0].tables[0].trials
    assert traced(moya(), players=4, games=250, seed=7, jobs=2) == alone
    assert traced(moya(), players=4, games=250, seed=7, jobs=3) == alone
    assert traced(moya(), players=4, games=250, seed=8, jobs=1, trials=False)[1] != alone[1]


def test_a_table_is_the_same_alone_or_with_the_others():
    tables = check(moya(), games=50, jobs=1).tables
    assert [table.players for table in tables] == [3, 4, 5, 6]
    assert check(moya(), players=5, games=50, jobs=1).tables == (tables[2],)


def test_the_figures_are_those_of_the_traced_games():
    verdict, lines = traced(moya(), players=4, games=201, jobs=1)
    games, (table,) = [json.loads(line) for line in lines.splitlines()], verdict.tables
    turns = [turn for game in games for turn in game["turns"]]
    seconds = [sum(60 if turn["suggests"] else 20 for turn in game["turns"]) for game in games]
    entries = Counter(turn["enters"] for turn in turns if turn["enters"])
    steps = Counter(tuple(square) for turn in turns for square in turn["path"])

    assert len(games) == table.games == table.finished == 201  # the trials are not traced
    assert table.hand_sizes == (5, 5, 4, 4)
    assert table.win_rate == tuple(sum(game["winner"] == seat for game in games) / 201 for seat in range(4))
    assert table.minutes.median == round(median_low(seconds) / 60)
    assert table.rounds.median == median_low(sum(turn["seat"] == 0 for turn in game["turns"]) for game in games)
    assert +Counter(dict(enumerate(table.histogram))) == Counter(length // 300 for length in seconds)
    assert dict(table.room_visits) == {room: count / entries.total() for room, count in entries.items()}
    assert {square: rate for square, rate in table.square_visits if rate} == {
        square: count / 201 for square, count in steps.items()
    }


def test_json_has_the_documented_keys():
    printed = json.loads(json.dumps(check(moya(), players=4, games=20, seed=3).as_json("fr")))
    assert (printed["playable"], printed["solutions"], printed["seed"]) == (True, 324, 3)
    assert (printed["findings"][0]["level"], printed["findings"][0]["code"]) == ("warning", "uneven-hands")
    assert printed["findings"][0]["message"].startswith("Les mains sont inégales")
    (table,) = printed["tables"]
    assert (table["players"], table["games"], table["finished"], table["hand_sizes"]) == (4, 20, 20, [5, 5, 4, 4])
    assert set(table["rounds"]) == set(table["minutes"]) == {"median", "p90"}
    assert sum(table["win_rate"]) == pytest.approx(1, abs=0.001)
    assert sum(table["room_visits"].values()) == pytest.approx(1, abs=0.001)


def test_progress_counts_up_to_all_the_games_played():
    told = []
    (table,) = check(moya(), players=4, games=150, jobs=1, progress=lambda *counts: told.append(counts)).tables
    assert told == sorted(told)
    assert (told[0], told[-1]) == ((0, 150), (150 * (1 + len(table.trials)),) * 2)


@pytest.mark.parametrize(
    ("house", "tried"),
    [((), ["two-dice", "even-hands", "no-board"]), (("no-board",), ["even-hands"]), (("even-hands",), [])],
)
def test_only_house_rules_that_change_something_are_tried(house, tried):
    (table,) = check(moya(None, *house), players=4, games=10).tables
    assert [trial.house for trial in table.trials] == tried


def test_an_unplayable_game_is_not_played():
    for verdict in (check(small_game(weapons=1)), quick_check(small_game(weapons=1))):
        assert (verdict.playable, verdict.tables, verdict.estimate) == (False, (), None)


@pytest.mark.parametrize("option", [{"games": 0}, {"jobs": -1}, {"skill": "wizard"}], ids=str)
def test_a_senseless_option_is_refused_by_name(option):
    with pytest.raises(KitError, match=str(*option.values())):
        api.check("moya", **option)


def test_the_quick_check_gives_errors_only_and_a_lid_that_a_full_check_bears_out():
    quick, full = quick_check(moya()), check(moya(), games=300, jobs=1, trials=False)
    assert quick == quick_check(moya())
    assert quick.findings == ()
    assert (quick.estimate.fewest_players, quick.estimate.most_players) == (3, 6)
    assert abs(quick.estimate.shortest_minutes - full.estimate.shortest_minutes) <= 5
    assert abs(quick.estimate.longest_minutes - full.estimate.longest_minutes) <= 5


def test_memory_does_not_grow_with_the_games(tmp_path):
    def peak(games):
        with (tmp_path / "trace").open("w") as trace:
            tracemalloc.start()
            check(game, players=2, games=games, jobs=1, trace=trace, trials=False)
            used = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        return used

    game = small_game()
    peak(100)  # fills the caches
    assert peak(1200) < 1.3 * peak(300)


# Chance alone moves a rate by up to a point and a half over 3,000 games.
@pytest.mark.parametrize("games", [3000, pytest.param(20_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("players", "house"), [(3, ()), (4, ("even-hands",)), (5, ("even-hands",)), (6, ())])
def test_every_seat_on_moya_wins_within_three_points_of_its_share(players, house, games):
    tally = simulate(moya(None, *house), ("casual",) * players, games)
    assert tally.win_rate(players) == pytest.approx([1 / players] * players, abs=0.03)


@pytest.mark.parametrize(("players", "games"), [(4, 2000), pytest.param(None, 20_000, marks=pytest.mark.slow)])
def test_moya_is_warned_only_of_uneven_hands_and_told_to_even_them(players, games):
    verdict = check(moya(), players=players, games=games, jobs=1)
    assert [found.code for found in verdict.of(Level.WARNING)] == ["uneven-hands"]
    for table in verdict.tables:
        assert table.recommended == ("even-hands" if table.players in (4, 5) else None)


@pytest.mark.parametrize(("unfair", "advice"), [(False, None), (True, "no-board")])
def test_the_board_is_given_up_only_at_a_table_shown_to_be_unfair(monkeypatch, unfair, advice):
    def only_no_board_helps(house, *figures):
        return replace(trial_of(house, *figures), helps=house == "no-board")

    monkeypatch.setattr("kitgen.game.check.trial_of", only_no_board_helps)
    monkeypatch.setattr("kitgen.game.check.seems_unfair", lambda table: unfair)
    assert check(moya(), players=4, games=10).tables[0].recommended == advice
