"""Running a command as a user would, for its time and its peak memory. Linux and macOS."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

KITGEN = (sys.executable, "-m", "kitgen")
Command = Sequence[str | Path]


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    cpu_seconds: float


def run(command: Command, cache: Path | None = None) -> Cost:
    """One run, with kitgen's cache in the given folder."""
    environment = os.environ | ({"KITGEN_CACHE": str(cache)} if cache else {})
    start = time.perf_counter()
    child = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - start
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Cost(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), usage.ru_utime + usage.ru_stime)


def medians(rounds: int, contestants: dict[str, Callable[[], Cost]]) -> dict[str, Cost]:
    """The median times and the highest peak of each. They take turns, so that a noisy spell falls on all alike."""
    costs: dict[str, list[Cost]] = {name: [] for name in contestants}
    for _ in range(rounds):
        for name, contestant in contestants.items():
            costs[name].append(contestant())
    return {
        name: Cost(
            statistics.median(cost.seconds for cost in runs),
            max(cost.megabytes for cost in runs),
            statistics.median(cost.cpu_seconds for cost in runs),
        )
        for name, runs in costs.items()
    }


def show_beside_a_build(rounds: int, commands: dict[str, str]) -> None:
    """For three built-in kits, the cost of a build and of each of these commands, which are typed without their kit."""
    with tempfile.TemporaryDirectory() as scratch:

        def make(kit: str, command: str) -> Cost:
            verb, *flags = f"{command} --lang fr --paper a4".split()
            return run([*KITGEN, verb, kit, *flags, "--out", Path(scratch, verb)], Path(tempfile.mkdtemp(dir=scratch)))

        for kit in ("moya", "manor", "junior"):
            contestants = {"build": "build", **commands}
            costs = medians(rounds, {name: partial(make, kit, command) for name, command in contestants.items()})
            print(f"{kit}: seconds, beside a build, peak memory")
            for name, (seconds, megabytes, _) in costs.items():
                print(f"  {name:17} {seconds:5.2f} {seconds / costs['build'].seconds:5.2f} x {megabytes:4.0f} MB")
