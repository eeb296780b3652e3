"""A text with edits made to it, which can still say where each character came from."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple


class Edit(NamedTuple):
    """`new` takes the place of the characters from `start` up to `end`."""

    start: int
    end: int
    new: str


class Rewritten:
    """The edits come in order and do not overlap."""

    def __init__(self, source: "str | Rewritten", edits: Iterable[Edit]) -> None:
        self._source = source
        old = source if isinstance(source, str) else source.text
        self._after = [0]  # offsets in the new text from which...
        self._shift = [0]  # ...this much is added to find the old one
        pieces: list[str] = []
        done = 0
        for start, end, new in edits:
            pieces += (old[done:start], new)
            done = end
            if len(new) != end - start:
                self._shift.append(self._shift[-1] + end - start - len(new))
                self._after.append(end - self._shift[-1])
        self.text: str = "".join((*pieces, old[done:]))

    def origin(self, offset: int) -> int:
        """The offset in the very first text that this one stands for."""
        offset += self._shift[bisect_right(self._after, offset) - 1]
        return offset if isinstance(self._source, str) else self._source.origin(offset)
