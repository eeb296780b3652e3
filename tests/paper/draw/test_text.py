import re
from dataclasses import replace
from io import BytesIO
from itertools import groupby

import numpy
import pdfplumber
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from kitgen.kit.loading.themes import built_in_theme, theme_names
from kitgen.paper.draw.geometry import POINT, Box
from kitgen.paper.draw.pdf.document import Page, pdf_bytes, pixels
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text import fonts
from kitgen.paper.draw.text.lines import Style, Typefaces
from kitgen.paper.draw.text.shaping import left_to_right
from kitgen.support.complaints import KitError

FONTS = built_in_theme("living-ship").fonts
BOX = Box(10, 10, 45, 14)


def written(text, box=BOX, fonts=FONTS, size=16):
    sketch = Sketch()
    sketch.write(text, box, Style(Typefaces(fonts).display, size))
    return sketch


def letters(sketch):
    with pdfplumber.open(BytesIO(pdf_bytes([Page(120, 60, sketch)]))) as pdf:
        return pdf.pages[0].chars


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "_system_faces", list)


@pytest.fixture
def hebrew_otf(tmp_path):
    """A font with CFF outlines, whose alef is a tall bar and whose bet is a short one."""
    shapes = {}
    for name, height in ((".notdef", 10), ("alef", 700), ("bet", 200)):
        pen = T2CharStringPen(600, None)
        pen.moveTo((100, 0))
        for point in ((500, 0), (500, height), (100, height)):
            pen.lineTo(point)
        pen.closePath()
        shapes[name] = pen.getCharString()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap({0x5D0: "alef", 0x5D1: "bet"})
    builder.setupCFF("Bars", {}, shapes, {})
    builder.setupHorizontalMetrics(dict.fromkeys(shapes, (600, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.save(tmp_path / "bars.otf")
    return tmp_path / "bars.otf"


@pytest.mark.parametrize("theme", theme_names())
@pytest.mark.parametrize(
    "name", ["Zoé Œuvre", "Nguyễn Łukasz", "Ζωή Ἀθηνᾶ", "Жанна Ґәң", "Ŋɔɔni", "<b>Tom & Jerry", "office"]
)
def test_names_print_with_the_bundled_fonts_and_read_back_as_typed(no_system_fonts, theme, name):
    assert (
        "".join(letter["text"] for letter in letters(written(name, Box(0, 0, 110, 9), built_in_theme(theme).fonts)))
        == name
    )


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text("aWÉgjm -’\n", min_size=1, max_size=120), st.integers(8, 80), st.integers(4, 30))
def test_text_is_never_cut_off_and_never_leaves_its_box(text, width, height):
    box = Box(10, 10, width, height)
    found = [letter for letter in letters(written(text, box)) if letter["text"].strip()]
    assert re.fullmatch("-?".join("".join(text.split())), "".join(letter["text"] for letter in found))
    for letter in found:
        assert box.x - 0.3 <= letter["x0"] * POINT < letter["x1"] * POINT <= box.right + 0.3
        assert box.y - 0.1 <= letter["top"] * POINT < letter["bottom"] * POINT <= box.bottom + 0.1


def test_a_long_name_wraps_before_it_shrinks():
    found = letters(written("Marie-Antoinette Dupont de Nemours", Box(0, 0, 60, 30)))
    assert {round(letter["size"]) for letter in found} == {16}
    assert len({round(letter["top"]) for letter in found}) == 2


@pytest.mark.parametrize(
    ("word", "language", "lines"),
    [
        ("photographique", "fr", ["photogra-", "phique"]),
        ("photographers", "en", ["photo-", "graphers"]),
        ("xxxxxxxxxxxxxx", "en", ["xxxxxxxxx-", "xxxxx"]),
    ],
)
def test_a_word_too_wide_for_its_line_is_hyphenated_by_its_language(word, language, lines):
    sketch = Sketch()
    sketch.write(word, Box(0, 0, 11.6, 30), Style(Typefaces(FONTS, (language,)).text, 7))
    found = groupby(letters(sketch), lambda letter: round(letter["top"]))
    assert ["".join(letter["text"] for letter in line) for _, line in found] == lines


def test_a_no_break_space_holds():
    found = letters(written("Qui donc\u00a0?", Box(0, 0, 22, 30)))
    assert round(found[-1]["top"]) == round(found[-3]["top"]) != round(found[0]["top"])


def test_pairs_are_kerned():
    first, second = letters(written("AV", fonts=built_in_theme("parlour").fonts))
    assert second["x0"] < first["x1"] - 0.3


def test_a_named_otf_font_prints_right_to_left(no_system_fonts, hebrew_otf):
    sketch = written("אב", fonts=replace(FONTS, fallback=(hebrew_otf,)), size=30)
    inked = (numpy.asarray(pixels(sketch, BOX, 100).convert("L")) < 128).sum(axis=0)
    left, right = inked[: len(inked) // 2].max(), inked[len(inked) // 2 :].max()
    assert right > 3 * left > 0


def test_a_missing_character_is_named_and_never_printed_as_a_box(no_system_fonts):
    with pytest.raises(KitError, match=r"花 \(U\+82B1\).*fallback"):
        written("花子")


def test_a_file_that_is_no_font_is_refused(tmp_path):
    (tmp_path / "a.ttf").write_text("not a font")
    with pytest.raises(KitError, match="not a usable font"):
        Typefaces(replace(FONTS, display=tmp_path / "a.ttf"))


def test_a_file_has_its_title_language_bookmarks_and_no_scaling():
    pages = [Page(210, 297, written("Un"), ((0, "Règles"), (1, "Dé"))), Page(210, 297, written("Deux"), ((0, "Fin"),))]
    reader = PdfReader(BytesIO(pdf_bytes(pages, title="Zoé (Ζωή) 🎂", language="fr")))
    first, (inner,), last = reader.outline
    assert [(item.title, reader.get_destination_page_number(item)) for item in (first, inner, last)] == [
        ("Règles", 0),
        ("Dé", 0),
        ("Fin", 1),
    ]
    assert (reader.metadata.title, reader.root_object["/Lang"]) == ("Zoé (Ζωή) 🎂", "fr")
    assert reader.viewer_preferences.print_scaling == "/None"


@pytest.mark.parametrize(
    ("line", "left_to_right_on_paper"),
    [
        ("אב, Rope and Hall.", "בא, Rope and Hall."),
        ("אב TV בב", "בב TV בא"),
        ("אב.", ".בא"),
        (left_to_right("אב."), "בא."),
    ],
)
def test_a_right_to_left_name_does_not_turn_its_sentence_round(
    no_system_fonts, hebrew_otf, line, left_to_right_on_paper
):
    sketch = written(line, fonts=replace(FONTS, fallback=(hebrew_otf,)), size=8)
    drawn = "".join(glyph.text for mark in sorted(sketch.marks, key=lambda mark: mark.x) for glyph in mark.run.glyphs)
    assert drawn.replace("\u200e", "") == left_to_right_on_paper
