"""Sets of cards or rooms as the bits of an integer."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

Item = TypeVar("Item")
Chance = Callable[[], float]  # the `random` method of a seeded generator


@lru_cache(maxsize=4096)
def members(mask: int) -> tuple[int, ...]:
    """The numbers whose bits are set in `mask`, lowest first."""
    return tuple(number for number in range(mask.bit_length()) if mask >> number & 1)


def pick(mask: int, chance: Chance) -> int:
    """Choose at random one of the numbers whose bits are set in `mask`, which must not be 0."""
    if mask & (mask - 1):
        choices = members(mask)
        return choices[int(chance() * len(choices))]
    return mask.bit_length() - 1


def shuffled(items: Iterable[Item], chance: Chance) -> list[Item]:
    """The items in a random order, which is the same on every Python."""
    return sorted(items, key=lambda _: chance())
