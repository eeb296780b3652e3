"""Boards built from layouts: sound, true to their rows, fair, and the same in every release."""

import hashlib
import io
import json
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

from kitgen import api
from kitgen.game.check import check
from kitgen.kit.layouts.board import board_of
from kitgen.kit.model.grid import regions
from tests.game.referee import replay
from tests.kit.layouts.samples import FIFTY, game_on, layout_of

# People have printed these boards. If one changes, mend the code: never this file.
PINNED = json.loads(Path(__file__).with_name("pinned.json").read_bytes())
AWKWARD = ["A-B/---/C-D", "AAAA/BCDE/FFFF", "ABBB/ACDE/AFFE", "A--/-B-/--C/-D-", "ABCDEFGH", "ABC/D-E/FGH|I"]
FAIR = ["AB/CD", "ABC/DEF", "ABC/DEF/GHI", "ABCD/EFGH/IJKL/MNOP", "ABCDEF", "A/B/C/D/E", "A/B/CDE"]
FAIR += ["ABC|DEF/GHH", "ABC/DEF|GHI/JKL", FIFTY[30]]


def digest_of(board):
    return hashlib.sha256(json.dumps([board.rows, board.passages]).encode()).hexdigest()[:16]


def squares_of_blocks(squares, side):
    offsets = [(down, across) for down in range(side) for across in range(side)]
    blocks = ({(row + down, column + across) for down, across in offsets} for row, column in squares)
    return set().union(*(block for block in blocks if block <= squares))


@pytest.mark.parametrize("text", [*FIFTY, *AWKWARD])
def test_a_board_is_sound_keeps_its_rooms_places_and_never_changes(text):
    game = game_on(text)
    board = game.board
    assert digest_of(board) == PINNED[text]
    assert {finding.level for finding in api.inspect(game)} <= {api.Level.NOTE}
    assert len(board.starts) == 6
    assert len(regions(board.corridors)) == 1
    assert all(squares_of_blocks(floor, 4) for floor in (board.centre, *board.floors.values()))

    cells = {room: [] for room in board.floors}
    for level, storey in enumerate(game.kit.layout.storeys):
        for down, row in enumerate(storey.rows):
            for across, room in enumerate(row):
                cells.get(room, []).append((10 * level + down, across))
    for pair in combinations(board.floors, 2):
        same_storey = len({cells[room][0][0] // 10 for room in pair}) == 1
        for one, other in (pair, pair[::-1]):
            for axis in (0, 1) if same_storey else (0,):
                if max(cell[axis] for cell in cells[one]) < min(cell[axis] for cell in cells[other]):
                    before, after = ([square[axis] for square in board.floors[room]] for room in (one, other))
                    assert max(before) < min(after), (one, other)


def test_names_do_not_move_a_board():
    layout = layout_of("ABC|DEF")
    names = dict(zip("abcdef", ("zoo", "yard", "den", "attic", "mews", "bar"), strict=True))
    storeys = [replace(each, name="X", rows=(tuple(map(names.get, each.rows[0])),)) for each in layout.storeys]
    assert board_of(replace(layout, storeys=tuple(storeys))).rows == board_of(layout).rows


def test_a_repeated_name_is_a_larger_room():
    floors = board_of(layout_of("AAB/CDE")).floors
    assert len(floors["a"]) > 1.4 * max(len(floors[room]) for room in "bcde")


@pytest.mark.parametrize("rules", ["moya", "classic", "junior"])
def test_pawns_climb_the_stairs_by_the_rules(rules):
    game, lines = game_on("ABC|DEF", rules), io.StringIO()
    board, stairs = game.board, frozenset().union(*game.board.flights)
    assert (len(board.flights), len(regions(board.corridors.keys() - stairs))) == (2, 2)
    check(game, players=4, games=20, jobs=1, trace=lines, trials=False)
    traces = [json.loads(line) for line in lines.getvalue().splitlines()]
    for trace in traces:
        replay(trace)
    assert any(tuple(square) in stairs for trace in traces for turn in trace["turns"] for square in turn["path"])


@pytest.mark.slow
@pytest.mark.parametrize("text", FIFTY)
def test_a_board_passes_the_checker_at_every_table(text):
    assert check(game_on(text), games=200, jobs=1, trials=False).playable


@pytest.mark.slow
@pytest.mark.parametrize("text", FAIR)
def test_three_casual_players_win_within_three_points_of_their_share(text):
    # With so many games, a rate is known to about a point.
    (table,) = check(game_on(text), players=3, games=8000, seed=11, jobs=1, trials=False).tables
    print(text, [round(100 * rate, 1) for rate in table.win_rate])
    assert max(abs(rate - 1 / 3) for rate in table.win_rate) < 0.03
