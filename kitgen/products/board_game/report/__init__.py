"""The checker's verdict as a PDF to read, in the kit's own look."""

from kitgen.products.board_game.report.pages import report_pdf

__all__ = ["report_pdf"]
