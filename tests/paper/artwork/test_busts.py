"""Characters as they are printed."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from kitgen.kit.loading.characters.dressing import dressed
from kitgen.kit.loading.characters.wardrobe import FOLDER, costume, options
from kitgen.kit.model.card import PAWN_COLOURS, Kind
from kitgen.kit.model.character import Appearance, Character
from kitgen.paper.artwork import busts
from kitgen.paper.artwork.busts import bust
from kitgen.paper.artwork.card_pictures import portrait
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.images.flat_svg import group_strokes, parse
from kitgen.paper.draw.paint import Ink
from kitgen.paper.draw.sketch import Sketch
from kitgen.support.resources import content
from tests.cutouts import brief_of, least_difference, plain_kit, seen

UPRIGHT = 11  # a pose with no tilt, and a head of the usual width
TOKEN = Box(0, 0, 15, 15)
FOREHEAD = Box(19.6, 14, 0.8, 0.8)  # of a picture 40 mm square


def test_every_part_is_flat_and_in_known_layers():
    layers = {*content("characters/parts.yaml")["layers"], "opening"}
    for file in FOLDER.glob("*/*.svg"):
        drawn = group_strokes(parse(file.read_bytes()))
        assert drawn and all(drawn.values()) and set(drawn) <= layers, file


@pytest.mark.parametrize("ink", Ink)
def test_disguises_of_one_colour_and_initial_differ_on_a_token(ink):
    kit = plain_kit([f"Ana {number}" for number in range(12)])
    cards = dressed([replace(card, colour="#3f9f63") for card in kit.cards], "pirates", "en")
    brief = brief_of(replace(kit, cards=cards))
    tokens = [seen(portrait(brief, card, 15, 15), TOKEN, ink, 150) for card in brief.game.printed(Kind.SUSPECT)]
    assert least_difference(tokens) > 0.03


def skin_of(colour, ink=Ink.COLOUR, **traits):
    brief = brief_of(plain_kit(["Ann"]))
    ann = replace(brief.game.printed(Kind.SUSPECT)[0], colour=colour, appearance=Appearance(hair="none", **traits))
    (card,) = dressed([ann], "", "en")
    return np.median(seen(portrait(brief, card, 40, 40), FOREHEAD, ink, 150).reshape(-1, 3), axis=0)


@pytest.mark.parametrize("colour", [*PAWN_COLOURS.split(), "#ffffff", "#000000", "#c98f5e"])
def test_a_face_of_unknown_skin_is_in_an_ink_that_is_no_skin(colour):
    red, green, blue = skin_of(colour)
    assert blue > min(red, green) + 8  # in every skin, blue is the least


def test_a_skin_that_is_given_is_printed_as_it_is():
    assert bytes(skin_of("#1f3f8f", skin="brown").astype("uint8")).hex() == "a2673f"


@pytest.mark.parametrize("ink", Ink)
def test_darker_skin_prints_darker(ink):
    fair, brown, dark = (skin_of("#c22f3d", ink, skin=skin).sum() for skin in ("fair", "brown", "dark"))
    assert fair > brown > dark


def figure(ink=Ink.COLOUR, **traits):
    """An upright bust with nothing behind it, 300 pixels square."""
    usual = {"age": "adult", "gender": "man", "skin": "olive", "clothes": "jumper", "expression": "smile"}
    look = Appearance(**usual | traits)
    sketch = Sketch()
    sketch.place(bust(Character(look, pose=UPRIGHT), "#3f9f63"), 20, 0, 0.1)
    return seen(sketch, Box(5, 0, 30, 30), ink, 254)


def test_hair_is_not_dyed_to_a_green_card():
    red, green, blue = np.median(figure(hair="afro")[60:75, 140:160].reshape(-1, 3), axis=0)
    assert green <= red < 120 and blue < 120


def differing(one, other):
    return np.abs(one - other).max(axis=2) > 40


@pytest.mark.parametrize("hood", [*(name for name in options("headwear") if name.endswith("-hood")), "headscarf"])
def test_no_ear_leg_or_beard_comes_through_a_hood(hood):
    plain = figure(headwear=hood)
    for traits in (
        {"head": "goblin"},
        {"head": "werewolf"},
        {"head": "spider"},
        {"head": "monster"},
        {"beard": "long"},
    ):
        rows, columns = np.nonzero(differing(plain, figure(headwear=hood, **traits)))
        assert rows.min() > 112 and rows.max() < 262 and np.abs(columns - 150).max() < 70, traits


@pytest.mark.parametrize("gender", options("gender"))
def test_six_grown_ups_have_six_faces(gender, monkeypatch):
    monkeypatch.setattr(busts, "_POSES", ((0, 0),))
    look = Appearance(
        age="adult", gender=gender, skin="olive", hair_colour="black", clothes="jumper", expression="smile"
    )
    faces = [Sketch() for _ in range(6)]
    for pose, face in enumerate(faces):
        face.place(bust.__wrapped__(Character(look, pose=pose), "#3f9f63"), 20, 0, 0.1)
    images = [seen(face, Box(10, 10, 20, 20), dpi=254) for face in faces]
    assert min(differing(*pair).sum() for pair in combinations(images, 2)) > 100


@pytest.mark.parametrize("beard", ["short", "full", "long"])
def test_a_beard_covers_the_blush(beard):
    cheek = figure(beard=beard, skin="pale", hair_colour="black")[208:213, 192:200]
    assert cheek.max() < 90


@pytest.mark.parametrize("head", [name for name in options("head")[1:] if name not in ("parrot", "raven")])
def test_a_mask_shows_on_a_creature(head):
    assert differing(figure(head=head), figure(head=head, glasses="party-mask")).sum() > 1200


@pytest.mark.parametrize("bird", ["parrot", "raven"])
def test_a_bird_wears_an_eyepatch_over_its_eye_and_no_other_glasses(bird):
    assert (
        figure(head=bird, glasses="eyepatch")[168:176, 152:172].max() < 60 < figure(head=bird)[168:176, 152:172].max()
    )
    assert not differing(figure(head=bird), figure(head=bird, glasses="round")).any()


@pytest.mark.parametrize("ink", Ink)
def test_a_white_edge_parts_a_prop_from_the_hair_behind_it(ink):
    bare, holding = (figure(ink, hair="wavy", hair_colour="black", prop=prop) for prop in ("", "balloon"))
    whitened = (holding.min(axis=2) > 250) & (bare.max(axis=2) < 200)
    assert whitened[220:260].any(axis=1).all()


def test_a_mummy_keeps_its_bandages_in_mono():
    forehead = figure(Ink.MONO, head="mummy")[95:135, 130:170]
    assert (forehead.max(axis=2) < 100).sum() > 60


def test_a_creature_wears_no_second_pair_of_ears_or_feelers():
    assert not differing(figure(head="owl"), figure(head="owl", headwear="elf-hat"))[140:].any()
    assert not differing(figure(head="alien", headwear="antennae"), figure(headwear="antennae"))[:65].any()


@pytest.mark.parametrize(("head", "hat"), [("owl", "fedora"), ("dragon", "bicorne"), ("monster", "cone-hat")])
def test_no_tuft_horn_or_corner_comes_through_a_hat(head, hat):
    assert not differing(figure(head=head, headwear=hat), figure(head="skeleton", headwear=hat))[:112].any()


@pytest.mark.parametrize("head", ["rat", "cat", "bat", "werewolf", "unicorn"])
def test_a_hat_pushes_ears_down_and_out_of_its_way(head):
    hatted, earless = (figure(head=each, headwear="viking-helmet") for each in (head, "skeleton"))
    assert not differing(hatted, earless)[:105, 165:].any()
    assert differing(hatted, earless)[135:190, 232:].sum() > 100


@pytest.mark.parametrize("animal", ["parrot", "raven", "owl", "cat", "dog", "unicorn"])
def test_an_animal_has_no_shoulders(animal):
    def width(clothes):
        sketch = Sketch()
        sketch.place(bust(Character(Appearance(head="skeleton", clothes=clothes)), "#3f9f63"), 20, 0, 0.1)
        return (seen(sketch, Box(0, 31, 40, 0.5), dpi=254)[0].min(axis=1) < 250).sum()

    assert width(costume(animal)["clothes"]) < 0.9 * width("jumper")
