from dataclasses import replace

import pytest

from kitgen.kit.loading.picture_library import drawing_picture
from kitgen.kit.loading.themes import ornament_names
from kitgen.kit.model.picture import Picture
from kitgen.paper.artwork import ornament
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.paint import KEY, Ink
from tests.cutouts import brief_of, kit_named, least_difference, seen
from tests.proofs import coloured, ink_cover


def ornamented(name):
    kit = kit_named("odd")
    return brief_of(replace(kit, theme=replace(kit.theme, ornament=name)))


@pytest.mark.parametrize(
    ("draw", "area"),
    [
        (lambda brief: ornament.pattern(brief, 24, 24, KEY), Box(0, 0, 24, 24)),
        (lambda brief: ornament.frame(brief, 40, 40, KEY), Box(0, 0, 6, 6)),
        (lambda brief: ornament.divider(brief, 20, KEY), Box(0, -1.3, 20, 2.6)),
    ],
)
def test_each_ornament_has_its_own_look(draw, area):
    assert least_difference([seen(draw(ornamented(name)), area, dpi=150) for name in ornament_names()]) > 0.1


@pytest.mark.parametrize("name", ornament_names())
def test_a_frame_leaves_room_for_text_and_a_ground_spends_no_ink_when_saving(name):
    brief = ornamented(name)
    for room in (Box(4, 6, 32, 28), Box(6, 4, 28, 32)):
        assert ink_cover(seen(ornament.frame(brief, 40, 40), room)) == 0
    covers = {ink: ink_cover(seen(ornament.ground(brief, 30, 30), Box(0, 0, 30, 30), ink)) for ink in Ink}
    assert covers[Ink.COLOUR] > 0.7 and covers[Ink.SAVER] == covers[Ink.MONO] == 0


def test_the_pattern_shows_on_a_pale_ground_too():
    kit = kit_named("odd")
    pink = replace(kit.theme, colours=replace(kit.theme.colours, ground="#ffd9e8"))
    light = seen(ornament.ground(brief_of(replace(kit, theme=pink)), 30, 30), Box(1, 1, 28, 28), dpi=150).mean(axis=2)
    assert light.max() - light.min() > 15


@pytest.mark.parametrize("picture", [None, Picture(emoji="🎂")])
def test_a_kit_with_no_art_has_a_medallion_and_a_cover_in_every_ink(picture):
    brief = brief_of(replace(kit_named("odd"), back=picture, cover=picture))
    for sketch in (ornament.medallion(brief, 40), ornament.cover(brief, 40, 40)):
        colour, mono = (seen(sketch, Box(0, 0, 40, 40), ink) for ink in (Ink.COLOUR, Ink.MONO))
        assert coloured(colour) > colour[..., 0].size / 2
        assert not coloured(mono) and ink_cover(mono) > 0.02


@pytest.mark.parametrize("drawing", ["ladder", "kitchen"])
def test_a_library_drawing_makes_a_round_medallion(drawing):
    brief = brief_of(replace(kit_named("odd"), back=drawing_picture(drawing)))
    image = seen(ornament.medallion(brief, 40), Box(0, 0, 40, 40))
    assert coloured(image) and not coloured(image[:8, :8])
