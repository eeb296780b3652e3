"""A class that plays at several tables at once."""

from dataclasses import dataclass

USUAL_TABLE = 4
MOST_OF_A_KIND = 6  # in its game, unless more cards are named
GAME_MINUTES = 20  # what a lesson can spare for one game


def table_sizes(pupils: int) -> tuple[int, ...]:
    """Tables of four, and of three for those left over. Up to five pupils stay together."""
    tables = 1 if pupils <= USUAL_TABLE + 1 else -(-pupils // USUAL_TABLE)
    each, more = divmod(pupils, tables)
    return tuple(each + (table < more) for table in range(tables))


@dataclass(frozen=True)
class Classroom:
    """The pupils at each table, and the median game at the slowest; 0 minutes if the game cannot be played."""

    tables: tuple[int, ...]
    minutes: int
