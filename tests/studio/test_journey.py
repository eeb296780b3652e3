"""One evening's work in a real browser, from the start screen to the PDF."""

import subprocess
import sys

import numpy as np
import pytest
from playwright.sync_api import expect

from kitgen import api
from kitgen.kit.model.card import Kind
from tests.proofs import Proof
from tests.studio.browsers import audit, click_square, drop
from tests.studio.studios import photo, served

PHOTOS = {"Mamie Zoé.jpg": (0, 255, 0), "IMG_4821.JPG": (255, 0, 255)}
FEWER_GAMES = "from kitgen.game.check import USUAL_GAMES; USUAL_GAMES['casual'] = 200"
MARKUP = "<script>alert(1)</script>"


@pytest.fixture
def page(new_page, tmp_path):
    with served(tmp_path, prelude=FEWER_GAMES) as (url, _):
        page = new_page()
        mishaps = []
        page.on("dialog", lambda dialog: (mishaps.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(url) or mishaps.append(request.url))
        page.goto(url)
        yield page
    assert not mishaps


def saving(page):
    return page.expect_response(lambda response: "/api/edit" in response.url and response.ok)


def step(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()


def make_the_cards(page, file):
    drop(page.locator(".dropzone"), {name: photo(colour) for name, colour in PHOTOS.items()})
    expect(page.locator(".frame")).to_be_visible()
    held = []
    page.route("**/api/framing/*/1?*", lambda route: held.append(route))
    page.get_by_role("button", name="Bingo").press("Enter")
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    with saving(page):
        page.keyboard.insert_text(MARKUP)
        page.keyboard.press("Enter")
    expect(page.get_by_role("button", name=MARKUP)).to_be_visible()
    assert page.locator("script").count() == 1
    # Until the photo is framed, a zoom could not be saved.
    expect(page.get_by_label("Zoom")).to_be_disabled(timeout=5000)
    page.unroute("**/api/framing/*/1?*")
    with saving(page):
        page.get_by_label("Zoom").fill("2")
    with saving(page):
        page.locator(".mount").click(position={"x": 2, "y": 2})
    picture = api.load_kit(file).cards[1].picture
    assert picture.zoom == 2 and max(picture.focus) < 0.35
    audit(page)


def write_the_story(page, file):
    step(page, "Story")
    page.get_by_label("Title", exact=True).focus()
    file.write_bytes(file.read_bytes().replace(b"The cake", b"The lost cake") + b"# typed in an editor\n")
    expect(page.get_by_label("Title", exact=True)).to_have_value("The lost cake")
    with saving(page):
        page.get_by_label("Art Deco").check()
    audit(page)
    step(page, "Rules")
    with saving(page):
        page.get_by_label("Even hands").check()
    audit(page)


def repaint_the_board(page, file):
    board = api.game_of(api.load_kit(file)).board
    room = next(card for card in api.load_kit(file).of(Kind.ROOM) if card.id not in sum(board.passages, ()))
    plan = page.locator(".editor[aria-busy=false] .map")
    step(page, "Board")

    def click(square):
        with saving(page):
            click_square(plan, square)

    doorsteps = [door.outside for door in board.doors if door.room == room.id]
    for square in doorsteps:
        click(square)
    expect(page.locator(".remarks")).to_contain_text(f"{room.name('en')} has no door")
    expect(page.locator(".map .flag.error").first).to_be_visible()
    finding, drawn = page.locator(".remarks").bounding_box(), plan.bounding_box()
    assert finding["x"] > drawn["x"] + drawn["width"], "a finding may rise over the squares"
    audit(page)

    # The room grows over its doorstep and is undone; then it gets one door back, by keyboard.
    page.get_by_role("radio", name=room.name("en")).check()
    click(doorsteps[-1])
    assert api.load_kit(file).board.room_at[doorsteps[-1]] == room.id
    with saving(page):
        page.keyboard.press("Control+z")
    expect(page.get_by_role("button", name="Redo")).to_be_enabled()
    page.get_by_role("radio", name="Door").check()
    with saving(page):
        plan.press("Space")
    page.get_by_role("radio", name="Start", exact=True).check()
    click(board.starts[-1])
    painted = api.load_kit(file).board
    assert doorsteps[-1] in [door.outside for door in painted.doors]
    assert painted.starts == board.starts[:-1]


def test_from_a_blank_kit_to_the_pdf_that_the_command_line_builds(page, tmp_path):
    page.get_by_label("What is it called?").fill("The cake")
    audit(page)
    page.keyboard.press("Enter")
    file = tmp_path / "the-cake" / "kit.yaml"
    make_the_cards(page, file)
    write_the_story(page, file)
    repaint_the_board(page, file)

    step(page, "Fairness")
    expect(page.locator(".verdict")).to_contain_text("3–5")
    expect(page.get_by_role("img", name="Player 1 wins")).to_have_count(3)
    page.set_viewport_size({"width": 768, "height": 1024})
    page.get_by_label("Language of this page").select_option("fr")
    expect(page.locator(".verdict")).to_contain_text("joueurs")
    audit(page)

    step(page, "Impression")
    page.get_by_label("Mon imprimante fait le recto verso").check()
    with page.expect_download() as download:
        page.locator("a[href*='kit.pdf'][href*='backs=duplex']").click()
    audit(page)

    options = ["--lang", "en", "--backs", "duplex", "--out", "built"]
    subprocess.run([sys.executable, "-m", "kitgen", "build", "the-cake", *options], cwd=tmp_path, check=True)
    assert download.value.path().read_bytes() == (tmp_path / "built" / "kit.pdf").read_bytes()
    assert file.read_bytes().count(b"# typed in an editor") == 1

    proof = Proof(download.value.path())
    sheet = next(number for number in range(len(proof)) if proof.text(number).count("Suspect") >= 6)
    assert proof.title.startswith("The lost cake")
    assert "Mamie Zoé" in proof.text(sheet) and MARKUP in proof.text(sheet).replace(" ", "")
    for colour in PHOTOS.values():
        assert (np.abs(proof.pixels(sheet).astype(int) - colour).max(axis=2) < 12).mean() > 0.02
