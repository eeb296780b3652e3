"""Motives and a kit's own kinds of card."""

import pickle

import pytest

import kitgen
from kitgen.kit.loading.game_choice import Choice, choose
from kitgen.kit.loading.kit import read_kit
from kitgen.kit.model.card import MOTIVE, Kind, Role
from kitgen.support.complaints import KitError

TIME = Kind.further("time")
BOTH = """
    kinds:
      time: {name: Time, question: "When?", cards: [Dawn, Noon, Midnight]}
    motives: [Hunger, Revenge, A dare, Envy, Pride]
"""


def ids(kit, kind):
    return [card.id for card in kit.of(kind)]


def test_further_kinds_follow_the_usual_three(desk):
    kit = desk.load(BOTH)
    assert [kind.key for kind in kit.kinds] == ["suspects", "weapons", "rooms", "motives", "time"]
    assert [kind.role for kind in kit.kinds] == [Role.PAWN, Role.PLAIN, Role.PLACE, Role.PLAIN, Role.PLAIN]
    assert kit.cards[-1].kind is TIME is kit.kinds[-1] is pickle.loads(pickle.dumps(TIME))
    assert [kit.word(key)("fr") for key in (TIME.value, TIME.plural, TIME.question)] == ["Time", "Time", "When?"]
    assert [kit.symbol_of(kind) for kind in kit.kinds] == ["person", "key", "house", "bulb", "clock"]
    assert len({kit.colour_of(kind) for kind in kit.kinds}) == 5
    assert [count for _, count in choose(kit).counts] == [3, 3, 4, 5, 3]
    assert list(Kind) == ["suspect", "weapon", "room"]


def test_french_spellings_and_a_key_of_several_words(desk):
    kit = desk.load("""
        mobiles: [Faim, Vengeance]
        familles:
          Météo du jour: {pluriel: Météos, couleur: rouge, symbole: feuille, cartes: [Pluie, Neige, Vent]}
          couleur: [Bleu, Vert]
        partie: {météo du jour: 2, Mobiles: 2, couleurs: 2}
        mots: {mobile: Raison, couleurs: Teintes, suggestion: "{suspect} {pièce} {arme} {mobile} {Météo du jour}"}
        exemple: [Neige, Faim]
    """)
    weather, colour = kit.kinds[4:]
    assert dict(kit.play) == {MOTIVE: 2, weather: 2, colour: 2}
    words = (weather.value, weather.plural, weather.question, "motive", colour.plural)
    assert [kit.word(key)("fr") for key in words] == ["Météo du jour", "Météos", "Météo du jour ?", "Raison", "Teintes"]
    assert kit.word("suggestion")("fr") == "{suspect} {room} {weapon} {motive} {meteo_du_jour}"
    assert (kit.colour_of(weather), kit.symbol_of(weather), kit.example) == ("#ff0000", "leaf", ("neige", "faim"))


def test_lists_in_files_of_their_own(desk):
    desk.write("party/mobiles.yaml", "- Hunger\n- Envy\n")
    desk.write("party/times.csv", "name_en,name_fr\nDawn,Aube\nNoon,Midi\n")
    desk.write("party/kit.yaml", "extends: junior\nkinds: {time: {cards: times.csv}}\n")
    kit = read_kit(desk.folder / "party").kit
    assert (ids(kit, MOTIVE), ids(kit, TIME)) == (["hunger", "envy"], ["dawn", "noon"])


def test_each_kind_is_inherited_changed_or_removed_by_itself(desk):
    desk.kit_file(BOTH + "    play: {motives: 3, time: 2}\n").rename(desk.folder / "base.yaml")
    kit = desk.load(
        "extends: base\nmotives: {drop: [envy], add: [Love]}\nkinds: {time: {drop: [noon]}, pet: [Cat, Dog]}"
    )
    assert (ids(kit, MOTIVE)[-2:], ids(kit, TIME), len(kit.kinds)) == (["pride", "love"], ["dawn", "midnight"], 6)
    assert kit.word(TIME.question)("en") == "When?"
    assert desk.load("extends: base\nmotives:").play == ((TIME, 2),)
    assert (
        desk.load("extends: base\nkinds:\n  time:").kinds[3:]
        == desk.load("extends: base\nkinds:").kinds[3:]
        == (MOTIVE,)
    )
    assert desk.warnings("extends: moya\nmotives: [Hunger, Envy]") == []


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        ("kinds: [Dawn, Noon]", ("kinds_expected", 1)),
        ("kinds:\n  cards: [Dawn, Noon]", ("kinds_expected", 2)),
        ("kinds:\n  time: {name: Time}", ("kind_without_cards", 2)),
        ("kinds:\n  time:", ("kind_without_cards", 2)),
        ("kinds:\n  time: {crads: [Dawn, Noon]}", ("unknown_key", 2)),
        ("kinds:\n  time: {symbol: sun, cards: [Dawn, Noon]}", ("unknown_value", 2)),
        ("kinds:\n  lieux: [Here, There]", ("kind_name_taken", 2)),
        ("kinds:\n  envelope: [Red, Blue]", ("kind_name_taken", 2)),
        ("kinds:\n  time: [Dawn, Noon]\n  times: [Dusk, Night]", ("repeated_kind", 3)),
        ("kinds:\n  motive: [Greed, Envy]\nmotives: [Love, Hate]", ("repeated_kind", 3)),
        ("motives: [Greed, Envy]\nkinds:\n  a: [A, B]\n  b: [C, D]\n  c: [E, F]", ("too_many_kinds", 5)),
        ("motives: []", ("no_cards", 1)),
        ("motives: [Greed, greed]", ("repeated_card", 1)),
        ("play: {motives: 3}", ("unknown_key", 1)),
        ('words: {suggestion: "{suspect} {room} {weapon} {motive}"}', ("unknown_slot", 1)),
    ],
)
def test_a_mistake_has_its_line(desk, text, mistake):
    assert desk.mistakes(text) == [mistake]


def test_a_line_of_a_story_that_starts_like_a_new_key_stays_text(desk):
    kit = desk.load("story: Le gâteau a disparu.\n  Question : qui ?\n  Mobile : la faim.\n  Portraits : six.")
    assert kit.story("fr") == "Le gâteau a disparu. Question : qui ? Mobile : la faim. Portraits : six."


def test_further_cards_are_chosen_by_their_kind(desk):
    kit = desk.load(BOTH)
    game = choose(kit, Choice(further=(("mobiles", ("envy", "A dare")), ("Times", ("dawn", "noon")))))
    assert [card.id for card in game.deck[10:]] == ["a-dare", "envy", "dawn", "noon"]
    for further, cure in ((("tme", ("dawn",)), "“time”"), (("motives", ("dawn",)), "--choose time=")):
        with pytest.raises(KitError) as error:
            choose(kit, Choice(further=(further,)))
        assert cure in error.value.complaints[0].cure("en")


@pytest.mark.parametrize("time", [{"time": ["dawn", "noon"]}, "time=Dawn, Noon", ["time=dawn", "time=noon"]])
def test_the_api_chooses_further_cards(desk, time):
    assert kitgen.check(desk.load(BOTH), motives="envy,pride", choose=time, games=1).solutions == 3 * 3 * 4 * 2 * 2
    with pytest.raises(KitError, match="--choose"):
        kitgen.check(desk.load(BOTH), choose="Dawn")
