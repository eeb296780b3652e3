"""Who is suspected and who is guilty in each case of a book, so that nobody is picked on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from random import Random

_DELAY = 2  # cases before a guilt counts towards sitting out; a culprit who always left at once would be noticed


def line_ups(chance: Random, suspects: int, sizes: Sequence[int]) -> Iterator[tuple[list[int], int]]:
    """For a case of each size, the places of its suspects among the kit's, and the culprit's place among those.

    The most often guilty sit a case out, and the culprit is drawn by lot, so counting the earlier ones does not help.
    But the lot passes over anybody who is well past a fair share, except in the last case. The fewer who can sit out,
    the more often that would happen and tell, so a small cast is allowed more.
    """
    most = ceil(len(sizes) / suspects) + (1 if suspects > max(sizes) else 2)
    guilty: list[int] = []
    for number, size in enumerate(sizes, 1):
        counted = Counter(guilty[:-_DELAY])
        cast = sorted(sorted(chance.sample(range(suspects), suspects), key=counted.__getitem__)[:size])
        eligible = [each for each in cast if guilty.count(each) < most or number == len(sizes)]
        guilty.append(chance.choice(eligible or cast))
        yield cast, cast.index(guilty[-1])
