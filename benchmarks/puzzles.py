"""Time and memory of 30 hard puzzles beside those of a build, for each built-in kit."""

import tempfile
from functools import partial
from pathlib import Path

from measure import KITGEN, Cost, medians, run

COUNT = 30
ROUNDS = 3


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:

        def make(*words: str) -> Cost:
            flags = ["--lang", "fr", "--paper", "a4", "--out", Path(scratch, words[0])]
            return run([*KITGEN, *words, *flags], Path(tempfile.mkdtemp(dir=scratch)))

        for kit in ("moya", "manor", "junior"):
            puzzles = partial(make, "puzzle", kit, "--level", "hard", "--count", str(COUNT))
            costs = medians(ROUNDS, {"build": partial(make, "build", kit), f"{COUNT} hard puzzles": puzzles})
            print(f"{kit}: seconds, beside a build, peak memory")
            for name, (seconds, megabytes) in costs.items():
                print(f"  {name:17} {seconds:5.2f} {seconds / costs['build'].seconds:5.2f} x {megabytes:4.0f} MB")


if __name__ == "__main__":
    main()
