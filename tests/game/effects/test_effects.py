"""Games with powers and events pass the referee, keep deduction exact, and are fair."""

import json
import re
from collections import Counter
from copy import deepcopy
from functools import cache
from itertools import cycle, islice, product
from pathlib import Path

import pytest

from kitgen import api
from kitgen.game.effects.events import EVENTS
from kitgen.game.effects.powers import POWERS
from kitgen.game.notebook import ENVELOPE
from kitgen.game.seating import Seating
from kitgen.game.simulation import GameBatch, matches, simulate
from kitgen.game.statistics import percentile, table_of
from kitgen.game.trace import trace_line
from kitgen.kit.effects import character_cards, event_names, power_names
from kitgen.support.resources import CONTENT
from tests.game.effects import referee
from tests.game.effects.referee import ALL, replay
from tests.game.notebook.positions import Position, sat_holders
from tests.game.referee import FoulError
from tests.game.small_kits import moya, party

SKILLS = ("casual", "novice", "expert")
HOUSES = ("", "two-dice, even-hands", "two-players", "no-board, two-players")
VARIANTS = [(rules, house) for rules in ("moya", "classic", "junior") for house in HOUSES]


def game_of(rules="moya", house=""):
    further = "motives: [Greed, Envy, Fun]" if "two-dice" in house else ""
    return party(f"players: 8\nrules: {rules}\nhouse: [powers, events, {house}]\n{further}")


def dealt(game, players, games, first_skill=0):
    """Games, each with its skills, at a table where all three skills sit in turn."""
    skills = tuple(islice(cycle(SKILLS), first_skill, first_skill + players))
    return ((match, skills) for match in matches(GameBatch(Seating.of(game, players), skills, first_skill, 0, games)))


def traces(game, players, games, first_skill=0):
    for match, skills in dealt(game, players, games, first_skill):
        match.play()
        yield json.loads(trace_line(match, skills))


def effects_in(trace):
    """Each use of an effect, with the skill of its player."""
    for turn in trace["turns"]:
        skill = trace["seats"][turn["seat"]]["skill"]
        yield from ((effect, skill) for effect in (turn["power"], turn["event"]) if effect)
        yield from (("eavesdrop", trace["seats"][seat]["skill"]) for seat in turn["overheard_by"])


def test_the_engine_has_every_effect_that_a_kit_may_name():
    assert (tuple(POWERS), tuple(EVENTS)) == (power_names(), event_names())


@pytest.mark.parametrize("games", [1, pytest.param(40, marks=pytest.mark.slow)])
def test_every_skill_uses_every_effect_legally_under_all_rules(games):
    used, played = Counter(), 0
    for number, game in enumerate(game_of(*variant) for variant in VARIANTS):
        for players in game.tables:
            for trace in traces(game, players, games, (number + players) % 3):
                replay(trace)
                used.update(effects_in(trace))
                played += 1
    print(played, "games; the rarest use:", used.most_common()[-1])
    assert played == 80 * games
    assert {effect for effect, _ in used} == {*POWERS, *EVENTS}
    assert games == 1 or set(used) == set(product((*POWERS, *EVENTS), SKILLS))


@pytest.mark.parametrize("deck", ["[full-speed]", "[open-answer, passages-shut]", "[face-up]", "[gather, roll-call]"])
def test_a_deck_of_one_or_two_cards_is_played_legally(deck):
    for trace in traces(party(f"house: [powers, events]\nevents: {deck}"), 3, 4):
        replay(trace)


def test_a_suspect_keeps_its_power_and_sits_in_every_seat():
    seats = [list(enumerate(trace["seats"])) for trace in traces(moya(None, "powers"), 3, 60)]
    held = {(seat["suspect"], seat["power"]) for table in seats for _, seat in table}
    assert held == {(card.id, power.does) for card, power in character_cards(moya(None, "powers")).items()}
    assert len({(number, seat["power"]) for table in seats for number, seat in table}) == 3 * len(POWERS)


def test_two_players_peek_instead_of_using_a_power_that_needs_three():
    held = {seat["power"] for trace in traces(game_of("junior"), 2, 30) for seat in trace["seats"]}
    assert held == set(POWERS) - {"eavesdrop", "interview", "ask-on"}


@cache
def sample(rules):
    return [*traces(game_of(rules), 4, 60)]


def using(effect, *keys):
    return lambda turn: effect in (turn["power"], turn["event"]) and all(turn[key] for key in keys)


def use_of(turn, effect):
    return turn["power_use" if effect in POWERS else "event_use"]


def showing(effect):
    return lambda turn: using(effect)(turn) and use_of(turn, effect)["shows"]


def hides_card(effect):
    return lambda turn, trace: use_of(turn, effect)["shows"].pop()


def shows_solution(effect):
    return lambda turn, trace: use_of(turn, effect)["shows"][0].update(card=trace["envelope"][0])


def shows_to(effect, viewer):
    return lambda turn, trace: use_of(turn, effect)["shows"][0].update(to=viewer(turn))


def sets(**values):
    return lambda turn, trace: turn.update(values)


def second_elsewhere(turn, trace):
    named = turn["second"]["suggests"]
    named[2] = next(room for room in trace["cards"]["rooms"] if room != named[2])


def accuses_as_suggested(turn, trace):
    turn["accuses"] = turn["suggests"]


def walks_only_its_roll(turn, trace):
    turn.update(path=turn["path"][:1], enters=None)


def peeks_at_self(turn, trace):
    turn["power_use"]["rival"] = turn["seat"]


def overhears_own_card(turn, trace):
    turn["overheard_by"] = [turn["refuted_by"]]


def overhears_twice(turn, trace):
    turn["overheard_by"] *= 2


CARD = {"from": 0, "to": 1, "card": "ann"}
SHOWING_EFFECTS = ("peek", "interview", "ask-on", "all-show", "face-up", "trade", "roll-call")
# The effect, the foul, the turns in which it can be planted, and how.
FOULS = [
    *((effect, f"bad {effect}", showing(effect), hides_card(effect)) for effect in SHOWING_EFFECTS),
    *((effect, f"bad {effect}", showing(effect), shows_solution(effect)) for effect in SHOWING_EFFECTS),
    ("peek", "bad peek", showing("peek"), shows_to("peek", lambda turn: ALL)),
    ("peek", "no such rival", using("peek"), peeks_at_self),
    ("face-up", "bad face-up", showing("face-up"), shows_to("face-up", lambda turn: turn["seat"])),
    ("dash", "dash after rolling", using("dash"), sets(roll=3, dice=[3])),
    ("dash", "not another room", using("dash"), sets(enters=None)),
    ("dash", "card shown for no reason", using("dash"), sets(power_use={"shows": [CARD]})),
    ("suggest-twice", "suggested another room", using("suggest-twice"), second_elsewhere),
    ("suggest-twice", "bad second suggestion", using("suggest-twice"), sets(power=None)),
    ("eavesdrop", "bad eavesdrop", lambda turn: turn["overheard_by"], overhears_own_card),
    ("eavesdrop", "power not held", lambda turn: turn["overheard_by"], overhears_twice),
    ("from-afar", "suggested without entering", using("from-afar"), sets(power=None)),
    ("from-afar", "power without a suggestion", using("from-afar"), sets(suggests=None)),
    ("from-afar", "accused from afar", using("from-afar"), accuses_as_suggested),
    ("extra-turn", "out of turn", using("extra-turn"), sets(power=None)),
    ("extra-turn", "power when out", using("extra-turn", "suggests"), accuses_as_suggested),
    ("gather", "moved as well", using("gather"), sets(path=[[1, 1]])),
    ("any-room", "not another room", using("any-room"), sets(enters="moon")),
    ("any-room", "event not in the pile", using("any-room"), sets(event="earthquake")),
    ("passages-shut", "passage is shut", using("passages-shut"), sets(passage=True, path=[])),
    ("full-speed", "stopped short", lambda turn: using("full-speed")(turn) and turn["path"][1:], walks_only_its_roll),
    ("full-speed", "rolled at full speed", lambda turn: turn["path"] and not turn["dice"], sets(roll=6, dice=[6])),
    ("open-answer", "event at the wrong time", using("open-answer"), sets(event=None)),
    ("open-answer", "event at the wrong time", using("open-answer"), sets(roll=2, dice=[2])),
]


@pytest.mark.parametrize(("effect", "foul", "applies", "plant"), FOULS, ids=[f"{it[0]}: {it[1]}" for it in FOULS])
def test_a_planted_foul_is_caught(effect, foul, applies, plant):
    played = sample("classic" if foul == "accused from afar" else "moya")
    places = [(trace, at) for trace in played for at, turn in enumerate(trace["turns"][:-1]) if applies(turn)]
    assert places
    for trace, at in places[:3]:
        trace = deepcopy(trace)
        plant(trace["turns"][at], trace)
        with pytest.raises(FoulError) as caught:
            replay(trace)
        assert (caught.value.rule, caught.value.turn) == (foul, at + (foul == "out of turn"))


def test_a_second_answer_kept_secret_while_answers_are_open_is_caught():
    game = party(
        "house: [powers, events]\nevents: [open-answer]", "{name: A, power: ask-on}, {name: B, power: ask-on}, C"
    )
    trace, turn = next(
        (trace, turn)
        for trace in traces(game, 3, 100)
        for turn in trace["turns"]
        if showing("ask-on")(turn) and turn["power_use"]["shows"][0]["to"] == ALL
    )
    replay(trace)
    turn["power_use"]["shows"][0]["to"] = turn["seat"]
    with pytest.raises(FoulError, match="bad ask-on"):
        replay(trace)


def test_every_effect_and_every_new_foul_is_planted():
    def fouls(path):
        return set(re.findall(r'(?:require|shows)\(.*, "([a-z -]+)"[,)]', path.read_text(encoding="utf-8")))

    source = Path(referee.__file__)
    assert {effect for effect, *_ in FOULS} == {*POWERS, *EVENTS}
    assert fouls(source) - fouls(source.parents[1] / "referee.py") <= {foul for _, foul, *_ in FOULS}


def positions(game, players, seed):
    """At every fifth turn of a game: what the referee says that an expert has learnt, and what the expert concludes."""
    ((match, skills),) = dealt(game, players, 1, first_skill=2 + 3 * seed)
    expert, take_turn, concluded = match.players[0], match.take_turn, {}

    def watched(player):
        if len(match.turns) % 5 == 4:
            expert.think()
            concluded[len(match.turns)] = (*expert.notes.hands(), expert.notes.envelope())
        return take_turn(player)

    match.take_turn = watched
    match.play()
    trace = json.loads(trace_line(match, skills))
    facts, ids = replay(trace).facts, match.seating.recast([suspect for suspect, _ in match.cast]).cards
    piles = [*(seat["hand"] for seat in trace["seats"]), trace["face_up"], trace["face_down"]]
    at_first = [("has", pile, card) for pile in (0, players) for card in piles[pile]]
    for turns, places in concluded.items():
        learnt = [fact for turn, who, fact in facts if turn < turns and who in (0, ALL)]
        held = dict(zip([*range(len(piles)), ENVELOPE], places, strict=True))
        holders = {card: {place for place in held if held[place] >> bit & 1} for bit, card in enumerate(ids)}
        yield Position([*trace["cards"].values()], [*map(len, piles)], at_first + learnt), holders


@pytest.mark.parametrize("count", [60, pytest.param(1000, marks=pytest.mark.slow)])
def test_an_experts_deductions_equal_the_sat_solvers(count):
    tables = [(game, players) for game in (game_of(*variant) for variant in VARIANTS) for players in game.tables]
    found = (each for seed in range(count) for each in positions(*tables[11 * seed % len(tables)], seed))
    for position, holders in islice(found, count):
        assert holders == sat_holders(position)
        count -= 1
    assert count == 0


def test_events_shorten_the_median_game():
    plain, eventful = (simulate(moya(None, *house), ("casual",) * 4, 400) for house in ((), ("events",)))
    assert percentile(eventful.seconds, 50) < percentile(plain.seconds, 50)


@pytest.mark.slow
@pytest.mark.parametrize("kit", [*sorted(path.name for path in (CONTENT / "kits").iterdir()), "party"])
def test_each_power_is_within_three_points_of_its_share_at_a_table_of_four(kit):
    house = ("powers", "even-hands")
    game = api.game_of(party().kit if kit == "party" else api.load_kit(kit), api.Choice(house=house))
    powers = table_of(Seating.of(game, 4), simulate(game, ("casual",) * 4, 20_000)).powers
    print(kit, {power.id: round(100 * power.win_rate, 1) for power in powers})
    assert max(abs(power.win_rate - 1 / 4) for power in powers) < 0.03
