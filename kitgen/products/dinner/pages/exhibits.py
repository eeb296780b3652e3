"""Exhibits that are papers: reports, bills, a note, a cutting, a log and a letter. Each is drawn into a box."""

from dataclasses import replace
from random import Random

from kitgen.kit.mentions import STRESS, unstressed
from kitgen.kit.model.card import Card, Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import portrait
from kitgen.paper.artwork.handout_pages import bold, cells, display, left_of, plain, top_of
from kitgen.paper.draw.flow.blocks import Block
from kitgen.paper.draw.geometry import Box, Outline, Point, circle, line, polygon, rectangle
from kitgen.paper.draw.images.art_cache import is_svg
from kitgen.paper.draw.paint import BLANK, Paint, decor, exact, solid, spot, wash
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.fonts import Typeface
from kitgen.paper.draw.text.lines import Style
from kitgen.products.dinner.dinner import Dinner
from kitgen.products.dinner.pages.page import Type, dashes, pour, write
from kitgen.support.resources import FONTS

RED, _PEN, _RULING = spot("#b3261e"), spot("#1f3a7a"), exact("#b9c8dc")
_ABOVE_HEAD, _HEAD = 0.12, 0.52  # as shares of a drawn portrait's height
_SCRAPS = ("#f6d55c", "#f4f1e8", "#f2b5a7", "#bfe0d8", "#d9d2ee")


def draw_sheet(sketch: Sketch, brief: Brief, outline: Outline, paper: Paint | None = None) -> None:
    """A piece of paper, with its shadow."""
    sketch.fill(outline.transformed((1, 0, 0, 1, 1, 1.2)), decor("#d4d0c8"))
    sketch.shape(outline, paper or wash("#fbf6e6"), brief.palette.quiet, 0.3)


def draw_report(sketch: Sketch, brief: Brief, dinner: Dinner, box: Box) -> None:
    words, case = dinner.words, dinner.telling.case
    text, side = left_of(_form(sketch, brief, words.of_world("report"), box), box.width - 56)
    facts = [words.say(f"rules.{key}") for key in words.raw("dinner.rules")]
    lead = STRESS + words.say(f"exhibits.report.leads.{case.narrowing}") + STRESS

    def blocks(type_: Type) -> list[Block]:
        return [type_.label(words.question), *(type_.text(fact, gap=0.08) for fact in (lead, *facts))]

    pour(sketch, brief, text, 12, blocks)
    picture, ticket = top_of(side, side.height - 27)
    _draw_photograph(sketch, brief, case.scene, Box.around(*picture.centre, min(picture[2:])))
    sketch.shape(rectangle(ticket, 2), BLANK, RED, 0.7)
    label, number = top_of(ticket.inset(2), 8, 0)
    sketch.write(words.say("exhibits.report.number"), label, replace(bold(brief, 10), paint=RED))
    # In words, so that a host who glimpses it does not know it for the figures in a booklet.
    digits, pairs = words.raw("dinner.exhibits.report.digits"), dinner.telling.numbers[case.culprit].split()
    spelled = ("\u00a0".join(digits[int(digit)] for digit in pair) for pair in pairs)
    sketch.write(", ".join(spelled), number, plain(brief, 12))
    _draw_stamp(sketch, brief, words.say("exhibits.report.stamp"), box.right - 28, box.y + 9)


def draw_receipt(sketch: Sketch, brief: Brief, dinner: Dinner, box: Box) -> None:
    words, case, slip = dinner.words, dinner.telling.case, Box.around(*box.centre, 100, box.height)
    teeth = [(slip.x + at * 2.5, at % 2 * 2.0) for at in range(41)]
    edge = [(x, slip.y + y) for x, y in teeth] + [(x, slip.bottom - y) for x, y in reversed(teeth)]
    draw_sheet(sketch, brief, polygon(edge), BLANK)
    sketch.stroke(circle(slip.right - 36, slip.y + 48, 13), decor("#ead9bd"), 1.6)
    title, rest = top_of(slip.inset(9, 7), 12, 0)
    sketch.write(words.of_world("shop"), title, display(brief, 22))
    room, rest = top_of(rest, 9, 2)
    sketch.write(words.name(case.claimed[case.shortlist[0]]).upper(), room, bold(brief, 13))
    items, rest = top_of(rest, 28)
    names = [words.of_world("drink"), *map(words.filled, words.raw("dinner.exhibits.crowd.extras"))]
    for name, count, row in zip(names, (len(case.shortlist) - 1, 19, 0), cells(items.inset(0, 2), 3, 1), strict=True):
        sketch.write(name, row, plain(brief, 13), "left")
        sketch.write(f"× {count}", row, bold(brief, 13), "right")
    for y in (items.y, items.bottom):
        dashes(sketch, brief, items.x, y, items.right, y)
    _draw_finding(sketch, brief, dinner, rest)


def draw_torn_note(sketch: Sketch, brief: Brief, dinner: Dinner, box: Box) -> None:
    note, dice = box.inset(14, 4), Random(dinner.telling.case.name)
    tear = [(note.right - at * note.width / 40, note.bottom - 16 + at * 0.3 + dice.uniform(-2, 2)) for at in range(41)]
    draw_sheet(sketch, brief, polygon([(note.x, note.y), (note.right, note.y), *tear]))
    text, foot = top_of(note.inset(12, 10), note.height - 44, 2)
    sketch.write(unstressed(dinner.telling.narrowing.text), text, _handwriting(brief, 23), "left")
    ending = dinner.words.say("exhibits.empty.foot")
    sketch.write(ending, foot._replace(width=foot.width + 10, height=12), _handwriting(brief, 20), "right", lines=1)


def draw_locksmiths_bill(sketch: Sketch, brief: Brief, dinner: Dinner, box: Box) -> None:
    keys, ink = dinner.telling.narrowed_to, brief.palette.text
    row, rest = top_of(_form(sketch, brief, dinner.words.say("exhibits.keys.title"), box), 48)
    for key, cell in zip(keys, cells(row, len(keys), len(keys), 4), strict=True):
        x, y, bits = cell.centre[0], cell.y + 10, Random(str(key))
        wards: list[Point] = []
        for step in range(4):
            depth = x + bits.choice((3.5, 5, 7))
            wards += [(depth, y + 17 + 2.5 * step), (depth, y + 19.5 + 2.5 * step)]
        shank = polygon([(x - 1.5, y), (x + 1.5, y), (x + 1.5, y + 17), *wards, (x + 1.5, y + 27), (x - 1.5, y + 29)])
        for outline in (shank, circle(x, y, 8.5)):
            sketch.shape(outline, solid("#dcb85e"), ink, 0.5)
        sketch.shape(circle(x, y, 3.5), BLANK, ink, 0.4)
        sketch.write(dinner.words.say("exhibits.keys.item", number=key), top_of(cell, 40, 0)[1], bold(brief, 13))
    _draw_finding(sketch, brief, dinner, rest)


def draw_laboratory_report(sketch: Sketch, brief: Brief, dinner: Dinner, box: Box) -> None:
    things = [thing for thing in dinner.telling.narrowed_to if isinstance(thing, Card)]
    row, rest = top_of(_form(sketch, brief, dinner.words.say("exhibits.objects.title"), box), 50)
    for thing, cell in zip(things, cells(row, len(things), len(things), 4), strict=True):
        picture, name = top_of(cell, 40, 1)
        _draw_photograph(sketch, brief, thing, Box.around(*picture.centre, min(picture[2:])))
        sketch.write(dinner.words.name(thing), name, bold(brief, 12))
    _draw_finding(sketch, brief, dinner, rest)


def draw_cutting(sketch: Sketch, brief: Brief, dinner: Dinner, box: Box) -> None:
    words, parts = dinner.words, dinner.telling.case.parts
    article = words.dealt("cuttings", 0, "dinner")
    draw_sheet(sketch, brief, rectangle(box), wash("#eeece4"))
    name, rest = top_of(box.inset(6, 3), 11, 2)
    sketch.write(words.of_world("paper"), name.inset(30, 0), replace(display(brief, 22), paint=brief.palette.text))
    for drop, width in ((0, 0.7), (1.1, 0.2)):
        sketch.stroke(line(name.x, name.bottom + drop, name.right, name.bottom + drop), brief.palette.text, width)
    story, faces = left_of(rest.inset(0, 1.5), 58)
    headline, text = top_of(story, 18, 1)
    sketch.write(words.filled(article["headline"]).upper(), headline, bold(brief, 20), "left")
    about, text = top_of(text, 10, 1)
    sketch.write(words.question, about, bold(brief, 11), "left")
    sketch.write(words.filled(article["text"]), text, plain(brief, 11.5), "left", "top")
    for part, cell in zip(parts, cells(faces, len(parts), (len(parts) + 1) // 2, 1.5), strict=True):
        picture, caption = top_of(cell, cell.height - 7, 0.3)
        _draw_photograph(sketch, brief, part, Box.around(*picture.centre, min(picture[2:]), picture.height))
        sketch.write(dinner.words.name(part), caption, bold(brief, 8))


def draw_log(sketch: Sketch, brief: Brief, dinner: Dinner, box: Box) -> None:
    words, events, page = dinner.words, dinner.telling.log, box.inset(6, 0)
    draw_sheet(sketch, brief, rectangle(page, 3))
    title, rest = top_of(page.inset(5, 4), 13, 1)
    sketch.write(words.of_world("log"), title.inset(28, 0), display(brief, 20))
    rows = cells(rest, max(8, len(events) + 1), 1)
    for row in rows:
        sketch.stroke(line(page.x, row.bottom, page.right, row.bottom), _RULING, 0.25)
        sketch.shape(circle(page.x + 4, row.centre[1], 1.5), BLANK, brief.palette.quiet, 0.25)
    sketch.stroke(line(page.x + 36, rest.y, page.x + 36, page.bottom), RED, 0.25)
    pen = _handwriting(brief, 17)
    for (clock, said), row in zip(events, rows, strict=False):
        time, entry = left_of(row.inset(3, 0.5), 26, 5)
        sketch.write(unstressed(clock), time, pen, "right", "bottom")
        sketch.write(said.text, entry, pen, "left", "bottom")
    sketch.write(words.say("exhibits.log.foot"), left_of(rows[-1], 34, 0)[1], pen.scaled(0.72), "left")


def draw_letter(sketch: Sketch, brief: Brief, dinner: Dinner, box: Box) -> None:
    """Each word is cut from another page."""
    draw_sheet(sketch, brief, rectangle(box.inset(6, 0)), BLANK)
    dice, faces, room = Random(dinner.telling.case.name), brief.typefaces, box.inset(14, 7)
    question, room = top_of(room, 9, 1)
    sketch.write(dinner.words.question, question.inset(22, 0), _handwriting(brief, 18))
    rows: list[list[tuple[str, Style]]] = [[]]
    for at, word in enumerate(dinner.words.say("exhibits.letter").split(" ")):
        style = Style((faces.bold, faces.display, faces.italic)[at % 3], dice.uniform(19, 24), brief.palette.text)
        if sum(each.width(text) + 7 for text, each in [*rows[-1], (word, style)]) > room.width:
            rows.append([])
        rows[-1].append((word, style))
    for row, strip in zip(rows, cells(room, len(rows), 1), strict=True):
        x = strip.centre[0] - sum(style.width(word) + 7 for word, style in row) / 2
        for word, style in row:
            scrap, cut = Sketch(), Box.around(0, 0, style.width(word) + 4, 12.5)
            scrap.shape(rectangle(cut), solid(dice.choice(_SCRAPS)), brief.palette.quiet, 0.2)
            scrap.write(word, cut, style)
            sketch.place(scrap, x + cut.width / 2 + 1.5, strip.centre[1], turn=dice.uniform(-5, 5))
            x += cut.width + 3


def _form(sketch: Sketch, brief: Brief, title: str, box: Box) -> Box:
    """An official paper with its letterhead, and the room under that."""
    draw_sheet(sketch, brief, rectangle(box))
    head, rest = top_of(box.inset(6, 4), 10)
    sketch.write(title, head.inset(42, 0), display(brief, 18))
    sketch.stroke(line(head.x, head.bottom + 1, head.right, head.bottom + 1), brief.palette.text, 0.5)
    return rest


def _draw_finding(sketch: Sketch, brief: Brief, dinner: Dinner, box: Box) -> None:
    text, foot = top_of(box, box.height - 13, 1)
    write(sketch, brief, dinner.telling.narrowing.text, text, plain(brief, 15), "centre")
    sketch.write(dinner.words.say(f"exhibits.{dinner.telling.case.narrowing}.foot"), foot, _handwriting(brief, 14))


def _draw_photograph(sketch: Sketch, brief: Brief, card: Card, box: Box) -> None:
    sketch.shape(rectangle(box), BLANK, brief.palette.quiet, 0.25)
    inner = box.inset(box.width / 22)
    if _is_drawn_suspect(card):  # the head only: what the hands hold would pass for evidence
        side = inner.height / _HEAD
        x, y = inner.centre[0] - side / 2, inner.y - side * _ABOVE_HEAD
        sketch.place(portrait(brief, card, side, side), x, y, clip=rectangle(inner))
    else:
        sketch.place(portrait(brief, card, inner.width, inner.height), inner.x, inner.y)


def _is_drawn_suspect(card: Card) -> bool:
    if not card.picture:
        return bool(card.character)
    is_art = not card.picture.emoji and not card.picture.whole and is_svg(card.picture.path)
    return card.kind is Kind.SUSPECT and is_art


def _draw_stamp(sketch: Sketch, brief: Brief, text: str, x: float, y: float) -> None:
    stamp, box = Sketch(), Box.around(0, 0, 38, 8)
    stamp.stroke(rectangle(box, 1), RED, 0.6)
    stamp.write(text.upper(), box.inset(2, 1), replace(bold(brief, 12), paint=RED, tracking=0.08))
    sketch.place(stamp, x, y, turn=-6)


def _handwriting(brief: Brief, size: float) -> Style:
    fonts = brief.game.kit.theme.fonts
    faces = (FONTS / "Vollkorn-MediumItalic.ttf", fonts.text, FONTS / "NotoSans-Regular.ttf", *fonts.fallback)
    return Style(Typeface(*faces, languages=brief.languages), size, _PEN, 1.3)
