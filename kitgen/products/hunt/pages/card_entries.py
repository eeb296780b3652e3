"""A card as the case file presents it: its picture and name, and what the author says of it."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.kit.model.card import MOTIVE, Card, Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import bold, left_of, plain
from kitgen.paper.artwork.labels import least_height
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, fit
from kitgen.products.hunt.hunt import Hunt
from kitgen.products.hunt.pages.pictograms import card_sign, put_sign
from kitgen.support.words.catalog import capitalised

_WIDE = 80.0  # an entry that has half a page's width
_SMALLEST, _UNBOUNDED = 7.0, 1000.0  # points; mm


def draw_entries(sketch: Sketch, brief: Brief, hunt: Hunt, cards: Sequence[Card], boxes: Sequence[Box]) -> None:
    """Each card in its box, all in one size of type: the largest in which the longest entry fits."""
    side = min(boxes[0].height, boxes[0].width / 3.2)
    room, largest = left_of(boxes[0], side, 1.8)[1], 11 if boxes[0].width > _WIDE else 9.5
    entries = [_entry(brief, hunt, card, room, largest) for card in cards]
    for step in range(int(2 * (largest - _SMALLEST)) + 1):
        scale = 1 - step / 2 / largest
        scaled = [[Span(span.text, span.style.scaled(scale)) for span in spans] for spans in entries]
        if all(fit(spans, room.width, _UNBOUNDED).height <= room.height for spans in scaled):
            entries = scaled
            break
    for card, spans, box in zip(cards, entries, boxes, strict=True):
        picture, words = left_of(box, side, 1.8)
        put_sign(sketch, card_sign(brief, card), *picture.centre, side)
        sketch.put(fit(spans, words.width, words.height), words, "left", "middle")


def _entry(brief: Brief, hunt: Hunt, card: Card, room: Box, size: float) -> list[Span]:
    """Its name, and as many of the lines about it as can be read in this room, the author's first."""
    spans = [Span(" · ".join(brief.texts(card.name)), bold(brief, size + 1)), *_lines(brief, hunt, card, size)]
    while spans[1:] and least_height(spans, room.width) > room.height:
        spans.pop()
    return spans


def _lines(brief: Brief, hunt: Hunt, card: Card, size: float) -> list[Span]:
    """Every suspect has a motive to admit to, and the culprit's confession follows from it."""
    style = replace(plain(brief, size), leading=1.08)
    spoken, spans = replace(style, typeface=brief.typefaces.italic), []
    for language, story in hunt.stories.items():
        traits = ", ".join(brief.text(trait, language) for trait in card.persona.traits)
        own = (brief.text(card.blurb, language), capitalised(f"{traits}.") if traits else "")
        spans += [Span(f"\n{text}", style) for text in own if text]
        if card.kind is Kind.SUSPECT and MOTIVE not in hunt.cards:
            said = brief.say(language, "hunt.motive", words=story.motive(card))
            speaker = story.spokesperson(card)
            spans.append(Span(f"\n{said} ({speaker})" if speaker else f"\n{said}", spoken))
    return list(dict.fromkeys(spans))
