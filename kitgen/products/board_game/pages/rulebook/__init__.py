"""The rulebook: the chapters pick what to say, the figures show it, and `book` makes pages of both."""
