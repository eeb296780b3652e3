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

    def value(node: Any) -> Any:
        if isinstance(node.value, str):
            typed = not node.style and _MAYBE_TYPED.fullmatch(node.value)
            return yaml.load(node.value, Loader=loader) if typed else node.value
        if node.id == "sequence":
            return [value(item) for item in node.value]
        return {value(key): value(inner) for key, inner in node.value}

    # Nearly all of it is text, which PyYAML would take three times as long to find out.
    return value(yaml.compose((CONTENT / name).read_bytes(), Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def cache_folder() -> Path:
    """The folder of kitgen's cache: `KITGEN_CACHE` if it is set, else the system's place for caches."""
    if folder := os.environ.get("KITGEN_CACHE"):
        return Path(folder)
    from platformdirs import user_cache_path

    return user_cache_path("kitgen", appauthor=False)
