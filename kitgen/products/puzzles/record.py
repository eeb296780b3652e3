"""A puzzle as `puzzles.json` has it."""

from collections.abc import Sequence
from typing import Any

from kitgen.kit.mentions import unstressed
from kitgen.kit.model.kit import Kit
from kitgen.products.puzzles.clues import Claim
from kitgen.products.puzzles.puzzle import Puzzle
from kitgen.products.puzzles.reasoning import Reasoning
from kitgen.products.puzzles.sentences import Sentences


def record_of(kit: Kit, puzzle: Puzzle, languages: Sequence[str]) -> dict[str, Any]:
    """Its texts are in the first language. A clue has its `translation` too if there is a second."""
    ids, grid = [card.id for card in puzzle.cards], puzzle.grid
    words = [Sentences(kit, puzzle, language) for language in languages]
    reasoning = Reasoning(words[0])

    def claim(parts: Claim) -> list[Any]:
        return [parts[0], *(ids[part] if parts[0] == "with" else claim(part) for part in parts[1:])]

    def texts(sentences: Sequence[str]) -> dict[str, str]:
        return dict(zip(("text", "translation"), map(unstressed, sentences), strict=False))

    clues = zip(puzzle.clues, *(each.clues() for each in words), strict=True)
    return {
        "number": puzzle.number,
        "level": puzzle.level.value,
        "cards": {puzzle.of(kind)[0].kind.key: [ids[card] for card in grid.of(kind)] for kind in range(grid.kinds)},
        "neighbours": [[ids[room] for room in door] for door in puzzle.plan.doors],
        "clues": [texts(sentences) | {"claim": claim(clue.claim)} for clue, *sentences in clues],
        "reveal": texts([each.reveal() for each in words]) | {"card": ids[puzzle.telltale]},
        "solution": [[ids[card] for card in row] for row in puzzle.solution],
        "culprit": ids[puzzle.culprit],
        "hint": unstressed(reasoning.hint()),
        "steps": [unstressed(step) for step in reasoning.steps()],
    }
