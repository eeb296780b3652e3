"""What is pinned up beside a world's cover scene: a poster of what is wanted, and snapshots of the kit's own things."""

from dataclasses import replace

from kitgen.kit.loading.picture_library import drawing_kinds, drawing_picture
from kitgen.kit.loading.world_pictures import pictures_for
from kitgen.kit.model.card import Card, Kind, Role
from kitgen.kit.model.picture import Picture
from kitgen.kit.story.casting import Case
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import kind_symbol, portrait
from kitgen.paper.artwork.symbols import letter_shapes
from kitgen.paper.draw.geometry import Box, circle, rectangle
from kitgen.paper.draw.paint import BLACK, BLANK, Paint, decor, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, Span, Style, fit

_POSTER, _SNAPSHOT = Box(-20, -28, 40, 56), Box.around(0, 0, 27)  # each about its middle
_HEIGHT, _WIDTH = 92, 168  # the room that they need, to be drawn at that size
_SMALLEST_SCALE = 0.75  # any smaller, and the poster could not be read
_PIN = Paint("#cf1f25", "#cf1f25", BLACK)


def pin_up_evidence(sketch: Sketch, brief: Brief, sky: Box, case: Case | None) -> None:
    """Down both sides of a box, if it is large enough. Unless the case is a theft, the culprit is wanted."""
    scale = min(sky.height / _HEIGHT, sky.width / _WIDTH)
    if scale < _SMALLEST_SCALE:
        return
    left, right = Sketch(), Sketch()
    for card in _pictured(brief, Kind.ROOM)[:1]:
        left.place(_snapshot(brief, card), 20, 77, turn=6)
    left.place(_poster(brief, case, scale), 26, 33, turn=-5)
    spots = ((-21, 19, 7), (-17, 46, -6), (-21, 73, 5))
    for card, (x, y, turn) in zip(_pictured(brief, Kind.WEAPON), spots, strict=False):
        right.place(_snapshot(brief, card), x, y, turn=turn)
    sketch.place(left, sky.x, sky.y, scale)
    sketch.place(right, sky.right, sky.y, scale)


def _pictured(brief: Brief, kind: Kind) -> list[Card]:
    return [card for card in brief.game.printed(kind) if card.picture]


def _poster(brief: Brief, case: Case | None, scale: float) -> Sketch:
    missing = case.thing if case else ""
    palette, language, inner = brief.palette, brief.languages[0], _POSTER.inset(2.5)
    sketch, ink = _pinned_paper(brief, _POSTER, palette.paper), palette.text
    heading = Box(inner.x, inner.y + 1.5, inner.width, 10)
    wanted = Span(brief.say(language, "puzzle_book.wanted.title"), Style(brief.typefaces.display, 24, ink, 0.95))
    sketch.put(fit([wanted], *heading[2:]), heading, "centre", "middle")
    window = Box(inner.x, heading.bottom + 0.5, inner.width, 28 if missing else 39)
    if case and missing and (card := _card_of(brief, case)):
        sketch.place(portrait(brief, card, *window[2:]), window.x, window.y)
    else:
        (x, y), drawn = window.centre, Sketch()
        drawn.fill(rectangle(window), decor(palette.colours.accent))
        if missing:
            drawn.fill(letter_shapes(brief.typefaces.display, "?", 20, 21).placed(x, y), ink)
        else:
            drawn.fill(kind_symbol(brief, Kind.SUSPECT, x, y + 3, 40), ink)
            drawn.fill(letter_shapes(brief.typefaces.display, "?", 10, 11).placed(x, y - 6), BLANK)
        sketch.place(drawn, clip=rectangle(window))
    sketch.stroke(rectangle(window), ink, 0.4)
    if missing:
        caption = Box(inner.x, window.bottom + 1, inner.width, inner.bottom - window.bottom)
        named = Span(missing[0].upper() + missing[1:], Style(brief.typefaces.bold, 12, ink, 1))
        block = fit([named], *caption[2:])
        if all(run.size * scale >= SMALLEST for line in block.lines for _, run in line.runs):
            sketch.put(block, caption, "centre", "middle")
    return sketch


def _card_of(brief: Brief, case: Case) -> Card | None:
    """An object's card with the library's drawing of what is missing, or the case's emoji; None if there is neither."""
    found = pictures_for(case.thing, Role.PLAIN, case.language, brief.game.kit.theme.world, thorough=False)
    drawing = next((each for each in found if drawing_kinds().get(each) == "object"), None)
    if not (drawing or case.picture) or not (objects := brief.game.printed(Kind.WEAPON)):
        return None
    return replace(objects[-1], picture=drawing_picture(drawing) if drawing else Picture(emoji=case.picture))


def _snapshot(brief: Brief, card: Card) -> Sketch:
    sketch, window = _pinned_paper(brief, _SNAPSHOT, BLANK), _SNAPSHOT.inset(1.5)
    pin = sketch.marks.pop()
    sketch.place(portrait(brief, card, *window[2:]), window.x, window.y)
    sketch.marks.append(pin)
    return sketch


def _pinned_paper(brief: Brief, box: Box, paper: Paint) -> Sketch:
    """A sheet with its shadow. The last mark is its pin."""
    sketch = Sketch()
    sketch.fill(rectangle(box.moved(0.7, 0.9)), decor(mix(brief.palette.colours.ground, BLACK, 0.55)))
    sketch.shape(rectangle(box), paper, brief.palette.text, 0.25)
    sketch.shape(circle(0, box.y + 1, 1.5), _PIN, BLANK, 0.3)
    return sketch
