import os

from kitgen.support.cache import digest, remembered


def test_a_result_is_made_once_and_old_ones_are_weeded_out(tmp_path, monkeypatch):
    monkeypatch.setenv("KITGEN_CACHE", str(tmp_path))
    (tmp_path / "shelf").mkdir()
    for name in (digest("old"), "holiday.jpg"):
        (tmp_path / "shelf" / name).touch()
        os.utime(tmp_path / "shelf" / name, (0, 0))
    assert remembered("shelf", digest("new"), lambda: b"first") == b"first"
    assert remembered("shelf", digest("new"), lambda: b"second") == b"first"
    assert {file.name for file in (tmp_path / "shelf").iterdir()} == {digest("new"), "holiday.jpg"}


def test_a_cache_that_cannot_be_written_changes_no_result(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("KITGEN_CACHE", str(tmp_path / "file"))
    assert remembered("shelf", digest("key"), lambda: b"made") == b"made"
