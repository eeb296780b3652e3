"""Where kitgen's own files are: the shipped content and fonts, and the user's cache."""

import os
from functools import cache
from pathlib import Path
from typing import Any

# Resolved, as a kit's own paths are, so that a built-in kit is known for one through a linked install.
_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries both folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "content").is_dir() else _PACKAGE.parent
CONTENT = _ROOT / "content"
FONTS = _ROOT / "fonts"


@cache
def content(name: str) -> Any:
    """One of our own YAML files under `content/`, read once. Do not change what it returns."""
    import yaml

    return yaml.load((CONTENT / name).read_bytes(), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def cache_folder() -> Path:
    """The folder of kitgen's cache: `KITGEN_CACHE` if it is set, else the system's place for caches."""
    if folder := os.environ.get("KITGEN_CACHE"):
        return Path(folder)
    from platformdirs import user_cache_path

    return user_cache_path("kitgen", appauthor=False)
