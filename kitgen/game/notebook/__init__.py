"""Exact deduction: `Notebook` speaks in card names, `Deduction` in bitmasks."""

from kitgen.game.notebook.by_card_name import ENVELOPE, Notebook, NotebookError
from kitgen.game.notebook.deduction import ContradictionError, Deduction

__all__ = ["ENVELOPE", "ContradictionError", "Deduction", "Notebook", "NotebookError"]
