from dataclasses import replace

import pytest

from kitgen.kit.loading.kit import read_kit
from kitgen.kit.model.card import Kind
from kitgen.kit.model.picture import Picture
from kitgen.paper.artwork.card_pictures import badge, portrait
from kitgen.paper.artwork.monograms import initials
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.paint import Ink
from tests.cutouts import brief_of, least_difference, plain_kit, seen


def test_a_class_of_one_colour_still_has_a_symbol_each():
    brief = brief_of(plain_kit([f"Pupil {number}" for number in range(32)]))
    badges = [seen(badge(brief, card, 8), Box(1, 1, 6, 6), Ink.MONO, 150) for card in brief.game.printed(Kind.SUSPECT)]
    assert least_difference(badges) > 0.02


def test_a_suspect_keeps_its_symbol_when_others_are_left_out():
    whole = brief_of()
    last = whole.game.printed(Kind.SUSPECT)[-1]
    chosen = replace(whole, game=replace(whole.game, deck=(last,)))
    assert (seen(badge(whole, last, 8), Box(0, 0, 8, 8)) == seen(badge(chosen, last, 8), Box(0, 0, 8, 8))).all()


@pytest.mark.parametrize(
    ("names", "letters"),
    [
        (["Grandma", "The postman", "l'école", "Uncle Bob"], ["G", "P", "É", "B"]),
        (["Spoon", "Skateboard", "Garden", "Garage"], ["Sp", "Sk", "Gd", "Ga"]),
        (["Ann", "Anna", "Amy", "Tom B", "Tom C"], ["A", "Aa", "Am", "TB", "TC"]),
        (["Crow's nest", "Cargo hold", "Captain's cabin"], ["CN", "CH", "Cp"]),
        (["Cargo hold", "The Cargo Hold", "Cargo hatch"], ["CH", "Ca", "Cr"]),
        (["007", "WC", "<b>Tom", "🎂", "The", "e\u0301clair"], ["007", "WC", "To", "?", "Th", "E\u0301"]),
    ],
)
def test_initials(names, letters):
    brief = brief_of(plain_kit(names))
    assert [initials(brief, card) for card in brief.game.printed(Kind.ROOM)] == letters


def test_people_wear_their_own_initials_and_no_other_letter():
    brief = brief_of(plain_kit(["Mamie Jo", "Tonton Marc", "Maman", "Uncle Bob"]))
    assert [initials(brief, card) for card in brief.game.printed(Kind.SUSPECT)] == ["MJ", "TM", "M", "B"]


@pytest.mark.parametrize("ink", Ink)
def test_monograms_of_one_name_differ_by_kind(ink):
    brief = brief_of(plain_kit(["Rex"]))
    pictures = [seen(portrait(brief, card, 15, 15), Box(0, 0, 15, 15), ink, 100) for card in brief.game.deck]
    assert least_difference(pictures) > 0.15


@pytest.mark.parametrize("size", [(20, 20), (12, 60), (80, 12)])
@pytest.mark.parametrize("picture", [None, Picture(emoji="🎂")])
def test_a_portrait_fills_its_frame_and_no_more(size, picture):
    kit = plain_kit(["Rex"])
    brief = brief_of(replace(kit, cards=tuple(replace(card, picture=picture) for card in kit.cards)))
    for card in brief.game.deck:
        white = (seen(portrait(brief, card, *size), Box(0, 0, *size).inset(-3), dpi=25.4) == 255).all(axis=2)
        assert not white[4:-4, 4:-4].any()
        assert white[:2].all() and white[-2:].all() and white[:, :2].all() and white[:, -2:].all()


def test_drawn_objects_and_emoji_stand_on_one_backdrop_in_the_cards_colour(tmp_path):
    weapons = ", ".join(f"{{name: {name}, colour: teal}}" for name in ("Mop", "Trumpet", "Rope"))
    (tmp_path / "kit.yaml").write_text(f"title: T\nsuspects: [A, B, C]\nweapons: [{weapons}]\nrooms: [D, E, F, G]")
    brief = brief_of(read_kit(tmp_path).kit)
    edges = [seen(portrait(brief, card, 51, 68), Box(0, 0, 51, 5)) for card in brief.game.printed(Kind.WEAPON)]
    assert (edges[0] == edges[1]).all() and (edges[0] == edges[2]).all()
    red, green, _ = edges[0].reshape(-1, 3).mean(axis=0)
    assert green > 2 * red
