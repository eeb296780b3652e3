from functools import cache
from io import BytesIO

import numpy as np
from PIL import Image

from kitgen.products.board_game.pages.catalog import PARTS, draw_part
from kitgen.products.board_game.pages.preview import preview_maker
from tests.products.board_game.pages.board.boards import brief_of
from tests.proofs import coloured

part = cache(draw_part)


def preview(brief, names):
    return preview_maker(brief, [part(brief, name) for name in names])()


def image(png):
    return np.asarray(Image.open(BytesIO(png)))


def test_the_same_kit_gives_the_same_picture_of_the_stated_size():
    png = preview(brief_of("junior"), PARTS)
    assert image(png).shape == (1000, 1600, 3)
    assert png == preview(brief_of("junior"), PARTS)


def test_every_part_shows_and_none_needs_another():
    bare = image(preview(brief_of("junior"), [])).astype(int)
    for name in PARTS:
        assert (abs(image(preview(brief_of("junior"), [name])) - bare).max(axis=2) > 40).mean() > 0.03, name


def test_a_mono_kit_without_a_board_is_shown_in_mono():
    shown = image(preview(brief_of("junior", house=("no-board",), ink="mono"), PARTS))
    assert coloured(shown) == 0
    assert (shown[:, 600:1000] > 250).mean() > 0.3
