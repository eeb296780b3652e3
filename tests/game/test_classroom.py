import json

import pytest

from kitgen import KitError, api
from kitgen.kit.model.classroom import table_sizes
from tests.game.referee import FoulError, replay


def test_any_class_sits_at_tables_of_three_and_four():
    assert [table_sizes(pupils) for pupils in (2, 5, 7, 9, 28)] == [(2,), (5,), (4, 3), (3, 3, 3), (4,) * 7]
    for pupils in range(6, 401):
        tables = table_sizes(pupils)
        assert sum(tables) == pupils and set(tables) <= {3, 4} and tables.count(3) < 4


@pytest.mark.parametrize(
    ("kit", "pupils", "board_pages"),
    [
        ("school", 28, None),
        *(
            pytest.param(kit, pupils, board, marks=pytest.mark.slow)
            for kit in api.built_in_kits()
            for pupils, board in ((5, None), (30, None), (28, 1))
        ),
    ],
)
def test_a_class_gets_fair_tables_that_finish_in_time(kit, pupils, board_pages):
    verdict = api.check(kit, classroom=pupils, board_pages=board_pages, jobs=1)
    assert {table.players for table in verdict.tables} == set(table_sizes(pupils))
    assert verdict.findings == ()
    assert all(table.minutes.median <= 20 and table.gap < 0.04 for table in verdict.tables)


def test_a_kit_of_six_kinds_loses_cards_until_it_fits(tmp_path):
    lists = "".join(f"  {kind}: [{kind} a, {kind} bb, {kind} ccc, {kind} dddd]\n" for kind in ("time", "hat", "pet"))
    (tmp_path / "kit.yaml").write_text(f"extends: manor\nkinds:\n{lists}")
    verdict = api.check(tmp_path, classroom=28, games=200, jobs=1)
    assert 10 <= verdict.tables[0].minutes.median <= 20


def test_turns_go_there_and_back(tmp_path):
    api.check("school", classroom=7, games=20, jobs=1, trace=tmp_path / "games.jsonl")
    games = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    for game in games:
        replay(game)
    longest = max(games, key=lambda game: len(game["turns"]) * (len(game["seats"]) == 4))
    assert [turn["seat"] for turn in longest["turns"][:9]] == [0, 1, 2, 3, 3, 2, 1, 0, 0]
    with pytest.raises(FoulError, match="out of turn"):
        replay(longest | {"there_and_back": False})


def test_players_that_no_table_of_the_class_has_are_refused():
    with pytest.raises(KitError, match="no table has 6 players"):
        api.check("school", classroom=28, players=6)
