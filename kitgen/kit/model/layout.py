"""Where the author put the rooms, in a few rows, for a board to be built round them."""

from dataclasses import dataclass

EMPTY = ""


@dataclass(frozen=True)
class Storey:
    """Rows of equal length, from the top of the board. A cell is a room's id, or `EMPTY`."""

    name: str  # may be empty if the house has no other
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Layout:
    """One storey or two, in which each room is in one piece and encloses no other."""

    storeys: tuple[Storey, ...]

    @property
    def rooms(self) -> tuple[str, ...]:
        """The ids of the rooms, each once, in reading order."""
        return tuple(dict.fromkeys(room for storey in self.storeys for row in storey.rows for room in row if room))
