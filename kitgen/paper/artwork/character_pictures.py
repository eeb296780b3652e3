"""A character's picture: its bust before a halo, in a frame of any shape."""

from functools import lru_cache

from kitgen.kit.model.card import Card
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.bust_inks import poster_inks
from kitgen.paper.artwork.busts import SIDE, bust
from kitgen.paper.artwork.monograms import BACKDROP, STAGE, backdrop, initials
from kitgen.paper.artwork.symbols import letter_shapes
from kitgen.paper.artwork.tones import tones
from kitgen.paper.draw.geometry import Box, circle, rectangle, star
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, decor, mix, wash
from kitgen.paper.draw.sketch import Sketch

_NARROWEST = 345  # of a bust's width, with its prop and the widest hat
_DEEPEST = 440  # how far down its clothes can be shown
_SMALL = 30  # millimetres: a frame under this has heavier outlines
_HALO_Y, _ROSETTE = 180, (-58, 350)


def put_character(sketch: Sketch, brief: Brief, card: Card, box: Box) -> None:
    """Fill a box with the picture of a card that has a `character`."""
    scale = min(box.height / SIDE, box.width / _NARROWEST)
    top = box.bottom - scale * min(_DEEPEST, (SIDE + box.height / scale) / 2)
    x, window = box.centre[0], rectangle(box)
    sketch.place(backdrop(brief, card), x, top + _HALO_Y * scale, 2 * max(box[2:]) / BACKDROP, clip=window)
    tone, picture = tones(brief, card.colour), Sketch()
    assert card.character
    pale = mix(tone.pale, WHITE, 0.3)
    rim, halo = (pale, poster_inks(card.colour)["halo"]) if card.character.poster else (tone.brass, pale)
    picture.fill(circle(0, _HALO_Y, 146), decor(rim))
    picture.fill(circle(0, _HALO_Y, 141), decor(halo))
    picture.place(_figure(brief, card, min(box[2:]) < _SMALL))
    sketch.place(picture, x, top, scale, clip=window)


@lru_cache(maxsize=128)
def cut_out(brief: Brief, card: Card) -> Sketch:
    """The figure alone, in a square of side STAGE about the origin."""
    sketch = Sketch()
    sketch.place(_figure(brief, card, False), 0, -STAGE / 2, STAGE / SIDE)
    return sketch


@lru_cache(maxsize=512)
def _figure(brief: Brief, card: Card, small: bool) -> Sketch:
    assert card.character
    sketch, tone = Sketch(), tones(brief, card.colour)
    sketch.place(bust(card.character, card.colour, 1.5 if small else 1))
    if card.character.disguised and not brief.game.kit.theme.world:  # a rosette would spoil a world's costume
        ink = Paint(tone.night, tone.night, BLACK)
        sketch.shape(star(*_ROSETTE, 39, 16, 0.86), wash(tone.brass), ink, 2)
        sketch.shape(circle(*_ROSETTE, 29), wash(WHITE), ink, 1.5)
        sketch.fill(letter_shapes(brief.typefaces.bold, initials(brief, card), 40, 33).placed(*_ROSETTE), ink)
    return sketch
