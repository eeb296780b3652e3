import json
from dataclasses import replace
from functools import cache

import pytest

from kitgen import api
from kitgen.kit.effects import event_names, power_names
from kitgen.kit.loading.picture_library import drawing_kinds
from kitgen.kit.loading.themes import built_in_theme
from kitgen.kit.model.card import Kind
from kitgen.kit.model.effect_card import EffectCard
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.paint import Ink
from kitgen.products.board_game.export.png import faces
from kitgen.products.board_game.export.tabletop import _Table
from kitgen.products.board_game.pages.cards import card_back
from kitgen.products.board_game.pages.catalog import draw_part
from kitgen.products.board_game.pages.extras.boxes import CARD_THICKNESS, deck_cartons
from kitgen.products.board_game.pages.extras.reminder import reminder
from kitgen.support import limits
from kitgen.support.complaints import KitError
from kitgen.support.resources import CONTENT, content
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages
from kitgen.support.words.text import Text
from tests.cutouts import badly_set, brief_of, kit_named, least_difference, page_each, seen
from tests.proofs import Proof, coloured

BOTH = ("powers", "events")
PARTY = """\
title: The party
players: 8
house: [powers, events]
suspects:
  - {name: Sam, power: {does: peek, name: Nothing gets past Sam}}
  - {name: Ann, power: {text: "Swap *seats* with {kinds}."}}
  - {name: Bob, power: none}
  - Cat
  - Dan
  - Eve
  - Fay
  - Gus
weapons: [Rope, Spoon, Torch, Whisk]
rooms: [Hall, Attic, Garden, Kitchen, Garage, Cellar, Library, Study, Bedroom]
events:
  - {name: Man overboard!, does: all-show}
  - {name: Sea shanty, text: Sing a verse.}
  - {does: trade, text: Psst! Over here., picture: 🦜}
  - roll-call
  - roll-call
"""


@pytest.fixture(scope="module")
def party(tmp_path_factory):
    file = tmp_path_factory.mktemp("party") / "party.yaml"
    file.write_text(PARTY, encoding="utf-8")
    return api.load_kit(file)


def pieces(brief):
    return [piece for name in BOTH for piece in draw_part(brief, name).items]


def texts(brief):
    proof = page_each(cards := pieces(brief))
    return {piece.name: plain(proof.text(page)) for page, piece in enumerate(cards)}


def plain(text):
    return " ".join(text.replace("\u2060", "").replace("’", "'").split())


@pytest.mark.parametrize("language", known_languages())
def test_every_theme_words_every_effect_in_its_own_way(language):
    assert tuple(entry(language, "effect_cards.powers.rules")) == power_names()
    assert tuple(entry(language, "effect_cards.events.rules")) == event_names()
    themes = content(f"locales/{language}/effect_themes.yaml")
    assert set(themes) == set(api.theme_names()) - {"parlour"} | {"usual"}
    for words in themes.values():
        assert (tuple(words["powers"]), tuple(words["events"])) == (power_names(), event_names())
        names = [*words["powers"].values(), *(card["name"] for card in words["events"].values())]
        assert len(set(names)) == len(names)
    lines = [card["line"] for words in themes.values() for card in words["events"].values()]
    assert len(set(lines)) == len(lines)


def test_every_theme_has_a_different_picture_for_each_event():
    themes = content("event_pictures.yaml")
    assert set(themes) == set(content("locales/en/effect_themes.yaml"))
    for pictures in themes.values():
        assert tuple(pictures) == (*event_names(), "own")
        assert len({pictures[effect][0] for effect in event_names()}) == len(event_names())
        for place, thing in pictures.values():
            assert drawing_kinds().get(place) == "room" or (CONTENT / place).is_file()
            assert drawing_kinds().get(thing) == "object" or api.can_print_emoji(thing)


@pytest.mark.parametrize(
    ("languages", "options"),
    [("de", {}), ("fr+de", {}), ("es", {"card_size": "mini"}), ("en", {"large_print": True, "card_size": "bridge"})],
)
def test_text_is_legible_and_well_inside_the_cut(languages, options):
    cards = pieces(brief_of("moya", languages, BOTH, **options))
    assert len(cards) == 9 + len(event_names())
    assert not badly_set(cards, margin=3)
    assert not badly_set([replace(card, front=card.back) for card in (cards[0], cards[-1])], margin=3 + 4)


@pytest.mark.slow
@pytest.mark.parametrize("theme", api.theme_names())
@pytest.mark.parametrize("language", known_languages())
def test_each_theme_prints_its_names_and_lines_whole(theme, language):
    brief = brief_of(replace(kit_named("moya"), theme=built_in_theme(theme)), language, BOTH)
    assert not badly_set(pieces(brief), margin=3)
    printed, words = texts(brief), entry(language, f"effect_themes.{'usual' if theme == 'parlour' else theme}.events")
    for effect, card in words.items():
        for wording in card.values():
            assert plain(brief.text(Text.of(wording), language)) in printed[f"event-{effect}"]


def test_the_longest_texts_that_a_kit_may_give_fit_in_two_languages():
    def longest(letters):
        return Text.of(en=("Wonderful words " * 20)[:letters].strip(), fr=("Mots magnifiques " * 20)[:letters].strip())

    own = EffectCard(name=longest(limits.EFFECT_NAME), text=longest(limits.EFFECT_TEXT))
    kit = kit_named("junior")
    kit = replace(
        kit, events=(own, replace(own, does="gather")), cards=(replace(kit.cards[0], power=own), *kit.cards[1:])
    )
    brief = brief_of(kit, "en+fr", BOTH)
    assert not badly_set(pieces(brief), margin=3)
    printed = texts(brief)
    assert all(own.text(each) in printed[card] for each in ("en", "fr") for card in ("power-fox", "event-own"))
    printout = api.render(kit, lang="en+fr", house=BOTH, only="events")
    assert [warning.key for warning in printout.warnings] == ["board_game_product.long-line"]
    assert "All pawns go there" in plain(Proof(printout.files["events.pdf"]).text())


def test_a_users_cards_come_out_as_typed(party):
    printed = texts(brief_of(party, house=("no-board",)))
    assert "power-bob" not in printed and len(printed) == 7 + 5
    assert all(words in printed["power-sam"] for words in ("Nothing gets past Sam", "At the start of your turn"))
    assert all(words in printed["power-ann"] for words in ("Swap *seats* with {kinds}.", "Once a game"))
    assert "Man overboard!" in printed["event-all-show"] and "One lump" not in printed["event-all-show"]
    assert printed["event-own"] == "Sea shanty Event Sing a verse. New round? Read aloud, then discard."
    assert "Psst! Over here. Pick another player." in printed["event-trade"]


@pytest.mark.parametrize(
    ("house", "when", "reminded", "steps"),
    [((), "Rolled a 1?", "On a 1,", "rolled 6."), (("two-dice",), "Rolled a double?", "On a double,", "rolled 12.")],
)
def test_cards_and_reminders_follow_the_dice(house, when, reminded, steps):
    brief = brief_of("manor", house=(*BOTH, *house))
    printed = texts(brief)
    assert all(when in text for name, text in printed.items() if name.startswith("event"))
    assert steps in printed["event-full-speed"] and [
        name for name in ("trade", "any-room") if "the number you rolled" in printed[f"event-{name}"]
    ] == ["trade"]
    assert reminded in plain(page_each([reminder(brief)]).text())


def test_a_power_that_needs_a_third_player_says_what_two_do():
    assert "Only two players?" not in texts(brief_of("manor", house=BOTH))["power-white"]
    printed = texts(brief_of("manor", house=(*BOTH, "two-players")))
    assert [name for name, text in printed.items() if "Only two players?" in text] == [
        "power-white",
        "power-green",
        "power-peacock",
    ]


def test_a_name_is_not_printed_over_another_effect():
    assert "Attacke!" in texts(brief_of("manor", "de", BOTH))["power-mustard"]
    assert "Attacke!" not in texts(brief_of("manor", "de", (*BOTH, "no-board")))["power-mustard"]


@pytest.mark.parametrize("ink", [Ink.COLOUR, Ink.MONO])
def test_events_share_a_back_that_no_other_card_has(ink):
    brief = brief_of("junior", house=BOTH)
    powers, events = (draw_part(brief, name) for name in BOTH)
    assert [side.name for side in faces(events)][len(events.items) :] == ["back"]
    box = Box(0, 0, *brief.options.card)
    backs = [seen(back, box, ink) for back in (card_back(brief), powers.items[0].back, events.items[0].back)]
    assert least_difference(backs) > 0.05
    assert bool(coloured(seen(events.items[0].front, box, ink))) == (ink is Ink.COLOUR)


def test_the_box_has_room_for_them():
    without, grown = (deck_cartons(brief_of("moya", house=house))[0].depth for house in ((), BOTH))
    assert grown - without == pytest.approx((9 + len(event_names())) * CARD_THICKNESS)


@cache
def rulebook(house):
    return plain(Proof(api.render("manor", house=house, only="rulebook").files["rulebook.pdf"]).text())


def test_the_rulebook_teaches_them_only_when_they_are_played():
    for words in ("6 character cards", "Take your suspect's character card", "once in a game, at the", "roll a 1,"):
        assert words in rulebook(BOTH) and words not in rulebook(())


def test_lost_cards_are_reprinted_in_their_own_decks(party):
    def reprinted(**options):
        files = api.render(party, house="no-board", **options).files
        return {name: plain(Proof(data).text()) for name, data in files.items()}

    files = reprinted(cards="Nothing gets past Sam,own up!,Rope")
    assert list(files) == ["cards.pdf", "powers.pdf", "events.pdf"]
    assert files["powers.pdf"].count("Once a game") == files["events.pdf"].count("Read aloud") == 1
    assert "Sam" not in files["cards.pdf"]
    assert list(reprinted(cards="Sam")) == ["cards.pdf"]
    assert reprinted(cards="Sam", only="powers", sets=2)["powers.pdf"].count("Nothing gets past Sam") == 2


def test_a_deck_that_the_game_lacks_is_refused():
    with pytest.raises(KitError) as refusal:
        api.render("junior", only="events")
    assert refusal.value.complaints[0].cure("en") == "Add --house events."


def test_a_class_plays_without_them_and_is_told():
    printout = api.render("school", house=BOTH, classroom=12, only="rules")
    assert "classroom_product.no-effects" in [warning.key for warning in printout.warnings]
    assert printout.files == api.render("school", classroom=12, only="rules").files


def test_the_tabletop_save_has_both_decks(monkeypatch):
    monkeypatch.setattr("kitgen.products.board_game.export.tabletop.DPI", 20)
    table = _Table(brief_of("junior", house=BOTH), "folder")
    *usual, powers, events = json.loads(json.dumps(list(table.decks())))
    sheets = [next(iter(deck["CustomDeck"].values())) for deck in (*usual, powers, events)]
    assert [sheet["UniqueBack"] for sheet in sheets] == [False, False, False, True, False]
    assert len({sheet["BackURL"] for sheet in sheets}) == 3
    assert {sheet[key].removeprefix("folder/") for sheet in sheets for key in ("FaceURL", "BackURL")} == {*table.images}
    assert powers["ContainedObjects"][0]["Nickname"] == "Sly peep" and not powers["Transform"]["rotZ"]
    assert events["Nickname"] == "Event cards" and events["Transform"]["rotZ"] == 180


@pytest.mark.slow
def test_eight_players_have_a_pawn_a_reminder_and_a_start_each(party):
    brief = api.brief_for(api.game_of(party))
    extras = {piece.name: piece.copies for piece in draw_part(brief, "extras").items}
    assert extras["reminder"] == sum(name.startswith("pawn-") for name in extras) == len(party.of(Kind.SUSPECT)) == 8
    files = api.render(party, only="rulebook,kit").files
    assert all(words in plain(Proof(files["rulebook.pdf"]).text()) for words in ("3 to 8", "1, 2, 3, 4, 5, 6, 7, 8"))
    assert all(words in plain(Proof(files["kit.pdf"]).text(0)) for words in ("Character cards", "Event cards"))
