"""Exact deduction beside python-sat, on the same positions: `python benchmarks/deduction.py [POSITIONS]`.

Each side starts afresh, takes in the facts and gives every card's holders. MiniSat reuses each model that it finds.
"""

import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.game.notebook.positions import LARGE_DECK, USUAL_DECK, mixed_position, notebook_holders, sat_holders


def timed(solve, position):
    started = time.process_time()
    holders = solve(position)
    return holders, 1000 * (time.process_time() - started)


def main(positions: int) -> None:
    print(f"{positions} positions a deck, in ms of CPU      mean  median     p99   worst")
    for deck in (USUAL_DECK, LARGE_DECK):
        times = {"kitgen": [], "python-sat": []}
        for seed in range(positions):
            position = mixed_position(seed, deck)
            ours, our_time = timed(notebook_holders, position)
            theirs, their_time = timed(sat_holders, position)
            if ours != theirs:
                sys.exit(f"The answers differ on position {seed}.")
            times["kitgen"].append(our_time)
            times["python-sat"].append(their_time)
        for name, spent in times.items():
            figures = (statistics.mean(spent), statistics.median(spent), statistics.quantiles(spent, n=100)[-1])
            print(f"{sum(deck)} cards, {name:<28}", *(f"{figure:7.2f}" for figure in (*figures, max(spent))))
        print(f"{sum(deck)} cards: {sum(times['python-sat']) / sum(times['kitgen']):.1f} times as fast as python-sat")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
