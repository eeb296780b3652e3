"""The small pictures by which somebody who cannot read finds a card, a station, a team or a toy."""

from functools import lru_cache
from string import ascii_lowercase

from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.picture import Picture
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import pin_badge, portrait
from kitgen.paper.artwork.handout_pages import bold, display, top_of, write_all
from kitgen.paper.draw.geometry import Box, circle, rectangle
from kitgen.paper.draw.images.emoji import emoji_glyph, layers
from kitgen.paper.draw.images.vector_art import emoji_art
from kitgen.paper.draw.paint import BLANK, spot
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.hunt import Hunt, Station, Team
from kitgen.products.hunt.look_alikes import unlike

SIGN = 20.0  # the width of a station's or a team's sign
_STATION_NAMES = (
    "apple banana grapes strawberry carrot pear mushroom rainbow cream watermelon "
    "moon cherries pineapple corn doughnut cheese lemon fire leaf pretzel"
)
_STATIONS = dict(zip(_STATION_NAMES.split(), "🍎🍌🍇🍓🥕🍐🍄🌈🍦🍉🌙🍒🍍🌽🍩🧀🍋🔥🍁🥨", strict=True))
_MASCOTS = "🦁🦉🐬🐼🐝🐙🦄🐧🐯🦜🐊🐞"


def draw_toy(sketch: Sketch, toy: str, box: Box) -> None:
    sketch.picture(Picture(emoji=toy), box)


def draw_shadow(sketch: Sketch, brief: Brief, toy: str, box: Box) -> None:
    """The toy's silhouette, where `draw_toy` would put the toy."""
    glyph = emoji_glyph(toy)
    assert glyph is not None
    bounds = emoji_art(glyph).frame
    scale = min(box.width / bounds.width, box.height / bounds.height)
    x, y = (at - middle * scale for at, middle in zip(box.centre, bounds.centre, strict=True))
    for outline, _ in layers(glyph):
        sketch.fill(outline.transformed((scale, 0, 0, -scale, x, y)), spot(brief.palette.colours.ink))


def toy_boxes(toys: str, box: Box, largest: float = 30) -> list[tuple[str, Box]]:
    """Where each of a row of toys stands, in the middle of a box."""
    size, (x, y) = min(largest, box.height, box.width / len(toys) / 1.1), box.centre
    return [(toy, Box.around(x + (at - (len(toys) - 1) / 2) * size * 1.1, y, size)) for at, toy in enumerate(toys)]


def _disc(brief: Brief) -> Sketch:
    sketch = Sketch()
    sketch.shape(circle(SIGN / 2, SIGN / 2, SIGN / 2 - 0.4), BLANK, brief.palette.trim, 0.8)
    return sketch


def station_sign(brief: Brief, hunt: Hunt, station: Station) -> Sketch:
    """A station's letter; for those who cannot read, a picture."""
    sketch, box = _disc(brief), Box(0, 0, SIGN, SIGN)
    if hunt.group is AgeGroup.PRE_READER:
        pictures = unlike((card for cards in hunt.cards.values() for card in cards), _STATIONS, len(_STATIONS))
        draw_toy(sketch, pictures[ascii_lowercase.index(station.id)], box.inset(3.6))
    else:
        sketch.write(station.id.upper(), box.inset(2), display(brief, 36))
    return sketch


@lru_cache(maxsize=32)
def _mascot(brief: Brief, number: int) -> Sketch:
    sketch = _disc(brief)
    draw_toy(sketch, _MASCOTS[number - 1], Box(0, 0, SIGN, SIGN).inset(3.4))
    return sketch


def team_sign(brief: Brief, team: Team) -> Sketch:
    return _mascot(brief, team.number)


def put_sign(sketch: Sketch, sign: Sketch, x: float, y: float, size: float) -> None:
    """Centre a sign on a point."""
    sketch.place(sign, x - size / 2, y - size / 2, size / SIGN)


@lru_cache(maxsize=256)
def card_sign(brief: Brief, card: Card) -> Sketch:
    """A card's picture in a square, with a suspect's badge. It is drawn at one size, so a photo is stored once."""
    sketch, window = Sketch(), rectangle(Box(0, 0, SIGN, SIGN), 1.8)
    sketch.fill(window, BLANK)
    sketch.place(portrait(brief, card, 2 * SIGN, 2 * SIGN), scale=0.5, clip=window)
    sketch.stroke(window, brief.palette.trim, 0.3)
    if card.kind is Kind.SUSPECT:
        size = 4.6
        pin_badge(sketch, brief, card, 0.62 * size, SIGN - 0.62 * size, size)
    return sketch


def name_height(brief: Brief) -> float:
    return 4.5 + 3.5 * len(brief.languages)


def draw_named(sketch: Sketch, brief: Brief, card: Card, box: Box, largest: float = 36) -> Box:
    """A card's picture over its name, in the middle of a box. Returns where the picture is."""
    size = min(largest, box.width, box.height - name_height(brief))
    picture, name = top_of(Box.around(*box.centre, box.width, size + name_height(brief)), size, 0.6)
    put_sign(sketch, card_sign(brief, card), *picture.centre, size)
    write_all(sketch, brief.texts(card.name), name, bold(brief, 10 if size > 19 else 8.5))
    return Box.around(*picture.centre, size)
