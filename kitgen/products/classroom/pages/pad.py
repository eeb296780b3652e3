"""A pupil's sheet: the sentences to say, then the cards' phrases, list by list in the order of the sentence."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, pairwise
from math import ceil

from kitgen.kit.model.card import Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import kind_colour, kind_symbol, portrait
from kitgen.paper.artwork.handout_pages import bold, cells, display, left_of, plain, top_of
from kitgen.paper.artwork.labels import least_height
from kitgen.paper.draw.geometry import Box, joined, line, rectangle
from kitgen.paper.draw.paint import BLANK, WHITE, Paint, lettering, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, Span, Style, fit
from kitgen.paper.press.pieces import Part
from kitgen.products.classroom.pages.sentences import (
    draw_sayings,
    help_language,
    helping,
    phrases,
    spoken_order,
    with_help,
)
from kitgen.products.classroom.pages.sheets import EDGE, HALF_SHEET, WHOLE_SHEET, paper_piece, sheet_for
from kitgen.support.complaints import KitError

_TITLE, _SAYINGS, _HEADING, _GAP = 8.0, 33.0, 6.0, 2.5
_COLUMNS = 3
_LEAST_ROW, _LEAST_CROWDED_ROW, _TALLEST_ROW = 6.5, 5.0, 16.0


def draw_pad(brief: Brief) -> Part:
    """One for each pupil: half a sheet, or a whole one for a long deck."""
    assert brief.classroom
    kinds, counts = spoken_order(brief), dict(brief.game.counts)

    def row_height(columns: list[list[Kind]], room: Box) -> float:
        return min(
            (room.height + _GAP - (_HEADING + _GAP) * len(column)) / sum(counts[kind] for kind in column)
            for column in columns
        )

    for usual in (HALF_SHEET, WHOLE_SHEET):
        sheet = sheet_for(brief, usual)
        title, rest = top_of(sheet.inset(EDGE), _TITLE, 1.5)
        sayings, rest = top_of(rest, _SAYINGS, _GAP)
        columns = max(_columns_of(kinds), key=partial(row_height, room=rest))
        if (row := min(_TALLEST_ROW, row_height(columns, rest))) >= _LEAST_ROW:
            break
    if row < _LEAST_CROWDED_ROW:
        stacked = ceil(len(kinds) / _COLUMNS)
        most = int(((rest.height + _GAP) / stacked - _GAP - _HEADING) / _LEAST_CROWDED_ROW)
        raise KitError.of("settings.classroom-cards", most=most)
    sketch = Sketch()
    _title(sketch, brief, title)
    draw_sayings(sketch, brief, sayings, 13)
    for column, room in zip(columns, cells(rest, _COLUMNS, _COLUMNS, _GAP), strict=True):
        for kind in column:
            box, room = top_of(room, _HEADING + row * counts[kind], _GAP)
            _list(sketch, brief, kind, kinds.index(kind) + 1, box, row)
    pad = paper_piece(brief, "pad", sheet, sketch, sum(brief.classroom.tables))
    return Part("pad", brief.say(help_language(brief), "pad.title"), (pad,))


def _columns_of(kinds: list[Kind]) -> Iterator[list[list[Kind]]]:
    """Each way to share the lists among the columns, keeping their order."""
    for cuts in combinations(range(1, len(kinds)), _COLUMNS - 1):
        yield [kinds[start:end] for start, end in pairwise((0, *cuts, len(kinds)))]


def _title(sketch: Sketch, brief: Brief, box: Box) -> None:
    title, blanks = left_of(box, box.width * 0.5)
    sketch.write(brief.text(brief.game.kit.title, brief.language), title, display(brief, 16), "left")
    for key, blank in zip(("name", "table"), left_of(blanks, blanks.width * 0.68, 3), strict=True):
        label = sketch.write(helping(brief, f"pad.{key}"), blank, plain(brief, 10), "left", "bottom")
        sketch.stroke(line(label.right + 1, box.bottom - 1, blank.right, box.bottom - 1), brief.palette.rule, 0.2)


def _phrases(brief: Brief, kind: Kind, room: Box) -> list[list[Span]]:
    """Each card's phrase, with its meaning if all have room for that. The vocabulary sheet always gives it."""
    said = [phrases(brief, card) for card in brief.game.printed(kind)]
    for size in (10, 9, 8):
        helped = [with_help(brief, each, bold(brief, size)) for each in said]
        if all(least_height(spans, room.width) <= room.height for spans in helped):
            return helped
    return [[Span(each[0], bold(brief, 10))] for each in said]


def _list(sketch: Sketch, brief: Brief, kind: Kind, number: int, box: Box, row: float) -> None:
    """A kind's question, then each card's picture, its phrase, and a box for each player."""
    cards, players, colour = brief.game.printed(kind), brief.game.rules.most_players, kind_colour(brief, kind)
    cell = min(6.5, box.width * 0.33 / players)
    ticks, bottom = box.right - players * cell, box.y + _HEADING + row * len(cards)
    head, band = box._replace(height=_HEADING), Paint(mix(colour, WHITE, 0.88), None, None)
    sketch.fill(rectangle(head), band)
    sketch.fill(kind_symbol(brief, kind, box.x + 3, head.centre[1], 3.8), lettering(colour, band))
    first, *others = brief.texts(brief.word(kind.question))
    asked = with_help(
        brief, [f"({number}) {first}", *others], Style(brief.typefaces.bold, 11, lettering(colour, band), 1), " "
    )
    words = Box(box.x + 6, box.y, ticks - box.x - 6.5, _HEADING)
    sketch.put(fit(asked, words.width, words.height), words, "left", "middle")
    me = brief.say(brief.language, "pad.me")
    if plain(brief, SMALLEST).width(me) <= cell - 0.3:
        sketch.write(me, Box(ticks, box.y, cell, _HEADING), plain(brief, SMALLEST), lines=1)
    side = min(row - 1.2, 10.5)
    room = Box(box.x + side + 1.9, 0.2, ticks - box.x - side - 2.4, row - 0.4)
    for at, (card, said) in enumerate(zip(cards, _phrases(brief, kind, room), strict=True)):
        top = head.bottom + at * row
        window = Box(box.x + 0.6, top + (row - side) / 2, side, side)
        sketch.place(portrait(brief, card, 20, 20), window.x, window.y, side / 20, clip=rectangle(window, 1.2))
        sketch.put(fit(said, room.width, room.height), room.moved(0, top), "left", "middle")
    levels = [line(box.x, y, box.right, y) for y in (head.bottom + at * row for at in range(len(cards)))]
    uprights = [line(x, box.y, x, bottom) for x in (ticks + at * cell for at in range(players))]
    sketch.stroke(joined([*levels, *uprights]), brief.palette.rule, 0.15)
    sketch.stroke(rectangle(box._replace(height=bottom - box.y)), lettering(brief.palette.colours.ink, BLANK), 0.25)
