"""Turn a few YAML files into a play-tested whodunit board game to print at home."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kitgen.api import UnplayableError, build, check, hunt, load_kit, puzzle
    from kitgen.complaints import KitError
    from kitgen.play.notebook import ContradictionError, Notebook

__all__ = [
    "ContradictionError",
    "KitError",
    "Notebook",
    "UnplayableError",
    "build",
    "check",
    "hunt",
    "load_kit",
    "puzzle",
]

_HOMES = {
    "KitError": "kitgen.complaints",
    "Notebook": "kitgen.play.notebook",
    "ContradictionError": "kitgen.play.notebook",
}


def __getattr__(name: str) -> object:
    """Import on first use, so that `kitgen --help` pays for none of it."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module(_HOMES.get(name, "kitgen.api")), name)
