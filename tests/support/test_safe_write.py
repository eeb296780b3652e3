import errno
import os
import signal
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest

from kitgen.support import safe_write
from kitgen.support.complaints import KitError
from kitgen.support.safe_write import write_files

OLD = {"a.pdf": b"old a", "c.pdf": b"old c", "notes.txt": b"mine"}
ALL_TRIES = len(safe_write._RETRY_SECONDS) + 1


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(safe_write.time, "sleep", lambda _: None)


@pytest.fixture
def folder(tmp_path):
    for name, data in OLD.items():
        (tmp_path / name).write_bytes(data)
    return tmp_path


def rebuild(folder):
    write_files({folder / name: b"new" for name in ("a.pdf", "deep/er/b.pdf", "c.pdf")})


def listing(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def fail_on(monkeypatch, owner, name, call, trouble, times=1):
    """Make one call of a function, counted from 0, meet with trouble first."""
    real, calls = getattr(owner, name), iter(range(99))

    def troubled(*arguments):
        if call <= next(calls) < call + times:
            trouble()
        return real(*arguments)

    monkeypatch.setattr(owner, name, troubled)


def raising(number):
    def trouble():
        raise OSError(number, os.strerror(number))

    return trouble


def test_all_are_written_and_nothing_else_is_left(folder):
    rebuild(folder)
    new = dict.fromkeys(("a.pdf", "c.pdf", "deep/er/b.pdf"), b"new")
    assert listing(folder) == {**OLD, **new, "deep": False, "deep/er": False}


@pytest.mark.parametrize("call", range(3))
@pytest.mark.parametrize(
    ("owner", "name", "number", "said"),
    [
        (os, "fsync", errno.ENOSPC, "The disk is full"),
        (os, "fsync", errno.EROFS, "not allowed to write"),
        (os, "fsync", errno.EIO, "could not be written"),
        (Path, "replace", errno.EACCES, "holding this file open"),
    ],
)
def test_trouble_at_any_file_leaves_all_as_they_were(folder, monkeypatch, call, owner, name, number, said):
    fail_on(monkeypatch, owner, name, call, raising(number), times=ALL_TRIES)
    with pytest.raises(KitError, match=f"{'abc'[call]}.pdf: .*{said}") as refusal:
        rebuild(folder)
    assert listing(folder) == OLD and "\n" not in str(refusal.value)


@pytest.mark.parametrize("call", range(3))
@pytest.mark.parametrize(("owner", "name"), [(os, "fsync"), (Path, "replace")])
def test_ctrl_c_at_any_file_leaves_all_as_they_were(folder, monkeypatch, call, owner, name):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    fail_on(monkeypatch, owner, name, call, lambda: signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        rebuild(folder)
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler
    assert listing(folder) == OLD


def test_a_disk_without_hard_links_is_rolled_back_too(folder, monkeypatch):
    monkeypatch.setattr(os, "link", lambda *_: raising(errno.EPERM)())
    fail_on(monkeypatch, Path, "replace", 2, raising(errno.EACCES), times=ALL_TRIES)
    with pytest.raises(KitError):
        rebuild(folder)
    assert listing(folder) == OLD


def test_a_file_larger_than_the_system_allows_is_a_full_disk(folder):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10**6, limits[1]))
    try:
        with pytest.raises(KitError, match="The disk is full"):
            write_files({folder / "a.pdf": b"new", folder / "c.pdf": bytes(2 * 10**6)})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert listing(folder) == OLD


@pytest.mark.parametrize("path", ["notes.txt/kit.pdf", "."])
def test_a_file_or_folder_in_the_way_is_named(folder, path):
    with pytest.raises(KitError, match="A file stands where a folder is needed"):
        write_files({folder / "a.pdf": b"new", folder / path: b"new"})
    assert listing(folder) == OLD


@pytest.mark.skipif(os.name == "nt", reason="links and modes")
def test_a_link_and_a_private_mode_survive_and_a_stream_is_copied(folder):
    (folder / "link").symlink_to("a.pdf")
    (folder / "a.pdf").chmod(0o600)
    write_files({folder / "link": BytesIO(b"new")})
    assert (folder / "link").is_symlink() and (folder / "a.pdf").read_bytes() == b"new"
    assert (folder / "a.pdf").stat().st_mode & 0o777 == 0o600


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_and_not_replaced(folder):
    os.mkfifo(folder / "pipe")
    with pytest.raises(KitError) as raised:
        write_files({folder / "a.pdf": b"new", folder / "pipe": b"new"})
    assert "not an ordinary file" in raised.value.complaints[0]("en")
    assert (folder / "pipe").is_fifo() and listing(folder) == OLD | {"pipe": False}


@pytest.mark.parametrize("call", range(3))
def test_a_file_that_is_held_for_a_moment_is_written(folder, monkeypatch, call):
    fail_on(monkeypatch, Path, "replace", call, raising(errno.EACCES), times=3)
    rebuild(folder)
    assert {listing(folder)[name] for name in ("a.pdf", "c.pdf", "deep/er/b.pdf")} == {b"new"}


@pytest.mark.parametrize("moment", ["before", "after"])
def test_a_refusal_at_either_moment_leaves_all_as_they_were(folder, moment):
    seen = []

    def refuse():
        seen.append((folder / "a.pdf").read_bytes())
        raise KitError([])

    with pytest.raises(KitError):
        write_files({folder / "a.pdf": folder / "notes.txt", folder / "deep/b.pdf": b"new"}, **{moment: refuse})
    assert listing(folder) == OLD and seen == [b"old a" if moment == "before" else b"mine"]


def test_the_drafts_of_a_killed_build_go_with_a_later_one(folder, monkeypatch):
    code = "import os, sys, pathlib; from kitgen.support.safe_write import write_files\n"
    code += "write_files({pathlib.Path(sys.argv[1]): b'x'}, before=lambda: os._exit(9))"
    assert subprocess.run([sys.executable, "-c", code, folder / "a.pdf"]).returncode == 9
    assert len(listing(folder)) == len(OLD) + 2
    monkeypatch.setattr(safe_write, "_ABANDONED_SECONDS", -1)
    write_files({folder / "c.pdf": b"old c"})
    assert listing(folder) == OLD


def test_a_draft_in_use_is_kept_and_an_old_one_is_not(folder, monkeypatch):
    names = [f".kitgen-{os.getpid()}-{'0' * 12}.tmp", f".kitgen-{'0' * 12}.tmp", f".{'0' * 32}.kitgen-draft"]
    for name in [*names, ".kitgen-notes.txt"]:
        (folder / name).write_bytes(b"draft")
    write_files({folder / "c.pdf": b"old c"})
    assert set(names) < set(listing(folder))
    monkeypatch.setattr(safe_write, "_ABANDONED_SECONDS", -1)
    write_files({folder / "c.pdf": b"old c"})
    assert listing(folder) == OLD | {".kitgen-notes.txt": b"draft"}
