"""Puzzles by trial: sets of clues are drafted until one reads well, has the right level and offers no short cut."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from kitgen.kit.model.card import Card
from kitgen.products.puzzles.clues import Clue, ClueForm
from kitgen.products.puzzles.culprits import line_ups
from kitgen.products.puzzles.drafts import Drafter
from kitgen.products.puzzles.grid import ROOMS, SUSPECTS, LogicGrid, Pair, RoomPlan, Rows, grid_of
from kitgen.products.puzzles.puzzle import Puzzle
from kitgen.products.puzzles.solver import Difficulty, Mark, Solver, Technique, marks_behind
from kitgen.products.puzzles.traits import MOST_TRAITS, SharedTrait, traits_among

Deck = Sequence[Sequence[Card]]  # the cards of each kind
_Draft = tuple[list[Clue], dict[Pair, Mark], int]

FEWEST_CARDS, _USUAL_CARDS, _MOST_CARDS = 3, 4, 5  # of a kind
_MOST_KINDS = {_USUAL_CARDS: 4, _MOST_CARDS: 3}  # with more kinds, a grid of so many cards would not fit the page
_TRIES_AT_A_NEW_SOLUTION = 30  # a small kit has fewer solutions than a class has pupils
_FEWEST_FORMS, _FINALE_DRAFTS = 3, 3
_ON_THE_PLAN = {ClueForm.NEXT, ClueForm.APART}


def generate(
    deck: Deck, levels: Sequence[Difficulty], seed: object, traits: Sequence[SharedTrait] = (), is_book: bool = False
) -> Iterator[Puzzle]:
    """A different puzzle for each of these levels, numbered from 1. Each takes its own few cards.

    A book shares out the guilt. Its last puzzle is of its level's harder sort, and the longest to solve of a few.
    """
    # The cast is part of the seed, so that no place in a list is the guilty one in every kit.
    ids = " ".join(card.id for cards in deck for card in cards)
    solutions: set[object] = set()
    clue_sets: set[object] = set()
    finale = len(levels) if is_book else 0
    sizes = [_size(deck, level, (number - (finale or 1)) % 2 == 0) for number, level in enumerate(levels, 1)]
    book = line_ups(Random(f"{seed} {ids}"), len(deck[SUSPECTS]), sizes)
    for number, (level, size) in enumerate(zip(levels, sizes, strict=True), 1):
        # Mixed statements are slow to find. Only a book, which one reader solves throughout, needs the change.
        mixed = is_book and len(deck) == ROOMS + 1 and (finale - number) % 4 < 2
        chance, grid = Random(f"{seed} {ids} {level} {number}"), grid_of(len(deck), size)
        suspects, culprit = next(book) if is_book else (range(len(deck[SUSPECTS])), None)
        available = [[deck[SUSPECTS][at] for at in suspects], *deck[SUSPECTS + 1 :]]
        for _ in range(_TRIES_AT_A_NEW_SOLUTION):
            cards, rows = _cast(chance, available, size), _solution(chance, grid)
            if (solution := frozenset(tuple(cards[card].id for card in row) for row in rows)) not in solutions:
                break
        plan = RoomPlan(grid.of(ROOMS), chance.choice([across for across in (2, 3, 4, 5) if not grid.size % across]))
        shared = traits_among(cards[: grid.size], traits)
        # The culprit is drawn by lot, and has no part in which clues are kept.
        culprit = chance.choice(grid.of(SUSPECTS)) if culprit is None else culprit
        drafts = _solvable(Drafter(chance, grid, plan, rows, level, shared), culprit, mixed)
        while True:
            clues, marks, telltale = max(islice(drafts, _FINALE_DRAFTS if number == finale else 1), key=_effort)
            said = frozenset((clue.form, frozenset(cards[card].id for card in clue.cards)) for clue in clues)
            if said not in clue_sets:
                solutions.add(solution)
                clue_sets.add(said)
                wording = chance.randrange(1 << 16)
                yield Puzzle(number, level, grid, cards, plan, rows, tuple(clues), marks, telltale, shared, wording)
                break


def _effort(draft: _Draft) -> int:
    """How many marks take more than an easy step."""
    return sum(mark.technique.difficulty is not Difficulty.EASY for mark in draft[1].values())


def _size(deck: Deck, level: Difficulty, large: bool) -> int:
    """How many cards of a kind a puzzle has. An expert's `large` puzzle has five, if the kit allows."""
    wanted = _MOST_CARDS if level is Difficulty.EXPERT and large else _USUAL_CARDS
    sizes = (size for size, kinds in _MOST_KINDS.items() if size <= min(wanted, *map(len, deck)) and len(deck) <= kinds)
    return FEWEST_CARDS if level is Difficulty.EASY else max(sizes, default=FEWEST_CARDS)


def _cast(chance: Random, deck: Deck, size: int) -> tuple[Card, ...]:
    """In the kit's order, but for the rooms, whose order is that of the plan."""
    cast: list[Card] = []
    for kind, cards in enumerate(deck):
        drawn = chance.sample(range(len(cards)), size)
        cast += (cards[at] for at in (drawn if kind == ROOMS else sorted(drawn)))
    return tuple(cast)


def _solution(chance: Random, grid: LogicGrid) -> Rows:
    others = (chance.sample(grid.of(kind), grid.size) for kind in range(1, grid.kinds))
    return tuple(zip(grid.of(SUSPECTS), *others, strict=True))


def _solvable(drafter: Drafter, culprit: int, mixed: bool) -> Iterator[_Draft]:
    """Without end: clues of the drafter's level, the marks that solve them, and the culprit's telltale card."""
    grid, level = drafter.grid, drafter.level
    with_statements = level is Difficulty.EXPERT and grid.size < _MOST_CARDS
    while True:
        if with_statements:
            telltale = drafter.chance.choice(drafter.rows[culprit][1:])
            clues = drafter.with_statements(telltale, mixed)
        else:
            clues = drafter.plain()
        if not clues or not (with_statements or _reads_well(clues, grid, level)):
            continue
        solver = Solver(grid, clues)
        if solver.solve(level.hardest_step) is not level.hardest_step:
            continue
        if with_statements and mixed and all(mark.technique is not Technique.LIAR for mark in solver.marks.values()):
            continue
        if with_statements:
            telltales = {culprit: telltale}
        else:
            # Each suspect's card that is found last: any of them must do for the last clue.
            telltales = dict(box for box, mark in solver.marks.items() if mark.ticked and box[0] < grid.size)
        if all(_takes_work(solver.marks, box, level) for box in telltales.items()):
            yield clues, solver.marks, telltales[culprit]


def _takes_work(marks: dict[Pair, Mark], box: Pair, level: Difficulty) -> bool:
    """Whether a tick rests on two clues or more, and on a step of the puzzle's level."""
    behind = marks_behind(marks, [box])
    clues = {mark.clue for mark in behind} - {None}
    return len(clues) > 1 and any(mark.technique.difficulty is level.hardest_step for mark in behind)


def _reads_well(clues: Sequence[Clue], grid: LogicGrid, level: Difficulty) -> bool:
    """Few enough for the page, of several forms, and with a use for the plan."""
    forms = Counter(clue.form for clue in clues)
    traits = [clue.cards[:-1] for clue in clues if clue.form is ClueForm.TRAIT]
    return (
        len(clues) <= (grid.kinds - 1) * (grid.size - 1) + 3
        and len(forms) >= _FEWEST_FORMS
        and 2 * max(forms.values()) <= len(clues)
        and forms[ClueForm.ONE] + forms[ClueForm.SOME] <= 2
        and forms[ClueForm.DIFFERENT] <= 1
        and len(set(traits)) == len(traits) <= MOST_TRAITS  # two about one trait would seem to be about one person
        and (ClueForm.IS in forms if level is Difficulty.EASY else not _ON_THE_PLAN.isdisjoint(forms))
    )
