import math
import random
from functools import cache
from io import BytesIO
from itertools import product

import numpy as np
import pypdfium2 as pdfium
import pytest

from kitgen import api
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.geometry import POINT, Box, circle, rectangle
from kitgen.paper.draw.paint import exact
from kitgen.paper.draw.pdf.document import Page, pdf_bytes
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.options import BOARD_PAGES, PAPERS
from kitgen.paper.press.pieces import Poster
from kitgen.paper.press.printable_area import tile_room
from kitgen.products.board_game.pages.catalog import draw_part
from kitgen.support.complaints import KitError
from tests.paper.press.shop import brief, crosses, labelled, pressed, printed_into, strokes
from tests.proofs import Proof, inside, meet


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
    xs, ys = (0, *poster.seams_across), (0, *poster.seams_down)
    together = joined(proof, len(xs))
    assert together.sizes[0] == pytest.approx((poster.width, poster.height), abs=0.04)
    whole = Proof(pdf_bytes([Page(*together.sizes[0], poster.front)]))

    # Each word is whole on one tile, and in its place.
    missing = list(whole.words(0))
    for page, (y, x) in enumerate(product(ys, xs)):
        tile = trim_box(proof, page)
        assert all(inside(word.box, proof.box(page).inset(6)) for word in proof.words(page))
        for word in (word for word in proof.words(page) if meet(word.box, tile)):
            at = word.box.moved(x - tile.x, y - tile.y)
            (twin,) = [other for other in missing if other.text == word.text and math.dist(other.box, at) < 0.05]
            assert inside(word.box, tile)
            missing.remove(twin)
    assert not missing

    # The art is the same but for the dotted cuts. Words are masked too, since a renderer snaps them to its pixels.
    scale = 499.5 / poster.width
    wrong = np.abs(together.pixels(0, scale * 25.4).astype(int) - whole.pixels(0, scale * 25.4)).max(axis=2) > 40
    cuts = [Box(x, 0, 0, poster.height) for x in (*xs, poster.width)]
    cuts += [Box(0, y, poster.width, 0) for y in (*ys, poster.height)]
    for box in (*cuts, *(word.box.inset(-word.size * POINT / 3) for word in whole.words(0))):
        left, top, right, bottom = (round(edge * scale) for edge in (box.x, box.y, box.right, box.bottom))
        wrong[max(0, top - 2) : bottom + 2, max(0, left - 2) : right + 2] = False
    assert wrong.mean() < 0.0005


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("pages", BOARD_PAGES)
def test_tiles_join_into_the_whole_poster(pages, paper):
    picture = poster(board_pages=pages, paper=paper)
    proof = pressed([picture], board_pages=pages, paper=paper, lang="en+fr")
    assert proof.sizes == [PAPERS[paper]] * pages
    assert_joins_into(proof, picture)
    assert min(proof.margin(page, 60) for page in {0, pages - 1}) >= 6
    assert not proof.overlaps(0)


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
    proof = Proof(printed_into(job, [part], tmp_path, files=["board"]).files[0])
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
