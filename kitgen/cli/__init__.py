"""The command line: options in, messages out."""

from kitgen.cli.commands import main

__all__ = ["main"]
