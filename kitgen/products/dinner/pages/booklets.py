"""A booklet for each guest: a cover and three rounds, as the halves of two sheets."""

from functools import cache, partial
from typing import NamedTuple

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import bold, cells, display, left_of, page_area, plain, plate, top_of
from kitgen.paper.artwork.ornament import divider, ground, panel
from kitgen.paper.draw.flow.blocks import Block, height_of
from kitgen.paper.draw.flow.pages import fill
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.paint import BLACK, exact
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Style
from kitgen.paper.press.pieces import Leaf, Part
from kitgen.products.dinner.case import ROUNDS
from kitgen.products.dinner.detectives import detective_line, detective_speeches
from kitgen.products.dinner.dinner import Dinner, Seat
from kitgen.products.dinner.pages.page import (
    Type,
    dashes,
    fitted,
    kicker,
    mounted,
    part_of,
    played_by,
    pour,
    quoted,
    seat_name,
    subtitle,
    writing_line,
)
from kitgen.products.dinner.pages.seats import costume, draw_portrait, manner

_CUT = 6.0  # from a page's drawing to the cut
_STAPLE, _CORNER, _LINE = 4.0, 26.0, 8.0
_PRIVATE = {1: 30.0, 2: 22.0, 3: 22.0}  # the height of each round's notes
_LABEL_LETTERS = 50  # a label takes as much room as so many letters

_Speeches = list[tuple[str, list[str]]]  # each under its label


class _Direction(str):
    """Something to do, which is printed without quotation marks."""


class _Page(NamedTuple):
    """The words of one round: two columns to say aloud, and two labelled notes to keep to oneself."""

    left: _Speeches
    right: _Speeches
    private: list[tuple[str, str]]


def booklet_page(brief: Brief) -> Box:
    area = page_area(brief)
    return area._replace(height=area.height / 2 - _CUT)


def draw_booklets(brief: Brief, dinner: Dinner) -> Part:
    area, leaves = page_area(brief), []
    for seat in dinner.seats:
        pages = [draw_cover(brief, dinner, seat), *(_round(brief, dinner, seat, number) for number in ROUNDS)]
        # Cut together, the top halves are pages 1 and 2, and the bottom halves 3 and 4.
        for first in (0, 1):
            sheet, middle = Sketch(), area.height / 2
            sheet.place(pages[first])
            sheet.place(pages[first + 2], 0, middle + _CUT)
            label = sheet.write(dinner.words.say("booklet.cut"), Box(0, middle - 2, 30, 4), plain(brief, 7), "left")
            dashes(sheet, brief, label.right + 2, middle, area.right, middle)
            leaves.append(Leaf(sheet, "" if first else seat_name(dinner, seat)))
    return part_of(brief, "guests", leaves)


def draw_cover(brief: Brief, dinner: Dinner, seat: Seat) -> Sketch:
    words, page, sketch = dinner.words, booklet_page(brief), Sketch()
    sketch.place(_mount(brief))
    title, rest = top_of(page.inset(13, 10), 6, 3)
    sketch.write(kicker(dinner), title, bold(brief, 10))
    left, right = left_of(rest, 62, 7)
    picture, under = top_of(left, 76, 3)
    draw_portrait(sketch, brief, seat, picture)
    if played_by(dinner, seat):
        sketch.write(words.say("played-by", guest=seat.guest), top_of(under, 8)[0], bold(brief, 12))
    sketch.write(subtitle(dinner), top_of(under, 8, 0)[1], plain(brief, 10))
    name, right = top_of(right, 17, 6)
    sketch.write(seat_name(dinner, seat), name, display(brief, 28))
    sketch.place(divider(brief, right.width), right.x, name.bottom + 2)
    blurb = dinner.telling.blurb(seat.part) if seat.part else ""

    def blocks(type_: Type) -> list[Block]:
        return [
            *([type_.text(blurb, type_.italic, align="centre")] if blurb else []),
            type_.label(words.say("booklet.how")),
            type_.text(manner(dinner, seat)),
            type_.text(words.say("booklet.rules")),
            type_.label(words.say("booklet.costume")),
            type_.text(costume(dinner, seat)),
        ]

    pour(sketch, brief, right._replace(height=right.height - 3), 12.5, blocks)
    return sketch


@cache
def _mount(brief: Brief) -> Sketch:
    return mounted(brief, *booklet_page(brief)[2:], 4)


def _round(brief: Brief, dinner: Dinner, seat: Seat, number: int) -> Sketch:
    words, palette, sketch, page = dinner.words, brief.palette, Sketch(), booklet_page(brief)
    band, room = top_of(left_of(page, _STAPLE, 0)[1], 13)
    sketch.place(ground(brief, band.width, band.height), band.x, band.y, clip=panel(brief, band, 2))
    sketch.stroke(panel(brief, band, 2), palette.trim, 0.35)
    title, name = left_of(band.inset(5, 2), 108)
    heading = f"{words.say('round', number=number)} · {words.filled(words.raw('dinner.rounds')[number - 1])}"
    sketch.write(heading, title, Style(brief.typefaces.display, 18, palette.title_on_ground), "left")
    sketch.write(seat_name(dinner, seat), name, Style(brief.typefaces.bold, 12, palette.text_on_ground), "right")
    room, foot = top_of(room, room.height - 5, 1)
    stop = words.say("booklet.last" if number == ROUNDS[-1] else "booklet.stop")
    reminder = f"{words.question} · {stop}" if seat.part or number < ROUNDS[-1] else words.question
    foot = foot._replace(width=foot.width - _CORNER)
    sketch.write(reminder, foot, Type(brief, 0, 9).italic, "left")
    room, strip = top_of(room, room.height - _PRIVATE[number] - 3, 3)
    said = (_part_page if seat.part else _detective_page)(dinner, seat, number)
    columns = list(
        zip(cells(room, 2, 2, 8), (partial(_speeches, said.left), partial(_speeches, said.right)), strict=True)
    )
    size = min(fitted(brief, box, 14, blocks_in)[0] for box, blocks_in in columns)
    for box, blocks_in in columns:
        blocks = blocks_in(Type(brief, box.width, size))
        fill(sketch, blocks, box)
        for row in range(int((box.height - height_of(blocks) - 4) // _LINE)):
            writing_line(sketch, brief, "", box.moved(-1.5, -1 - row * _LINE))
    boxes = cells(strip, 2, 2, 4)
    if seat.part and number == 1:
        boxes = list(left_of(strip._replace(width=strip.width - _CORNER - 1), 52, 3))
        _draw_corner(sketch, brief, dinner, dinner.telling.numbers[seat.part])
    for box, (label, text) in zip(boxes, said.private, strict=True):
        plate(sketch, brief, box, palette.paper)
        pour(sketch, brief, box.inset(3, 2.5), 12, partial(_note, label, text))
    return sketch


def _speeches(speeches: _Speeches, type_: Type) -> list[Block]:
    def set_line(line: str) -> Block:
        return type_.aside(line) if isinstance(line, _Direction) else type_.speech(line)

    return [block for label, lines in speeches for block in (type_.label(label), *map(set_line, lines))]


def _note(label: str, text: str, type_: Type) -> list[Block]:
    return [type_.label(label), type_.aside(text)]


def _part_page(dinner: Dinner, seat: Seat, number: int) -> _Page:
    """In the order of speaking: all but the first to ask answer before they ask, and the last round ends with pleas."""
    assert seat.part
    say, telling = dinner.words.say, dinner.telling
    turn, is_last = telling.turns[seat.part, number], number == ROUNDS[-1]
    flavour = " ".join(each.text for each in turn.admits if not each.claim)
    answer, question = [*filter(None, [flavour]), *(each.text for each in turn.admits if each.claim)], [turn.question]
    if is_last:
        answer = [turn.reply, _Direction(say("booklet.then-admit")), *answer]
        question = [turn.score, _Direction(say("booklet.then-ask")), *question]
    admit = (say("booklet.reply" if is_last else "booklet.admit", who=turn.asked_by), answer)
    ask = (say("booklet.score" if is_last else "booklet.ask", name=dinner.words.name(turn.asks)), question)
    questions = [ask, admit] if telling.orders[number][0] == seat.part else [admit, ask]
    tell = [(say("booklet.plead" if is_last else "booklet.tell"), [each.text for each in turn.tells])]
    if number == 1:
        questions.append((say("booklet.held"), [telling.held_back(seat.part)]))
    if number == 2:
        questions.append((say("booklet.stunt"), [_Direction(telling.stunt(seat.part))]))
    note = (
        (say("booklet.draw"), say("booklet.drawn")),
        (say("booklet.retort"), quoted(dinner.words.language, telling.manner(seat.part, "retort"))),
        (say("booklet.check"), say("booklet.checks")),
    )[number - 1]
    left, right = _in_two_columns(questions + tell if is_last else tell + questions)
    return _Page(left, right, [(say("booklet.aim"), turn.aim), note])


def _in_two_columns(speeches: _Speeches) -> tuple[_Speeches, _Speeches]:
    """Split where the columns come out most alike."""
    sizes = [_LABEL_LETTERS + sum(len(line) + _LABEL_LETTERS // 2 for line in lines) for _, lines in speeches]
    at = min(range(1, len(speeches)), key=lambda at: max(sum(sizes[:at]), sum(sizes[at:])))
    return speeches[:at], speeches[at:]


def _detective_page(dinner: Dinner, seat: Seat, number: int) -> _Page:
    words, telling, order = dinner.words, dinner.telling, dinner.telling.orders[number]
    at, questions = len(order) + seat.detective, words.raw("dinner_lines.detective.questions")
    asked, question = order[at % len(order)], words.filled(questions[(at + 2 * number) % len(questions)])
    tell, finding = detective_speeches(telling, seat.detective, number)
    return _Page(
        [(words.say("booklet.tell"), [tell]), (words.say("booklet.ask", name=words.name(asked)), [question])],
        [(words.say("booklet.finding"), [finding])],
        [
            (words.say("booklet.aim"), telling.aim(at, number, asked)),
            (words.say("booklet.job"), detective_line(telling, seat.detective, "job")),
        ],
    )


def _draw_corner(sketch: Sketch, brief: Brief, dinner: Dinner, secret: str) -> None:
    """The part's number, in the corner that is folded over."""
    right, cut = booklet_page(brief).right, booklet_page(brief).bottom + _CUT
    dashes(sketch, brief, right - _CORNER, cut, right, cut - _CORNER)
    label = Sketch()
    label.write(dinner.words.say("booklet.fold"), Box(-14, -4.5, 28, 4), plain(brief, 7.5))
    sketch.place(label, right - _CORNER / 2, cut - _CORNER / 2, turn=-45)
    sketch.write(secret, Box(right - 17, cut - 9.5, 17, 6), Style(brief.typefaces.bold, 14, exact(BLACK)))
