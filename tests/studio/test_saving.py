import errno
import json
import os
from urllib.request import Request, urlopen

import pytest

from kitgen import api
from tests.studio.studios import BOARD, FOUR_LINES, Tab, files_in, photo, refusal, served


def test_two_tabs_do_not_overwrite_each_other(tab_on):
    one = tab_on()
    other = Tab(one.studio)
    one.rename(0, "Mamie")
    for response in (other.send("remove", index=0), other.send("undo"), other.upload("a.jpg", photo())):
        assert refusal(response) == (409, "studio.conflict")
    other.look()
    other.rename(1, "Tonton")
    assert other.names()[:2] == ["Mamie", "Tonton"]


def test_an_editors_change_shows_and_is_never_overwritten_unasked(tab_on, file):
    tab = tab_on()
    tab.rename(0, "Mamie")
    assert tab.client.get("/api/kit", query_string={"unless": tab.state["version"]}).status_code == 204
    # The same size and the same time: only the bytes tell.
    status, theirs = file.stat(), file.read_bytes().replace(b"Rex", b"Max")
    file.write_bytes(theirs)
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert tab.send("add").status_code == 409
    assert tab.look()["kit"]["lists"]["suspect"]["cards"][3]["name"] == {"": "Max"}
    tab.edit("undo")
    assert tab.names()[::3] == ["Mamie", "Rex"] and "renaming “Rex” to “Max”" in tab.said
    tab.edit("redo")
    assert file.read_bytes() == theirs


def test_an_editor_that_saves_during_our_save_wins(tab_on, file, monkeypatch):
    tab, theirs = tab_on(), FOUR_LINES.replace("Rex", "Max").encode()
    monkeypatch.setattr(os, "fsync", lambda _: file.write_bytes(theirs))
    assert tab.send("add").status_code == 409
    assert files_in(file.parent) == {file: theirs}


def test_a_kit_broken_in_an_editor_shows_its_complaints_until_it_is_mended(tab_on, file):
    tab = tab_on()
    file.write_bytes(FOUR_LINES.replace("Rex", "{name: Rex, picture: rex.jpg}").encode())
    assert tab.look()["kit"] is None
    assert tab.state["complaints"][0]["place"].endswith("kit.yaml:2")
    assert tab.send("add").status_code == 422
    file.with_name("rex.jpg").write_bytes(photo())
    assert tab.look()["kit"]["lists"]["suspect"]["cards"][3]["photo"]


def test_a_full_disk_leaves_the_kit_whole(tab_on, file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    tab = tab_on()
    monkeypatch.setattr(os, "fsync", full)
    assert refusal(tab.send("add")) == (422, "studio.cannot_save")
    assert files_in(file.parent) == {file: FOUR_LINES.encode()}


def test_a_file_that_an_antivirus_holds_is_saved_or_said_to_be_held(tab_on, file, monkeypatch):
    def replace(draft, target, real=os.replace):
        if next(held):
            raise PermissionError(errno.EACCES, "Access is denied")
        real(draft, target)

    tab, held = tab_on(), iter([True, False, *[True] * 20])
    monkeypatch.setattr(os, "replace", replace)
    tab.rename(0, "Mamie")
    assert "Mamie" in file.read_text("utf-8")
    assert refusal(tab.send("add")) == (422, "press.locked")


def test_typing_a_name_is_one_step_to_undo(tab_on):
    tab = tab_on()
    for name in ("M", "Ma", "Mamie"):
        tab.rename(0, name)
    tab.rename(1, "Tonton")
    tab.edit("undo")
    assert tab.names()[:2] == ["Mamie", "Uncle Bob"]
    tab.edit("undo")
    assert (tab.names()[0], tab.state["canUndo"]) == ("Grandma", False)


# The process ends on the spot, with no clean-up, at that call of a function of `os`.
DIE_AT = """
import itertools, os
def dying(*arguments, real=os.{function}, calls=itertools.count(1)):
    return os._exit(9) if next(calls) == {call} else real(*arguments)
os.{function} = dying
"""


@pytest.mark.parametrize(("function", "call"), [("fsync", 3), ("replace", 3)], ids=["writing", "between files"])
def test_killing_the_server_during_a_save_loses_nothing_saved_before(tab_on, file, monkeypatch, function, call):
    board = tab_on(FOUR_LINES, board_yaml=BOARD).kit.board

    def rename(url, kind, name):
        version = json.load(urlopen(f"{url}api/kit"))["version"]
        edit = {"edit": "card-text", "version": version, "kind": kind, "index": 0, "key": "name", "language": "en"}
        body = json.dumps(edit | {"value": name}).encode()
        urlopen(Request(f"{url}api/edit", body, {"Content-Type": "application/json"})).close()

    monkeypatch.setenv("no_proxy", "*")
    with served(file.parent, str(file), DIE_AT.format(function=function, call=call)) as (url, server):
        rename(url, "suspect", "Mamie")
        with pytest.raises(OSError):
            rename(url, "room", "Scullery")  # changes both files
        assert server.wait() == 9
    kit = api.load_kit(file)
    assert (kit.cards[0].name("en"), kit.card("kitchen").name("en"), kit.board) == ("Mamie", "Kitchen", board)

    assert len(files_in(file.parent)) > 2
    monkeypatch.setattr("kitgen.support.safe_write._ABANDONED_SECONDS", -1)
    Tab.on(file.parent, file)
    assert sorted(path.name for path in file.parent.iterdir()) == ["board.yaml", "kit.yaml"]
