"""A kit: its model, and reading it from YAML, lists and pictures."""
