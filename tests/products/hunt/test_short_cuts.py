"""A task is not given away at a glance, and a team that follows its hint is not misled."""

from itertools import combinations, pairwise
from random import Random

import pytest

from kitgen.products.hunt.task import TaskRequest
from kitgen.products.hunt.tasks.maze import Maze
from kitgen.products.hunt.tasks.pairs import Pairs
from kitgen.products.hunt.tasks.torn import Torn
from kitgen.products.hunt.tasks.witness import Witness
from tests.products.hunt import solvers


def made(kind, age, labels, answers, count):
    return [kind.make(TaskRequest(age, labels, answers, ("en",)), Random(seed)) for seed in range(count)]


@pytest.mark.parametrize(("age", "count"), [(5, 100), (8, 100), (30, 30)])
def test_the_marks_nearest_to_a_mazes_diagonal_are_no_likelier_to_be_on_the_way(age, count):
    right = 0
    for maze in made(Maze, age, 6, 3, count):
        aside = {label: abs(x / (maze.columns - 1) - y / (maze.rows - 1)) for label, (x, y) in maze.marks.items()}
        right += len(set(sorted(aside, key=aside.get)[:3]) & set(maze.answers))
    assert abs(right / (3 * count) - 0.5) < 0.09


@pytest.mark.parametrize(("age", "labels"), [(5, 6), (5, 12), (8, 9), (8, 12), (12, 12)])
def test_tears_go_up_and_down_differently_in_two_places_even_in_a_mirror(age, labels):
    def slopes(tear):
        return [(one < two) - (one > two) for one, two in pairwise(tear)]

    for torn in made(Torn, age, labels, 2, 8):
        for tear, other in combinations(torn.answers + torn.decoys, 2):
            flipped = "".join(str(2 - int(depth)) for depth in tear)
            for seen in (tear, tear[::-1], *[flipped, flipped[::-1]] * torn.upside_down):
                assert sum(one != two for one, two in zip(slopes(seen), slopes(other), strict=True)) >= 2


def test_no_toy_comes_straight_after_its_twin():
    assert all(one != two for pairs in made(Pairs, 5, 4, 2, 20) for one, two in pairwise(pairs.heap))


@pytest.mark.parametrize("age", [8, 12])
def test_most_witnesses_need_all_three_sentences(age):
    needed = [
        all(
            len(solvers.witness({"statements": [two]}, task.answers + task.decoys)) > 1 for two in combinations(said, 2)
        )
        for task in made(Witness, age, 8, 2, 20)
        for said in task.statements
    ]
    assert sum(needed) / len(needed) > 0.7
