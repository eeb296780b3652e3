"""From a keystroke in the studio to the new preview on the screen, in Chromium, with twelve-megapixel photos.

    python benchmarks/studio.py [--rounds N]

The peer is what an author without the studio waits for after each save: `kitgen build --only cards`.
"""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import KITGEN, run
from PIL import Image
from playwright.sync_api import Page, sync_playwright

AIM_MS = 300
PHOTOS = 9
PIXELS = (3024, 4032)
QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
QUIET += ["--disable-background-networking", "--disable-component-update"]
CARD, COVER = ".showcase .proof", ".piece .proof"
# What is edited: the step, the control, its value in each round, and the picture that must follow.
EDITS = {
    "name": ("cards", ".inspector [name=name]", lambda turn: f"Grandma {turn}", CARD),
    "blurb": ("cards", ".inspector [name=blurb]", lambda turn: f"Seen near the cake {turn} times.", CARD),
    "colour": ("cards", ".inspector [type=color]", lambda turn: f"#20{turn:02x}90", CARD),
    "zoom (decodes the photo again)": ("cards", ".inspector [type=range]", lambda turn: 1.1 + turn % 40 / 20, CARD),
    "title (the rulebook's cover)": ("story", "[name=title]", lambda turn: f"The cake {turn}", COVER),
}
TIMED = """async ([control, value, picture]) => {
  const [input, image] = [control, picture].map((selector) => document.querySelector(selector));
  const loaded = new Promise((resolve) => image.addEventListener("load", resolve, { once: true }));
  const start = performance.now();
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  await loaded;
  await image.decode();
  return performance.now() - start;
}"""


def write_kit(folder: Path) -> None:
    """Suspects with photos whose grain makes them as heavy as a phone's."""
    grain = Image.effect_noise(PIXELS, 24).convert("RGB")
    for number in range(PHOTOS):
        blobs = Image.merge("RGB", [Image.effect_noise((12, 16), 60) for _ in range(3)]).resize(PIXELS)
        Image.blend(blobs, grain, 0.3).save(folder / f"{number}.jpg", quality=92)
    suspects = "".join(f"  - {{name: Guest {number}, picture: {number}.jpg}}\n" for number in range(PHOTOS))
    (folder / "kit.yaml").write_text(f"extends: moya\nsuspects:\n{suspects}")


def timings(page: Page, edit: str, rounds: int) -> list[float]:
    step, control, value, picture = EDITS[edit]
    page.click(f"nav a[href='#{step}']")
    page.wait_for_selector(f"{picture}.ready")
    page.locator(".proof:not(.ready)").first.wait_for(state="detached")
    times = []
    for turn in range(rounds):
        page.wait_for_timeout(600)
        times.append(page.evaluate(TIMED, [control, value(turn), picture]))
    page.dispatch_event(control, "blur")  # saves what was typed
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    rounds = parser.parse_args().rounds
    chromium = shutil.which("chromium") or sys.exit("chromium is not on the PATH")
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, cache = Path(name), Path(name, "cache")
        write_kit(folder)
        print(f"{PHOTOS} photos of 12 megapixels, {(folder / '0.jpg').stat().st_size / 1e6:.1f} MB each")
        command = [*KITGEN, "studio", folder, "--port", "0", "--no-browser"]
        environment = os.environ | {"KITGEN_CACHE": str(cache), "PYTHONUNBUFFERED": "1"}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                page = playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page()
                page.goto(next(found[0] for line in server.stdout if (found := re.search(r"http://\S+/", line))))
                every = []
                for edit in EDITS:
                    every += (times := timings(page, edit, rounds))
                    print(f"{edit:32} median {statistics.median(times):5.0f} ms   slowest {max(times):5.0f} ms")
                print(f"{'all edits':32} median {statistics.median(every):5.0f} ms   aim     {AIM_MS:5} ms")
            finally:
                server.terminate()
        build = [*KITGEN, "build", folder, "--only", "cards", "--out", folder / "out"]
        rebuilds = [run(build, cache).seconds * 1000 for _ in range(4)][1:]
        print(f"{'kitgen build --only cards':32} median {statistics.median(rebuilds):5.0f} ms")


if __name__ == "__main__":
    main()
