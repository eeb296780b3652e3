"""Time and peak memory of building each built-in kit, and of `kitgen --help` beside a bare import of click."""

import sys
import tempfile
from functools import partial
from pathlib import Path

from measure import KITGEN, Cost, medians, run


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:

        def build(kit: str, lang: str) -> Cost:
            empty_cache = Path(tempfile.mkdtemp(dir=scratch))
            return run([*KITGEN, "build", kit, "--lang", lang, "--out", Path(scratch, f"{kit} {lang}")], empty_cache)

        builds = [("moya", "fr"), ("moya", "en+fr"), ("manor", "fr"), ("junior", "fr")]
        for name, cost in medians(5, {" ".join(job): partial(build, *job) for job in builds}).items():
            size = Path(scratch, name, "kit.pdf").stat().st_size / 1e6
            print(f"build {name:12} {cost.seconds:5.2f} s  {cost.megabytes:4.0f} MB  kit.pdf {size:.2f} MB")
    starts = {"kitgen --help": [*KITGEN, "--help"], "import click": [sys.executable, "-c", "import click"]}
    costs = medians(21, {name: partial(run, command) for name, command in starts.items()})
    for name, cost in costs.items():
        print(f"{name:18} {cost.seconds:5.3f} s  {cost.seconds / costs['import click'].seconds:.2f} x")


if __name__ == "__main__":
    main()
