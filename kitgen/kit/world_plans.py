"""The floor plans that a world has of its own, in `content/worlds/<world>/plans.yaml`."""

from dataclasses import replace
from typing import Any

from kitgen.kit.model.board import VOID, Board
from kitgen.kit.model.game import Game
from kitgen.support.resources import CONTENT, content


def world_plans(world: str, use: str) -> dict[int, Any]:
    """By number of rooms: those that are `played`, or those that are only `drawn` in place of the usual house."""
    file = f"worlds/{world}/plans.yaml"
    return dict(content(file).get(use, {})) if world and (CONTENT / file).is_file() else {}


def has_outline_of(board: Board, world: str) -> bool:
    """Whether a map covers just the squares of one of a world's plans, wherever its doors and walls are."""
    plans = (*world_plans(world, "played").values(), *world_plans(world, "drawn").values())
    return any(_outline(plan["map"].split()) == _outline(board.rows) for plan in plans)


def as_drawn(game: Game, world: str) -> Board:
    """The game's board, less any squares of its rooms that the world leaves out. An author's own map loses none."""
    board = game.board
    if game.kit.board or game.kit.layout or not (plan := world_plans(world, "drawn").get(len(board.letters))):
        return board
    drawn = replace(board, rows=tuple(plan["map"].split()))
    plays_alike = (drawn.corridors, drawn.doors, drawn.starts) == (board.corridors, board.doors, board.starts)
    return drawn if plays_alike else board


def _outline(rows: list[str] | tuple[str, ...]) -> list[list[bool]]:
    return [[mark == VOID for mark in row] for row in rows]
