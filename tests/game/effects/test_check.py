"""What `check` says of powers and events, and how a kit's own are read."""

import json

import pytest

from kitgen import api
from kitgen.game.check import check
from kitgen.game.findings import inspect
from kitgen.game.findings.effects import has_own_mix
from kitgen.kit.effects import character_cards, event_deck, event_names, power_names
from kitgen.support.complaints import KitError
from tests.game.small_kits import party
from tests.game.test_referee import traced

BOTH = "house: [powers, events]\n"
OWN_POWER = "{name: Ann, power: {text: Sing.}}, {name: Bob, power: none}, {name: Cyril, power: dash}, Dora"


def notes(game, code):
    found = [each for each in inspect(game) if each.code == code]
    assert all("{" not in each.complaint("fr") for each in found)
    return [each.complaint("en") for each in found]


def test_each_powers_share_and_the_events_are_those_of_the_traced_games():
    game = party(BOTH + "play: {suspects: 6}")
    (table,) = check(game, players=4, games=60, jobs=1, trials=False).as_json("en")["tables"]
    games = traced(game, 4, "casual", 60)
    assert [power["id"] for power in table["powers"]] == list(power_names())
    for power in table["powers"]:
        held = [(it, at) for it in games for at, seat in enumerate(it["seats"]) if seat["power"] == power["id"]]
        assert power["win_rate"] == round(sum(it["winner"] == at for it, at in held) / len(held), 4)
    assert table["events"]["per_game"] == round(sum(bool(t["event"]) for it in games for t in it["turns"]) / 60, 2)


def test_without_the_house_rules_nothing_is_added_to_json_or_traces():
    text = json.dumps([check(party(), players=3, games=2).as_json("en")["tables"], traced(party(), 3, "casual", 2)])
    assert "power" not in text and "event" not in text


def test_a_card_with_no_effect_is_named_and_changes_no_game():
    usual, own = party(BOTH), party(BOTH + "events: [usual, {name: Sea shanty, text: Sing a verse.}]")
    assert traced(usual, 3, "casual", 5) == traced(own, 3, "casual", 5)
    assert "Sea shanty" in notes(own, "not-simulated")[0] and not notes(usual, "not-simulated")
    assert len(event_deck(own)) == len(event_names()) + 1


def test_a_deck_that_does_nothing_takes_as_long_as_none():
    (table,) = check(party("house: events\nevents: [{text: Sing.}]"), players=3, games=30, trials=False).tables
    assert (table.events.per_game, table.events.minutes_without) == (0, table.minutes)


def test_an_own_power_is_named_and_left_out_of_the_shares():
    game = party(BOTH, OWN_POWER)
    assert "Ann" in notes(game, "not-simulated")[0]
    assert [card.id for card in character_cards(game)] == ["ann", "cyril", "dora"]
    assert [it.id for it in check(game, players=4, games=5, trials=False).tables[0].powers] == ["none", "dash", "peek"]


def test_cards_that_will_not_be_played_are_pointed_out_by_check_and_build():
    off = party("events: [gather]", OWN_POWER)
    assert [("--house powers" in it, "--house events" in it) for it in notes(off, "rule-is-off")] == [(1, 0), (0, 1)]
    assert "--house events" in api.render(off.kit, only="pad").notes[-1]("en")
    no_board = party("house: [powers, events, no-board]\nevents: [gather, trade]", OWN_POWER)
    power, event = notes(no_board, "unsuited-effect")
    assert "`dash` needs a board" in power and "`gather` needs a board" in event
    assert [card.does for card in event_deck(no_board)] == ["trade"]


def test_a_fair_mix_of_ones_own_draws_no_warning():
    game = party("house: [powers, even-hands]", ", ".join(f"{{name: {name}, power: peek}}" for name in "ABCD"))
    assert "unfair-power" not in {found.code for found in check(game, players=3, games=50, jobs=1).findings}


def test_house_rules_are_tried_at_a_table_of_eight():
    (table,) = check(party("players: 8"), players=8, games=5, jobs=1).tables
    assert "even-hands" in {trial.house for trial in table.trials}


@pytest.mark.parametrize("kit", ["manor"])
def test_the_powers_of_a_built_in_kit_and_of_its_copy_draw_no_note(kit, tmp_path):
    api.new(tmp_path / "copy", source=kit)
    for source in (kit, tmp_path / "copy"):
        for house in ((), ("powers", "no-board")):
            game = api.game_of(api.load_kit(source), api.Choice(house=house))
            assert not notes(game, "rule-is-off") and not notes(game, "unsuited-effect") and not has_own_mix(game)


def test_a_spreadsheets_column_gives_an_effect_or_else_a_name(tmp_path):
    (tmp_path / "guests.csv").write_text("name,power\nAnn,dash\nBob,Super speed\nCyril,\nDora,none\n")
    (tmp_path / "kit.yaml").write_text("extends: junior\nhouse: powers\nsuspects: guests.csv")
    ann, bob, cyril = character_cards(api.game_of(api.load_kit(tmp_path))).values()
    assert (ann.does, bob.does, bob.name("en"), cyril.does) == ("dash", "peek", "Super speed", "suggest-twice")


def test_a_renamed_suspect_does_not_inherit_a_power(tmp_path):
    (tmp_path / "kit.yaml").write_text("extends: moya\nsuspects: {add: [{id: crichton, name: Sam}]}")
    kit = api.load_kit(tmp_path)
    assert kit.card("aeryn").power and not kit.card("crichton").power


@pytest.mark.parametrize(
    ("more", "suspects", "words"),
    [
        ("events: [gatherr, flood]", 4, "flood"),
        ("events: [{name: Storm}]", 4, "does not say what happens"),
        ("events: [{does: peek}]", 4, "peek"),
        (f"events: [{{text: {'la ' * 90}}}]", 4, "room for 240"),
        (f"events: [{'trade, ' * 55}]", 4, "more than 54"),
        ("", "{name: Ann, power: fly}, Bob, Cyril", "fly"),
    ],
    ids=["unknown", "no rule", "a power", "long", "many", "unknown power"],
)
def test_a_mistake_in_a_card_is_refused_with_its_line(more, suspects, words):
    with pytest.raises(KitError) as caught:
        party(more, suspects)
    complaint = caught.value.complaints[-1]
    assert words in complaint("en") and complaint.place.line == (5 if more else 2)
