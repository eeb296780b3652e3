"""The kit that is open: what its files say now, and the one way in which the studio changes them."""

import shutil
import threading
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from kitgen import api
from kitgen.kit.loading.kit_files import answers_file, kit_name, locate_kit, part_files
from kitgen.kit.model.kit import Kit
from kitgen.studio.answers import Answers, read_answers
from kitgen.studio.kit_edits import PHOTOS, Change
from kitgen.studio.saving import Conflict, History, Revision, bytes_of, save
from kitgen.studio.start_screen import copy_kit
from kitgen.support.cache import digest
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.resources import CONTENT
from kitgen.support.safe_write import clear_abandoned

Outcome = TypeVar("Outcome")

_READINGS = 5


@dataclass(frozen=True, eq=False)
class Snapshot:
    """One reading of a kit's files. With no `kit`, the complaints are its mistakes; else they are warnings."""

    file: Path
    kit: Kit | None
    complaints: tuple[Complaint, ...]
    marks: dict[Path, str]  # for each file that it depends on, something that changes when the file does
    version: str
    answers: Answers

    def loaded(self) -> Kit:
        if self.kit is None:
            raise KitError(self.complaints)
        return self.kit


@dataclass(frozen=True)
class Saved(Generic[Outcome]):
    """A change that was made. `renamed` gives the new id of each card whose id followed its name."""

    snapshot: Snapshot
    outcome: Outcome
    renamed: dict[str, str]
    notes: tuple[Complaint, ...] = ()


class OpenKit:
    """`home` is the folder in which new kits are made, and existing ones looked for."""

    def __init__(self, home: Path, kit: str | Path | None = None) -> None:
        self.home = home
        self.history = History()
        self._lock = threading.RLock()
        self._snapshot: Snapshot | None = None
        if kit is not None:
            self.open(locate_kit(kit))

    @property
    def is_open(self) -> bool:
        return self._snapshot is not None

    @property
    def file(self) -> Path:
        assert self._snapshot
        return self._snapshot.file

    def open(self, file: Path) -> None:
        """Turn to the kit with this main file."""
        with self._lock:
            clear_abandoned(file.parent)
            clear_abandoned(file.parent / PHOTOS)
            self._snapshot, self.history = _read(file, ()), History()

    def current(self) -> Snapshot:
        """The kit as it is on the disk now."""
        with self._lock:
            if (old := self._snapshot) is None:
                raise KitError.of("studio.no_kit")
            # A broken kit may be waiting for a file that it does not name rightly yet.
            if old.kit is None or _marks(old.file, old.marks) != old.marks:
                new = _read(old.file, old.marks)
                if new.version != old.version:
                    self._snapshot, self.history = new, History()
                    return new
            return old

    def change(self, version: str, edit: Callable[[Change], Outcome], field: Hashable = None) -> Saved[Outcome]:
        """Make an edit to that version of the kit, and save it if the kit then loads."""
        with self._lock:
            before = self.at(version)
            if is_built_in(before.file):
                return self._change_a_copy(before.file, edit, field)
            change = Change(before.loaded(), before.answers)
            outcome = edit(change)
            revisions = change.revisions()
            # Pictures go first: the kit must never name one that is not there.
            save([Revision(file, None, data) for file, data in change.pictures.items()])
            try:
                loaded = api.read_kit(before.file, unsaved={file: after for file, _, after in revisions})
                renamed = _renamed(change.kit, loaded.kit)
                if (answers := change.answers.fitted(loaded.kit, renamed)) != before.answers:
                    kept = change.inside(answers_file(before.file))
                    revisions.append(Revision(kept, bytes_of(kept), answers.data))
                self.at(version)
                save(revisions)
            except KitError:
                for file in change.pictures:
                    with suppress(OSError):
                        file.unlink()
                raise
            if revisions:
                # Only the file of answers can be new, and undoing empties it.
                self.history.record([each._replace(before=each.before or Answers().data) for each in revisions], field)
            marks = before.marks | {file: digest(after) for file, _, after in revisions}
            self._snapshot = _snapshot(before.file, loaded.kit, loaded.warnings, marks)
            return Saved(self._snapshot, outcome, renamed, tuple(change.notes))

    def _change_a_copy(self, original: Path, edit: Callable[[Change], Outcome], field: Hashable) -> Saved[Outcome]:
        self.open(copy := copy_kit(self.home, kit_name(original)))
        try:
            return self.change(self.current().version, edit, field)
        except KitError:
            # A refused edit changes nothing, so the page's version must stay good.
            self.open(original)
            shutil.rmtree(copy.parent, ignore_errors=True)
            raise

    def travel(self, version: str, step: Callable[[History], None]) -> Saved[None]:
        """Undo or redo, from that version."""
        with self._lock:
            before = self.at(version)
            step(self.history)
            self._snapshot = after = _read(before.file, before.marks)
            notes = (Complaint.of("studio.end_of_history"),) if after.version == before.version else ()
            return Saved(after, None, _renamed(before.kit, after.kit) if before.kit and after.kit else {}, notes)

    def at(self, version: str) -> Snapshot:
        """The kit, if that is still its version."""
        if (snapshot := self.current()).version != version:
            raise Conflict.of("studio.conflict")
        return snapshot


def is_built_in(file: Path) -> bool:
    return file.resolve().is_relative_to(CONTENT.resolve())


def _renamed(old: Kit, new: Kit) -> dict[str, str]:
    """After one edit, a card is the one with its name, or else the one that took a new name in its place."""
    pairs = []
    for kind in new.kinds:
        was, now = ({card.name: card.id for card in kit.of(kind)} for kit in (old, new))
        pairs += [(was[name], now[name]) for name in was if name in now]
        pairs += zip(
            (was[name] for name in was if name not in now), (now[name] for name in now if name not in was), strict=False
        )
    return {before: after for before, after in pairs if before != after}


def _read(file: Path, likely: Iterable[Path]) -> Snapshot:
    """Files are marked before they are read, so that a change made during the reading is seen the next time."""
    for _ in range(_READINGS):
        marks = _marks(file, likely)
        try:
            loaded = api.read_kit(file)
            kit, complaints, likely = loaded.kit, loaded.warnings, loaded.kit.sources
        except KitError as error:
            kit, complaints, likely = None, error.complaints, ()
        if all(path in marks for path in likely if _is_text(path)):
            break
    return _snapshot(file, kit, complaints, marks)


def _snapshot(file: Path, kit: Kit | None, complaints: tuple[Complaint, ...], known: dict[Path, str]) -> Snapshot:
    marks = {path: known.get(path) or _mark(path) for path in _with_parts(file, kit.sources if kit else ())}
    version = digest(sorted(marks.items()), () if kit else complaints)
    answers, warnings = read_answers(file)
    return Snapshot(file, kit, complaints + warnings, marks, version, answers.fitted(kit, {}) if kit else answers)


def _with_parts(file: Path, others: Iterable[Path]) -> list[Path]:
    return [file, answers_file(file), *(part for _, part in part_files(file)), *others]


def _marks(file: Path, others: Iterable[Path]) -> dict[Path, str]:
    return {path: _mark(path) for path in dict.fromkeys(_with_parts(file, others))}


def _is_text(file: Path) -> bool:
    return file.suffix.lower() in (".yaml", ".yml", ".txt", ".csv", ".tsv", ".json")


def _mark(file: Path) -> str:
    # Text goes by its bytes: some disks keep times to two seconds only.
    if _is_text(file):
        return digest(bytes_of(file))
    try:
        status = file.stat()
    except OSError:
        return digest(None)
    return digest(status.st_size, status.st_mtime_ns)
