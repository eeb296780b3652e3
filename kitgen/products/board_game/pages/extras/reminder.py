"""A card for each player that sums up a turn."""

from dataclasses import replace

from kitgen.paper.artwork import ornament
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.game_phrases import turn_summary
from kitgen.paper.artwork.symbols import letter_shapes
from kitgen.paper.draw.geometry import POINT, Box, circle, line, rectangle
from kitgen.paper.draw.paint import decor, solid
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, Style, wrap
from kitgen.paper.press.options import PAPERS
from kitgen.paper.press.pieces import Piece
from kitgen.paper.press.printable_area import MARK_ROOM

_WIDTH = 96.0  # two fit across any paper, at the usual margin
_POCKET_WIDTH = 64.0  # and three of these
_NARROWEST = 82.0
_EDGE = 2.5
_BLEED = 2.0


def reminder(brief: Brief) -> Piece:
    """The stages of a turn, numbered, with a column for each language. It is as tall as its text."""
    palette, options, columns = brief.palette, brief.options, len(brief.languages)
    pair = PAPERS["a4"][0] - 2 * (options.margin + MARK_ROOM)
    width = _POCKET_WIDTH if options.travel and columns == 1 else min(_WIDTH, max(_NARROWEST, pair / 2))
    size = (7.0 if options.travel else 10.0 if columns == 1 else 8.0) * (1.4 if options.large_print else 1)
    em, body = size * POINT, Style(brief.typefaces.text, size, palette.text, 1.12)
    verb = replace(body, typeface=brief.typefaces.bold, paint=palette.heading)
    left, right, gutter = _EDGE + 2.7 * em, width - _EDGE - 0.7 * em, 0.8 * em
    measure = (right - left + gutter) / columns - gutter
    starts = [left + column * (measure + gutter) for column in range(columns)]
    head = Box(0, 1, width, 2.1 * em + 1)
    words, y = Sketch(), head.bottom + 0.25 * em
    title = Style(brief.typefaces.display, size * 1.3, palette.title_on_ground)
    for x, language in zip(starts, brief.languages, strict=True):
        words.write(
            brief.say(language, "extras.reminder"), Box(x, head.y + 1, measure, head.height - 1.5), title, "left"
        )
    stages = zip(*(turn_summary(brief, language) for language in brief.languages), strict=True)
    for number, steps in enumerate(stages, 1):
        blocks = [wrap([Span(f"{step.title}. ", verb), Span(step.text, body)], measure) for step in steps]
        row = Box(left, y, measure, max(1.5 * em, *(block.height for block in blocks)) + 0.5 * em)
        if number > 1:
            words.stroke(line(left, y, right, y), palette.rule, 0.15)
        for x, block in zip(starts, blocks, strict=True):
            words.put(block, row._replace(x=x), upright="middle")
        centre, disc = (_EDGE + 1.4 * em, row.centre[1]), solid(palette.colours.accent)
        words.shape(circle(*centre, 0.8 * em), disc, palette.trim, 0.2)
        words.fill(letter_shapes(brief.typefaces.bold, str(number), em, 0.82 * em).placed(*centre), palette.on(disc))
        y = row.bottom
    card = Box(0, 0, width, y + 0.25 * em + _EDGE + 0.3)
    sketch, page = Sketch(), Box(_EDGE, head.bottom, width - 2 * _EDGE, card.height - head.bottom - _EDGE)
    sketch.fill(rectangle(card.inset(-_BLEED)), decor(palette.colours.ground))
    sketch.shape(
        ornament.panel(brief, page, 1.6), palette.paper, palette.keyline._replace(colour=palette.colours.accent), 0.35
    )
    emblem = 1.7 * em
    sketch.place(ornament.medallion(brief, emblem), _EDGE + 1.4 * em - emblem / 2, head.centre[1] - emblem / 2)
    sketch.place(words)
    copies = max(brief.game.most_players, brief.game.rules.fewest_players)
    return Piece("reminder", card.width, card.height, sketch, copies=copies, bleed=_BLEED)
