"""Files written all together or not at all."""

import errno
import os
import secrets
import shutil
import signal
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import IO

from kitgen.complaints import KitError
from kitgen.model.place import Place

_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_IN_THE_WAY = (errno.EEXIST, errno.ENOTDIR, errno.EISDIR)


def write_files(contents: Mapping[Path, bytes | IO[bytes]]) -> None:
    """Write every file, making its folder; a stream is read from where it stands.

    After a `KitError` or Ctrl-C, all is as it was before.
    """
    change = _Change()
    try:
        for path, data in contents.items():
            with _explained(path, replacing=False):
                change.draft(path, data)
        with _interrupts_held() as interrupts:
            change.swap(interrupts)
    finally:
        with _interrupts_held():
            change.tidy()


class _Change:
    """Drafts beside their targets, and spares of what they replace."""

    def __init__(self) -> None:
        self._drafts: dict[Path, Path] = {}
        self._spares: dict[Path, Path] = {}
        self._folders: list[Path] = []

    def draft(self, path: Path, data: bytes | IO[bytes]) -> None:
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
            raise KitError.of("press.not-a-file", Place(path))
        self._drafts[target] = draft = _beside(target)
        with draft.open("xb") as file:
            shutil.copyfileobj(BytesIO(data) if isinstance(data, bytes) else data, file)
            file.flush()
            # Some disks own up to being full only now.
            os.fsync(file.fileno())
        if target.exists():
            with suppress(OSError):
                shutil.copymode(target, draft)
            self._spares[target] = _beside(target)
            _keep(target, self._spares[target])

    def swap(self, interrupts: list[int]) -> None:
        swapped = []
        try:
            for target, draft in self._drafts.items():
                with _explained(target, replacing=True):
                    draft.replace(target)
                swapped.append(target)
            if interrupts:
                raise KeyboardInterrupt
        except BaseException:
            for target in swapped:
                # A spare that cannot be put back is left on the disk: it is the only copy.
                with suppress(OSError):
                    if target in self._spares:
                        self._spares.pop(target).replace(target)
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
    return target.with_name(f".kitgen-{secrets.token_hex(6)}.tmp")


def _keep(target: Path, spare: Path) -> None:
    """A second name costs no room; but Windows could not delete it while a viewer holds the first."""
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
        elif getattr(error, "winerror", 0) == 32 or (replacing and error.errno in (errno.EACCES, errno.EBUSY)):
            key = "locked"
        else:
            key = "forbidden" if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS) else "unwritable"
        raise KitError.of(f"press.{key}", Place(path), reason=error.strerror or str(error)) from None


@contextmanager
def _interrupts_held() -> Iterator[list[int]]:
    """Ctrl-C is noted, and takes effect when the block is over."""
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
