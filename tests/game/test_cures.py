"""Do what a cure says, word for word, to the kit that raised it: the finding goes."""

import json
import re
from copy import deepcopy
from textwrap import dedent

import pytest
import yaml

import kitgen
from kitgen import api
from kitgen.game.check import quick_check
from kitgen.game.verdict import Level
from kitgen.support.resources import content
from tests.game.findings import test_findings as maps
from tests.game.referee import replay
from tests.game.small_kits import MAP, ROOMS, snake

SEALED = "AA#BB#CC#DD\n^#.^^.^^.^^\n##1.2.3.4.."


def cards(word, count):
    return [f"{word} {number}" for number in range(count)]


def kit(suspects=4, weapons=4, rooms=4, map=None, passages=(), **keys):
    lists = {"suspects": cards("Guest", suspects), "weapons": cards("Prop", weapons)}
    written = {"title": "Cake", **lists, "rooms": [*ROOMS, *cards("Room", 20)][:rooms], **keys}
    if map:
        letters = {letter: room for letter, room in zip("ABCDEF", ROOMS, strict=True) if letter in map}
        written["board"] = {"rooms": letters, "map": dedent(map).split(), "passages": list(passages)}
    return written


def junior(*counts, **keys):
    return kit(*counts, rules="junior", **keys)


WALLED_IN = MAP.replace("<.>DDD", "<#>DDD").replace("C.3.D", "C#3#D")
CROWD = kit(100, 100, 9, rules="classic", play={"suspects": 100, "weapons": 100})
ONE_POWER = {"suspects": [{"name": name, "power": "none"} for name in ("Ann", "Bob", "Cyril")]}
ONE_POWER["suspects"].append({"name": "Dora", "power": "suggest-twice"})
TRIED = [
    ("wrong-player-count", kit(7, 7, 9), {"players": 7}),
    ("wrong-player-count", kit(), {"players": 2}),
    ("wrong-player-count", junior(6, 6, 6), {"players": 5}),
    ("wrong-player-count", junior(), {"players": 1}),
    ("too-few-suspects", kit(6, 6, 4), {"players": 5}),
    ("too-few-suspects", kit(6, 6, 4, rules="classic"), {"players": 5}),
    ("too-few-suspects", kit(2, 4, 6), {}),
    ("too-few-suspects", kit(6, 6, 6), {"players": 4, "suspects": cards("Guest", 3)}),
    ("too-few-starts", junior(map=MAP.replace("4", ".")), {"players": 4}),
    ("too-many-tokens", kit(6, 6, 4), {"players": 5, "suspects": cards("Guest", 5)}),
    ("too-many-tokens", kit(5, 6, map=MAP, play={"suspects": 5, "weapons": 6}), {}),
    ("too-few-rooms", kit(3, 3, 3, map=maps.TRIO["map"], house=["two-players"]), {}),
    ("known-solution", kit(weapons=1), {}),
    ("known-solution", kit(kinds={"time": {"cards": ["Dawn"]}}), {}),
    ("empty-hand", kit(2, 2, house=["two-players"]), {"players": 2}),
    ("pawns-without-starts", kit(6, map=MAP, rules="classic", play={"suspects": 6}), {}),
    ("pawns-without-starts", kit(12, 6, 9, rules="classic", play={"suspects": 12}), {}),
    ("pawns-without-starts", kit(8, 6, 9, rules="classic"), {}),
    ("uneven-hands", kit(6, 6, 9, motives=cards("Why", 3)), {"players": 6}),
    ("doorless-room", junior(map=maps.NO_DOOR), {}),
    ("unreachable-room", junior(4, 4, 5, map=maps.ANNEX), {}),
    ("walled-in-start", junior(map=WALLED_IN), {}),
    ("walled-in-start", junior(map=WALLED_IN.replace("A.1.B", "A#1#B").replace("<.>BBB", "<#>BBB")), {}),
    ("card-without-room", junior(4, 4, 5, map=MAP), {}),
    ("room-without-card", junior(map=maps.JOINED_ANNEX), {}),
    ("similar-colours", junior() | {"suspects": [{"name": name, "colour": "red"} for name in cards("Guest", 2)]}, {}),
    ("empty-hand", kit(2, 2, 2), {"classroom": 28}),
    ("known-solution", kit(weapons=1), {"classroom": 9}),
    ("too-few-suspects", kit(3, 4, map=MAP), {"classroom": 8, "board_pages": 1}),
    ("passage-only-room", junior(map=maps.NO_DOOR, passages=[["kitchen", "cellar"]]), {}),
    ("blockable-door", junior(map=maps.ONE_DOOR), {}),
    ("seldom-visited-room", junior(4, 4, 5, map=maps.FAR_ANNEX), {"players": 3, "games": 100}),
    ("favoured-seat", junior(map=maps.FAR_START), {"players": 3, "games": 500}),
    ("handicapped-seat", junior(map=maps.FAR_START), {"players": 4, "games": 300, "house": ["even-hands"]}),
    ("too-short", kit(6, 6, 4), {"players": 3, "games": 40}),
    ("too-short", kit(map=MAP), {"players": 3, "games": 40}),
    ("too-long", junior(motives=cards("Why", 16), kinds={"time": {"cards": cards("Hour", 8)}}), {"games": 20}),
    ("unfair-power", junior(map=MAP, house=["powers", "even-hands"]) | ONE_POWER, {"players": 3, "games": 500}),
    ("endless-games", CROWD, {"players": 6, "games": 40}),
]
# Only the author can say how; `test_findings` has the kit and its mended twin.
BY_HAND = {"similar-names"}


@pytest.fixture
def check(tmp_path):
    def checked(written, **options):
        (tmp_path / "kit.yaml").write_text(yaml.safe_dump(written), encoding="utf-8")
        return kitgen.check(tmp_path / "kit.yaml", **{"games": 1, "jobs": 1, **options})

    return checked


def follow(cure, written, options):
    """Make the changes that these sentences ask for."""
    board = written.get("board", {})
    for sentence in re.split(r"(?<=\.) ", cure):
        if found := re.fullmatch(r"Add (.*) to the kit\.", sentence):
            for count, kind in re.findall(r"(one|\d+) “?(\w+?)s?\b", found[1]):
                listed = written["kinds"]["time"]["cards"] if kind == "Time" else written.setdefault(f"{kind}s", [])
                listed += cards(f"New {kind}", 1 if count == "one" else int(count))
        elif found := re.fullmatch(r"Write `(play(?:ers)?: .*)` in the kit\.", sentence):
            written |= yaml.safe_load(found[1])
        elif found := re.fullmatch(r"Name (\d+) cards after --(\w+)\.", sentence):
            options[found[2]] = written[found[2]][: int(found[1])]
        elif found := re.fullmatch(r"Add (.*) to the list of rooms\.", sentence):
            written["rooms"].append(found[1])
        elif found := re.fullmatch(r"Give (.*) `((?:colour|power): .*)`\.", sentence):
            for name in re.split(", | and ", found[1]):
                next(card for card in written["suspects"] if card["name"] == name).update(yaml.safe_load(found[2]))
        elif sentence.startswith("Take "):
            for key in re.findall(r"`(\w+)`", sentence):
                del (written if key in written else written["kinds"])[key]
        elif found := re.search(r"--(rules|players) (\w+)\.", sentence):
            options[found[1]] = found[2]
        elif found := re.search(r"--house ([\w-]+)\.", sentence):
            options["house"] = [*options.get("house", ()), found[1]]
        elif found := re.fullmatch(r"Leave out the house rule (.*)\.", sentence):
            written["house"].remove(found[1])
        elif found := re.fullmatch(r"Replace start (\d) with a dot\.", sentence):
            board["map"] = [row.replace(found[1], ".") for row in board["map"]]
        elif found := re.fullmatch(r"Write “(.)” on row (\d+), column (\d+) of the map\.", sentence):
            row, column = board["map"][int(found[2]) - 1], int(found[3])
            board["map"][int(found[2]) - 1] = row[: column - 1] + found[1] + row[column:]
        else:
            board["passages"].append(
                list(re.fullmatch(r"Add a secret passage between (.*) and (.*)\.", sentence).groups())
            )


def of_code(verdict, code):
    return [found for found in verdict.findings if found.code == code]


@pytest.mark.parametrize(
    ("code", "written", "options"),
    [pytest.param(*case, id=case[0], marks=[pytest.mark.slow] * (case[1] is CROWD)) for case in TRIED],
)
def test_each_cure_on_offer_makes_its_finding_go(check, code, written, options):
    before = check(written, **options)
    found = of_code(before, code)[0]
    cures = found.complaint.cure("en").split("For example: ")[-1].split(" Or else: ")
    cures = cures[code == "card-without-room" :]  # to draw the room comes first
    assert len(cures) == len(found.changes) > 0
    assert not re.search(r"\{\w+\}", found.complaint("fr"))
    for cure in cures:
        changed, asked = deepcopy(written), dict(options)
        follow(cure, changed, asked)
        after = check(changed, **asked)
        assert len(of_code(after, code)) < len(of_code(before, code)), cure
        assert len(after.of(Level.ERROR)) < max(1, len(before.of(Level.ERROR))), cure


def test_every_error_and_warning_has_a_cure_under_test():
    other_wordings = {"suspects-capped", "uneven-hands-measured", "unfair-seat", "too-long-walks"}
    other_wordings |= {"seats-lack-suspects", "seats-lack-cards", "seats-lack-starts"}  # in `test_seats`
    no_faults = {"equal-subsets", "house-rule", "lucky-seat"}
    no_faults |= {"more-people", "teams-for-more", "starts-placed"}
    other_wordings |= {"no-power"}
    no_faults |= {"own-powers", "own-events", "powers-are-off", "events-are-off"}
    no_faults |= {"powers-without-board", "events-without-board", "events-without-passages"}
    worded = {
        key for key, entry in content("locales/en/check.yaml").items() if "cure" in entry and isinstance(entry, dict)
    }
    assert worded - other_wordings - no_faults - BY_HAND <= {code for code, *_ in TRIED}
    assert {code for code, *_ in maps.SEEN_AT_ONCE} >= BY_HAND


def test_seven_players_are_told_first_and_only_that_the_rules_seat_six(check):
    (found,) = check(kit(6, 6, 9), players=7).findings
    assert found.complaint("en").startswith("These rules are for 3 to 6 players, not 7. Form 6 teams")


def test_the_rooms_are_named_when_they_cap_the_suspects(check):
    (found,) = check(kit(6, 6, 4), players=5).findings
    assert "only 4 of the 6" in found.complaint.cause("en")
    assert found.complaint.cure("en").startswith("Add one room to the kit. Or else")


def test_without_a_board_nobody_needs_a_suspect(check):
    assert check(kit(house=["no-board"])).tables[-1].players == 6


def test_two_suspects_are_offered_the_junior_rules(check):
    assert "--rules junior" in check(kit(2, 4, 6)).findings[0].complaint.cure("en")


def test_a_further_kind_that_makes_the_game_long_is_cut_first(check):
    (found,) = of_code(check(junior(motives=cards("Why", 30)), players=4, games=20), "too-long")
    assert re.match(r"Write `play: \{motives: \d+\}`", found.complaint.cure("en"))


@pytest.mark.parametrize("map", [SEALED, SEALED.replace("^#", "##")], ids=["door onto a sealed square", "no door"])
def test_a_room_that_only_a_passage_leads_to_is_played_with_a_warning(check, map, tmp_path):
    verdict = check(junior(map=map, passages=[["kitchen", "cellar"]]), players=3, games=20, trace=tmp_path / "trace")
    assert verdict.playable and [found.cards for found in of_code(verdict, "passage-only-room")] == [("kitchen",)]
    for line in (tmp_path / "trace").read_text().splitlines():
        replay(json.loads(line))


def test_long_corridors_are_blamed_before_the_board_is_given_up(check):
    (found,) = of_code(check(junior(map=snake(30)), players=4, games=10), "endless-games")
    assert re.fullmatch(r"Shorten or widen .* Or else: Play with --house no-board\.", found.complaint.cure("en"))


def test_build_and_check_agree_that_a_crowd_never_ends_and_a_few_games_show_it(check, tmp_path):
    verdict = check(CROWD, games=None)
    assert of_code(verdict, "endless-games") and verdict.tables[0].games <= 200
    assert of_code(quick_check(api.game_of(api.load_kit(tmp_path / "kit.yaml"))), "endless-games")
