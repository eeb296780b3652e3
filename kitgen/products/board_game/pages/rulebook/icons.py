"""Small wordless drawings of the game's things. Each fills the unit square from (0, 0) unless it says otherwise."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from kitgen.kit.model.card import Card, Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import kind_colour, kind_paint, kind_symbol, mark_on, portrait
from kitgen.paper.artwork.symbols import letter_shapes
from kitgen.paper.draw.geometry import Box, Outline, arc, circle, joined, line, polygon, polyline, rectangle
from kitgen.paper.draw.paint import BLACK, BLANK, WHITE, Paint, lettering, mix, solid
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.board_game.pages.cards import card_miniature
from kitgen.products.board_game.pages.effect_cards.decks import PrintedEffect
from kitgen.products.board_game.pages.effect_cards.faces import effect_miniature

CARD = 0.716  # a card's width, when its height is 1
_SIZE = 20.0  # props are drawn at about their printed size, so that their lines have a printable width


def put(sketch: Sketch, prop: Sketch, box: Box) -> None:
    """Draw a prop as large as fits, in the middle of a box."""
    size = min(box.width, box.height)
    sketch.place(prop, box.centre[0] - size / 2, box.centre[1] - size / 2, size)


def _unit(drawn: Sketch) -> Sketch:
    sketch = Sketch()
    sketch.place(drawn, scale=1 / _SIZE)
    return sketch


def pen(brief: Brief) -> Paint:
    """What props are outlined with."""
    return lettering(brief.palette.colours.ink, BLANK)


def tick(box: Box) -> Outline:
    return polyline([(-0.3, 0), (-0.08, 0.24), (0.32, -0.28)]).placed(*box.centre, min(box.width, box.height))


def cross(box: Box) -> Outline:
    strokes = line(-0.2, -0.2, 0.2, 0.2) + line(-0.2, 0.2, 0.2, -0.2)
    return strokes.placed(*box.centre, min(box.width, box.height))


@lru_cache(maxsize=8)
def _led_by(brief: Brief, language: str) -> Brief:
    """A miniature is named in its brief's first language alone."""
    return brief if language == brief.language else replace(brief, languages=(language,))


@lru_cache(maxsize=256)
def card_face(brief: Brief, card: Card, language: str) -> Sketch:
    return _small_card(brief, card_miniature(_led_by(brief, language), card))


def _small_card(brief: Brief, face: Sketch) -> Sketch:
    sketch, (width, height) = Sketch(), brief.options.card
    box = Box.around(10, 10, _SIZE * width / height, _SIZE)
    sketch.fill(rectangle(box, 0.7), BLANK)  # it hides the cards behind it, even with no ground
    sketch.place(face, box.x, box.y, _SIZE / height, clip=rectangle(box, 0.7))
    sketch.stroke(rectangle(box, 0.7), brief.palette.keyline._replace(colour=WHITE), 0.15)
    return _unit(sketch)


@lru_cache(maxsize=16)
def unknown_card(brief: Brief, kind: Kind) -> Sketch:
    """A card of which only the kind is known."""
    sketch, box, mark = Sketch(), Box.around(10, 10, _SIZE * CARD, _SIZE), mark_on(brief, kind_colour(brief, kind))
    sketch.shape(rectangle(box, 1), kind_paint(brief, kind), pen(brief), 0.2)
    sketch.stroke(rectangle(box.inset(1), 0.5), mark, 0.15)
    sketch.fill(
        kind_symbol(brief, kind, 10, 5.6, 5) + letter_shapes(brief.typefaces.bold, "?", 8, 7).placed(10, 13.4), mark
    )
    return _unit(sketch)


def fan(cards: Sequence[Sketch]) -> Sketch:
    """Cards spread as in a hand; a little wider than the square."""
    sketch = Sketch()
    for index, card in enumerate(cards):
        held, spread = Sketch(), index - (len(cards) - 1) / 2
        held.place(card, -0.5, -1)
        sketch.place(held, 0.5 + spread * 0.2, 0.92 + abs(spread) * 0.01, 0.88, spread * 13)
    return sketch


def effect_hand(brief: Brief, cards: Sequence[PrintedEffect]) -> Sketch:
    """The first three character cards or event cards, fanned."""
    return fan([_small_card(brief, effect_miniature(brief, card)) for card in cards[:3]])


def pair(prop: Sketch, size: float = 0.66) -> Sketch:
    """Two of a thing."""
    sketch = Sketch()
    sketch.place(prop, 0.02, 0, size)
    sketch.place(prop, 1.1 - size, 0.9 - size, size, turn=12)
    return sketch


@lru_cache(maxsize=256)
def cameo(brief: Brief, card: Card) -> Sketch:
    """A card's picture in a ring."""
    sketch, ring = Sketch(), circle(10, 10, 9.7)
    sketch.place(portrait(brief, card, _SIZE, _SIZE), clip=ring)
    sketch.stroke(ring, brief.palette.trim, 0.5)
    return _unit(sketch)


@lru_cache(maxsize=64)
def pawn(brief: Brief, colour: str) -> Sketch:
    sketch = Sketch()
    body = Outline().move(8.2, 8).curve(8.2, 12, 6.5, 15, 4.5, 16.6).line(4.5, 19).line(15.5, 19).line(15.5, 16.6)
    body = body.curve(13.5, 15, 11.8, 12, 11.8, 8).close()
    for outline in (body, rectangle(Box.around(10, 8.4, 7, 1.7), 0.8), circle(10, 4.5, 3.5)):
        sketch.shape(outline, Paint(colour, mix(colour, WHITE, 0.4), WHITE), pen(brief), 0.5)
    return _unit(sketch)


@lru_cache(maxsize=8)
def die(brief: Brief) -> Sketch:
    """It shows the five of the rulebook's examples."""
    face, sketch = Sketch(), Sketch()
    face.shape(rectangle(Box.around(0, 0, 16), 3), BLANK, pen(brief), 0.6)
    face.fill(joined(circle(x, y, 1.55) for x, y in ((0, 0), (-4, -4), (4, -4), (-4, 4), (4, 4))), pen(brief))
    sketch.place(face, 10, 10, turn=-10)
    return _unit(sketch)


@lru_cache(maxsize=8)
def envelope(brief: Brief) -> Sketch:
    sketch, box, colours = Sketch(), Box(0.5, 3.5, 19, 13), brief.palette.colours
    paper = solid(mix(colours.accent, WHITE, 0.55))
    sketch.shape(rectangle(box, 0.8), paper, pen(brief), 0.4)
    sketch.stroke(line(0.8, 16.2, 7.6, 9.6) + line(19.2, 16.2, 12.4, 9.6), pen(brief), 0.25)
    sketch.shape(polygon([(0.7, 3.5), (19.3, 3.5), (10, 11.8)], 0.4), paper, pen(brief), 0.4)
    sketch.fill(circle(10, 10.6, 2.3), Paint(colours.suspect, colours.suspect, BLACK))
    sketch.fill(letter_shapes(brief.typefaces.bold, "?", 3, 2.8).placed(10, 10.6), BLANK)
    return _unit(sketch)


@lru_cache(maxsize=8)
def pad_sheet(brief: Brief) -> Sketch:
    """A detective sheet and a pencil."""
    sketch, pencil = Sketch(), Sketch()
    sketch.shape(rectangle(Box(2, 0.5, 14, 19)), BLANK, pen(brief), 0.3)
    rules = [line(3, y, 15, y) for y in range(3, 19, 3)] + [line(x, 3, x, 18) for x in (9, 12, 15)]
    sketch.stroke(joined(rules), brief.palette.rule, 0.2)
    sketch.stroke(joined(line(3.5, y + 0.5, 7.5 - y % 2, y + 0.5) for y in range(4, 17, 3)), brief.palette.rule, 0.8)
    marks = tick(Box(9, 3, 3, 3)) + cross(Box(12, 6, 3, 3)) + tick(Box(9, 12, 3, 3))
    sketch.stroke(marks, pen(brief), 0.4, round_ends=True)
    pencil.shape(rectangle(Box(-1, -14, 2, 11)), solid(brief.palette.colours.accent), pen(brief), 0.3)
    pencil.shape(polygon([(-1, -3), (1, -3), (0, 0)]), BLANK, pen(brief), 0.3)
    sketch.place(pencil, 13.6, 16.6, turn=24)
    return _unit(sketch)


@lru_cache(maxsize=8)
def door(brief: Brief) -> Sketch:
    """A door with its sign."""
    sketch = Sketch()
    leaf = arc(10, 7, 6, 180, 360).line(16, 19).line(4, 19).close()
    sketch.shape(leaf, kind_paint(brief, Kind.ROOM), pen(brief), 0.5)
    sketch.shape(rectangle(Box.around(10, 7.5, 7, 4), 0.5) + circle(13.4, 13, 0.9), BLANK, pen(brief), 0.3)
    return _unit(sketch)


@lru_cache(maxsize=8)
def speech(brief: Brief) -> Sketch:
    """A question in a speech bubble."""
    sketch, paint = Sketch(), solid(brief.palette.colours.accent)
    sketch.shape(arc(10, 9.2, 8.4, 145, 475).line(1.8, 19).close(), paint, pen(brief), 0.5)
    sketch.fill(letter_shapes(brief.typefaces.bold, "?", 10, 9.5).placed(10, 9.2), pen(brief))
    return _unit(sketch)


@lru_cache(maxsize=8)
def shown_card(brief: Brief) -> Sketch:
    """A card with an eye on it."""
    face, sketch = Sketch(), Sketch()
    face.shape(rectangle(Box.around(0, 0, 13, 17.5), 1.4), kind_paint(brief, Kind.ROOM), pen(brief), 0.5)
    face.shape(
        Outline().move(-5, 0).curve(-2, -4.2, 2, -4.2, 5, 0).curve(2, 4.2, -2, 4.2, -5, 0), BLANK, pen(brief), 0.3
    )
    face.fill(circle(0, 0, 1.9), pen(brief))
    sketch.place(face, 10, 10, turn=9)
    return _unit(sketch)


def stage(brief: Brief, key: str) -> Sketch:
    """The picture for a stage of a turn."""
    return {"move": die, "choose": door, "suggest": speech, "refute": shown_card, "accuse": envelope}[key](brief)


@lru_cache(maxsize=8)
def card_back(brief: Brief) -> Sketch:
    sketch, box = Sketch(), Box.around(10, 10, _SIZE * CARD, _SIZE)
    sketch.shape(rectangle(box, 1.2), solid(brief.palette.colours.ground), pen(brief), 0.4)
    sketch.fill(letter_shapes(brief.typefaces.bold, "?", 9, 10).placed(10, 10), brief.palette.title_on_ground)
    return _unit(sketch)
