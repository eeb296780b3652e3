"""Stairs and the storeys' names, on the printed board and in the rulebook."""

from dataclasses import replace

import numpy as np
import pytest

from kitgen import api
from kitgen.paper.draw.geometry import Box
from kitgen.products.board_game.pages.board.poster import board_spread, square_size
from tests.kit.layouts.samples import game_on
from tests.products.board_game.pages.board.boards import assert_well_set, brief_of, pixels_of, printed, words_in
from tests.proofs import Proof

PER_MM = 4


def brief_on(text, **printing):
    return replace(brief_of("manor", **printing), game=game_on(text))


@pytest.mark.parametrize("text", ["ABC/DEF/GHI", "ABCD/EFGH/IJKL/MNOP", "ABC|DEF/GHH", "ABC/DEF|GHI/JKL", "ABCDEF"])
def test_a_coat_button_fits_the_squares_of_a_usual_house(text):
    assert square_size(brief_on(text)) >= 16


def test_each_storey_is_named_on_its_own_side_and_the_stairs_have_treads_in_mono():
    brief = brief_on("ABC|DEF", ink="mono")
    (poster, proof), grid, flight = printed(brief), board_spread(brief).grid, brief.game.board.flights[0]
    top = min(flight)[0]
    for row, name in ((top, "Upstairs"), (top + 2, "Downstairs")):
        assert words_in(proof, grid.box(Box(0, row, brief.game.board.width, 2))).count(name) == 2
    assert_well_set(proof)

    image = pixels_of(poster, brief, 25.4 * PER_MM)

    def lines_across(square):
        box = grid.square(square).inset(0.15 * grid.size)
        dark = image[int(box.y * PER_MM) : int(box.bottom * PER_MM), int(box.centre[0] * PER_MM), 0] < 190
        return np.count_nonzero(dark[1:] & ~dark[:-1])

    assert {lines_across(square) for square in flight} == {2}


def test_storeys_with_no_room_for_their_names_are_named_in_a_note():
    brief = brief_on("ABC|DEF")
    board = brief.game.board
    filled = replace(board, rows=tuple(row.replace("#", ".") for row in board.rows))
    poster, proof = printed(replace(brief, game=replace(brief.game, board=filled)))
    words = " ".join(words_in(proof, Box(0, 0, poster.width, poster.height)).split())
    assert "Above the stairs: Upstairs" in words


@pytest.mark.parametrize(("text", "has_stairs"), [("ABC|DEF", True), ("ABC/DEF", False)])
def test_the_rulebook_explains_stairs_only_where_there_are_some(text, has_stairs, tmp_path):
    api.build(game_on(text).kit, only="rulebook", lang="en", out=tmp_path)
    proof = Proof(next(tmp_path.rglob("rulebook.pdf")).read_bytes())
    words = " ".join(word.text for page in range(len(proof)) for word in proof.words(page))
    assert ("storeys" in words, "keyhole" in words) == (has_stairs, has_stairs)
