import re

import pytest

from kitgen.paper.draw.geometry import Box, line, rectangle
from kitgen.paper.draw.paint import KEY
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Part, Piece, Poster, Stock
from kitgen.paper.press.printable_area import leaflet_page
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages
from tests.paper.press.shop import block, brief, card, cards, labelled, leaflet, printed, strokes
from tests.proofs import coloured, inside


def guide(lang="en", **options):
    size = leaflet_page(brief(**options).options)
    parts = [
        Part("board", "Board", (Poster("board", 200, 300, labelled("T", 50, 50), (100,), (150,)),)),
        Part("cards", "Cards", tuple(cards(12))),
        Part("tokens", "Tokens", (card(0, backed=False),)),
        Part("extras", "Extras", (card(0), card(1, 150, 220, backed=False), card(2, stock=Stock.PAPER, backed=False))),
        Part("rulebook", "Rules", (leaflet(4, size, foldable=True),)),
        Part("pad", "Pad", (card(0, backed=False, stock=Stock.PAPER),)),
    ]
    return printed(parts, "kit", lang, **options)


def test_it_gives_pages_stock_and_sheets():
    proof = guide()
    text = proof.text(0)
    for row in ("Board 2–5 Cardboard One side 4", "Cards, Tokens, Extras 9 Cardboard One side 1", "Rules 10–13 Paper"):
        assert row in text
    assert "7 sheets of cardboard and 7 of paper" in text and len(proof) == 14
    assert "100%, not “fit to page”" in text
    assert [page + 1 for _, title, page in proof.bookmarks if title in ("Board", "Cards", "Rules")] == [2, 6, 10]
    assert any(box[2:] == pytest.approx((50, 0), abs=0.001) for box, _, _ in strokes(proof, 0))


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"backs": "manual"}, ["Cards 6–7 Cardboard Turn over, then 8–9 2", "Turn the stack"]),
        ({"backs": "duplex"}, ["Board 3–10 Cardboard One side (blank backs) 4", "11–14 Cardboard Both, flip on long"]),
        ({"backs": "fold"}, ["Cards 6–8 Cardboard One side, to fold 3", "Fold before you cut"]),
        ({"booklet": True}, ["Rules 10–11 Paper Both, flip on long edge 1", "Fold the booklet"]),
        ({"copy_shop": True}, ["Board board.pdf Copy shop", "Cards 2 Cardboard", "3 sheets of cardboard"]),
        ({"travel": True, "board_pages": 4}, ["Join the board", "Glue them in order", "Fold the board"]),
        ({"sets": 3}, ["Cards 14–17 Cardboard One side 4", "There are 3 sets"]),
    ],
)
def test_it_follows_the_options(options, said):
    proof = guide(**options)
    assert [words for words in said if words not in proof.text(0)] == []
    assert set(proof.sizes) == {(210, 297)}


@pytest.mark.parametrize(
    ("lang", "options"),
    [
        ("fr", {"backs": "manual", "sets": 100, "paper": "a3"}),
        ("en+fr", {"backs": "duplex-short", "paper": "letter", "margin": 20, "booklet": True}),
        ("en+fr", {"backs": "fold", "ink": "mono", "copy_shop": True}),
    ],
)
def test_it_fits_its_page_legibly(lang, options):
    proof = guide(lang, **options)
    margin = options.get("margin", 6)
    assert not proof.overlaps(0) and proof.margin(0) >= margin
    assert all(word.size >= 7 and inside(word.box, proof.box(0).inset(margin)) for word in proof.words(0))
    assert "Imprimez à 100 %" in proof.text(0) and ("Print at 100%" in proof.text(0)) == ("en" in lang)
    assert bool(coloured(proof.pixels(0))) != ("ink" in options)


@pytest.mark.parametrize("options", [{}, {"backs": "duplex", "sets": 30}])
def test_ink_cover_is_measured(options):
    """Black over half of a page, and hairlines over 3% of another."""
    ruled = Sketch()
    for y in range(0, 240, 4):
        ruled.stroke(line(0, y, 156, y), KEY, 0.2)
    black = block("black", 150, 210, "#000000", bleed=0)
    parts = [Part("cards", "Cards", (black,)), Part("pad", "Pad", (Piece("pad", 156, 240, ruled),))]
    text = printed(parts, "kit", **options).text(0)
    solid, lines = (int(re.search(rf"{name} .*? (\d+)%", text)[1]) for name in ("Cards", "Pad"))
    assert abs(solid - 51) <= 1 and 3 <= lines <= 4


@pytest.mark.parametrize("options", [{}, {"sets": 3, "backs": "duplex"}, {"ink": "mono"}, {"paper": "a3"}])
def test_a_board_has_the_ink_cover_of_its_tiles(options):
    picture = Sketch()
    picture.fill(rectangle(Box(-3, -3, 250, 406)), KEY)
    parts = [Part("board", "Board", (Poster("board", 320, 400, picture, (160,), (200,), bleed=3),))]
    said = int(re.search(r"Board .*? (\d+)%", printed(parts, "kit", **options).text(0))[1])
    tiles = printed(parts, "board", **options)
    assert said == pytest.approx(100 * tiles.ink() / len(tiles), abs=1)


def test_it_fills_large_paper_but_its_ruler_stays_true():
    proof = guide(paper="a3")
    assert proof.inked(0, 30).width > 260
    assert any(box[2:] == pytest.approx((50, 0), abs=0.01) for box, _, _ in strokes(proof, 0))


def test_a_heading_that_asks_gets_no_full_stop():
    assert "Et les dos ? Un carton" in guide("en+fr").text(0)


@pytest.mark.parametrize("language", known_languages())
def test_the_guide_and_the_hunt_name_no_flag_or_command_in_any_language(language):
    said = str([entry(language, "guide.steps"), entry(language, "hunt.set-up")])
    assert "--" not in said and "kitgen calibrate" not in said
