"""Where kitgen's own files are: the shipped content and fonts, and the user's cache."""

import os
import re
from functools import cache
from pathlib import Path
from typing import Any

# Resolved, as a kit's own paths are, so that a built-in kit is known for one through a linked install.
_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries both folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "content").is_dir() else _PACKAGE.parent
CONTENT = _ROOT / "content"
FONTS = _ROOT / "fonts"

_MAYBE_TYPED = re.compile(r"|~|[-+.\d][\d.]*|true|false|null")


@cache
def content(name: str) -> Any:
    """One of our own YAML files under `content/`, read once. Do not change what it returns."""
    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    anchored: dict[str, Any] = {}
    # From the parser's events, since nearly all is text: PyYAML would take five times as long to find that out.
    parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)((CONTENT / name).read_bytes())

    def values() -> list[Any]:
        """Those up to the end of the list, the mapping or the file."""
        found = []
        while event := parser.get_event():
            match type(event):
                case yaml.ScalarEvent:
                    typed = not event.style and _MAYBE_TYPED.fullmatch(event.value)
                    value = yaml.load(event.value, Loader=loader) if typed else event.value
                case yaml.MappingStartEvent:
                    inner = values()
                    value = dict(zip(inner[::2], inner[1::2], strict=True))
                case yaml.SequenceStartEvent:
                    value = values()
                case yaml.AliasEvent:
                    value = anchored[event.anchor]
                case yaml.MappingEndEvent | yaml.SequenceEndEvent:
                    break
                case _:
                    continue
            found.append(value)
            anchored[event.anchor] = value
        return found

    return values()[0]


def cache_folder() -> Path:
    """The folder of kitgen's cache: `KITGEN_CACHE` if it is set, else the system's place for caches."""
    if folder := os.environ.get("KITGEN_CACHE"):
        return Path(folder)
    from platformdirs import user_cache_path

    return user_cache_path("kitgen", appauthor=False)
