"""The board: `poster` prints it, `minimap` draws it small. Both come from the map that the engine walks."""

from kitgen.products.board_game.pages.board.minimap import Minimap, minimap_of

__all__ = ["Minimap", "minimap_of"]
