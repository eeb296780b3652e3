"""The board's shapes and paints, by the theme's ornament."""

from dataclasses import replace
from typing import NamedTuple

from kitgen.draw.paint import BLACK, WHITE, Paint, decor, grey, legible, luminance, mix
from kitgen.model.card import Card, Kind
from kitgen.model.text import Text
from kitgen.model.theme import FLOORS
from kitgen.parts.brief import Brief

RED = Paint("#cf1f25", "#cf1f25", BLACK)  # the first start is red whatever the theme
_STONE = "#8d8f96"


class Curves(NamedTuple):
    """How far corners are rounded, in squares."""

    tile: float
    room: float
    outer: float  # a room's corner on the outside of the map


_CURVES = {
    "ribs": Curves(0.26, 0.62, 1.0),
    "dots": Curves(0.2, 0.5, 0.9),
    "deco": Curves(0, 0, 0),
    "lines": Curves(0.06, 0.14, 0.3),
}


class Look:
    """What every layer of the board is painted with."""

    def __init__(self, brief: Brief) -> None:
        theme = brief.game.kit.theme
        colours = theme.colours
        self.ornament, self.curves = theme.ornament, _CURVES[theme.ornament]
        self.dark = dark = mix(colours.ink, BLACK, 0.2 if luminance(colours.ink) < 0.1 else 0.7)
        self.wall = decor(mix(colours.trim, dark, 0.72) if theme.ornament == "ribs" else dark)
        self.inlay = decor(colours.paper if theme.ornament == "dots" else mix(colours.trim, colours.accent, 0.5))
        self.thin_wall = Paint(None, legible(colours.trim, WHITE), BLACK)
        self.grout = decor(mix(colours.corridor, colours.trim, 0.72))
        self.tile = Paint(colours.corridor, mix(colours.corridor, WHITE, 0.68), WHITE)
        self.other_tile = self.tile._replace(colour=mix(colours.corridor, WHITE, 0.3))
        self.tile_edge = Paint(None, mix(colours.corridor, colours.trim, 0.6), "#707070")
        self.mark = Paint(dark, dark, BLACK)
        self.panel = Paint(dark, WHITE, WHITE)
        self.edge = Paint(colours.accent, legible(colours.trim, WHITE), BLACK)


def floor_paints(colour: str) -> tuple[Paint, Paint, Paint]:
    """A floor's ground, the areas of its pattern, and the lines of its pattern."""
    ground = mix(colour, WHITE, 0.22)
    shade = mix(colour, BLACK, 0.1) if luminance(colour) > 0.05 else mix(colour, WHITE, 0.4)
    pale = mix(shade, WHITE, 0.62)
    return (
        Paint(ground, mix(colour, WHITE, 0.93), WHITE),
        Paint(mix(ground, shade, 0.6), mix(colour, WHITE, 0.84), None),
        Paint(shade, pale, grey(mix(pale, WHITE, 0.3))),
    )


def room_card(brief: Brief, room: str) -> Card:
    """A room's card, with a floor; or a stand-in, since a map may have a room that has none."""
    rooms = brief.game.kit.of(Kind.ROOM)
    at, card = next(
        ((at, card) for at, card in enumerate(rooms) if card.id == room),
        (0, Card(room, Kind.ROOM, Text.of(room), _STONE)),
    )
    if room in brief.game.board.closed:
        return replace(card, colour=_STONE)
    return card if card.floor else replace(card, floor=FLOORS[at % len(FLOORS)])
