import pytest
from shapely import Polygon

from kitgen.paper.artwork.folding_nets import Net, corners, edges
from kitgen.paper.draw.geometry import Box
from kitgen.products.board_game.pages.extras.selection import draw_extras
from tests.cutouts import brief_of


def test_a_shared_edge_is_folded_and_the_rest_is_cut():
    net = Net(brief_of())
    net.add(corners(Box(0, 0, 10, 10)))
    net.glue_tab(edges(corners(Box(0, 0, 10, 10)))[3], 4, 1)
    piece = net.piece("square")
    assert (piece.width, piece.height) == (14, 10)
    assert piece.folds.steps == (("m", 4, 0), ("l", 4, 10))
    assert Polygon(step[1:] for step in piece.cut.steps[:-1]).area == pytest.approx(100 + 4 * 9)


def test_no_panel_of_any_net_lies_over_another():
    pieces = [*draw_extras(brief_of(tuck_box=True)).items, *draw_extras(brief_of(travel=True, card_size="mini")).items]
    cuts = [Polygon(step[1:] for step in piece.cut.steps[:-1]) for piece in pieces if piece.cut]
    assert len(cuts) > 10 and all(cut.is_valid for cut in cuts)
