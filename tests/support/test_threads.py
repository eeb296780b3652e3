import os
import subprocess
import sys
import threading

import pytest
from PIL import Image

from kitgen.support.threads import in_background, thread_pool

EVERY_PRODUCT = """
import hashlib, sys, threading

def refuse(thread):
    raise RuntimeError("can't start new thread")

if sys.argv[2] == "none":
    threading.Thread.start = refuse
from kitgen import api

kit, options = sys.argv[1], {"lang": "en", "paper": "a4"}
for printout in (
    api.render(kit, **options),
    api.render(kit, classroom=8, **options),
    api.render_hunt(kit, teams=1, minutes=20, **options),
    api.render_puzzle(kit, **options),
):
    print({name: hashlib.sha256(data).hexdigest() for name, data in printout.files.items()})
"""


@pytest.fixture
def no_threads(monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)


def test_without_threads_work_is_done_at_once_and_an_error_waits_for_its_reader(no_threads):
    done = []
    in_background(lambda: done.append("now"))
    failed = thread_pool(2).submit(int, "many")
    assert done == ["now"] and thread_pool(2).submit(int, "11", base=2).result() == 3
    with pytest.raises(ValueError, match="many"):
        failed.result()


def test_every_product_renders_the_same_bytes_without_threads(tmp_path):
    Image.linear_gradient("L").resize((600, 800)).save(tmp_path / "ann.jpg")
    (tmp_path / "kit.yaml").write_text("extends: junior\nsuspects: [{name: Ann, picture: ann.jpg}, Bob, Cy, Dee]")

    def rendered(threads):
        command = [sys.executable, "-c", EVERY_PRODUCT, tmp_path, threads]
        return subprocess.check_output(command, env=os.environ | {"KITGEN_CACHE": str(tmp_path / threads)}, text=True)

    alone = rendered("none")
    assert alone.count(".pdf") > 12 and "preview.png" in alone and alone == rendered("some")
