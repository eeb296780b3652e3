"""Files written all together or not at all."""

import errno
import os
import re
import shutil
import signal
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from io import BytesIO
from pathlib import Path
from typing import IO

from kitgen.support.complaints import KitError
from kitgen.support.file_line import FileLine

_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_IN_THE_WAY = (errno.EEXIST, errno.ENOTDIR, errno.EISDIR)
_HELD_ON_WINDOWS = (32, 33)  # sharing and lock violations
# Antivirus and sync programs hold a new file for a moment.
_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
_ABANDONED_SECONDS = 600
_DRAFT = re.compile(r"\.kitgen-(\d+-)?[0-9a-f]{12}\.tmp|\.[0-9a-f]{32}\.kitgen-draft")


class WriteError(KitError):
    """The system would not let a file be written."""


def write_files(
    contents: Mapping[Path, bytes | IO[bytes] | Path],
    *,
    before: Callable[[], object] | None = None,
    after: Callable[[], object] | None = None,
) -> None:
    """Write every file, in order, making its folder. A path is copied, and a stream read from where it stands.

    `before` runs at the last moment at which nothing has changed, and `after` once all is in place; either may refuse
    by raising. After any error or Ctrl-C, all is as it was before.
    """
    for folder in {path.parent for path in contents}:
        clear_abandoned(folder)
    change = _Change()
    try:
        for path, data in contents.items():
            with _explained(path, replacing=False):
                change.draft(path, data)
        if before:
            before()
        with _interrupts_held() as interrupts:
            change.swap(interrupts, after)
    finally:
        with _interrupts_held():
            change.tidy()


def clear_abandoned(folder: Path) -> None:
    """Delete the temporary files that a killed kitgen left in a folder, once they are ten minutes old."""
    with suppress(OSError):
        for draft in folder.glob(".*kitgen-*"):
            with suppress(OSError):
                # A spare has the date of the file that it keeps, so its age is told by `st_ctime`.
                changed = max(draft.stat().st_mtime, draft.stat().st_ctime)
                if _DRAFT.fullmatch(draft.name) and time.time() - changed > _ABANDONED_SECONDS:
                    draft.unlink()


class _Change:
    """One write of several files: the new contents in temporary drafts, and spare copies of the old to restore."""

    def __init__(self) -> None:
        self._drafts: dict[Path, Path] = {}
        self._spares: dict[Path, Path] = {}
        self._folders: list[Path] = []

    def draft(self, path: Path, data: bytes | IO[bytes] | Path) -> None:
        # A link stays a link to the same file.
        target = Path(os.path.realpath(path)) if path.is_symlink() else path
        for folder in reversed(target.parents):
            if not folder.is_dir():
                self._folders.append(folder)
                folder.mkdir(exist_ok=True)
        if target.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        if path.exists() and not path.is_file():
            # Swapping a draft in would destroy a pipe or a device.
            raise KitError.of("press.not-a-file", FileLine(path))
        self._drafts[target] = draft = _beside(target)
        with draft.open("xb") as file, _stream(data) as source:
            shutil.copyfileobj(source, file)
            file.flush()
            # Some disks own up to being full only now.
            os.fsync(file.fileno())
        if target.exists():
            with suppress(OSError):
                shutil.copymode(target, draft)
            self._spares[target] = _beside(target)
            _keep(target, self._spares[target])

    def swap(self, interrupts: list[int], after: Callable[[], object] | None) -> None:
        swapped = []
        try:
            for target, draft in self._drafts.items():
                with _explained(target, replacing=True):
                    _rename(draft, target)
                swapped.append(target)
            for folder in {target.parent for target in swapped}:
                _sync(folder)
            if after:
                after()
            if interrupts:
                raise KeyboardInterrupt
        except BaseException:
            for target in swapped:
                # A spare that cannot be put back is left on the disk until the next write: it is the only copy.
                with suppress(OSError):
                    if target in self._spares:
                        _rename(self._spares.pop(target), target)
                    else:
                        target.unlink()
            raise

    def tidy(self) -> None:
        for path in (*self._drafts.values(), *self._spares.values()):
            with suppress(OSError):
                path.unlink()
        for folder in reversed(self._folders):
            with suppress(OSError):
                folder.rmdir()  # only if it stayed empty


def _beside(target: Path) -> Path:
    return target.with_name(f".kitgen-{os.urandom(6).hex()}.tmp")


def _stream(data: bytes | IO[bytes] | Path) -> AbstractContextManager[IO[bytes]]:
    if isinstance(data, Path):
        return data.open("rb")
    return nullcontext(BytesIO(data) if isinstance(data, bytes) else data)


def _rename(draft: Path, target: Path) -> None:
    for pause in _RETRY_SECONDS:
        try:
            draft.replace(target)
            return
        except OSError as error:
            if not _is_held(error, replacing=True):
                raise
            time.sleep(pause)
    draft.replace(target)


def _is_held(error: OSError, replacing: bool) -> bool:
    return getattr(error, "winerror", 0) in _HELD_ON_WINDOWS or (
        replacing and error.errno in (errno.EACCES, errno.EBUSY)
    )


def _sync(folder: Path) -> None:
    """Flush a folder to disk, so that a rename outlasts a power cut. Does nothing on Windows, which cannot."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _keep(target: Path, spare: Path) -> None:
    """Keep a spare of a file: a hard link, or a copy on Windows, which cannot delete a link to an open file."""
    if os.name != "nt":
        with suppress(OSError):
            os.link(target, spare)
            return
    shutil.copy2(target, spare)


@contextmanager
def _explained(path: Path, replacing: bool) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in _FULL:
            key = "disk-full"
        elif error.errno in _IN_THE_WAY:
            key = "in-the-way"
        elif _is_held(error, replacing):
            key = "locked"
        else:
            key = "forbidden" if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS) else "unwritable"
        raise WriteError.of(f"press.{key}", FileLine(path), reason=error.strerror or str(error)) from None


@contextmanager
def _interrupts_held() -> Iterator[list[int]]:
    """Put off Ctrl-C until the block is over. Yields a list that is not empty once Ctrl-C was pressed."""
    noted: list[int] = []
    main = threading.current_thread() is threading.main_thread()
    if not main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield noted
        return
    signal.signal(signal.SIGINT, lambda number, _: noted.append(number))
    try:
        yield noted
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if noted:
        raise KeyboardInterrupt
