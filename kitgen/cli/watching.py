"""`build --watch`: build again whenever one of the kit's files is saved."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from kitgen.cli.console import tell
from kitgen.cli.translated_click import report
from kitgen.kit.model.kit import Kit
from kitgen.support.complaints import KitError

_PAUSE = 0.25  # seconds

Stamps = dict[Path, tuple[int, int] | None]


def keep_building(read: Callable[[], Kit], build: Callable[[Kit], None]) -> None:
    """Build each time the kit changes, until Ctrl-C. A mistake ends it only if there is no file to watch."""
    seen: Stamps = {}
    while True:
        # Stamped before they are read, so that a save during a build is not missed.
        seen = _stamps(seen)
        try:
            kit = read()
            seen = _stamps(kit.sources) | seen
            build(kit)
        except KitError as error:
            files = [complaint.place.file for complaint in error.complaints if complaint.place]
            # A missing picture is cured by a change to a folder.
            folders = [path for file in files for path in (file.parent, *file.parent.glob("[!.]*/"))]
            seen = _stamps([*files, *folders]) | seen
            if not seen:
                raise
            report(error)
        else:
            seen = {path: seen[path] for path in kit.sources}
        tell("watching")
        try:
            _wait_for_change(seen)
        except KeyboardInterrupt:
            return


def _stamps(paths: Iterable[Path]) -> Stamps:
    stamps: Stamps = dict.fromkeys(paths)
    for path in stamps:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = (status.st_mtime_ns, status.st_size)
    return stamps


def _wait_for_change(seen: Stamps) -> None:
    """Return once something has changed and then kept still, since editors save in steps."""
    last = seen
    while (now := _stamps(seen)) == seen or now != last:
        last = now
        time.sleep(_PAUSE)
