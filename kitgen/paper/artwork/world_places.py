"""The picture of a place that has no drawing, in a world: a doorway of that world, whose sign tells which."""

from functools import lru_cache

from kitgen.kit.model.card import Card, Role
from kitgen.kit.model.picture import Picture
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.monograms import STAGE, initials
from kitgen.paper.artwork.symbols import letter_shapes
from kitgen.paper.artwork.tones import tones
from kitgen.paper.draw.images.emoji import drawable_part
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, legible
from kitgen.paper.draw.sketch import Sketch

# What is drawn in these violets is printed in the card's own colour.
_CARD_TONES = {"#aa88cc": "light", "#8866aa": "base", "#664488": "shade", "#442266": "dark"}


@lru_cache(maxsize=256)
def world_place(brief: Brief, card: Card) -> Sketch | None:
    """A world's stock picture for a place with no drawing, centred on the origin; None for other cards or no world."""
    world = brief.style.world
    if world is None or not _lacks_drawing(card):
        return None
    places, tone = world.numbered("places/place"), tones(brief, card.colour)
    place = places[[each for each in brief.game.kit.of(card.kind) if _lacks_drawing(each)].index(card) % len(places)]
    swaps = (
        *world.in_colours(brief.palette.colours),
        *((drawn, getattr(tone, name)) for drawn, name in _CARD_TONES.items()),
    )
    sketch, sign = Sketch(), world.outline(f"{place}-sign").bounds
    sketch.place(world.sketch(place, swaps, STAGE))
    if emoji := _emoji(card):
        sketch.picture(emoji, sign)
    else:
        letters = letter_shapes(brief.typefaces.display, initials(brief, card), sign.width, 0.75 * sign.height)
        sketch.fill(letters.placed(*sign.centre), Paint(tone.dark, legible(tone.shade, WHITE), BLACK))
    return sketch


def _lacks_drawing(card: Card) -> bool:
    return card.kind.role is Role.PLACE and (card.picture is None or bool(card.picture.emoji))


def _emoji(card: Card) -> Picture | None:
    return card.picture if card.picture and drawable_part(card.picture.emoji) else None
