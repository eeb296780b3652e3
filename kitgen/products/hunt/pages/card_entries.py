"""A card as the case file presents it: its picture and name, and what the author says of it."""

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


def draw_entry(sketch: Sketch, brief: Brief, hunt: Hunt, card: Card, box: Box) -> None:
    """As many of the lines about the card as can be read in this box, the author's first."""
    side = min(box.height, box.width / 3.2)
    picture, words = left_of(box, side, 1.8)
    put_sign(sketch, card_sign(brief, card), *picture.centre, side)
    size = 11 if box.width > _WIDE else 9.5
    spans = [Span(" · ".join(brief.texts(card.name)), bold(brief, size + 1)), *_lines(brief, hunt, card, size)]
    while spans[1:] and least_height(spans, words.width) > words.height:
        spans.pop()
    sketch.put(fit(spans, words.width, words.height), words, "left", "middle")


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
            spans.append(Span(f"\n{said}", spoken))
    return list(dict.fromkeys(spans))
