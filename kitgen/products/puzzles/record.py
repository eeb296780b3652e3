"""A puzzle as `puzzles.json` has it."""

from collections.abc import Sequence
from typing import Any

from kitgen.kit.mentions import unstressed
from kitgen.products.puzzles.casebook import Casebook
from kitgen.products.puzzles.clues import Claim, Clue, ClueForm
from kitgen.products.puzzles.grid import SUSPECTS
from kitgen.products.puzzles.puzzle import Puzzle


def record_of(casebook: Casebook, puzzle: Puzzle, languages: Sequence[str]) -> dict[str, Any]:
    """Its texts are in the first language. A clue has its `translation` too if there is a second."""
    ids, grid = [card.id for card in puzzle.cards], puzzle.grid
    words = [casebook.sentences(puzzle, language) for language in languages]
    reasoning, tale = casebook.reasoning(puzzle, languages[0]), casebook.tale(puzzle, languages[0])

    def claim(parts: Claim) -> list[Any]:
        return [parts[0], *(ids[part] if parts[0] == "with" else claim(part) for part in parts[1:])]

    def texts(sentences: Sequence[str]) -> dict[str, str]:
        return dict(zip(("text", "translation"), map(unstressed, sentences), strict=False))

    def speaker(clue: Clue) -> dict[str, str]:
        return {"speaker": ids[clue.cards[0]]} if clue.form is ClueForm.STATEMENT else {}

    clues = zip(puzzle.clues, *(each.clues for each in words), strict=True)
    return {
        "number": puzzle.number,
        "level": puzzle.level.value,
        "title": tale.title,
        "story": tale.opening,
        "cards": {puzzle.of(kind)[0].kind.key: [ids[card] for card in grid.of(kind)] for kind in range(grid.kinds)},
        "traits": {card.id: casebook.traits_shown(puzzle, card, languages[0]) for card in puzzle.of(SUSPECTS)},
        "neighbours": [[ids[room] for room in door] for door in puzzle.plan.doors],
        "clues": [texts(sentences) | {"claim": claim(clue.claim)} | speaker(clue) for clue, *sentences in clues],
        "reveal": texts([each.reveal() for each in words]) | {"card": ids[puzzle.telltale]},
        "solution": [[ids[card] for card in row] for row in puzzle.solution],
        "culprit": ids[puzzle.culprit],
        "ending": tale.closing,
        "hint": unstressed(reasoning.hint),
        "steps": [unstressed(step) for step in reasoning.steps],
    }
