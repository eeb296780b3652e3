"""Party paper: for each guest an invitation, a place card and a sheet for notes with its slip; and the awards."""

from functools import cache

from kitgen.kit.mentions import STRESS
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import bold, cells, display, left_of, plain, top_of
from kitgen.paper.artwork.ornament import divider
from kitgen.paper.draw.flow.blocks import Block
from kitgen.paper.draw.geometry import Box, line, rectangle
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Part, Piece, Stock
from kitgen.products.dinner.dinner import Dinner, Seat
from kitgen.products.dinner.pages.page import (
    Type,
    dashes,
    kicker,
    mounted,
    played_by,
    pour,
    seat_name,
    subtitle,
    writing_line,
)
from kitgen.products.dinner.pages.seats import costume, draw_portrait, manner

# Four, six and two to a sheet, of A4 or of Letter.
_QUARTER, _PLACE_CARD, _NOTES = Box(0, 0, 95, 128), Box(0, 0, 95, 84), Box(0, 0, 190, 128)
_mounted = cache(mounted)


def draw_party(brief: Brief, dinner: Dinner) -> Part:
    middle = _PLACE_CARD.height / 2
    seats, fold = list(enumerate(dinner.seats, 1)), line(0, middle, _PLACE_CARD.width, middle)
    awards = enumerate(dinner.words.raw("dinner.party.awards"), 1)
    # The spare invitations fill the last sheet. They take the detectives from the end of the list.
    spares = range(1, 5 - (len(seats) + len(dinner.words.raw("dinner.party.awards"))) % 4)
    invited = enumerate([*dinner.seats, *(Seat(None, "", -at) for at in spares)], 1)
    paper = [
        *((f"invitation-{at}", _invitation(brief, dinner, seat)) for at, seat in invited),
        *((f"award-{at}", _award(brief, dinner, award["title"], award["text"])) for at, award in awards),
    ]
    pieces = (
        *(Piece(name, *_QUARTER[2:], sketch, stock=Stock.PAPER) for name, sketch in paper),
        Piece("notes", *_NOTES[2:], _notes(brief, dinner), stock=Stock.PAPER, copies=len(seats), fills_sheet=True),
        *(
            Piece(f"place-{at}", *_PLACE_CARD[2:], _place_card(brief, dinner, seat), stock=Stock.PAPER, folds=fold)
            for at, seat in seats
        ),
    )
    return Part("party", dinner.words.say("parts.party"), pieces)


def _on_mount(brief: Brief, box: Box, border: float) -> Sketch:
    sketch = Sketch()
    sketch.place(_mounted(brief, box.width, box.height, border))
    return sketch


def _invitation(brief: Brief, dinner: Dinner, seat: Seat) -> Sketch:
    words, sketch = dinner.words, _on_mount(brief, _QUARTER, 3.5)
    title, rest = top_of(_QUARTER.inset(10, 9), 10, 0)
    sketch.write(words.story.case.title, title, display(brief, 16))
    about, rest = top_of(rest, 5, 1)
    sketch.write(subtitle(dinner), about, bold(brief, 10))
    lead, rest = top_of(rest, 10, 2)
    invited = words.say("party.invited" if seat.part else "party.invited-detective")
    sketch.write(f"{words.say('party.guest', guest=seat.guest)}\n" * bool(seat.guest) + invited, lead, plain(brief, 10))
    row, rest = top_of(rest, 27, 2)
    picture, name = left_of(row, 23, 3)
    draw_portrait(sketch, brief, seat, picture)
    over, name = top_of(name.inset(0, 3), 5, 0)
    sketch.write(words.say("party.part"), over, plain(brief, 10))
    sketch.write(seat_name(dinner, seat), name, display(brief, 19))
    text, fields = top_of(rest, rest.height - 19, 0)

    def blocks(type_: Type) -> list[Block]:
        return [
            type_.text(manner(dinner, seat)),
            type_.text(f"{STRESS}{words.say('booklet.costume')}{STRESS} · {costume(dinner, seat)}"),
            type_.aside(words.say("party.ready" if seat in dinner.seats else "party.ready-spare")),
        ]

    pour(sketch, brief, text, 10, blocks)
    for label, row in zip(words.raw("dinner.party.fields"), cells(fields.inset(1, 0.5), 3, 1), strict=True):
        writing_line(sketch, brief, words.filled(label), row)
    return sketch


def _place_card(brief: Brief, dinner: Dinner, seat: Seat) -> Sketch:
    """Folded, it reads the same from both sides."""
    half = _PLACE_CARD._replace(height=_PLACE_CARD.height / 2)
    face, sketch = _on_mount(brief, half, 2.5), Sketch()
    picture, text = left_of(half.inset(8, 6.5), 24, 2)
    draw_portrait(face, brief, seat, picture)
    name, guest = top_of(text, text.height - 8 * bool(played_by(dinner, seat)), 0)
    face.write(seat_name(dinner, seat), name, display(brief, 20))
    if played_by(dinner, seat):
        face.write(seat.guest, guest, plain(brief, 11))
    sketch.place(face, 0, half.height)
    sketch.place(face, half.width, half.height, turn=180)
    return sketch


def _notes(brief: Brief, dinner: Dinner) -> Sketch:
    words, parts, sketch = dinner.words, dinner.telling.case.parts, Sketch()
    head, rest = top_of(_NOTES.inset(5, 4), 8, 1)
    title, case = left_of(head, 50)
    sketch.write(words.say("party.notes"), title, display(brief, 16), "left")
    sketch.write(kicker(dinner), case, plain(brief, 9), "right")
    table, slip = top_of(rest, rest.height - 23, 5)
    labels, body = top_of(table, 9, 0)
    rows = [
        (labels, ["", *map(words.filled, words.raw("dinner.party.columns"))]),
        *(
            (row, [words.name(part), "", "", "", ""])
            for part, row in zip(parts, cells(body, len(parts), 1), strict=True)
        ),
    ]
    for row, texts in rows:
        for text, width in zip(texts, (32, 32, 34, 48, 34), strict=True):
            cell, row = left_of(row, width, 0)
            sketch.stroke(rectangle(cell), brief.palette.rule, 0.25)
            sketch.write(text, cell.inset(1.5, 0.3), bold(brief, 9), "left")
    dashes(sketch, brief, 0, slip.y - 2, _NOTES.right, slip.y - 2)
    title, fields = left_of(slip, 38)
    sketch.write(words.say("party.slip"), title, display(brief, 15), "left")
    first, second = cells(fields.inset(0, 0.5), 2, 1)
    accused, signed = cells(first, 2, 2, 4)
    for label, row in zip(words.raw("dinner.party.slip-fields"), (accused, second, signed), strict=True):
        writing_line(sketch, brief, words.filled(label), row)
    return sketch


def _award(brief: Brief, dinner: Dinner, title: str, reason: str) -> Sketch:
    words, sketch = dinner.words, _on_mount(brief, _QUARTER, 3.5)
    seal, rest = top_of(_QUARTER.inset(11, 12), 32, 2)
    draw_portrait(sketch, brief, Seat(None, ""), seal)
    heading, rest = top_of(rest, 20, 5)
    sketch.write(words.filled(title), heading, display(brief, 22))
    sketch.place(divider(brief, rest.width), rest.x, heading.bottom + 2)
    text, rest = top_of(rest, 14, 2)
    sketch.write(words.filled(reason), text, plain(brief, 12))
    name, foot = top_of(rest, 13, 5)
    writing_line(sketch, brief, words.say("party.awarded"), name)
    sketch.write(words.story.case.title, foot, plain(brief, 9))
    return sketch
