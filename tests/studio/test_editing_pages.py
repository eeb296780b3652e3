"""The library, albums, lists, group photos, covers and layouts, in Chromium."""

from io import BytesIO

import pillow_heif
import pytest
from PIL import Image
from playwright.sync_api import expect

from kitgen.kit.model.card import Kind
from tests.snapshots import PORTRAIT, snapshot
from tests.studio.browsers import audit, drop
from tests.studio.studios import BOARD, FOUR_LINES, zipped

pytestmark = pytest.mark.slow

ROWS = "layout:\n  - [Kitchen, Garden]\n  - [Garage, Attic]\n"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


def heic(file):
    data = BytesIO()
    with Image.open(file) as photo:
        pillow_heif.from_pillow(photo).save(data, quality=50, enc_params={"preset": "ultrafast"})
    return data.getvalue()


def attached(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def suspects(visit):
    visit.saved()
    return {card.name("en"): card.picture for card in visit.kit.of(Kind.SUSPECT)}


def rows(visit):
    visit.saved()
    return [[" ".join(room or "-" for room in row) for row in storey.rows] for storey in visit.kit.layout.storeys]


def cell(page, name):
    return page.locator(f".cell[aria-label*='{name}']").first


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_library_is_searched_in_french_by_keyboard(visit_to):
    visit = visit_to(locale="fr-FR")
    page, offer = visit.page, visit.page.get_by_role("button", name="Dessin")
    page.click(".kind.room")
    offer.press("Enter")
    page.keyboard.type("zzz")
    expect(page.get_by_role("dialog")).to_contain_text("Aucun dessin")
    page.get_by_label("Chercher par nom").fill("salle")
    press(page, "ArrowDown")
    expect(page.locator(".drawing").first).to_be_focused()
    audit(page)
    press(page, "ArrowRight")
    chosen = page.locator(".drawing").nth(1).get_attribute("value")
    press(page, "Enter")
    expect(offer).to_be_focused()
    page.get_by_label("Sol sur le plateau").select_option("stars")
    visit.saved()
    assert (visit.kit.card("kitchen").picture.drawing, visit.kit.card("kitchen").floor) == (chosen, "stars")
    offer.dblclick()
    page.get_by_role("button", name="Automatique").dblclick()
    visit.saved()
    assert visit.kit.card("kitchen").as_written().picture is None


def test_a_list_is_pasted_and_a_zip_of_real_photos_dropped(visit_to):
    visit = visit_to()
    page = visit.page
    page.get_by_role("button", name="From a list of names").press("Enter")
    page.keyboard.type("Rex")
    press(page, "Tab", "Enter")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("already")
    audit(page)
    page.get_by_label("One name on each line").fill("1. Ann, Bea")
    press(page, "Escape")
    page.get_by_role("button", name="Go back to them").click()
    page.get_by_role("button", name="Add these cards").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    album = zipped({"Ann.heic": heic(PORTRAIT), "Cy.jpg": PORTRAIT.read_bytes()})
    drop(page.locator(".tile").first, {"album.zip": album})
    expect(page.locator(".tile")).to_have_count(7)
    assert [name for name, picture in suspects(visit).items() if picture and picture.face] == ["Ann", "Cy"]
    page.get_by_role("radio", name="Tinted").check()
    drop(page.locator(".dropzone"), {"class.csv": b"Name\nDi\n"})
    expect(page.locator(".tile")).to_have_count(8)
    visit.saved()
    assert visit.kit.portraits == "duotone"


def test_a_column_in_doubt_is_asked_for(visit_to):
    visit = visit_to()
    page, dialog = visit.page, visit.page.get_by_role("dialog")
    drop(page.locator(".dropzone"), {"class.csv": b"Okafor;Chidi\nAdeyemi;Tunde\n"})
    expect(dialog).to_contain_text("Which column holds the names?")
    audit(page)
    dialog.get_by_role("button", name="Chidi, Tunde").click()
    expect(dialog).to_contain_text("2 names: Chidi, Tunde")
    page.get_by_role("button", name="Add these cards").click()
    expect(page.locator(".tile")).to_have_count(6)
    visit.saved()
    assert list(suspects(visit))[4:] == ["Chidi", "Tunde"]


def test_faces_are_named_skipped_and_added_by_click_and_by_key(visit_to, tmp_path):
    visit = visit_to()
    page, group = visit.page, snapshot(tmp_path / "us.jpg", [(200, 160, 130), (600, 160, 130)], (800, 600))
    page.set_input_files("#group-photo", attached("us.heic", heic(group)))
    expect(page.get_by_label("Name of face 1")).to_be_focused()
    expect(page.locator(".faces li")).to_have_count(2)
    press(page, "Enter")
    page.keyboard.type("Grace")
    box = page.locator(".crowd").bounding_box()
    page.locator(".crowd").click(position={"x": box["width"] * 0.2, "y": box["height"] * 0.8})
    page.keyboard.type("Rex")
    page.locator(".crowd").focus()
    press(page, *["ArrowDown"] * 5, "Enter")
    page.keyboard.type("Tom")
    audit(page)
    press(page, "Enter", "Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    found = {name: picture.focus for name, picture in suspects(visit).items() if picture}
    places = {"Rex": (0.2, 0.83), "Grace": (0.75, 0.3), "Tom": (0.5, 0.63)}
    assert found == {name: pytest.approx(place, abs=0.04) for name, place in places.items()}
    press(page, "Control+z")
    expect(page.locator(".tile")).to_have_count(4)


def test_the_cover_the_back_and_the_words(visit_to):
    visit = visit_to(step="story")
    page = visit.page
    for summary in page.locator(".panel summary").all():
        summary.press("Enter")
    cover, back = (page.get_by_role("group", name=name, exact=True) for name in ("Cover", "Back of the cards"))
    page.set_input_files("#cover-photo", attached("Us.heic", heic(PORTRAIT)))
    back.get_by_role("button", name="Emoji").press("Enter")
    page.get_by_role("button", name="🎂").press("Enter")
    (box := page.get_by_label("What a player says")).fill("It was {who}")
    press(page, "Enter")
    expect(visit.news).to_contain_text("“It was {who}” was not saved")
    expect(box).to_have_value("")
    assert (visit.kit.cover.path.name, visit.kit.back.emoji, visit.kit.words) == ("us.heic", "🎂", ())
    audit(page)
    cover.get_by_role("button", name="Remove").press("Enter")
    visit.saved()
    assert visit.kit.cover is None


def test_a_house_is_laid_out_by_mouse_and_by_keyboard(visit_to):
    visit = visit_to(step="board")
    page = visit.page
    page.get_by_role("button", name="Lay out rooms in rows").click()
    cell(page, "Kitchen").drag_to(cell(page, "Attic"))
    assert rows(visit) == [["attic garden", "garage kitchen"]]
    cell(page, "Garden").press("Enter")
    press(page, "ArrowRight", "Enter")
    assert rows(visit) == [["attic - garden", "garage kitchen -"]]
    expect(cell(page, "Garden")).to_be_focused()
    press(page, "Enter")
    page.get_by_role("button", name="Wider").press("Enter")
    page.get_by_role("button", name="Two storeys").press("Enter")
    assert rows(visit) == [["attic garden garden"], ["garage kitchen"]]
    page.get_by_label("Upper storey").fill("Loft")
    press(page, "Enter", "Tab", "Escape")
    audit(page)
    cell(page, "Attic").drag_to(page.locator(".cell[data-key='1 0 2']"))
    assert rows(visit) == [["garden garden"], ["garage kitchen attic"]]
    cell(page, "Garden").drag_to(page.locator(".cell[data-key='1 1 0']"))
    expect(visit.news).to_contain_text("“Loft” would have no room left")
    page.get_by_role("button", name="Paint square by square").dispatch_event("click")
    expect(visit.plan.locator(".stairs")).not_to_have_attribute("d", "")
    assert rows(visit) == [["garden garden"], ["garage kitchen attic"]]


def test_a_room_is_dragged_and_tapped_into_place_on_a_phone(visit_to):
    visit = visit_to(FOUR_LINES + ROWS, "board", **PHONE)
    page, touch = visit.page, visit.page.context.new_cdp_session(visit.page)
    # Taps come first: a browser may take one that follows a quick swipe for the end of that swipe.
    cell(page, "Attic").tap()
    cell(page, "Garden").tap()
    expect(cell(page, "Row 1, column 2")).to_have_text("Attic")
    end, start = middle(cell(page, "Garage")), middle(cell(page, "Kitchen"))
    for kind, points in (("Start", [start]), ("Move", [(start[0], start[1] + 20)]), ("Move", [end]), ("End", [])):
        touches = [{"x": x, "y": y} for x, y in points]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    expect(cell(page, "Row 1, column 1")).to_have_text("Garage")
    assert rows(visit) == [["garage attic", "kitchen garden"]]


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
def test_each_screen_fits_a_phone_and_is_accessible(visit_to, locale):
    visit = visit_to(FOUR_LINES + BOARD + "kinds: {time: [Dawn, Noon]}\n", locale=locale, **PHONE)
    page = visit.page
    for opener in (".sources button >> nth=1", ".sources button >> nth=2", ".quiet >> nth=1", ".more-kinds summary"):
        page.click(opener)
        audit(page)
        press(page, "Escape")
    page.set_input_files("#group-photo", PORTRAIT)
    expect(page.locator(".faces li")).to_have_count(1)
    audit(page)
    press(page, "Escape")
    visit.go("story")
    for summary in page.locator(".panel summary").all():
        summary.click()
    audit(page)
    visit.go("board")
    page.click(".headline button >> nth=0")
    page.click(".storey-count")
    expect(page.locator(".storey")).to_have_count(2)
    audit(page)
