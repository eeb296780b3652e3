"""The last stage of every command: a printout written into a folder."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from kitgen.kit.loading.paths import typed_path
from kitgen.support.complaints import Complaint
from kitgen.support.printout import Printout
from kitgen.support.safe_write import write_files

Progress = Callable[[str, int, int], None]  # the stage, how much of it is done, and how much there is
OUTPUT = Path("output")


@dataclass(frozen=True)
class Built:
    """What was written, and the sheets that it takes."""

    folder: Path
    files: tuple[Path, ...]
    cardboard: int = 0
    paper: int = 0
    warnings: tuple[Complaint, ...] = ()
    sheets: dict[str, tuple[int, int]] = field(default_factory=dict)  # each part's share: cardboard, then paper


def folder_for(printout: Printout, out: str | Path | None) -> Path:
    return typed_path(out) if out else OUTPUT / printout.name


def write(printout: Printout, out: str | Path | None = None) -> Built:
    """Write every file of a printout, or none."""

    folder = folder_for(printout, out)
    files = {folder / name: data for name, data in printout.files.items()}
    write_files(files)
    return Built(folder, tuple(files), printout.cardboard, printout.paper, printout.warnings, printout.sheets)
