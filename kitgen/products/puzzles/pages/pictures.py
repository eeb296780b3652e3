"""A puzzle's cards in pictures: the cast in a row, and the rooms on their plan."""

from collections.abc import Sequence
from functools import lru_cache, partial

from kitgen.kit.model.card import Card, Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import kind_colour, kind_symbol, portrait
from kitgen.paper.artwork.handout_pages import cells, left_of, plain, top_of
from kitgen.paper.artwork.labels import least_height, stacked
from kitgen.paper.draw.flow.blocks import Block, height_of, set_text
from kitgen.paper.draw.flow.blocks import stacked as piled
from kitgen.paper.draw.geometry import Box, arc, joined, line, rectangle
from kitgen.paper.draw.paint import BLACK, BLANK, Paint, lettering
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, SetText, Span, Style, wrap
from kitgen.products.puzzles.grid import ROOMS
from kitgen.products.puzzles.pages.lettering import card_name, italic, label, prose
from kitgen.products.puzzles.puzzle import Puzzle
from kitgen.support.words.catalog import entry

_MOST_IN_A_ROW, _BETWEEN_ITEMS = 12, 0.4
_PICTURE = 22.0  # every picture is framed at this size and then scaled, so a photo is stored once
_KIND_NAME, _NAME, _DOOR, _WALL = 5.5, 10.5, 6.0, 0.9


@lru_cache(maxsize=512)
def _windowed(brief: Brief, card: Card, rounded: bool) -> Sketch:
    sketch, box = Sketch(), Box(0, 0, _PICTURE, _PICTURE)
    window = rectangle(box, 2.5) if rounded else brief.style.window(box)
    sketch.place(portrait(brief, card, _PICTURE, _PICTURE), clip=window)
    sketch.stroke(window, Paint(*(brief.palette.colours.trim,) * 2, BLACK), 0.35)
    return sketch


def put_picture(sketch: Sketch, brief: Brief, card: Card, box: Box, largest: float = _PICTURE) -> None:
    """As large as suits the middle of a box. A suspect has the theme's window."""
    side = min(largest, box.width, box.height)
    corner = Box.around(*box.centre, side)
    sketch.place(_windowed(brief, card, card.kind is not Kind.SUSPECT), corner.x, corner.y, side / _PICTURE)


def _name_kind(sketch: Sketch, brief: Brief, kind: Kind, box: Box) -> Box:
    """Write a kind's symbol and word at the top of a box, and return the rest."""
    strip, rest = top_of(box, _KIND_NAME - 1.2, 1.2)
    paint = lettering(kind_colour(brief, kind), BLANK)
    sketch.fill(kind_symbol(brief, kind, strip.x + 1.7, strip.centre[1], 3.4), paint)
    words = " / ".join(brief.texts(brief.word(kind.plural))).upper()
    if kind is Kind.ROOM and brief.word(kind.plural)(brief.language) == entry(brief.language, "words.rooms"):
        words = label(brief, "places").upper()
    style = Style(brief.typefaces.bold, 8.5, paint, 1, 0.06)
    used = sketch.write(words, left_of(strip, 4.6, 0)[1], style, "left", lines=1)
    if used.right + 5 < strip.right:
        sketch.stroke(line(used.right + 2, strip.centre[1], strip.right, strip.centre[1]), paint, 0.25)
    return rest


def kind_heading(brief: Brief, kind: Kind) -> Block:
    return Block(_KIND_NAME - 1.2, lambda sketch, box: _name_kind(sketch, brief, kind, box), 3, keep=True)


def tiles(
    brief: Brief,
    cards: Sequence[Card],
    width: float,
    side: float,
    traits: Sequence[Sequence[str]] = (),
    blurbs: Sequence[str] = (),
    across: int = 0,
) -> Block:
    """A centred row of pictures, each over its name, its blurb and its traits. A full row has `across` of them."""
    each = width / (across or len(cards))
    side, columns = min(side, each - 2.5), []
    for at, card in enumerate(cards):
        style = plain(brief, 9.5 if each > 36 else 8.5)
        under = [prose(blurb, italic(brief, 9.5), each - 3, 0.6, "centre") for blurb in blurbs[at : at + 1] if blurb]
        under += [_bulleted(traits[at], style, each - 2.5)] if traits and traits[at] else []
        picture = Block(side, partial(_put_large, brief=brief, card=card))
        columns.append([picture, set_text(_cast_name(brief, card, each - 2), 1.2, "centre"), *under])

    def draw(sketch: Sketch, box: Box) -> None:
        row = Box.around(*box.centre, each * len(cards), box.height)
        for column, cell in zip(columns, cells(row, len(cards), len(cards)), strict=True):
            piled(column).draw(sketch, cell._replace(height=height_of(column)))

    return Block(max(map(height_of, columns)), draw, 1.6)


def _bulleted(items: Sequence[str], style: Style, width: float) -> Block:
    """A list with hanging bullets, which is centred as a whole."""
    bullet, indent = wrap([Span("•", style)], width), style.width("• ")
    texts = [wrap([Span(item, style)], width - indent) for item in items]

    def draw(sketch: Sketch, box: Box) -> None:
        box = Box.around(*box.centre, indent + max(text.width for text in texts), box.height)
        for text in texts:
            row, box = top_of(box, text.height, _BETWEEN_ITEMS)
            sketch.put(bullet, row)
            sketch.put(text, row.moved(indent, 0))

    return Block(sum(text.height + _BETWEEN_ITEMS for text in texts), draw, 1.2)


def _put_large(sketch: Sketch, box: Box, brief: Brief, card: Card) -> None:
    put_picture(sketch, brief, card, box, box.height)


def cast_groups(puzzle: Puzzle) -> tuple[list[tuple[Card, ...]], list[tuple[Card, ...]]]:
    """The kinds that are no rooms: those that fit across the page, and the one, if any, that is left over."""
    groups = [puzzle.of(kind) for kind in range(puzzle.grid.kinds) if kind != ROOMS]
    across = _MOST_IN_A_ROW // puzzle.grid.size
    return groups[:across], groups[across:]


def draw_cast(sketch: Sketch, brief: Brief, groups: Sequence[Sequence[Card]], area: Box) -> float:
    """Named pictures across the top of an area, kind by kind. Returns their height."""
    size, boxes = len(groups[0]), cells(area, len(groups), len(groups), 5)
    width = boxes[0].width / size
    side = min(_PICTURE, width - 2)
    names = {card: _cast_name(brief, card, width - 1) for cards in groups for card in cards}
    for cards, box in zip(groups, boxes, strict=True):
        for card, cell in zip(cards, cells(_name_kind(sketch, brief, cards[0].kind, box), size, size), strict=True):
            picture, under = top_of(cell, side, 1.2)
            put_picture(sketch, brief, card, picture)
            sketch.put(names[card], under, "centre")
    return _KIND_NAME + side + 1.2 + max(name.height for name in names.values())


@lru_cache(maxsize=512)
def _cast_name(brief: Brief, card: Card, width: float) -> SetText:
    """A long one takes more lines, so that it stands whole here even if the grid cuts it short."""
    needed = least_height(stacked(brief.texts(card.name), Style(brief.typefaces.bold, SMALLEST, leading=1)), width)
    return card_name(brief, card, 9.5 if width > 18 else 8, width, min(max(_NAME, needed), 2 * _NAME))


def draw_plan(sketch: Sketch, brief: Brief, puzzle: Puzzle, area: Box) -> None:
    """The rooms from above, with a door in every wall that two of them share, and a line that says what it means."""
    plan, rest = puzzle.plan, _name_kind(sketch, brief, Kind.ROOM, area)
    house, caption = top_of(rest, rest.height - 1.2 - 3.6 * len(brief.languages), 1.2)
    rooms = dict(zip(plan.rooms, cells(house.inset(_WALL / 2), len(plan.rooms), plan.columns), strict=True))
    wall = lettering(brief.palette.colours.ink, BLANK)
    for box in rooms.values():
        sketch.stroke(rectangle(box), wall, _WALL)
    in_a_row = plan.columns == len(rooms)
    for one, other in plan.doors:
        door, first, second = Sketch(), rooms[one], rooms[other]
        # Drawn for an upright wall through the origin; its leaf opens to the right.
        door.fill(rectangle(Box(-_WALL, -_DOOR, 2 * _WALL, _DOOR)), BLANK)
        door.stroke(joined([line(0, 0, _DOOR, 0), arc(0, 0, _DOOR, -90, 0)]), wall, 0.25)
        if first.y == second.y:
            sketch.place(door, second.x, second.bottom - 2 if in_a_row else second.centre[1] + _DOOR / 2)
        else:
            sketch.place(door, second.centre[0] - _DOOR / 2, second.y, turn=90)
    for room, box in rooms.items():
        picture, words = _over_each_other(box) if in_a_row else _side_by_side(box, house)
        put_picture(sketch, brief, puzzle.cards[room], picture)
        sketch.put(card_name(brief, puzzle.cards[room], 9.5, words.width, words.height), words, "centre", "middle")
    sketch.write("\n".join(brief.says("puzzle.plan")), caption, plain(brief, 9))


def _over_each_other(room: Box) -> tuple[Box, Box]:
    """Where a picture and its name go in a row of rooms: above the doors."""
    inner = room.inset(1.6)._replace(height=room.height - _DOOR - 4)
    side = min(_PICTURE, inner.width, inner.height - 9)
    return top_of(inner, min(inner.height - 9, side + 6), 0.5)


def _side_by_side(room: Box, house: Box) -> tuple[Box, Box]:
    """Where they go in a corner room: the picture by the outer wall, and the name clear of the doors' swing."""
    inner = room.inset(1.8)
    side = min(inner.height, 19)
    if room.centre[0] < house.centre[0]:
        picture, words = left_of(inner, side, 1)
    else:
        words, picture = left_of(left_of(inner, _DOOR - 1, 0)[1], inner.width - _DOOR - side, 1)
    return picture, top_of(words, _DOOR - 1.3, 0)[1] if room.centre[1] > house.centre[1] else words
