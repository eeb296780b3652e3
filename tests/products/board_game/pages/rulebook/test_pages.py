"""How the finished rulebook lies on its pages."""

from itertools import product
from statistics import mode

import numpy as np
import pytest

from kitgen import api
from kitgen.paper.draw.geometry import Box, rectangle
from kitgen.paper.draw.paint import KEY, Ink
from kitgen.paper.draw.pdf.document import Page, pdf_bytes, pixels
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.printable_area import leaflet_page
from kitgen.products.board_game.pages.rulebook import icons
from kitgen.products.board_game.pages.rulebook.book import cover_page
from tests.proofs import WHITE, Proof, coloured, ink_cover
from tests.reading import brief_of, clashes, game_of, quick_text, rulebook


def longest_blank(page):
    """The tallest empty band of a page, as a share of its height."""
    inked = np.flatnonzero((page <= WHITE).any(axis=(1, 2)))
    return np.diff(inked).max() / len(page)


def check_pages(kit, lang, options):
    brief = brief_of(game_of(kit), lang, **options)
    proof = rulebook(brief)
    assert set(proof.sizes) == {leaflet_page(brief.options)}
    assert not brief.options.booklet or len(proof) % 4 == 0
    for page in range(len(proof)):
        sizes = [word.size for word in proof.words(page)]
        assert clashes(proof, page) == []
        assert proof.margin(page, 40) >= brief.options.margin
        assert min(sizes) >= 7
        if page:
            assert longest_blank(proof.pixels(page, 20)) < 0.2, page
    body = mode(word.size for page in range(1, len(proof)) for word in proof.words(page))
    assert body >= (16 if brief.options.large_print else 10)
    return proof


@pytest.mark.parametrize(
    ("kit", "lang", "options", "most_pages"),
    [
        ("moya", "fr", {}, 6),
        ("junior", "en", {"paper": "letter", "booklet": True, "large_print": True}, 24),
    ],
)
def test_pages_are_few_full_and_clean(kit, lang, options, most_pages):
    assert len(check_pages(kit, lang, options)) <= most_pages


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kit", "lang", "paper", "layout"),
    list(product(["moya", "manor", "junior"], ["en", "fr", "en+fr"], ["a4", "letter"], ["", "booklet", "large_print"])),
)
def test_every_kit_language_paper_and_layout(kit, lang, paper, layout):
    check_pages(kit, lang, {"paper": paper, **({layout: True} if layout else {})})


def test_a_bilingual_cover_says_where_the_second_language_starts():
    proof = rulebook(brief_of(game_of("junior"), "en+fr"))
    page = int(proof.text(0).split("RÈGLE DU JEU, PAGE ")[1].split()[0])
    assert quick_text(proof, page - 1).startswith("But du jeu")


def test_the_cover_alone_is_the_books_first_page():
    brief = brief_of(game_of())
    alone = Proof(pdf_bytes([Page(*leaflet_page(brief.options), cover_page(brief))]))
    assert np.array_equal(alone.pixels(0), rulebook(brief).pixels(0))


def test_inner_pages_and_the_saver_cover_take_little_ink_and_mono_has_no_colour():
    colour, saver, mono = (rulebook(brief_of(game_of(), ink=ink)) for ink in Ink)
    assert ink_cover(saver.pixels(0)) <= 0.35 * ink_cover(colour.pixels(0))
    assert max(ink_cover(colour.pixels(page)) for page in range(1, len(colour))) < 0.13
    assert [coloured(mono.pixels(page, 30)) for page in range(len(mono))] == [0] * len(mono)


@pytest.mark.parametrize("ink", [Ink.SAVER, Ink.MONO])
def test_a_small_card_hides_what_lies_behind_it(ink):
    brief, table = brief_of(game_of()), Sketch()
    face, middle = icons.card_face(brief, brief.game.deck[0], "en"), Box(10, 3, 20, 34)
    table.fill(rectangle(Box(0, 0, 40, 40)), KEY)
    table.place(face, scale=40)
    alone = Sketch()
    alone.place(face, scale=40)
    over_black, over_white = (np.asarray(pixels(each, middle, 50, ink)) for each in (table, alone))
    assert (over_black == over_white).all()


@pytest.mark.parametrize("options", [{"booklet": True}, {"large_print": True, "paper": "letter", "margin": 12}])
def test_the_turn_at_a_glance_is_on_one_page(options):
    proof = rulebook(brief_of(game_of("manor"), **options))
    (text,) = (text for page in range(len(proof)) if "1. Move" in (text := quick_text(proof, page)))
    assert "4. Accuse" in text


def test_a_bilingual_cover_keeps_clear_of_the_holly_and_leaves_no_year_alone(tmp_path):
    (tmp_path / "kit.yaml").write_text(
        "extends: junior\ntheme: christmas\ndedication:\n"
        "  de: Für Oma Hildegard und Opa Jean-Baptiste, Weihnachten 2027\n  fr: Pour Mamie et Papi",
        "utf-8",
    )
    files = api.render(tmp_path, lang="de+fr", paper="a4", large_print=True, only="rulebook").files
    words = {word.text: word.box for word in Proof(files["rulebook.pdf"]).words(0)}
    assert words["SPIELANLEITUNG,"].x > 38
    assert words["2027"].y == pytest.approx(words["Weihnachten"].y, abs=1)
