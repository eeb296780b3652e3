from random import Random

import pytest

from kitgen.paper.draw.geometry import Box, overlap
from kitgen.products.board_game.pages.board.outlines import bevelled, rectangles, rings, triples, without


def blot(seed):
    dice = Random(seed)
    return {(row, column) for row in range(6) for column in range(6) if dice.random() < 0.7}


def squares_of(box):
    return {(row, column) for row in range(box.y, box.bottom) for column in range(box.x, box.right)}


def area(ring):
    return sum(x1 * y2 - x2 * y1 for _, (x1, y1), (x2, y2) in triples(ring)) / 2


@pytest.mark.parametrize("seed", range(20))
def test_rings_enclose_exactly_their_squares(seed):
    assert sum(map(area, rings(blot(seed)))) == len(blot(seed))


@pytest.mark.parametrize("seed", range(8))
def test_rectangles_are_those_that_brute_force_finds(seed):
    boxes = [Box(x, y, w, h) for x in range(6) for y in range(6) for w in range(1, 7) for h in range(1, 7)]
    fitting = {box: squares_of(box) for box in boxes if squares_of(box) <= blot(seed)}
    largest = [box for box, squares in fitting.items() if not any(squares < other for other in fitting.values())]
    assert rectangles(blot(seed)) == sorted(largest)


def test_a_stair_slopes_over_nothing_but_never_over_a_corridor():
    (ring,) = rings({(0, 1), (1, 0), (1, 1)})
    assert area(bevelled(ring, empty={(0, 0)})) == 3.5
    assert area(bevelled(ring, empty=set())) == 3


def test_what_is_left_of_a_space_is_clear_of_what_was_taken():
    left = without([Box(0, 0, 10, 10)], taken := Box(2, 3, 4, 20))
    assert sorted(left) == [Box(0, 0, 2, 10), Box(0, 0, 10, 3), Box(6, 0, 4, 10)]
    assert not any(overlap(box, taken) for box in left)
