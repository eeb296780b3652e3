"""The detective pad, read from its PDF."""

import numpy as np
import pytest

from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.pdf.document import Page, pdf_bytes
from kitgen.paper.press.printable_area import piece_room
from kitgen.products.board_game.pages.pad import draw_pad
from tests.proofs import Proof, coloured, ink_cover, inside, meet
from tests.reading import brief_of, clashes, game_of, game_with


def printed(brief):
    pieces = draw_pad(brief).items
    return pieces, Proof(pdf_bytes([Page(piece.width, piece.height, piece.front) for piece in pieces]))


def check(brief):
    """Every name is there in the order of the deck, legible, and clear of the cuts and the fold."""
    pieces, proof = printed(brief)
    text, at = proof.text().replace("- ", "-"), 0
    for card in brief.game.deck:
        at = text.index(" / ".join(brief.texts(card.name)), at) + 1
    assert "Notes" in text
    for page, piece in enumerate(pieces):
        assert inside(Box(0, 0, piece.width, piece.height), Box(0, 0, *piece_room(brief.options)))
        assert clashes(proof, page) == []
        for word in proof.words(page):
            assert word.size >= 7
            assert inside(word.box, Box(0, 0, piece.width, piece.height).inset(3)), word
            assert not meet(word.box, piece.folds.bounds.inset(-0.1)), word
    return pieces, proof


@pytest.mark.parametrize(
    ("kit", "options"),
    [
        ("moya", {}),
        ("moya", {"large_print": True}),
        ("manor", {"travel": True}),
        ("junior", {"travel": True}),
        ("junior", {"paper": "letter", "margin": 20}),
    ],
)
def test_a_bilingual_pad_lists_the_deck_on_one_sheet(kit, options):
    (piece,), _ = check(brief_of(game_of(kit), "en+fr", **options))
    assert piece.copies == game_of(kit).most_players
    assert piece.fills_sheet


def test_three_fit_a_sheet_of_either_paper_with_little_ink():
    for paper in ("a4", "letter"):
        brief = brief_of(game_of(), "fr", paper=paper)
        (piece,), proof = check(brief)
        assert 3 * piece.height <= piece_room(brief.options)[1]
        assert ink_cover(proof.pixels(0, 100)) < 0.07


@pytest.mark.parametrize(("suspects", "players"), [(3, 4), (9, 6)])  # with no board, as many as get a card
def test_there_is_a_column_for_each_player(suspects, players):
    _, proof = printed(brief_of(game_with([f"S{n}" for n in range(suspects)], ["Spoon", "Fork"], ["Den", "Hall"])))
    ((_, name),) = proof.find("S1")
    across = proof.pixels(0, 254)[round(name.box.centre[1] * 10), round(name.box.right * 10) + 10 : 960]
    rules = np.count_nonzero(np.diff((across.min(axis=1) < 220).astype(int)) == 1)
    assert rules == players + 1


def test_a_subset_lists_only_its_cards():
    _, proof = check(brief_of(game_of(suspects=("aeryn", "rygel", "zhaan"))))
    assert "Crichton" not in proof.text()


def test_travel_is_pocket_sized_and_large_print_is_large():
    _, pocket = check(brief_of(game_of(), travel=True))
    _, large = check(brief_of(game_of(), large_print=True))
    assert pocket.sizes == [(70, 95)]
    assert min(word.size for word in large.words(0) if word.text != "Me") >= 14


def test_a_long_word_is_not_split_on_a_pocket_sheet():
    game = game_with(["A", "B", "C", "D", "E", "F"], ["Supercalifragilisticexpialidocious", "Fork"], ["Den", "Hall"])
    (piece,), _ = check(brief_of(game, travel=True))
    assert (piece.width, piece.height) == (70, 95)


def test_a_picture_pad_has_a_picture_beside_each_name():
    def colour_beside(game):
        _, proof = printed(brief_of(game))
        box = proof.find("Kitchen")[0][1].box
        return coloured(proof.pixels(0, 254)[round(box.y * 10) : round(box.bottom * 10), 960 : round(box.x * 10) - 5])

    assert colour_beside(game_of("junior")) > 500
    assert colour_beside(game_of("junior", rules="moya")) == 0


def test_the_largest_deck_runs_over_several_sheets():
    names = (
        [f"{kind} number {n}" for n in range(count)] for kind, count in (("Pupil", 100), ("Thing", 100), ("Den", 26))
    )
    pieces, _ = check(brief_of(game_with(*names)))
    assert len({piece.name for piece in pieces}) == len(pieces) > 1


@pytest.mark.parametrize("suspects", [9, 11, 12, 13, 20])
def test_notes_have_lines_to_write_on_and_no_kind_is_split_for_them(suspects):
    names = ([f"{kind}{n}" for n in range(count)] for kind, count in (("S", suspects), ("W", 6), ("R", 9)))
    (piece,), proof = printed(brief_of(game_with(*names)))
    notes = [word for _, word in proof.find("Notes")]
    assert notes and all(piece.height - 3 - word.box.bottom >= 12 for word in notes)
    assert len(proof.find("Objects")) == 1
