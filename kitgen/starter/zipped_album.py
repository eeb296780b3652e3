"""A zip of photos, as photo sites hand over an album. No name in it is ever used as a path."""

import re
import unicodedata
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from kitgen.kit.model.card import Kind
from kitgen.kit.yamltext.decoding import encoding_of
from kitgen.starter.photo_folder import PHOTO_ENDINGS, PhotoFolder, is_litter, kind_of_folder, open_photo_folder
from kitgen.starter.zip_reading import contents_of, is_locked, opened_zip
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine

MOST_PHOTOS, MOST_PHOTO_MEGABYTES, MOST_MEGABYTES = 1000, 200, 2000
_UTF_8 = 0x800  # a flag of an entry
_RESERVED = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)", re.I)  # by Windows


class ZippedPhoto(NamedTuple):
    """`name` is a file name that is safe on any system, and unique in its kind."""

    name: str
    kind: Kind | None  # if it lies in a folder that is named for one
    data: bytes


def zipped_photos(file: Path, data: bytes | None = None) -> Iterator[ZippedPhoto]:
    """The photos in all folders of a zip, one at a time. `data` stands for the file's contents."""
    place, taken = FileLine(file), set[tuple[Kind, str]]()
    damaged = KitError.of("starter.damaged_zip", place)
    with opened_zip(file, data, damaged, "latin-1") as archive:
        unmarked = [entry.orig_filename for entry in archive.infolist() if not entry.flag_bits & _UTF_8]
    # Windows names a zip's files in its DOS code page, some programs in Windows-1252, and a Mac in unmarked UTF-8.
    encoding = encoding_of("\n".join(unmarked).encode("latin-1"), ("cp850", "cp1252"), "cp850")
    with opened_zip(file, data, damaged, encoding) as archive:
        paths = {entry: _path_of(entry) for entry in archive.infolist() if not entry.is_dir()}
        entries = sorted((entry for entry, path in paths.items() if _is_photo(path)), key=paths.__getitem__)
        _refuse_unreadable(entries, place)
        for entry in entries:
            *folders, name = paths[entry]
            kind = next(filter(None, map(kind_of_folder, reversed(folders))), None)
            yield ZippedPhoto(_free_name(name, kind or Kind.SUSPECT, taken), kind, contents_of(archive, entry))


@contextmanager
def open_zipped_album(file: Path) -> Iterator[PhotoFolder]:
    """A zip's photos, sorted as a folder's are. They lie in a temporary folder, which no complaint names."""
    with TemporaryDirectory(prefix="kitgen-") as temporary:
        folder = Path(temporary)

        def in_zip(complaint: Complaint) -> Complaint:
            if complaint.place and complaint.place.file.is_relative_to(folder):
                return replace(complaint, place=FileLine(file / complaint.place.file.relative_to(folder)))
            return complaint

        try:
            _unpack(file, folder)
            album = open_photo_folder(folder)
            yield replace(album, warnings=list(map(in_zip, album.warnings)))
        except KitError as error:
            raise KitError(list(map(in_zip, error.complaints))) from None


def _unpack(file: Path, folder: Path) -> None:
    try:
        for name, kind, data in zipped_photos(file):
            home = folder / kind.plural if kind and kind is not Kind.SUSPECT else folder
            home.mkdir(exist_ok=True)
            (home / name).write_bytes(data)
    except OSError as error:
        raise KitError.of("starter.cannot_unpack", FileLine(file), reason=error.strerror or "") from None


def _refuse_unreadable(entries: list[zipfile.ZipInfo], place: FileLine) -> None:
    megabytes = [entry.file_size / 1e6 for entry in entries]
    if not entries:
        raise KitError.of("starter.empty_zip", place)
    if len(entries) > MOST_PHOTOS or sum(megabytes) > MOST_MEGABYTES or max(megabytes) > MOST_PHOTO_MEGABYTES:
        raise KitError.of("starter.huge_zip", place, photos=MOST_PHOTOS, each=MOST_PHOTO_MEGABYTES, all=MOST_MEGABYTES)
    if any(map(is_locked, entries)):
        raise KitError.of("starter.locked_zip", place)


def _path_of(entry: zipfile.ZipInfo) -> list[str]:
    """An entry's folders and name."""
    return [part for part in re.split(r"[/\\]", unicodedata.normalize("NFC", entry.filename)) if part.strip(".")]


def _is_photo(path: list[str]) -> bool:
    return bool(path) and not any(map(is_litter, path)) and Path(path[-1]).suffix.lower() in PHOTO_ENDINGS


def _free_name(name: str, kind: Kind, taken: set[tuple[Kind, str]]) -> str:
    stem, _, ending = re.sub(r'[<>:"|?*\x00-\x1f]', " ", name).rpartition(".")
    stem = stem.encode()[:200].decode(errors="ignore").strip(" .") or "photo"
    free, number = f"{stem}.{ending}", 1
    if _RESERVED.match(stem):
        stem = stem.replace(".", " ")
    while (kind, free.casefold()) in taken or _RESERVED.match(free):
        number += 1
        free = f"{stem} ({number}).{ending}"  # as a file manager marks a namesake, which no card's name keeps
    taken.add((kind, free.casefold()))
    return free
