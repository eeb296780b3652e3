"""Drawings as PDF, and PDF as pixels."""
