"""Framing the cover and the back, and pointing out a face that was missed."""

import pytest
from playwright.sync_api import expect

from kitgen.kit.model.card import Kind
from tests.studio.browsers import audit, drop
from tests.studio.studios import FOUR_LINES, photo, refusal


@pytest.mark.parametrize("key", ["cover", "back"])
def test_a_cover_or_back_is_framed_and_its_next_picture_is_not(tab_on, key):
    tab = tab_on()
    assert refusal(tab.send("kit-frame", key=key, whole=True))[1] == "studio.bad_request"
    tab.upload("Us.jpg", photo(), "kit-photo", key=key)
    assert tab.state["kit"]["framed"][key]["whole"] == (key == "cover")
    assert tab.client.get(f"/proof/photo/{key}").mimetype == "image/jpeg"
    assert (tab.client.get(f"/api/framing/{key}").json["shape"] > 1) == (key == "cover")
    tab.edit("kit-frame", key=key, x=0.25, y=0.5, zoom=2)
    assert getattr(tab.kit, key).framing == {"focus": [0.25, 0.5], "zoom": 2}
    tab.edit("kit-frame", key=key, whole=True)
    assert getattr(tab.kit, key).framing == {"zoom": "whole"}
    tab.upload("Them.jpg", photo("blue"), "kit-photo", key=key)
    assert (getattr(tab.kit, key).path.name, getattr(tab.kit, key).framing) == ("them.jpg", {})


def test_an_inherited_cover_can_be_framed(tab_on, file):
    file.with_name("us.jpg").write_bytes(photo())
    tab = tab_on("extends: base.yaml\n", base_yaml=FOUR_LINES + "cover: us.jpg\n")
    tab.edit("kit-frame", key="cover", x=0.5, y=0.2, zoom=1)
    assert (tab.kit.cover.path.read_bytes(), tab.kit.cover.focus) == (photo(), (0.5, 0.2))


def test_one_click_makes_a_portrait_of_a_face_that_was_missed(visit_to):
    page = (visit := visit_to()).page
    drop(page.locator(".dropzone"), {"Una.jpg": photo(size=(1500, 2000)), "Dog.jpg": photo("blue")})
    page.get_by_role("button", name="Point them out").click()
    shown = page.locator("dialog img")
    page.wait_for_function("(image) => image.naturalWidth", arg=shown.element_handle())
    audit(page)
    clicked, box = shown.get_attribute("alt"), shown.bounding_box()
    shown.click(position={"x": 0.4 * box["width"], "y": 0.3 * box["height"]})
    page.get_by_role("button", name="Keep the whole photo").press("Enter")
    visit.saved()
    expect(page.get_by_text("No face was found")).to_have_count(0)
    pictures = {card.name("en"): card.picture for card in visit.kit.of(Kind.SUSPECT) if card.id in ("una", "dog")}
    portrait = pictures.pop(clicked)
    assert portrait.face and not portrait.whole and portrait.focus == pytest.approx((0.4, 0.3), abs=0.01)
    assert [other.whole for other in pictures.values()] == [True]
