"""What only a browser shows: when typing is saved, hurried hands, and changes that cross."""

import re

import pytest
from playwright.sync_api import expect

from kitgen import api
from kitgen.game.check import USUAL_GAMES
from kitgen.kit.model.card import Kind
from kitgen.studio import product_files
from tests.studio.browsers import MIDDLE_OF, Visit, audit, drop
from tests.studio.studios import BOARD, FOUR_LINES, photo

pytestmark = pytest.mark.slow


def names(visit, kind=Kind.SUSPECT):
    return [card.name("en") for card in visit.kit.of(kind)]


def test_a_name_is_saved_when_it_is_finished_and_a_refused_one_leaves_the_old(visit_to):
    visit = visit_to(FOUR_LINES.replace("Grandma", "Jean-Pierre").replace("Rex", "Mamie") + BOARD)
    visit.name.press("End")
    for _ in "Jean-Pierre":
        visit.name.press("Backspace")
    expect(visit.status).to_have_text("Typing…")
    visit.page.reload()
    expect(visit.news).to_contain_text("The old text stays")
    expect(visit.name).to_have_value("Jean-Pierre")

    visit.name.select_text()
    visit.name.press_sequentially("Mamie")
    expect(visit.page.locator(".showcase .proof[src*='value=Mamie']")).to_be_visible()
    visit.pick("Zoé")
    expect(visit.news).to_contain_text("“Mamie” was not saved. Another card is already called")
    assert names(visit)[0] == "Jean-Pierre"

    visit.name.fill("Léa")
    visit.page.close(run_before_unload=True)
    other = Visit(visit.page.context.browser.new_page(), visit.file)
    other.port = visit.port
    other.open()
    expect(other.page.get_by_role("button", name="Léa")).to_be_visible()
    other.page.close()


def test_a_refusal_that_comes_as_the_page_is_left_is_told_after_the_reload(visit_to):
    visit = visit_to(FOUR_LINES + BOARD)
    visit.name.fill("Rex")
    with visit.page.expect_navigation():
        visit.page.evaluate("""() => {
            new MutationObserver(() => location.reload()).observe(document.querySelector(".news"), {childList: true});
            dispatchEvent(new Event("beforeunload"));
        }""")
    expect(visit.news).to_contain_text("“Rex” was not saved", timeout=15_000)


def test_typing_stays_on_its_card_and_in_its_place_when_an_editor_saves(visit_to):
    visit = visit_to(FOUR_LINES + BOARD + "story: One. Three.\n")
    visit.pick("Zoé")
    visit.page.get_by_label("A line about it").press_sequentially("Seen ")
    visit.rewrite("[Grandma", "[Papi, Grandma")
    expect(visit.page.get_by_role("button", name="Papi")).to_be_visible()
    visit.page.keyboard.type("leaving\n")
    visit.saved()
    assert {card.id: card.blurb("en") for card in visit.kit.cards if card.blurb} == {"zoe": "Seen leaving"}

    visit.go("story")
    story = visit.page.get_by_label("Story", exact=True)
    story.focus()
    story.evaluate("(box) => box.setSelectionRange(5, 5)")
    visit.page.keyboard.type("Tw")
    visit.rewrite("One. Three.", "Theirs.")
    visit.rewrite("Seen leaving", "Asleep")
    expect(visit.news).to_contain_text("“Seen leaving”")
    visit.page.keyboard.type("o. ")
    visit.page.keyboard.press("Tab")
    expect(visit.news).to_contain_text("replaced “Theirs.”")
    assert visit.kit.story("en") == "One. Two. Three."


def test_every_photo_arrives_or_is_named_though_an_editor_saves_meanwhile(visit_to):
    visit = visit_to()
    guests = [f"Guest {letter}" for letter in "ABCDEFGHI"]

    def interrupt(route):
        visit.rewrite("Spoon", "Fork")
        route.continue_()

    visit.page.route("**/api/photo?*name=Guest+C*", interrupt, times=1)
    refused = {f"notes{number}.txt": b"hello" for number in range(6)}
    drop(visit.page.locator(".dropzone"), {f"{name}.jpg": photo(size=(60, 80)) for name in guests} | refused)
    expect(visit.news).to_contain_text("notes5.txt")
    assert all(name in visit.news.inner_text() for name in refused)
    assert (names(visit)[4:], names(visit, Kind.WEAPON)[0]) == (guests, "Fork")
    audit(visit.page)


def test_hurried_clicks_and_keys_each_count_once(visit_to):
    visit = visit_to()
    visit.page.get_by_role("button", name="Remove", exact=True).dblclick(delay=200)
    visit.saved()
    assert names(visit) == ["Uncle Bob", "Zoé", "Rex"]

    visit.go("rules")
    visit.page.get_by_label("Rooms", exact=False).last.focus()
    for _ in range(4):
        visit.page.keyboard.press("ArrowDown")
    visit.saved()
    assert dict(visit.kit.play) == {Kind.ROOM: 4}


def test_download_waits_for_the_number_just_typed_and_choices_outlive_the_port(visit_to, monkeypatch):
    def render(product, download, progress):
        printing = download.printing
        files = {"kit.pdf": f"{printing.options.sets} {printing.options.paper} {printing.languages}".encode()}
        return api.Printout(files | {"preview.png": photo()}, 1, 1, ())

    monkeypatch.setattr(product_files, "render", render)
    visit = visit_to()
    visit.page.get_by_label("In play: Rex").uncheck()
    visit.go("print")
    visit.page.get_by_label("US Letter").check()
    visit.page.get_by_role("radio", name="Français", exact=True).check()
    visit.saved()
    visit.move_to_another_port("print")
    link = visit.page.get_by_role("link", name="Download the PDF")
    expect(link).to_be_visible()
    visit.page.get_by_text("More options").click()
    visit.page.get_by_label("Number of games").fill("5")
    with visit.page.expect_download() as download:
        link.click(delay=100)
    assert download.value.path().read_text() == "5 letter ('fr',)"
    # The new files may be ready, and the link replaced, while the button is still down.
    visit.page.get_by_label("Number of games").fill("6")
    with visit.page.expect_download(timeout=20_000) as download:
        link.hover()
        visit.page.mouse.down()
        expect(link).to_have_attribute("href", re.compile("sets=6"))
        visit.page.mouse.up()
    assert download.value.path().read_text() == "6 letter ('fr',)"
    visit.go("cards")
    expect(visit.page.get_by_label("In play: Rex")).not_to_be_checked()


def test_an_unfinished_plan_is_not_left_without_a_question(visit_to):
    visit = visit_to(step="board")
    visit.page.get_by_text("Secret passages").click()
    visit.page.get_by_label("Its other end").select_option("kitchen")
    visit.page.get_by_role("button", name="Add this passage").click()
    expect(visit.news).to_contain_text("two different rooms")
    expect(visit.page.locator(".passages li")).to_have_count(1)

    visit.paint("Kitchen", (4, 8))
    visit.paint("Start", (2, 1))
    visit.page.get_by_role("link", name="Next").click()
    expect(visit.page.get_by_role("dialog")).to_contain_text("cannot be saved")
    audit(visit.page)
    visit.page.get_by_role("button", name="Stay and mend it").click()
    visit.rewrite("Spoon", "Fork")
    expect(visit.news).to_contain_text("“Spoon”")
    visit.paint("Start", (2, 7))
    expect(visit.page.locator(".map .start")).to_have_count(6)
    visit.page.get_by_role("button", name="Undo").click()
    expect(visit.page.locator(".map .start")).to_have_count(5)
    visit.paint("Corridor", (4, 8))
    visit.saved()
    assert (2, 1) in visit.kit.board.starts

    visit.page.get_by_text("Swap two rooms").click()
    expect(visit.plan).to_be_visible()
    visit.page.get_by_role("button", name="Swap them").click()
    visit.saved()
    assert (dict(visit.kit.board.letters)["A"], visit.kit.board.passages) == ("garden", (("garden", "attic"),))


def test_rooms_beyond_the_count_are_spare_and_cannot_be_painted(visit_to):
    visit = visit_to(FOUR_LINES.replace("Attic]", "Attic, Shed]") + BOARD + "play: {rooms: 4}\n")
    visit.page.get_by_role("button", name="Rooms").click()
    expect(visit.page.locator(".tile.out")).to_have_text("ShedSpare")
    visit.page.get_by_role("button", name="Objects").click()
    visit.page.get_by_label("In play: Drone").uncheck()
    visit.go("rules")
    expect(visit.page.locator("select[data-key=weapon]")).to_have_text("The 2 ticked")
    visit.go("board")
    expect(visit.page.get_by_role("radio", name="Attic")).to_be_visible()
    expect(visit.page.get_by_role("radio", name="Shed")).to_have_count(0)


def test_a_second_tab_does_not_switch_the_first_even_across_a_restart(visit_to, new_page):
    visit = visit_to()
    other = Visit(new_page(), visit.file.parent.parent / "other" / "kit.yaml")
    other.page.goto(f"http://127.0.0.1:{visit.port}/#start")
    other.page.get_by_label("What is it called?").fill("Other")
    other.page.keyboard.press("Enter")
    expect(other.name).to_have_value("Captain Fox")
    for turn in ("before", "after"):
        for each in (visit, other):
            each.name.fill(name := f"{each.file.parent.name} {turn}")
            each.name.press("Enter")
            each.saved()
            assert names(each)[0] == name
        visit.stop()
        visit.start(visit.port)


def test_fairness_carries_on_when_the_studio_is_back_and_keeps_the_focus(visit_to, monkeypatch):
    monkeypatch.setitem(USUAL_GAMES, "casual", 20)
    visit = visit_to(FOUR_LINES.replace(", Rex", "") + BOARD)
    visit.stop()
    visit.go("fairness")
    expect(visit.page.locator(".result")).to_contain_text("not answering")
    expect(visit.status).to_have_text("Not saved")
    visit.start(visit.port)
    expect(visit.page.locator(".verdict")).to_be_visible()

    finding = {"level": "warning", "cause": "Unfair.", "cure": "", "house": "even-hands"}
    verdict = {"playable": True, "findings": [finding], "remarks": [], "tables": []}
    visit.page.route("**/api/fairness?*", lambda route: route.fulfill(json=verdict))
    visit.page.reload()
    visit.page.get_by_role("button", name="Use “Even hands”").press("Enter")
    visit.saved()
    assert visit.kit.rules.even_hands
    expect(visit.page.locator("h1")).to_be_focused()


def test_the_frame_takes_the_shape_of_the_window_that_a_line_leaves(visit_to):
    visit = visit_to()
    drop(visit.page.locator(".tile").first, {"a.jpg": photo()})
    frame = visit.page.locator(".frame")
    expect(frame).to_have_attribute("style", "left: 0%; top: 0%; width: 100%; height: 100%;")  # it has no face
    visit.page.get_by_label("Zoom").fill("2")
    visit.saved()
    before = frame.get_attribute("style")
    visit.page.get_by_label("A line about it").fill("Asleep all afternoon, she says, with the door shut.")
    visit.page.keyboard.press("Enter")
    expect(frame).not_to_have_attribute("style", before)


def test_on_a_phone_a_swipe_scrolls_a_tap_paints_and_every_step_shows(visit_to):
    visit = visit_to(step="board", viewport={"width": 360, "height": 640}, has_touch=True, locale="fr-FR")
    last = visit.page.locator("nav a").last.bounding_box()
    assert last["x"] + last["width"] <= 360
    visit.plan.scroll_into_view_if_needed()
    x, y = visit.plan.evaluate(MIDDLE_OF, (6, 1))
    touch, top = visit.page.context.new_cdp_session(visit.page), visit.page.evaluate("scrollY")
    for kind, down in (("touchStart", 0), ("touchMove", 30), ("touchMove", 60), ("touchMove", 90)):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y + down}]})
    visit.page.wait_for_function("(top) => scrollY < top", arg=top)
    touch.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    with visit.page.expect_response("**/api/edit?*"):
        visit.page.touchscreen.tap(*visit.plan.evaluate(MIDDLE_OF, (0, 0)))
    rows = visit.kit.board.rows
    assert (rows[0], rows[6]) == (".AA.1.BBB", "CCC.3.DDD")


def test_further_kinds_are_added_edited_and_removed(visit_to):
    visit = visit_to()
    page = visit.page
    page.get_by_text("More kinds of card").click()
    page.get_by_role("button", name="Add motives").click()
    expect(visit.name).to_have_value("Motive 1")
    page.get_by_label("A kind of your own").fill("Time")
    page.get_by_label("The question it answers").fill("When?")
    page.keyboard.press("Enter")
    expect(visit.name).to_have_value("Time 1")
    visit.name.fill("Dawn")
    page.get_by_label("Its question").fill("At what hour?")
    page.keyboard.press("Enter")
    visit.saved()
    audit(page)
    time = Kind.further("time")
    assert (names(visit, time)[0], visit.kit.word(time.question)("en")) == ("Dawn", "At what hour?")
    page.get_by_role("button", name="Remove this kind").last.click()
    expect(visit.news).to_contain_text("Dawn, Time 2 and Time 3")
    assert visit.kit.kinds[3:] == ("motive",)
