"""Text and figures flowed into columns and evenly filled pages. Knows no game."""
