"""Tokens: suspects that fold to stand up, and flat tiles for the rest."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from kitgen.kit.model.card import Card, Kind
from kitgen.paper.artwork import ornament
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import kind_colour, kind_symbol, pin_badge, portrait
from kitgen.paper.artwork.folding_nets import hatching
from kitgen.paper.artwork.labels import least_height, stacked
from kitgen.paper.draw.geometry import Box, joined, line, polygon, polyline, rectangle
from kitgen.paper.draw.paint import BLANK, KEY, decor, legible, luminance, solid
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, Span, Style, fit
from kitgen.paper.press.pieces import Part, Piece

_EDGE = 1.2  # of ground colour round a face
_PAD = 0.9  # between a name and the side of its plate
_BLEED = 1.5
FOOT = 14.0  # a standing token's depth; its width too, where it must stand on a square
_USUAL_PLATE = 10.0  # a name that needs more takes it from its own picture, up to half of that
_MIDDLE_TONE = 0.33  # in luminance


def draw_tokens(brief: Brief) -> Part:
    """One token for each suspect and weapon of the deck."""
    flat = brief.options.travel
    pieces = [
        (_standing if card.kind is Kind.SUSPECT and not flat else _tile)(brief, card)
        for card in brief.game.deck
        if card.kind.has_tokens
    ]
    return Part("tokens", " / ".join(brief.says("tokens.title")), tuple(pieces))


def _name(brief: Brief, card: Card, texts: Sequence[str]) -> list[Span]:
    size = 11 if brief.options.large_print else 8 if brief.options.travel else 9
    language = next(each for each in brief.languages if brief.text(card.name, each) == texts[0])
    style = Style(
        brief.typefaces.bold, size, brief.palette.on(solid(_plate_colour(brief, card))), 1.02, language=language
    )
    return stacked(texts, style, replace(style, typeface=brief.typefaces.text))


def _plate_colour(brief: Brief, card: Card) -> str:
    """The card's or its kind's colour. A middle tone, on which no lettering stands out, is deepened to take pale."""
    colour = card.colour if card.kind is Kind.SUSPECT else kind_colour(brief, card.kind)
    paper = brief.palette.colours.paper
    return legible(colour, paper) if luminance(colour) < _MIDDLE_TONE < luminance(paper) else colour


def _faces(brief: Brief, card: Card) -> list[tuple[str, ...]]:
    """The names on each face. A standing token has one language on each side."""
    names = brief.texts(card.name)
    return [names[:1], names[-1:]] if card.kind is Kind.SUSPECT and not brief.options.travel else [names]


@lru_cache(maxsize=16)
def _face_size(brief: Brief, kind: Kind) -> tuple[Box, float]:
    """The face of all this kind's tokens, so that they share cuts, and the usual height of its name plate."""
    cards, margins = brief.game.printed(kind), 2 * (_EDGE + _PAD)
    least = 15.0 if brief.options.travel else 20.0 if kind is Kind.SUSPECT else 23.0
    two_names = any(len(names) > 1 for card in cards for names in _faces(brief, card))
    least += 3 * brief.options.large_print + 4 * (two_names and brief.options.travel)
    style = Style(brief.typefaces.bold, SMALLEST)
    words = [word for card in cards for name in brief.texts(card.name) for word in name.replace("-", "- ").split(" ")]
    widths = (style.width(word) + margins + 0.1 for word in words)
    width = max([least, *(each for each in widths if each <= 26)])
    heights = [_plate_height(brief, card, width) for card in cards]
    plate = max([5.0 if brief.options.travel else 6.0, *(each for each in heights if each <= _USUAL_PLATE)])
    picture = 11.5 if brief.options.travel else width - 2 * _EDGE + (2 if kind is Kind.SUSPECT else -1)
    return Box(0, 0, width, max(picture + plate, picture / 2 + max(heights)) + 2 * _EDGE), plate


def _plate_height(brief: Brief, card: Card, width: float) -> float:
    room = width - 2 * (_EDGE + _PAD)
    return max(least_height(_name(brief, card, names), room) for names in _faces(brief, card)) + 1.8


def _face_box(brief: Brief, card: Card) -> tuple[Box, float]:
    """A face, and the height of its picture."""
    face, plate = _face_size(brief, card.kind)
    return face, face.height - 2 * _EDGE - max(plate, _plate_height(brief, card, face.width))


def _face(brief: Brief, card: Card, names: Sequence[str]) -> Sketch:
    whole, height = _face_box(brief, card)
    box, palette = whole.inset(_EDGE), brief.palette
    plate = Box(box.x, box.y + height, box.width, box.height - height)
    inside = Sketch()
    inside.place(portrait(brief, card, box.width, height), box.x, box.y)
    inside.shape(
        rectangle(plate),
        solid(_plate_colour(brief, card)),
        palette.keyline._replace(colour=palette.colours.ground),
        0.15,
    )
    sketch, window = Sketch(), ornament.panel(brief, box, 1)
    sketch.place(inside, clip=window)
    sketch.stroke(window, decor(palette.colours.accent), 0.25)
    sketch.stroke(window, palette.keyline, 0.15)
    room = plate.inset(_PAD, 0.9)
    sketch.put(fit(_name(brief, card, names), room.width, room.height), room, "centre", "middle")
    if card.kind is Kind.SUSPECT:
        size = 4.2 if brief.options.travel else 5.2
        # A character has its prop and its initial at its foot.
        y = plate.y - size * 0.6 if card.picture else box.y + size * 0.52
        pin_badge(sketch, brief, card, box.x + size * 0.52, y, size)
    return sketch


def _tile(brief: Brief, card: Card) -> Piece:
    sketch, (box, _) = Sketch(), _face_box(brief, card)
    sketch.fill(rectangle(box.inset(-_BLEED)), decor(brief.palette.colours.ground))
    sketch.place(_face(brief, card, brief.texts(card.name)))
    return Piece(
        card.id, box.width, box.height, sketch, bleed=_BLEED, set_mark=Box(box.right - _EDGE - 5, _EDGE, 5, 4.5)
    )


def _standing(brief: Brief, card: Card) -> Piece:
    """A strip: a foot, two faces head to head, and the foot that is glued over the first."""
    face, _ = _face_box(brief, card)
    # As a pawn it narrows to a foot that fits a square, below the name.
    narrowing = (face.width - FOOT) / 2 if brief.game.rules.suspects_are_pawns else 0
    side = face.height + narrowing
    strip = Box(0, 0, face.width, 2 * (side + FOOT))
    ridge = strip.height / 2
    left = [(narrowing, 0), (narrowing, FOOT), (0, FOOT + narrowing)]
    left += [(x, strip.height - y) for x, y in reversed(left)]
    cut = polygon([*left, *((strip.width - x, y) for x, y in reversed(left))]) if narrowing else None
    sketch, (near, far) = Sketch(), _faces(brief, card)
    sketch.fill(cut or rectangle(strip.inset(-_BLEED)), decor(brief.palette.colours.ground))
    sketch.place(_face(brief, card, near), 0, ridge)
    sketch.place(_face(brief, card, far), face.width, ridge, turn=180)
    foot = Box(narrowing, 0, face.width - 2 * narrowing, FOOT)
    sketch.place(_feet(brief, foot, strip.height - FOOT))
    folds = line(0, ridge, strip.width, ridge) + joined(line(foot.x, y, foot.right, y) for y in (FOOT, ridge + side))
    mark = Box(face.width - _EDGE - 5, ridge + _EDGE, 5, 4.5)
    return Piece(
        card.id, strip.width, strip.height, sketch, bleed=0 if cut else _BLEED, cut=cut, folds=folds, set_mark=mark
    )


@lru_cache(maxsize=16)
def _feet(brief: Brief, foot: Box, apart: float) -> Sketch:
    """The foot to glue, and `apart` below it the foot that shows how the token stands."""
    sketch, glued, shown = Sketch(), foot.inset(0.8), foot.inset(0.8).moved(0, apart)
    sketch.fill(rectangle(glued) + rectangle(shown), BLANK)
    sketch.place(hatching(glued.width, glued.height), glued.x, glued.y)
    words = stacked(brief.says("extras.glue"), Style(brief.typefaces.text, SMALLEST, KEY, 1.05))
    block = fit(words, glued.width, glued.height)
    sketch.fill(rectangle(Box.around(*glued.centre, block.width + 1.4, block.height + 1), 1), BLANK)
    sketch.put(block, glued, "centre", "middle")
    tent = Sketch()
    tent.fill(polygon([(2.2, -4.6), (4.6, 3), (0.2, 4.4)]), decor("#d0d0d0"))
    sides = polygon([(-2.6, -4.6), (2.2, -4.6), (0.2, 4.4), (-4.6, 4.4)]) + polyline(
        [(2.2, -4.6), (4.6, 3), (0.2, 4.4)]
    )
    tent.stroke(sides, brief.palette.quiet, 0.2)
    tent.fill(kind_symbol(brief, Kind.SUSPECT, -1.2, 0, 3.4), brief.palette.rule)
    sketch.place(tent, *shown.centre)
    return sketch
