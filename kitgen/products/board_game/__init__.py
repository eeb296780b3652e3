"""The board game: its pages, its exports and the report of a check."""
