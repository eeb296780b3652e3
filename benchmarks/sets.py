"""Time and size of a class set of 30 games beside those of one game, for each built-in kit."""

import tempfile
from functools import partial
from pathlib import Path

from measure import KITGEN, Cost, medians, run

SETS = 30
ROUNDS = 3


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:

        def build(kit: str, backs: str, sets: int) -> Cost:
            flags = ["--lang", "fr", "--paper", "a4", "--backs", backs, "--sets", str(sets)]
            empty_cache = Path(tempfile.mkdtemp(dir=scratch))
            return run([*KITGEN, "build", kit, *flags, "--out", Path(scratch, str(sets))], empty_cache)

        def megabytes(sets: int, pattern: str) -> float:
            return sum(file.stat().st_size for file in Path(scratch, str(sets)).glob(pattern)) / 1e6

        for kit, backs in (("moya", "none"), ("moya", "duplex"), ("manor", "none"), ("junior", "none")):
            one, many = medians(ROUNDS, {str(sets): partial(build, kit, backs, sets) for sets in (1, SETS)}).values()
            figures = {
                "seconds": (one.seconds, many.seconds),
                "kit.pdf, MB": (megabytes(1, "kit.pdf"), megabytes(SETS, "kit.pdf")),
                "all PDFs, MB": (megabytes(1, "*.pdf"), megabytes(SETS, "*.pdf")),
            }
            print(f"{kit}, --backs {backs}: 1 set, {SETS} sets, ratio")
            for name, (small, large) in figures.items():
                print(f"  {name:13} {small:5.2f} {large:5.2f} {large / small:5.2f} x")


if __name__ == "__main__":
    main()
