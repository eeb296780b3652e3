"""A pawn for each suspect, in its colour and with its symbol."""

import math

from kitgen.kit.model.card import Card, Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import mark_on, suspect_symbol
from kitgen.paper.artwork.folding_nets import Net
from kitgen.paper.draw.geometry import Box, line, polygon, rectangle
from kitgen.paper.draw.paint import KEY, decor, mix, solid
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Piece
from kitgen.products.board_game.pages.board.poster import square_size
from kitgen.products.board_game.pages.tokens import FOOT

_SIDES = 4
_BASE, _SLANT = 13.0, 26.0  # a pyramid that stands inside a square of 16 mm
_COUNTER = 7.5  # fits the squares of a one-page board, and fingers can still pick it up


def pawns(brief: Brief) -> list[Piece]:
    """Pyramids, unless the suspects' tokens are the pawns. Squares too small for either get flat counters."""
    suspects = brief.game.printed(Kind.SUSPECT)
    if brief.options.travel or square_size(brief) < FOOT:
        return [_counter(brief, card) for card in suspects]
    return [] if brief.game.rules.suspects_are_pawns else [_pyramid(brief, card) for card in suspects]


def _counter(brief: Brief, card: Card) -> Piece:
    sketch, box, mark = Sketch(), Box(0, 0, _COUNTER, _COUNTER), mark_on(brief, card.colour)
    sketch.fill(rectangle(box.inset(-1)), decor(brief.palette.colours.ground))
    sketch.shape(rectangle(box.inset(0.6), 1.2), solid(card.colour), mark, 0.25)
    sketch.fill(suspect_symbol(brief, card, *box.centre, _COUNTER * 0.62), mark)
    return Piece(f"pawn-{card.id}", box.width, box.height, sketch, bleed=1)


def _pyramid(brief: Brief, card: Card) -> Piece:
    net, mark = Net(brief), mark_on(brief, card.colour)
    apex, height = 2 * math.asin(_BASE / 2 / _SLANT), math.sqrt(_SLANT**2 - _BASE**2 / 4)

    def across(top: float, bottom: float) -> list[tuple[float, float]]:
        """The part of an upright face between two fractions of its height."""
        return [
            (side * share * _BASE / 2, share * height)
            for side, share in ((-1, top), (1, top), (1, bottom), (-1, bottom))
        ]

    face = Sketch()
    face.shape(polygon(across(0, 1)), solid(card.colour), decor(card.colour), 0.1)
    face.fill(polygon(across(0, 0.3)), decor(brief.palette.colours.ground))
    face.fill(polygon(across(0.3, 0.34)) + polygon(across(0.93, 0.955)), mark)
    face.fill(polygon(across(0.955, 1)), decor(mix(card.colour, brief.palette.colours.ink, 0.45)))
    face.fill(suspect_symbol(brief, card, 0, height * 0.745, 7), mark)
    turns = [apex * (corner - _SIDES / 2) for corner in range(_SIDES + 1)]
    feet = [(-_SLANT * math.sin(turn), _SLANT * math.cos(turn)) for turn in turns]
    for side in range(_SIDES):
        net.add([(0, 0), feet[side], feet[side + 1]])
        net.art.place(face, turn=math.degrees(turns[side] + apex / 2))
    net.glue_tab(((0, 0), feet[0]), 4.2, 8.5)
    # On the offcut, the pawn as it will stand.
    folded = polygon([(0, 0), (2.8, 6), (0.6, 7.2), (-2.8, 6.3)]) + line(0, 0, 0.6, 7.2)
    net.art.stroke(folded.placed(feet[-1][0] + 3.6, 0.4), KEY, 0.25, round_ends=True)
    return net.piece(f"pawn-{card.id}")
