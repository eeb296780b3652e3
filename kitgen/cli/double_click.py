"""What the double-click program does when it is given no arguments: one studio, on the user's documents."""

import os
import re
import sys
import threading
import time
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from io import FileIO
from pathlib import Path

import click
from platformdirs import user_documents_path

from kitgen.cli.console import label, spare_old_consoles, words
from kitgen.cli.translated_click import BAD_INPUT, report
from kitgen.support.cache import digest
from kitgen.support.complaints import KitError
from kitgen.support.resources import cache_folder
from kitgen.support.words.catalog import say
from kitgen.support.words.languages import user_language

_ADDRESS = re.compile(rb"http://127\.0\.0\.1:\d+/")
_LONGEST_ADDRESS = 64
_PATIENCE_SECONDS = 60


def open_studio() -> int:
    """Show the studio that is running, or run one until Ctrl-C. Returns the exit status."""
    spare_old_consoles()
    try:
        _show_or_serve(user_documents_path() / "kitgen")
    except KitError as error:
        report(error)
    except OSError as error:
        click.echo(f"{label('error')} {words('system', reason=error)}", err=True)
    except KeyboardInterrupt:
        return 0
    else:
        return 0
    click.pause(_words("press-a-key"))  # else the window would close before the message was read
    return BAD_INPUT


def _show_or_serve(folder: Path) -> None:
    with _address_file(folder) as file:
        if running := _running_studio(file):
            click.echo(_words("already-open", address=running))
            webbrowser.open(running)
            return
        from kitgen.studio.server import serve

        def announce(address: str) -> None:
            file.write(address.encode())
            click.echo(_words("open", address=address, folder=folder))
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

        folder.mkdir(parents=True, exist_ok=True)
        os.chdir(folder)
        serve(None, 0, announce)


@contextmanager
def _address_file(folder: Path) -> Iterator[FileIO]:
    """The file in which this folder's studio leaves its address. If none can be kept, each start is a new studio."""
    path = cache_folder() / f"studio-{digest(str(folder))}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = FileIO(path, "a+")
    except OSError:
        import tempfile

        with tempfile.TemporaryDirectory() as spare, FileIO(Path(spare, path.name), "a+") as file:
            yield file
    else:
        with file:
            yield file


def _running_studio(file: FileIO) -> str | None:
    """The address of the studio that holds this file; None once we hold it ourselves.

    The system lifts a lock when its process dies, so an address left by a crash is never believed, nor visited.
    """
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not _lock(file):
        file.seek(0)
        if found := _ADDRESS.fullmatch(file.read(_LONGEST_ADDRESS)):
            return found[0].decode()
        if time.monotonic() > deadline:
            raise KitError.of("program.stuck")
        time.sleep(0.1)  # an impatient second double click: the first is still starting
    file.truncate(0)
    return None


def _lock(file: FileIO) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(_LONGEST_ADDRESS)  # nobody else could read a byte that is locked
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:  # some network drives have no locks, and a second studio is better than none
        return True
    return True


def _words(key: str, /, **values: object) -> str:
    return say(user_language(), f"program.{key}", **values)
