"""Where things stand on a character card or an event card. The rule comes first: the picture gets what is left."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.labels import fit_stacked, least_height, stacked
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.paint import Paint, lettering, mix, solid
from kitgen.paper.draw.text.lines import SMALLEST, Line, SetText, Span, Style, fit, wrap
from kitgen.products.board_game.pages.cards import LARGE_PRINT, card_panel
from kitgen.products.board_game.pages.effect_cards.decks import PrintedEffect
from kitgen.products.board_game.pages.effect_cards.wording import footnote_of, line_of, rule_of

# From the best to the tightest: the rule's size in points, and the picture's share of the card's height.
_ROOMY = ((10, 0.44), (9.5, 0.44), (9, 0.44), (9, 0.38), (8.5, 0.34), (8.5, 0.28), (8, 0.24))
_TIGHT = ((7.5, 0.24), (SMALLEST, 0.24), (SMALLEST, 0.17))


class Layout(NamedTuple):
    """A front from top to bottom. On the smallest cards the picture may have no height."""

    head: Box
    picture: Box
    body: Box
    foot: Box
    heading: SetText  # the suspect's name or the event's, over what kind of card it is
    text: SetText  # a power's name, the line and the rule
    footnote: SetText
    has_line: bool


def band_paint(brief: Brief) -> Paint:
    """Of the head and the foot."""
    return solid(brief.palette.colours.ground)


def heading_room(brief: Brief, head: Box) -> Box:
    """What the deck's symbol leaves of the head."""
    unit = brief.options.card_scale
    return Box(head.x + 11.3 * unit, head.y, head.width - 13.2 * unit, head.height)


@lru_cache(maxsize=256)
def layout_of(brief: Brief, card: PrintedEffect) -> Layout:
    panel, unit = card_panel(brief), brief.options.card_scale
    heading = _heading(brief, card, heading_room(brief, panel).width)
    width, padding = panel.width - 4.5 * unit**2, 3.2 * unit**2
    small = Style(brief.typefaces.bold, max(SMALLEST, 7.5 * _zoom(brief)), brief.palette.on(band_paint(brief)), 1.05)
    notes = stacked(footnote_of(brief, card), small)
    footnote = fit(notes, width, least_height(notes, width))
    head = panel._replace(height=heading.height + 0.75 * padding)
    foot = Box(panel.x, panel.bottom - footnote.height - 0.7 * padding, panel.width, footnote.height + 0.7 * padding)
    room = foot.y - head.bottom
    for size, share, has_line in _attempts(brief, card):
        text = _text(brief, card, size, width, has_line)
        if text.height + padding <= room - share * panel.height:
            break
    else:  # the press warns of type this small
        spans = [span for part in _paragraphs(brief, card, size, False) for span in (*part, Span("\n", part[-1].style))]
        text = fit(spans, width, room - padding / 2)
    tall = share * panel.height
    if panel.height > 1.6 * panel.width:  # a tall card gives its picture what the text does not need
        tall = max(tall, min(room - text.height - 4 * padding, 0.9 * panel.width))
    picture = Box(panel.x, head.bottom, panel.width, tall)
    body = Box(panel.x, picture.bottom, panel.width, room - tall)
    return Layout(head, picture, body, foot, heading, text, footnote, has_line)


def _zoom(brief: Brief) -> float:
    return brief.options.card_scale * (LARGE_PRINT if brief.options.large_print else 1)


def _attempts(brief: Brief, card: PrintedEffect) -> Iterator[tuple[float, float, bool]]:
    """A size, a share and whether the line is printed. The theme's line gives way sooner than an author's."""
    zoom, is_authors = _zoom(brief), bool(card.effect.text)
    roomy = [(max(SMALLEST, size * zoom), share) for size, share in _ROOMY]
    if zoom > 1:
        roomy += [(size, _ROOMY[-1][1]) for size in (10, 9.5, 9, 8.5, 8) if size < roomy[-1][0]]
    for size, share in roomy:
        yield size, share, True
        if size > _ROOMY[-1][0] and share == _ROOMY[-1][1] and not is_authors:
            yield size, share, False
    tight = [*_TIGHT, (SMALLEST, 0)]
    yield from ((size, share, True) for size, share in (tight if is_authors else tight[:2]))
    yield from ((size, share, False) for size, share in tight)


def _heading(brief: Brief, card: PrintedEffect, width: float) -> SetText:
    zoom, paint = min(_zoom(brief), 1.15), brief.palette.on(band_paint(brief))
    style = Style(brief.typefaces.display, 15 * zoom, paint, 1.05)
    names = stacked(brief.texts(card.suspect.name if card.suspect else card.name), style, style.scaled(0.8))
    usual = (6.4 if len(brief.languages) == 1 else 8.4) * zoom
    height = max(usual, least_height(names, width, max(SMALLEST, 9 * zoom if len(names) == 1 else 0)))
    name = fit_stacked(names, width, height)
    small = Style(brief.typefaces.bold, SMALLEST, paint, 1.1)
    kinds = brief.says(f"effect_cards.{card.deck}.card")
    kind = wrap([Span(" · ".join(kinds) if small.width(" · ".join(kinds)) <= width else kinds[0], small)], width)
    spare = _space((height - name.height) / 2)  # so that all heads are equally tall
    return SetText((spare, *name.lines, _space(0.8 * zoom), *kind.lines, spare))


def _space(height: float) -> Line:
    return Line((), 0, height, 0)


def _paragraphs(brief: Brief, card: PrintedEffect, size: float, has_line: bool) -> list[list[Span]]:
    """A power's name, the line, and the rule in each language."""
    palette, typefaces = brief.palette, brief.typefaces
    sepia = lettering(mix(palette.colours.trim, palette.colours.ink, 0.4), palette.paper)
    paragraphs = []
    if card.suspect:
        names = brief.texts(card.name)
        style = Style(typefaces.display, size * (1.35 if len(names) == 1 else 1.15), palette.heading, 1.1)
        together = " · ".join(names)
        paragraphs.append(
            stacked([together] if style.width(together) < 0.9 * card_panel(brief).width else names, style)
        )
    if has_line and (lines := brief.texts(line_of(brief, card))):
        paragraphs.append(stacked(lines, Style(typefaces.italic, max(SMALLEST, size * 0.92), sepia, 1.1)))
    for rule, language, paint in zip(rule_of(brief, card), brief.languages, (palette.text, sepia), strict=False):
        plain = Style(typefaces.text, size, paint, 1.14 if size > SMALLEST else 1.06, language=language)
        paragraphs.append(
            [Span(text, replace(plain, typeface=typefaces.bold) if bold else plain) for text, bold in rule]
        )
    return paragraphs


def _text(brief: Brief, card: PrintedEffect, size: float, width: float, has_line: bool) -> SetText:
    lines: list[Line] = []
    for spans in _paragraphs(brief, card, size, has_line):
        lines += [_space(0.14 * size * brief.options.card_scale)] * bool(lines) + [*_in_even_lines(spans, width).lines]
    return SetText(tuple(lines))


def _in_even_lines(spans: list[Span], width: float) -> SetText:
    """As few lines as the width allows, narrowed until none is left with a word or two."""
    block = wrap(spans, width)
    widest = max(style.width(word) for text, style in spans for word in text.split(" "))
    while (width := width * 0.96) > widest + 1 and len((narrower := wrap(spans, width)).lines) == len(block.lines):
        block = narrower
    return block
