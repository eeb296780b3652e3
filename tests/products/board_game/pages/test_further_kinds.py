"""A kit with six kinds of card, in every part."""

import json
import re
from dataclasses import replace
from itertools import combinations

import pytest

from kitgen import api
from kitgen.paper.artwork.card_pictures import kind_badge
from kitgen.paper.artwork.game_phrases import suggestion
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.paint import Ink
from kitgen.paper.press.options import PrintOptions
from kitgen.products.board_game.export import tabletop
from kitgen.products.board_game.pages.cards import draw_cards
from kitgen.products.board_game.pages.catalog import draw_part
from kitgen.products.board_game.pages.door_signs import draw_signs
from kitgen.products.board_game.pages.extras.selection import draw_extras
from kitgen.products.board_game.pages.pad import draw_pad
from kitgen.products.board_game.pages.rulebook.example_cards import example_cards
from kitgen.support.words.text import Text
from tests.cutouts import badly_set, brief_of, least_difference, page_each, seen
from tests.reading import clashes, quick_text, rulebook

KIT = """
title: Who hid the remote?
suspects: [Gran, Dad, Zoé, Biscuit]
weapons: [Cushion, Slipper, Teapot]
rooms: [Lounge, Kitchen, Shed, Loft, Hall, Study]
motives: [Hunger, Revenge, A dare]
kinds:
  time: {name: Time, question: "When?", cards: [Dawn, Noon]}
  number: {name: Accomplice, question: "With whom?", cards: [The cat, Nobody]}
"""
THREE = r"(?i)\b(three|trois)\b|other two|deux autres|with what, and where|and with what|et avec quoi|avec quoi et où"


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    file = tmp_path_factory.mktemp("kinds") / "six.yaml"
    file.write_text(KIT, encoding="utf-8")
    return api.load_kit(file)


@pytest.mark.parametrize(
    ("lang", "house", "said"),
    [
        (
            "en",
            (),
            [
                "Six cards are hidden in the envelope.",
                "Each holds one answer. Who? With what? Where? Why? When? With whom?",
                "one Room card, one Motive card, one Time card and one Accomplice card.",
                "name one Suspect, one Object, one Motive, one Time, one Accomplice and the room you are in",
                "in the Lounge, with the Cushion. Why? Hunger. When? Dawn. With whom? The cat.",
                "Motive, Time and Accomplice cards have no tokens",
                "2 Accomplice cards 7 tokens",
            ],
        ),
        ("fr", ("no-board",), ["Six cartes sont cachées", "Pourquoi ? Hunger.", "l'une des cinq autres cartes"]),
    ],
)
def test_the_rulebook_counts_and_names_every_kind(kit, lang, house, said):
    proof = rulebook(api.brief_for(api.game_of(kit, api.Choice(house=house)), lang))
    text = quick_text(proof)
    assert [words for words in said if words not in text] == []
    assert not re.search(THREE + r"|[{}]", text)
    assert not clashes(proof, 1) and not clashes(proof, 3)


def test_a_kind_that_the_authors_sentence_leaves_out_follows_it(kit):
    sentence = Text.of("{suspect} hid it {room} {weapon} at {time}.")
    brief = brief_of(replace(kit, words=(*kit.words, ("suggestion", sentence))))
    said = suggestion(brief, example_cards(brief.game), "en")
    assert said.endswith("with the Cushion at Dawn. Why? Hunger. With whom? The cat.")


def test_the_pieces_show_every_kind_legibly(kit):
    brief = brief_of(kit, "en+fr", ("no-board",), tuck_box=True, card_size="mini")
    cards, pad, team = draw_cards(brief).items[-7:], draw_pad(brief).items, draw_signs(brief).items[-1:]
    extras = draw_extras(brief).items
    assert not badly_set([*cards, *pad, *team, *extras], margin=0.3)
    assert page_each(cards).text(0) == "Hunger Motive · Mobile"
    assert re.search("Motives.*A dare.*Time.*Noon.*Accomplice.*Nobody", page_each(pad).text())
    assert re.search("Suspect.*Object.*Room.*Motive.*Time.*Accom.*Who showed", page_each(team).text())
    text = page_each(extras).text()
    assert "Why? When? With whom?" in text and "name six cards" in text and not re.search(THREE, text)


def test_the_board_asks_every_question(kit):
    board = draw_part(api.brief_for(api.game_of(kit), "en", PrintOptions(board_pages=1)), "board")
    assert "Who? With what? Where? Why? When? With whom?" in page_each(board.items).text()


def test_each_kind_has_its_own_colour_and_symbol(kit):
    brief = brief_of(kit)
    badges = [kind_badge(brief, kind, 10) for kind in kit.kinds]
    assert least_difference([seen(badge, Box(0, 0, 10, 10), Ink.MONO, 150) for badge in badges]) > 0.05
    grounds = [seen(badge, Box(4.5, 0.5, 1, 0.5), dpi=150).mean(axis=(0, 1)) for badge in badges]
    assert min(abs(one - other).max() for one, other in combinations(grounds, 2)) > 30


def test_the_tabletop_save_has_a_deck_of_each_kind_and_nothing_lies_on_another(kit, monkeypatch):
    monkeypatch.setattr(tabletop, "DPI", 10)
    files = tabletop.tabletop_files(brief_of(kit, house=("no-board",)), "https://example.org")
    things = json.loads(files["six.json"])["ObjectStates"]
    decks = [thing["Nickname"] for thing in things if thing["Name"] == "DeckCustom"]
    assert decks == ["Suspects", "Objects", "Rooms", "Motives", "Time", "Accomplice"]
    assert sum(thing["Name"] == "Custom_Tile" for thing in things) == 7
    spots = [complex(thing["Transform"]["posX"], thing["Transform"]["posZ"]) for thing in things]
    assert min(abs(one - other) for one, other in combinations(spots, 2)) >= 1.5
