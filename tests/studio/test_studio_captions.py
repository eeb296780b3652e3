import pytest
from playwright.sync_api import expect

from kitgen import api
from kitgen.kit.captions import caption

SHIP = "title: Ahoy\ntheme: pirates\nsuspects: [A, B, C]\nweapons: [Anchor, E, F]\nrooms: [G, H, I, J]\n"


def test_our_captions_are_switched_off_and_on_and_never_written(tab_on, file):
    tab = tab_on(SHIP)
    for wanted in (False, True):
        tab.edit("captions", value=wanted)
        kit = api.load_kit(file)
        assert bool(caption(kit, kit.card("anchor"))) is wanted
    assert "caption" not in file.read_text(encoding="utf-8")
    assert not any(card.blurb for card in kit.cards)


@pytest.mark.slow
def test_the_empty_field_shows_our_caption(visit_to):
    visit = visit_to(SHIP)
    visit.page.click(".kind.weapon")
    visit.pick("Anchor")
    expect(visit.page.get_by_placeholder("Tie on first. Then throw.")).to_have_value("")
