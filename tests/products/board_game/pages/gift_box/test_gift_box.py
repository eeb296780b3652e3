"""The box and its contents, measured by the lines to cut and fold in their finished PDFs."""

from ctypes import c_float, c_uint
from itertools import pairwise
from typing import NamedTuple

import pypdfium2 as pdfium
import pytest
from pypdfium2 import raw

from kitgen import api
from kitgen.paper.draw.geometry import POINT
from kitgen.products.board_game.pages.gift_box.panels import draw_gift_box
from tests.cutouts import badly_set, brief_of, kit_named, plain_kit
from tests.proofs import Proof, coloured

CUT, FOLD = 0x77, 0x8C  # the greys of a solid line, and of dashes and dots
CARDBOARD = 0.35


def lines(pdf, number, grey):
    """The points of each path that is stroked in this grey, in millimetres."""
    page = pdfium.PdfDocument(pdf)[number]
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=4):
        colour = [c_uint() for _ in range(4)]
        raw.FPDFPageObj_GetStrokeColor(path, *colour)
        if [channel.value for channel in colour[:3]] != [grey] * 3:
            continue
        matrix, form, points = path.get_matrix(), path.container, []
        while form:
            matrix, form = matrix.multiply(form.get_matrix()), form.container
        for index in range(raw.FPDFPath_CountSegments(path)):
            x, y = c_float(), c_float()
            raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
            points.append(tuple(round(at * POINT, 2) for at in matrix.on_point(x.value, y.value)))
        yield points


def spans(points):
    return [max(axis) - min(axis) for axis in zip(*points, strict=True)]


def size(points):
    return sorted(spans(points), reverse=True)


class Wall(NamedTuple):
    length: float
    depth: float
    corner_tabs: float  # what lies beyond the folds, at both ends together
    tab_and_hem: float


def measured(pdf):
    """The top, the bottom, and the walls from the lid's longest to the tray's shortest."""
    panels, walls = [], []
    for page in range(len(Proof(pdf))):
        folds = list(lines(pdf, page, FOLD))
        for cut in lines(pdf, page, CUT):
            if len(set(cut)) == 4:
                panels.append(size(cut))
                continue
            own = next(fold for fold in folds if set(fold) <= set(cut))
            (length, depth), (long, broad) = size(own), size(cut)
            walls.append(Wall(length, depth, long - length, broad - depth))
    return sorted(panels, reverse=True), sorted(walls, key=lambda wall: (round(wall.depth), -wall.length))


def folded_board(pdf, each_way):
    proof = Proof(pdf)
    if len(proof) == 1 and each_way > 1:
        return [side / each_way for side in proof.box(0, "TrimBox")[2:]]
    tiles = [spans(next(lines(pdf, page, FOLD))) for page in range(each_way**2)]
    folded = []
    for axis, run in enumerate((tiles[:each_way], tiles[::each_way])):
        # All but the last have a strip of 8 mm for glue.
        sides = [tile[axis] - 8 * (at < each_way - 1) for at, tile in enumerate(run)]
        folded.append(max(sides) if each_way == 2 else sum(sides) / each_way)
    return folded


def first_cell(pdf):
    """Of the grid of dots on a first sheet."""
    dots = max(lines(pdf, 0, FOLD), key=len)
    return [max(b - a for a, b in pairwise(sorted(set(axis)))) for axis in zip(*dots, strict=True)]


def halved(sides):
    return [max(sides) / 2, min(sides)]


OPTIONS = [
    {"paper": "a4"},
]
MORE_OPTIONS = [
    {"paper": paper, **options}
    for paper in ("a4", "letter", "legal", "a3")
    for options in ({}, {"margin": 20}, {"board_pages": 1}, {"board_pages": 9, "backs": "fold"})
] + [
    {"paper": "a4", "margin": 0},
    {"paper": "letter", "board_pages": 9, "large_print": True},
    {"paper": "legal", "house": "no-board"},
    {"paper": "a3", "copy_shop": True, "booklet": True},
    {"paper": "letter", "travel": True},
]


@pytest.mark.parametrize(
    "options", [*OPTIONS, *(pytest.param(each, marks=pytest.mark.slow) for each in MORE_OPTIONS)], ids=str
)
def test_the_parts_fit_each_other_and_the_game(options):
    files = api.render("junior", only="gift-box,board,rulebook,pad,cards", **options).files
    (top, bottom), walls = measured(files["gift-box.pdf"])
    lid, tray = walls[:4], walls[4:]
    for (length, width), ring in ((top, lid), (bottom, tray)):
        assert [wall.length for wall in ring] == pytest.approx([length, length, width, width], abs=0.05)
        assert [wall.depth for wall in ring] == pytest.approx([ring[0].depth] * 4, abs=0.05)
        assert all(wall.tab_and_hem >= 20 for wall in ring)
        assert all(wall.corner_tabs >= 20 for wall in ring[2:])
    # A wall is three layers where its hem covers a corner tab.
    two_walls = 6 * CARDBOARD
    assert all(two_walls < over - under < two_walls + 1.5 for over, under in zip(top, bottom, strict=True))
    assert 0.75 * tray[0].depth < lid[0].depth < tray[0].depth

    def fits(sides):
        return all(side + two_walls + 2 <= room for side, room in zip(sorted(sides), sorted(bottom), strict=True))

    pages = api.print_options(**{key: value for key, value in options.items() if key != "house"}).board_pages
    if "house" in options or pages == 1:
        sheet = first_cell(files["board.pdf"])
        assert fits(sheet) or fits(halved(sheet))
    else:
        assert fits(folded_board(files["board.pdf"], round(pages**0.5)))
    rulebook = halved(Proof(files["rulebook.pdf"]).sizes[0])
    assert fits(halved(rulebook) if options == {"paper": "legal", "margin": 20} else rulebook)
    pad = first_cell(files["pad.pdf"])
    assert fits(pad) or fits(halved(pad))
    assert fits(first_cell(files["cards.pdf"]))
    pile = 2 * CARDBOARD * pages + 0.2 * (len(Proof(files["rulebook.pdf"])) + 6)
    assert tray[0].depth > pile + 2 * CARDBOARD * len(kit_named("junior").cards)


def test_a_larger_game_gets_a_deeper_box():
    def depth(count):
        brief = brief_of(plain_kit([f"Name {n}" for n in range(count)]), house=("no-board",), travel=True)
        return max(piece.height for piece in draw_gift_box(brief).items if piece.name == "tray-side")

    assert depth(40) > depth(4)


@pytest.mark.parametrize(("kit", "options"), [("manor", {}), ("moya", {"travel": True, "board_pages": 1})])
def test_the_top_and_sides_are_well_set_in_two_languages(kit, options):
    pieces = draw_gift_box(brief_of(kit, "en+fr", **options)).items
    # The picture on the bottom shows the game's own lettering, much reduced.
    assert not badly_set([piece for piece in pieces if piece.name != "bottom"], margin=1)


def test_each_set_gets_a_box_and_the_guide_says_how_to_make_it():
    files = api.render("junior", gift_box=True, only="kit,gift-box", sets=2, ink="mono", lang="en", paper="a4").files
    box, guide = Proof(files["gift-box.pdf"]), Proof(files["kit.pdf"])
    said = box.text()
    assert [said.count(words) for words in ("In the box", "Lid:", "Tray:")] == [2, 8, 8]
    assert not any(coloured(box.pixels(page, 20)) for page in range(len(box)))
    assert min(box.margin(page, 40) for page in range(len(box))) >= 6
    assert all(words in guide.text(0) for words in ("Gift box", "shoe box", "Fold the board"))
    assert not guide.overlaps(0)


def test_there_is_no_box_unless_it_is_asked_for():
    files = api.render("junior", lang="en", house="no-board").files
    assert "gift-box.pdf" not in files
    assert "box" not in Proof(files["kit.pdf"]).text(0)
