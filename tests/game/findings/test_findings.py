"""Each finding has a small kit that raises it and a near twin that does not."""

import re
from collections import Counter

import pytest

from kitgen.game.check import check, quick_check
from kitgen.game.findings import inspect
from kitgen.game.findings.after_play import judge
from kitgen.game.seating import Seating
from kitgen.game.simulation import Tally
from kitgen.game.statistics import table_of
from kitgen.game.verdict import Level
from kitgen.kit.loading.game_choice import Choice, choose
from kitgen.support.resources import content
from tests.game.small_kits import MAP, moya, small_game, snake

ERROR, WARNING, NOTE = Level
FIRST_ROW = 9
ONE_DOOR = MAP.replace("AAA<", "AAA.")
NO_DOOR = ONE_DOOR.replace(".^.....^.", ".......^.")
ANNEX = """
    AAA.1.BBB#EE
    AAA<.>BBB#^^
    .^.....^.#..
    4..###..2#..
    .v.....v.###
    CCC<.>DDD###
    CCC.3.DDD###
"""
JOINED_ANNEX = ANNEX.replace("#..\n", "...\n")
FAR_ANNEX = """
    AAA.1.BBB#########EE
    AAA<.>BBB#########EE
    .^.....^..........^^
    4..###..2...........
    .v.....v.###########
    CCC<.>DDD###########
    CCC.3.DDD###########
"""
FAR_START = """
    AAA.3.BBB##########
    AAA<.>BBB##########
    .^.....^..........1
    4..###..2..........
    .v.....v.##########
    CCC<.>DDD##########
    CCC...DDD##########
"""
NEAR_START = FAR_START.replace("..........1", "....1......")
TRIO = {"suspects": 3, "weapons": 3, "rooms": 3, "map": "AA#BB#CC\n^^.^^.^^\n1.2.3.4."}
HOST = [f"Guest {number}" for number in range(100)]
PROPS = [f"Prop {number}" for number in range(100)]


def coloured(first, second):
    return [f'{{name: Rex, colour: "{first}"}}', f'{{name: Zoé, colour: "{second}"}}', "Grandma"]


def crowd(size):
    return {"suspects": HOST[:size], "weapons": PROPS[:size], "rules": "classic"}


def with_all(size):
    return {**crowd(size), "more": f"play: {{suspects: {size}, weapons: {size}}}"}


# Code, level, the kit that raises it, and what its twin changes. `players` and `games` go to the check.
SEEN_AT_ONCE = [
    ("doorless-room", ERROR, {"map": NO_DOOR}, {"map": ONE_DOOR}),
    ("unreachable-room", ERROR, {"map": ANNEX, "rooms": 5}, {"passages": "[porch, attic]"}),
    ("unreachable-room", ERROR, {"map": ANNEX, "rooms": 5}, {"map": JOINED_ANNEX}),
    ("walled-in-start", ERROR, {"map": MAP.replace("<.>DDD", "<#>DDD").replace("C.3.D", "C#3#D")}, {"map": MAP}),
    ("card-without-room", ERROR, {"rooms": 5}, {"map": JOINED_ANNEX}),
    ("card-without-room", ERROR, {"rooms": 5}, {"house": ("no-board",)}),
    ("room-without-card", ERROR, {"map": JOINED_ANNEX}, {"rooms": 5}),
    ("too-few-suspects", ERROR, {"suspects": 3, "players": 4}, {"players": 3}),
    ("too-few-suspects", ERROR, {"suspects": 2, "rules": "moya"}, {"rules": "junior"}),
    ("too-few-starts", ERROR, {"map": MAP.replace("4", "."), "players": 4}, {"players": None}),
    ("wrong-player-count", ERROR, {"rules": "moya", "players": 2}, {"house": ("two-players",)}),
    ("wrong-player-count", ERROR, {"players": 1}, {"players": 2}),
    ("too-many-tokens", ERROR, {"weapons": 5, "more": "play: {weapons: 5}"}, {"rules": "classic"}),
    ("too-many-tokens", ERROR, {"suspects": 5, "more": "play: {suspects: 5}"}, {"more": ""}),
    ("too-few-rooms", ERROR, {**TRIO, "house": ("two-players",)}, {"map": MAP, "rooms": 4}),
    ("empty-hand", ERROR, {"suspects": 2, "weapons": 2, "house": ("two-players",), "players": 2}, {"weapons": 3}),
    ("known-solution", ERROR, {"weapons": 1}, {"weapons": 2}),
    ("uneven-hands", WARNING, {"players": 4}, {"players": 3}),
    ("uneven-hands", WARNING, {}, {"house": ("even-hands",)}),
    ("blockable-door", WARNING, {"map": ONE_DOOR}, {"passages": "[kitchen, cellar]"}),
    ("blockable-door", WARNING, {"map": ANNEX.replace("2#", "2."), "rooms": 5}, {"map": JOINED_ANNEX}),
    ("pawns-without-starts", WARNING, with_all(5), with_all(4)),
    ("similar-names", WARNING, {"suspects": ["Léa", "Leo", "Rex"]}, {"suspects": ["Léa", "Lou", "Rex"]}),
    ("similar-names", WARNING, {"suspects": ["Tomas", "Tomaz", "Rex"]}, {"suspects": ["Tom R.", "Tom M.", "Tom"]}),
    ("similar-names", WARNING, {"suspects": ["Ann", "Anna", "Rex"]}, {"suspects": ["Ann 1", "Ann 2", "Rex"]}),
    (
        "similar-names",
        WARNING,
        {"weapons": ["{name: {en: Apple, fr: Pomme}}", "{name: {en: Eraser, fr: Gomme}}"]},
        {"weapons": ["{name: {en: Apple, fr: Pomme}}", "{name: {en: Ruler, fr: Règle}}"]},
    ),
    ("similar-names", WARNING, {"weapons": ["{id: toy, name: Rex}", "Drone"]}, {"weapons": ["Hex", "Drone"]}),
    (
        "similar-colours",
        WARNING,
        {"suspects": coloured("#2040c0", "#2848c8")},
        {"suspects": coloured("#2040c0", "#20a0c0")},
    ),
    ("equal-subsets", NOTE, {"weapons": 5}, {"weapons": 4}),
]
SEEN_IN_PLAY = [
    ("endless-games", ERROR, {"map": snake(30), "games": 20}, {"map": snake(1)}),
    ("favoured-seat", WARNING, {"map": FAR_START, "games": 800}, {"map": NEAR_START}),
    ("seldom-visited-room", WARNING, {"map": FAR_ANNEX, "rooms": 5}, {"passages": "[porch, kitchen]"}),
    ("too-short", WARNING, {"rules": "moya"}, {"rules": "junior"}),
    ("too-long", WARNING, {**with_all(60), "games": 30}, with_all(10)),
    (
        "house-rule",
        NOTE,
        {"players": 4, "games": 800, "weapons": 3, "suspects": 4, "rooms": 5, "map": JOINED_ANNEX},
        {"house": ("even-hands",)},
    ),
]


def inspected(players=None, **kit):
    return inspect(small_game(**kit), players)


def checked(players=3, games=200, **kit):
    return check(small_game(**kit), players=players, games=games, jobs=1).findings


def only(code, findings):
    (found,) = [found for found in findings if found.code == code]
    return found


@pytest.mark.parametrize(
    ("find", "code", "level", "kit", "twin"),
    [pytest.param(inspected, *case, id=case[0]) for case in SEEN_AT_ONCE]
    + [pytest.param(checked, *case, id=case[0]) for case in SEEN_IN_PLAY],
)
def test_a_kit_raises_the_finding_and_its_twin_does_not(find, code, level, kit, twin):
    found = next(found for found in find(**kit) if found.code == code)
    assert found.level is level
    for language in ("en", "fr"):
        assert re.fullmatch(r"[^{}]+\.", found.complaint.cause(language))
        assert re.fullmatch(r"([^{}`]|`[^`]+`)+\.", found.complaint.cure(language))
    assert found.complaint("en") != found.complaint("fr")
    assert not [other for other in find(**{**kit, **twin}) if other.code == code or other.level is ERROR]


def test_the_plain_small_kit_has_nothing_wrong_with_it():
    assert inspected(players=3) == []


def test_both_languages_have_the_same_sentences_with_the_same_slots():
    def slots(entry):
        if isinstance(entry, str):
            return set(re.findall(r"\{(\w+)\}", entry)) - {"count"}
        return {key: slots(value) for key, value in entry.items()}

    assert slots(content("locales/en/check.yaml")) == slots(content("locales/fr/check.yaml"))


def test_a_finding_points_at_its_line_and_its_squares():
    found = only("blockable-door", inspected(map=ONE_DOOR))
    assert (found.complaint.place.file.name, found.complaint.place.line) == ("kit.yaml", FIRST_ROW + 2)
    assert (found.squares, found.cards) == (((2, 1),), ("kitchen",))
    assert "row 3, column 2" in found.complaint("en")


def test_a_narrow_corridor_is_one_finding_with_all_its_squares():
    found = only("blockable-door", inspected(map=ANNEX.replace("2#", "2."), rooms=5))
    assert (found.squares, found.cards) == (((3, 8), (3, 9), (3, 10)), ("porch",))


def test_a_start_that_leads_only_to_a_cut_off_room_is_reported_with_it():
    findings = inspected(map=ANNEX.replace("2#..", "2#.5"), rooms=5, players=2)
    assert only("unreachable-room", findings).cards == ("porch",)
    assert only("walled-in-start", findings).squares == ((3, 11),)


def test_all_errors_come_in_one_run_and_before_the_warnings():
    codes = [found.code for found in inspected(map=NO_DOOR, weapons=1, suspects=["Léa", "Léo"])]
    assert codes == ["doorless-room", "known-solution", "similar-names"]


def test_a_closed_room_needs_no_door():
    game = small_game(map=NO_DOOR)
    assert not quick_check(game).playable
    closed = choose(game.kit, Choice(rooms=("garden", "attic", "cellar")))
    assert quick_check(closed).playable


def test_the_quick_check_finds_games_that_do_not_end():
    verdict = quick_check(small_game(map=snake(30)))
    assert [found.code for found in verdict.findings] == ["endless-games"]


@pytest.mark.parametrize(
    ("wins", "codes"),
    [
        ((40, 20, 20, 20), ["favoured-seat"]),
        ((28, 28, 28, 16), ["handicapped-seat"]),
        ((26, 26, 26, 22), []),
    ],
)
def test_an_unfair_seat_is_named_by_its_interval(wins, codes):
    game = small_game(house=("even-hands",))
    games = Counter({600: 1000})
    tally = Tally(1000, Counter({seat: 10 * won for seat, won in enumerate(wins)}), games, games, Counter(range(4)))
    findings = list(judge(game, [table_of(Seating.of(game, 4), tally)], {4: tally}))
    assert [found.code for found in findings] == codes
    assert all(found.squares == (game.board.starts[0 if wins[0] == 40 else 3],) for found in findings)


def test_moya_draws_no_warning_but_uneven_hands():
    assert [found.code for found in inspect(moya())] == ["uneven-hands", "equal-subsets"]
