"""Dressing a suspect in the studio."""

import pytest
from playwright.sync_api import expect

from kitgen.kit.model.card import Kind
from tests.studio.browsers import audit
from tests.studio.studios import FOUR_LINES, refusal


def third(holder):
    return holder.kit.of(Kind.SUSPECT)[2]


@pytest.mark.parametrize("text", [FOUR_LINES, "extends: base.yaml\n"])
def test_a_click_changes_one_trait_and_a_role_changes_the_costume(tab_on, text):
    tab = tab_on(text, base_yaml=FOUR_LINES)
    worn = third(tab).character.appearance.headwear
    tab.edit("appearance", index=2, key="skin", value="brown")
    assert (third(tab).character.appearance.headwear, third(tab).character.disguised) == (worn, False)
    tab.edit("emoji", index=2, value="🦊")
    tab.edit("appearance", index=2, key="role", value="baker")
    assert (third(tab).appearance.traits, third(tab).picture) == ({"role": "baker", "skin": "brown"}, None)
    tab.edit("appearance", index=2, key="", value="")
    assert third(tab).character.disguised


@pytest.mark.parametrize("values", [{"key": "hair", "value": "../x"}, {"key": "x"}, {"key": "age", "kind": "room"}])
def test_what_the_wardrobe_lacks_is_refused(tab_on, values):
    assert refusal(tab_on().send("appearance", index=2, **values)) == (422, "studio.bad_request")


def test_a_suspect_is_dressed_by_clicking_pictures_and_undone(visit_to):
    visit = visit_to(locale="fr-FR")
    page = visit.page
    visit.pick("Zoé")
    page.get_by_role("button", name="Habiller").click()
    room = page.locator(".dressing-room")
    room.get_by_role("button", name="couvre-chef").click()
    turban = room.get_by_role("button", name="turban")
    turban.click()
    expect(turban).to_have_attribute("aria-pressed", "true")
    expect(turban.locator("img")).to_have_js_property("naturalWidth", 180)
    assert third(visit).appearance.headwear == "turban"
    assert not audit(page)
    room.get_by_role("button", name="Annuler").click()
    expect(turban).to_have_attribute("aria-pressed", "false")
    assert not third(visit).appearance
