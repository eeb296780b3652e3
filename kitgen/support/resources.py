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

    # From the parser's events, since nearly all is text: PyYAML would take several times as long to find that out.
    parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)((CONTENT / name).read_bytes())
    collections: list[tuple[Any, list[Any]]] = [(None, [])]  # the event that began each open one, and its values
    anchored: dict[str, Any] = {}
    while event := parser.get_event():
        match type(event):
            case yaml.ScalarEvent if event.style or not _MAYBE_TYPED.fullmatch(event.value):
                value = event.value
            case yaml.ScalarEvent:
                value = yaml.load(event.value, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
            case yaml.AliasEvent:
                value = anchored[event.anchor]
            case yaml.MappingStartEvent | yaml.SequenceStartEvent:
                collections.append((event, []))
                continue
            case yaml.MappingEndEvent:
                event, inner = collections.pop()
                value = dict(zip(inner[::2], inner[1::2], strict=True))
            case yaml.SequenceEndEvent:
                event, value = collections.pop()
            case _:
                continue
        collections[-1][1].append(value)
        anchored[event.anchor] = value
    return collections[0][1][0]


def cache_folder() -> Path:
    """The folder of kitgen's cache: `KITGEN_CACHE` if it is set, else the system's place for caches."""
    if folder := os.environ.get("KITGEN_CACHE"):
        return Path(folder)
    from platformdirs import user_cache_path

    return user_cache_path("kitgen", appauthor=False)
