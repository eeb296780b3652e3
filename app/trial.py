"""Try an installed or a built kitgen from outside, as a user would: its commands, then its studio.

    python app/trial.py kitgen
    python app/trial.py --double-click --browser dist/kitgen/kitgen

The last words are the command that starts it, which may begin with `wine`.
"""

import argparse
import os
import queue
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from trial_files import check_file, check_photo_cards, expect, write_inputs
from trial_studio import use_in_browser, use_routes

PATIENCE_SECONDS = 600
# Each command, with a file that it must write or words that it must say, and its exit status.
README_STEPS = [
    ("new 'Fête à Zoé' --photos photos", "Fête à Zoé/kit.yaml", 0),
    ("build 'Fête à Zoé' --lang fr --out party", "party/kit.pdf", 0),
    ("build --lang fr", "output/moya-fr/kit.pdf", 0),
]
COMMANDS = [
    *README_STEPS,
    ("--version", "kitgen 0.", 0),
    ("build --help", "--card-size", 0),
    ("list", "manor", 0),
    ("build --lang fr --only pad", "output/moya-fr/pad.pdf", 0),  # over an earlier file
    ("build school --classroom 8 --lang fr+en --out class", "class/kit.pdf", 0),
    ("hunt junior --lang en", "output/junior-en-hunt/kit.pdf", 0),
    ("puzzle junior --lang en --book --count 2", "output/junior-en-puzzles/book.pdf", 0),
    ("puzzle manor --lang fr --level hard --count 2", "output/manor-fr-puzzles/answers.pdf", 0),
    ("dinner manor --lang en", "output/manor-en-dinner/kit.pdf", 0),
    ("new copy --from junior", "copy/kit.yaml", 0),
    ("build copy --ink saver --backs duplex --tuck-box --out saver", "saver/kit.pdf", 0),
    ("build awkward.yaml --lang en+fr --card-size 3.5x5in --out awkward", "awkward/kit.pdf", 0),
    ("new listed --names names.xlsx", "listed/kit.yaml", 0),
    ("check manor --games 2000 --jobs 2 --report report.pdf", "report.pdf", 0),
    ("board awkward.yaml --seed 1", "map:", 0),
    ("calibrate --out aligned", "aligned/calibration.pdf", 0),
    ("export awkward.yaml --to png --card-size mini --out images", "images/cards/back.png", 0),
    ("pack awkward.yaml --out post", "post/awkward.kitgen", 0),
    ("unpack post/awkward.kitgen --out received", "received/awkward/kit.yaml", 0),
    ("build nowhere", "nowhere", 2),
]
if sys.platform != "darwin":  # where the program has no face detector
    COMMANDS.append(("new band --group photos/Jean-Pierre.png", "No face was found", 2))


@dataclass(frozen=True)
class Subject:
    """The kitgen on trial, and the empty folder that it works in."""

    command: list[str]
    folder: Path
    environment: dict[str, str]

    def run(self, line: str, proof: str, status: int = 0) -> None:
        started = time.monotonic()
        with self.started(line) as process:
            said = process.communicate(timeout=PATIENCE_SECONDS)[0]
        expect(process.returncode == status and "Traceback" not in said, f"{line}: exit {process.returncode}\n{said}")
        if re.fullmatch(r".+\.([a-z]{3,4}|kitgen)", proof):
            check_file(self.folder / proof)
        else:
            expect(proof in said, f"{line}: no “{proof}” in\n{said}")
        print(f"ok {time.monotonic() - started:5.1f} s  kitgen {line}", flush=True)

    @contextmanager
    def started(self, line: str) -> Iterator["subprocess.Popen[str]"]:
        """A run that ends with the `with` block, if not before."""
        with subprocess.Popen(
            [*self.command, *shlex.split(line)],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process:
            try:
                yield process
            finally:
                if process.poll() is None and sys.platform != "win32":
                    process.send_signal(signal.SIGINT)
                    with suppress(subprocess.TimeoutExpired):
                        process.wait(10)
                process.kill()


def address_of(studio: "subprocess.Popen[str]") -> str:
    """The address that a studio announces."""
    found: queue.SimpleQueue[str] = queue.SimpleQueue()

    def listen(said: str = "") -> None:
        while studio.stdout and (line := studio.stdout.readline()):
            said += line
            if address := re.search(r"http://127\.0\.0\.1:\d+/", line):
                return found.put(address[0])
        return found.put(said)

    threading.Thread(target=listen, daemon=True).start()
    address = found.get(timeout=PATIENCE_SECONDS)
    expect(address.startswith("http"), f"the studio did not start:\n{address}")
    return address


def environment_for(command: list[str], folder: Path, bare: bool) -> dict[str, str]:
    """A new user's: no cache and no documents. If `bare`, there is no Python to find either."""
    windows = any(word.lower().endswith(".exe") for word in command)
    drive = "Z:" if windows and sys.platform != "win32" else ""  # under Wine
    ignored = ("LC_", "LANG", "XDG_", "KITGEN_", "DISPLAY", "WAYLAND", *(("PYTHON", "VIRTUAL_ENV") if bare else ()))
    return {name: value for name, value in os.environ.items() if not name.startswith(ignored)} | {
        "LANG": "C.UTF-8",
        "HF_HUB_OFFLINE": "1",  # a trial downloads nothing
        "HOME": str(folder),
        "WIN_PD_OVERRIDE_PERSONAL": f"{drive}{folder / 'Documents'}",
        "KITGEN_CACHE": str(folder / "cache"),
        "BROWSER": "cmd.exe /c rem %s" if windows else "/usr/bin/true %s",
        "PATH": str(folder / "no-programs") if bare else os.environ["PATH"],
    }


def try_studio(subject: Subject, double_click: bool, browser: bool) -> None:
    with subject.started("" if double_click else "studio --no-browser") as studio:
        address = address_of(studio)
        use_routes(address, subject.folder / "Documents/kitgen" if double_click else subject.folder, subject.folder)
        print("ok          the studio saves a blank game and downloads its PDF", flush=True)
        if double_click:
            subject.run("", f"already running, at {address}")
        else:
            subject.run(f"studio --port {address.split(':')[2].strip('/')}", "--port", 2)
    if browser:
        with subject.started("" if double_click else "studio --no-browser") as studio:
            use_in_browser(address_of(studio), subject.folder)
        print("ok          in Chromium, dropped photos become a downloaded game, hunt and puzzle book", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--quick", action="store_true", help="of the commands, only the README's")
    parser.add_argument("--double-click", action="store_true", help="it is the built program: hide Python from it")
    parser.add_argument("--browser", action="store_true", help="also use the studio in Chromium, with Playwright")
    parser.add_argument("--photos", type=Path, help="a folder of real JPEG photos: two are added, one of them as HEIC")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    asked = parser.parse_args()
    if not asked.command:
        parser.error("name the kitgen to try")
    first, *rest = asked.command
    command = [str(Path(shutil.which(first) or sys.exit(f"{first} was not found")).absolute())]
    command += [str(Path(word).absolute()) if Path(word).is_file() else word for word in rest]
    signal.signal(signal.SIGINT, signal.default_int_handler)  # in a background job, the studio would inherit "ignore"
    with tempfile.TemporaryDirectory(prefix="kitgen-trial-", ignore_cleanup_errors=True) as name:
        subject = Subject(command, Path(name), environment_for(command, Path(name), asked.double_click))
        write_inputs(subject.folder, asked.photos)
        for step in README_STEPS if asked.quick else COMMANDS:
            subject.run(*step)
        check_photo_cards(subject.folder / "party/cards.pdf", subject.folder / "photos")
        try_studio(subject, asked.double_click, asked.browser)


if __name__ == "__main__":
    main()
