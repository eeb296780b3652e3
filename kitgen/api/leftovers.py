"""What a build or a hunt does to the files of an earlier one in the same folder."""

from dataclasses import replace
from pathlib import Path

from kitgen.api.output import folder_for
from kitgen.kit.loading.paths import listing
from kitgen.products.board_game.pages.catalog import KNOWN_FILES
from kitgen.support.complaints import Complaint
from kitgen.support.file_line import FileLine
from kitgen.support.printout import Printout

_OUR_FILES = (*KNOWN_FILES, "host", "stations", "teams", "party")


def with_leftovers(printout: Printout, out: str | Path | None, is_reprint: bool = False) -> Printout:
    """The printout, with warnings of the files that it will leave stale, and of a deck that it will replace."""
    folder, warnings = folder_for(printout, out), list(printout.warnings)
    earlier = {
        path.name: path for path in listing(folder) if path.stem in _OUR_FILES and path.suffix in (".pdf", ".png")
    }
    changed = [name for name, data in printout.files.items() if name not in earlier or not _holds(earlier[name], data)]
    if is_reprint and "cards.pdf" in earlier and "cards.pdf" in changed:
        warnings.append(Complaint.of("settings.deck-replaced", FileLine(earlier["cards.pdf"])))
    if changed and (stale := sorted(earlier.keys() - printout.files.keys())):
        warnings.append(Complaint.of("settings.stale", FileLine(folder), files=stale))
    return replace(printout, warnings=tuple(warnings))


def _holds(file: Path, data: bytes) -> bool:
    try:
        return file.read_bytes() == data
    except OSError:
        return False
