"""Exact deduction: `Notebook` speaks in card names, `Deduction` in bitmasks."""

from kitgen.play.notebook.by_card_name import ENVELOPE, Notebook, NotebookError
from kitgen.play.notebook.deduction import ContradictionError, Deduction

__all__ = ["ENVELOPE", "ContradictionError", "Deduction", "Notebook", "NotebookError"]
