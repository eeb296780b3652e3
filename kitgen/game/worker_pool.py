"""Batches played on several cores.

The workers are plain `python -m` processes. Unlike those of `multiprocessing`, they neither fork a threaded
server nor run the user's script again, and they start in the same way on every system.
"""

import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Self

from kitgen.game.simulation import GameBatch, Tally, play_batch
from kitgen.support.threads import thread_pool


def cores() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """Worker processes, which end with the `with` block. A batch that one fails to play is played here."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._processes: list[subprocess.Popen[bytes]] = []
        self._idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()
        self._threads = thread_pool(jobs)

    def __enter__(self) -> Self:
        # In a frozen or embedded Python, the executable is not an interpreter; ours starts a worker as if it were.
        if self._jobs > 1 and sys.executable and getattr(sys, "frozen", False) in (False, "kitgen"):
            with suppress(OSError):
                for _ in range(self._jobs):
                    self._processes.append(_start_worker())
                    self._idle.put(self._processes[-1])
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._processes:
            with suppress(OSError), process:  # closes the pipes and waits
                pass

    def play(self, batches: Iterable[GameBatch]) -> Iterator[tuple[GameBatch, Tally, str]]:
        """Play the batches, yielding each in order with its tally and trace. Only a few are queued at a time."""
        waiting: deque[tuple[GameBatch, Future[tuple[Tally, str] | None] | None]] = deque()

        def oldest() -> tuple[GameBatch, Tally, str]:
            batch, future = waiting.popleft()
            return batch, *((future.result() if future else None) or play_batch(batch))

        for batch in batches:
            waiting.append((batch, self._threads.submit(self._ask, batch) if self._processes else None))
            if len(waiting) > 3 * len(self._processes):
                yield oldest()
        while waiting:
            yield oldest()

    def _ask(self, batch: GameBatch) -> tuple[Tally, str] | None:
        process = self._idle.get()
        assert process.stdin and process.stdout
        try:
            process.stdin.write(pickle.dumps(batch))
            process.stdin.flush()
            played: tuple[Tally, str] = pickle.load(process.stdout)
        except Exception:  # a dead worker, or one that printed something else, can fail in any way
            process.kill()
            return None
        finally:
            self._idle.put(process)
        return played


def _start_worker() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "kitgen.game.worker_process"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # Ctrl-C reaches the workers too; a real fault shows when the batch is replayed
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(os.fspath, sys.path))},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
