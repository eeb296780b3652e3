"""The deck: a front for each card, and the one back that they share."""

import re
from dataclasses import replace
from functools import lru_cache
from math import dist
from typing import NamedTuple

from kitgen.kit.model.card import Card, Kind
from kitgen.paper.artwork import ornament
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import kind_colour, kind_paint, kind_symbol, pin_badge, portrait
from kitgen.paper.artwork.labels import fit_stacked, least_height, stacked
from kitgen.paper.artwork.symbols import letter_shapes
from kitgen.paper.draw.geometry import POINT, Box, circle, crop, joined, line, overlap, polygon, rectangle
from kitgen.paper.draw.images.art_cache import is_svg
from kitgen.paper.draw.images.photo_cache import pixel_size
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, decor, lettering, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, SetText, Span, Style, wrap
from kitgen.paper.press.pieces import Part, Piece

BLEED = 4.0  # as far as a back may drift from its front
_PLAIN_EDGE = 3.0  # nothing nearer the cut than this differs from card to card
LARGE_PRINT = 1.3
_GREYS = (BLACK, WHITE, "#b4b4b4", "#5a5a5a", "#dcdcdc", "#909090")  # each kind's, in the order of the deck
_GAP = 0.5  # under the name, for its descenders
_UPRIGHT = 2 / 3  # width over height: above our caption, an unframed photo as narrow as this is shown whole


class _Layout(NamedTuple):
    """A front from top to bottom. The foot has no height when there is no blurb."""

    head: Box
    picture: Box
    foot: Box
    name: SetText
    kind: SetText
    blurb: SetText


def draw_cards(brief: Brief) -> Part:
    """Every card of the deck, or only those to reprint."""
    width, height = brief.options.card
    back = card_back(brief)
    pieces = [
        Piece(card.id, width, height, card_front(brief, card), back, bleed=BLEED, set_mark=_set_mark(brief, card))
        for card in [card for card in brief.reprint if card in brief.game.kit.cards] or brief.game.deck
    ]
    return Part("cards", " / ".join(brief.says("cards.title")), tuple(pieces))


@lru_cache(maxsize=512)
def card_front(brief: Brief, card: Card) -> Sketch:
    """A card's face, from (0, 0) to `options.card`, its edge colour running `BLEED` further."""
    layout = _layout(brief, card)
    sketch, room = _unlettered(brief, card), _name_room(brief, layout.head)
    gap = _descender_gap(brief, layout.name)
    top = room.centre[1] - (layout.name.height + gap + layout.kind.height) / 2
    sketch.put(layout.name, room._replace(y=top))
    sketch.put(layout.kind, room._replace(y=top + layout.name.height + gap))
    sketch.put(layout.blurb, layout.foot.moved(0, 0.2), "centre", "middle")
    return sketch


@lru_cache(maxsize=512)
def card_miniature(brief: Brief, card: Card) -> Sketch:
    """The same face to show small: its name is a drawing and its blurb is two rules."""
    layout = _layout(brief, card)
    sketch, room, foot = _unlettered(brief, card), _name_room(brief, layout.head), layout.foot
    name = letter_shapes(brief.typefaces.display, brief.text(card.name, brief.language), room.width, room.height * 0.5)
    sketch.fill(name.placed(room.x + name.bounds.width / 2, room.centre[1]), _on_head(brief, card.kind))
    if foot.height:
        rules = (line(-reach, y, reach, y) for reach, y in ((foot.width * 0.36, -1.6), (foot.width * 0.25, 1.9)))
        sketch.stroke(joined(rules).placed(*foot.centre), brief.palette.rule, 0.9, round_ends=True)
    return sketch


def picture_window(brief: Brief, card: Card) -> Box:
    """Where a card's front shows its picture."""
    return _layout(brief, card).picture


def blurbs_left_out(brief: Brief) -> list[Card]:
    """The cards whose blurb is too long to print at this size, even in the smallest type."""
    written = [card for card in brief.game.deck if card.blurb and brief.blurbs(card)]
    return [card for card in written if not _layout(brief, card).foot.height]


def _unit(brief: Brief) -> float:
    """This card's size beside a poker card's."""
    return brief.options.card_scale


def card_panel(brief: Brief) -> Box:
    """What a front's plain edge leaves."""
    return Box(0, 0, *brief.options.card).inset(max(_PLAIN_EDGE, 4 * _unit(brief)))


def _descender_gap(brief: Brief, name: SetText) -> float:
    """Between a name and its kind: wider in a typeface whose tails hang far below the line."""
    tails = (
        brief.typefaces.display.main.descent * style.size * POINT - (last.height - last.baseline)
        for last in name.lines[-1:]
        for _, style in last.runs
    )
    return min(max(0, max(tails, default=0)), 1) + _GAP


def _on_head(brief: Brief, kind: Kind) -> Paint:
    return brief.palette.on(kind_paint(brief, kind))


def _name_room(brief: Brief, head: Box) -> Box:
    """What the kind's symbol leaves of the head."""
    unit = _unit(brief)
    margins = 14.8 if brief.style.world else 13.2  # the ornament of a world cuts into the corner
    return Box(head.x + 11.3 * unit, head.y + 1, head.width - margins * unit, head.height - 2)


@lru_cache(maxsize=512)
def _layout(brief: Brief, card: Card) -> _Layout:
    panel, unit, paint = card_panel(brief), _unit(brief), _on_head(brief, card.kind)
    zoom = unit * (LARGE_PRINT if brief.options.large_print else 1)
    width = _name_room(brief, panel).width
    kind = _kind_line(brief, card.kind, Style(brief.typefaces.bold, max(SMALLEST, 7.5 * zoom), paint, 1.1), width)
    style = Style(brief.typefaces.display, 17 * zoom, paint, 1.05)
    names = stacked(brief.texts(card.name), style, style.scaled(0.8))
    # The head is as tall on every card of a kind, unless a name could not otherwise be read.
    usual = (7.2 if len(brief.languages) == 1 else 9.8) * zoom
    needed = least_height(names, width, max(SMALLEST, 9 * zoom if len(names) == 1 else 0))
    name_height = min(max(usual, needed), panel.height * 0.5)
    head = panel._replace(height=name_height + _GAP + kind.height + 2.4)
    blurb, foot_height = _blurb(brief, card, panel.width - 5 * unit, panel.height - head.height, zoom)
    picture = Box(panel.x, head.bottom, panel.width, panel.height - head.height - foot_height)
    foot = Box(panel.x, picture.bottom, panel.width, foot_height)
    return _Layout(head, picture, foot, fit_stacked(names, width, name_height), kind, blurb)


def _kind_line(brief: Brief, kind: Kind, style: Style, width: float) -> SetText:
    words = brief.texts(brief.word(kind.value))
    for each in (style, replace(style, typeface=brief.typefaces.text, size=SMALLEST)):
        if each.width(" · ".join(words)) <= width:
            return wrap([Span(" · ".join(words), each)], width)
    return wrap(stacked(words, replace(style, size=SMALLEST)), width)


def _blurb(brief: Brief, card: Card, width: float, room: float, zoom: float) -> tuple[SetText, float]:
    """The blurb and the height of its panel; nothing if at the smallest size it would crowd the picture out."""
    texts = brief.blurbs(card)
    size = max(8, 10 * zoom) if len(brief.languages) == 1 else max(SMALLEST, 7.5 * zoom)
    style = Style(brief.typefaces.italic, size, brief.palette.text, 1.1)
    sepia = mix(brief.palette.colours.trim, brief.palette.colours.ink, 0.4)
    spans = stacked(texts, style, replace(style, paint=lettering(sepia, brief.palette.paper)))
    padding, gap = 3.2 * _unit(brief), 0.6 * (len(texts) > 1)
    needed = least_height(spans, width) + gap + padding
    if not texts or needed > room * (0.6 if len(texts) == 1 else 0.36):
        return SetText(()), 0
    # Tall cards keep their picture nearly square and give the rest to the blurb.
    height = max(needed, (13.5 if len(texts) == 1 else 15.5) * zoom, room - width * 1.35)
    sentences = re.split(r"(?<=[.!?]) ", texts[0])
    if len(texts) == 1 and len(sentences) == 2 and max(map(style.width, sentences)) <= width < style.width(texts[0]):
        spans = [Span("\n".join(sentences), style)]  # a punch line reads best on a line of its own
    return fit_stacked(spans, width, height - padding, gap), height


def _set_mark(brief: Brief, card: Card) -> Box:
    picture = _layout(brief, card).picture
    return Box(picture.right - 8.5, picture.bottom - 7.5, 6.5, 5.5)


@lru_cache(maxsize=8)
def _edge(brief: Brief) -> Sketch:
    sketch, panel = Sketch(), card_panel(brief)
    sketch.fill(rectangle(Box(0, 0, *brief.options.card).inset(-BLEED)), decor(brief.palette.colours.ground))
    if panel.x > _PLAIN_EDGE:
        pinstripe = ornament.panel(brief, panel.inset(-0.9), _corner(brief) * 1.15)
        sketch.stroke(pinstripe, decor(brief.palette.colours.trim), 0.25)
    return sketch


def _corner(brief: Brief) -> float:
    return 2.6 * _unit(brief)


def _photo_margin(card: Card, window: Box, foot: Box) -> float:
    """How far a suspect's unframed photo stands in from each side, so that our caption crops no more of its height."""
    photo = card.picture
    if card.blurb or not foot.height or card.kind is not Kind.SUSPECT:
        return 0
    if not photo or not photo.path or is_svg(photo.path) or photo.framing:
        return 0
    across, down = pixel_size(photo)
    shape = max(across / down, min(_UPRIGHT, window.width / (window.height + foot.height)))
    return max(0, (window.width - shape * window.height) / 2)


def _unlettered(brief: Brief, card: Card) -> Sketch:
    palette, unit = brief.palette, _unit(brief)
    head, picture, foot, *_ = _layout(brief, card)
    keyline = palette.keyline._replace(colour=palette.colours.accent)
    inside = Sketch()
    inside.fill(rectangle(foot), palette.paper)
    margin = _photo_margin(card, picture, foot)
    inside.place(portrait(brief, card, picture.width, picture.height, margin), picture.x, picture.y)
    inside.fill(rectangle(head), kind_paint(brief, card.kind))
    # Where the head is pale, its corner keeps the kind's colour or grey, for sorting a fanned hand.
    colour = kind_colour(brief, card.kind)
    tab = Paint(colour, colour, _GREYS[brief.game.kinds.index(card.kind)])
    inside.fill(rectangle(head._replace(width=10 * unit)), tab._replace(colour=None))
    inside.fill(kind_symbol(brief, card.kind, head.x + 5.3 * unit, head.centre[1], 7.2 * unit), palette.on(tab))
    levels = [head.bottom, foot.y] if foot.height else [head.bottom]
    rules = joined(line(head.x, y, head.right, y) for y in levels)
    inside.stroke(rules, palette.keyline._replace(colour=palette.colours.ground), 0.4)
    sketch, window = Sketch(), ornament.panel(brief, card_panel(brief), _corner(brief))
    sketch.place(_edge(brief))
    sketch.place(inside, clip=window)
    sketch.stroke(window, keyline, 0.4)
    if card.kind is Kind.SUSPECT:
        pin_badge(sketch, brief, card, head.x + 5.5 * unit, picture.y + 5.6 * unit, 7.6 * unit)
    return sketch


def _emblem(sketch: Sketch, brief: Brief, x: float, y: float, size: float) -> float:
    """Draw the medallion in its rays, and return where they end below."""
    palette, colours = brief.palette, brief.palette.colours
    rays = joined(
        polygon([(-0.7, -0.5 * size), (0, -size * (0.56, 0.61)[ray % 2]), (0.7, -0.5 * size)]).placed(
            x, y, turn=ray * 7.5
        )
        for ray in range(48)
    )
    if world := brief.style.world:
        sketch.place(world.sketch("ornament/back", world.in_colours(colours), 130), x, y, size * 0.96 / 100)
    else:
        sketch.fill(circle(x, y, size * 0.62), palette.ground)
        sketch.fill(rays, palette.trim)
    sketch.place(ornament.medallion(brief, size * 0.96), x - size * 0.48, y - size * 0.48)
    return y + size * 0.62


@lru_cache(maxsize=8)
def card_back(brief: Brief) -> Sketch:
    """The back of every card. Its pattern runs `BLEED` past the cut, and has no border to show a drift."""
    sketch, card, picture = Sketch(), Box(0, 0, *brief.options.card), brief.game.kit.back
    whole, unit, palette = card.inset(-BLEED), _unit(brief), brief.palette
    colours = palette.colours
    sketch.fill(rectangle(whole), decor(colours.ground))
    photo = picture if picture and picture.path and not is_svg(picture.path) else None
    if photo and not photo.whole:
        sketch.picture(photo, whole)
        return sketch
    lines = Paint(ornament.sheen(brief), mix(colours.trim, WHITE, 0.55), "#b4b4b4")
    middle, taken = Sketch(), []
    style = Style(brief.typefaces.display, 11 * max(unit, 0.8), palette.title_on_ground, 1.12)
    title, width = stacked(brief.texts(brief.game.kit.title), style), card.width - 16 - 5 * unit
    lettered = least_height(title, width) <= 13 * unit
    block = fit_stacked(title if lettered else [], width, 13 * unit)
    above = (block.height + 8 * unit) * lettered
    x, y = card.centre[0], card.centre[1] - above / 2
    if photo:
        room = Box.around(x, y, card.width - 12 * unit, card.height - 16 * unit - above)
        window = crop(*pixel_size(photo), room, (0.5, 0.5), 1, whole=True)
        middle.shape(rectangle(window.inset(-1.2 * unit), 0.6), palette.paper, palette.trim, 0.3)
        middle.picture(photo, window)
        foot = window.bottom + 1.2 * unit
    else:
        foot = _emblem(middle, brief, x, y, 40 * unit)
    if lettered:
        plate = Box.around(x, foot + block.height / 2 + 4.5 * unit, block.width + 7 * unit, block.height + 4 * unit)
        middle.shape(ornament.panel(brief, plate, 1.8 * unit), palette.ground, palette.trim, 0.35)
        middle.put(block, plate, "centre", "middle")
        taken.append(plate)
    if world := brief.style.world:
        parts = (each.outline.placed(x, y, 0.384 * unit).bounds for each in world.strokes("ornament/back"))
        taken += [part for part in parts if part.width * part.height < (20 * unit) ** 2]

    def covered(box: Box) -> bool:
        nearest = min(max(x, box.x), box.right), min(max(y, box.y), box.bottom)
        return dist(nearest, (x, y)) < foot - y or any(overlap(box, part.inset(-0.3)) for part in taken)

    # A back that drifts shows a strip of its neighbour: a break in the pattern there would mark the inner cards.
    sketch.place(
        ornament.seamless_pattern(
            brief, card, BLEED, lines, (0.55 if world else 0.85) * unit, covered if world and not photo else None
        )
    )
    sketch.marks += middle.marks
    return sketch
