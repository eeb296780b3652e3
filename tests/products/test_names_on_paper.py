"""Names and numbers that users bring to a product: where they print, and what is said when they cannot."""

import pytest

from kitgen import api
from kitgen.support.complaints import KitError
from tests.proofs import Proof

NO_FONT_HAS = "\U0010fffd"
SMALL_HUNT = {"lang": "en", "paper": "a4", "minutes": 20}


def test_a_reprinted_card_bears_the_number_of_its_set():
    card = api.load_kit("junior").cards[0].id
    plain, stamped = (
        Proof(api.render("junior", lang="en", cards=card, **more).files["cards.pdf"]).text().split()
        for more in ({}, {"sets": 8, "for_set": 7})
    )
    assert "7" not in plain and sorted(stamped) == sorted([*plain, "7"])
    with pytest.raises(KitError, match="--cards"):
        api.render("junior", for_set=7)


def test_a_guest_whom_no_font_can_print_is_found_by_file_and_line_or_by_flag(tmp_path):
    (tmp_path / "guests.txt").write_text(f"Ann\nBob\nCy{NO_FONT_HAS}\n", encoding="utf-8")
    for guests, place in ((tmp_path / "guests.txt", "guests.txt:3"), (["Ann", f"Cy{NO_FONT_HAS}"], "--guests")):
        with pytest.raises(KitError) as raised:
            api.render_hunt("junior", guests=guests, **SMALL_HUNT)
        [complaint] = raised.value.complaints
        assert complaint.key == "draw.no-glyph" and str(complaint.place).endswith(place)


def test_names_that_only_fit_in_tiny_type_are_warned_of():
    guests = [f"Maximiliana Featherstonehaugh {number}" for number in range(60)]
    made = api.render_hunt("junior", guests=guests, teams=1, **SMALL_HUNT)
    [warning] = [each("en") for each in made.warnings if each.key == "press.small-print" and "teams.pdf" in each("en")]
    smallest = min(word.size for word in Proof(made.files["teams.pdf"]).words(0))
    assert smallest < 6 and "Featherstonehaugh" in warning and f"{int(smallest * 10) / 10:g}-point" in warning
