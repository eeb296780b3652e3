"""The few marks that a short answer tells on its way to the culprit, each with the clues that lead to it."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, reduce
from operator import and_
from typing import NamedTuple

from kitgen.products.puzzles.clashes import Clash
from kitgen.products.puzzles.clues import Clue, ClueForm, allowed_by, clue_of
from kitgen.products.puzzles.grid import Pair, fillings
from kitgen.products.puzzles.puzzle import Puzzle
from kitgen.products.puzzles.solver import Mark, Solver, Technique, marks_behind

_MOST_BEFORE_THE_LAST = 3
_MOST_CLUES = 4  # in a step; to avoid more, an answer may take one step more
_WAYS_KEPT = 4
_EFFORT = {Technique.TAKEN: 0, Technique.READ: 0.3, Technique.NO_OVERLAP: 2, Technique.SHARED: 2}  # any other is 1
_STRAIN_OF_A_STEP = 4  # however short it is


class KeyStep(NamedTuple):
    """A mark that follows from these clues: by themselves if it `stands_alone`, else with the steps before it."""

    mark: Mark
    clues: frozenset[int]
    stands_alone: bool


def key_steps(puzzle: Puzzle, clash: Clash | None) -> Iterator[KeyStep]:
    """The last gives the culprit the telltale card. They take the speakers outside the `clash` to be innocent."""
    others = (clue for at, clue in enumerate(puzzle.clues) if clash and at not in clash.statements)
    innocent = [
        clue_of(ClueForm.NOT, each.cards[:2], puzzle.plan) for each in others if each.form is ClueForm.STATEMENT
    ]
    marks, ways = _marks(puzzle, innocent), fillings(puzzle.grid)
    allowed = [allowed_by(clue.claim, ways) for clue in puzzle.clues]
    given = known = reduce(and_, (allowed_by(clue.claim, ways) for clue in innocent), ways.every)
    boxes = _with_shortest_leaps(puzzle, marks)
    for at, box in enumerate(boxes):
        wrong = ways.ticking[box] ^ (ways.every if marks[box].ticked else 0)
        clues = _clues_of(_leap(marks, box, boxes[:at]), puzzle)
        # The solver may have gone to a clue for something that an earlier step has told.
        for clue in sorted(clues):
            if not reduce(and_, (allowed[other] for other in clues - {clue}), known & wrong):
                clues -= {clue}
        yield KeyStep(marks[box], clues, not reduce(and_, (allowed[clue] for clue in clues), given & wrong))
        known &= ~wrong


def _marks(puzzle: Puzzle, innocent: Sequence[Clue]) -> dict[Pair, Mark]:
    """The grid as it is filled by somebody who knows from the start that some speakers are innocent."""
    if not innocent:
        return puzzle.marks
    solver = Solver(puzzle.grid, [*puzzle.clues, *innocent])
    return solver.marks if solver.solve(puzzle.level.hardest_step) else puzzle.marks


def _with_shortest_leaps(puzzle: Puzzle, marks: dict[Pair, Mark]) -> tuple[Pair, ...]:
    goal = puzzle.culprit, puzzle.telltale
    behind: dict[Pair, frozenset[Pair]] = {}
    for mark in marks_behind(marks, [goal]):
        behind[mark.box] = frozenset(mark.because).union(*(behind[box] for box in mark.because))
    on_the_way = [box for box, mark in marks.items() if box in behind[goal] and mark.technique is not Technique.TAKEN]
    worked_out = [box for box in on_the_way if marks[box].ticked or marks[box].technique is not Technique.READ]
    worth_telling = worked_out or on_the_way

    @cache
    def strain(box: Pair, told: frozenset[Pair]) -> float:
        """A tick beside a suspect's name is the easiest to follow, and a long leap is worse than two short ones."""
        leap = _leap(marks, box, told)
        effort = sum(_EFFORT.get(mark.technique, 1) for mark in leap) + len(_clues_of(leap, puzzle)) / 2
        return effort**2 + _STRAIN_OF_A_STEP + 2 * ((not marks[box].ticked) + (box[0] >= puzzle.grid.size))

    def total_strain(boxes: tuple[Pair, ...]) -> float:
        return sum(strain(box, behind[box].intersection(boxes)) for box in boxes)

    def best(most: int) -> tuple[Pair, ...]:
        """Built up a step at a time, from the most promising few of each length."""
        found: list[tuple[Pair, ...]] = [(goal,)]
        latest = found
        for _ in range(most):
            longer = ({box, *boxes} for boxes in latest for box in worth_telling if box not in boxes)
            ordered = dict.fromkeys(tuple(box for box in (*worth_telling, goal) if box in each) for each in longer)
            latest = sorted(ordered, key=total_strain)[:_WAYS_KEPT]
            found = found + latest
        return min(found[1:] or found, key=total_strain)

    usual = best(_MOST_BEFORE_THE_LAST)
    cited = (_clues_of(_leap(marks, box, usual[:at]), puzzle) for at, box in enumerate(usual))
    return usual if max(map(len, cited)) <= _MOST_CLUES else best(_MOST_BEFORE_THE_LAST + 1)


def _leap(marks: dict[Pair, Mark], box: Pair, told: Collection[Pair]) -> list[Mark]:
    """The marks that it takes to get to a box from those that have been told."""
    new = (mark for mark in marks_behind(marks, [box], stop_at=told) if mark.box not in told)
    return [each for mark in new for each in (mark, *mark.following)]


def _clues_of(marks: Sequence[Mark], puzzle: Puzzle) -> frozenset[int]:
    return frozenset(mark.clue for mark in marks if mark.clue is not None and mark.clue < len(puzzle.clues))
