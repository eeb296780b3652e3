"""The panels to cut out: the lid's top, the tray's bottom, and four sides for each."""

from collections.abc import Callable
from dataclasses import replace

from kitgen.paper.artwork import ornament
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.folding_nets import Net, corners, edges, flap
from kitgen.paper.draw.geometry import Box, rectangle
from kitgen.paper.draw.paint import decor
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Part, Piece
from kitgen.products.board_game.pages.catalog import EVERY_PART, GIFT_BOX, draw_part
from kitgen.products.board_game.pages.gift_box.back import back_face
from kitgen.products.board_game.pages.gift_box.lid import end_face, side_face, top_face
from kitgen.products.board_game.pages.gift_box.sizes import Shell, lid_and_tray
from kitgen.products.board_game.pages.rulebook.book import cover_alone

_TAB, _HEM = 11.0, 10.0
_BLEED = 1.0
_PATTERN = 1.4


def draw_gift_box(brief: Brief, draw: Callable[[Brief, str], Part] = draw_part) -> Part:
    """A box that fits the other parts, as `draw` makes them, and shows them laid out on its back."""
    whole = replace(brief, reprint=()) if brief.reprint else brief
    parts = [cover_alone(brief) if name == "rulebook" else draw(whole, name) for name in EVERY_PART]
    lid, tray = lid_and_tray(brief, parts)
    pieces = [
        _panel(brief, "top", lid, top_face(brief, lid.length, lid.width)),
        _panel(brief, "bottom", tray, back_face(brief, parts, tray.length, tray.width)),
        *(_wall(brief, shell, shell is lid, is_end) for shell in (lid, tray) for is_end in (False, True)),
    ]
    return Part(GIFT_BOX, " / ".join(brief.says("gift_box.title")), tuple(pieces))


def _panel(brief: Brief, name: str, shell: Shell, face: Sketch) -> Piece:
    """It has no tabs: it is glued on those of the sides, or on a shoe box."""
    front, box = Sketch(), Box(0, 0, shell.length, shell.width)
    front.place(ornament.ground(brief, *box.inset(-_BLEED)[2:], _PATTERN), -_BLEED, -_BLEED)
    front.place(face)
    mark = Box(box.right - 15, box.bottom - 13, 7, 6)
    return Piece(name, box.width, box.height, front, bleed=_BLEED, cut=rectangle(box), set_mark=mark)


def _wall(brief: Brief, shell: Shell, is_lid: bool, is_end: bool) -> Piece:
    """Two alike: a tab for the panel, a hem that stiffens the open edge, and on an end, a tab for each corner."""
    net, name = Net(brief), "lid" if is_lid else "tray"
    wall = Box(0, 0, shell.width if is_end else shell.length, shell.depth)
    top, right, bottom, left = edges(corners(wall))
    closed, hemmed = (top, bottom) if is_lid else (bottom, top)
    outside = net.add(corners(wall)) + net.add(flap(hemmed, _HEM, 2))
    net.art.fill(outside, decor(brief.palette.colours.ground))
    net.art.place(ornament.ground(brief, wall.width, wall.height, _PATTERN))
    # The tray's sides show once the lid is off; the cast is not printed on them again.
    net.art.place((end_face if is_end or not is_lid else side_face)(brief, wall.width, wall.height))
    # Mitred, so that the four tabs lie flat beside each other under the panel.
    net.glue_tab(closed, _TAB, _TAB + 1, "· " + " / ".join(brief.says(f"gift_box.tabs.{name}")))
    for edge in (left, right) if is_end else ():
        net.glue_tab(edge, _TAB, 3)
    return net.piece(f"{name}-{'end' if is_end else 'side'}", copies=2)
