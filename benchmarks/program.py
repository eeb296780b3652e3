"""The double-click program: the size of its download, and the time from starting it to the first screen in Chromium.

    python app/build.py && python benchmarks/program.py [dist/kitgen/kitgen] [--rounds N]

The browser is already open. The peer is the same studio, started from Python as `kitgen studio`.
"""

import argparse
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from measure import KITGEN
from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "app"))

from trial import Subject, address_of, environment_for
from trial_studio import QUIET

AIM_SECONDS, AIM_MEGABYTES = 3, 150


def first_screen(browser: Browser, command: list[str], arguments: str) -> tuple[float, float]:
    """For a new user, the seconds until the studio answers, and until its page has something to choose."""
    with tempfile.TemporaryDirectory() as name, browser.new_page() as page:
        subject = Subject(command, Path(name), environment_for(command, Path(name), bare=not arguments))
        start = time.perf_counter()
        with subject.started(arguments) as studio:
            address = address_of(studio)
            answers = time.perf_counter() - start
            page.goto(address, wait_until="commit")
            page.locator(".welcome button").first.wait_for()
            return answers, time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, nargs="?", default=Path("dist/kitgen/kitgen"))
    parser.add_argument("--rounds", type=int, default=5)
    asked = parser.parse_args()
    folder = asked.program.resolve().parent
    unpacked = sum(file.lstat().st_size for file in folder.rglob("*"))
    for download in folder.parent.glob("kitgen-*.*"):
        megabytes = download.stat().st_size / 1e6
        print(f"{download.name}: {megabytes:.0f} MB, aim {AIM_MEGABYTES} MB; {unpacked / 1e6:.0f} MB unpacked")
    starts = {"the program": ([str(asked.program.resolve())], ""), "kitgen studio": ([*KITGEN], "studio --no-browser")}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        rounds = [[first_screen(browser, *start) for start in starts.values()] for _ in range(asked.rounds)]
    for name, runs in zip(starts, zip(*rounds, strict=True), strict=True):
        answers, shown = map(statistics.median, zip(*runs, strict=True))
        print(f"{name:14} answers in {answers:.2f} s, first screen in {shown:.2f} s, aim {AIM_SECONDS} s")


if __name__ == "__main__":
    main()
