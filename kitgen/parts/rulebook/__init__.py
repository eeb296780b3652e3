"""The rulebook: `chapters` picks what to say, the figures show it, and `book` makes pages of both."""
