"""Results kept between runs. The cache only saves time: missing, damaged or read-only, it changes no result."""

import hashlib
import os
import re
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from kitgen.support.resources import cache_folder

KEPT_DAYS = 30
_KEY = re.compile("[0-9a-f]{32}")


def digest(*parts: object) -> str:
    """A 32-digit hash of these bytes, strings and numbers, for use as a cache key."""
    hashed = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else repr(part).encode()
        hashed.update(b"%d:" % len(data) + data)
    return hashed.hexdigest()[:32]


@cache
def code_digest(*files: str) -> str:
    """A hash of the source in these files or folders of the package, so that new code never reads old results."""
    places = [Path(__file__).parents[1] / name for name in files]
    sources = [source for place in places for source in (sorted(place.rglob("*.py")) if place.is_dir() else [place])]
    return digest(*(source.read_bytes() for source in sources))


def remembered(shelf: str, key: str, make: Callable[[], bytes]) -> bytes:
    """The bytes stored under `key` in the cache's folder `shelf`. If there are none, call `make` and store them."""
    path = cache_folder() / shelf / key
    with suppress(OSError):
        stored = path.read_bytes()
        if len(stored) > 4 and stored[:4] == _checksum(stored[4:]):
            return stored[4:]
    data = make()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        _weed(path.parent)
        draft = path.with_name(f"{key}.{os.urandom(6).hex()}")
        try:
            draft.write_bytes(_checksum(data) + data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return data


@cache
def _weed(shelf: Path) -> None:
    """Delete the entries of one cache folder that are older than `KEPT_DAYS`. It runs once for each folder."""
    for path in shelf.iterdir():
        with suppress(OSError):
            if _KEY.match(path.name) and path.stat().st_mtime < time.time() - KEPT_DAYS * 86400:
                path.unlink()


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)
