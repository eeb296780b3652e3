"""A square of letters that holds the answers' words, and near misses of all the words."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.props import prop_name
from kitgen.products.hunt.rude_words import is_rude, rude_spans
from kitgen.products.hunt.task import Task, TaskRequest, spelled, split
from kitgen.products.hunt.tasks.maze import Cell
from kitgen.support.words.catalog import entry, say

_WAYS = ((1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1))
_SIZES = {AgeGroup.CHILD: (10, 2), AgeGroup.TEEN: (13, 4), AgeGroup.ADULT: (14, 8)}  # the side, and how many ways
_TRIES = 60


@dataclass(frozen=True)
class WordSearch(Task):
    """A label is a word. With two languages it has a translation, which is in the square if the word is."""

    name = "word-search"
    wants_pencil = True
    rows: tuple[str, ...]
    words: dict[str, dict[str, str]]  # by label, then by language
    ways: int

    @classmethod
    def suits(cls, request: TaskRequest) -> bool:
        return request.group in _SIZES

    @classmethod
    def make(cls, request: TaskRequest, dice: Random) -> "WordSearch":
        side, ways = _SIZES[request.group]
        known = _words(request)
        side = max(side, *(len(word) for words in known.values() for word in words.values()))
        while True:
            labels = dice.sample(list(known), request.labels)
            answers, decoys = split(labels, request)
            hidden, absent = ({word for label in some for word in known[label].values()} for some in (answers, decoys))
            letters, square = "".join(sorted(hidden | absent)), dict[Cell, str]()
            if not all(_hide(word, square, side, ways, dice) for word in sorted(hidden)):
                continue
            for word in dice.sample(sorted(hidden | absent), len(hidden | absent)):
                # A child is shown a false start; an adult, a word with one wrong letter.
                at = dice.randrange(1, len(word)) if ways == len(_WAYS) else min(3, len(word) - 2)
                rest = word[at + 1 :] if ways == len(_WAYS) else ""
                _hide(word[:at] + dice.choice(letters.replace(word[at], "")) + rest, square, side, ways, dice)
            rows = _filled(square, side, letters, dice)
            if rows and not any(find(word, rows) for word in absent):
                return cls(answers, decoys, rows, {label: known[label] for label in sorted(labels)}, ways)

    @property
    def variant(self) -> str:
        return f"word-search-{self.ways}"

    def working(self, language: str, name_of: Callable[[str], str]) -> dict[str, object]:
        words = [self.words[label][language] for label in self.answers]
        starts = [find(word, self.rows)[0][0] for word in words]
        found = [
            say(language, "hunt_tasks.word-at", word=word, row=y + 1, column=x + 1)
            for word, (x, y) in zip(words, starts, strict=True)
        ]
        return {"answers": found, "row": starts[0][1] + 1}


def _words(request: TaskRequest) -> dict[str, dict[str, str]]:
    """Words by their label, then by language: the names of the world's props, then as many of ours as are needed."""
    languages, known = request.languages, dict[str, dict[str, str]]()
    of_world = ([prop_name(prop, each) for each in languages] for prop in request.props)
    ours = zip(*(entry(each, "hunt_words.words") for each in languages), strict=False)
    for names in (*of_world, *ours):
        words = [spelled(language, name) for language, name in zip(languages, names, strict=True)]
        taken = [word[::way] for each in known.values() for word in each.values() for way in (1, -1)]
        fits = all(word.isalpha() and 5 <= len(word) <= 10 and not is_rude(word) for word in words)
        if fits and not any(word in other or other in word for word in words for other in taken):
            known[words[0]] = dict(zip(languages, words, strict=True))
    return dict(list(known.items())[: request.labels + 2])


def _filled(square: dict[Cell, str], side: int, letters: str, dice: Random) -> tuple[str, ...]:
    """The rows, with random letters in the free squares; none if a rude word could not be kept out."""
    cells = [(x, y) for y in range(side) for x in range(side)]
    grid = {cell: square.get(cell) or dice.choice(letters) for cell in cells}
    firsts = [(cell, way) for way in _WAYS[:4] for cell in cells if (cell[0] - way[0], cell[1] - way[1]) not in grid]
    lines = [[cell for cell in _run(first, way, side) if cell in grid] for first, way in firsts]
    for _ in range(_TRIES):
        rude = [
            [line[at] for at in span] for line in lines for span in rude_spans("".join(map(grid.__getitem__, line)))
        ]
        free = [[cell for cell in run if cell not in square] for run in rude]
        if not all(free):
            break
        if not rude:
            return tuple("".join(grid[x, y] for x in range(side)) for y in range(side))
        grid |= {dice.choice(run): dice.choice(letters) for run in free}
    return ()


def find(word: str, rows: tuple[str, ...]) -> list[list[Cell]]:
    """Every run of squares that spells the word, whichever way it goes."""
    square = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    runs = (_run(start, way, len(word)) for start, letter in square.items() if letter == word[0] for way in _WAYS)
    return [run for run in runs if "".join(square.get(cell, "") for cell in run) == word]


def _run(start: Cell, way: Cell, length: int) -> list[Cell]:
    return [(start[0] + way[0] * step, start[1] + way[1] * step) for step in range(length)]


def _hide(word: str, square: dict[Cell, str], side: int, ways: int, dice: Random) -> bool:
    for _ in range(_TRIES):
        run = _run((dice.randrange(side), dice.randrange(side)), dice.choice(_WAYS[:ways]), len(word))
        letters = dict(zip(run, word, strict=True))
        inside = all(0 <= at < side for at in run[-1])
        if inside and all(square.get(cell, letter) == letter for cell, letter in letters.items()):
            square |= letters
            return True
    return False
