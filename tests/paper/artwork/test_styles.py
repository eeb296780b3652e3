from dataclasses import replace
from pkgutil import iter_modules

import pytest

from kitgen.kit.loading.themes import built_in_theme, ornament_names, theme_names
from kitgen.paper.artwork import styles
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.paint import Ink, contrast
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.board_game.pages.board.poster import draw_board
from kitgen.products.board_game.pages.cards import card_back
from kitgen.products.board_game.pages.rulebook.cover import draw_cover
from kitgen.support.resources import CONTENT
from tests.cutouts import brief_of, kit_named, seen
from tests.products.board_game.pages.board.boards import assert_well_set, proof_of
from tests.proofs import coloured, ink_cover


def test_each_style_is_the_ornament_of_a_theme():
    modules = {module.name for module in iter_modules(styles.__path__)}
    assert tuple(sorted(modules | {folder.name for folder in (CONTENT / "worlds").iterdir()})) == ornament_names()


@pytest.mark.parametrize("name", theme_names())
def test_a_theme_is_legible_and_prints_its_board_cover_and_back_in_every_ink(name):
    theme = built_in_theme(name)
    assert contrast(theme.colours.ink, theme.colours.paper) >= 4.5
    assert contrast(theme.colours.accent, theme.colours.ground) >= 4.5
    brief = brief_of(replace(kit_named("junior"), theme=theme, cover=None, back=None), "en+fr")
    (board,), table = draw_board(brief).items, Sketch()
    assert_well_set(proof_of(board, brief))
    table.place(board.front)
    table.place(draw_cover(brief, Box(0, 0, 190, 277), 10).sketch, board.width)
    table.place(card_back(brief), board.width + 4, 290)
    colour, saver, mono = (seen(table, Box(0, 0, board.width + 190, board.height), ink, 25) for ink in Ink)
    assert ink_cover(saver) <= 0.35 * ink_cover(colour)
    assert ink_cover(mono) > 0.02 and not coloured(mono)
