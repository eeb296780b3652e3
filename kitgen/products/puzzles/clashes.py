"""Two statements that cannot both be true."""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations, product
from operator import and_
from typing import NamedTuple

from kitgen.products.puzzles.clues import Clue, ClueForm, allowed_by
from kitgen.products.puzzles.grid import ROOMS, SUSPECTS, LogicGrid, fillings

_MOST_CLUES = 2  # with more, a reader would not see the clash


class Clash(NamedTuple):
    """Two statements, and the plain clues that it takes to set them against each other. All by their places."""

    statements: tuple[int, int]
    clues: tuple[int, ...]
    stranded: tuple[int, int] | None = None  # a third suspect, and the kind of which they would leave it no card


def plainest_clash(clues: Sequence[Clue], grid: LogicGrid) -> Clash | None:
    """The one that takes the fewest clues, if there is any."""
    ways = fillings(grid)
    said = {at: allowed_by(clue.claim[2], ways) for at, clue in enumerate(clues) if clue.form is ClueForm.STATEMENT}
    plain = {at: allowed_by(clue.claim, ways) for at, clue in enumerate(clues) if said and at not in said}
    for count in range(_MOST_CLUES + 1):
        for some in combinations(plain, count):
            for one, other in combinations(said, 2):
                if not reduce(and_, (plain[at] for at in some), said[one] & said[other]):
                    named = {clues[one].cards[2], clues[other].cards[2]}
                    both = said[one] & said[other], reduce(and_, (plain[at] for at in some), ways.every)
                    return Clash((one, other), some, _stranded(grid, named, both) if some else None)
    return None


def _stranded(grid: LogicGrid, named: set[int], allowed: Sequence[int]) -> tuple[int, int] | None:
    ticking = fillings(grid).ticking
    for suspect, kind in product(sorted({*grid.of(SUSPECTS)} - named), (ROOMS, ROOMS - 1)):
        if not any(all(ticking[suspect, card] & each for each in allowed) for card in grid.of(kind)):
            return suspect, kind
    return None
