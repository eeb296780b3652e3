"""The character cards and the event cards. Each deck has its own edge colour and back, and so its own sheets."""

from functools import lru_cache
from math import dist

from kitgen.kit.model.card import Card
from kitgen.paper.artwork import ornament
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import pin_badge, portrait
from kitgen.paper.artwork.labels import fit_stacked, stacked
from kitgen.paper.draw.geometry import Box, circle, joined, line, rectangle, star
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, channels, decor, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Style
from kitgen.paper.press.pieces import Part, Piece
from kitgen.products.board_game.pages.cards import BLEED, card_panel
from kitgen.products.board_game.pages.effect_cards.decks import EVENTS, POWERS, PrintedEffect, effect_decks
from kitgen.products.board_game.pages.effect_cards.layout import band_paint, heading_room, layout_of
from kitgen.products.board_game.pages.effect_cards.pictures import DECK_SYMBOLS, put_event_picture, put_portrait

_APART = 0.3  # between two colours that nobody would confuse, where black to red is 1


def draw_powers(brief: Brief) -> Part:
    """A character card for each suspect, or only those to reprint."""
    return _part(brief, POWERS)


def draw_events(brief: Brief) -> Part:
    """The event deck, or only the cards to reprint."""
    return _part(brief, EVENTS)


def _part(brief: Brief, deck: str) -> Part:
    cards, lost = effect_decks(brief.game).get(deck, []), {card.id for card in brief.reprint}
    named = [card for card in cards if card.id in lost or card.suspect in brief.reprint]
    pieces = (
        Piece(
            card.id,
            *brief.options.card,
            effect_front(brief, card),
            effect_back(brief, card),
            bleed=BLEED,
            set_mark=_set_mark(brief, card),
        )
        for card in named or cards
    )
    return Part(deck, " / ".join(brief.says(f"effect_cards.{deck}.title")), tuple(pieces))


def _set_mark(brief: Brief, card: PrintedEffect) -> Box:
    """On the picture; where there is none, at the head's left."""
    layout = layout_of(brief, card)
    if not layout.picture.height:
        return Box.around(layout.head.x + 5 * brief.options.card_scale, layout.head.centre[1], 6.5, 5.5)
    x = layout.picture.right - 8.5 if card.suspect else layout.picture.x + 2
    return Box(x, layout.picture.bottom - 7, 6.5, 5.5)


def edge_colour(brief: Brief, deck: str) -> str:
    """A colour of the theme that neither the other deck nor the usual cards have round them."""
    colours = brief.palette.colours
    if deck == POWERS:
        return colours.accent
    is_apart = dist(channels(colours.suspect), channels(colours.ground)) > _APART
    return colours.suspect if is_apart else colours.room


@lru_cache(maxsize=256)
def effect_front(brief: Brief, card: PrintedEffect) -> Sketch:
    """From (0, 0) to `options.card`, its edge colour running `BLEED` further."""
    sketch, layout = _unlettered(brief, card), layout_of(brief, card)
    sketch.put(layout.heading, heading_room(brief, layout.head), "left", "middle")
    sketch.put(layout.text, layout.body, "centre", "middle")
    sketch.put(layout.footnote, layout.foot, "centre", "middle")
    return sketch


@lru_cache(maxsize=64)
def effect_miniature(brief: Brief, card: PrintedEffect) -> Sketch:
    """The same face to show small: each line of its text is a rule."""
    sketch, layout = _unlettered(brief, card), layout_of(brief, card)
    room, y = heading_room(brief, layout.head), layout.head.centre[1]
    heading = line(room.x + 1, y, room.x + layout.heading.width - 1, y)
    sketch.stroke(heading, brief.palette.on(band_paint(brief)), 2, round_ends=True)
    (x, y), rules = layout.body.centre, []
    y -= layout.text.height / 2
    for each in layout.text.lines:
        rules += [line(x - each.width / 2, y + each.height / 2, x + each.width / 2, y + each.height / 2)] * bool(
            each.runs
        )
        y += each.height
    sketch.stroke(joined(rules), brief.palette.rule, 0.9, round_ends=True)
    return sketch


def _unlettered(brief: Brief, card: PrintedEffect) -> Sketch:
    palette, unit, edge = brief.palette, brief.options.card_scale, edge_colour(brief, card.deck)
    head, picture, body, foot, *_ = layout_of(brief, card)
    inside = Sketch()
    inside.fill(rectangle(card_panel(brief)), palette.paper)
    if card.suspect and picture.height:
        put_portrait(inside, brief, card.suspect, picture)
    elif picture.height:
        put_event_picture(inside, brief, card.effect, picture)
    inside.fill(rectangle(head) + rectangle(foot), band_paint(brief))
    outline = palette.keyline._replace(colour=palette.colours.ground)
    inside.stroke(joined(line(head.x, y, head.right, y) for y in (head.bottom, body.y, foot.y)), outline, 0.4)
    x, y, disc = head.x + 5.6 * unit, head.centre[1], Paint(edge, edge, BLACK)
    if card.suspect and not picture.height:
        cameo = Box.around(x, y, 10 * unit)
        inside.place(portrait(brief, card.suspect, *cameo[2:]), cameo.x, cameo.y, clip=circle(x, y, 5 * unit))
    else:
        inside.fill(circle(x, y, 3.9 * unit), disc)
        inside.fill(DECK_SYMBOLS[card.deck].placed(x, y, 2.8 * unit), palette.on(disc))
    sketch, window = Sketch(), ornament.panel(brief, card_panel(brief), 2.6 * unit)
    sketch.fill(rectangle(Box(0, 0, *brief.options.card).inset(-BLEED)), decor(edge))
    sketch.place(inside, clip=window)
    sketch.stroke(window, outline, 0.5)
    if card.suspect and picture.height:
        pin_badge(sketch, brief, card.suspect, head.x + 5.6 * unit, picture.y + 5.6 * unit, 7.6 * unit)
    return sketch


def effect_back(brief: Brief, card: PrintedEffect) -> Sketch:
    """The one back of all events; or the suspect, with the words that say their power is used."""
    return _back(brief, card.deck, card.suspect)


@lru_cache(maxsize=64)
def _back(brief: Brief, deck: str, suspect: Card | None) -> Sketch:
    sketch, card, unit = Sketch(), Box(0, 0, *brief.options.card), brief.options.card_scale
    palette, edge = brief.palette, edge_colour(brief, deck)
    sketch.place(_patterned(brief, edge))
    x, y, radius = card.centre[0], card.centre[1] - 7 * unit, 22 * unit
    outline = palette.keyline._replace(colour=palette.colours.paper)
    if suspect:
        window = Box.around(x, y, 1.6 * radius)
        sketch.shape(circle(x, y, 0.9 * radius), palette.ground, outline, 0.6)
        sketch.place(
            portrait(brief, suspect, window.width, window.height), window.x, window.y, clip=circle(x, y, 0.8 * radius)
        )
        sketch.stroke(circle(x, y, 0.8 * radius), outline, 0.4)
    else:
        sketch.shape(star(x, y, radius, 16, 0.8), palette.ground, outline, 0.6)
        sketch.fill(DECK_SYMBOLS[deck].placed(x, y, 0.56 * radius), palette.title_on_ground)
    style = Style(brief.typefaces.display, 15 * unit, palette.title_on_ground, 1.1)
    words = stacked(brief.says("effect_cards.powers.used" if suspect else "effect_cards.events.card"), style)
    label = fit_stacked(words, card.width - 16 - 5 * unit, 12 * unit)
    plate = Box.around(x, y + radius + 8.5 * unit, label.width + 7 * unit, label.height + 4 * unit)
    sketch.shape(ornament.panel(brief, plate, 1.8 * unit), palette.ground, outline, 0.5)
    sketch.put(label, plate, "centre", "middle")
    return sketch


@lru_cache(maxsize=8)
def _patterned(brief: Brief, colour: str) -> Sketch:
    """The theme's pattern on a colour. As on the usual back, it runs past the cut, with no border to show a drift."""
    sketch, card = Sketch(), Box(0, 0, *brief.options.card)
    sketch.fill(rectangle(card.inset(-BLEED)), decor(colour))
    lines = Paint(mix(colour, brief.palette.colours.ground, 0.28), mix(colour, WHITE, 0.45), "#b4b4b4")
    sketch.place(ornament.seamless_pattern(brief, card, BLEED, lines, 0.85 * brief.options.card_scale))
    return sketch
