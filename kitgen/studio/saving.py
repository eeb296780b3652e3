"""Files replaced whole or not at all, never over somebody else's change, with a history to undo."""

import os
import shutil
import time
import uuid
from collections.abc import Hashable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kitgen.complaints import KitError
from kitgen.model.place import Place

_DRAFT_ENDING = ".kitgen-draft"
_ABANDONED_SECONDS = 60
_PAUSE_SECONDS = 4  # typing in one field is one step to undo until it pauses for so long
_STEPS = 200


class Conflict(KitError):
    """The files are no longer those that a change was meant for."""


class Revision(NamedTuple):
    """One file's bytes before and after a change; `before` is None for a new file."""

    file: Path
    before: bytes | None
    after: bytes


def bytes_of(file: Path) -> bytes | None:
    """What a file holds; None if it cannot be read."""
    try:
        return file.read_bytes()
    except OSError:
        return None


def save(revisions: Sequence[Revision]) -> None:
    """Write every new file to the disk beside its target, then rename them into place, in order."""
    drafts: list[tuple[Path, Path]] = []
    try:
        for file, before, after in revisions:
            target = file.resolve()  # a link stays a link
            if before is not None and target.exists() and not os.access(target, os.W_OK):
                raise KitError.of("studio.read_only", Place(file))
            target.parent.mkdir(exist_ok=True)
            draft = target.with_name(f".{uuid.uuid4().hex}{_DRAFT_ENDING}")
            drafts.append((draft, target))
            with draft.open("xb") as stream:
                stream.write(after)
                stream.flush()
                os.fsync(stream.fileno())
            with suppress(OSError):
                shutil.copymode(target, draft)
        # Looked at last, to leave an editor the least time to slip a change in.
        if any(bytes_of(file) != before for file, before, _ in revisions):
            raise Conflict.of("studio.conflict")
        for draft, target in drafts:
            draft.replace(target)
            _sync(target.parent)
    except OSError as error:
        raise KitError.of("studio.cannot_save", reason=error.strerror or "") from None
    finally:
        for draft, _ in drafts:
            with suppress(OSError):
                draft.unlink()


def _sync(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows cannot open a folder."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def sweep(folder: Path) -> None:
    """Clear away the drafts of a studio that was killed while saving."""
    with suppress(OSError):
        for draft in folder.glob(f".*{_DRAFT_ENDING}"):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()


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
        if self.done and field and field == self._latest[0] and time.monotonic() - self._latest[1] < _PAUSE_SECONDS:
            earlier = {revision.file: revision for revision in self.done.pop()}
            step = earlier | {file: new._replace(before=earlier.get(file, new).before) for file, new in step.items()}
        self.done = [*self.done[1 - _STEPS :], list(step.values())]
        self.undone.clear()
        self._latest = (field, time.monotonic())

    def undo(self) -> None:
        self._turn_back(self.done, self.undone)

    def redo(self) -> None:
        self._turn_back(self.undone, self.done)

    def _turn_back(self, steps: list[list[Revision]], opposite: list[list[Revision]]) -> None:
        if steps:
            reverse = [Revision(file, after, before or b"") for file, before, after in reversed(steps[-1])]
            save(reverse)
            steps.pop()
            opposite.append(reverse)
            self._latest = (None, 0.0)
