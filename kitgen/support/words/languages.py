"""Which languages there are, and which one the user reads."""

import os
import re
import sys
from functools import cache
from pathlib import Path
from typing import Any

from kitgen.support.resources import CONTENT, content
from kitgen.support.words.text import FALLBACK as FALLBACK


def message_languages() -> tuple[str, ...]:
    """The languages in which messages and the studio are written."""
    return tuple(content("locales/messages.yaml")["languages"])


@cache
def known_languages() -> tuple[str, ...]:
    """The languages that can be printed: one for each folder of `content/locales`, message languages first."""
    folders = sorted(folder.name for folder in (CONTENT / "locales").iterdir() if folder.is_dir())
    return tuple(dict.fromkeys((*message_languages(), *folders)))


def language_of(tag: str) -> str:
    """`fr` from `FR`, `fr-CA` or `fr_FR.UTF-8`."""
    return re.split(r"[-_.@]", tag.strip().lower())[0]


def user_language() -> str:
    """The language for messages."""
    return _preferred(message_languages())


def usual_print_language() -> str:
    """The language to print in when none is asked for."""
    return _preferred(known_languages())


def _preferred(languages: tuple[str, ...]) -> str:
    for tag in (*os.environ.get("LANGUAGE", "").split(":"), *_user_locales("LC_MESSAGES")):
        if language_of(tag) in languages:
            return language_of(tag)
    return FALLBACK


def user_country() -> str:
    """The country whose paper the user buys, such as `CA`; empty if unknown."""
    tag = " ".join(_user_locales("LC_PAPER"))
    # In `en_US@rg=frzzzz`, a Mac speaks American English in France.
    found = re.search(r"@.*\brg=([a-z]{2})", tag) or re.search(r"[-_]([A-Z]{2})\b", tag)
    return found[1].upper() if found else ""


def _user_locales(category: str) -> list[str]:
    """The best first: those of the environment, else those of the system's settings."""
    for name in ("LC_ALL", category, "LANG"):
        if tag := os.environ.get(name):
            return [tag]
    if sys.platform == "win32":
        import ctypes

        return _windows_locales(ctypes.windll.kernel32, category)
    if sys.platform == "darwin":
        chosen = _mac_preferences(Path.home())
        languages = chosen.get("AppleLanguages", []) if category == "LC_MESSAGES" else []
        return [*languages, chosen.get("AppleLocale", "")]
    return []


def _windows_locales(kernel32: Any, category: str) -> list[str]:
    """For messages, the languages that Windows is shown in; then the regional format, which also tells the paper."""
    import ctypes

    by_name, shown, region = 8, ctypes.create_unicode_buffer(1024), ctypes.create_unicode_buffer(85)
    if category == "LC_MESSAGES":
        count, size = ctypes.c_ulong(), ctypes.c_ulong(len(shown))
        kernel32.GetUserPreferredUILanguages(by_name, ctypes.byref(count), shown, ctypes.byref(size))
    kernel32.GetUserDefaultLocaleName(region, len(region))
    return [*filter(None, "".join(shown).split("\0")), region.value]


@cache
def _mac_preferences(home: Path) -> dict[str, Any]:
    import plistlib

    try:
        return dict(plistlib.loads((home / "Library/Preferences/.GlobalPreferences.plist").read_bytes()))
    except Exception:  # missing, or damaged in any of the ways that its two parsers report
        return {}
