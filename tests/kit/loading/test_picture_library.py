import numpy
import pytest

from kitgen import api
from kitgen.kit.loading.picture_library import (
    COMMON,
    SHELVES,
    all_drawings,
    drawing_kinds,
    drawing_picture,
    library,
    pictured_worlds,
    topic_of,
)
from kitgen.kit.model.theme import FLOORS
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.images.art_cache import vector_art
from kitgen.paper.draw.paint import Ink
from kitgen.paper.draw.pdf.document import pixels
from kitgen.paper.draw.sketch import Sketch
from kitgen.support.resources import content
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import folded

CELL = 80  # pixels, and millimetres


@pytest.mark.parametrize("language", known_languages())
@pytest.mark.parametrize("world", [COMMON, *pictured_worlds()])
@pytest.mark.parametrize("kind", SHELVES)
def test_every_drawing_has_a_name_of_its_own_and_a_phrase(language, world, kind):
    named = content(f"locales/{language}/{topic_of(world)}.yaml")[SHELVES[kind]]
    fewest = ({"room": 14, "object": 10} if world else {"room": 45, "object": 60})[kind]
    assert set(named) == {file.stem for file in library(world)[next(iter(named))].path.parent.glob("*.svg")}
    assert len({folded(words["name"]) for words in named.values()}) == len(named) >= fewest
    assert all(folded(words["name"]) in folded(words["phrase"]) for words in named.values())


def test_every_room_has_a_floor_and_a_colour():
    assert all(each.floor in FLOORS and each.colour for each in all_drawings() if each.kind == "room")


@pytest.mark.parametrize("ink", [Ink.SAVER, Ink.MONO])
@pytest.mark.parametrize("world", [COMMON, *pictured_worlds()])
def test_every_drawing_is_flat_and_saves_ink_but_still_shows(world, ink):
    sketch, drawings = Sketch(), library(world)
    for row, drawing in enumerate(drawings):
        assert vector_art(drawing_picture(drawing)).backdrop.marks, drawing
        sketch.picture(drawing_picture(drawing), Box(0, row * CELL, CELL, CELL))
    column = numpy.asarray(pixels(sketch, Box(0, 0, CELL, CELL * len(drawings)), 25.4, ink)).astype(int)
    covered = 1 - column.reshape(len(drawings), -1).mean(axis=1) / 255
    assert not [drawing for drawing, share in zip(drawings, covered, strict=True) if not 0.01 < share < 0.45]
    assert ink is Ink.SAVER or numpy.ptp(column, axis=2).max() == 0


@pytest.mark.parametrize(
    ("query", "language", "first"),
    [("roll", "en", "rolling-pin"), ("the loo", "en", "toilet"), ("TELECOM", "fr", "remote-control")],
)
def test_a_search_puts_the_likeliest_first(query, language, first):
    found = api.search_library(query, language)
    assert found[0].id == first and found[0].path.is_file() and len(found) < 15


def test_an_empty_search_finds_all_and_a_hopeless_one_nothing():
    assert (len(api.search_library()), api.search_library("zzzz")) == (len(drawing_kinds()), [])
