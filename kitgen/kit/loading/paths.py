"""Finding the file that somebody meant, though they typed its name on another system or from memory."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from kitgen.kit.loading.values import Reader
from kitgen.support.complaints import KitError
from kitgen.support.file_line import FileLine
from kitgen.support.words.catalog import Message
from kitgen.support.words.names import excerpt, legible, nearest, numbered

_LEADS_OUT = re.compile(r"^[\\/~]|:|(?:^|[\\/])\s*\.[.\s]+(?:[\\/]|$)")
_confined_kit: ContextVar[Path | None] = ContextVar("confined_kit", default=None)


@contextmanager
def confined(main: Path) -> Iterator[Path]:
    """Within this block, refuse any file name that leads out of the kit's folder. For kits from strangers."""
    token = _confined_kit.set(main)
    try:
        yield main
    finally:
        _confined_kit.reset(token)


def free_folder(parent: Path, name: str) -> Path:
    """A path that nothing has yet: the name, else the name with a number."""
    return next(parent / each for each in numbered(name) if not os.path.lexists(parent / each))


def typed_path(path: str | Path) -> Path:
    """A path from the command line, where Windows leaves `~` for the program to expand. `~draft` is only a name."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def listing(folder: Path) -> list[Path]:
    """What a folder holds, in order; nothing if it cannot be read."""
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []


def bytes_of(file: Path) -> bytes | None:
    """What a file holds; None if it cannot be read."""
    try:
        return file.read_bytes()
    except OSError:
        return None


def is_file(path: Path) -> bool:
    """Like `Path.is_file`, which raises on a name that is too long or a folder that is shut."""
    return os.path.isfile(path)  # noqa: PTH113


def is_folder(path: Path) -> bool:
    """Like `Path.is_dir`, without raising."""
    return os.path.isdir(path)  # noqa: PTH112


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", legible(name))


def _caseless(name: str) -> str:
    return _composed(name).casefold()


def _bare(name: str) -> str:
    return (
        re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", " ".join(_composed(name).split())))
        .casefold()
        .replace("’", "'")
    )


_LOOSER_AND_LOOSER: tuple[Callable[[str], str], ...] = (_composed, _caseless, _bare)


def _children_called(folder: Path, name: str, endings: tuple[str, ...]) -> list[Path]:
    if is_file(folder / name) or is_folder(folder / name):
        return [folder / name]
    children = listing(folder)
    # Windows and macOS hide endings, so people leave them out.
    for added in (("",), endings):
        for spelling in _LOOSER_AND_LOOSER:
            wanted = {spelling(name + ending) for ending in added}
            if found := [child for child in children if spelling(child.name) in wanted]:
                return found
    return []


def _steps(name: str) -> list[str]:
    return [step for step in re.split(r"[\\/]", name) if step]


def _walk(folder: Path, name: str, endings: tuple[str, ...]) -> tuple[list[Path], Path]:
    """The paths that the name fits, and the last folder that was looked in."""
    if (main := _confined_kit.get()) and name != str(main) and _LEADS_OUT.search(name):
        raise KitError.of("game_file.damaged", name=main.name)
    if name.startswith(("~/", "~\\")):
        folder, name = typed_path("~"), name[2:]
    elif anchor := Path(name).anchor:
        folder, name = folder / anchor, name[len(anchor) :]
    found, steps = [folder], _steps(name)
    for index, step in enumerate(steps, 1):
        if len(found) != 1:
            break
        folder = found[0]
        found = _children_called(folder, step, endings if index == len(steps) else ())
    return [
        Path(os.path.realpath(path.parent), path.name) if path.name != ".." else path.resolve() for path in found
    ], folder


def look_up(folder: Path, name: str, endings: tuple[str, ...] = ()) -> list[Path]:
    """The files or folders that a name fits best. Slashes may lean either way; case and accents may differ."""
    return _walk(folder, name, endings)[0]


def find_file(
    reader: Reader, place: FileLine, name: str, endings: tuple[str, ...] = (), also: Iterable[str] = ()
) -> Path | None:
    """The one file that a name written at this place means; otherwise a mistake, whose cure may be one of `also`."""
    if re.match(r"(?i)(?:https?|ftp|file|data):|www\.", name):
        reader.refuse("web_address", place, name=excerpt(name))
        return None
    found, last = _walk(place.file.parent, name, endings)
    if not found and re.match(r"[A-Za-z]:[\\/]", name):
        # A full path from another computer: the file may have travelled with the kit.
        tails = ("/".join(_steps(name)[-depth:]) for depth in (2, 1))
        if found := next(filter(None, (look_up(place.file.parent, tail) for tail in tails)), []):
            reader.warn("moved_file", place, name=excerpt(name), found=found[0].name)
    if len(found) > 1:
        reader.refuse("ambiguous_file", place, name=excerpt(name), names=tuple(path.name for path in found))
    elif found and is_file(found[0]):
        return found[0]
    else:
        names = [path.name for path in listing(last) if path.suffix.lower() in endings or not path.suffix]
        meant = None if found else nearest(["", *_steps(name)][-1], names) or nearest(name, also)
        cure = (
            Message.of("loading.did_you_mean", name=meant) if meant else Message.of("loading.check_path", folder=last)
        )
        reader.refuse("missing_file", place, name=name if len(name) < 200 else excerpt(name), hint=cure)
    return None
