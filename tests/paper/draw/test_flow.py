"""Blocks flowed into columns and pages, read back from the PDF."""

import random

import pytest

from kitgen.paper.draw.flow.blocks import Block, Opens, paragraph
from kitgen.paper.draw.flow.pages import Band, Flow, Measure, best_layout, fill
from kitgen.paper.draw.geometry import Box, rectangle
from kitgen.paper.draw.paint import KEY
from kitgen.paper.draw.pdf.document import Page, pdf_bytes
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.fonts import Typeface
from kitgen.paper.draw.text.lines import Span, Style
from kitgen.support.resources import FONTS
from tests.proofs import Proof, inside

MEASURE = Measure(100, 100, 6)
AREA = Box(10, 10, 100, 100)
STYLE = Style(Typeface(FONTS / "SourceSans3-Regular.ttf"), 8)


def block(name, height, **more):
    return Block(height, lambda sketch, box: sketch.write(name, box, STYLE, "left", "top"), **more)


def printed(layout):
    sketches = [Sketch() for _ in layout.pages]
    for sketch, blocks in zip(sketches, layout.pages, strict=True):
        fill(sketch, blocks, AREA)
    return Proof(pdf_bytes([Page(120, 120, sketch) for sketch in sketches]))


def texts(*bands, count=0):
    proof = printed(Flow(bands, MEASURE).layout(count))
    return [proof.text(page) for page in range(len(proof))]


def test_pages_are_evenly_filled_and_not_greedily():
    assert texts(Band([block(name, 20) for name in "abcdef"])) == ["a b c", "d e f"]


def test_a_page_would_rather_start_with_a_chapter():
    blocks = [block(name, 15, opens=Opens.CHAPTER if name == "f" else Opens.NOTHING) for name in "abcdefgh"]
    assert texts(Band(blocks)) == ["a b c d e", "f g h"]


def test_a_heading_stays_with_the_columns_under_it():
    bands = Band([block("a", 50), block("title", 10, keep=True)]), Band([block("b", 45), block("c", 45)], True)
    assert texts(*bands) == ["a", "title b c"]


def test_columns_are_balanced_with_the_longer_one_first():
    words = printed(Flow([Band([block(name, 10) for name in "abcde"], True)], MEASURE).layout()).words(0)
    assert [round(word.box.x) for word in words] == [10, 10, 10, 63, 63]


def test_more_pages_can_be_asked_for_but_none_is_empty():
    band = Band([block(name, 20) for name in "abc"])
    assert texts(band, count=3) == ["a", "b", "c"]
    assert texts(band, count=4) == ["a b c"]


def test_a_block_taller_than_a_page_is_shrunk_and_not_cut():
    tall = Block(400, lambda sketch, box: sketch.fill(rectangle(box), KEY))
    assert inside(printed(Flow([Band([tall])], MEASURE).layout()).inked(0), AREA, 0.3)


def test_type_grows_to_fill_the_pages():
    def flow_at(size):
        return Flow([Band(paragraph([Span("word " * 330, STYLE.scaled(size / 8))], 100))], MEASURE)

    proof = printed(best_layout(flow_at, 10, 16, 2))
    assert len(proof) == 2
    assert proof.words(0)[0].size > 11
    assert min(proof.inked(page).height for page in (0, 1)) > 75


@pytest.mark.parametrize("seed", range(12))
def test_every_block_is_printed_once_in_order_and_inside_the_page(seed):
    chance, names = random.Random(seed), iter(range(1000))

    def random_block():
        gap, give = chance.uniform(0, 4), chance.choice([0, 10])
        return block(f"s{next(names)}", chance.uniform(4, 20), gap=gap, give=give, keep=chance.random() < 0.1)

    bands = [Band([random_block() for _ in range(chance.randint(1, 9))], chance.random() < 0.5) for _ in range(8)]
    proof = printed(Flow(bands, MEASURE).layout())
    assert proof.text().split() == [f"s{number}" for number in range(next(names))]
    for page in range(len(proof)):
        assert all(inside(word.box, AREA) and word.size == 8 for word in proof.words(page))
        assert proof.overlaps(page) == []
