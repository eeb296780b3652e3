import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from kitgen.studio import previews
from tests.studio.browsers import PATIENCE_MS, Visit
from tests.studio.studios import BOARD, FOUR_LINES, Tab, photo

QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
QUIET += ["--disable-background-networking", "--disable-component-update"]


@pytest.fixture
def file(tmp_path):
    """The kit's main file."""
    (tmp_path / "party").mkdir()
    return tmp_path / "party" / "kit.yaml"


@pytest.fixture
def tab_on(file):
    """A tab on a kit with this main file, and with these others beside it."""

    def opened(text=FOUR_LINES, **beside):
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        for name, content in beside.items():
            file.with_name(name.replace("_", ".")).write_bytes(content.encode())
        return Tab.on(file.parent.parent, file)

    return opened


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium and not os.environ.get("CI"):
        pytest.skip("this needs chromium on the PATH")
    assert chromium, "CI must have chromium on the PATH"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser):
    """Opens a page in a window of its own. An error in its scripts fails the test."""
    pages, errors = [], []

    def opened(**options):
        usual = {"locale": "en-GB", "viewport": {"width": 1280, "height": 900}, "reduced_motion": "reduce"}
        pages.append(page := browser.new_page(**usual | options))
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: errors.append(error.stack))
        return page

    yield opened
    for page in pages:
        page.close()
    assert not errors


@pytest.fixture
def visit_to(new_page, file, monkeypatch):
    """A page on a kit with this main file. Its previews are left blank, as drawing them takes most of the time."""
    visits, blank = [], photo("white", (63, 88))
    for name in ("card_proof", "effect_proof", "theme_proof", "part_proof", "stock_proof"):
        monkeypatch.setattr(previews, name, lambda *_: blank)

    def opened(text=FOUR_LINES + BOARD, step="cards", **options):
        file.write_text(text, encoding="utf-8")
        visits.append(visit := Visit(new_page(**options), file))
        visit.start()
        visit.open(step)
        return visit

    yield opened
    for visit in visits:
        visit.stop()
