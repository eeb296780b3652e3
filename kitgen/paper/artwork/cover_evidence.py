"""What is pinned up beside a world's cover scene: a poster of what is wanted, and snapshots of the kit's own things."""

from dataclasses import replace

from kitgen.kit.loading.picture_library import drawing_kinds, drawing_picture
from kitgen.kit.loading.world_pictures import pictures_for
from kitgen.kit.model.card import Card, Kind, Role
from kitgen.kit.model.picture import Picture
from kitgen.kit.story.casting import Case
from kitgen.kit.story.plot import wanted_person
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import portrait
from kitgen.paper.draw.geometry import Box, circle, line, rectangle
from kitgen.paper.draw.paint import BLACK, BLANK, Paint, decor, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, SetText, Span, Style, fit
from kitgen.support.resources import CONTENT
from kitgen.support.words.catalog import capitalised

_POSTER, _SNAPSHOT = Box(-19, -26, 38, 52), Box.around(0, 0, 23)  # each about its middle
_HEIGHT, _WIDTH = 92, 168  # the room that they need, to be drawn at that size
_SMALLEST_SCALE = 0.75  # any smaller, and the poster could not be read
_REWARD = Picture(CONTENT / "pictures" / "reward.svg")
_PIN = Paint("#cf1f25", "#cf1f25", BLACK)


def pin_up_evidence(sketch: Sketch, brief: Brief, sky: Box, case: Case | None) -> None:
    """In the top corners of a box, if it is large enough. Unless the case is a theft, the culprit is wanted."""
    scale = min(sky.height / _HEIGHT, sky.width / _WIDTH)
    if scale < _SMALLEST_SCALE:
        return
    left, right = Sketch(), Sketch()
    left.place(_poster(brief, case, scale), 24, 31, turn=-5)
    objects = [card for card in brief.game.printed(Kind.WEAPON) if card.picture]
    for card, (x, y, turn) in zip(objects, ((-19, 17, 7), (-16, 41, -5)), strict=False):
        right.place(_snapshot(brief, card), x, y, turn=turn)
    sketch.place(left, sky.x, sky.y, scale)
    sketch.place(right, sky.right, sky.y, scale)


def _poster(brief: Brief, case: Case | None, scale: float) -> Sketch:
    """What is missing, with its picture; or else a notice that names it, or the culprit, and offers a reward."""
    palette, language, inner = brief.palette, brief.languages[0], _POSTER.inset(2.5)
    sketch, ink = _pinned_paper(brief, _POSTER, palette.paper), palette.text

    def lettering(words: str, height: float, size: float) -> SetText | None:
        block = fit([Span(capitalised(words), Style(brief.typefaces.bold, size, ink, 1))], inner.width, height)
        sizes = [run.size * scale for each in block.lines for _, run in each.runs]
        return block if sizes and min(sizes) >= SMALLEST else None

    heading = Box(inner.x, inner.y + 1, inner.width, 10)
    wanted = Span(brief.say(language, "puzzle_book.wanted.title"), Style(brief.typefaces.display, 24, ink, 0.95))
    sketch.put(fit([wanted], *heading[2:]), heading, "centre", "middle")
    body = Box(inner.x, heading.bottom + 1, inner.width, inner.bottom - heading.bottom - 1)
    named = lettering(case.thing, 10, 13) if case else None
    if case and named and (card := _card_of(brief, case)):
        window = body._replace(height=25)
        sketch.place(portrait(brief, card, *window[2:]), window.x, window.y)
        sketch.stroke(rectangle(window), ink, 0.4)
        sketch.put(named, Box(body.x, window.bottom + 1, body.width, 10), "centre", "middle")
        return sketch
    if named := named or lettering(wanted_person(brief.game.kit, language), 10, 15):
        sketch.put(named, body._replace(height=11), "centre", "middle")
    offer = Box(body.x, body.y + 11.5, body.width, body.height - 11.5)
    sketch.stroke(line(body.x, body.y, body.right, body.y), ink, 0.4)
    sketch.shape(rectangle(offer), decor(palette.colours.ground), ink, 0.4)
    sketch.picture(_REWARD, Box.around(offer.centre[0], offer.y + 9, 15))
    reward = Span(
        brief.say(language, "puzzle_book.wanted.reward"), Style(brief.typefaces.display, 14, palette.title_on_ground, 1)
    )
    foot = Box(offer.x + 1, offer.bottom - 7.5, offer.width - 2, 6.5)
    sketch.put(fit([reward], *foot[2:]), foot, "centre", "middle")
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
