"""The pictures on character cards and event cards, and the symbols of the two decks."""

from dataclasses import replace

from kitgen.kit.loading.picture_library import drawing_kinds, drawing_picture
from kitgen.kit.model.card import Card
from kitgen.kit.model.effect_card import EffectCard
from kitgen.kit.model.picture import Picture
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import portrait
from kitgen.paper.artwork.symbols import path
from kitgen.paper.draw.geometry import Box, circle, rectangle, star
from kitgen.paper.draw.images.art_cache import is_svg
from kitgen.paper.draw.images.emoji import drawable_part
from kitgen.paper.draw.paint import BLACK, Paint, decor
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.board_game.pages.effect_cards.decks import EVENTS, POWERS
from kitgen.support.resources import CONTENT, content

_WIDEST = 1.65  # a portrait's width over its height
_FACE = (0.5, 0.43)  # in a drawn bust
# Like the other symbols, each fits a circle of radius 1. No suspect has either.
DECK_SYMBOLS = {
    POWERS: star(-0.14, 0.14, 0.86, 4, 0.36) + star(0.56, -0.56, 0.38, 4, 0.36),
    EVENTS: path("M -.3 -.8 C -.3 -1.06 .3 -1.06 .3 -.8 L .15 .24 C .13 .4 -.13 .4 -.15 .24 Z") + circle(0, 0.74, 0.24),
}


def put_portrait(sketch: Sketch, brief: Brief, suspect: Card, box: Box) -> None:
    """The suspect in a wide box. A picture that would lose its head to the crop stands on the suspect's colour."""
    picture = suspect.picture
    if picture and picture.path and is_svg(picture.path) and not picture.focus:
        suspect = replace(suspect, picture=replace(picture, focus=_FACE))
    window = box
    if picture and picture.path and box.width > _WIDEST * box.height:
        window = Box.around(*box.centre, 1.3 * box.height, box.height)
        sketch.fill(rectangle(box), decor(suspect.colour))
    sketch.place(portrait(brief, suspect, window.width, window.height), window.x, window.y)
    if window is not box:
        sketch.stroke(rectangle(window), brief.palette.keyline._replace(colour=brief.palette.colours.ground), 0.3)


def _named(name: str) -> Picture:
    if name in drawing_kinds():
        return drawing_picture(name)
    return Picture(CONTENT / name) if name.isascii() else Picture(emoji=name)


def _place_and_thing(brief: Brief, event: EffectCard) -> tuple[Picture, Picture | None]:
    """An author's object or emoji stands before the theme's place. Any other picture of theirs is shown alone."""
    pictures, effect = content("event_pictures.yaml"), event.does or "own"
    place, thing = map(_named, pictures.get(brief.game.kit.theme.base, {}).get(effect) or pictures["usual"][effect])
    own = event.picture
    if own is None or (own.emoji and not drawable_part(own.emoji)):
        return place, thing
    return (place, own) if own.emoji or drawing_kinds().get(own.drawing) == "object" else (own, None)


def put_event_picture(sketch: Sketch, brief: Brief, event: EffectCard, box: Box) -> None:
    """A place that fills the box, and a thing on a starburst at its right."""
    (place, thing), colours = _place_and_thing(brief, event), brief.palette.colours
    sketch.picture(place, box)
    if thing:
        radius = min(box.height * 0.44, box.width * 0.185)
        x, y = box.right - radius * 1.08, box.bottom - min(box.height / 2, radius * 1.08)
        sketch.shape(
            star(x, y, radius, 16, 0.86), brief.palette.paper, Paint(colours.ground, colours.trim, BLACK), 0.35
        )
        sketch.picture(thing, Box.around(x, y, radius * (1.12 if thing.emoji else 2.05)), backdrop=bool(thing.emoji))
