"""Tasks that are reasoned out: witnesses, liars, the lock and sums."""

import re

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import bold, cells, display, left_of, plain, plate, top_of, write_all
from kitgen.paper.draw.geometry import POINT, Box, circle, rectangle
from kitgen.paper.draw.paint import BLANK, spot
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.hunt.hunt import Station
from kitgen.products.hunt.pages.page import in_line
from kitgen.products.hunt.pages.pictograms import draw_prop
from kitgen.products.hunt.pages.tasks.legend import key_strip, props_label, text_label
from kitgen.products.hunt.props import props_in
from kitgen.products.hunt.tasks.liars import Liars
from kitgen.products.hunt.tasks.lock import Lock
from kitgen.products.hunt.tasks.sums import Sums, Terms
from kitgen.products.hunt.tasks.witness import Witness

_PROP = re.compile(r"(\[.+?\])")


def _write_with_props(sketch: Sketch, brief: Brief, text: str, box: Box, size: float) -> None:
    """One line. Each `[prop]` is drawn as in the key, twice as high as the words and level with them."""
    bits = [bit.strip() for bit in _PROP.split(text) if bit.strip(" .")]  # a full stop after a prop is a stray dot
    style, side, space = bold(brief, size), min(box.height - 1, 2.5 * size * POINT), 0.3 * size * POINT
    widths = [(side if _PROP.match(bit) else style.width(bit)) + space for bit in bits]
    scale = min(1, box.width / sum(widths))
    rest = Box.around(*box.centre, sum(widths) * scale, box.height)
    for bit, width in zip(bits, widths, strict=True):
        cell, rest = left_of(rest, width * scale, 0)
        if _PROP.match(bit):
            draw_prop(sketch, brief, bit[1:-1], Box.around(*cell.centre, side * scale))
        else:
            sketch.write(bit, cell, style.scaled(scale), lines=1)


def _middle(box: Box, height: float, width: float = 190) -> Box:
    return Box.around(*box.centre, min(box.width, width), min(box.height, height))


def draw_witness(sketch: Sketch, brief: Brief, station: Station, task: Witness, box: Box) -> None:
    count = len(task.statements)
    columns = 1 + (count > 2)
    rows = -(-count // columns)
    room = key_strip(sketch, brief, station, box, props_label, 36, box.height - 65 * rows)
    places = cells(_middle(room, 110 * rows), count, columns, 3)
    for number, (remarks, cell) in enumerate(zip(task.statements, places, strict=True), 1):
        plate(sketch, brief, cell)
        heading, said = top_of(cell.inset(3, 2.5), 7, 0)
        sketch.write(in_line(brief, "witness", number=number if count > 1 else "").strip(), heading, display(brief, 14))
        for (key, props), row in zip(remarks, cells(said, len(remarks), 1), strict=True):
            named = [f"[{prop}]" for prop in props_in(props)]
            sentences = brief.says(f"hunt_tasks.remarks.{key}", one=named[0], other=named[-1])
            # A translation stands beside its sentence if there is room, or else close under it.
            across = len(sentences) if columns == 1 else 1
            for sentence, place in zip(sentences, cells(row.inset(0, 1), len(sentences), across), strict=True):
                _write_with_props(sketch, brief, sentence, place.inset(1, 0), 22 if count == across == 1 else 16)


def draw_liars(sketch: Sketch, brief: Brief, station: Station, task: Liars, box: Box) -> None:
    room, count = key_strip(sketch, brief, station, box, text_label), len(task.claims)
    rows = cells(_middle(room, 22 * count), count, 1, 1.6)
    for (name, (key, one, other)), row in zip(task.claims.items(), rows, strict=True):
        who, said = left_of(row, row.height, 2)
        sketch.shape(circle(*who.centre, min(8, who.height / 2 - 0.3)), brief.palette.paper, brief.palette.trim, 0.5)
        sketch.write(name, who, bold(brief, 20))
        plate(sketch, brief, said)
        sentences = brief.says(f"hunt_tasks.claims.{key}", one=one, other=other)
        write_all(sketch, sentences, said.inset(5, 1), plain(brief, 15), "left")


def draw_lock(sketch: Sketch, brief: Brief, station: Station, lock: Lock, box: Box) -> None:
    palette, length = brief.palette, len(lock.tries[0][0])
    room, count = key_strip(sketch, brief, station, box, text_label), len(lock.tries) + 1
    *rows, last = cells(_middle(room, 22 * count), count, 1, 2)
    side = min(17, last.height)

    def wheels(letters: str, row: Box, marked: int = 0) -> Box:
        dials, rest = left_of(row, length * (side + 1.5), 5)
        for at, (letter, cell) in enumerate(zip(letters, cells(dials, length, length), strict=True)):
            wheel, edge = Box.around(*cell.centre, side - 1), spot(palette.colours.suspect)
            sketch.shape(rectangle(wheel, 2), BLANK, *((edge, 1.3) if at < marked else (palette.rule, 0.35)))
            sketch.write(letter, wheel, bold(brief, 24))
        return rest

    for (letters, placed, elsewhere), row in zip(lock.tries, rows, strict=True):
        said = wheels(letters, row)
        plate(sketch, brief, said)
        marks = zip(("placed", "elsewhere"), (placed, elsewhere), cells(said.inset(2, 1), 2, 2, 2), strict=True)
        for key, number, cell in marks:
            figure, words = left_of(cell, 9, 1)
            sketch.write(str(number), figure, bold(brief, 20))
            write_all(sketch, brief.says(f"hunt_tasks.{key}", count=number), words, plain(brief, 11), "left")
    said = wheels("?" * length, last, lock.opening)
    choices = brief.says("hunt_tasks.lock-letters", letters="\u00a0".join(lock.letters))
    write_all(sketch, choices, said, bold(brief, 13), "left")


def _written(terms: Terms) -> str:
    parts = []
    for times, prop in terms:
        amount = str(abs(times)) if not prop else f"[{prop}]" if abs(times) == 1 else f"{abs(times)} × [{prop}]"
        parts += ["−" if times < 0 else "+", amount]
    return " ".join(parts).removeprefix("+ ")


def draw_sums(sketch: Sketch, brief: Brief, station: Station, sums: Sums, box: Box) -> None:
    room = key_strip(sketch, brief, station, box, text_label)
    facts = [f"{_written(terms)} = {total}" for terms, total in sums.facts]
    questions = [f"{_written(terms)} = ?" for terms in sums.questions]
    rows = len(facts) + -(-len(questions) // 2)
    room = _middle(room, 27 * rows)
    known, asked = top_of(room, room.height * len(facts) / rows)
    plate(sketch, brief, known)
    for fact, cell in zip(facts, cells(known.inset(4, 2), len(facts), 1), strict=True):
        _write_with_props(sketch, brief, fact, cell, 22)
    for question, cell in zip(questions, cells(asked, len(questions), 2, 2), strict=True):
        plate(sketch, brief, cell, brief.palette.paper)
        _write_with_props(sketch, brief, question, cell.inset(4, 1.5), 18)
