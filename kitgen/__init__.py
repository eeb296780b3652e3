"""Turn a few YAML files into a play-tested whodunit board game to print at home."""
