"""YAML as people type it: read with the place of each value, written, and patched without disturbing the rest."""
