import pytest

from kitgen.kit.model.card import Kind
from kitgen.paper.press.printable_area import piece_room
from kitgen.products.board_game.pages.door_signs import draw_signs
from tests.products.board_game.pages.board.boards import assert_well_set, brief_of, pixels_of, proof_of
from tests.proofs import coloured, ink_cover

NO_BOARD = ("no-board",)


@pytest.mark.parametrize(("kit", "printing"), [("moya", {"paper": "letter"}), ("junior", {"margin": 15})])
def test_each_room_has_a_sign_with_its_names_in_large_type(kit, printing):
    brief = brief_of(kit, "en+fr", NO_BOARD, **printing)
    *signs, team = draw_signs(brief).items
    for card, sign in zip(brief.game.printed(Kind.ROOM), signs, strict=True):
        proof = proof_of(sign, brief)
        assert " ".join(word.text for word in proof.words(0) if word.size >= 28) == " ".join(brief.texts(card.name))
        assert_well_set(proof)
    width, height = piece_room(brief.options)
    assert all(piece.width <= width and piece.height <= height for piece in (*signs, team))


def test_each_team_has_a_sheet_in_the_kits_own_words():
    brief = brief_of("moya", "en+fr", NO_BOARD)
    team = draw_signs(brief).items[-1]
    proof = proof_of(team, brief)
    assert team.copies == brief.game.most_players
    assert "Irresistible Weapon Arme irrésistible" in proof.text()
    assert_well_set(proof)


def test_signs_say_where_cards_lie_face_down():
    brief = brief_of("junior", "en", (*NO_BOARD, "two-players"))
    marked = [sign.name for sign in draw_signs(brief).items if "face down" in proof_of(sign, brief).text()]
    assert marked == [f"sign-{room}" for room in brief.game.face_down_rooms] != []


def test_saver_spares_ink_and_mono_has_no_colour():
    items = draw_signs(brief_of("junior", "en", NO_BOARD)).items
    briefs = [brief_of("junior", "en", NO_BOARD, ink=ink) for ink in ("colour", "saver", "mono")]
    colour, saver, mono = ([pixels_of(item, brief, 40) for item in items] for brief in briefs)
    assert sum(map(ink_cover, saver)) <= 0.35 * sum(map(ink_cover, colour))
    assert not any(map(coloured, mono))
