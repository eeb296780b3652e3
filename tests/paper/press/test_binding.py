import pytest

from kitgen.paper.press.printable_area import leaflet_page
from kitgen.support.complaints import KitError
from tests.paper.press.shop import brief, leaflet, pressed


def book(count, **options):
    return pressed([leaflet(count, leaflet_page(brief(**options).options), foldable=True)], **options)


def folded(proof, mode):
    """The pages as they are read once the sheets are printed, piled with the cover outside, and folded."""
    sheets, (_, height) = len(proof) // 2, proof.sizes[0]
    first_half, second_half = [], []
    for sheet in range(sheets):
        outside, inside = (sheet, sheets + sheet) if mode in ("manual", "fold") else (2 * sheet, 2 * sheet + 1)
        found = {}
        for page in (outside, inside):
            for word in proof.words(page):
                low, turn = word.box.y > height / 2, word.turn
                if page == inside:
                    low, turn = (not low, 180 - turn) if mode == "duplex-short" else (low, -turn)
                # Every page has its head at the same edge of the sheet; the front cover is then on the lower half.
                assert turn % 360 == 90
                found[page, low] = word.text
        first_half += [found.get((outside, True)), found.get((inside, True))]
        second_half[:0] = [found.get((inside, False)), found.get((outside, False))]
    return first_half + second_half


@pytest.mark.parametrize("mode", ["none", "duplex", "duplex-short", "manual", "fold"])
def test_a_folded_booklet_reads_in_order(mode):
    proof = book(12, booklet=True, backs=mode, paper="letter")
    assert proof.sizes == [(215.9, 279.4)] * 6
    assert folded(proof, mode) == [f"P{page}" for page in range(1, 13)]


def test_blank_pages_go_before_the_back_cover():
    assert folded(book(6, booklet=True), "none") == ["P1", "P2", "P3", "P4", "P5", None, None, "P6"]
    assert folded(book(1, booklet=True), "none") == ["P1", None, None, None]


def test_a_booklet_asks_for_two_sided_printing():
    assert book(4, booklet=True).preferences["/Duplex"] == "/DuplexFlipLongEdge"
    assert book(4).preferences["/Duplex"] == "/Simplex"


def test_each_set_has_its_own_copy_which_starts_on_a_new_sheet_and_only_the_first_has_bookmarks():
    proof = book(3, sets=2, backs="duplex")
    assert [proof.text(page) for page in range(len(proof))] == ["P1", "P2", "P3", ""] * 2
    assert proof.bookmarks == [(0, "Things", 0), (1, "Chapter 1", 0), (1, "Chapter 2", 1)]


def test_signs_are_one_sided_turned_to_fit_and_not_repeated():
    proof = pressed([leaflet(2, (297, 210), shared=True)], sets=5, backs="duplex", booklet=True)
    assert proof.sizes == [(210, 297)] * 2
    assert [(word.text, word.turn) for page in (0, 1) for word in proof.words(page)] == [("P1", 90), ("P2", 90)]


@pytest.mark.parametrize("booklet", [False, True])
def test_pages_larger_than_the_paper_are_refused(booklet):
    with pytest.raises(KitError, match="too large"):
        pressed([leaflet(2, (220, 297), foldable=True)], booklet=booklet)
