"""The promises of a dinner's case, as a SAT solver and a guesser see them."""

import json
import re
from collections import Counter
from itertools import pairwise

import pytest

from kitgen.kit.mentions import unstressed
from kitgen.kit.model.card import Kind
from kitgen.products.dinner.case import ROUNDS, Flaw, Narrowing
from kitgen.products.dinner.dinner import plan_dinner
from kitgen.products.dinner.plotting import is_cramped, plot
from kitgen.support.words.languages import known_languages
from tests.products.dinner.referee import Table, broken_promises, holds

LANGUAGES = known_languages()


def record_of(game, seed, language="en", **options):
    return json.loads(json.dumps(plan_dinner(game, language, seed, **options).record()))


def of_size(games, size):
    return [game for game in games if len(game.printed(Kind.SUSPECT)) == size]


@pytest.mark.parametrize("dinners", [27, pytest.param(540, marks=pytest.mark.slow)])
def test_every_promise_is_kept(games, dinners):
    for seed in range(dinners):
        record = record_of(games[seed % len(games)], seed, LANGUAGES[seed % len(LANGUAGES)])
        assert broken_promises(record) == set(), seed


def test_the_culprit_lies_only_as_the_table_is_told(games):
    """About a place, and about the time of the event in their own alibi."""
    lies = Counter()
    for seed, game in enumerate(games):
        dinner = plan_dinner(game, "en", seed)
        case, record = dinner.telling.case, dinner.record()
        own_time = f"event:{case.sighting_of(case.culprit).event.number}"
        for each in record["statements"]:
            if not holds(each["claim"], record["solution"]):
                lies[{f"room:{case.culprit.id}": "place", own_time: "time"}[each["claim"][1]]] += 1
    assert lies["place"] == len(games) and lies["time"]


def test_any_suspect_can_be_made_the_culprit(games):
    game = of_size(games, 5)[-1]
    for suspect in game.printed(Kind.SUSPECT):
        record = record_of(game, 1, culprit=suspect)
        assert record["solution"]["culprit"] == suspect.id and not broken_promises(record)


def test_a_seed_is_the_same_case_in_every_language(games):
    records = [record_of(games[-1], 3, language) for language in LANGUAGES]
    assert len({json.dumps([each["claim"] for each in record["statements"]]) for record in records}) == 1


def test_casts_of_one_size_get_different_cases_from_one_seed(games):
    solutions = [record_of(game, 1) for game in of_size(games, 6)]
    assert len({each["unknowns"]["culprit"].index(each["solution"]["culprit"]) for each in solutions}) > 2


def say(record, speaker, claim, round_number=3):
    record["statements"].append({"round": round_number, "speaker": speaker, "text": "", "claim": claim})


def keep(record, is_kept):
    record["statements"] = list(filter(is_kept, record["statements"]))


def spread_over_seven_lines(record, guilty, innocent):
    """The innocent is cleared only by a chain of seven exhibits."""
    links = [["not", ["is", "culprit", innocent]], *(["is", f"link:{number}", "yes"] for number in range(6))]
    record["unknowns"] |= {link[1]: ["yes", "no"] for link in links[1:]}
    record["solution"] |= {link[1]: "yes" for link in links[1:]}
    record["statements"] = []
    say(record, None, links[-1])
    for effect, cause in pairwise(links):
        say(record, None, ["or", ["not", cause], effect])
    for other in set(record["unknowns"]["culprit"]) - {guilty, innocent}:
        say(record, None, ["not", ["is", "culprit", other]])


FLAWS = {
    "the solution is one of the possible worlds": lambda it, guilty, other: it["solution"].update(weather="wet"),
    "the rules are true": lambda it, guilty, other: it["rules"].append({"claim": ["is", "culprit", other]}),
    "the evidence is true": lambda it, guilty, other: say(it, None, ["is", "culprit", other]),
    "the innocent tell the truth": lambda it, guilty, other: say(it, other, ["not", ["is", "culprit", guilty]]),
    "the culprit lies": lambda it, guilty, other: keep(it, lambda each: each["speaker"] != guilty),
    "only the culprit is left": lambda it, guilty, other: keep(it, lambda each: each["speaker"]),
    "not before the last round": lambda it, guilty, other: [each.update(round=2) for each in it["statements"]],
    "every innocent is needed": lambda it, guilty, other: [
        say(it, None, each["claim"]) for each in list(it["statements"]) if each["speaker"] == other
    ],
    "the shortlist is short": lambda it, guilty, other: [each.update(round=3) for each in it["statements"]],
    "a few lines clear each innocent": spread_over_seven_lines,
}


@pytest.mark.parametrize("promise", FLAWS)
def test_a_planted_flaw_is_caught(games, promise):
    record = record_of(of_size(games, 8)[0], 1)
    guilty = record["solution"]["culprit"]
    FLAWS[promise](record, guilty, next(each for each in record["unknowns"]["culprit"] if each != guilty))
    assert promise in broken_promises(record)


def test_the_solution_names_the_shortlist_that_the_solver_finds(games):
    for seed, game in enumerate(games[::3]):
        dinner = plan_dinner(game, "en", seed)
        left = Table(dinner.record()).left(lambda statement: statement["round"] < 3)
        assert left == [part.id for part in dinner.telling.case.shortlist]


def measures(dinner):
    """For each thing that a guesser might count, its value for each part."""
    telling, parts, said = dinner.telling, dinner.telling.case.parts, dinner.record()["statements"]
    turns = {part: [telling.turns[part, number] for number in ROUNDS] for part in parts}
    lines = {part: [each.text for turn in turns[part] for each in (*turn.tells, *turn.admits)] for part in parts}
    lines = {part: [*lines[part], telling.held_back(part), telling.stunt(part)] for part in parts}
    booklets = [
        unstressed(
            " ".join([*lines[part], *(f"{turn.question} {turn.aim} {turn.score} {turn.reply}" for turn in turns[part])])
        )
        for part in parts
    ]
    heard, stated = " ".join(booklets), " ".join(each["text"] for each in said)
    names = [rf"\b{re.escape(dinner.words.name(part))}\b" for part in parts]
    return {
        "length": [len(booklet) for booklet in booklets],
        "words": [len(booklet.split()) for booklet in booklets],
        "seat": list(range(len(parts))),
        "turn": [telling.orders[1].index(part) for part in parts],
        "mentions": [len(re.findall(name, heard)) for name in names],
        "mentions in statements": [len(re.findall(name, stated)) for name in names],
        "statements": [sum(each["speaker"] == part.id for each in said) for part in parts],
        "length of statements": [sum(len(each["text"]) for each in said if each["speaker"] == p.id) for p in parts],
    }


def edges(dinners, measured=measures):
    """By how many points each guess beats chance. Ties are shared."""
    gains = Counter()
    for dinner in dinners:
        case = dinner.telling.case
        for name, values in measured(dinner).items():
            for pick in (min, max):
                is_picked = values[case.parts.index(case.culprit)] == pick(values)
                gains[f"{pick.__name__} {name}"] += is_picked / values.count(pick(values)) - 1 / len(values)
    return {guess: 100 * gain / len(dinners) for guess, gain in gains.items()}


def test_a_guess_that_works_is_noticed(games):
    def longer_if_guilty(dinner):
        case = dinner.telling.case
        return {"length": [part == case.culprit for part in case.parts]}

    assert edges([plan_dinner(games[0], "en", 1)], longer_if_guilty)["max length"] > 50


@pytest.mark.slow
@pytest.mark.parametrize("sizes", [(4, 5, 6), (7, 8, 9), (10, 11, 12)])
def test_no_guess_beats_chance_by_three_points(games, sizes):
    """The standard error is at most 0.85 points for the small tables, and 0.6 for the large."""
    tables = [game for size in sizes for game in of_size(games, size)]
    found = edges([plan_dinner(tables[seed // 4 % len(tables)], LANGUAGES[seed % 4], seed) for seed in range(2000)])
    print(sizes, {guess: round(edge, 1) for guess, edge in found.items() if edge > 1})
    assert max(found.values()) <= 3


def cases_of(games, count):
    for seed in range(count):
        game = games[seed % len(games)]
        yield plot(*(game.printed(kind) for kind in (Kind.SUSPECT, Kind.ROOM, Kind.WEAPON)), seed)


def test_on_the_shortlist_neither_a_quoted_time_nor_a_stand_in_marks_the_culprit(games):
    guilty, chance, timed_by_another = Counter(), Counter(), 0
    for case in cases_of(games, 1500):
        keepers = {event.timekeeper for event in case.events}
        timed_by_another += case.sighting_of(case.culprit).event.timekeeper not in (None, case.culprit)
        for part in case.shortlist:
            for sign in ["time"] * (part in keepers) + ["stand-in"] * case.marks[part].has_double:
                guilty[sign] += part == case.culprit
                chance[sign] += 1 / len(case.shortlist)
    assert all(0.88 < guilty[sign] / chance[sign] < 1.12 for sign in ("time", "stand-in")), (guilty, chance)
    assert timed_by_another > 300


def test_a_bathroom_holds_one_person_and_neither_the_deed_nor_the_stand_in(games):
    seen = set()
    for case in cases_of(games, 400):
        cramped = [(part, room) for part, room in case.claimed.items() if is_cramped(room)]
        seen |= {room.id for _, room in cramped}
        assert not is_cramped(case.scene) and len({room for _, room in cramped}) == len(cramped)
        assert not any(case.marks[part].has_double for part, _ in cramped)
        assert case.narrowing is not Narrowing.CROWD or len(case.shortlist) == 3
        assert case.marks[case.culprit].has_double == (case.flaw is Flaw.DOUBLE)
    assert {"bathroom", "bedroom", "plank"} <= seen


def test_no_flavour_names_an_object_of_the_kit(games):
    for seed in range(5):
        words = plan_dinner(games[-1], "en", seed).words
        lines = [line for pool in ("grumbles", "denials", "theories") for line in words.pool(pool)]
        assert lines and not re.search("ladder|umbrella|teapot", " ".join(lines))
