"""The engine's games pass an independent referee, and the referee catches what it should."""

import ast
import io
import json
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from kitgen.game.check import check
from kitgen.kit.loading.game_choice import Choice, choose
from kitgen.kit.loading.kit import read_kit
from kitgen.kit.model.board import Board
from tests.game import referee
from tests.game.referee import FoulError, replay

KITS = {"moya": "moya", "classic": "manor", "junior": "junior"}
SKILLS = ("novice", "casual", "expert")
HOUSES = [(), ("two-dice",), ("even-hands",), ("two-players",), ("no-board",)]
HOUSES += [("two-dice", "even-hands", "two-players"), ("no-board", "two-players")]
FURTHER_KINDS = "extends: manor\nmotives: [Hunger, Revenge, A dare, Envy]\nkinds: {time: [Dawn, Noon, Midnight]}"


@cache
def game_of(rules, house=()):
    return choose(read_kit(KITS[rules]).kit, Choice(rules=rules, house=house))


def traced(game, players, skill, games, seed=0):
    lines = io.StringIO()
    check(game, players=players, skill=skill, games=games, seed=seed, jobs=1, trace=lines)
    traces = [json.loads(line) for line in lines.getvalue().splitlines()]
    assert len(traces) == games
    return traces


@pytest.mark.parametrize("house", HOUSES, ids="+".join)
@pytest.mark.parametrize("rules", KITS)
def test_every_skill_and_house_rule_plays_legally(rules, house):
    game = game_of(rules, house)
    for skill in SKILLS:
        for players in (game.tables[0], game.tables[-2], game.tables[-1]):
            for trace in traced(game, players, skill, 2 if skill == "expert" else 6):
                assert (trace["rules"], set(trace["house"])) == (rules, set(house))
                replay(trace)


@pytest.mark.parametrize("rules", KITS)
def test_pawns_that_jam_narrow_corridors_play_legally(rules):
    rows = ("AA#BB#CC", "^1.^2.^.", "4######3", ".v..v.v.", "DD#EE#FF")
    game = game_of("junior")
    board = Board(rows, game.board.letters, game.board.passages)
    jammed = 0
    for house in ((), ("two-dice",)):
        cramped = replace(choose(game.kit, Choice(rules=rules, house=house)), board=board)
        for trace in traced(cramped, 4, "novice", 30) + traced(cramped, 3, "casual", 30):
            replay(trace)
            jammed += sum(not turn["enters"] and len(turn["path"]) < (turn["roll"] or 0) for turn in trace["turns"])
    assert jammed


@pytest.mark.slow
@pytest.mark.parametrize("rules", KITS)
def test_two_thousand_games_are_legal(rules):
    game, seen = game_of(rules), Counter()
    for players in game.tables:
        for skill, games in (("novice", 900), ("casual", 900), ("expert", 240)):
            for trace in traced(game, players, skill, games // len(game.tables), seed=1):
                replay(trace)
                seen["games"] += 1
                seen.update(key for turn in trace["turns"] for key in ("passage", "retires_to") if turn[key])
    assert seen["games"] >= 2000
    assert seen["passage"]
    # An accusation that must follow the same unrefuted suggestion is hardly ever wrong.
    assert seen["retires_to"] or rules == "classic"


@pytest.mark.parametrize(
    ("games", "skills"), [(1, ["novice", "casual"]), pytest.param(30, SKILLS, marks=pytest.mark.slow)]
)
def test_games_with_motives_and_a_kind_of_the_kits_own_are_legal(games, skills, tmp_path):
    (tmp_path / "kit.yaml").write_text(FURTHER_KINDS)
    kit, played = read_kit(tmp_path).kit, 0
    for rules, house in product(("moya", "classic"), HOUSES):
        game = choose(kit, Choice(rules=rules, house=house))
        for skill, players in product(skills, (game.tables[0], game.tables[-1])):
            for trace in traced(game, players, skill, games):
                assert list(trace["cards"]) == ["suspects", "weapons", "rooms", "motives", "time"]
                assert bool(trace["face_down"]) == (players == 2)
                replay(trace)
                played += 1
    assert played == 28 * len(skills) * games


def test_the_rule_for_two_changes_nothing_at_a_larger_table():
    plain, varied = (check(game_of("moya", house), players=6, games=20).tables for house in ((), ("two-players",)))
    assert plain == varied


def test_the_referee_imports_nothing_of_kitgen():
    nodes = ast.walk(ast.parse(Path(referee.__file__).read_text(encoding="utf-8")))
    assert [ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)] == [
        "from collections import deque"
    ]


def turn(seat, roll=None, path="", **rest):
    """A turn whose path is written as row and column digits: `"13 12"`."""
    squares = [[int(row), int(column)] for row, column in path.split()]
    empty = dict.fromkeys(("enters", "suggests", "refuted_by", "shown", "accuses", "retires_to"))
    named = {key: value.split() for key, value in rest.items() if key in ("suggests", "accuses")}
    return {"seat": seat, "roll": roll, "path": squares, "passage": False, **empty, **rest, **named}


# Ann ends in the attic, where she has pulled Cy, who leaves; Bob, who guessed wrongly, sits in the bar.
GAME = {
    "rules": "moya",
    "house": [],
    "map": ["AAA.1.BBB", "AAA<.>BBB", ".........", "...###..2", ".........", "CCC<.>DDD", "CCC.3.DDD"],
    "room_letters": {"A": "attic", "B": "bar", "C": "cellar", "D": "den"},
    "passages": [["attic", "den"]],
    "cards": {
        "suspects": ["ann", "bob", "cy"],
        "weapons": ["axe", "bat", "cup"],
        "rooms": ["attic", "bar", "cellar", "den"],
    },
    "envelope": ["bob", "cup", "den"],
    "face_up": [],
    "face_down": {},
    "seats": [
        {"suspect": "ann", "start": [0, 4], "hand": ["ann", "attic", "bar"]},
        {"suspect": "bob", "start": [3, 8], "hand": ["axe", "cellar"]},
        {"suspect": "cy", "start": [6, 4], "hand": ["cy", "bat"]},
    ],
    "idle": [],
    "turns": [
        turn(0, 4, "14 13", enters="attic", suggests="cy axe attic", refuted_by=1, shown="axe"),
        turn(1, 4, "28 27 26 25"),
        turn(2, suggests="cy bat attic", refuted_by=0, shown="attic"),
        turn(0, 2, "13 23"),
        turn(1, accuses="ann cup den", retires_to="bar"),
        turn(2, passage=True, enters="den", suggests="ann axe den", refuted_by=0, shown="ann"),
        turn(0, suggests="bob cup den", accuses="bob cup den"),
    ],
    "winner": 0,
}

ILLEGAL_TURNS = [
    ("out of turn", 0, turn(1, 1, "28")),
    ("out of turn", 6, turn(1, 1, "15")),
    ("turn after the end", 7, turn(2, 1, "55")),
    ("passed", 0, turn(0)),
    ("passed", 3, turn(0)),
    ("impossible roll", 0, turn(0, 7, "14 13", enters="attic")),
    ("moved without rolling", 0, turn(0, None, "14")),
    ("not a step", 0, turn(0, 1, "13")),
    ("not a step", 0, turn(0, 1, "24")),
    ("off the corridor", 0, turn(0, 3, "14 24 34")),
    ("off the corridor", 0, turn(0, 2, "03 02")),
    ("square twice", 0, turn(0, 3, "14 24 14")),
    ("square twice", 0, turn(0, 4, "14 13 03 04")),
    ("through a pawn", 3, turn(0, 4, "13 23 24 25")),
    ("through a pawn", 3, turn(0, 5, "13 23 24 25 26")),
    ("too far", 0, turn(0, 1, "14 24")),
    ("too far", 0, turn(0, 2, "14 13", enters="attic")),
    ("stopped short", 0, turn(0, 3, "14 24")),
    ("entered through a wall", 0, turn(0, 2, "03", enters="attic")),
    ("entered through a wall", 0, turn(0, 3, "14 13", enters="bar")),
    ("left through a wall", 3, turn(0, 1, "22")),
    ("back into the same room", 3, turn(0, 2, "13", enters="attic")),
    ("no such passage", 3, turn(0, passage=True, enters="cellar")),
    ("no such passage", 0, turn(0, passage=True, enters="den")),
    ("passage after rolling", 3, turn(0, 2, passage=True, enters="den")),
    ("bad suggestion", 2, turn(2, suggests="cy bob attic")),
    ("suggested another room", 2, turn(2, suggests="bob cup den")),
    ("suggested without entering", 0, turn(0, 1, "14", suggests="bob cup attic")),
    ("suggested without entering", 3, turn(0, suggests="bob cup attic")),
    ("suggested without entering", 5, turn(2, suggests="bob cup attic", refuted_by=0, shown="attic")),
    ("wrong refuter", 2, turn(2, suggests="cy axe attic", refuted_by=1, shown="axe")),
    ("wrong refuter", 2, turn(2, suggests="cy axe attic")),
    ("wrong refuter", 6, turn(0, suggests="bob axe den")),
    ("wrong card shown", 2, turn(2, suggests="cy axe attic", refuted_by=0, shown="ann")),
    ("wrong card shown", 2, turn(2, suggests="cy axe attic", refuted_by=0, shown="axe")),
    ("refuted nothing", 0, turn(0, 1, "14", refuted_by=1, shown="axe")),
    ("bad accusation", 0, turn(0, accuses="bob den cup")),
    (
        "accused after a refutation",
        6,
        turn(0, suggests="bob axe den", refuted_by=1, shown="axe", accuses="bob cup den"),
    ),
    ("bad retirement", 4, turn(1, accuses="ann cup den", retires_to="cellar")),
    ("bad retirement", 4, turn(1, accuses="ann cup den")),
    ("bad retirement", 0, turn(0, 1, "14", retires_to="attic")),
]


def seats_with(key, *values):
    return [{**seat, key: value} for seat, value in zip(GAME["seats"], values, strict=True)]


ILLEGAL_GAMES = [
    ("bad envelope", {"envelope": ["bob", "cy", "den"]}),
    ("bad deck", {"face_up": ["cup"]}),
    ("bad deal", {"seats": seats_with("hand", ["ann", "attic"], ["axe", "cellar", "bar"], ["cy", "bat"])}),
    ("bad deal", {"house": ["even-hands"]}),
    (
        "bad face-down cards",
        {"house": ["two-players"], "seats": GAME["seats"][:2], "face_up": GAME["seats"][2]["hand"]},
    ),
    ("bad suspects", {"seats": seats_with("suspect", "ann", "ann", "cy")}),
    ("bad start", {"seats": seats_with("start", [3, 8], [6, 4], [0, 4])}),
    ("bad start", {"seats": seats_with("start", [0, 4], [2, 2], [6, 4])}),
    ("bad start", {"rules": "classic", "seats": seats_with("suspect", "bob", "ann", "cy")}),
    ("impossible roll", {"house": ["two-dice"], "turns": [turn(0, 1, "14")]}),
    ("move without a board", {"house": ["no-board"]}),
    ("accused without suggesting it", {"rules": "classic"}),
    ("wrong winner", {"winner": 2}),
    ("wrong winner", {"winner": None}),
    ("unfinished", {"winner": None, "turns": GAME["turns"][:-1]}),
]


def foul_in(game):
    with pytest.raises(FoulError) as caught:
        replay(game)
    return caught.value.rule, caught.value.turn


def test_the_sample_game_is_legal():
    replay(GAME)


def test_classic_rules_allow_staying_and_a_passage_after_the_roll():
    stays = turn(0, suggests="bob cup attic")
    slips = turn(1, 3, passage=True, enters="den", suggests="bob cup den", accuses="bob cup den")
    game = {**GAME, "turns": [*GAME["turns"][:3], stays, slips], "winner": 1}
    replay({**game, "rules": "classic"})
    assert foul_in(game) == ("suggested without entering", 3)


def test_a_pawn_in_a_dead_end_goes_as_far_as_it_can():
    game = {**GAME, "map": ["###.1..2#", "AAA######", "AAA<....#", "#######3#"], "winner": 1}
    game["seats"] = seats_with("start", [0, 4], [0, 7], [3, 7])
    wins = turn(1, accuses="bob cup den")
    replay({**game, "turns": [turn(0, 5, "05 06"), wins]})
    assert foul_in({**game, "turns": [turn(0, 5, "03"), wins]}) == ("stopped short", 0)


@pytest.mark.parametrize(("rule", "number", "planted"), ILLEGAL_TURNS)
def test_a_planted_move_is_caught(rule, number, planted):
    assert foul_in({**GAME, "turns": [*GAME["turns"][:number], planted]}) == (rule, number)


@pytest.mark.parametrize(("rule", "change"), ILLEGAL_GAMES)
def test_a_planted_set_up_or_ending_is_caught(rule, change):
    assert foul_in({**GAME, **change})[0] == rule


def test_every_foul_that_the_referee_knows_is_planted():
    source = Path(referee.__file__).read_text(encoding="utf-8")
    known = set(re.findall(r'require\(.*"([a-z -]+)"\)$', source, re.MULTILINE))
    assert len(known) > 25
    assert known <= {case[0] for case in ILLEGAL_TURNS + ILLEGAL_GAMES}


@pytest.mark.parametrize(
    ("applies", "change"),
    [
        (lambda turn: len(turn["path"]) > 2, lambda turn: {"path": turn["path"][::2]}),
        (lambda turn: turn["path"] and turn["enters"], lambda turn: {"roll": len(turn["path"])}),
        (lambda turn: turn["shown"], lambda turn: {"shown": None, "refuted_by": None}),
        (lambda turn: turn["shown"], lambda turn: {"accuses": turn["suggests"]}),
        (lambda turn: turn["passage"], lambda turn: {"passage": False}),
        (lambda turn: turn["enters"] and turn["suggests"], lambda turn: {"enters": None}),
    ],
    ids=["leap", "overshoot", "hidden card", "late accusation", "teleport", "suggestion from outside"],
)
@pytest.mark.parametrize("rules", KITS)
def test_a_foul_planted_in_a_real_trace_is_caught_at_its_turn(rules, applies, change):
    planted = 0
    for trace in traced(game_of(rules), 3, "casual", 4):
        for number, played in enumerate(trace["turns"]):
            if applies(played):
                turns = [*trace["turns"][:number], {**played, **change(played)}]
                assert foul_in({**trace, "turns": turns})[1] == number
                planted += 1
    assert planted
