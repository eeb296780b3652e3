"""From the start screen to each thing that can be made, in a browser."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kitgen import api
from kitgen.kit.model.card import Kind
from kitgen.studio import printer, product_files
from tests.proofs import Proof
from tests.studio.browsers import PATIENCE_MS, audit, drop
from tests.studio.studios import BOARD, FOUR_LINES, photo

HEIC = (Path(__file__).parents[2] / "app" / "gradient.heic").read_bytes()
PHONE = {"viewport": {"width": 375, "height": 800}, "locale": "fr-FR"}
COUNT_CLICKS = """addEventListener("click", (event) => (window.clicks = (window.clicks ?? 0) + event.isTrusted), true);
addEventListener("input", ({ target }) => target.files || (window.typedIn ??= new Set()).add(target.id), true);"""


@pytest.fixture(autouse=True)
def own_printer(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / ".settings"))


@pytest.fixture
def start_screen(visit_to):
    def opened(**options):
        page = visit_to(**options).page
        page.locator(".brand").click()
        expect(page.locator(".products")).to_be_visible()
        return page

    return opened


@pytest.fixture
def last_step(visit_to, file):
    """A visit to the last step of a kit of which this is being made."""

    def opened(making, wishes=(), text=FOUR_LINES + BOARD, **options):
        file.with_name("kit.studio.json").write_text(json.dumps({"making": making, "wishes": dict(wishes)}))
        return visit_to(text, "print", **options)

    return opened


@pytest.fixture
def game_left_blank(monkeypatch):
    """For tests of what is beside the board game's own files."""
    blank = api.Printout({"kit.pdf": b"%PDF", "preview.png": photo("white")}, 1, 1)
    monkeypatch.setattr(product_files, "render", lambda *_: blank)


def downloaded(page, control, by="Enter"):
    with page.expect_download() as download:
        control.press(by) if by else control.click()
    return download.value


def words_in(download):
    proof = Proof(download.path())
    return " ".join(proof.text(page) for page in range(len(proof)))


def steps(page):
    return page.locator(".steps a")


def unfold(page, label):
    page.locator("summary", has_text=label).press("Enter")


def test_twelve_photos_from_a_camera_reach_a_printable_game_in_six_clicks(start_screen, tmp_path):
    page = start_screen()
    page.set_default_timeout(5 * PATIENCE_MS)  # one wait covers twelve searches for a face, and a whole build
    page.evaluate(COUNT_CLICKS)
    photos = {f"IMG_{1234 + at}.jpg": photo((20 * at, 90, 200)) for at in range(11)} | {"IMG_9.HEIC": HEIC}
    page.get_by_label("What is it called?").click()
    page.keyboard.type("The picnic")
    page.get_by_role("button", name="Start", exact=True).click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose photos").click()
    chooser.value.set_files([{"name": name, "mimeType": "image/jpeg", "buffer": data} for name, data in photos.items()])
    steps(page).last.click()
    words = words_in(downloaded(page, page.get_by_role("link", name="Download the PDF"), by=None))
    assert page.evaluate("[clicks, [...typedIn]]") == [5, ["new-title"]]

    kit = api.load_kit(tmp_path / "the-picnic")
    suspects = kit.of(Kind.SUSPECT)
    assert len({card.picture.path for card in suspects}) == len(suspects) == 12
    assert all(card.name("en").isalpha() and card.name("en") in words for card in suspects)
    assert "The picnic" in words and "IMG" not in words
    assert not page.locator(".delivery .finding").all_inner_texts()


@pytest.mark.slow
def test_what_is_made_is_chosen_by_keyboard_and_can_be_changed_at_any_time(start_screen, tmp_path, game_left_blank):
    page = start_screen()
    audit(page)
    page.get_by_role("radio", name="A board game").press("ArrowRight")
    page.keyboard.press("Tab")
    page.keyboard.type("The chase")
    drop(page.locator(".welcome"), {"Zoé.jpg": photo(), "Rex.heic": HEIC})
    expect(steps(page)).to_have_text(["1Cards", "2Story", "3Hunt"])
    expect(page.get_by_role("button", name="Rex", exact=True)).to_be_visible()
    assert json.loads((tmp_path / "the-chase" / "kit.studio.json").read_text())["making"] == "hunt"
    page.get_by_label("What are you making?").press("ArrowDown")
    expect(steps(page).last).to_have_text("3Puzzles")
    expect(page.locator(".status")).to_have_text("Saved")
    page.reload()
    expect(steps(page).last).to_have_text("3Puzzles")
    page.get_by_label("What are you making?").press("Home")
    expect(steps(page)).to_have_count(6)


def test_a_hunt_is_refused_in_plain_words_then_made(last_step):
    visit = last_step("hunt", {"teams": "3", "guests": "Ann"})
    page, result = visit.page, visit.page.locator(".delivery")
    expect(result).to_contain_text("Choose fewer teams, or name more guests.")
    unfold(page, "Choose the culprit")
    page.get_by_label("Culprit").press("End")
    page.get_by_role("button", name="A new case").press("Enter")
    audit(page)
    page.get_by_label("Guests").press("Control+End")
    page.keyboard.type("\nBo, Cy\n")
    page.keyboard.press("Tab")
    download = downloaded(page, page.get_by_role("link", name="Download the hunt"))
    expected = api.render_hunt(visit.kit, teams=3, guests=["Ann", "Bo", "Cy"], culprit="Rex", seed=2)
    assert download.path().read_bytes() == expected.files["kit.pdf"]
    assert download.suggested_filename == "party-en-hunt-kit.pdf"
    plan = json.loads(expected.files["hunt.json"])
    expect(result).to_contain_text(f"3 teams · {len(plan['stations'])} stations · about {plan['minutes']} minutes")
    expect(page.locator(".spread.ready")).to_be_visible()
    audit(page)


def test_guests_and_places_are_read_by_the_server(last_step):
    visit = last_step("hunt", {"teams": "3", "places": "Kitchen, under the table\nShed"})
    page, (places, guests) = visit.page, (visit.page.locator(".list-reading").nth(at) for at in (0, 1))
    expect(places).to_have_text("2 places: Kitchen, under the table; Shed")
    page.get_by_label("Guests").fill("Okafor\tChidi\t7B\nAdeyemi\tTunde\t7B")
    page.keyboard.press("Tab")
    expect(page.locator(".delivery")).to_contain_text("Choose the column under the list")
    guests.get_by_role("button", name="Chidi, Tunde").click()
    expect(guests).to_have_text("2 guests: Chidi, Tunde")
    expect(page.locator(".delivery")).to_contain_text("name more guests")


@pytest.mark.slow
def test_a_dinner_is_refused_in_the_studios_words_and_then_downloaded(last_step):
    visit = last_step("dinner")
    page = visit.page
    page.get_by_label("Minutes, meal included").fill("5")
    page.keyboard.press("Enter")
    expect(page.locator(".delivery")).to_contain_text("Allow from")
    page.get_by_label("Minutes, meal included").fill("90")
    page.keyboard.press("Enter")
    expect(page.locator(".delivery")).to_contain_text("about 90 minutes")
    expected = api.render_dinner(visit.kit, minutes=90, lang="en").files
    link = page.get_by_role("link", name="Download the dinner")
    assert downloaded(page, link).path().read_bytes() == expected["kit.pdf"]
    audit(page)


@pytest.mark.slow
def test_a_book_is_asked_for_in_a_fold_and_becomes_the_main_download(last_step):
    visit = last_step("puzzles", {"count": "2"})
    page = visit.page
    expect(page.get_by_role("radio", name="Expert")).to_be_attached()
    expect(page.get_by_text("Make a book")).to_be_hidden()
    expect(page.locator(".spread.ready")).to_be_visible()
    page.get_by_text("Gift book, ink, paper and language").click()
    page.get_by_text("Make a book").click()
    expect(page.locator(".delivery")).to_contain_text("Fold the pile")
    page.get_by_text("A5, for a copy shop").click()
    expect(page.locator(".delivery")).to_contain_text("bound on the left")
    expected = api.render_puzzle(visit.kit, book=True, count=2, seed=1, lang="en", paper="a5").files["book.pdf"]
    assert downloaded(page, page.get_by_role("link", name="Download the puzzles")).path().read_bytes() == expected
    visit.go("cards")
    audit(page)


@pytest.mark.slow
def test_puzzles_on_a_phone_in_french(last_step):
    visit = last_step("puzzles", {"count": "0"}, **PHONE)
    page = visit.page
    expect(page.locator(".delivery")).to_contain_text("« Nombre d’énigmes » ne peut")
    audit(page)
    page.get_by_role("radio", name="Moyen").press("ArrowLeft")
    page.get_by_label("Nombre d’énigmes").fill("2")
    page.keyboard.press("Enter")
    expected = api.render_puzzle(visit.kit, level="easy", count=2, seed=1, lang="fr").files
    for label, name in (("Télécharger les énigmes", "puzzles.pdf"), ("Solutions", "answers.pdf")):
        assert downloaded(page, page.get_by_role("link", name=label)).path().read_bytes() == expected[name]
    expect(page.locator(".spread.ready")).to_be_visible()
    audit(page)


@pytest.mark.slow
def test_a_class_plays_in_french_with_help_in_english(last_step):
    visit = last_step("class", {"pupils": "1"})
    page = visit.page
    expect(page.locator(".delivery")).to_contain_text("“Number of pupils” cannot be")
    page.get_by_label("They play in").press("F")
    visit.saved()
    page.get_by_label("With help in").press("ArrowDown")
    page.get_by_label("Number of pupils").fill("9")
    page.keyboard.press("Enter")
    download = downloaded(page, page.get_by_role("link", name="Download the class set"))
    assert download.path().read_bytes() == api.render(visit.kit, classroom=9, lang="fr+en").files["kit.pdf"]
    unfold(page, "More options")
    audit(page)
    page.get_by_label("1 page").check()
    expect(steps(page)).to_have_text(["1Cards", "2Story", "3Board", "4Class"])


@pytest.mark.slow
def test_readings_move_the_backs_of_lost_cards(last_step, game_left_blank):
    visit = last_step("game")
    page = visit.page
    for label in ("More options", "Line up your printer", "Reprint lost cards", "exports", "Send this game"):
        unfold(page, label)
    assert "Printer test" in words_in(downloaded(page, page.get_by_role("button", name="the test sheet")))
    page.get_by_label("scale X").fill("40")
    page.keyboard.press("Tab")
    expect(page.locator(".outcome .finding")).to_contain_text("A reading of X or Y cannot be “40”")
    audit(page)
    page.get_by_label("scale X").fill("1,5")
    page.keyboard.press("Tab")
    expect(page.get_by_text("Kept for all the games")).to_be_visible()
    page.get_by_label("My printer prints on both sides").press("Space")
    page.get_by_role("checkbox", name="Rex").press("Space")
    download = downloaded(page, page.get_by_role("button", name="Download these cards"))
    expected = api.render(visit.kit, cards="Rex", backs="duplex", back_offset=(1.5, 0))
    assert download.path().read_bytes() == expected.files["cards.pdf"]


def test_a_reading_typed_while_the_studio_is_stopped_is_kept_and_overwrites_no_other(last_step, game_left_blank):
    visit = last_step("game")
    page = visit.page
    unfold(page, "Line up your printer")
    printer.keep_corrections({"back_offset": "0;2", "margin": "9"})  # in another tab
    visit.stop()
    page.get_by_label("scale X").fill("1")
    page.keyboard.press("Tab")
    expect(page.locator(".outcome .finding")).to_be_visible()
    page.keyboard.press("Shift+Tab")
    visit.start(visit.port)
    expect(page.get_by_text("Kept for all the games")).to_be_visible()
    assert printer.kept_corrections() == {"back_offset": "1;2", "margin": "9"}
    expect(page.get_by_label("Margin")).to_have_value("9")


def test_downloading_again_gives_the_cards_that_are_ticked_now(last_step, game_left_blank):
    page = last_step("game").page
    unfold(page, "Reprint lost cards")
    page.get_by_role("checkbox", name="Rex").check()
    assert "Rex" in words_in(downloaded(page, page.get_by_role("button", name="Download these cards")))
    page.get_by_role("checkbox", name="Attic").check()
    assert "Attic" in words_in(downloaded(page, page.get_by_role("link", name="Download it again")))


@pytest.mark.slow
def test_a_few_are_chosen_from_a_whole_class_in_few_clicks(visit_to):
    visit = visit_to(FOUR_LINES.replace("Rex", ", ".join(f"Pupil {letter}" for letter in "ABCDEFGHIJ")))
    page = visit.page
    visit.pick("Pupil C")
    page.get_by_role("button", name="Untick all but Pupil C").click()
    expect(page.get_by_text("1 of 13 in play")).to_be_visible()
    expect(page.get_by_label("In play: Pupil C")).to_be_checked()
    audit(page)
    page.get_by_role("button", name="Tick all", exact=True).click()
    expect(page.get_by_text("13 of 13 in play")).to_be_visible()


@pytest.mark.slow
def test_a_game_that_cannot_be_played_can_be_printed_anyway(last_step):
    page = last_step("game", text=FOUR_LINES + BOARD.replace(">BBB", ".BBB")).page
    page.get_by_role("button", name="Print it anyway").press("Enter")
    assert "Who ate the cake?" in words_in(downloaded(page, page.get_by_role("link", name="Download the PDF")))


def test_a_game_is_saved_as_one_file_and_opened_by_dropping_it(last_step, game_left_blank, tmp_path):
    visit = last_step("game")
    page = visit.page
    unfold(page, "Send this game")
    download = downloaded(page, page.get_by_role("button", name="Save as one file"))
    name, data = download.suggested_filename, download.path().read_bytes()
    page.locator(".brand").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a game file").press("Enter")
    chooser.value.set_files({"name": name, "mimeType": "application/zip", "buffer": data[:-40]})
    expect(visit.news).to_contain_text("“party.kitgen” is damaged")
    drop(page.locator(".welcome"), {name: data})
    expect(page.get_by_role("button", name="Uncle Bob", exact=True)).to_be_visible()
    assert api.load_kit(tmp_path / "party-2").board == visit.kit.board
