import ctypes
import sys
from types import SimpleNamespace

from kitgen.support.words.languages import user_country, user_language


def test_on_windows_the_language_is_the_displays_and_the_paper_the_regions(monkeypatch):
    def shown(flags, count, buffer, size):
        buffer[:13] = "eu-ES\0fr-FR\0\0"

    def region(buffer, size):
        buffer.value = "en-US"

    kernel32 = SimpleNamespace(GetUserPreferredUILanguages=shown, GetUserDefaultLocaleName=region)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(sys, "platform", "win32")
    assert (user_language(), user_country()) == ("fr", "US")
