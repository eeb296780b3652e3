"""Work that takes seconds, done on a thread of its own while the page asks how far it has got."""

import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import wait
from typing import Generic, TypeVar

from kitgen.support.threads import in_background

Result = TypeVar("Result")
Report = Callable[[float], None]  # told the share that is done

_PATIENCE_SECONDS = 0.3
_FORGOTTEN_SECONDS = 5.0
_SUPERSEDED_SECONDS = 0.8  # enough to tell, once another job is being asked for
_KEPT = 4  # two tabs may each be waiting for a job of their own


class _Abandoned(Exception):
    """Raised inside a job that nobody is waiting for any more."""


class _Job(Generic[Result]):
    """One piece of work. It stops at its next report once the page has stopped asking."""

    def __init__(self, work: Callable[[Report], Result]) -> None:
        self.share = 0.0
        self.wanted_until = time.monotonic() + _FORGOTTEN_SECONDS
        self.future = in_background(lambda: work(self._report))

    def _report(self, share: float) -> None:
        if time.monotonic() > self.wanted_until:
            raise _Abandoned
        self.share = max(self.share, share)


class Jobs(Generic[Result]):
    """The latest jobs of one sort, with their results."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._jobs: dict[Hashable, _Job[Result]] = {}

    def ask(self, key: Hashable, work: Callable[[Report], Result]) -> Result | float:
        """The result if it is ready or nearly, else the share done. The first to ask sets the work going."""
        with self._lock:
            job = self._jobs.pop(key, None)
            if job is None:
                job = _Job(work)
                for other in self._jobs.values():
                    other.wanted_until = min(other.wanted_until, time.monotonic() + _SUPERSEDED_SECONDS)
            self._jobs = dict([*self._jobs.items(), (key, job)][-_KEPT:])
            job.wanted_until = time.monotonic() + _FORGOTTEN_SECONDS
        wait([job.future], _PATIENCE_SECONDS)
        if not job.future.done():
            return job.share
        if failure := job.future.exception():
            # Asking again tries again: the disk may have been full.
            with self._lock:
                self._jobs.pop(key, None)
        return 0.0 if isinstance(failure, _Abandoned) else job.future.result()
