"""Worker processes start from anywhere, change no result and never outlive the check."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from kitgen.game import worker_pool
from kitgen.game.check import check
from tests.game.small_kits import moya

OPTIONS = {"players": 3, "games": 300, "trials": False}
SCRIPT = """
from kitgen.kit.loading.game_choice import choose
from kitgen.kit.loading.kit import read_kit
from kitgen.game.check import check

game = choose(read_kit("moya").kit)
"""


@pytest.fixture(scope="module")
def alone():
    return check(moya(), jobs=1, **OPTIONS)


@pytest.fixture
def started(monkeypatch):
    """The worker processes, as they are started."""
    processes, start = [], worker_pool._start_worker
    monkeypatch.setattr(worker_pool, "_start_worker", lambda: processes.append(start()) or processes[-1])
    return processes


def test_the_workers_play_every_game_even_for_a_thread(alone, started, monkeypatch):
    monkeypatch.setattr(worker_pool, "play_batch", lambda batch: pytest.fail("played by the parent"))
    with ThreadPoolExecutor() as server:
        assert server.submit(check, moya(), jobs=2, **OPTIONS).result() == alone
    assert [process.returncode is not None for process in started] == [True, True]


def test_a_script_with_no_main_guard_runs_once(tmp_path, alone):
    script = tmp_path / "mine.py"
    script.write_text(f"{SCRIPT}\nprint(check(game, jobs=2, **{OPTIONS}).tables[0].win_rate)")
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, cwd=tmp_path)
    assert (ran.stdout, ran.stderr) == (f"{alone.tables[0].win_rate}\n", "")


@pytest.mark.parametrize("executable", ["", "no-such-python"])
def test_without_an_interpreter_the_parent_plays(alone, monkeypatch, tmp_path, executable):
    monkeypatch.setattr(sys, "executable", executable and str(tmp_path / executable))
    assert check(moya(), jobs=2, **OPTIONS) == alone


def test_the_games_of_a_worker_that_dies_are_played_all_the_same(alone, started):
    assert check(moya(), jobs=2, progress=lambda played, planned: started[0].kill(), **OPTIONS) == alone


def test_an_interruption_ends_the_workers(started):
    def interrupt(played, planned):
        if played:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        check(moya(), games=10**9, jobs=2, progress=interrupt)
    assert [process.returncode is not None for process in started] == [True, True]


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal to a process group")
def test_ctrl_c_leaves_no_process_and_no_noise(tmp_path):
    script = tmp_path / "mine.py"
    script.write_text(f"""{SCRIPT}
import signal

signal.signal(signal.SIGINT, signal.default_int_handler)  # a test run in the background ignores it
try:
    check(game, games=10**9, jobs=2, progress=lambda played, planned: played == 200 and print("playing", flush=True))
except KeyboardInterrupt:
    print("stopped")
""")
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, script], stdout=pipe, stderr=pipe, text=True, start_new_session=True) as run:
        assert run.stdout.readline() == "playing\n"
        os.killpg(run.pid, signal.SIGINT)
        assert run.communicate(timeout=30) == ("stopped\n", "")
    with pytest.raises(ProcessLookupError):
        os.killpg(run.pid, 0)
