import math

import pytest

from kitgen.paper.press.options import PAPERS
from kitgen.paper.press.pieces import Part, Stock
from kitgen.support.complaints import KitError
from tests.paper.press.shop import (
    BLUE,
    RED,
    block,
    brief,
    card,
    cards,
    dots,
    leaflet,
    pressed,
    printed,
    printed_into,
    strokes,
)

MODES = ["duplex", "duplex-short", "manual", "fold"]


def turned_over(proof, mode, sheet, feed=1):
    """A sheet's dots on its front, and those of its back where they lie behind it. Sheets count as list items do."""
    width, height = proof.sizes[0]
    if mode == "fold":
        page = range(len(proof))[sheet]
        (fold,) = [box for box, _, dash in strokes(proof, page) if dash > 2]
        axis, at = (0, fold.x) if fold.height > fold.width else (1, fold.y * feed)
        everything = {colour: [(x, y * feed) for x, y in some] for colour, some in dots(proof, page).items()}
        front, back = (
            {colour: [dot for dot in some if (dot[axis] > at) == behind] for colour, some in everything.items()}
            for behind in (False, True)
        )
    else:
        sheets = len(proof) // 2
        index = range(sheets)[sheet]
        pages = (index, sheets + index) if mode == "manual" else (2 * index, 2 * index + 1)
        front, back = (
            {colour: [(x, y * feed) for x, y in some] for colour, some in dots(proof, page).items()} for page in pages
        )
        axis, at = (1, height / 2) if mode == "duplex-short" else (0, width / 2)
    return front, {
        colour: [(x, 2 * at - y) if axis else (2 * at - x, y) for x, y in some] for colour, some in back.items()
    }


def worst_miss(front, back):
    """Two dots that both match put a back in its place and the right way up."""
    assert len(front[RED]) == len(front[BLUE]) == len(back[RED]) == len(back[BLUE]) > 0
    return max(min(math.dist(dot, other) for other in back[colour]) for colour in front for dot in front[colour])


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("mode", MODES)
def test_every_back_is_behind_its_front_however_few_are_on_the_last_sheet(mode, paper):
    front, back = turned_over(pressed(cards(19), backs=mode, paper=paper), mode, 0)
    full = len(front[RED])
    assert worst_miss(front, back) < 0.1
    for last in range(1, min(8, full) + 1):
        front, back = turned_over(pressed(cards(full + last), backs=mode, paper=paper), mode, -1)
        if len(front[RED]) != last:
            # On large paper a few more were squeezed in, turned.
            front, back = turned_over(pressed(cards(last), backs=mode, paper=paper), mode, -1)
        assert len(front[RED]) == last
        assert worst_miss(front, back) < 0.1


def test_turning_a_sheet_the_wrong_way_shows_in_that_measure():
    assert worst_miss(*turned_over(pressed(cards(9), backs="duplex"), "duplex-short", 0)) > 10


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("length", "margin"), [(100, 12), (97.5, 6), (102, 6)])
def test_backs_of_mixed_sizes_match_on_cardboard_that_slips(mode, length, margin):
    pieces = [*cards(2, 70, 120), *(card(number, 44, 63) for number in range(2, 6))]
    proof = pressed(pieces, backs=mode, cardboard_length=length, margin=margin)
    assert worst_miss(*turned_over(proof, mode, 0, feed=length / 100)) < 0.1


@pytest.mark.parametrize("mode", MODES[:3])
@pytest.mark.parametrize("offset", [(2, 0), (0, -1.5), (-3.25, 4)])
def test_the_offset_moves_backs_right_and_down_and_leaves_fronts_alone(mode, offset):
    plain, moved = (pressed(cards(9), backs=mode, paper="letter", back_offset=by) for by in ((0, 0), offset))
    assert plain.words(0) == moved.words(0)
    for before, after in zip(plain.words(1), moved.words(1), strict=True):
        assert after.box == pytest.approx(before.box.moved(*offset), abs=0.001)
    for before, after in zip(dots(plain, 1)[RED][:1], dots(moved, 1)[RED][:1], strict=True):
        assert (after[0] - before[0], after[1] - before[1]) == pytest.approx(offset, abs=0.05)


def test_a_fold_needs_no_offset():
    assert pressed(cards(3), backs="fold", back_offset=(2, 2)).data == pressed(cards(3), backs="fold").data


def test_an_offset_pushes_no_bleed_into_the_margin():
    proof = pressed([block("a", 63, 88, copies=9)], backs="duplex", back_offset=(3, -2))
    assert proof.margin(1) >= 6


def test_a_back_is_drawn_four_millimetres_past_its_cut_and_a_front_two():
    proof = pressed([block("a", 63, 88, copies=9)], backs="duplex")
    widths = [(proof.pixels(page, 127)[300, :, 0] < 200).sum() / 5 for page in (0, 1)]
    assert widths == pytest.approx([189 + 4, 189 + 8], abs=0.5)


def sides(proof):
    return "".join(
        next((w.text[0] for w in proof.words(page) if w.text[1:].isdigit()), "-") for page in range(len(proof))
    )


@pytest.mark.parametrize(
    ("mode", "order", "dialog"),
    [
        ("none", "FF", "/Simplex"),
        ("duplex", "FBFB", "/DuplexFlipLongEdge"),
        ("duplex-short", "FBFB", "/DuplexFlipShortEdge"),
        ("manual", "FFBB", "/Simplex"),
        ("fold", "FFF", "/Simplex"),
    ],
)
def test_order_of_sides(mode, order, dialog):
    proof = pressed(cards(10), backs=mode)
    assert (sides(proof), proof.preferences["/Duplex"]) == (order, dialog)


def test_by_hand_every_front_comes_before_any_back():
    assert sides(pressed([*cards(10), card(20, 190, 270, backed=False)], backs="manual")) == "FFFBB"


@pytest.mark.parametrize("mode", MODES[:2])
def test_one_sided_parts_stay_one_sided_in_a_duplex_kit(mode):
    parts = [
        Part("tokens", "Tokens", tuple(cards(10, backed=False))),
        Part("cards", "Cards", tuple(cards(2))),
        Part("rulebook", "Rules", (leaflet(3, (210, 297), foldable=True),)),
        Part("pad", "Pad", (card(0, stock=Stock.PAPER, backed=False),)),
    ]
    proof = printed(parts, "kit", backs=mode)
    assert sides(proof)[1:] == "-F-F-FBPPP-F-"
    assert [page for page in range(len(proof)) if not proof.inked(page, 20)] == [1, 3, 5, 11, 13]
    assert [page for depth, _, page in proof.bookmarks if not depth] == [0, 2, 6, 8, 12]
    assert len(printed(parts, "tokens", backs=mode)) == 2


def test_a_piece_too_large_to_lie_beside_its_back_is_refused():
    with pytest.raises(KitError, match=r"“card1” measures 150 × 200 mm, too large to lie beside its back.*manual"):
        pressed([card(0), card(1, 150, 200)], backs="fold")


def test_pieces_that_fit_only_across_different_folds_are_both_printed():
    proof = pressed([card(0, 80, 250), card(1, 130, 130)], backs="fold")
    assert all(worst_miss(*turned_over(proof, "fold", sheet)) < 0.1 for sheet in (0, 1))


@pytest.mark.parametrize(("down", "margin", "warned"), [(1.5, 6, False), (3, 6, True), (-3, 6, True), (3, 9, False)])
def test_a_back_pushed_into_the_margin_is_warned_of_with_a_margin_that_cures_it(tmp_path, down, margin, warned):
    job = brief(backs="duplex", paper="letter", back_offset=(0, down), margin=margin)
    warnings = printed_into(job, [Part("cards", "Cards", tuple(cards(9)))], tmp_path, files=["cards"]).warnings
    assert len(warnings) == warned
    assert all("within 4.7 mm" in warning("en") and "--margin 9" in warning("fr") for warning in warnings)
