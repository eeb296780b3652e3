"""The kit that is open: what its files say now, and the one way in which the studio changes them."""

import shutil
import threading
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, TypeVar

from kitgen import api
from kitgen.kit.loading.kit_files import answers_file, kit_name, locate_kit, part_files
from kitgen.kit.loading.paths import bytes_of
from kitgen.kit.model.card import Card
from kitgen.kit.model.kit import Kit
from kitgen.studio.answers import Answers, read_answers
from kitgen.studio.culprits import culprit_notes, tick_notes
from kitgen.studio.differences import Difference, differences, renamed_ids, worded
from kitgen.studio.kit_edits import PHOTOS, Change
from kitgen.studio.saving import Conflict, History, Revision, Series, save
from kitgen.studio.start_screen import copy_kit
from kitgen.support.cache import digest
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.resources import CONTENT
from kitgen.support.safe_write import clear_abandoned

Outcome = TypeVar("Outcome")

EXAMPLES_REPLACED = "studio_changes.examples_replaced"
_WRITTEN = (".yaml", ".yml", ".json")
_READINGS = 5
_REMEMBERED = 30  # versions that a page may still be showing


@dataclass(frozen=True, eq=False)
class Snapshot:
    """One reading of a kit's files. With no `kit`, the complaints are its mistakes; else they are warnings."""

    file: Path
    kit: Kit | None
    complaints: tuple[Complaint, ...]
    marks: dict[Path, str]  # for each file that it depends on, something that changes when the file does
    version: str
    answers: Answers
    texts: dict[Path, bytes]  # what those files hold that the studio writes, so that a change to them can be undone

    def loaded(self) -> Kit:
        if self.kit is None:
            raise KitError(self.complaints)
        return self.kit

    def differences_from(self, old: "Snapshot") -> list[Difference]:
        return differences(old.loaded(), old.answers, self.loaded(), self.answers)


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
        self._sound: deque[Snapshot] = deque(maxlen=_REMEMBERED)  # the latest that loaded, oldest first
        self._replaced: tuple[Hashable, list[Card]] = (None, [])  # the examples that one series has replaced so far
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
            self._sound.clear()
            self.history = History()
            self._take(_read(file, ()))

    def _take(self, snapshot: Snapshot) -> Snapshot:
        self._snapshot = snapshot
        if snapshot.kit:
            self._sound.append(snapshot)
        return snapshot

    def earlier(self, version: str) -> Snapshot | None:
        """The kit at this version, if it loaded then and that is not too long ago."""
        with self._lock:
            return next((each for each in self._sound if each.version == version), None)

    def current(self) -> Snapshot:
        """The kit as it is on the disk now."""
        with self._lock:
            if (old := self._snapshot) is None:
                raise KitError.of("studio.no_kit")
            # A broken kit may be waiting for a file that it does not name rightly yet.
            if old.kit is None or _marks(old.file, old.marks) != old.marks:
                new = _read(old.file, old.marks)
                if new.version != old.version:
                    if new.kit and self._sound:
                        self._record_outside_change(self._sound[-1], new)
                    return self._take(new)
            return old

    def _record_outside_change(self, old: Snapshot, new: Snapshot) -> None:
        """What an editor did is a step to undo, unless it added or removed one of the kit's files."""
        was, now = ({answers_file(each.file): Answers().data} | each.texts for each in (old, new))
        if was.keys() != now.keys() or old.texts.keys() - new.texts.keys():
            self.history = History()
        elif revisions := [Revision(file, was[file], now[file]) for file in now if was[file] != now[file]]:
            self.history.record(revisions)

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
                staying = tuple(card for card in change.kit.cards if card not in change.removed)
                renamed = renamed_ids(replace(change.kit, cards=staying), loaded.kit)
                answers = change.answers.fitted(loaded.kit, renamed)
                change.notes += culprit_notes(change.kit, change.answers, loaded.kit, answers, renamed)
                change.notes += tick_notes(change.answers, loaded.kit, answers, renamed)
                if answers != before.answers:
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
            snapshot = self._take(_snapshot(before.file, loaded.kit, loaded.warnings, marks))
            return Saved(snapshot, outcome, renamed, (*change.notes, *self._replaced_note(change.replaced, field)))

    def _replaced_note(self, examples: list[Card], field: Hashable) -> list[Complaint]:
        """Names these examples, after those that the same series has replaced before."""
        series, earlier = self._replaced
        self._replaced = field, [*(earlier if isinstance(field, Series) and field == series else ()), *examples]
        names = tuple(card.name for card in self._replaced[1])
        return [Complaint.of(EXAMPLES_REPLACED, names=names, count=len(names))] if examples else []

    def _change_a_copy(self, original: Path, edit: Callable[[Change], Outcome], field: Hashable) -> Saved[Outcome]:
        self.open(copy := copy_kit(self.home, kit_name(original)))
        try:
            return self.change(self.current().version, edit, field)
        except KitError:
            # A refused edit changes nothing, so the page's version must stay good.
            self.open(original)
            shutil.rmtree(copy.parent, ignore_errors=True)
            raise

    def travel(self, version: str, way: str) -> Saved[None]:
        """`undo` or `redo` from that version, with a note of what that was."""
        with self._lock:
            before = self.at(version)
            self.history.travel(way)
            after = self._take(_read(before.file, before.marks))
            if after.version == before.version:
                return Saved(after, None, {}, (Complaint.of("studio.end_of_history"),))
            if not (before.kit and after.kit):
                return Saved(after, None, {})
            old, new = (after, before) if way == "undo" else (before, after)
            note = Complaint.of(f"studio_changes.{way}", changes=worded(new.differences_from(old)))
            return Saved(after, None, renamed_ids(before.kit, after.kit), (note,))

    def at(self, version: str) -> Snapshot:
        """The kit, if that is still its version."""
        if (snapshot := self.current()).version != version:
            raise Conflict.of("studio.conflict")
        return snapshot


def is_built_in(file: Path) -> bool:
    return file.resolve().is_relative_to(CONTENT.resolve())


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
    answers = answers.fitted(kit, {}) if kit else answers
    own = (path for path in marks if path.suffix in _WRITTEN and path.resolve().is_relative_to(file.parent.resolve()))
    texts = {path: data for path in own if (data := bytes_of(path)) is not None and digest(data) == marks[path]}
    return Snapshot(file, kit, complaints + warnings, marks, version, answers, texts)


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
