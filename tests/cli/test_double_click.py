import json
import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

LAUNCHER = Path(__file__).parents[2] / "app/launcher.py"
ADDRESS = r"http://127\.0\.0\.1:\d+/"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds the documents and a terminal as Linux does")


@pytest.fixture
def double_click(tmp_path):
    """Starts the program for a new user, whose browser only says what it was asked to open."""
    user = {"HOME": str(tmp_path), "KITGEN_CACHE": str(tmp_path / "cache"), "BROWSER": "/bin/echo browsing %s"}
    usual = {name: value for name, value in os.environ.items() if not name.startswith(("XDG", "DISPLAY", "WAYLAND"))}
    with ExitStack() as running:

        def start(stdout=subprocess.PIPE, **variables):
            process = subprocess.Popen(
                [sys.executable, LAUNCHER],
                env=usual | user | variables,
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=subprocess.STDOUT,
                text=True,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
            running.enter_context(process)
            running.callback(process.kill)
            return process

        yield start


def said_until_browsing(process):
    said = ""
    for line in process.stdout:
        said += line
        if line.startswith("browsing"):
            return said, re.search(ADDRESS, line)[0]
    raise AssertionError(said)


def home_of(address):
    with build_opener(ProxyHandler({})).open(f"{address}api/start") as answer:
        return json.load(answer)["home"]


def test_it_opens_the_studio_on_the_documents_and_says_how_to_quit(double_click, tmp_path):
    program = double_click(LANG="fr_FR.UTF-8")
    said, address = said_until_browsing(program)
    assert "Pour quitter" in said and home_of(address) == str(tmp_path / "Documents/kitgen")
    program.send_signal(signal.SIGINT)
    assert program.wait(30) == 0


def test_two_clicks_at_once_give_one_studio_and_a_killed_one_is_not_reused(double_click):
    both = [double_click(), double_click()]
    (said, address), (other_said, other_address) = map(said_until_browsing, both)
    assert address == other_address
    assert ("already running" in said) != ("already running" in other_said)
    second, first = both if "already running" in said else reversed(both)
    assert second.wait(30) == 0
    first.kill()
    first.wait()
    said, address = said_until_browsing(double_click())
    assert "already running" not in said and home_of(address)


def test_it_opens_even_if_it_can_keep_no_file(double_click, tmp_path):
    (tmp_path / "cache").touch()
    assert home_of(said_until_browsing(double_click())[1])


def test_a_folder_that_cannot_be_made_is_explained(double_click, tmp_path):
    (tmp_path / "Documents").touch()
    program = double_click()
    said = program.communicate(timeout=30)[0]
    assert program.returncode == 2 and "Documents" in said and "Traceback" not in said


def test_from_a_file_manager_it_asks_for_a_terminal(double_click, tmp_path):
    terminal = tmp_path / "x-terminal-emulator"
    terminal.write_text('#!/bin/sh\necho "$@" > "$HOME/asked"\n')
    terminal.chmod(0o755)
    assert double_click(subprocess.DEVNULL, DISPLAY="none", PATH=str(tmp_path)).wait(30) == 0
    assert (tmp_path / "asked").read_text() == f"-e {sys.executable}\n"
