"""A world's places on the board, in rooms that are wider or taller than their drawings."""

from dataclasses import replace

import numpy as np
import pytest

from kitgen.kit.loading.themes import world_names
from kitgen.kit.model.card import Kind
from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.geometry import Box, rectangle
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.board_game.pages.board.paints import BoardPaints
from kitgen.products.board_game.pages.board.room_scenes import draw_scene
from kitgen.support.resources import CONTENT
from tests.cutouts import brief_of, seen
from tests.paper.artwork.test_worlds import set_in

DRAWINGS = CONTENT / "pictures" / "worlds"


def scene(world, file, room, subject):
    brief, sketch = brief_of(set_in(world)), Sketch()
    card = replace(brief.game.printed(Kind.ROOM)[0], picture=Picture(file))
    draw_scene(sketch, brief, card, rectangle(room), subject, BoardPaints(brief))
    return seen(sketch, room, dpi=50.8)  # two pixels to the millimetre


@pytest.mark.parametrize(
    ("world", "files"),
    [
        ("halloween", "graveyard.svg"),
        ("halloween", "pumpkin-patch.svg"),
        *(pytest.param(world, "*.svg", marks=pytest.mark.slow) for world in world_names()),
    ],
)
def test_no_ground_ends_where_its_drawing_does(world, files):
    for file in sorted((DRAWINGS / world / "rooms").glob(files)):
        image = scene(world, file, Box(0, 0, 100, 50), Box(25, 0, 50, 50))[48:96]  # the lower half
        # The drawing runs from 22 to 78 mm.
        for inside, outside in ((image[:, 45:46], image[:, 30:44]), (image[:, 154:155], image[:, 156:170])):
            ends_here = np.abs(inside - outside).max(axis=2).min(axis=1) > 30
            assert ends_here.mean() < 0.15, file.stem


@pytest.mark.parametrize("world", world_names())
def test_something_hangs_above_the_drawing_in_a_tall_room(world):
    file = min((DRAWINGS / world / "rooms").glob("*.svg"))
    above = scene(world, file, Box(0, 0, 40, 70), Box(0, 30, 40, 40))[:48]
    assert (np.abs(above - above[0]).max(axis=2) > 40).mean() > 0.03


def test_no_edge_of_a_subject_is_repeated_beside_it():
    image = scene("town", DRAWINGS / "town" / "rooms" / "town-playground.svg", Box(0, 0, 100, 50), Box(25, 0, 50, 50))
    beside = np.concatenate([image[10:90, 4:40], image[10:90, 160:196]])
    assert beside.max(axis=-1).min() > 150  # sky, grass and sand; a swing's edge is dark
