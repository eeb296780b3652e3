"""Puzzles by trial: true clues are drawn until one solution is left, spare ones dropped, and the rest graded."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import count
from operator import and_
from random import Random

from kitgen.kit.model.card import Card
from kitgen.products.puzzles.clues import Clue, ClueForm, allowed_by, clue_of
from kitgen.products.puzzles.grid import ROOMS, SUSPECTS, LogicGrid, RoomPlan, Rows, fillings, grid_of
from kitgen.products.puzzles.puzzle import Puzzle
from kitgen.products.puzzles.solver import Difficulty, Solver

FEWEST_CARDS = 3
_MOST_CARDS = 4  # of a kind
_MOST_KINDS_OF_FOUR = 4  # with more kinds, a grid of four cards each would not fit the page
_TRIES_AT_A_NEW_SOLUTION = 30  # a small kit has fewer solutions than a class has pupils
_FEWEST_FORMS = 3
# How often each form is drawn: for easy, medium and hard.
_WEIGHTS = {
    ClueForm.IS: (5, 3, 1),
    ClueForm.NOT: (4, 2, 1),
    ClueForm.EITHER: (2, 2, 3),
    ClueForm.NEITHER: (1, 2, 3),
    ClueForm.EITHER_SUSPECT: (2, 2, 2),
    ClueForm.NEITHER_SUSPECT: (1, 1, 2),
    ClueForm.DIFFERENT: (0, 1, 2),
    ClueForm.NEXT: (1, 2, 2),
    ClueForm.APART: (0, 1, 1),
    ClueForm.ONE: (0, 1, 2),
    ClueForm.SOME: (0, 0, 1),
}
_ON_THE_PLAN = {ClueForm.NEXT, ClueForm.APART}


def generate(deck: Sequence[Sequence[Card]], level: Difficulty, seed: int) -> Iterator[Puzzle]:
    """Different puzzles without end, from the cards of each kind. Each takes its own few."""
    roomy = level is not Difficulty.EASY and len(deck) <= _MOST_KINDS_OF_FOUR
    grid = grid_of(len(deck), min(_MOST_CARDS if roomy else FEWEST_CARDS, *map(len, deck)))
    solutions: set[object] = set()
    clue_sets: set[object] = set()
    for number in count(1):
        chance = Random(f"{seed} {level} {number}")
        for _ in range(_TRIES_AT_A_NEW_SOLUTION):
            cards, rows = _cast(chance, deck, grid.size), _solution(chance, grid)
            if (solution := frozenset(tuple(cards[card].id for card in row) for row in rows)) not in solutions:
                break
        plan = RoomPlan(grid.of(ROOMS), chance.choice([across for across in (2, 3, 4) if not grid.size % across]))
        while True:
            clues = _clues(chance, grid, plan, rows, level)
            said = frozenset((clue.form, frozenset(cards[card].id for card in clue.cards)) for clue in clues)
            if _reads_well(clues, grid, level) and said not in clue_sets:
                # The culprit is whoever is found last, which must not depend on the order of the cast.
                solver = Solver(grid, clues, chance.choice(grid.of(SUSPECTS)))
                if solver.solve(level) is level:
                    break
        solutions.add(solution)
        clue_sets.add(said)
        yield Puzzle(number, level, grid, cards, plan, rows, tuple(clues), solver.marks, chance.randrange(1 << 16))


def _cast(chance: Random, deck: Sequence[Sequence[Card]], size: int) -> tuple[Card, ...]:
    """In the kit's order, but for the rooms, whose order is that of the plan."""
    cast: list[Card] = []
    for kind, cards in enumerate(deck):
        drawn = chance.sample(range(len(cards)), size)
        cast += (cards[at] for at in (drawn if kind == ROOMS else sorted(drawn)))
    return tuple(cast)


def _solution(chance: Random, grid: LogicGrid) -> Rows:
    others = (chance.sample(grid.of(kind), grid.size) for kind in range(1, grid.kinds))
    return tuple(zip(grid.of(SUSPECTS), *others, strict=True))


def _clues(chance: Random, grid: LogicGrid, plan: RoomPlan, rows: Rows, level: Difficulty) -> list[Clue]:
    """Clues that leave only this solution, and would not if any one were taken away."""
    ways = fillings(grid)
    truth = reduce(and_, (ways.ticking[row[0], card] for row in rows for card in row[1:]))
    weights = [each[list(Difficulty).index(level)] for each in _WEIGHTS.values()]
    allowed: dict[Clue, int] = {}
    left = ways.every
    while left != truth:
        (form,) = chance.choices(list(_WEIGHTS), weights) if allowed or level is Difficulty.EASY else [ClueForm.NEXT]
        fits = 0
        while not fits & truth:
            clue, fits = _clue_and_fillings(form, _cards(chance, grid, form, level), plan, grid)
        if left & ~fits:
            allowed[clue], left = fits, left & fits
    for clue in list(allowed)[::-1]:
        if reduce(and_, (fits for other, fits in allowed.items() if other is not clue), ways.every) == truth:
            del allowed[clue]
    return chance.sample(list(allowed), len(allowed))


@lru_cache(maxsize=8192)
def _clue_and_fillings(form: ClueForm, cards: tuple[int, ...], plan: RoomPlan, grid: LogicGrid) -> tuple[Clue, int]:
    clue = clue_of(form, cards, plan)
    return clue, allowed_by(clue.claim, fillings(grid))


def _cards(chance: Random, grid: LogicGrid, form: ClueForm, level: Difficulty) -> tuple[int, ...]:
    """Any cards that suit a form, whether or not they make it true."""

    def one(kind: int) -> int:
        return chance.choice(grid.of(kind))

    def two(kind: int) -> list[int]:
        return chance.sample(grid.of(kind), 2)

    # A suspect is always the subject of its sentence.
    told = chance.randrange(1, grid.kinds)
    subject = chance.choice([SUSPECTS, *(kind for kind in range(grid.kinds) if kind != told)])
    movable = chance.choice([kind for kind in range(grid.kinds) if kind != ROOMS])
    match form:
        case ClueForm.IS | ClueForm.NOT:
            return one(subject), one(told)
        case ClueForm.EITHER | ClueForm.NEITHER:
            return one(subject), *two(told)
        case ClueForm.EITHER_SUSPECT | ClueForm.NEITHER_SUSPECT:
            return *two(SUSPECTS), one(told)
        case ClueForm.DIFFERENT:
            return tuple(map(one, sorted(chance.sample(range(grid.kinds), 3))))
        case ClueForm.ONE | ClueForm.SOME:
            first, second = two(SUSPECTS)
            other_kinds = (kind for kind in range(1, grid.kinds) if kind != told)
            return first, one(told), second, one(chance.choice(list(other_kinds)))
    if level is Difficulty.EASY:
        # Next door to a named room. What follows from two people being neighbours, wherever they are, is not easy.
        return one(movable), one(ROOMS)
    other = movable if form is ClueForm.APART else chance.randrange(grid.kinds)
    return tuple(two(movable)) if other == movable else (one(movable), one(other))


def _reads_well(clues: Sequence[Clue], grid: LogicGrid, level: Difficulty) -> bool:
    """Few enough for the page, of several forms, and with a use for the plan."""
    forms = Counter(clue.form for clue in clues)
    return (
        len(clues) <= (grid.kinds - 1) * (grid.size - 1) + 3
        and len(forms) >= _FEWEST_FORMS
        and 2 * max(forms.values()) <= len(clues)
        and forms[ClueForm.ONE] + forms[ClueForm.SOME] <= 2
        and (ClueForm.IS in forms if level is Difficulty.EASY else not _ON_THE_PLAN.isdisjoint(forms))
    )
