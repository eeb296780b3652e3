"""Which languages there are, and which one the user reads."""

import os
import re
import sys
from functools import cache

from kitgen.resources import CONTENT

FALLBACK = "en"


@cache
def known_languages() -> tuple[str, ...]:
    """One for each folder of `content/locales`."""
    return tuple(sorted(folder.name for folder in (CONTENT / "locales").iterdir() if folder.is_dir()))


def language_of(tag: str) -> str:
    """`fr` from `FR`, `fr-CA` or `fr_FR.UTF-8`."""
    return re.split(r"[-_.@]", tag.strip().lower())[0]


def user_language() -> str:
    """The language for messages."""
    for tag in (*os.environ.get("LANGUAGE", "").split(":"), _user_locale("LC_MESSAGES")):
        if language_of(tag) in known_languages():
            return language_of(tag)
    return FALLBACK


def user_country() -> str:
    """The country whose paper the user buys, such as `CA`; empty if unknown."""
    found = re.search(r"[-_]([A-Z]{2})\b", _user_locale("LC_PAPER"))
    return found[1] if found else ""


def _user_locale(category: str) -> str:
    for name in ("LC_ALL", category, "LANG"):
        if tag := os.environ.get(name):
            return tag
    if sys.platform == "win32":
        import ctypes

        buffer = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
        return buffer.value
    return ""
