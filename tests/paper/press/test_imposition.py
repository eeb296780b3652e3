import math
from collections import Counter

import numpy as np
import pytest

from kitgen.paper.draw.geometry import Box, circle, line
from kitgen.paper.press.options import CARD_SIZES, PAPERS
from kitgen.paper.press.pieces import Piece, Stock
from kitgen.paper.press.printable_area import piece_room
from kitgen.support.complaints import KitError
from tests.paper.press.shop import RED, block, brief, card, cards, crosses, dots, labelled, pressed, strokes
from tests.proofs import coloured, inside


def fronts(proof, page):
    return [word for word in proof.words(page) if word.text[0] == "F" and word.text[1:].isdigit()]


@pytest.mark.parametrize(
    ("paper", "margin", "size", "count", "turn"),
    [
        ("a4", 6, "poker", 9, 0),
        ("letter", 6, "poker", 9, 0),
        ("letter", 8, "poker", 8, 90),
        ("a3", 6, "poker", 18, 90),
        ("a4", 6, "bridge", 9, 0),
        ("a4", 6, "mini", 18, 90),
    ],
)
def test_cards_to_a_sheet(paper, margin, size, count, turn):
    words = fronts(pressed(cards(30, *CARD_SIZES[size]), paper=paper, margin=margin), 0)
    assert [(word.text, word.turn) for word in words] == [(f"F{number}", turn) for number in range(count)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cards_share_cuts_and_have_a_cross_at_every_corner(paper):
    found = crosses(pressed(cards(9), paper=paper), 0)
    xs, ys = (sorted({cross[axis] for cross in found}) for axis in (0, 1))
    assert len(set(found)) == 16
    assert list(np.diff(xs)) == pytest.approx([63] * 3) and list(np.diff(ys)) == pytest.approx([88] * 3)


def test_some_cards_are_turned_when_that_saves_sheets():
    proof = pressed(cards(12, *CARD_SIZES["tarot"]))
    assert len(proof) == 2 and {word.turn for word in fronts(proof, 0)} == {0, 90}


def test_a_last_sheet_is_cut_like_the_others():
    proof = pressed(cards(13))
    assert len(crosses(proof, 1)) == 10 and set(crosses(proof, 1)) < set(crosses(proof, 0))


@pytest.mark.parametrize("colour", ["#000000", "#808080", "#ffffff"])
def test_an_inner_cross_shows_on_any_edge(colour):
    proof = pressed([block("a", 63, 88, colour, copies=9)])
    x, y = (round(at * 10) for at in crosses(proof, 0)[5])
    patch = proof.pixels(0, 254)[y - 12 : y + 12, x - 12 : x + 12]
    assert patch.min() < 60 and patch.max() > 240


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("options", [{}, {"margin": 13, "backs": "fold"}, {"cardboard_length": 96, "backs": "duplex"}])
def test_pages_are_the_paper_and_no_ink_is_in_the_margin(paper, options):
    largest = piece_room(brief(paper=paper, **options).options)
    lone = Piece("lone", *largest, block("lone", *largest).front, bleed=4)
    proof = pressed([block("a", 63, 88, copies=3), block("b", 30, 30, copies=20), lone], paper=paper, **options)
    assert set(proof.sizes) == {PAPERS[paper]}
    assert min(proof.margin(page, 60) for page in range(len(proof))) >= options.get("margin", 6)


def test_bleed_never_covers_a_neighbour():
    red, blue = block("red", 60, 60, "#ff0000", copies=4), block("blue", 30, 40, "#0000ff", copies=9)
    proof = pressed([red, blue, block("green", 60, 60, "#00ff00")])
    pixels = proof.pixels(0, 50.8).astype(int)
    for channel, least in ((0, 4 * 59**2), (1, 59**2), (2, 9 * 29 * 39)):
        assert least < (2 * pixels[:, :, channel] - pixels.sum(axis=2) > 200).sum() / 4 < least * 1.35


def test_mixed_sizes_share_a_sheet_but_stocks_do_not():
    mixed = [card(0, 150, 120), *cards(3), *(card(number, 25, 25) for number in range(14))]
    assert len(pressed(mixed)) == 1
    proof = pressed([card(9, stock=Stock.PAPER), *mixed])
    assert [len(fronts(proof, page)) for page in range(len(proof))] == [18, 1]
    assert "Things · cardboard" in proof.text(0) and "Things · paper" in proof.text(1)


def test_a_shaped_piece_has_its_own_cut_and_fold_lines():
    disc = Piece("disc", 40, 40, labelled("F0", 40, 40), cut=circle(20, 20, 20), folds=line(0, 12, 40, 12))
    proof = pressed([disc])
    x, y = fronts(proof, 0)[0].box.centre
    ((fold, _, dash),) = strokes(proof, 0)
    assert dash and fold == pytest.approx((x - 20, y - 8, 40, 0), abs=0.1)
    pixels = proof.pixels(0, 127)
    rim = [(round(5 * (x + 20 * math.cos(angle))), round(5 * (y + 20 * math.sin(angle)))) for angle in range(7)]
    assert all(pixels[row - 1 : row + 2, column - 1 : column + 2].min() < 200 for column, row in rim)


def test_a_consumable_fills_its_last_sheet_and_no_more():
    proof = pressed([card(0, 95, 135, copies=5, fills_sheet=True)])
    assert [len(fronts(proof, page)) for page in range(len(proof))] == [4, 4]


def test_cardboard_that_prints_short_is_stretched_and_paper_is_not():
    proof = pressed([*cards(9), card(0, stock=Stock.PAPER, copies=9)], cardboard_length=98)
    for page, height in ((0, 88 / 0.98), (1, 88)):
        xs, ys = (sorted({cross[axis] for cross in crosses(proof, page)}) for axis in (0, 1))
        assert (xs[1] - xs[0], ys[1] - ys[0]) == pytest.approx((63, height), abs=0.02)


def test_a_piece_is_turned_if_it_must_be_and_refused_if_that_is_not_enough():
    assert fronts(pressed([card(0, 270, 100)]), 0)[0].turn == 90
    with pytest.raises(KitError, match="“card0” measures 270 × 100 mm, too large for A4 paper with a margin of 15 mm"):
        pressed([card(0, 270, 100)], margin=15)


@pytest.mark.parametrize("options", [{}, {"margin": 12, "ink": "mono"}])
def test_sets_are_packed_together_and_stamped_on_the_front_only(options):
    spot = Box(50, 70, 6, 6)
    proof = pressed(cards(4, set_mark=spot), sets=11, backs="duplex", **options)
    assert len(proof) // 2 == math.ceil(44 / (8 if options else 9))
    stamped = Counter()
    for page in range(0, len(proof), 2):
        stamps = [word for word in proof.words(page) if word.text.isdigit()]
        for front, stamp in zip(fronts(proof, page), stamps, strict=True):
            stamped[front.text, int(stamp.text)] += 1
            way = (complex(*stamp.box.centre) - complex(*front.box.centre)) / (1j if front.turn else 1)
            assert abs(way - complex(53 - 31.5, 73 - 44)) < 0.3
            assert stamp.size >= 7 and stamp.turn == front.turn
        assert all(word.text[0] == "B" for word in proof.words(page + 1))
    assert stamped == Counter((f"F{number}", each) for number in range(4) for each in range(1, 12))
    assert bool(coloured(proof.pixels(0))) != bool(options)


def test_one_set_has_no_stamp_and_a_shared_piece_is_not_repeated():
    assert not [word for word in pressed([card(0, set_mark=Box(9, 9, 6, 6))]).words(0) if word.text.isdigit()]
    assert len(dots(pressed([card(0, shared=True), card(1)], sets=3), 0)[RED]) == 4


def test_a_caption_keeps_off_the_pieces_or_is_left_out():
    proof = pressed(cards(10), paper="letter", lang="en+fr")
    assert len(proof.words(0)) == 9
    caption = [word for word in proof.words(1) if word not in fronts(proof, 1)]
    assert " ".join(word.text for word in caption).endswith("Things · cardboard / carton 2/2")
    foot = max(y for _, y in crosses(proof, 1))
    assert all(inside(word.box, Box(6, foot + 4, 203.9, 10)) for word in caption)


def test_no_crop_mark_strays_beside_an_empty_place():
    proof = pressed(cards(4))
    corners = crosses(proof, 0)
    ticks = [box for box, colour, _ in strokes(proof, 0) if colour == (0, 0, 0)]
    assert ticks and all(min(math.dist(box.centre, corner) for corner in corners) < 6 for box in ticks)
