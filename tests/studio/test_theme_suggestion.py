"""The offer of a world's look, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.kit.loading.test_world_pictures import PIRATES
from tests.studio.browsers import audit


@pytest.mark.parametrize(
    ("answer", "theme", "galley"), [("Use this look", "pirates", "ships-galley"), ("No, thanks", "parlour", "kitchen")]
)
@pytest.mark.slow
def test_one_click_answers_the_offer_for_good(visit_to, answer, theme, galley):
    visit = visit_to(PIRATES)
    offer = visit.page.get_by_text("would suit the look “Pirate ship”")
    expect(offer).to_be_visible()
    audit(visit.page)
    visit.page.get_by_role("button", name=answer).click()
    visit.saved()
    expect(offer).to_be_hidden()
    assert (visit.kit.theme.base, visit.kit.card("galley").picture.drawing) == (theme, galley)


def test_the_library_opens_on_the_worlds_drawings(visit_to):
    page = visit_to(PIRATES + "theme: pirates").page
    page.click(".kind.room")
    page.get_by_role("button", name="Drawing").click()
    expect(page.locator(".drawing").first).to_have_attribute("value", "pirate-beach")
