"""Turn a few YAML files into a play-tested whodunit board game to print at home."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kitgen.api import UnplayableError, build, check, dinner, hunt, load_kit, puzzle
    from kitgen.game.notebook import ContradictionError, Notebook
    from kitgen.support.complaints import KitError

__all__ = [
    "ContradictionError",
    "KitError",
    "Notebook",
    "UnplayableError",
    "build",
    "check",
    "dinner",
    "hunt",
    "load_kit",
    "puzzle",
]

_HOMES = {
    "KitError": "kitgen.support.complaints",
    "Notebook": "kitgen.game.notebook",
    "ContradictionError": "kitgen.game.notebook",
}


def __getattr__(name: str) -> object:
    """Import on first use, so that `kitgen --help` pays for none of it."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module(_HOMES.get(name, "kitgen.api")), name)
