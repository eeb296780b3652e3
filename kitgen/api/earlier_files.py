"""Writing a product into a folder that already holds files: kitgen's from an earlier run, or the user's own."""

import os
from dataclasses import replace
from pathlib import Path

from kitgen.api.output import Built, Out, folder_for, write
from kitgen.kit.loading.paths import bytes_of, is_file, listing
from kitgen.products.product import products
from kitgen.support.complaints import Complaint
from kitgen.support.file_line import FileLine
from kitgen.support.printout import Printout
from kitgen.support.words.names import numbered


def write_among_earlier(printout: Printout, out: Out) -> Built:
    """Write a printout, keeping a copy of any file in its way that is not kitgen's, and warn of stale files."""
    folder, warnings = folder_for(printout, out), list(printout.warnings)
    names = {name for product in products().values() for name in product.files}
    earlier = {path.name: path for path in listing(folder) if path.name in names and is_file(path)}
    changed = [name for name, data in printout.files.items() if bytes_of(folder / name) != data]
    own = _users_own(earlier, printout)
    copies = {_free_name(earlier[name]): earlier[name] for name in changed if name in own}
    warnings += [Complaint.of("settings.own-file", FileLine(file), copy=copy.name) for copy, file in copies.items()]
    for name, key in printout.replacing.items():
        if name in earlier.keys() - own and name in changed:
            warnings.append(Complaint.of(key, FileLine(earlier[name])))
    stale = sorted(name for name in earlier.keys() - own - printout.files.keys() if not name.endswith(".json"))
    if changed and stale:
        warnings.append(Complaint.of("settings.stale", FileLine(folder), files=stale))
    return write(replace(printout, warnings=tuple(warnings)), out, copies=copies)


def _users_own(earlier: dict[str, Path], printout: Printout) -> set[str]:
    """The names of the files that kitgen did not write.

    A PDF names its creator. Other files are taken for kitgen's if one of its PDFs is beside them, or if none is made.
    """
    from kitgen.paper.draw.pdf.raster import creator_of

    pdfs = {name for name in earlier if name.endswith(".pdf")}
    ours = {name for name in pdfs if creator_of(earlier[name]) == "kitgen"}
    makes_pdfs = any(name.endswith(".pdf") for name in printout.files)
    return pdfs - ours if ours or not makes_pdfs else set(earlier)


def _free_name(file: Path) -> Path:
    """`party-2.pdf` for `party.pdf`, or the next number that is not taken."""
    paths = map(file.with_stem, numbered(file.stem))
    return next(path for path in paths if not os.path.lexists(path))
