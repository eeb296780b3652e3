import re

import pytest

from kitgen.kit.model.card import Kind
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.paint import Ink
from kitgen.products.board_game.pages.tokens import draw_tokens
from tests.cutouts import badly_set, brief_of, folds, least_difference, page_each, plain_kit, pressed, seen
from tests.proofs import coloured, meet


@pytest.mark.parametrize(
    ("kit", "options"), [("moya", {}), ("moya", {"travel": True}), ("manor", {"large_print": True}), ("odd", {})]
)
def test_each_suspect_and_weapon_has_a_token_with_both_its_names(kit, options):
    brief = brief_of(kit, "en+fr", **options)
    cards, tokens = [card for card in brief.game.deck if card.kind is not Kind.ROOM], draw_tokens(brief).items
    assert [token.name for token in tokens] == [card.id for card in cards]
    assert not badly_set(tokens, margin=1.5)
    proof = page_each(tokens)
    for page, (card, token) in enumerate(zip(cards, tokens, strict=True)):
        for name in set(brief.texts(card.name)) - {"🎂"}:
            assert re.sub(r"[-\s]", "", name) in re.sub("[- ]", "", proof.text(page))
        assert not any(meet(word.box, token.set_mark) for word in proof.words(page))


def test_a_suspect_folds_into_a_tent_that_reads_from_both_sides():
    brief = brief_of()
    token = draw_tokens(brief).items[0]
    top, ridge, bottom = sorted(fold.x for fold in folds(brief, token))
    assert ridge - top == pytest.approx(bottom - ridge, abs=0.05)
    far, near = sorted((word for _, word in page_each([token]).find("Crichton")), key=lambda word: word.box.y)
    assert (far.turn, near.turn) == (180, 0)


def test_a_suspect_that_is_a_pawn_stands_inside_a_square():
    brief = brief_of("manor")
    token = draw_tokens(brief).items[0]
    top, _, bottom = sorted(folds(brief, token))
    assert max(top.height, bottom.height) < 16
    assert (token.height - (bottom.x - top.x)) / 2 < 16


def test_travel_counters_are_flat_and_fit_two_squares_of_a_one_page_board():
    for token in draw_tokens(brief_of(travel=True)).items:
        assert token.folds is None and token.width <= 2 * 8 and token.height <= 3 * 8


def test_one_long_name_does_not_make_every_token_tall():
    short, long = (draw_tokens(brief_of(plain_kit(["Rex", name]))).items for name in ("Mum", "Very long " * 7))
    assert long[0].height == short[0].height == long[1].height


@pytest.mark.parametrize("travel", [False, True])
def test_tokens_of_a_kind_are_one_size_and_a_long_word_is_hyphenated(travel):
    names = ["Rex", "Anticonstitutionnellement", "Very long " * 20]
    tokens = draw_tokens(brief_of(plain_kit(names), "fr", travel=travel)).items
    proof = page_each(tokens)
    assert len(set(proof.sizes[:3])) == len(set(proof.sizes[3:])) == 1
    assert not badly_set(tokens, margin=1.5)
    assert re.fullmatch("(- )?".join(["An", "ti", "cons", "ti", "tu", "tion", "nel", "le", "ment"]), proof.text(4))
    assert "- " in proof.text(4)


def test_namesakes_of_one_colour_differ_by_their_symbols():
    kit = plain_kit(["Rex"] * 6)
    tokens = draw_tokens(brief_of(kit, travel=True)).items[:6]
    assert least_difference([seen(token.front, Box(2, 2, 2.8, 2.8), Ink.MONO, 250) for token in tokens]) > 0.1


@pytest.mark.parametrize("kit", ["junior", "manor"])
def test_saver_saves_and_mono_is_grey(kit):
    briefs = {ink: brief_of(kit, ink=ink) for ink in Ink}
    proofs = {ink: pressed(brief, *draw_tokens(brief).items) for ink, brief in briefs.items()}
    assert proofs[Ink.SAVER].ink(150) < 0.35 * proofs[Ink.COLOUR].ink(150)
    assert not coloured(proofs[Ink.MONO].pixels(0))
