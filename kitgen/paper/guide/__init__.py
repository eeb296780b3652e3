"""The page at the front of `kit.pdf`: what to print on what, and how to put it together."""
