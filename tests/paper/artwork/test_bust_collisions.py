"""No part of a bust cuts into another, measured on the outlines that are drawn."""

from functools import cache
from itertools import product

import numpy as np
import pytest
from shapely import LineString, Polygon, box, union_all
from shapely.affinity import affine_transform

from kitgen.kit.loading.characters.wardrobe import FOLDER, part_facts
from kitgen.kit.model.character import Appearance, Character
from kitgen.paper.artwork import busts

SPECK = 3  # an overlap of this area is a twentieth of a square millimetre on a card
_T = np.linspace(0, 1, 7)[1:, None]
_BEZIER = np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])


def names(folder):
    return sorted(file.stem for file in (FOLDER / folder).glob("*.svg"))


def inked(stroke):
    runs = []
    for step, *numbers in stroke.outline.steps:
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if step == "m":
            runs.append(points)
        else:
            runs[-1] += list(_BEZIER @ [runs[-1][-1], *points]) if step == "c" else points or runs[-1][:1]
    areas = [Polygon(run).buffer(0) for run in runs if stroke.fill and len(run) > 3]
    return areas + [LineString(run).buffer(stroke.width / 2, quad_segs=2) for run in runs if stroke.stroke]


@cache
def drawn(folder, part, *layers):
    strokes = [stroke for layer in layers for stroke in busts._layers(folder, part).get(layer, ())]
    return union_all([area for stroke in strokes if not stroke.backdrop for area in inked(stroke)])


def moved(area, matrix):
    a, b, c, d, e, f = matrix or (1, 0, 0, 1, 0, 0)
    return affine_transform(area, (a, c, b, d, e, f))


def posed(area, follows, pose=0, **traits):
    character = Character(Appearance(**{"age": "adult", "gender": "neutral"} | traits), pose=pose)
    return moved(area, busts._placing(follows, character, busts._features(character)))


def every(layer):
    """That layer of each person's feature and expression."""
    return {part: drawn(folder, part, layer) for folder in (layer, "expression") for part in names(folder)}


def overlapping(ones, others):
    pairs = product(ones.items(), others.items())
    return [(one, other, round(area)) for (one, a), (other, b) in pairs if (area := (a & b).area) > SPECK]


HOODS = [name for name in names("headwear") if "opening" in busts._layers("headwear", name)]
HATS = [name for name in names("headwear") if "crown" in part_facts("headwear", name).get("hides", ())]
FACING = [name for name in names("head") if "profile-eye" not in part_facts("head", name)]


def eyes_behind_glasses():
    plain = [head for head in FACING if "eyes" not in part_facts("head", head)]
    return every("eyes") | {head: drawn("head", head, "eyes", "small-eyes") for head in plain}


def test_no_rim_or_nose_crosses_an_eye():
    rims = {name: drawn("glasses", name, "glasses") for name in ("round", "square", "cat-eye", "half-moon", "monocle")}
    assert not overlapping(rims, eyes_behind_glasses())
    assert not overlapping({name: drawn("nose", name, "nose") for name in names("nose")}, every("eyes"))


@pytest.mark.parametrize("glasses", ["sunglasses", "visor", "eyepatch"])
def test_no_eye_peeps_round_what_covers_it(glasses):
    bare = box(-60, 100, 0, 250) - drawn("glasses", glasses, "glasses")
    assert not overlapping({glasses: bare}, eyes_behind_glasses())


def test_no_headwear_or_hair_cuts_an_eye_and_no_headwear_a_brow():
    headwear = {name: drawn("headwear", name, "hat") for name in names("headwear")}
    hair = {name: drawn("hair", name, "hair") for name in names("hair")}
    assert not overlapping(headwear | hair, every("eyes"))
    assert not overlapping(headwear, {part: brows.buffer(-1) for part, brows in every("brows").items()})


def test_a_hat_covers_where_every_head_is_cut_off():
    cuts = {head: drawn("head", head, "head") & box(-99, 116, 99, 117) for head in names("head")}
    bare = {hat: box(-99, 116, 99, 117) - drawn("headwear", hat, "hat") for hat in HATS if hat not in HOODS}
    assert not overlapping(bare, cuts)


@pytest.mark.parametrize("head", names("head"))
def test_a_creatures_face_clears_every_hood_and_stays_in_a_space_helmet(head):
    worn = {"head": head, "headwear": "space-helmet"}
    eyes = posed(drawn("head", head, "eyes", "big-eyes", "brows"), "face", **worn)
    rims = {hood: posed(drawn("headwear", hood, "hat"), "head", **worn) for hood in HOODS}
    assert not overlapping(rims, {head: eyes}) or "profile-eye" in part_facts("head", head)
    face = posed(drawn("head", head, "mouth", "nose", "whiskers", "beak"), "face", **worn)
    assert (face - posed(drawn("headwear", "space-helmet", "opening"), "head", **worn)).area < SPECK


def shown(folder, part, layer, **traits):
    """A layer where it is drawn on somebody with these traits; nothing if it is hidden."""
    look = Appearance(**{"age": "adult", "gender": "neutral", folder: part} | traits)
    return (
        Polygon()
        if layer in busts._hidden(look)
        else moved(drawn(folder, part, layer), busts._fitting(folder, layer, look))
    )


@pytest.mark.parametrize("head", ["bat", "cat", "rat", "unicorn", "werewolf"])
def test_no_small_headwear_or_knot_covers_the_inside_of_an_ear(head):
    for hat in sorted({*names("headwear")} - {*HATS, "headset"} | {"bandana"}):
        ears = "low-ears" if shown("head", head, "high-ears", headwear=hat).is_empty else "high-ears"
        insides = union_all([area for stroke in busts._layers("head", head)[ears][-2:] for area in inked(stroke)])
        covered = (insides - drawn("head", head, "head")) & shown("headwear", hat, "hat", head=head)
        assert covered.area < 10 * SPECK, hat


def test_a_unicorn_has_one_horn_whatever_it_wears():
    for hat in ["", *names("headwear")]:
        horns = [not shown("head", "unicorn", layer, headwear=hat).is_empty for layer in ("crown", "horn")]
        assert sum(horns) + (hat == "unicorn-hood") == 1, hat


def test_no_tuft_or_bun_pokes_through_small_headwear():
    assert not shown("hair", "tuft", "tuft").is_empty
    assert all(shown("hair", "tuft", "tuft", headwear=hat).is_empty for hat in names("headwear"))
    assert all(shown("hair", "bun", "topknot", headwear=hat).is_empty for hat in [*HATS, "party-hat"])
    hair = {name: drawn("hair", name, "hair", "crown", "topknot") for name in names("hair")}
    assert not overlapping({"halo": drawn("headwear", "halo", "hat")}, hair)


def test_fangs_do_not_touch_a_goatee():
    assert not drawn("expression", "fangs", "mouth").intersects(drawn("beard", "goatee", "beard"))


@pytest.mark.parametrize(("age", "pose"), list(product(("child", "adult"), range(7))))
def test_no_prop_touches_a_pigtail(age, pose):
    props = {name: posed(drawn("prop", name, "prop"), "body", pose, age=age) for name in names("prop")}
    assert not overlapping(props, {"pigtails": posed(drawn("hair", "pigtails", "back-hair"), "head", pose, age=age)})
