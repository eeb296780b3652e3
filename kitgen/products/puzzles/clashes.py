"""Two statements that cannot both be true."""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations
from operator import and_
from typing import NamedTuple

from kitgen.products.puzzles.clues import Clue, ClueForm, allowed_by
from kitgen.products.puzzles.grid import LogicGrid, fillings

_MOST_CLUES = 2  # with more, a reader would not see the clash


class Clash(NamedTuple):
    """Two statements, and the plain clues that it takes to set them against each other. All by their places."""

    statements: tuple[int, int]
    clues: tuple[int, ...]


def plainest_clash(clues: Sequence[Clue], grid: LogicGrid) -> Clash | None:
    """The one that takes the fewest clues, if there is any."""
    ways = fillings(grid)
    said = {at: allowed_by(clue.claim[2], ways) for at, clue in enumerate(clues) if clue.form is ClueForm.STATEMENT}
    plain = {at: allowed_by(clue.claim, ways) for at, clue in enumerate(clues) if said and at not in said}
    for count in range(_MOST_CLUES + 1):
        for some in combinations(plain, count):
            for one, other in combinations(said, 2):
                if not reduce(and_, (plain[at] for at in some), said[one] & said[other]):
                    return Clash((one, other), some)
    return None
