"""Files replaced whole or not at all, never over somebody else's change, with a history to undo."""

import os
import time
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from kitgen.kit.loading.paths import bytes_of
from kitgen.support.complaints import KitError
from kitgen.support.file_line import FileLine
from kitgen.support.safe_write import WriteError, write_files

_PAUSE_SECONDS = 4  # typing in one field is one step to undo until it pauses for so long
_STEPS = 200


class Conflict(KitError):
    """The files are no longer those that a change was meant for."""


class Revision(NamedTuple):
    """One file's bytes before and after a change; `before` is None for a new file."""

    file: Path
    before: bytes | None
    after: bytes


def save(revisions: Sequence[Revision]) -> None:
    """Write the revisions, unless a file no longer holds what they were made from."""

    def refuse_if_changed() -> None:
        if any(bytes_of(file) != before for file, before, _ in revisions):
            raise Conflict.of("studio.conflict")

    for file, before, _ in revisions:
        if before is not None and file.exists() and not os.access(file, os.W_OK):
            raise KitError.of("studio.read_only", FileLine(file))
    try:
        write_files({file: after for file, _, after in revisions}, before=refuse_if_changed)
    except WriteError as error:
        if (complaint := error.complaints[0]).key == "press.locked":
            raise
        raise KitError.of("studio.cannot_save", reason=dict(complaint.values).get("reason", "")) from None


@dataclass(frozen=True)
class Series:
    """Stands for a `field` in changes that are one step to undo, however long they take."""

    name: str = field(default_factory=lambda: uuid4().hex)


class History:
    """The changes that can be undone and redone."""

    def __init__(self) -> None:
        self.done: list[list[Revision]] = []
        self.undone: list[list[Revision]] = []
        self._latest: tuple[Hashable, float] = (None, 0.0)

    def record(self, revisions: Sequence[Revision], field: Hashable = None) -> None:
        """Note a saved change. Quick changes to one `field` make a single step."""
        # A new file is a photo: it stays, so that undoing never destroys a picture.
        step = {revision.file: revision for revision in revisions if revision.before is not None}
        is_prompt = isinstance(field, Series) or time.monotonic() - self._latest[1] < _PAUSE_SECONDS
        if self.done and field and field == self._latest[0] and is_prompt:
            earlier = {revision.file: revision for revision in self.done.pop()}
            step = earlier | {file: new._replace(before=earlier.get(file, new).before) for file, new in step.items()}
        self.done = [*self.done[1 - _STEPS :], list(step.values())]
        self.undone.clear()
        self._latest = (field, time.monotonic())

    def travel(self, way: str) -> None:
        """`undo` the latest change, or `redo` the one that was undone last."""
        steps, opposite = (self.done, self.undone) if way == "undo" else (self.undone, self.done)
        if steps:
            reverse = [Revision(file, after, before or b"") for file, before, after in reversed(steps[-1])]
            save(reverse)
            steps.pop()
            opposite.append(reverse)
            self._latest = (None, 0.0)
