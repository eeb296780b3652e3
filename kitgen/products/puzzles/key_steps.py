"""The few marks that a short answer tells on its way to the culprit, each with the clues that lead to it."""

from collections.abc import Collection, Sequence
from functools import cache, reduce
from operator import and_
from typing import NamedTuple

from kitgen.products.puzzles.clashes import Clash
from kitgen.products.puzzles.clues import Clue, ClueForm, allowed_by, clue_of
from kitgen.products.puzzles.grid import ROOMS, Pair, fillings, pair
from kitgen.products.puzzles.puzzle import Puzzle
from kitgen.products.puzzles.solver import Mark, Solver, Technique, marks_behind

_MOST_BEFORE_THE_LAST = 8
_WAYS_KEPT = 2
_EFFORT = {Technique.TAKEN: 0, Technique.READ: 0.3, Technique.LAST: 0.7, Technique.LINK: 0.7, Technique.CARRY: 0.7}
_EFFORT_OF_A_CRUX = 2  # any other technique
_STRAIN_OF_A_STEP = 2  # however short it is


class KeyStep(NamedTuple):
    """A mark that follows from these clues: by themselves if it `stands_alone`, else with the steps before it."""

    mark: Mark
    clues: frozenset[int]
    stands_alone: bool
    is_sharing: bool = False  # it tells the mark's reason: that two cards take two partners between them


def key_steps(puzzle: Puzzle, clash: Clash | None) -> list[KeyStep]:
    """The last gives the culprit the telltale card. They take the speakers outside the `clash` to be innocent."""
    others = (clue for at, clue in enumerate(puzzle.clues) if clash and at not in clash.statements)
    innocent = [
        clue_of(ClueForm.NOT, each.cards[:2], puzzle.plan) for each in others if each.form is ClueForm.STATEMENT
    ]
    marks, ways = _marks(puzzle, innocent), fillings(puzzle.grid)
    allowed = [allowed_by(clue.claim, ways) for clue in puzzle.clues]
    given = reduce(and_, (allowed_by(clue.claim, ways) for clue in innocent), ways.every)

    def told_by(step: KeyStep) -> int:
        if step.is_sharing:
            either = (ways.ticking[pair(card, x)] | ways.ticking[pair(card, y)] for card, x, y in step.mark.about)
            return reduce(and_, either)
        return ways.ticking[step.mark.box] ^ (0 if step.mark.ticked else ways.every)

    def follows(step: KeyStep, clues: Collection[int], before: Sequence[KeyStep]) -> bool:
        return not reduce(and_, (*map(told_by, before), *(allowed[clue] for clue in clues)), given & ~told_by(step))

    def trimmed(step: KeyStep, before: Sequence[KeyStep]) -> KeyStep:
        """The solver may have gone to a clue for something that an earlier step has told."""
        clues = step.clues
        for clue in sorted(clues):
            if follows(step, clues - {clue}, before):
                clues -= {clue}
        return step._replace(clues=clues, stands_alone=follows(step, clues, []))

    boxes, steps = _with_shortest_leaps(puzzle, marks), list[KeyStep]()
    for at, box in enumerate(boxes):
        steps.append(trimmed(KeyStep(marks[box], _clues_of(_leap(marks, box, boxes[:at]), puzzle), False), steps))
    # It may also have taken a detour: a step that no later one needs, or spells out.
    for step in steps[-2::-1]:
        at, rest = steps.index(step), [each for each in steps if each is not step]
        later = list(enumerate(rest))[at:]
        spelt_out = any(step.clues <= each.clues and step.mark.box in each.mark.because for _, each in later)
        if rest[1:] and not spelt_out and all(follows(each, each.clues, rest[:to]) for to, each in later):
            steps = rest
    # A step may rest on a tick that the reader has not been given, or on two cards that share two partners.
    told: list[KeyStep] = []
    for step in steps:
        done = [each.mark.box for each in told if not each.is_sharing]
        for mark in marks_behind(marks, [step.mark.box], stop_at=done):
            is_sharing = mark.technique is Technique.SHARED and puzzle.grid.kind(max(mark.about[0])) <= ROOMS
            ground = KeyStep(_from_the_people(mark, puzzle) if is_sharing else mark, step.clues, False, is_sharing)
            is_found = mark.ticked and mark.technique not in (Technique.READ, Technique.LINK) and mark != step.mark
            is_new = mark.box not in done and not any(told_by(each) == told_by(ground) for each in told)
            if (is_found or is_sharing) and is_new and follows(ground, step.clues, told):
                told.append(trimmed(ground, told))
        has_been_said = any(
            each.mark.box == step.mark.box
            and (not each.is_sharing or step.mark.box[0] in (*each.mark.about[0], *each.mark.about[1]))
            for each in told
        )
        if not has_been_said:
            told.append(trimmed(step, told))
    return told


def _from_the_people(mark: Mark, puzzle: Puzzle) -> Mark:
    """If two rooms are left to two of four people because the other two fill the other rooms, it is about those."""
    (one, *people), (other, *_) = mark.about
    grid = puzzle.grid
    rest = [card for card in grid.of(grid.kind(people[0])) if card not in people]
    left = [card for card in grid.of(grid.kind(one)) if card not in (one, other)]
    is_plainer = one > people[0] and len(rest) == len(people)
    return mark._replace(about=tuple((card, *left) for card in rest)) if is_plainer else mark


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
        effort = sum(_EFFORT.get(mark.technique, _EFFORT_OF_A_CRUX) for mark in leap) + len(_clues_of(leap, puzzle)) / 2
        return effort**2 + _STRAIN_OF_A_STEP + (not marks[box].ticked) + (box[0] >= puzzle.grid.size)

    def total_strain(boxes: tuple[Pair, ...]) -> float:
        return sum(strain(box, behind[box].intersection(boxes)) for box in boxes)

    # Built up a step at a time, from the most promising few of each length.
    found: list[tuple[Pair, ...]] = []
    latest: list[tuple[Pair, ...]] = [(goal,)]
    for _ in range(_MOST_BEFORE_THE_LAST):
        longer = ({box, *boxes} for boxes in latest for box in worth_telling if box not in boxes)
        ordered = dict.fromkeys(tuple(box for box in (*worth_telling, goal) if box in each) for each in longer)
        latest = sorted(ordered, key=total_strain)[:_WAYS_KEPT]
        if not latest or (found and total_strain(latest[0]) >= total_strain(found[-1])):
            break
        found.append(latest[0])
    return found[-1] if found else (goal,)


def _leap(marks: dict[Pair, Mark], box: Pair, told: Collection[Pair]) -> list[Mark]:
    """The marks that it takes to get to a box from those that have been told."""
    new = (mark for mark in marks_behind(marks, [box], stop_at=told) if mark.box not in told)
    return [each for mark in new for each in (mark, *mark.following)]


def _clues_of(marks: Sequence[Mark], puzzle: Puzzle) -> frozenset[int]:
    return frozenset(mark.clue for mark in marks if mark.clue is not None and mark.clue < len(puzzle.clues))
