"""What stands for a card wherever it appears: its picture, its colour, its kind's symbol and its own."""

from functools import lru_cache

from kitgen.kit.model.card import Card, Kind, Role
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_photos import put_photo
from kitgen.paper.artwork.character_pictures import cut_out, put_character
from kitgen.paper.artwork.monograms import BACKDROP, STAGE, backdrop, monogram, object_backdrop
from kitgen.paper.artwork.symbols import KIND_SYMBOLS, SUSPECT_SYMBOLS, letter_shapes
from kitgen.paper.artwork.world_places import world_place
from kitgen.paper.draw.geometry import Box, Outline, circle, rectangle
from kitgen.paper.draw.images.art_cache import is_svg
from kitgen.paper.draw.images.emoji import drawable_part
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, contrast, legible, mix, solid
from kitgen.paper.draw.sketch import Sketch

_SYMBOL = 0.34  # a symbol's radius, beside its badge's width
_EMOJI_OBJECT = 0.56  # beside a drawing's frame: as large as the library's objects look


def kind_colour(brief: Brief, kind: Kind) -> str:
    """A kind of card's `#rrggbb`."""
    return brief.game.kit.colour_of(kind)


def kind_paint(brief: Brief, kind: Kind) -> Paint:
    """The paint for a band or panel in a kind's colour; write on it with `palette.on`."""
    return solid(kind_colour(brief, kind))


def kind_symbol(brief: Brief, kind: Kind, x: float, y: float, size: float) -> Outline:
    """The outline of a kind's symbol, such as a bust, a key or a house, centred on a point."""
    return KIND_SYMBOLS[brief.game.kit.symbol_of(kind)].placed(x, y, size / 2)


def suspect_symbol(brief: Brief, card: Card, x: float, y: float, size: float) -> Outline:
    """A suspect's own shape, centred on a point; its number once the shapes have run out."""
    position = brief.game.kit.of(card.kind).index(card)
    if position < len(SUSPECT_SYMBOLS):
        return SUSPECT_SYMBOLS[position].placed(x, y, size / 2)
    return letter_shapes(brief.typefaces.bold, str(position + 1), size * 0.95, size * 0.7).placed(x, y)


def mark_on(brief: Brief, colour: str) -> Paint:
    """The paint that keeps a symbol legible on `solid(colour)`, in each ink mode."""
    colours = brief.palette.colours
    best = max(WHITE, colours.ink, key=lambda shade: contrast(shade, colour))
    return Paint(legible(best, colour), legible(colour, mix(colour, WHITE, 0.82)), BLACK)


@lru_cache(maxsize=64)
def kind_badge(brief: Brief, kind: Kind, size: float) -> Sketch:
    """A disc in the kind's colour with its symbol, from (0, 0) to (size, size)."""
    return _badge(
        brief, kind_colour(brief, kind), kind_symbol(brief, kind, size / 2, size / 2, 2 * _SYMBOL * size), size
    )


@lru_cache(maxsize=512)
def badge(brief: Brief, card: Card, size: float) -> Sketch:
    """A suspect's colour and symbol on a disc, from (0, 0) to (size, size); for other cards, their kind's."""
    if card.kind is not Kind.SUSPECT:
        return kind_badge(brief, card.kind, size)
    return _badge(brief, card.colour, suspect_symbol(brief, card, size / 2, size / 2, 2 * _SYMBOL * size), size)


def _badge(brief: Brief, colour: str, symbol: Outline, size: float) -> Sketch:
    sketch, mark = Sketch(), mark_on(brief, colour)
    rim = mark._replace(colour=mix(colour, brief.palette.colours.ink, 0.45))
    sketch.shape(circle(size / 2, size / 2, size / 2 - 0.1), solid(colour), rim, 0.2)
    sketch.fill(symbol, mark)
    return sketch


@lru_cache(maxsize=1024)
def portrait(brief: Brief, card: Card, width: float, height: float, margin: float = 0) -> Sketch:
    """The card's photo, art, emoji, character or monogram, filling (0, 0) to (width, height). It holds no text.

    A photo leaves `margin` of its backdrop showing on the left and on the right.
    """
    sketch, box = Sketch(), Box(0, 0, width, height)
    if card.character and not card.picture:
        put_character(sketch, brief, card, box)
        return sketch
    scale = max(min(width, height) / STAGE, max(width, height) / BACKDROP)
    if place := world_place(brief, card):
        sketch.place(place, *box.centre, scale, clip=rectangle(box))
        return sketch
    if card.picture is None or (card.picture.emoji and not drawable_part(card.picture.emoji)):
        # In a tall frame the subject rises, to show its coat or the floor before it.
        lift = min(max(0, height - width) / 4, 0.06 * width) * (card.kind.role is not Role.PLAIN)
        sketch.place(monogram(brief, card), width / 2, height / 2 - lift, scale, clip=rectangle(box))
        return sketch
    if card.picture.cut_out or (card.picture.emoji and card.kind.role is Role.PLAIN):
        # The library's objects are drawn to lose an eighth on each side, and no more.
        side = min(max(width, height), min(width, height) * 4 / 3)
        sketch.place(object_backdrop(brief, card), *box.centre, max(side / STAGE, scale), clip=rectangle(box))
        size = side * (_EMOJI_OBJECT if card.picture.emoji else 1)
        sketch.picture(card.picture, Box.around(*box.centre, size), rectangle(box), backdrop=bool(card.picture.emoji))
        return sketch
    # Behind a file too, since it may have holes.
    sketch.place(backdrop(brief, card), *box.centre, scale, clip=rectangle(box))
    if card.picture.emoji:
        sketch.picture(card.picture, Box.around(*box.centre, 0.62 * min(width, height)))
    elif is_svg(card.picture.path):
        sketch.picture(card.picture, box, whole=card.picture.whole)
    else:
        put_photo(sketch, brief, card, Box(margin, 0, width - 2 * margin, height))
    return sketch


def bust(brief: Brief, card: Card) -> Sketch | None:
    """A drawn suspect with nothing behind, in a square of side STAGE about the origin; its clothes run on below."""
    return cut_out(brief, card) if card.character and not card.picture else None


def pin_badge(sketch: Sketch, brief: Brief, card: Card, x: float, y: float, size: float) -> None:
    """Centre a card's badge on a point of a picture, with a pale rim that sets it off."""
    sketch.fill(circle(x, y, size * 0.56), brief.palette.paper)
    sketch.place(badge(brief, card, size), x - size / 2, y - size / 2)
