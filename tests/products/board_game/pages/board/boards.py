"""Briefs and maps for the tests of the board, and the board as one finished page."""

from dataclasses import replace
from functools import cache
from random import Random
from string import ascii_uppercase

import numpy as np

from kitgen import api
from kitgen.game.verdict import Estimate
from kitgen.kit.model.board import ARROWS, Board
from kitgen.kit.model.card import Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.pdf.document import Page, pdf_bytes, pixels
from kitgen.paper.draw.primitives import Drawing, Letters, Placed
from kitgen.products.board_game.pages.board.poster import draw_board
from tests.proofs import Proof, inside

kit_named = cache(api.load_kit)


def brief_of(kit="moya", lang="en", house=(), rooms=(), **printing):
    return _brief(kit, lang, house, rooms, api.print_options(**{"paper": "a4", **printing}))


@cache
def _brief(kit, lang, house, rooms, options):
    game = api.game_of(kit_named(kit), api.Choice(house=house, rooms=rooms))
    return Brief(game, tuple(lang.split("+")), options, Estimate(3, 6, 20, 40))


def with_map(brief, rows, passages=()):
    """The brief on another map, whose letters take the kit's rooms in order and then rooms that have no card."""
    ids = [card.id for card in brief.game.kit.of(Kind.ROOM)] + [f"annexe {letter}" for letter in ascii_uppercase]
    letters = sorted({mark for row in rows for mark in row if mark in ascii_uppercase})
    room = dict(zip(letters, ids, strict=False))
    ends = tuple((room[one], room[other]) for one, other in passages if {one, other} <= set(room))
    return replace(brief, game=replace(brief.game, board=Board(tuple(rows), tuple(room.items()), ends)))


def ragged_map(seed, width, height):
    """Rooms thrown over one another, with holes, doors and starts anywhere."""
    dice, grid = Random(seed), [["."] * width for _ in range(height)]
    for mark in ascii_uppercase[: dice.randint(1, 9)] + "###":
        top, left, tall, wide = dice.randrange(height), dice.randrange(width), dice.randint(1, 7), dice.randint(1, 7)
        for row in grid[top : top + tall]:
            row[left : left + wide] = mark * len(row[left : left + wide])
    for mark in "123456" + "".join(ARROWS) * 6:
        row, column = dice.randrange(height), dice.randrange(width)
        if grid[row][column] == ".":
            grid[row][column] = mark
    return ["".join(row) for row in grid]


@cache
def printed(brief):
    """The poster, and a proof of its words on one page of its own size."""
    (poster,) = draw_board(brief).items
    return poster, proof_of(poster, brief)


def proof_of(item, brief):
    """A piece's words alone: reading them through thousands of floor tiles is slow."""

    @cache
    def lettering(drawing):
        marks = [
            mark._replace(drawing=lettering(mark.drawing)) if isinstance(mark, Placed) else mark
            for mark in drawing.marks
        ]
        return Drawing(
            [mark for mark in marks if isinstance(mark, Letters) or (isinstance(mark, Placed) and mark.drawing.marks)]
        )

    return Proof(pdf_bytes([Page(item.width, item.height, lettering(item.front))], ink=brief.options.ink))


def pixels_of(item, brief, dpi):
    return np.asarray(pixels(item.front, Box(0, 0, item.width, item.height), dpi, brief.options.ink))


def words_in(proof, box):
    return " ".join(word.text for word in proof.words(0) if inside(word.box, box, 0.3))


def assert_well_set(proof):
    """Every word is legible, on its page and clear of the others."""
    for page in range(len(proof)):
        assert not proof.overlaps(page)
        for word in proof.words(page):
            assert word.size >= 6.99, word
            assert inside(word.box, Box(0, 0, *proof.sizes[page]).inset(1)), word
