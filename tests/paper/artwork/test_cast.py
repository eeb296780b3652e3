from dataclasses import replace
from itertools import combinations

import pytest

from kitgen.paper.artwork import ornament
from kitgen.paper.artwork.cast import gathering
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Piece
from kitgen.products.board_game.pages.rulebook.cover import draw_cover
from kitgen.support.words.text import Text
from tests.cutouts import badly_set, brief_of, page_each, plain_kit, seen
from tests.proofs import ink_cover, inside, meet


@pytest.mark.parametrize("box", [Box(0, 0, 172, 140), Box(5, 5, 55, 40), Box(0, 0, 90, 200), Box(0, 0, 280, 60)])
def test_any_cast_has_a_cell_each_and_leaves_the_scene_in_view(box):
    for count in (*range(1, 33), 60):
        cells, gap = gathering(count, box)
        assert len(cells) == count and all(inside(cell, box) for cell in cells)
        assert not any(meet(one, other, 0.01) for one, other in combinations([*cells, gap], 2))
        assert gap.width >= 0.3 * box.width and gap.height >= 0.3 * box.height


@pytest.mark.parametrize("count", [2, 7, 30])
def test_the_cover_names_the_cast_and_bears_the_dedication(count):
    names = [f"Guest{number}" for number in range(count)]
    brief = brief_of(plain_kit("ABCDEF"))
    kit = replace(plain_kit(names), dedication=Text.of("For Sam and Alex, June 2027"))
    brief = replace(brief, game=replace(brief.game, kit=kit, deck=kit.cards))
    front = Sketch(draw_cover(brief, Box(0, 0, 190, 277), 10).sketch.marks)
    cover = [Piece("cover", 190, 277, front)]
    assert not badly_set(cover, 6)
    assert set(names) <= set(page_each(cover).text().split())
    assert "For Sam and Alex, June 2027" in page_each(cover).text()


@pytest.mark.parametrize(("width", "height"), [(30, 22), (170, 4)])
def test_a_crowd_on_a_small_box_goes_without_names(width, height):
    kit = plain_kit([f"Guest{number}" for number in range(30)])
    brief = brief_of(plain_kit("ABCDEF"))
    brief = replace(brief, game=replace(brief.game, kit=kit, deck=kit.cards))
    picture = ornament.cover(brief, width, height)
    assert not page_each([Piece("box", width, height, picture)]).text()
    assert ink_cover(seen(picture, Box(0, 0, width, height))) > 0.5
