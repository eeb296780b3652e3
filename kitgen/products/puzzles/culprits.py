"""Who is suspected and who is guilty in each case of a book, so that nobody is picked on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from random import Random

_BEYOND_A_SHARE = 2  # guilty cases; with fewer, counting the earlier culprits would tell


def line_ups(chance: Random, suspects: int, sizes: Sequence[int]) -> Iterator[tuple[list[int], int]]:
    """For a case of each size, the places of its suspects among the kit's, and the culprit's place among those.

    Suspects take turns to appear, whoever was guilty. The culprit is drawn by lot, which passes over anybody who is
    well past a fair share, except in the last case.
    """
    most = ceil(len(sizes) / suspects) + _BEYOND_A_SHARE
    appeared, guilty = Counter[int](), Counter[int]()
    for number, size in enumerate(sizes, 1):
        cast = sorted(sorted(chance.sample(range(suspects), suspects), key=appeared.__getitem__)[:size])
        eligible = [each for each in cast if guilty[each] < most or number == len(sizes)]
        culprit = chance.choice(eligible or cast)
        appeared.update(cast)
        guilty[culprit] += 1
        yield cast, cast.index(culprit)
