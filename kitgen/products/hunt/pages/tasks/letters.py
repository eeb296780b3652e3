"""Tasks made of letters: the cipher and the word search."""

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import bold, cells, plain, plate, top_of
from kitgen.paper.draw.geometry import Box, joined, line, rectangle
from kitgen.paper.draw.paint import BLANK
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, fit
from kitgen.products.hunt.hunt import Station
from kitgen.products.hunt.pages.tasks.legend import key_strip, props_label
from kitgen.products.hunt.tasks.cipher import Cipher, Code
from kitgen.products.hunt.tasks.word_search import WordSearch


def _code_table(sketch: Sketch, brief: Brief, pairs: list[tuple[str, str]], box: Box) -> None:
    """Each sign over its letter; where no letter is given, the signs alone."""
    for (sign, letter), cell in zip(pairs, cells(box, len(pairs), -(-len(pairs) // 2), 1), strict=True):
        sketch.shape(rectangle(cell, 1), brief.palette.paper, brief.palette.trim, 0.25)
        over, under = top_of(cell, cell.height / 2, 0) if letter else (cell, cell)
        sketch.write(sign, over, plain(brief, 13))
        sketch.write(letter, under, bold(brief, 15))


def _message(sketch: Sketch, brief: Brief, code: Code, box: Box, step: float) -> None:
    """Signs at even steps, each word on a rule of its own."""
    x = box.centre[0] - _length(code) * step / 2
    rules = []
    for word in code:
        rules.append(line(x + 0.4, box.centre[1] + 3.8, x + len(word) * step - 0.4, box.centre[1] + 3.8))
        for sign in word:
            sketch.write(sign, Box(x, box.centre[1] - 4, step, 7.5), bold(brief, min(20, step * 1.75)))
            x += step
        x += 0.7 * step
    sketch.stroke(joined(rules), brief.palette.trim, 0.4)


def _length(code: Code) -> float:
    return sum(len(word) + 0.7 for word in code) - 0.7


def draw_cipher(sketch: Sketch, brief: Brief, station: Station, cipher: Cipher, box: Box) -> None:
    tables = [list(cipher.table.items())] if cipher.table else []
    tables = tables or [[(letter, "") for letter in letters] for letters in dict.fromkeys(cipher.alphabets.values())]
    height = (30 if cipher.table else 17) * len(tables)
    spare = box.height - height - 12 - 22 * sum(map(len, cipher.messages.values()))
    room = key_strip(sketch, brief, station, box, props_label, 13, spare)
    notes, foot = top_of(room, room.height - height - 6)
    for pairs, cell in zip(tables, cells(foot._replace(height=height), len(tables), 1, 3), strict=True):
        _code_table(sketch, brief, pairs, cell)
    draw_messages(sketch, brief, station, cipher, notes)


def draw_messages(sketch: Sketch, brief: Brief, station: Station, cipher: Cipher, box: Box) -> None:
    """The messages without their table, with room to write under each."""
    messages = list(zip(*cipher.messages.values(), strict=True))
    step = min(11, (box.width - 24) / max(_length(code) for codes in messages for code in codes))
    box = Box.around(*box.centre, box.width, min(box.height, 60 * len(messages)))
    for codes, cell in zip(messages, cells(box, len(messages), 1, 2), strict=True):
        plate(sketch, brief, cell)
        for language, code, row in zip(cipher.messages, codes, cells(cell.inset(1), len(codes), 1), strict=True):
            if len(codes) > 1:
                sketch.write(language.upper(), row.inset(2, 0), plain(brief, 9), "left")
            _message(sketch, brief, code, row.moved(0, -min(4, max(0, row.height / 2 - 4))), step)


def draw_word_search(sketch: Sketch, brief: Brief, station: Station, search: WordSearch, box: Box) -> None:
    def words_label(sketch: Sketch, brief: Brief, label: str, tag: Box) -> None:
        words = Span("\n".join(dict.fromkeys(search.words[label].values())), bold(brief, 15))
        sketch.put(fit([words], tag.width - 1, tag.height), tag.moved(1, 0), "left", "middle")

    draw_letters(sketch, brief, station, search, key_strip(sketch, brief, station, box, words_label, 34))


def draw_letters(sketch: Sketch, brief: Brief, station: Station, search: WordSearch, room: Box) -> None:
    """The square without its words."""
    side = len(search.rows)
    square = Box.around(*room.centre, min(room.height, room.width, 15 * side))
    plate(sketch, brief, square, BLANK)
    style = bold(brief, min(22, square.width / side * 1.7))
    for letter, cell in zip("".join(search.rows), cells(square.inset(3), side * side, side), strict=True):
        sketch.write(letter, cell, style)
