"""What the double-click program does when it is given no arguments: one studio, on the user's documents."""

import os
import re
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

import click
from filelock import BaseFileLock, FileLock, Timeout
from platformdirs import user_documents_path

from kitgen.cli.console import label, spare_old_consoles, words
from kitgen.cli.translated_click import BAD_INPUT, report
from kitgen.support.cache import digest
from kitgen.support.complaints import KitError
from kitgen.support.resources import cache_folder
from kitgen.support.threads import in_background
from kitgen.support.words.catalog import say
from kitgen.support.words.languages import user_language

_ADDRESS = re.compile(rb"http://127\.0\.0\.1:\d+/")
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
    address_file = cache_folder() / f"studio-{digest(str(folder))}"
    lock = FileLock(address_file.with_suffix(".lock"), blocking=False, fallback_to_soft=False)
    if running := _running_studio(lock, address_file):
        click.echo(_words("already-open", address=running))
        webbrowser.open(running)
        return
    from kitgen.studio.server import serve

    def announce(address: str) -> None:
        with suppress(OSError):
            address_file.write_bytes(address.encode())
        click.echo(_words("open", address=address, folder=folder))
        in_background(lambda: webbrowser.open(address))

    try:
        folder.mkdir(parents=True, exist_ok=True)
        os.chdir(folder)
        serve(None, 0, announce)
    finally:
        lock.release()


def _running_studio(lock: BaseFileLock, address_file: Path) -> str | None:
    """The address of the studio that holds the lock; None if there is none, and then the lock is taken.

    The system lifts a lock when its process dies, so an address left by a crash is never believed, nor visited.
    """
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            lock.acquire()
            address_file.unlink(missing_ok=True)
            return None
        except Timeout:
            time.sleep(0.1)  # after an impatient second double click, the first is still starting
        except (OSError, NotImplementedError):  # no lock can be kept here, and a second studio is better than none
            return None
        with suppress(OSError):
            if found := _ADDRESS.fullmatch(address_file.read_bytes()):
                return found[0].decode()
    raise KitError.of("program.stuck")


def _words(key: str, /, **values: object) -> str:
    return say(user_language(), f"program.{key}", **values)
