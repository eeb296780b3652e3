"""The vocabulary sheet: every card's picture, name and phrase, and the sentences that they go in."""

from kitgen.kit.model.card import Card, Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import kind_badge, portrait
from kitgen.paper.artwork.handout_pages import banner, bold, cells, display, page_area, top_of
from kitgen.paper.artwork.ornament import panel
from kitgen.paper.draw.geometry import Box, line
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, Style, fit
from kitgen.paper.press.pieces import Part
from kitgen.products.classroom.pages.sentences import draw_sayings, phrases, spoken_order, with_help
from kitgen.products.classroom.pages.sheets import class_page

_SAYINGS, _HEADING = 40.0, 9.0
_FEWEST_ACROSS, _MOST_ACROSS = 5, 7


def draw_vocabulary(brief: Brief) -> Part:
    """One page for the class, to show or to copy."""
    sketch, area = Sketch(), page_area(brief)
    kicker = " · ".join(brief.says("classroom.parts.vocabulary"))
    rest = banner(sketch, brief, area, kicker, brief.text(brief.game.kit.title, brief.language))
    rest, foot = top_of(rest, rest.height - _SAYINGS - _HEADING, 0)
    counts = dict(brief.game.counts)
    longest = max(counts.values())
    across = max(_FEWEST_ACROSS, -(-longest // -(-longest // _MOST_ACROSS)))
    rows = {kind: -(-counts[kind] // across) for kind in spoken_order(brief)}
    height = (rest.height - _HEADING * len(rows)) / sum(rows.values())
    for kind, count in rows.items():
        head, rest = top_of(rest, _HEADING, 0)
        _kind_heading(sketch, brief, kind, head)
        box, rest = top_of(rest, height * count, 0)
        for card, cell in zip(brief.game.printed(kind), cells(box, counts[kind], across), strict=True):
            _entry(sketch, brief, card, cell.inset(1.2, 0.8))
    head, foot = top_of(foot, _HEADING, 0)
    sketch.write(" · ".join(brief.says("classroom.vocabulary.sentences")), head, display(brief, 15), "left")
    draw_sayings(sketch, brief, foot, 12, worked=True)
    return class_page(brief, "vocabulary", sketch)


def _kind_heading(sketch: Sketch, brief: Brief, kind: Kind, box: Box) -> None:
    sketch.place(kind_badge(brief, kind, 6.5), box.x, box.centre[1] - 3.25)
    spans = with_help(brief, brief.texts(brief.word(kind.question)), display(brief, 15), "  ")
    used = sketch.put(fit(spans, box.width - 20, box.height), box.moved(8.5, 0), "left", "middle")
    sketch.stroke(line(used.right + 3, box.centre[1], box.right, box.centre[1]), brief.palette.trim, 0.35)


def _entry(sketch: Sketch, brief: Brief, card: Card, box: Box) -> None:
    name, said = brief.text(card.name, brief.language), phrases(brief, card)
    phrase, *meanings = with_help(brief, said, Style(brief.typefaces.text, 10.5, brief.palette.text, 1.1))
    # A phrase that is only the name again teaches nothing.
    taught = [] if said[0].lower() == name.lower() else [Span("\n" + phrase.text, phrase.style)]
    spans = [Span(name, bold(brief, 11.5)), *taught, *meanings]
    height = min(box.width * 1.15, max(box.height * 0.4, box.height - (13 if len(brief.languages) == 1 else 17)))
    width = min(box.width, height * 1.2)
    picture = Box(box.centre[0] - width / 2, box.y, width, height)
    window = panel(brief, picture, 2.2)
    sketch.place(portrait(brief, card, width, height), picture.x, picture.y, clip=window)
    sketch.stroke(window, brief.palette.rule, 0.25)
    _, words = top_of(box, height, 1)
    sketch.put(fit(spans, words.width, words.height), words, "centre", "top")
