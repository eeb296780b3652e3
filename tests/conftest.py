import gc
import os
import tempfile

import pytest

# Set before any test or worker process starts, so that none touches the user's cache or depends on their locale.
_cache = tempfile.TemporaryDirectory(prefix="kitgen-tests-")
os.environ.update(KITGEN_CACHE=_cache.name, XDG_CONFIG_HOME=_cache.name, LANG="C.UTF-8")
os.environ["HF_HUB_OFFLINE"] = "1"  # no test downloads the face model
for _name in ("LC_ALL", "LC_MESSAGES", "LC_PAPER", "LANGUAGE"):
    os.environ.pop(_name, None)
gc.set_threshold(200_000)  # as the command line does: drawings are many small objects with no cycles


@pytest.fixture
def french(monkeypatch):
    """The user's locale is French."""
    monkeypatch.setenv("LANG", "fr_FR.UTF-8")
