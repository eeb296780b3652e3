"""The one place that starts threads. Where Python cannot start any, the work is done at once by its caller."""

import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class _NoThreads(Executor):
    def submit(
        self, work: Callable[_Arguments, _Result], /, *args: _Arguments.args, **kwargs: _Arguments.kwargs
    ) -> Future[_Result]:
        future: Future[_Result] = Future()
        _settle(future, lambda: work(*args, **kwargs))
        return future


def thread_pool(threads: int) -> Executor:
    """An executor with this many threads, or one that works as it is asked if no thread can be started."""
    return ThreadPoolExecutor(threads) if _started(lambda: None) else _NoThreads()


def in_background(work: Callable[[], _Result]) -> Future[_Result]:
    """Do something on a thread that does not keep the program from ending, or now if no thread can be started."""
    future: Future[_Result] = Future()
    if not _started(lambda: _settle(future, work)):
        _settle(future, work)
    return future


def _settle(future: Future[_Result], work: Callable[[], _Result]) -> None:
    try:
        future.set_result(work())
    except Exception as error:  # handed to whoever asks for the result
        future.set_exception(error)


def _started(work: Callable[[], object]) -> bool:
    try:
        threading.Thread(target=work, daemon=True).start()
    except RuntimeError:
        return False
    return True
