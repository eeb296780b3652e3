"""Where in the author's files something was written."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class FileLine:
    """A file and a line counted from 1; line 0 is the file as a whole."""

    file: Path
    line: int = 0

    def __str__(self) -> str:
        try:
            shown = self.file.relative_to(Path.cwd())
        except (ValueError, OSError):
            shown = self.file
        return f"{shown}:{self.line}" if self.line else str(shown)
