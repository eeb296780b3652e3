"""Writes drawings as PDF with reportlab, and renders PDF to pixels with PDFium."""
