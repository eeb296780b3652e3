"""This checkout beside a released commit: `python benchmarks/released.py [COMMIT] [ROUNDS]`. Needs git.

Both run on this Python and its libraries, compiled beforehand, and take turns.
"""

import compileall
import statistics
import subprocess
import sys
import tarfile
import tempfile
from functools import partial
from io import BytesIO
from pathlib import Path

from measure import Cost, medians, run

ROOT = Path(__file__).parent.parent
RELEASED = "1aff0c8"
FOUR_LINES = ROOT / "tests" / "released" / "kits" / "four-lines.yaml"
GAMES = {"novice": 2000, "casual": 3000, "expert": 150}

FROM_TREE = "import sys; sys.path.insert(0, sys.argv.pop(1))\n"
COMMAND = FROM_TREE + "import runpy; runpy.run_module('kitgen', run_name='__main__')"
PLAY = """
import time
from kitgen import api
from kitgen.game.simulation import simulate

game, (skill, games) = api.game_of(api.load_kit()), sys.argv[1:]
started = time.process_time()
simulate(game, (skill,) * 4, int(games))
print(int(games) / (time.process_time() - started))
"""


def checked_out(commit: str, folder: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", commit, "kitgen", "content", "fonts"], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder)
    return folder


def main(commit: str, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        trees = {commit: checked_out(commit, Path(scratch, "released")), "now": ROOT}
        for tree in trees.values():
            compileall.compile_dir(tree / "kitgen", quiet=1)

        def build(tree: Path, kit: str | Path) -> Cost:
            folder = Path(tempfile.mkdtemp(dir=scratch))
            return run([sys.executable, "-c", COMMAND, tree, "build", kit, "--lang", "fr", "--out", folder], folder)

        kits = {"moya": "moya", "four lines": FOUR_LINES}
        jobs = {f"{kit}, {name}": partial(build, trees[name], kits[kit]) for kit in kits for name in trees}
        for name, cost in medians(rounds, jobs).items():
            print(f"build {name:20} {cost.seconds:5.2f} s  {cost.megabytes:4.0f} MB")

        for skill, games in GAMES.items():
            rates: dict[str, list[float]] = {name: [] for name in trees}
            for name in [*trees] * rounds:
                command = [sys.executable, "-c", FROM_TREE + PLAY, str(trees[name]), skill, str(games)]
                rates[name].append(float(subprocess.check_output(command)))
            shown = (f"{name} {statistics.median(each):5.0f}" for name, each in rates.items())
            print(f"{skill:6} games a second:", *shown)


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else RELEASED, int(sys.argv[2]) if sys.argv[2:] else 7)
