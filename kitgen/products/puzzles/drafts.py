"""Sets of clues that leave only one solution, and would not if any one were taken away."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import and_
from random import Random

from kitgen.products.puzzles.clues import Clue, ClueForm, allowed_by, clue_of
from kitgen.products.puzzles.grid import ROOMS, SUSPECTS, LogicGrid, RoomPlan, Rows, fillings
from kitgen.products.puzzles.solver import Difficulty

# How often each form is drawn: for easy, medium, hard and expert.
_WEIGHTS = {
    ClueForm.IS: (5, 3, 1, 2),
    ClueForm.NOT: (4, 2, 1, 1),
    ClueForm.EITHER: (2, 2, 3, 5),
    ClueForm.NEITHER: (1, 2, 3, 2),
    ClueForm.EITHER_SUSPECT: (1, 1, 1, 2),
    ClueForm.NEITHER_SUSPECT: (1, 1, 2, 1),
    ClueForm.DIFFERENT: (0, 1, 2, 1),
    ClueForm.NEXT: (1, 2, 2, 2),
    ClueForm.APART: (0, 1, 1, 0),
    ClueForm.ONE: (0, 1, 2, 1),
    ClueForm.SOME: (0, 0, 1, 0),
    ClueForm.TRAIT: (4, 4, 3, 4),
}
_BESIDE_STATEMENTS = (
    *(ClueForm.IS, ClueForm.NOT, ClueForm.EITHER, ClueForm.NEITHER),
    *(ClueForm.EITHER_SUSPECT, ClueForm.NEITHER_SUSPECT, ClueForm.NEXT, ClueForm.NEXT),
)
_MOST_DRAWS = 60  # of clues to go with some statements, before those are given up


class Drafter:
    """Draws true clues for one solution. `traits` are the groups of suspects that a trait picks out."""

    def __init__(
        self,
        chance: Random,
        grid: LogicGrid,
        plan: RoomPlan,
        rows: Rows,
        level: Difficulty,
        traits: Iterable[tuple[int, ...]],
    ) -> None:
        self.chance, self.grid, self.plan, self.rows, self.level = chance, grid, plan, rows, level
        self.traits, self.ways = list(traits), fillings(grid)
        self.truth = reduce(and_, (self.ways.ticking[row[0], card] for row in rows for card in row[1:]))

    def plain(self) -> list[Clue]:
        """Clues are drawn until one solution is left, and the spare ones dropped."""
        forms = [form for form in _WEIGHTS if self.traits or form is not ClueForm.TRAIT]
        weights = [_WEIGHTS[form][list(Difficulty).index(self.level)] for form in forms]
        allowed: dict[Clue, int] = {}
        left = self.ways.every
        while left != self.truth:
            on_the_plan = not allowed and self.level is not Difficulty.EASY
            form = ClueForm.NEXT if on_the_plan else self.chance.choices(forms, weights)[0]
            clue, fits = self._true_clue(form)
            if left & ~fits:
                allowed[clue], left = fits, left & fits
        return self._needed(allowed, self.ways.every)

    def with_statements(self, telltale: int, mixed: bool) -> list[Clue]:
        """Clues, then a statement by each suspect; or nothing, if this try comes to nothing.

        These clues depend on who is guilty. So they name all the suspects equally often, and in no order.
        `mixed` statements may be about any kind of card, and no two of them contradict each other outright.
        """
        chance, grid = self.chance, self.grid
        speakers = chance.sample(grid.of(SUSPECTS), grid.size)
        shift = chance.choice((0, 1))  # all speak of themselves, or each of another
        spoken_of = zip(speakers, speakers[shift:] + speakers[:shift], strict=True)
        statements = dict(self._statement(speaker, telltale, subject, mixed) for speaker, subject in spoken_of)
        if mixed and len({telltale, *(clue.cards[-1] for clue in statements)}) <= grid.size:
            return []
        allowed: dict[Clue, int] = {}
        left = stated = self._left(statements.values())
        for _ in range(_MOST_DRAWS):
            clue, fits = self._true_clue(chance.choice(_BESIDE_STATEMENTS))
            if left & ~fits and set(self._named(allowed)).isdisjoint(clue.cards):
                allowed[clue], left = fits, left & fits
            if left == self.truth:
                clues = self._needed(allowed, stated)
                known = self._left(allowed[clue] for clue in clues)
                if len(self._named(clues)) in (0, grid.size):
                    spoken = self._needed(statements, known)
                    return [*clues, *spoken] if len(spoken) == grid.size else []
                break
        return []

    def _named(self, clues: Iterable[Clue]) -> list[int]:
        return [card for clue in clues for card in clue.cards if card < self.grid.size]

    def _needed(self, allowed: dict[Clue, int], known: int) -> list[Clue]:
        """These clues, shuffled, without those that can be spared among the fillings that are `known` to be left."""
        kept = dict(allowed)
        for clue in reversed(allowed):
            if known & self._left(fits for other, fits in kept.items() if other is not clue) == self.truth:
                del kept[clue]
        return self.chance.sample(list(kept), len(kept))

    def _left(self, allowed: Iterable[int]) -> int:
        return reduce(and_, allowed, self.ways.every)

    def _statement(self, speaker: int, telltale: int, subject: int, mixed: bool) -> tuple[Clue, int]:
        kinds = [kind for kind in range(1, self.grid.kinds) if mixed or kind != self.grid.kind(telltale)]
        kind = self.chance.choice(kinds)
        card = self.rows[subject][kind]
        if telltale in self.rows[speaker]:
            card = self.chance.choice([other for other in self.grid.of(kind) if other != card])
        return _clue_and_fillings(ClueForm.STATEMENT, (speaker, telltale, subject, card), self.plan, self.grid)

    def _true_clue(self, form: ClueForm) -> tuple[Clue, int]:
        while True:
            clue, fits = _clue_and_fillings(form, self._cards(form), self.plan, self.grid)
            if fits & self.truth:
                return clue, fits

    def _cards(self, form: ClueForm) -> tuple[int, ...]:
        """Any cards that suit a form, whether or not they make it true."""
        chance, grid = self.chance, self.grid

        def one(kind: int) -> int:
            return chance.choice(grid.of(kind))

        def two(kind: int) -> Sequence[int]:
            return chance.sample(grid.of(kind), 2)

        # A suspect is always the subject of its sentence.
        told = chance.randrange(1, grid.kinds)
        subject = chance.choice([SUSPECTS, *(kind for kind in range(grid.kinds) if kind != told)])
        match form:
            case ClueForm.IS | ClueForm.NOT:
                return one(subject), one(told)
            case ClueForm.EITHER | ClueForm.NEITHER:
                return one(subject), *two(told)
            case ClueForm.EITHER_SUSPECT | ClueForm.NEITHER_SUSPECT:
                return *two(SUSPECTS), one(told)
            case ClueForm.TRAIT:
                return *chance.choice(self.traits), one(told)
            case ClueForm.DIFFERENT:
                return tuple(map(one, sorted(chance.sample(range(grid.kinds), 3))))
            case ClueForm.ONE | ClueForm.SOME:
                first, second = two(SUSPECTS)
                other_kinds = (kind for kind in range(1, grid.kinds) if kind != told)
                return first, one(told), second, one(chance.choice(list(other_kinds)))
        movable = chance.choice([kind for kind in range(grid.kinds) if kind != ROOMS])
        if self.level is Difficulty.EASY:
            # Next door to a named room. What follows from two people being neighbours, wherever they are, is not easy.
            return one(movable), one(ROOMS)
        other = movable if form is ClueForm.APART else chance.randrange(grid.kinds)
        return tuple(two(movable)) if other == movable else (one(movable), one(other))


@lru_cache(maxsize=8192)
def _clue_and_fillings(form: ClueForm, cards: tuple[int, ...], plan: RoomPlan, grid: LogicGrid) -> tuple[Clue, int]:
    clue = clue_of(form, cards, plan)
    return clue, allowed_by(clue.claim, fillings(grid))
