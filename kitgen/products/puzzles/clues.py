"""The forms of clue, and what each claims."""

from enum import StrEnum
from functools import lru_cache, reduce
from itertools import combinations, permutations
from operator import and_, or_
from typing import Any, NamedTuple

from kitgen.products.puzzles.grid import Fillings, LogicGrid, RoomPlan, pair

Claim = tuple[Any, ...]  # ("with", card, card), ("not", a `with`), or "and", "or" or "one" followed by claims


class ClueForm(StrEnum):
    """Each is noted with its cards. `who` and `other` stand for whoever has that card."""

    IS = "is"  # who, card
    NOT = "not"
    EITHER = "either"  # who, two cards of one kind
    NEITHER = "neither"
    EITHER_SUSPECT = "either-suspect"  # two suspects, card
    NEITHER_SUSPECT = "neither-suspect"
    DIFFERENT = "different"  # three cards of three kinds, which three people have
    NEXT = "next"  # who, other: in neighbouring rooms. Only `other` may be a room
    APART = "apart"  # two cards of one kind: not in neighbouring rooms
    ONE = "one"  # two pairs, of which exactly one goes together
    SOME = "some"  # two pairs, of which at least one goes together
    TRAIT = "trait"  # the suspects who have one trait, then a card that one of them has
    STATEMENT = "statement"  # a speaker, the culprit's card, then a pair: true unless the speaker has that card


class Clue(NamedTuple):
    form: ClueForm
    cards: tuple[int, ...]
    claim: Claim


class Case(NamedTuple):
    """One way for a claim to be true: the boxes that it ticks and crosses."""

    ticks: int
    crosses: int


def clue_of(form: ClueForm, cards: tuple[int, ...], plan: RoomPlan) -> Clue:
    return Clue(form, cards, _claim(form, cards, plan))


def _claim(form: ClueForm, cards: tuple[int, ...], plan: RoomPlan) -> Claim:
    first, *rest = cards
    match form:
        case ClueForm.IS:
            return ("with", *cards)
        case ClueForm.NOT:
            return ("not", ("with", *cards))
        case ClueForm.EITHER:
            return ("one", *(("with", first, card) for card in rest))
        case ClueForm.NEITHER:
            return ("and", *(("not", ("with", first, card)) for card in rest))
        case ClueForm.EITHER_SUSPECT:
            return ("one", *(("with", suspect, cards[2]) for suspect in cards[:2]))
        case ClueForm.NEITHER_SUSPECT:
            return ("and", *(("not", ("with", suspect, cards[2])) for suspect in cards[:2]))
        case ClueForm.DIFFERENT:
            return ("and", *(("not", ("with", *two)) for two in combinations(cards, 2)))
        case ClueForm.ONE | ClueForm.SOME | ClueForm.STATEMENT:
            return ("or" if form is ClueForm.SOME else "one", ("with", *cards[:2]), ("with", *cards[2:]))
        case ClueForm.TRAIT:
            return ("or", *(("with", suspect, cards[-1]) for suspect in cards[:-1]))
    other = cards[1]
    if other in plan.rooms:
        return ("or", *(("with", first, room) for room in plan.rooms if plan.are_neighbours(room, other)))
    ways = (rooms for rooms in permutations(plan.rooms, 2) if plan.are_neighbours(*rooms) == (form is ClueForm.NEXT))
    return ("or", *(("and", ("with", first, here), ("with", other, there)) for here, there in ways))


def allowed_by(claim: Claim, fillings: Fillings) -> int:
    """The fillings of the grid in which a claim is true."""
    word, *parts = claim
    if word == "with":
        return fillings.ticking[pair(*parts)]
    each = [allowed_by(part, fillings) for part in parts]
    if word == "not":
        return fillings.every ^ each[0]
    if word == "one":
        first, second = each
        return first ^ second
    return reduce(and_ if word == "and" else or_, each)


@lru_cache(maxsize=8192)
def cases_of(clue: Clue, grid: LogicGrid) -> list[Case]:
    """The ways in which a reader sees that a clue can be true."""
    # People in neighbouring rooms are two people.
    two_people = grid.bit[clue.cards[0]][clue.cards[1]] if clue.form is ClueForm.NEXT else 0
    return [Case(ticks, crosses | two_people) for ticks, crosses in _cases(clue.claim, grid)]


def _cases(claim: Claim, grid: LogicGrid) -> list[Case]:
    word, *parts = claim
    if word == "with":
        return [Case(grid.bit[parts[0]][parts[1]], grid.rivals[pair(*parts)])]
    if word == "or":
        return [case for part in parts for case in _cases(part, grid)]
    each = [_cases(part, grid)[0] for part in parts]
    if word == "not":
        return [Case(0, each[0].ticks)]
    if word == "one":
        return [Case(true.ticks, true.crosses | false.ticks) for true, false in permutations(each)]
    return [Case(reduce(or_, (case.ticks for case in each)), reduce(or_, (case.crosses for case in each)))]
