"""A mystery dinner: its case, its words and its pages."""
