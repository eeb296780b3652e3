"""Time and memory of a 60-minute hunt for three teams beside those of a build, for each built-in kit."""

import tempfile
from functools import partial
from pathlib import Path

from measure import KITGEN, Cost, medians, run

AGES = ("5", "8", "adult")
ROUNDS = 3


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:

        def make(*words: str) -> Cost:
            flags = ["--lang", "fr", "--paper", "a4", "--out", Path(scratch, words[0])]
            return run([*KITGEN, *words, *flags], Path(tempfile.mkdtemp(dir=scratch)))

        for kit in ("moya", "manor", "junior"):
            hunt = partial(make, "hunt", kit, "--teams", "3", "--minutes", "60", "--age")
            hunts = {f"hunt --age {age}": partial(hunt, age) for age in AGES}
            costs = medians(ROUNDS, {"build": partial(make, "build", kit), **hunts})
            print(f"{kit}: seconds, beside a build, peak memory")
            for name, (seconds, megabytes) in costs.items():
                print(f"  {name:17} {seconds:5.2f} {seconds / costs['build'].seconds:5.2f} x {megabytes:4.0f} MB")


if __name__ == "__main__":
    main()
