"""Filling the grid as a person does: always by the easiest step that still yields something."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from enum import Enum, StrEnum, auto
from itertools import combinations
from typing import NamedTuple

from kitgen.products.puzzles.clues import Case, Clue, ClueForm, cases_of
from kitgen.products.puzzles.grid import LogicGrid, Pair, pair

_LONGEST_SUPPOSITION = 2  # marks that follow from it: more than can be held in the head would be guessing
_LONGEST_LIE = 4  # marks that follow from supposing that a suspect is the liar
_TOO_FEW_TO_COMPARE = 3  # cards of a kind; among so few, `NO_OVERLAP` and `SHARED` never find anything new


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def hardest_step(self) -> "Difficulty":
        """An expert's puzzle takes hard steps, among more cards or with a liar."""
        return Difficulty.HARD if self is Difficulty.EXPERT else self


class Technique(Enum):
    READ = auto()  # what a clue says by itself
    TAKEN = auto()  # a tick crosses the rest of its two lines
    LAST = auto()  # one box is left in a line
    LINK = auto()  # two ticks make a third
    REREAD = auto()  # a clue, now that some of its cases are ruled out
    CARRY = auto()  # a tick carries a cross to another part of the grid
    NO_OVERLAP = auto()  # two cards have no possible partner in common
    SHARED = auto()  # two cards of a kind have the same two partners left, so nobody else has those
    SUPPOSE = auto()  # a tick would at once break a clue
    LIAR = auto()  # if this suspect were the one who lies, a clue would soon be broken

    @property
    def difficulty(self) -> Difficulty:
        if self.value <= Technique.LINK.value:
            return Difficulty.EASY
        return Difficulty.MEDIUM if self.value <= Technique.CARRY.value else Difficulty.HARD


class Mark(NamedTuple):
    """A tick or a cross, and why."""

    box: Pair
    ticked: bool
    technique: Technique
    because: tuple[Pair, ...] = ()  # earlier marks
    clue: int | None = None
    about: tuple[tuple[int, ...], ...] = ()  # the cards looked at, each followed by the partners it had left
    following: tuple["Mark", ...] = ()  # what a supposition led to


class Solver:
    """A grid and the marks made in it, in order."""

    def __init__(self, grid: LogicGrid, clues: Sequence[Clue]) -> None:
        self.grid, self.cases = grid, [cases_of(clue, grid) for clue in clues]
        self._lying = [pair(*clue.cards[:2]) for clue in clues if clue.form is ClueForm.STATEMENT]
        self.marks: dict[Pair, Mark] = {}
        self.ticks = self.crosses = 0

    def solve(self, limit: Difficulty) -> Difficulty | None:
        """The difficulty of the hardest step that was needed; None if steps up to the limit do not fill the grid."""
        hard = self._suppose if self.grid.size <= _TOO_FEW_TO_COMPARE else self._compare
        ladder = [(self._link, self._last), (self._reread, self._carry), (self._try_liars, hard)]
        del ladder[list(Difficulty).index(limit) + 1 :]
        hardest = 0
        self._make(self._reread(Technique.READ))
        while len(self.marks) < len(self.grid.boxes):
            rung = next((rung for rung, finders in enumerate(ladder) if self._step(finders)), None)
            if rung is None:
                return None
            hardest = max(hardest, rung)
        return list(Difficulty)[hardest]

    def _step(self, finders: Iterable[Callable[[], Iterable[Mark]]]) -> bool:
        """Make some marks if any can be found: those against suspects first, which explain best."""
        found = []
        for find in finders:
            found.append(list(find()))
            if self._make(mark for mark in found[-1] if mark.box[0] < self.grid.size):
                return True
        return any(map(self._make, found))

    def _make(self, marks: Iterable[Mark]) -> bool:
        """Make these marks, which are all found first, and tell whether any was new."""
        before = len(self.marks)
        for mark in sorted(marks, key=lambda mark: not mark.ticked):
            if mark.box in self.marks:
                continue
            self.marks[mark.box], bit = mark, self.grid.bit[mark.box[0]][mark.box[1]]
            if mark.ticked:
                taken = self.grid.rivals[mark.box] & ~(self.crosses | self.ticks)
                self.marks |= {box: Mark(box, False, Technique.TAKEN, (mark.box,)) for box in self.grid.pairs(taken)}
                self.ticks, self.crosses = self.ticks | bit, self.crosses | taken
            else:
                self.crosses |= bit
        return len(self.marks) > before

    def _left(self, card: int, kind: int) -> tuple[int, ...]:
        return tuple(other for other in self.grid.of(kind) if not self.crosses & self.grid.bit[card][other])

    def _crossed(self, card: int, kind: int) -> tuple[Pair, ...]:
        return tuple(self.grid.pairs(self.grid.lines[card, kind] & self.crosses))

    def _last(self) -> Iterator[Mark]:
        for (card, kind), line in self.grid.lines.items():
            if not line & self.ticks and (line & ~self.crosses).bit_count() == 1:
                (other,) = self._left(card, kind)
                yield Mark(pair(card, other), True, Technique.LAST, self._crossed(card, kind), about=((card, other),))

    def _link(self) -> Iterator[Mark]:
        return self._through_ticks(self.ticks, Technique.LINK)

    def _carry(self) -> Iterator[Mark]:
        return self._through_ticks(self.crosses, Technique.CARRY)

    def _through_ticks(self, marked: int, technique: Technique) -> Iterator[Mark]:
        """Two cards that go together have the same marks against any third."""
        bit, known = self.grid.bit, self.ticks | self.crosses
        for tick in self.grid.pairs(self.ticks):
            for one, other in (tick, tick[::-1]):
                for third, source, target in zip(self.grid.cards, bit[one], bit[other], strict=True):
                    if source & marked and target and not target & known:
                        yield Mark(pair(other, third), technique is Technique.LINK, technique, (tick, pair(one, third)))

    def _against(self, case: Case) -> int:
        """The marks that rule a case out."""
        return case.ticks & self.crosses | case.crosses & self.ticks

    def _grounds(self, cases: Iterable[Case]) -> tuple[Pair, ...]:
        """A few marks that together rule out these cases. A tick is preferred, since it rules out most."""
        chosen = 0
        for case in sorted(cases, key=lambda case: self._against(case).bit_count()):
            if not chosen & (against := self._against(case)):
                best = against & self.ticks or against
                chosen |= best & -best
        return tuple(self.grid.pairs(chosen))

    def _reread(self, technique: Technique = Technique.REREAD) -> Iterator[Mark]:
        for clue, cases in enumerate(self.cases):
            ticks = crosses = ~(self.ticks | self.crosses)
            for case in cases:
                if not self._against(case):
                    ticks, crosses = ticks & case.ticks, crosses & case.crosses
            for ticked, boxes in ((True, ticks), (False, crosses)):
                for box in self.grid.pairs(boxes):
                    bit = self.grid.bit[box[0]][box[1]]
                    others = (case for case in cases if not bit & (case.ticks if ticked else case.crosses))
                    yield Mark(box, ticked, technique, self._grounds(others), clue)

    def _compare(self) -> list[Mark]:
        """The first comparison of two lines that yields something."""
        grid = self.grid
        for kind in range(grid.kinds):
            left = {card: self._left(card, kind) for card in grid.cards if grid.kind(card) != kind}
            for one, other in combinations((card for card in left if len(left[card]) == 2), 2):
                if grid.kind(one) != grid.kind(other) and not {*left[one]} & {*left[other]}:
                    technique, boxes = Technique.NO_OVERLAP, [(one, other)]
                elif grid.kind(one) == grid.kind(other) and left[one] == left[other]:
                    rest = (card for card in grid.of(grid.kind(one)) if card not in (one, other))
                    technique, boxes = Technique.SHARED, [pair(card, taken) for card in rest for taken in left[one]]
                else:
                    continue
                if boxes := [box for box in boxes if box not in self.marks]:
                    because = (*self._crossed(one, kind), *self._crossed(other, kind))
                    about = ((one, *left[one]), (other, *left[other]))
                    return [Mark(box, False, technique, because, about=about) for box in boxes]
        return []

    def _suppose(self) -> list[Mark]:
        """The first tick that breaks a clue within a step or two."""
        for box in self.grid.boxes:
            if box in self.marks:
                continue
            trial = self._supposing(box)
            trial._make([*trial._last(), *trial._link(), *trial._carry()])
            for mark in self._refutations(box, trial, Technique.SUPPOSE):
                if 0 < len(mark.following) <= _LONGEST_SUPPOSITION:
                    return [mark]
        return []

    def _try_liars(self) -> list[Mark]:
        """The suspect who is soonest cleared by supposing that they are the one who lies."""
        found: list[Mark] = []
        for box in self._lying:
            if box in self.marks:
                continue
            trial = self._supposing(box)
            while trial._step((trial._reread, trial._link, trial._last, trial._carry)):
                if refutations := list(self._refutations(box, trial, Technique.LIAR)):
                    found += (mark for mark in refutations if 0 < len(mark.following) <= _LONGEST_LIE)
                    break
        return sorted(found, key=lambda mark: len(mark.following))[:1]

    def _supposing(self, box: Pair) -> "Solver":
        """A copy in which this box is ticked."""
        trial = copy(self)
        trial.marks = dict(self.marks)
        trial._make([Mark(box, True, Technique.SUPPOSE)])
        return trial

    def _refutations(self, box: Pair, trial: "Solver", technique: Technique) -> Iterator[Mark]:
        """A cross for the box that a trial supposed, once for each clue that the trial has broken."""
        for clue, cases in enumerate(self.cases):
            if all(map(trial._against, cases)):
                used = marks_behind(trial.marks, trial._grounds(cases), stop_at=self.marks)
                new = (mark for mark in used if mark.box not in self.marks and mark.box != box)
                following = tuple(mark for mark in new if mark.technique is not Technique.TAKEN)
                because = tuple(mark.box for mark in used if mark.box in self.marks)
                yield Mark(box, False, technique, because, clue, following=following)


def marks_behind(marks: dict[Pair, Mark], boxes: Iterable[Pair], stop_at: Iterable[Pair] = ()) -> list[Mark]:
    """The marks in these boxes and all that they rest on, each after its reasons."""
    found: dict[Pair, Mark] = {}
    ends = set(stop_at)

    def visit(box: Pair) -> None:
        if box not in found:
            for earlier in () if box in ends else marks[box].because:
                visit(earlier)
            found[box] = marks[box]

    for box in boxes:
        visit(box)
    return list(found.values())
