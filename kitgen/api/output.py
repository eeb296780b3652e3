"""The last stage of every command: a printout written into a folder."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from kitgen.kit.loading.paths import listing, typed_path
from kitgen.products.product import products
from kitgen.support.complaints import Complaint
from kitgen.support.file_line import FileLine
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


def write(printout: Printout, out: Out = None) -> Built:
    """Write all the files of a printout into `out`, by default a folder in `output`. If one fails, none is written."""
    folder = folder_for(printout, out)
    files = {folder / name: data for name, data in printout.files.items()}
    write_files(files)
    return Built(
        folder, tuple(files), printout.cardboard, printout.paper, printout.warnings, printout.sheets, printout.notes
    )


def with_leftovers(printout: Printout, out: Out) -> Printout:
    """The printout with warnings about what an earlier run left in the folder: files that go stale or are lost."""
    folder, warnings = folder_for(printout, out), list(printout.warnings)
    printable = {name for product in products().values() for name in product.files if not name.endswith(".json")}
    earlier = {path.name: path for path in listing(folder) if path.name in printable}
    changed = [name for name, data in printout.files.items() if not _holds(folder / name, data)]
    for name, key in printout.replacing.items():
        if name in earlier and name in changed:
            warnings.append(Complaint.of(key, FileLine(earlier[name])))
    if changed and (stale := sorted(earlier.keys() - printout.files.keys())):
        warnings.append(Complaint.of("settings.stale", FileLine(folder), files=stale))
    return replace(printout, warnings=tuple(warnings))


def _holds(file: Path, data: bytes) -> bool:
    try:
        return file.read_bytes() == data
    except OSError:
        return False
