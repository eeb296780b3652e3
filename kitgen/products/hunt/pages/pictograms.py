"""The small pictures by which somebody who cannot read finds a card, a station, a team or a prop."""

from functools import cache, lru_cache
from string import ascii_lowercase

from kitgen.kit.loading.picture_library import drawing_picture
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.picture import Picture
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import pin_badge, portrait
from kitgen.paper.artwork.handout_pages import bold, display, top_of, write_all
from kitgen.paper.draw.geometry import Box, circle, rectangle
from kitgen.paper.draw.images.art_cache import vector_art
from kitgen.paper.draw.paint import BLANK, Paint, spot
from kitgen.paper.draw.primitives import Shape
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.hunt import Hunt, Station, Team
from kitgen.products.hunt.look_alikes import unlike
from kitgen.products.hunt.props import CARD, props_in

SIGN = 20.0  # the width of a station's or a team's sign
_STATION_NAMES = (
    "apple banana grapes strawberry carrot pear mushroom rainbow cream watermelon "
    "moon cherries pineapple corn doughnut cheese lemon fire leaf pretzel"
)
_STATIONS = dict(zip(_STATION_NAMES.split(), "🍎🍌🍇🍓🥕🍐🍄🌈🍦🍉🌙🍒🍍🌽🍩🧀🍋🔥🍁🥨", strict=True))
_TEAM_NAMES = "magnifier torch balloon kite rocket bell umbrella drum anchor trophy crown dice bicycle magnet gift tent"
_TEAMS = dict(zip(_TEAM_NAMES.split(), "🔍🔦🎈🪁🚀🔔☂🥁⚓🏆👑🎲🚲🧲🎁⛺", strict=True))  # things, as no suspect is


def draw_emoji(sketch: Sketch, emoji: str, box: Box) -> None:
    sketch.picture(Picture(emoji=emoji), box)


@cache
def _prop_sign(prop: str, shadow: Paint | None = None) -> Sketch:
    """A drawing without its backdrop, as large as a sign holds it; or its silhouette, in the `shadow`'s paint."""
    art, drawn, sign = vector_art(drawing_picture(prop)), Sketch(), Sketch()
    assert art is not None
    shapes = [mark for mark in art.subject.marks if isinstance(mark, Shape)]
    if shadow:
        for shape in shapes:
            drawn.marks.append(shape._replace(fill=shape.fill and shadow, stroke=shape.stroke and shadow))
    else:
        drawn.place(art.subject)
    boxes = [shape.outline.bounds.inset(-shape.width / 2) for shape in shapes]
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
    scale = SIGN / max(right - left, bottom - top)
    sign.place(drawn, (SIGN - (left + right) * scale) / 2, (SIGN - (top + bottom) * scale) / 2, scale)
    return sign


def draw_prop(sketch: Sketch, brief: Brief, prop: str, box: Box) -> None:
    sign = card_sign(brief, brief.game.kit.card(prop.removeprefix(CARD))) if prop.startswith(CARD) else _prop_sign(prop)
    put_sign(sketch, sign, *box.centre, min(box.width, box.height))


def draw_shadow(sketch: Sketch, brief: Brief, prop: str, box: Box) -> None:
    """The prop's silhouette, where `draw_prop` would put the prop."""
    put_sign(sketch, _prop_sign(prop, spot(brief.palette.colours.ink)), *box.centre, min(box.width, box.height))


def prop_boxes(row: str, box: Box, largest: float = 30) -> list[tuple[str, Box]]:
    """Where each of a row of props stands, in the middle of a box."""
    props = props_in(row)
    size, (x, y) = min(largest, box.height, box.width / len(props) / 1.1), box.centre
    return [(prop, Box.around(x + (at - (len(props) - 1) / 2) * size * 1.1, y, size)) for at, prop in enumerate(props)]


def _disc(brief: Brief) -> Sketch:
    sketch = Sketch()
    sketch.shape(circle(SIGN / 2, SIGN / 2, SIGN / 2 - 0.4), BLANK, brief.palette.trim, 0.8)
    return sketch


def station_sign(brief: Brief, hunt: Hunt, station: Station) -> Sketch:
    """A station's letter; for those who cannot read, a picture."""
    sketch, box = _disc(brief), Box(0, 0, SIGN, SIGN)
    if hunt.group is AgeGroup.PRE_READER:
        pictures = unlike((card for cards in hunt.cards.values() for card in cards), _STATIONS, len(_STATIONS))
        draw_emoji(sketch, pictures[ascii_lowercase.index(station.id)], box.inset(3.6))
    else:
        sketch.write(station.id.upper(), box.inset(2), display(brief, 36))
    return sketch


@lru_cache(maxsize=32)
def _team_sign(brief: Brief, hunt: Hunt, number: int) -> Sketch:
    sketch, box = _disc(brief), Box(0, 0, SIGN, SIGN)
    if hunt.group is AgeGroup.ADULT:
        sketch.write(str(number), box.inset(3), display(brief, 30))
    else:
        draw_emoji(sketch, unlike(brief.game.deck, _TEAMS, len(hunt.teams))[number - 1], box.inset(4))
    return sketch


def team_sign(brief: Brief, hunt: Hunt, team: Team) -> Sketch:
    """A thing that none of the cards shows; for adults, the team's number."""
    return _team_sign(brief, hunt, team.number)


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
