"""The time to design a board, beside a check of it, and its fairness: `python benchmarks/designer.py [SEEDS]`."""

import os
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from kitgen.game.check import check
from kitgen.game.designer.design import design_board
from tests.game.designer.games import boardless

GAMES = 4000


def timed(work, *arguments, **options):
    started = time.process_time()
    return work(*arguments, **options), time.process_time() - started


def main(seeds: int) -> None:
    print(f"Seconds of CPU over {seeds} seeds. The gap is that of the worst seat, in points, over {GAMES} even-handed")
    print("games of three casual players.")
    print("rooms  median   worst  cached   check   worst gap")
    for rooms in (4, 6, 9, 12, 16):
        game, runs = boardless(rooms, house=("even-hands",)), []
        for seed in range(seeds):
            board, first = timed(design_board, game, seed)
            _, again = timed(design_board, game, seed)
            verdict, checking = timed(check, replace(game, board=board), players=3, games=GAMES, jobs=1, trials=False)
            runs.append((first, again, checking, 100 * verdict.tables[0].gap))
        first, again, checking, gaps = zip(*runs, strict=True)
        times = (statistics.median(first), max(first), statistics.median(again), statistics.median(checking))
        print(f"{rooms:5}", *(f"{seconds:7.3f}" for seconds in times), f"{max(gaps):11.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        os.environ["KITGEN_CACHE"] = cache
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 5)
