"""The studio's part of a trial: through its routes, and through its page."""

import json
import shutil
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from trial_files import check_file, expect

QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
QUIET += ["--disable-background-networking", "--disable-component-update"]
PATIENCE_SECONDS = 300


def use_routes(address: str, home: Path, folder: Path) -> None:
    """Start a blank game, change it and download it, checking each save in the files under `home`."""

    def ask(route: str, body: bytes | dict[str, Any] | None = None) -> bytes:
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        headers = {"Content-Type": "application/json" if isinstance(body, dict) else "application/octet-stream"}
        try:
            with build_opener(ProxyHandler({})).open(
                Request(address + route, data, headers), None, PATIENCE_SECONDS
            ) as answer:
                return bytes(answer.read())
        except HTTPError as refusal:
            raise SystemExit(f"FAILED /{route}: {refusal.code} {refusal.read().decode()}") from None

    def about_a_card(**more: object) -> dict[str, Any]:
        return {"version": json.loads(ask("api/kit"))["version"], "kind": "suspect", "language": "en", **more}

    def saved() -> str:
        return (home / "the-cake/kit.yaml").read_text(encoding="utf-8")

    expect(b"<script" in ask(""), "the studio has no page")
    ask("api/start", {"how": "blank", "name": "The cake"})
    blank = saved()
    ask("api/edit", about_a_card(edit="card-text", index=0, key="name", value="Zoé-Anne"))
    expect("Zoé-Anne" in saved(), "a new name was not saved")
    ask("api/edit", about_a_card(edit="undo"))
    expect(saved() == blank, "an undo was not saved")
    ask("api/edit", about_a_card(edit="redo"))
    for photo in ("Mamie Zoé.jpg", "Rex.heic"):
        ask(f"api/photo?{urlencode(about_a_card(name=photo))}", (folder / "photos" / photo).read_bytes())
        expect(Path(photo).stem in saved(), f"{photo} was not saved")
    expect(ask("proof/card/suspect/0").startswith(b"\xff\xd8"), "a card has no preview")
    (folder / "downloaded.pdf").write_bytes(ask("download/kit.pdf"))
    check_file(folder / "downloaded.pdf", "Zoé-Anne")
    expect(not list((home / "the-cake").rglob("*.tmp")), "a save left a temporary file")


def use_in_browser(address: str, folder: Path) -> None:
    """From the start screen to a downloaded game, hunt and puzzle book, with the photos of `folder`."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(locale="en-GB")
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        mishaps: list[object] = []
        page.on("pageerror", lambda error: mishaps.append(error))
        page.goto(address)
        page.get_by_label("What is it called?").fill("The party")
        page.keyboard.press("Enter")
        photos = sorted((folder / "photos").iterdir())
        page.locator("#photos").set_input_files(photos)
        page.get_by_role("button", name=photos[-1].stem).first.wait_for()
        page.get_by_role("navigation").get_by_role("link", name="Print").click()
        for making, link in (("game", "the PDF"), ("hunt", "the hunt"), ("puzzles", "the puzzles")):
            page.get_by_label("What are you making?").select_option(making)
            with page.expect_download() as download:
                page.get_by_role("link", name=f"Download {link}").click()
            download.value.save_as(folder / f"{making}.pdf")
            # Each puzzle takes a few of the suspects, whichever they are.
            check_file(folder / f"{making}.pdf", "The party" if making == "puzzles" else photos[0].stem)
        expect(not mishaps, f"the page failed: {mishaps}")
        browser.close()
