import json
import re
from collections import Counter
from copy import deepcopy
from random import Random

import pytest

import kitgen
from kitgen.kit.model.card import Kind
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.planning import TASKS
from kitgen.products.hunt.props import FEWEST_PROPS, prop_name, props_for
from kitgen.products.hunt.task import TaskRequest, spelled
from kitgen.products.hunt.tasks.maze import Maze
from kitgen.support.resources import content
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages
from tests.products.hunt.plans import planned, record
from tests.products.hunt.solvers import SOLVERS, flaws, task_flaws

AGES = (4, 5, 6, 7, 8, 11, 30)


@pytest.mark.parametrize("count", [40, pytest.param(300, marks=pytest.mark.slow)])
def test_solvers_find_the_stated_answer_of_every_task_and_hunt(kits, count):
    met = set()
    for seed in range(count):
        dice, kit = Random(seed), list(kits.values())[seed % len(kits)]
        languages = dice.choice([*((each,) for each in known_languages()), ("en", "fr")])
        minutes = dice.choice([None, 50, 60, 90] if len(kit.cards) > 15 else [None, 45])
        hunt = record(planned(kit, languages, age=dice.choice(AGES), minutes=minutes, teams=seed % 4 + 1, seed=seed))
        assert not flaws(hunt), seed
        assert 4 * sum(station["active"] for station in hunt["stations"]) >= len(hunt["stations"])
        reasons = " ".join(reason["text"] for station in hunt["stations"] for reason in station["reasons"])
        for name in (kit.card(card).name(languages[0]) for card in hunt["solution"]):
            assert not re.search(rf"\b{re.escape(name)}\b", reasons, re.I), (seed, name)
        met |= {station["task"] for station in hunt["stations"]}
    assert met == set(SOLVERS)


@pytest.mark.parametrize("kind", TASKS, ids=lambda kind: kind.name)
@pytest.mark.parametrize(("labels", "answers"), [(2, 1), (5, 4), (9, 1), (12, 4)])
def test_each_task_is_sound_at_the_smallest_and_largest_sizes(kind, labels, answers):
    for age in (4, 6, 7, 10, 18):
        if kind.suits(request := TaskRequest(age, labels, answers, ("en", "fr"))):
            made = kind.make(request, Random(age))
            key = {label: label for label in (*made.answers, *made.decoys)}
            given = json.loads(json.dumps(made.given()))
            assert (len(key), len(made.answers)) == (labels, answers)
            assert not task_flaws({"id": age, "task": kind.name, "given": given, "key": key, "clears": made.answers})


def second_way(given, answer, decoy):
    given["openings"] += [[[x, y], [x + 1, y]] for x in range(given["columns"] - 1) for y in (0, 2)]


def garbled(given, answer, decoy):
    given["messages"]["en"][0][0].reverse()
    given["messages"]["en"][0].reverse()


def decoy_written_in(given, answer, decoy):
    given["rows"].append(decoy.ljust(len(given["rows"][0]), "X"))


TASK_FLAWS = {
    "maze": second_way,
    "torn": lambda given, answer, decoy: given["scraps"].append(decoy),
    "shadows": lambda given, answer, decoy: given.update(shadows=[each[::-1] for each in given["shadows"]]),
    "counting": lambda given, answer, decoy: given["heap"].extend(given["asked"]),
    "pairs": lambda given, answer, decoy: given["heap"].remove(decoy),
    "trail": lambda given, answer, decoy: given["marks"].update({decoy: given["marks"][answer]}),
    "cipher": garbled,
    "word-search": decoy_written_in,
    "witness": lambda given, answer, decoy: given["statements"][0].clear(),
    "liars": lambda given, answer, decoy: given["claims"].update(A=["alike", "A", "B"]),
    "lock": lambda given, answer, decoy: given["tries"].pop(),
    "search": lambda given, answer, decoy: given["hidden"].append(decoy),
    "relay": lambda given, answer, decoy: given["rows"].remove(answer),
    "mime": lambda given, answer, decoy: given["whispered"].append(decoy),
    "interview": lambda given, answer, decoy: given.update(lies=not given["lies"]),
    "sums": lambda given, answer, decoy: given["facts"].pop(),
}


@pytest.fixture(scope="module")
def stations(kits):
    hunts = [record(planned(kits["manor"], age=age, minutes=100)) for age in (18, 8, 5)]
    return {station["task"]: station for hunt in hunts for station in hunt["stations"]}


@pytest.mark.parametrize("name", SOLVERS)
def test_the_solvers_catch_a_flaw_planted_in_each_kind_of_task(stations, name):
    station = deepcopy(stations[name])
    key, cleared = station["key"], station["clears"][0]
    other = next(card for card in key if card not in station["clears"])
    assert not task_flaws(station)
    assert task_flaws(station | {"key": key | {cleared: key[other], other: key[cleared]}})
    TASK_FLAWS[name](station["given"], key[cleared], key[other])
    assert task_flaws(station)


@pytest.mark.parametrize(
    ("plant", "flaw"),
    [
        (lambda hunt: hunt["stations"][0]["clears"].pop(), "the solution is not what is left"),
        (lambda hunt: hunt["stations"][0]["clears"].append(hunt["solution"][0]), "the solution is not what is left"),
        (lambda hunt: hunt["stations"][0]["clears"].extend(hunt["stations"][1]["clears"]), "b is not needed"),
        (lambda hunt: hunt["cards"]["rooms"].append("vault"), "narrows the cards down"),
        (lambda hunt: hunt["stations"][0]["reasons"][0].update(card=hunt["solution"][0]), "not for the cleared cards"),
        (lambda hunt: hunt["stations"][0].update(active=True), "wrongly said to be on foot"),
        (lambda hunt: hunt["routes"][0].pop(), "a route misses a station"),
        (lambda hunt: hunt["routes"].append([*hunt["routes"][0][1::-1], *hunt["routes"][0][2:]]), "two teams meet"),
        (lambda hunt: [station.update(place="Hall") for station in hunt["stations"]], "two teams start together"),
    ],
)
def test_the_solvers_catch_a_flaw_planted_in_a_hunt(kits, plant, flaw):
    hunt = record(planned(kits["junior"], age=5, minutes=60))
    assert not flaws(hunt)
    plant(hunt)
    assert any(flaw in found for found in flaws(hunt))


def test_no_label_and_no_position_is_likelier_to_be_cleared(kits):
    """Of five objects a station clears one or two, so each position and each number should be cleared as often."""
    positions, numbers, seen = Counter(), Counter(), 0
    for seed in range(150):
        for station in planned(kits["junior"], age=4, minutes=60, seed=seed, seated=True).stations:
            if station.kind is Kind.WEAPON:
                seen += len(station.clears)
                positions.update(at for at, card in enumerate(station.key) if card in station.clears)
                numbers.update(station.task.answers if station.task.name in ("maze", "trail") else ())
    assert len(positions) == len(numbers) == 5
    assert all(abs(count / seen - 0.2) < 0.04 for count in positions.values())
    assert all(abs(count / numbers.total() - 0.2) < 0.09 for count in numbers.values())


def test_no_mark_of_a_maze_is_in_a_dead_end_or_by_the_entrance():
    for age in AGES:
        maze = Maze.make(TaskRequest(age, 9, 3, ("en",)), Random(age))
        doors = Counter(cell for opening in maze.openings for cell in opening)
        assert {doors[cell] for cell in maze.marks.values()} == {2}
        assert min(map(sum, maze.marks.values())) > 2


@pytest.mark.parametrize("age", AGES)
def test_an_hour_has_six_kinds_of_task_and_none_with_words_for_those_who_cannot_read(kits, age):
    hunt = planned(kits["junior"], age=age, minutes=60)
    names = {station.task.name for station in hunt.stations if not station.task.active}
    assert len({station.task.name for station in hunt.stations}) >= 6 and 52 < hunt.minutes <= 60
    assert age >= 7 or names <= {"maze", "torn", "shadows", "counting", "pairs", "trail"}
    assert age < 18 or names <= {"maze", "cipher", "word-search", "sums", "lock", "liars"}
    assert hunt.set_up_minutes <= 15 and len(hunt.teams) == 3


@pytest.mark.parametrize("age", [4, 8, 11, 30])
def test_a_seated_hunt_has_no_station_on_foot(kits, age):
    hunt = record(planned(kits["class"], age=age, minutes=90, seated=True))
    assert not any(station["active"] for station in hunt["stations"]) and not flaws(hunt)


def test_minutes_set_the_number_of_stations(kits):
    counts = [len(planned(kits["manor"], age=8, minutes=minutes).stations) for minutes in (20, 30, 60, 90)]
    assert counts == [3, 3, 8, 13] and AgeGroup.CHILD.minutes(8) == 56


def test_the_chosen_culprit_did_it_even_in_a_cast_too_large_to_keep(kits):
    for seed, culprit in enumerate(kits["class"].of(Kind.SUSPECT)[::4]):
        hunt = planned(kits["class"], age=5, culprit=culprit, seed=seed)
        assert hunt.solution[0] == culprit and not flaws(record(hunt))


def test_cards_are_left_out_only_for_lack_of_time_and_suspects_last(kits):
    def counts(**wanted):
        return [len(cards) for cards in planned(kits["class"], age=5, **wanted).cards.values()]

    assert (counts(), counts(minutes=40)) == ([12, 6, 12], [12, 5, 5])


def test_twelve_teams_never_meet(kits):
    hunt = record(planned(kits["class"], age=6, teams=12))
    assert len(hunt["routes"]) == 12 and not flaws(hunt)


def test_no_prop_looks_like_a_card(kits):
    assert "guitar" in props_for("parlour", ()) and "guitar" not in props_for("parlour", kits["tiny"].cards)


def test_no_prop_looks_like_what_is_missing():
    assert "trophy" in props_for("parlour", ()) and "trophy" not in props_for("parlour", (), "the Grand Cup for Trying")


def test_no_prop_is_also_drawn_in_a_card_of_its_station():
    kit = kitgen.load_kit("pirates")
    stations = [each for seed in range(4) for each in planned(kit, age=5, seed=seed).stations]
    of_rooms, of_others = (str([each.task for each in stations if (each.kind is Kind.ROOM) == it]) for it in (1, 0))
    assert [prop in of_others and prop not in of_rooms for prop in ("jolly-roger", "barrel")] == [True, True]


def test_the_scenery_lists_real_drawings():
    for room, props in content("hunt_scenery.yaml").items():
        assert all(prop_name(drawing, "en") for drawing in (room, *props))


@pytest.mark.parametrize("theme", [theme for theme in content("hunt_props.yaml") if theme != "mimes"])
def test_a_themes_props_can_be_told_apart_by_name_in_every_language(theme):
    props = props_for(theme, ())
    assert len(props) >= FEWEST_PROPS
    for language in known_languages():
        names = [spelled(language, prop_name(prop, language)) for prop in props]
        assert [name for name in names if sum(other.endswith(name) for other in names) > 1] == []


@pytest.mark.parametrize("language", known_languages())
def test_a_languages_words_can_be_told_apart(language):
    words = [spelled(language, word) for word in entry(language, "hunt_words.words")]
    assert len(words) >= 12 and all(word.isalpha() and 5 <= len(word) <= 10 for word in words)
    assert all(sum(word in other or word[::-1] in other for other in words) == 1 for word in words)


def test_a_word_is_spelled_as_in_the_languages_crosswords():
    assert spelled("fr", "l’œil, déjà à Noël, Straße, niño") == "L OEIL DEJA A NOEL STRASSE NINO"
    assert (spelled("es", "niño, camión"), spelled("de", "Kröte")) == ("NIÑO CAMION", "KROETE")
