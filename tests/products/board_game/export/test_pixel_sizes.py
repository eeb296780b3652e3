import pytest

from kitgen.products.board_game.export.png import DPI, face_image, faces
from kitgen.products.board_game.pages.cards import draw_cards
from kitgen.products.option_values import number
from kitgen.products.shared_options import print_options
from tests.cutouts import brief_of


@pytest.mark.parametrize(
    ("size", "bleed", "pixels"), [("2.48x3.46in", "0.12in", (816, 1110)), ("2.5x3.5in", "1/8in", (825, 1125))]
)
def test_the_documented_options_give_the_pixels_that_card_printers_ask_for(size, bleed, pixels):
    brief = brief_of(card_size=print_options(card_size=size).card_size)
    front, *_, back = faces(draw_cards(brief))
    for side in (front, back):
        assert face_image(side, DPI, brief.options.ink, number("--bleed", bleed, 0, 10)).size == pixels
