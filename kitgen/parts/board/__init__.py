"""The board: `poster` prints it, `minimap` draws it small. Both come from the map that the engine walks."""

from kitgen.parts.board.minimap import Plan, board_plan

__all__ = ["Plan", "board_plan"]
