"""The board's shapes and paints, by the theme's style."""

from typing import NamedTuple

from kitgen.kit.model.card import Card, Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, decor, grey, legible, luminance, mix
from kitgen.support.words.text import Text

RED = Paint("#cf1f25", "#cf1f25", BLACK)  # the first start is red whatever the theme
_STONE = "#8d8f96"


class BoardPaints:
    """What every layer of the board is painted with."""

    def __init__(self, brief: Brief) -> None:
        colours = brief.palette.colours
        self.style, self.curves = brief.style, brief.style.curves
        self.swaps = brief.style.world.in_colours(colours) if brief.style.world else ()
        self.dark = dark = mix(colours.ink, BLACK, 0.2 if luminance(colours.ink) < 0.1 else 0.7)
        self.colours = own = brief.style.board_colours(colours, dark)
        self.wall, self.inlay, self.grout = decor(own.wall), decor(own.inlay), decor(own.grout)
        self.thin_wall = brief.palette.keyline
        self.tile = Paint(colours.corridor, mix(colours.corridor, WHITE, 0.76), WHITE)
        self.other_tile = self.tile._replace(colour=mix(colours.corridor, WHITE, 0.3))
        self.tile_edge = Paint(None, mix(colours.corridor, colours.trim, 0.3), "#949494")
        self.mark = Paint(dark, dark, BLACK)
        self.panel = Paint(dark, WHITE, WHITE)
        self.edge = Paint(colours.accent, legible(colours.trim, WHITE), BLACK)


def floor_paints(colour: str) -> tuple[Paint, Paint, Paint]:
    """A floor's ground, the areas of its pattern, and the lines of its pattern."""
    ground = mix(colour, WHITE, 0.22)
    shade = mix(colour, BLACK, 0.1) if luminance(colour) > 0.05 else mix(colour, WHITE, 0.4)
    pale = mix(shade, WHITE, 0.62)
    return (
        Paint(ground, mix(colour, WHITE, 0.95), WHITE),
        Paint(mix(ground, shade, 0.6), mix(colour, WHITE, 0.89), None),
        Paint(shade, pale, grey(mix(pale, WHITE, 0.3))),
    )


class Decor(NamedTuple):
    """How a room looks. A map may have a room without a card; a closed room is grey and has no floor."""

    name: Text
    colour: str
    floor: str
    card: Card | None


def decor_of(brief: Brief, room: str) -> Decor:
    floors = brief.style.floors
    for at, card in enumerate(brief.game.kit.of(Kind.ROOM)):
        if card.id == room and room in brief.game.board.closed:
            return Decor(card.name, _STONE, "", card)
        if card.id == room:
            return Decor(card.name, card.colour, card.floor or floors[at % len(floors)], card)
    return Decor(Text.of(room), _STONE, floors[0], None)
