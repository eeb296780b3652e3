"""The last stage of every command: a printout written into a folder."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from kitgen.kit.loading.paths import typed_path
from kitgen.support.complaints import Complaint
from kitgen.support.printout import Printout
from kitgen.support.safe_write import write_files
from kitgen.support.words.catalog import Message

Out = str | Path | None  # a folder to write in
OUTPUT = Path("output")


@dataclass(frozen=True)
class Built:
    """The files that were written, and the sheets that it takes to print them."""

    folder: Path
    files: tuple[Path, ...]
    cardboard: int = 0
    paper: int = 0
    warnings: tuple[Complaint, ...] = ()
    sheets: dict[str, tuple[int, int]] = field(default_factory=dict)  # each part's share: cardboard, then paper
    notes: tuple[Message, ...] = ()  # how to use fewer sheets


def folder_for(printout: Printout, out: Out) -> Path:
    return typed_path(out) if out else OUTPUT / printout.name


def write(printout: Printout, out: Out = None, *, copies: Mapping[Path, Path] | None = None) -> Built:
    """Write all the files of a printout into `out`, by default a folder in `output`. If one fails, none is written.

    `copies` maps new paths to files that are copied there first.
    """
    folder = folder_for(printout, out)
    files = {folder / name: data for name, data in printout.files.items()}
    write_files({**(copies or {}), **files})
    return Built(
        folder, tuple(files), printout.cardboard, printout.paper, printout.warnings, printout.sheets, printout.notes
    )
