"""Designed boards are playable, fair and well drawn, and the same each time."""

import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import product
from math import atan2, tau
from pathlib import Path

import pytest

from kitgen.api import board_text
from kitgen.game.check import check
from kitgen.game.designer import design
from kitgen.game.designer.design import design_board
from kitgen.kit.loading.kit import read_kit
from kitgen.kit.model.card import Kind
from kitgen.kit.model.grid import beside, regions
from kitgen.paper.press.options import PrintOptions
from kitgen.paper.press.printable_area import tile_room
from kitgen.products.board_game.pages.board.page_layout import spread_of
from kitgen.support.complaints import KitError
from tests.game.designer.games import ROOM_NAMES, boardless


@pytest.fixture(scope="module", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KITGEN_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


def in_blocks(squares, side):
    """The squares that belong to a full block of that side."""
    blocks = (set(product(range(row, row + side), range(column, column + side))) for row, column in squares)
    return set().union(*(block for block in blocks if block <= set(squares)))


def assert_well_drawn(board, starts):
    assert board.width < board.height
    for paper in ("a4", "letter") if len(board.floors) <= 14 else ("a4",):
        assert spread_of(board, tile_room(PrintOptions(paper=paper))).grid.size >= 16
    middle = complex(board.height - 1, board.width - 1) / 2

    def centre_of(squares):
        return sum(complex(*square) for square in squares) / len(squares) - middle

    assert in_blocks(board.centre, 4) and abs(centre_of(board.centre)) <= 2
    assert len(regions(board.corridors)) == 1 and in_blocks(board.corridors, 2) == set(board.corridors)
    doors = Counter(door.room for door in board.doors)
    for room, floor in board.floors.items():
        assert len(regions(floor)) == 1 and len(floor) >= 20 and in_blocks(floor, 4) and doors[room] >= 2
    for door in board.doors:
        row, column = ((inner + outer + 1) / 2 for inner, outer in zip(door.inside, door.outside, strict=True))
        assert abs(row - board.height / 2) >= 1 and abs(column - board.width / 2) >= 1
    assert len(board.passages) == 2
    for passage in board.passages:
        one, other = (centre_of(board.floors[room]) for room in passage)
        assert one.real * other.real < 0 and one.imag * other.imag < 0
    assert len(board.starts) == starts
    for start in board.starts:
        assert any(board.marks.get(square, "#") == "#" and square not in board.centre for square in beside(start))
    angles = [atan2(row - middle.real, column - middle.imag) for row, column in board.starts]
    turned = [(angle - angles[0]) % tau for angle in angles]
    assert turned == sorted(turned)


def assert_passes(rooms, seed, rules="moya"):
    game = boardless(rooms, rules)
    board = design_board(game, seed)
    assert list(board.floors) == [card.id for card in game.printed(Kind.ROOM)]
    assert_well_drawn(board, game.rules.most_players)
    verdict = check(replace(game, board=board), games=20, jobs=1, trials=False)
    assert verdict.playable and verdict.tables
    assert "blockable-door" not in {finding.code for finding in verdict.findings}


@pytest.mark.parametrize(("rooms", "rules"), [(4, "moya"), (6, "junior"), (9, "moya"), (11, "classic"), (16, "moya")])
def test_a_designed_board_passes_the_check(rooms, rules):
    assert_passes(rooms, 0, rules)


@pytest.mark.parametrize("rooms", range(design.FEWEST_ROOMS, design.MOST_ROOMS + 1))
def test_any_candidate_is_well_drawn(rooms):
    _, board = next(design._candidates(boardless(rooms), seed=1))
    assert_well_drawn(board, 6)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(200))
def test_two_hundred_designs_pass_the_check(seed):
    assert_passes(4 + seed % 13, seed)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 10))])
def test_each_of_three_seats_wins_within_four_points_of_its_share(seed):
    game = replace(boardless(9), board=design_board(boardless(9), seed))
    assert check(game, players=3, games=4000, seed=7, jobs=1, trials=False).tables[0].gap < 0.04


def test_names_and_house_rules_do_not_design_again(monkeypatch):
    first = design_board(boardless(9), 1)
    monkeypatch.setattr(design, "_best", None)
    renamed = design_board(boardless(9, house=("two-dice", "no-board"), names=ROOM_NAMES[::-1]), 1)
    assert renamed.rows == first.rows
    assert renamed.open_rooms[0] == "stables"


def test_a_seed_gives_one_board_in_any_process_and_another_seed_another(tmp_path):
    code = (
        "from kitgen.game.designer.design import design_board; from tests.game.designer.games import boardless;"
        "print(*design_board(boardless(4, house=('two-dice',)), 2).rows)"
    )
    environment = {**os.environ, "KITGEN_CACHE": str(tmp_path), "PYTHONHASHSEED": "5", "LANGUAGE": "fr"}
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[3], env=environment)
    assert tuple(printed.decode().split()) == design_board(boardless(4), 2).rows != design_board(boardless(4), 1).rows


def test_the_yaml_loads_back_whatever_the_ids(tmp_path):
    names = ["No", "007", "null", "Café"]
    path = tmp_path / "kit.yaml"
    text = f"title: Test\nsuspects: [Ann, Bob, Cy]\nweapons: [Axe, Bat, Cup]\nrooms: {names}\n"
    path.write_text(text, encoding="utf-8")
    kit = read_kit(path).kit
    board = design_board(replace(boardless(4), kit=kit, deck=kit.cards))
    path.write_text(text + board_text(board), encoding="utf-8")
    assert read_kit(path).kit.board == board


@pytest.mark.parametrize(("rooms", "limit"), [(3, "4"), (17, "16")])
def test_too_few_or_too_many_rooms_get_cause_and_cure(rooms, limit):
    with pytest.raises(KitError) as caught:
        design_board(boardless(rooms))
    for language in ("en", "fr"):
        (complaint,) = caught.value.complaints
        assert limit in complaint.cause(language) and str(rooms) in complaint.cause(language)
        assert "no-board" in complaint.cure(language)
