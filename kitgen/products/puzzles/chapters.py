"""A book's chapters, and the news of the big case that comes before each. None of it looks at who did it."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.kit.model.card import Card
from kitgen.products.puzzles.casebook import Casebook
from kitgen.products.puzzles.grid import SUSPECTS
from kitgen.products.puzzles.puzzle import Puzzle

_STAGES = 4  # of the inspector's story, in `puzzle_book.chapters`
_FEWEST_PUZZLES = 2  # in a chapter
_MOST_NEWS = 5  # cards on one page


class Chapter(NamedTuple):
    number: int
    stage: int  # which title and letter it has
    puzzles: Sequence[Puzzle]
    cleared: Sequence[Card]  # cards that the big case does without
    rumoured: Sequence[Card]  # suspects of the big case, whose secrets come out at its end


def chapters_of(casebook: Casebook) -> list[Chapter]:
    """Between them they have a rumour about each suspect of the big case, and clear as many cards as fit."""
    puzzles, big_case = casebook.puzzles, casebook.big_case
    count = max(1, min(_STAGES, len(puzzles) // _FEWEST_PUZZLES))
    spare = [card for cards in casebook.deck for card in cards if card not in big_case.cards]
    chapters = []
    for at in range(count):
        rumoured = big_case.of(SUSPECTS)[count - 1 - at :: count]
        own = [puzzle for place, puzzle in enumerate(puzzles) if place * count // len(puzzles) == at]
        stage = _STAGES - 1 if 0 < at == count - 1 else at
        chapters.append(Chapter(at + 1, stage, own, spare[at::count][: _MOST_NEWS - len(rumoured)], rumoured))
    return chapters
