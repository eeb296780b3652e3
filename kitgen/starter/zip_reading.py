"""Reading a zip that somebody else made."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from kitgen.support.complaints import KitError

_LOCKED = 0x1  # a flag of an entry
# Other methods unpack without bound, whatever size an entry declares.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


@contextmanager
def opened_zip(
    file: Path, data: bytes | None, damaged: KitError, encoding: str | None = None
) -> Iterator[zipfile.ZipFile]:
    """Open a zip, or `data` in its place. Damage found at any point in the block raises `damaged`.

    `encoding` is that of the names which the zip does not mark as UTF-8.
    """
    try:
        with zipfile.ZipFile(file if data is None else BytesIO(data), metadata_encoding=encoding) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError):
        raise damaged from None


def is_locked(entry: zipfile.ZipInfo) -> bool:
    """Whether it has a password, or is packed in a way that is not safe to unpack."""
    return bool(entry.flag_bits & _LOCKED) or entry.compress_type not in _METHODS


def contents_of(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """The bytes of a zip's entry, read no further than the size that it declares."""
    with archive.open(entry) as packed:
        return packed.read(entry.file_size)
