"""Exact deduction: `Notebook` speaks in card names, `Deduction` in bitmasks."""

from kitgen.play.notebook.deduction import ContradictionError, Deduction
from kitgen.play.notebook.named import ENVELOPE, Notebook, NotebookError

__all__ = ["ENVELOPE", "ContradictionError", "Deduction", "Notebook", "NotebookError"]
