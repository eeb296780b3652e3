from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from kitgen.kit.model.card import Kind
from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.paint import Ink
from kitgen.paper.draw.pdf.document import Page, pdf_bytes
from kitgen.paper.press.options import CARD_SIZES
from kitgen.products.board_game.pages.cards import blurbs_left_out, card_back, card_front, card_miniature, draw_cards
from kitgen.support.words.text import Text
from tests.cutouts import (
    KITS,
    badly_set,
    brief_of,
    deuteranopic,
    kit_named,
    least_difference,
    page_each,
    plain_kit,
    pressed,
    seen,
)
from tests.proofs import Proof, coloured, inside, meet


@pytest.mark.parametrize(
    ("kit", "languages", "options"),
    [
        ("moya", "en+fr", {}),
        ("moya", "en+fr", {"card_size": "mini"}),
        ("manor", "fr", {"card_size": "bridge", "large_print": True}),
        ("junior", "en", {"card_size": "tarot"}),
        ("odd", "en", {}),
        ("odd", "en+fr", {"card_size": "mini"}),
    ],
)
def test_text_is_legible_and_well_inside_the_cut(kit, languages, options):
    brief = brief_of(kit, languages, **options)
    cards = draw_cards(brief).items
    assert {(card.width, card.height) for card in cards} == {CARD_SIZES[brief.options.card_size]}
    assert not badly_set(cards, margin=3)
    assert not badly_set([replace(cards[0], front=cards[0].back)], margin=3 + 4)


def test_both_names_and_blurbs_come_out_as_typed():
    brief = brief_of("junior", "en+fr")
    proof = page_each(draw_cards(brief).items)
    for page, card in enumerate(brief.game.deck):
        for text in (*brief.texts(card.name), *brief.texts(card.blurb)):
            assert "".join(text.replace("\u2060", "").split()) in proof.text(page).replace(" ", "")


def test_name_and_kind_are_in_the_top_corner_and_clear_of_the_set_mark():
    cards = draw_cards(brief_of("moya", "fr")).items
    proof = page_each(cards[:1])
    name, kind = proof.words(0)[:2]
    assert (name.text, kind.text) == ("Crichton", "Suspect")
    assert inside(name.box, Box(0, 0, 42, 18)) and inside(kind.box, Box(0, 0, 30, 18))
    assert inside(cards[0].set_mark, Box(0, 0, 63, 88).inset(3))
    assert not any(meet(word.box, cards[0].set_mark) for word in proof.words(0))


@pytest.mark.parametrize("ink", Ink)
@pytest.mark.parametrize("size", ["poker", "mini"])
def test_nothing_along_an_edge_tells_cards_apart(ink, size):
    brief = brief_of(card_size=size)
    area = Box(0, 0, *CARD_SIZES[size]).inset(-3)
    rims = [seen(card_front(brief, brief.game.printed(kind)[0]), area, ink, dpi=101.6) for kind in Kind]
    for rim in rims:
        rim[22:-22, 22:-22] = rim[0, 0]  # all but the bleed and the outer 2.5 mm
    assert len(np.unique(np.concatenate(rims).reshape(-1, 3)[:, 0])) == 1


@pytest.mark.parametrize("kit", [*KITS, "odd"])
def test_all_cards_share_a_back_that_can_drift_4_mm(kit):
    brief = brief_of(kit)
    assert {(card.back, card.bleed) for card in draw_cards(brief).items} == {(card_back(brief), 4)}
    light = seen(card_back(brief), Box(0, 0, 63, 88).inset(-3.9), dpi=50.8).mean(axis=2)
    # Neither white paper nor the line of a frame runs down the outer 8 mm.
    columns = np.concatenate([light[:, :16], light[:, -16:]], axis=1).mean(axis=0)
    assert columns.max() < 128 and np.ptp(columns) < 40


def test_a_photo_fills_a_card_with_no_blurb_and_the_whole_back(tmp_path):
    Image.new("RGB", (600, 800), "#00ff00").save(tmp_path / "photo.png")
    photo, kit = Picture(tmp_path / "photo.png"), plain_kit(["Rex"])
    brief = brief_of(replace(kit, back=photo, cards=(replace(kit.cards[0], picture=photo), *kit.cards[1:])))

    def green(sketch, area):
        return np.abs(seen(sketch, area, dpi=50.8) - (0, 255, 0)).max(axis=2) < 20

    front = green(card_front(brief, brief.game.deck[0]), Box(0, 0, 63, 88))
    assert (front.any(axis=0).sum() / 2, front.any(axis=1).sum() / 2) == pytest.approx((51, 68), abs=4)
    assert green(card_back(brief), Box(0, 0, 63, 88).inset(-3.5)).all()


def test_a_reprint_is_the_same_card():
    brief = brief_of()
    (again,) = draw_cards(replace(brief, reprint=(brief.game.kit.card("traltixx"),))).items
    (first,) = (card for card in draw_cards(brief).items if card.name == "traltixx")
    assert pressed(brief, again).data == pressed(brief, first).data


@pytest.mark.parametrize("size", CARD_SIZES)
def test_every_built_in_blurb_fits_in_both_languages(size):
    assert not [card.id for kit in KITS for card in blurbs_left_out(brief_of(kit, "en+fr", card_size=size))]


def test_an_endless_blurb_is_left_out_whole():
    kit = kit_named("odd")
    wordy = replace(kit.cards[0], blurb=Text.of("And another thing. " * 80))
    brief = brief_of(replace(kit, cards=(wordy, *kit.cards[1:])))
    assert blurbs_left_out(brief) == [wordy]
    assert "another" not in page_each(draw_cards(brief).items[:1]).text()


def test_a_miniature_holds_no_text():
    brief = brief_of()
    proof = Proof(pdf_bytes([Page(63, 88, card_miniature(brief, brief.game.deck[0]))]))
    assert proof.inked(0) and not proof.words(0)


@pytest.mark.parametrize("ink", Ink)
@pytest.mark.parametrize("kit", KITS)
def test_kinds_and_suspects_differ_without_colour_vision(kit, ink):
    brief = brief_of(kit)
    corners = [seen(card_front(brief, brief.game.printed(kind)[0]), Box(5.5, 6, 8.5, 9), ink) for kind in Kind]
    badges = [
        seen(card_front(brief, card), Box(6.7, 20.1, 5.6, 5.6), ink, 150) for card in brief.game.printed(Kind.SUSPECT)
    ]
    assert least_difference([deuteranopic(image) for image in corners]) > 0.2
    assert least_difference([deuteranopic(image) for image in badges]) > 0.1


@pytest.mark.parametrize("kit", ["junior", "odd"])
def test_saver_saves_and_mono_is_grey(kit):
    briefs = {ink: brief_of(kit, ink=ink) for ink in Ink}
    proofs = {ink: pressed(brief, *draw_cards(brief).items[:9]) for ink, brief in briefs.items()}
    assert proofs[Ink.SAVER].ink() < 0.35 * proofs[Ink.COLOUR].ink()
    assert not coloured(proofs[Ink.MONO].pixels(0))


@pytest.mark.parametrize(("kit", "size"), [("moya", "poker"), ("manor", "bridge"), ("junior", "mini")])
def test_a_backs_pattern_runs_on_into_its_neighbours(kit, size):
    """Else a drift would show a join on the inner cards of a sheet, and none on the outer."""
    brief = brief_of(kit, card_size=size)
    back, (width, height) = card_back(brief), brief.options.card
    for strip, step in ((Box(-3, 0, 6, 20), (width, 0)), (Box(0, -3, 20, 6), (0, height))):
        near, far = (seen(back, box, Ink.MONO, dpi=200) for box in (strip, strip.moved(*step)))
        assert near.min() < 200 and np.abs(near - far).mean() < 1


def test_a_name_with_no_translation_is_typeset_in_the_first_language():
    cards = draw_cards(brief_of(plain_kit(["Who?"]), "en+fr")).items
    assert page_each(cards).text(0).startswith("Who? ")
