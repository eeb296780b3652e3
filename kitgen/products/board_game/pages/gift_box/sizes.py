"""How large the box must be for what goes in it. Lengths are in millimetres."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.press.pieces import Leaflet, Part, Piece, Poster, Stock
from kitgen.paper.press.printable_area import piece_room
from kitgen.products.board_game.pages.extras.boxes import CARD_THICKNESS, deck_cartons, travel_cartons
from kitgen.products.board_game.pages.extras.die import DIE_SIDE
from kitgen.products.board_game.pages.tokens import FOOT

_PLAY = 5.0  # between the tray's folds and its contents: two walls of up to three layers, and a crooked fold
_LID_CLEARANCE = 3.0  # the lid's two walls, and air
_GRIP = 6.0  # of the tray shows under the lid, to pull it by
_SHALLOWEST = 40.0  # a side has room for the title and the faces
_HEADROOM = 4.0
_THICKNESS = {Stock.CARDBOARD: 2 * CARD_THICKNESS, Stock.PAPER: 0.2}  # of a layer, with the air that a fold traps
_SHOP_BOARD, _RULEBOOK = 2.0, 3.0  # how thick they may be
_LOOSE = 0.5  # how much of a heap of tokens is tokens


class Shell(NamedTuple):
    """The lid or the tray, from fold to fold."""

    length: float
    width: float
    depth: float


class _Sheaf(NamedTuple):
    """Something that lies flat in the tray."""

    length: float
    width: float
    thickness: float

    @classmethod
    def of(cls, across: float, down: float, thickness: float) -> "_Sheaf":
        return cls(max(across, down), min(across, down), thickness)

    def folded_into(self, length: float, width: float) -> "_Sheaf":
        if self.length <= length + 1e-6 and self.width <= width + 1e-6:
            return self
        return self.of(self.length / 2, self.width, 2 * self.thickness).folded_into(length, width)


def lid_and_tray(brief: Brief, parts: Sequence[Part]) -> tuple[Shell, Shell]:
    """The smallest that hold one set of these parts. The lid's top is one sheet, so anything larger is folded."""
    room = [side - _PLAY - _LID_CLEARANCE for side in sorted(piece_room(brief.options), reverse=True)]
    pile = [sheaf.folded_into(*room) for sheaf in _sheaves(brief, parts)]
    length, width = max(sheaf.length for sheaf in pile), max(sheaf.width for sheaf in pile)
    tokens = [item for part in parts if part.name == "tokens" for item in part.items if isinstance(item, Piece)]
    # A standing token covers half its net; the other half allows for its pawn.
    heap = sum(each.width * each.height * (FOOT if each.folds else 1) for each in tokens) / _LOOSE / (length * width)
    depth = sum(sheaf.thickness for sheaf in pile) + max(_cards_depth(brief, length, width), DIE_SIDE, heap) + _HEADROOM
    tray = Shell(length + _PLAY, width + _PLAY, math.ceil(max(_SHALLOWEST, depth)))
    return Shell(tray.length + _LID_CLEARANCE, tray.width + _LID_CLEARANCE, tray.depth - _GRIP), tray


def _cards_depth(brief: Brief, length: float, width: float) -> float:
    """Of the deck in as many piles as it takes, or in its own boxes."""
    carton, copies = (travel_cartons if brief.options.travel else deck_cartons)(brief)
    ways = ((length, width), (width, length))
    abreast = max(1, *((across // carton.width) * (down // carton.height) for across, down in ways))
    return carton.depth * math.ceil(copies / abreast)


def _sheaves(brief: Brief, parts: Sequence[Part]) -> Iterator[_Sheaf]:
    """The board, the rulebook, and each pile of sheets of paper."""
    for item in (item for part in parts for item in part.items):
        if isinstance(item, Poster):
            yield _folded_board(brief, item)
        elif isinstance(item, Leaflet):
            yield _Sheaf.of(item.width, item.height, _RULEBOOK)
        elif item.stock is Stock.PAPER:
            yield _Sheaf.of(item.width, item.height, item.copies * _THICKNESS[item.stock])


def _folded_board(brief: Brief, board: Poster) -> _Sheaf:
    """Folded on its one seam each way, or else in equal parts: three uneven tiles would overhang each other."""
    each_way = math.isqrt(brief.options.board_pages)
    across, down = (
        max(seams[0], side - seams[0]) if len(seams) == 1 else side / each_way
        for side, seams in ((board.width, board.seams_across), (board.height, board.seams_down))
    )
    layer = _SHOP_BOARD if brief.options.copy_shop else _THICKNESS[board.stock]
    return _Sheaf.of(across, down, brief.options.board_pages * layer)
