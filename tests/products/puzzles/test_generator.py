"""Generated puzzles, judged by solvers that share no code with the generator."""

from collections import Counter
from copy import deepcopy

import pytest

from kitgen.products.puzzles.clues import ClueForm
from kitgen.products.puzzles.solver import Technique
from tests.products.puzzles.kits import AWKWARD, LEVELS, kit_called, puzzles, records
from tests.products.puzzles.referee import Oracle, flaws

KITS = ["moya", "manor", "junior", *AWKWARD]


@pytest.mark.parametrize("count", [2, pytest.param(32, marks=pytest.mark.slow)])  # 32 of each are 1,024 in all
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", KITS)
def test_each_puzzle_has_the_stated_solution_and_level(name, level, count, tmp_path):
    for puzzle in records(kit_called(name, tmp_path), level, count, seed=count):
        assert flaws(puzzle) == set(), puzzle


@pytest.mark.slow
@pytest.mark.parametrize("name", ["manor", "junior", "family", "smallest"])
def test_so_has_each_expert_case_of_a_book_whose_liars_are_harder(name, tmp_path):
    made = records(kit_called(name, tmp_path), "expert", 32, seed=32, is_book=True)
    assert sum("speaker" in puzzle["clues"][-1] for puzzle in made) >= 16
    for puzzle in made:
        assert flaws(puzzle) == set(), puzzle


def swap_two_cards(puzzle):
    first, second, *_ = puzzle["solution"]
    first[1], second[1] = second[1], first[1]


def deny_the_truth(puzzle):
    puzzle["clues"].append({"claim": ["not", ["with", *puzzle["solution"][0][:2]]]})


def add_a_true_clue(puzzle):
    puzzle["clues"].append({"claim": ["not", ["with", puzzle["solution"][0][0], puzzle["solution"][1][1]]]})


def blame_another(puzzle):
    puzzle["culprit"] = next(row[0] for row in puzzle["solution"] if row[0] != puzzle["culprit"])


def hide_a_clue_in_a_search(puzzle):
    """Each clue is put in a case that only a second clue, about the same far-off box, completes."""
    far = ["with", *puzzle["solution"][0][:2]]
    cases = [far, ["not", far]]
    puzzle["clues"] = [{"claim": ["or", clue["claim"], case]} for clue in puzzle["clues"] for case in cases]


@pytest.mark.parametrize(
    ("spoil", "flaw"),
    [
        (swap_two_cards, "the solution breaks a clue"),
        (deny_the_truth, "the solution breaks a clue"),
        (lambda puzzle: puzzle["clues"].pop(), "another solution"),
        (add_a_true_clue, "a spare clue"),
        (blame_another, "the wrong culprit"),
        (lambda puzzle: puzzle.update(level="hard"), "the wrong level"),
        (lambda puzzle: puzzle.update(level="easy"), "the wrong level"),
        (hide_a_clue_in_a_search, "guessing"),
    ],
)
def test_a_planted_flaw_is_caught(spoil, flaw):
    for puzzle in map(deepcopy, records(kit_called("manor", None), "medium", 2, seed=1)):
        spoil(puzzle)
        assert flaw in flaws(puzzle)


def test_a_statement_that_is_false_for_an_innocent_is_caught():
    puzzle = records(kit_called("junior", None), "expert", 2)[1]
    liar, other = sorted(puzzle["clues"][-4:], key=lambda clue: clue["speaker"] != puzzle["culprit"])[:2]
    liar["speaker"], other["speaker"] = other["speaker"], liar["speaker"]
    assert "the wrong liar" in flaws(puzzle)


@pytest.mark.parametrize("name", ["manor", "five-kinds"])
def test_every_mark_follows_from_the_reasons_that_are_given_for_it(name, tmp_path):
    def claim(mark):
        return ["with", *mark.box] if mark.ticked else ["not", ["with", *mark.box]]

    seen = set()
    kit = kit_called(name, tmp_path)
    for puzzle in (*puzzles(kit, "hard", 6), *puzzles(kit, "expert", 2)):
        oracle = Oracle([puzzle.grid.of(kind) for kind in range(puzzle.grid.kinds)])
        for mark in puzzle.marks.values():
            reasons = [claim(puzzle.marks[box]) for box in mark.because]
            reasons += (puzzle.clues[each.clue].claim for each in (mark, *mark.following) if each.clue is not None)
            assert not oracle.possible(["not", claim(mark)], *reasons), mark
            seen.add(mark.technique)
    assert set(Technique) - seen == (
        {Technique.SUPPOSE} if name == "manor" else {Technique.NO_OVERLAP, Technique.SHARED}
    )


def test_a_class_gets_different_solutions_even_from_the_smallest_kit(tmp_path):
    made = records(kit_called("smallest", tmp_path), "easy", 200)
    assert len({str(puzzle["solution"]) for puzzle in made[:28]}) == 28
    assert len({frozenset(clue["text"] for clue in puzzle["clues"]) for puzzle in made}) == 200
    assert min(Counter(puzzle["culprit"] for puzzle in made).values()) > 200 / 4


def test_clues_take_every_form_and_the_last_is_no_short_cut():
    made = [puzzle for level in LEVELS for puzzle in puzzles(kit_called("moya", None), level, 10)]
    assert {clue.form for puzzle in made for clue in puzzle.clues} == set(ClueForm)
    for puzzle in made:
        assert puzzle.marks[puzzle.culprit, puzzle.telltale].technique is not Technique.READ


def test_an_easy_clue_about_neighbours_names_the_room():
    made = puzzles(kit_called("junior", None), "easy", 40)
    named = [clue.cards[1] in each.plan.rooms for each in made for clue in each.clues if clue.form is ClueForm.NEXT]
    assert named and all(named)
