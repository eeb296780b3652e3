"""`kitgen pack` and `kitgen unpack`."""

from __future__ import annotations

from pathlib import Path

from kitgen.api.kits import Source, loaded_with_warnings
from kitgen.api.output import write
from kitgen.kit.loading.paths import is_folder, typed_path
from kitgen.support.printout import Printout


def render_pack(kit: Source = None) -> Printout:
    """A game as one file, in bytes: all that it needs, with its photos' metadata left out."""
    from kitgen.starter.game_file import ENDING, packed

    kit, warnings = loaded_with_warnings(kit)
    return Printout({f"{kit.name}{ENDING}": packed(kit)}, warnings=warnings)


def pack(kit: Source = None, *, out: str | Path | None = None) -> Path:
    """Write a game as one file to send, in the folder `out`; or as `out`, if that ends as such files do."""
    printout, target = render_pack(kit), typed_path(out or "")
    ((name, data),) = printout.files.items()
    if target.suffix.lower() == Path(name).suffix and not is_folder(target):
        printout, out = Printout({target.name: data}), target.parent
    return write(printout, out).files[0]


def unpack(file: str | Path, *, out: str | Path | None = None, data: bytes | None = None) -> Path:
    """Open a game file into a new folder inside `out`, and return the kit's main file. `data` stands for the file."""
    from kitgen.starter.game_file import unpacked

    return unpacked(typed_path(file), data, typed_path(out or ""))
