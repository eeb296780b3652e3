import random
from functools import cache
from io import BytesIO

import numpy as np
import pypdfium2 as pdfium
import pytest

from kitgen import api
from kitgen.complaints import KitError
from kitgen.draw.geometry import POINT, Box, circle, rectangle
from kitgen.draw.paint import exact
from kitgen.draw.pdf import Page, pdf_bytes
from kitgen.draw.sketch import Sketch
from kitgen.parts.brief import Brief
from kitgen.parts.catalog import draw_part
from kitgen.press.options import BOARD_PAGES, PAPERS
from kitgen.press.pieces import Poster
from kitgen.press.plan import tile_room
from kitgen.printing import print_kit
from tests.press.shop import brief, crosses, labelled, pressed, strokes
from tests.proofs import Proof, inside


def poster(**options):
    """Confetti on the largest tiles that there is room for, but a narrow first column; each names its tile."""
    room, dice, sketch = tile_room(brief(**options).options), random.Random(1), Sketch()
    xs = [0, *(room.width * step - 20 for step in range(1, room.columns + 1))]
    ys = [room.height * step for step in range(room.rows + 1)]
    sketch.fill(rectangle(Box(0, 0, xs[-1], ys[-1]).inset(-3)), exact("#204060"))
    for _ in range(300):
        disc = circle(dice.uniform(0, xs[-1]), dice.uniform(0, ys[-1]), dice.uniform(3, 14))
        sketch.fill(disc, exact(f"#{dice.getrandbits(24):06x}"))
    for index in range(room.rows * room.columns):
        row, column = divmod(index, room.columns)
        nested = Sketch()
        nested.place(labelled(f"T{index + 1}", 20, 8), 5, 5, scale=2)
        sketch.place(nested, xs[column] + 70, ys[row] + 50, turn=90 * index)
    return Poster("board", xs[-1], ys[-1], sketch, tuple(xs[1:-1]), tuple(ys[1:-1]), bleed=3, set_mark=Box(9, 9, 8, 8))


@cache
def trim_box(proof, page):
    """What lies between a tile's four crosses."""
    (left, top), *_, (right, bottom) = sorted(crosses(proof, page)[-4:])
    return Box(left, top, right - left, bottom - top)


def joined(proof, columns):
    """The tiles cut out and laid edge to edge."""
    boxes = [trim_box(proof, page) for page in range(len(proof))]
    width, height = sum(box.width for box in boxes[:columns]), sum(box.height for box in boxes[::columns])
    whole, file = pdfium.PdfDocument.new(), BytesIO()
    with whole, pdfium.PdfDocument(proof.data) as tiles:
        table = whole.new_page(width / POINT, height / POINT)
        for index, box in enumerate(boxes):
            row, column = divmod(index, columns)
            left, foot = box.x / POINT, tiles[index].get_height() - box.bottom / POINT
            tiles[index].set_cropbox(left, foot, left + box.width / POINT, foot + box.height / POINT)
            x, y = sum(b.width for b in boxes[:column]), sum(b.height for b in boxes[::columns][row + 1 :])
            tile = tiles.page_as_xobject(index, whole).as_pageobject()
            tile.transform(pdfium.PdfMatrix().translate(x / POINT, y / POINT))
            table.insert_obj(tile)
        table.gen_content()
        whole.save(file)
    return Proof(file.getvalue())


def assert_joins_into(proof, poster):
    together = joined(proof, len(poster.seams_across) + 1)
    assert together.sizes[0] == pytest.approx((poster.width, poster.height), abs=0.04)
    dpi = 500 * 25.4 / poster.width - 0.02
    expected = Proof(pdf_bytes([Page(*together.sizes[0], poster.front)])).pixels(0, dpi)
    wrong = np.abs(together.pixels(0, dpi).astype(int) - expected).max(axis=2) > 40
    # The dotted cuts, a pixel wide, are all that may differ.
    for length, seams, lines in (
        (poster.width, poster.seams_across, wrong.T),
        (poster.height, poster.seams_down, wrong),
    ):
        for seam in (0, *seams, length):
            at = round(seam / length * len(lines))
            lines[max(0, at - 2) : at + 2] = False
    assert wrong.mean() < 0.001
    for page in range(len(proof)):
        tile = trim_box(proof, page)
        on_the_tile = [word for word in proof.words(page) if inside(Box(*word.box.centre, 0, 0), tile)]
        assert all(inside(word.box, tile) for word in on_the_tile)
        assert all(inside(word.box, proof.box(page).inset(6)) for word in proof.words(page))


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("pages", BOARD_PAGES)
def test_tiles_join_into_the_whole_poster(pages, paper):
    picture = poster(board_pages=pages, paper=paper)
    proof = pressed([picture], board_pages=pages, paper=paper, lang="en+fr")
    assert proof.sizes == [PAPERS[paper]] * pages
    assert_joins_into(proof, picture)
    assert min(proof.margin(page, 60) for page in {0, pages - 1}) >= 6
    assert not proof.overlaps(0)
    assert [[page for page, _ in proof.find(f"T{tile + 1}")] for tile in range(pages)] == [[n] for n in range(pages)]


@pytest.mark.parametrize(
    ("kit", "pages", "paper"),
    [
        pytest.param(
            kit, pages, paper, marks=() if (kit, pages, paper) == ("junior", 4, "letter") else pytest.mark.slow
        )
        for kit in api.built_in_kits()
        for pages in BOARD_PAGES
        for paper in PAPERS
    ],
)
def test_a_real_board_joins_up(kit, pages, paper, tmp_path):
    job = Brief(api.game_of(api.load_kit(kit)), ("en", "fr"), api.print_options(board_pages=pages, paper=paper))
    part = draw_part(job, "board")
    proof = Proof(print_kit(job, [part], tmp_path, files=["board"]).files[0])
    assert len(proof) == pages
    assert_joins_into(proof, part.items[0])


def test_a_tile_says_which_it_is_and_what_is_glued_on_it():
    proof = pressed([poster(board_pages=9)], board_pages=9)
    for tile, neighbours in ((1, [2, 4]), (3, [6]), (5, [6, 8]), (8, [9]), (9, [])):
        text = proof.text(tile - 1)
        assert f"Tile {tile} of 9" in text
        assert [other for other in range(1, 10) if f"Glue tile {other} here" in text] == neighbours


def test_the_picture_runs_on_under_a_seam_and_then_gives_way_to_the_strip():
    proof = pressed([poster()])
    tile = trim_box(proof, 0)
    row = proof.pixels(0, 127)[round(5 * (tile.y + 60))]
    picture, strip = (row[round(5 * (tile.right + past))] for past in (1, 5))
    assert np.ptp(picture) > 10 and np.ptp(strip) == 0 and 220 < strip[0] < 250


def test_the_art_is_stored_once_for_all_tiles_and_sets():
    one = pressed([poster(board_pages=1)], board_pages=1)
    many = pressed([poster(board_pages=9)], board_pages=9, sets=3)
    assert len(many) == 27 and len(many.data) < 2 * len(one.data)
    spot = Box(9, 9, 8, 8).moved(*trim_box(many, 0)[:2])
    assert [word.text for page in (0, 9, 18) for word in many.words(page) if inside(word.box, spot)] == ["1", "2", "3"]


def test_tiles_planned_for_slipping_cardboard_still_fit():
    proof = pressed([poster(cardboard_length=96)], cardboard_length=96)
    assert trim_box(proof, 0).height * 0.96 == pytest.approx(poster(cardboard_length=96).seams_down[0], abs=0.02)
    assert proof.margin(0) >= 6


def test_a_copy_shop_gets_one_page_with_trim_and_bleed_boxes():
    picture = poster()
    proof = pressed([picture], copy_shop=True)
    trim = proof.box(0, "TrimBox")
    assert len(proof) == 1 and trim[2:] == (picture.width, picture.height)
    assert proof.box(0, "BleedBox") == trim.inset(-3)
    marks = [box for box, _, _ in strokes(proof, 0)]
    assert len(marks) == 8 and not any(inside(box, trim.inset(-3)) for box in marks)
    pixels = proof.pixels(0, 25.4)
    assert pixels[100, round(trim.x) - 2].min() < 250 and pixels[100, round(trim.x) - 5].min() == 255


def test_tiles_too_large_for_the_paper_are_refused():
    with pytest.raises(KitError, match="too large for Letter paper"):
        pressed([poster()], paper="letter")
