"""The host's pages: one of preparation, then the script. Neither gives anything away."""

from dataclasses import replace
from functools import partial

from kitgen.kit.mentions import STRESS
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import bold, cells, left_of, plain, plate, top_of
from kitgen.paper.draw.flow.blocks import Block, abreast, framed, stacked
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaf, Part
from kitgen.products.dinner.case import ROUNDS
from kitgen.products.dinner.dinner import Dinner
from kitgen.products.dinner.pages.page import Type, headed, part_of, pour, seat_name, upside_down, writing_line
from kitgen.products.dinner.pages.seats import draw_portrait

_ROW, _GUTTER = 12.5, 6.0


def draw_host(brief: Brief, dinner: Dinner) -> Part:
    leaves = []
    pages = (("host", _preparation), ("script", _opening), ("script", _later_rounds))
    for number, (key, blocks) in enumerate(pages, 1):
        title = dinner.words.say(f"{key}.title")
        sketch, room = headed(brief, dinner, title)
        room, foot = top_of(room, room.height - 4.5, 0.5)
        sketch.write(f"{number} / {len(pages)}", foot, plain(brief, 9))
        pour(sketch, brief, room.inset(2, 1), 13, partial(blocks, dinner))
        leaves.append(Leaf(sketch, "" if blocks is _later_rounds else title))
    return part_of(brief, "host", leaves)


def _preparation(dinner: Dinner, type_: Type) -> list[Block]:
    words, brief = dinner.words, type_.brief
    blocks = [type_.text(words.say("host.lead", seats=len(dinner.seats), minutes=dinner.schedule.minutes))]
    casting = words.say("host.named" if dinner.seats[0].guest else "host.unnamed")
    for number, step in enumerate(words.raw("dinner.host.steps"), 1):
        heading = f"{STRESS}{number}. {words.filled(step['heading'])}{STRESS}"
        blocks.append(type_.text(f"{heading} {words.filled(step['text'], casting=casting)}", gap=0.2))
    half = (type_.width - 6 - _GUTTER) / 2
    inner = Type(brief, half, type_.size - 0.5)
    answers = [
        inner.text(
            f"{STRESS}{words.filled(each['heading'])}{STRESS} {words.filled(each['text'], next=dinner.seed + 1)}"
        )
        for each in words.raw("dinner.host.questions")
    ]
    ways = ([stacked(answers[:at]), stacked(answers[at:])] for at in range(1, len(answers)))
    columns = min(ways, key=lambda way: max(column.height for column in way))
    questions = replace(_boxed(brief, [abreast(columns, [half] * 2, _GUTTER)], 3), gap=3.5)
    return [*blocks, type_.label(words.say("host.cast")), _cast(brief, dinner), questions]


def _cast(brief: Brief, dinner: Dinner) -> Block:
    columns = 3 if len(dinner.seats) < 7 else 4 if len(dinner.seats) < 13 else 5
    rows = -(-len(dinner.seats) // columns)

    def draw(sketch: Sketch, box: Box) -> None:
        for seat, cell in zip(dinner.seats, cells(box, rows * columns, columns, 2), strict=False):
            picture, rest = left_of(cell, 9, 1.5)
            draw_portrait(sketch, brief, seat, picture)
            name, guest = top_of(rest, 6, 0)
            sketch.write(seat_name(dinner, seat), name, bold(brief, 10), "left")
            if seat.guest:
                sketch.write(seat.guest, guest, plain(brief, 10), "left")
            else:
                writing_line(sketch, brief, "", guest.moved(-1.5, 0))

    return Block(_ROW * rows, draw, 2)


def _opening(dinner: Dinner, type_: Type) -> list[Block]:
    words, brief = dinner.words, type_.brief
    inner = Type(brief, type_.width - 8, type_.size)
    rules = [inner.speech(words.say(f"rules.{key}")) for key in words.raw("dinner.rules")]
    return [
        type_.aside(words.say("script.lead")),
        _heading(dinner, type_, 0, words.say("script.welcome")),
        type_.speech(words.filled(words.scripted("greeting"))),
        *(type_.speech(text.replace(STRESS, "")) for text in words.opening.split("\n\n")),
        type_.speech(words.say("script.question", question=f"{STRESS}{words.question}{STRESS}")),
        type_.speech(words.say("script.rules")),
        _boxed(brief, rules, 4),
        type_.speech(words.say("script.begin")),
        *_round(dinner, type_, 1),
    ]


def _later_rounds(dinner: Dinner, type_: Type) -> list[Block]:
    words, say = dinner.words, dinner.words.say
    inner = Type(type_.brief, type_.width - 8, type_.size - 1)
    hints = stacked([inner.speech(words.filled(hint)) for hint in words.raw("dinner.script.hints")])

    def draw_hints(sketch: Sketch, box: Box) -> None:
        upright = Sketch()
        hints.draw(upright, box)
        upside_down(sketch, upright, box)

    return [
        *(block for number in ROUNDS[1:] for block in _round(dinner, type_, number)),
        _boxed(type_.brief, [inner.label(say("script.stuck")), Block(hints.height, draw_hints, 2)], 4),
        _heading(dinner, type_, dinner.schedule.start_of(len(ROUNDS) + 1), say("script.finale")),
        type_.speech(say("script.accuse", question=words.question)),
        type_.aside(say("script.reveal")),
    ]


def _round(dinner: Dinner, type_: Type, number: int) -> list[Block]:
    words = dinner.words
    course, opening, twist = (words.scripted(key)[number - 1] for key in ("courses", "openings", "twists"))
    title = words.filled(f"{words.say('round', number=number)}, {course}")
    draw, tell, stunts, evidence = (
        words.say(f"script.{key}", number=number) for key in ("draw", "tell", "stunts", "evidence")
    )
    ask = words.say("script.ask", who=dinner.telling.orders[number][0])
    directions = ([draw, tell, ask], [tell, ask, stunts, evidence], [ask, evidence, tell])[number - 1]
    directions += [words.say("script.findings")] * (not dinner.seats[-1].part)
    return [
        _heading(dinner, type_, dinner.schedule.start_of(number), title),
        type_.speech(words.filled(opening)),
        *(type_.aside(f"{at}. {text}") for at, text in enumerate(directions, 1)),
        type_.speech(words.filled(twist, question=words.question)),
        type_.aside(words.say("script.serve", minutes=dinner.schedule.course)),
    ]


def _boxed(brief: Brief, blocks: list[Block], padding: float) -> Block:
    return framed(stacked(blocks), padding, lambda sketch, box: plate(sketch, brief, box, brief.palette.paper))


def _heading(dinner: Dinner, type_: Type, minute: int, title: str) -> Block:
    return type_.heading(f"{dinner.words.say('script.at', hours=minute // 60, minutes=f'{minute % 60:02}')} · {title}")
