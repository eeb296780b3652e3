"""This checkout beside a released commit: `python benchmarks/released.py [COMMIT] [ROUNDS]`. Needs git.

It times whole builds, the drawing of the studio's previews, and simulated games.

Both run on this Python and its libraries, compiled beforehand, and take turns.
"""

import compileall
import json
import statistics
import subprocess
import sys
import tarfile
import tempfile
from collections import defaultdict
from functools import partial
from io import BytesIO
from pathlib import Path

from measure import Cost, medians, run

ROOT = Path(__file__).parent.parent
RELEASED = "56b8979"
FOUR_LINES = ROOT / "tests" / "released" / "kits" / "four-lines.yaml"
GAMES = {"novice": 2000, "casual": 3000, "expert": 150}

FROM_TREE = "import sys; sys.path.insert(0, sys.argv.pop(1))\n"
COMMAND = FROM_TREE + "import runpy; runpy.run_module('kitgen', run_name='__main__')"
PLAY = """
import time
from kitgen import api
try:
    from kitgen.game.simulation import simulate
except ImportError:
    from kitgen.play.simulation import simulate

game, (skill, games) = api.game_of(api.load_kit()), sys.argv[1:]
started = time.process_time()
simulate(game, (skill,) * 4, int(games))
print(int(games) / (time.process_time() - started))
"""
PREVIEW = """
import json, time
from kitgen import api

brief = api.brief_for(api.game_of(api.load_kit()), "fr")
previews = [("first card", api.card_image, brief.game.deck[0], 180)]
previews += [("card", api.card_image, card, 180) for card in brief.game.deck[1:]]
previews += [("cover", api.cover_image, 96)] * 3 + [("board", api.part_image, "board", 56)] * 3
times = []
for name, draw, *arguments in previews:
    started = time.perf_counter()
    draw(brief, *arguments)
    times.append((name, time.perf_counter() - started))
print(json.dumps(times))
"""


def checked_out(commit: str, folder: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", commit, "kitgen", "content", "fonts"], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder)
    return folder


def output_of(script: str, tree: Path, *arguments: str) -> bytes:
    return subprocess.check_output([sys.executable, "-c", FROM_TREE + script, tree, *arguments])


def show(measure: str, figures: dict[str, list[float]]) -> None:
    print(f"{measure:30}", *(f"{name} {statistics.median(each):6.1f} " for name, each in figures.items()))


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
            print(f"build {name:20} {cost.seconds:5.2f} s  {cost.cpu_seconds:5.2f} s of CPU  {cost.megabytes:4.0f} MB")

        times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for name in [*trees] * rounds:
            for preview, seconds in json.loads(output_of(PREVIEW, trees[name])):
                times[preview][name].append(1000 * seconds)
        for preview, milliseconds in times.items():
            show(f"preview of the {preview}, ms", milliseconds)

        for skill, games in GAMES.items():
            rates: dict[str, list[float]] = {name: [] for name in trees}
            for name in [*trees] * rounds:
                rates[name].append(float(output_of(PLAY, trees[name], skill, str(games))))
            show(f"{skill} games a second", rates)


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else RELEASED, int(sys.argv[2]) if sys.argv[2:] else 7)
