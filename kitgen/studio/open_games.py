"""The kits that tabs have open. Each tab names its own, so that one tab cannot switch another."""

import threading
from pathlib import Path

from kitgen.studio.open_kit import OpenKit
from kitgen.studio.start_screen import kits_in
from kitgen.support.cache import digest


class OpenGames:
    """`latest` is the kit of a request that names none."""

    def __init__(self, first: OpenKit) -> None:
        self.home, self.latest = first.home, first
        self._lock = threading.RLock()
        self._by_key = {game_key(first.file): first} if first.is_open else {}

    def open(self, file: Path) -> OpenKit:
        self.latest = self._opened(file)
        return self.latest

    def named(self, key: str) -> OpenKit:
        """The kit with this key, though the studio was restarted meanwhile; one that is not open if it is gone."""
        if not key:
            return self.latest
        with self._lock:
            if key not in self._by_key:
                files = [each.file for each in self._by_key.values()]
                if key not in map(game_key, files):
                    files = list(kits_in(self.home).values())
                return next((self._opened(file) for file in files if game_key(file) == key), OpenKit(self.home))
            return self._by_key[key]

    def _opened(self, file: Path) -> OpenKit:
        key = game_key(file)
        with self._lock:
            # A built-in kit that was edited has become its copy, under the old key.
            same = (each for each in self._by_key.values() if game_key(each.file) == key)
            self._by_key[key] = next(same, None) or OpenKit(self.home, file)
            return self._by_key[key]


def game_key(file: Path) -> str:
    """What stands for a kit in the page's address."""
    return digest(file.resolve())[:10]
