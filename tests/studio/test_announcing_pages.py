"""In Chromium: drops that are not what they seem, keys that could lose typing, and where the news is shown."""

import re

import pytest
from playwright.sync_api import expect

from kitgen import api
from kitgen.kit.model.card import Kind
from kitgen.studio.routes import STATIC
from tests.snapshots import snapshot
from tests.studio.browsers import audit, drop, drop_from_disk
from tests.studio.studios import BOARD, FOUR_LINES, photo

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
IS_UNCOVERED = """(node) => {
  const { x, y, width, height } = node.getBoundingClientRect();
  return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def names(kit, kind=Kind.SUSPECT):
    return [card.name("en") for card in kit.of(kind)]


def test_a_dropped_family_photo_asks_who_is_who_and_a_reload_keeps_the_names(visit_to, tmp_path):
    visit = visit_to()
    page, family = visit.page, snapshot(tmp_path / "us.jpg", [(200, 160, 130), (600, 160, 130)], (800, 600))
    drop(page.locator(".dropzone"), {"Family.jpg": family.read_bytes()})
    page.get_by_label("Name of face 1").fill("Ann")
    page.reload()
    expect(page.get_by_label("Name of face 1")).to_have_value("Ann")
    page.get_by_role("button", name="Add one suspect").click()
    expect(page.locator(".tile")).to_have_count(5)
    drop(page.locator(".dropzone"), {"Twins.jpg": family.read_bytes()})
    page.get_by_role("button", name="Use the photo as one card").click()
    expect(page.locator(".tile")).to_have_count(6)
    assert names(visit.kit)[4:] == ["Ann", "Twins"]


def test_a_list_is_no_photo_for_a_card(visit_to):
    visit = visit_to()
    drop(visit.page.locator(".tile").first, {"dropped.txt": b"Ann\nBob"})
    visit.page.set_input_files("#photo", {"name": "chosen.txt", "mimeType": "text/plain", "buffer": b"Ann"})
    for name in ("dropped.txt", "chosen.txt"):
        expect(visit.news).to_contain_text(f"“{name}” is not a photo")
    assert visit.file.read_text(encoding="utf-8") == FOUR_LINES + BOARD


def test_the_start_screen_takes_a_folder_names_a_stray_file_and_is_gone_back_to(visit_to, tmp_path):
    visit = visit_to()
    page, folder = visit.page, tmp_path / "Our photos"
    (folder / "rooms").mkdir(parents=True)
    for name, data in {"Ann.jpg": photo(), "rooms/Den.jpg": photo(), "plan.pdf": b"%PDF", ".DS_Store": b""}.items():
        (folder / name).write_bytes(data)
    page.click(".brand")
    drop(page.locator(".offer.blank"), {"party.gif": b"GIF89a"})
    expect(visit.news).to_contain_text("“party.gif” is not a photo, a list of names or a game file.")
    drop_from_disk(page, folder)
    expect(visit.news).to_contain_text("Captain Fox and Kitchen")
    expect(visit.news).to_contain_text("as it is no photo: plan.pdf.")
    kit = api.load_kit(tmp_path / "my-game")
    assert (names(kit)[0], names(kit, Kind.ROOM)[0]) == ("Ann", "Den")
    page.go_back()
    expect(page.locator("body")).to_have_attribute("data-screen", "start")
    page.go_back()
    expect(visit.name).to_have_value("Grandma")


def test_back_from_the_first_game_leads_to_the_start_screen(visit_to, tmp_path):
    page = (visit := visit_to()).page
    page.goto(f"http://127.0.0.1:{visit.port}/?game=none")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(visit.name).to_have_value("Captain Fox")
    page.go_back()
    expect(page.locator("body")).to_have_attribute("data-screen", "start")


def test_escape_keeps_a_story_and_ctrl_z_in_a_box_of_its_own_undoes_no_edit(visit_to):
    page = (visit := visit_to(step="story")).page
    page.locator("[name=story]").fill("It was there at noon.")
    page.keyboard.press("Escape")
    visit.saved()
    assert visit.kit.story("en") == "It was there at noon."
    page.evaluate("document.querySelector('main').append(Object.assign(document.createElement('input'), {id: 'own'}))")
    page.locator("#own").press_sequentially("1.5")
    page.keyboard.press("Control+z")
    visit.saved()
    assert visit.kit.story and page.input_value("#own") != "1.5"
    page.locator("[name=story]").press("Control+z")
    expect(visit.news).to_contain_text("Undone: changing the story.")


def test_left_over_examples_are_marked_warned_of_and_kept_or_removed(visit_to):
    page = (visit := visit_to()).page
    for _ in range(2):
        page.get_by_role("button", name="Add a card").click()
        visit.saved()
    expect(page.locator(".tile .example:visible")).to_have_count(2)
    audit(page)
    page.get_by_role("button", name="Remove them").click()
    expect(page.locator(".tile")).to_have_count(4)
    page.get_by_role("button", name="Undo").click()
    page.locator(".product").select_option("puzzles")
    visit.go("puzzles")
    expect(page.locator("main > .left-over").first).to_contain_text(
        "2 examples will be printed: Suspect 5 and Suspect 6."
    )
    page.get_by_role("button", name="Keep them").click()
    expect(page.locator("main > .left-over").first).to_be_empty()


@pytest.mark.parametrize("window", [{}, PHONE], ids=["desktop", "phone"])
def test_the_news_covers_neither_the_steps_nor_the_box_that_it_is_about(visit_to, window):
    page = (visit := visit_to(**window)).page
    expect(visit.status).to_be_visible()
    visit.pick("Zoé")
    expect(visit.name).to_be_in_viewport()
    visit.name.fill("Rex")
    visit.name.evaluate("(box) => box.scrollIntoView({block: 'end'})")
    page.keyboard.press("Enter")
    expect(visit.news).to_contain_text("already called")
    page.wait_for_function(IS_UNCOVERED, arg=visit.name.element_handle())
    visit.go("board")
    expect(visit.news).to_contain_text("already called")
    assert all(each.evaluate(IS_UNCOVERED) for each in page.locator("nav a, .headline button:visible").all())


def test_safari_is_told_too_what_cannot_be_selected():
    styles = "".join(file.read_text(encoding="utf-8") for file in STATIC.glob("*.css"))
    assert len(re.findall(r"\suser-select:", styles)) == styles.count("-webkit-user-select:") > 0


def test_the_words_of_a_power_or_an_event_that_an_editor_removed_are_named(visit_to):
    own = "suspects: [{name: Ann, power: {does: peek, name: Nosy}}, Bob, Cy]\nevents: [{text: Hop on one leg}]\n"
    visit = visit_to(re.sub("suspects:.*\n", own, FOUR_LINES) + BOARD)
    visit.rewrite(own, "suspects: [Ann, Bob, Cy]\n")
    expect(visit.news).to_contain_text("“Nosy”, “Hop on one leg”")
