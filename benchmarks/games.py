"""The simulator's speed and memory on the default kit: `python benchmarks/games.py [SCALE]`.

SCALE multiplies the numbers of games: 0.1 is enough to see that the script works. Needs Linux or macOS.
"""

import json
import subprocess
import sys
import time

from kitgen.game.simulation import simulate
from kitgen.game.worker_pool import cores
from kitgen.kit.loading.game_choice import choose
from kitgen.kit.loading.kit import read_kit
from kitgen.support.resources import content

KIT = content("defaults.yaml")["kit"]
GAMES = {"novice": 3000, "casual": 5000, "expert": 300}

# Each call runs in a new interpreter, so that imports and empty caches are counted.
FRESH = """
import json, resource, sys, time
from kitgen.kit.loading.game_choice import choose
from kitgen.kit.loading.kit import read_kit

game = choose(read_kit({kit!r}).kit)
started = time.perf_counter(), time.process_time()
from kitgen.game.check import check, quick_check

verdict = {call}
clock, cpu = time.perf_counter() - started[0], time.process_time() - started[1]
own, workers = (resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
megabyte = 2**20 if sys.platform == "darwin" else 2**10
games = sum(table.games + sum(trial.games for trial in table.trials) for table in verdict.tables)
print(json.dumps([games, clock, cpu + workers.ru_utime + workers.ru_stime, own.ru_maxrss / megabyte]))
"""


def fresh(call: str) -> list[float]:
    """Games played, seconds on the clock, seconds of CPU with the workers', and peak megabytes without them."""
    script = FRESH.format(kit=KIT, call=call)
    return json.loads(subprocess.run([sys.executable, "-c", script], check=True, capture_output=True).stdout)


def games_a_second(scale: float) -> None:
    game = choose(read_kit(KIT).kit)
    print(f"{'Games a second of CPU, by players':<36}", *(f"{players:6}" for players in game.tables))
    for skill, usual in GAMES.items():
        games, rates = max(1, round(usual * scale)), []
        for players in game.tables:
            started = time.process_time()
            simulate(game, (skill,) * players, games)
            rates.append(games / (time.process_time() - started))
        print(f"{skill:<36}", *(f"{rate:6.0f}" for rate in rates))


def main(scale: float) -> None:
    # Memory comes first: a child's peak starts from its parent's size, which playing games here would raise.
    print("Peak memory of one process, writing a trace")
    for games in (round(games * scale) for games in (1000, 10_000, 50_000)):
        call = f"check(game, players=3, games={games}, jobs=1, trials=False, trace=open('/dev/null', 'w'))"
        print(f"{games:>8} games {fresh(call)[3]:6.1f} MB")

    print()
    games_a_second(scale)

    games, clock, cpu, _ = fresh("check(game)")
    print(f"\nPlain check: {games} games in {clock:.2f} s on {cores()} cores ({cpu:.2f} s of CPU)")
    _, clock, cpu, _ = min((fresh("quick_check(game)") for _ in range(3)), key=lambda figures: figures[1])
    print(f"Quick check, with its imports: {clock:.2f} s ({cpu:.2f} s of CPU)")


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 1)
