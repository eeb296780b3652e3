"""Pictures for cards that have none: an initial under a lens, in a lit doorway or on a pinned note."""

import re
from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial

from kitgen.kit.model.card import Card, Kind, Role
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.default_covers import footprint
from kitgen.paper.artwork.symbols import KIND_SYMBOLS, letter_shapes, mirrored, path
from kitgen.paper.artwork.tones import Tones, tones
from kitgen.paper.draw.geometry import Box, Outline, arc, circle, joined, line, polygon, rectangle, star
from kitgen.paper.draw.images.vector_art import Stroke, inked
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, decor, legible, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.shaping import clusters
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import message_languages

# All is drawn about the origin: the subject within a square of side STAGE, what lies behind it within BACKDROP.
STAGE, BACKDROP = 100, 300


def initials(brief: Brief, card: Card) -> str:
    """The letters that stand for a card. No two things or places of a kind get the same, if their names allow."""
    return (
        _usual_initials(brief, card) if card.kind.role is Role.PAWN else _distinct_initials(brief, card.kind)[card.id]
    )


@lru_cache(maxsize=64)
def _distinct_initials(brief: Brief, kind: Kind) -> dict[str, str]:
    cards = brief.game.kit.of(kind)
    usual = {card.id: _usual_initials(brief, card) for card in cards}
    uses = Counter(usual.values())
    given = {card: letters for card, letters in usual.items() if uses[letters] == 1}
    for card in (card for card in cards if card.id not in given):
        first, *rest = _first_word(brief, card)
        words = _words(brief, card)
        start = next(at for at, word in enumerate(words) if clusters(word)[0].title() == first)
        later = [clusters(word) for word in reversed(words[start + 1 :])]
        # Crow's nest and Cargo hold are CN and CH; failing such capitals, any other letter will do.
        seconds = [*(word[0].title() for word in later), *rest, *(letter for word in later for letter in word[1:])]
        free = (first + second for second in seconds if first + second not in given.values())
        given[card.id] = next(free, usual[card.id])
    return given


def _usual_initials(brief: Brief, card: Card) -> str:
    """The first letter of the name's first real word; and a second where that tells it from its neighbours."""
    word = _first_word(brief, card)
    if len(word) <= 3 and not any(letter.islower() for letter in word) and "".join(word).isascii():
        return "".join(word)
    others = [_first_word(brief, other) for other in brief.game.kit.of(card.kind) if other != card]
    alike = [other for other in others if other[:1] == word[:1]]
    if not alike:
        return word[0]
    if card.kind.role is Role.PAWN:
        # People have initials of their own: a letter from inside Marc would make him "Mr".
        capitals = [each[0] for each in map(clusters, _words(brief, card)) if each[0].isupper()]
        return capitals[0] + capitals[-1] if len(capitals) > 1 else word[0]
    # The first later letter that no namesake has in the same place: GarDen and GarAge.
    own = (letter for at, letter in enumerate(word) if at and all(other[at : at + 1] != [letter] for other in alike))
    return word[0] + next(own, "")


def _words(brief: Brief, card: Card) -> list[str]:
    name = re.sub(r"<\w*>", " ", card.name(brief.language))
    return "".join(each if each[0].isalnum() else " " for each in clusters(name)).split() or ["?"]


@lru_cache(maxsize=1024)
def _first_word(brief: Brief, card: Card) -> list[str]:
    languages = (*message_languages(), *brief.languages)
    skipped = {word for language in languages for word in entry(language, "cards.no_initial")}
    words = _words(brief, card)
    first, *rest = clusters(next((word for word in words if word.casefold() not in skipped), words[-1]))
    return [first.title(), *rest]


@lru_cache(maxsize=512)
def backdrop(brief: Brief, card: Card) -> Sketch:
    """A halo in the card's colour, for an emoji or a cut-out to stand on."""
    sketch, tone = _scenery(brief, card), tones(brief, card.colour)
    if card.picture and card.picture.emoji:
        sketch.fill(circle(1.5, 2.5, 44), decor(tone.shade))
        sketch.fill(circle(0, 0, 44), decor(tone.pale))
        sketch.stroke(circle(0, 0, 44), Paint(tone.dark, tone.base, BLACK), 0.8)
    return sketch


@lru_cache(maxsize=512)
def object_backdrop(brief: Brief, card: Card) -> Sketch:
    """The disc that the library's objects are drawn on, in the card's colour. Emoji share it, and so match them."""
    sketch, tone = _scenery(brief, card), tones(brief, card.colour)
    radius = 42 if brief.style.world else 36  # in a world, an object lies wholly inside its disc
    sketch.fill(circle(0, 0, radius), decor(tone.shade))
    sketch.fill(circle(0, 0, radius - 1.5), decor(tone.pale))
    return sketch


@lru_cache(maxsize=512)
def monogram(brief: Brief, card: Card) -> Sketch:
    """The whole picture, about the origin. Cards that follow each other get different lenses and doors."""
    sketch, tone = _scenery(brief, card), tones(brief, card.colour)
    symbol = brief.game.kit.symbol_of(card.kind)
    subjects: dict[str, Callable[[Tones, int], tuple[list[Stroke], Box]]] = {
        "key": _lens,
        "house": _doorway,
    }
    subject = subjects.get(symbol) or partial(_note, KIND_SYMBOLS[symbol])
    strokes, room = subject(tone, brief.game.kit.of(card.kind).index(card))
    art = inked(Box.around(0, 0, STAGE), strokes)
    sketch.marks += [*art.backdrop.marks, *art.subject.marks]
    letters = letter_shapes(brief.typefaces.display, initials(brief, card), room.width, room.height)
    sketch.fill(letters.placed(*room.centre), Paint(tone.dark, legible(tone.shade, WHITE), BLACK))
    return sketch


_ALL = rectangle(Box.around(0, 0, BACKDROP))
_PATTERNS = {
    "person": joined(polygon([(0, 0), (-19, -220), (19, -220)]).placed(turn=20 * ray) for ray in range(18)),
    "key": joined(circle(0, 0, radius) for radius in range(46, 214, 8)),
    "house": joined(rectangle(Box(x - 3.5, -BACKDROP / 2, 7, BACKDROP)) for x in range(-140, 141, 14)),
}


def _scenery(brief: Brief, card: Card) -> Sketch:
    sketch, tone = Sketch(), tones(brief, card.colour)
    sketch.fill(_ALL, decor(tone.base))
    symbol = brief.game.kit.symbol_of(card.kind)
    sketch.fill(_PATTERNS.get(symbol) or _wallpaper(symbol), decor(tone.light), even_odd=True)
    return sketch


@lru_cache(maxsize=8)
def _wallpaper(symbol: str) -> Outline:
    spots = ((22 * column + 11 * (row % 2), 19 * row) for row in range(-7, 8) for column in range(-7, 7))
    return joined(KIND_SYMBOLS[symbol].placed(x, y, 6) for x, y in spots)


def _pair(outline: Outline) -> Outline:
    return outline + mirrored(outline)


def _lens(tone: Tones, position: int) -> tuple[list[Stroke], Box]:
    side = (1, -1)[position % 2]
    x, y = -5 * side, -7

    def held(box: Box, radius: float) -> Outline:
        return rectangle(box, radius).placed(x, y, turn=-40 * side)

    sparkles = [
        star(side * across, down, size, 4, 0.28) for across, down, size in ((36, -37, 8), (43, -23, 4), (-34, 37, 6))
    ]
    strokes = [
        Stroke(circle(x + 2, y + 4, 36), tone.shade, backdrop=True),
        Stroke(held(Box(-5.5, 43, 11, 34), 4.5).placed(2, 4), tone.shade, backdrop=True),
        Stroke(held(Box(-3.2, 30, 6.4, 16), 0), tone.pale),
        Stroke(held(Box(-5.5, 43, 11, 34), 4.5), tone.night),
        Stroke(held(Box(-6.3, 42, 12.6, 4.5), 1.5), tone.brass),
        Stroke(circle(x, y, 36), tone.night),
        Stroke(circle(x, y, 32), tone.brass),
        Stroke(circle(x, y, 29.6), tone.pale),
        Stroke(arc(x, y, 25.6, 190, 240), None, tone.light, 1.6, cap=1),
        Stroke(joined(sparkles), tone.pale),
    ]
    return strokes, Box.around(x, y, 40, 33)


def _note(symbol: Outline, tone: Tones, position: int) -> tuple[list[Stroke], Box]:
    """A scrap of paper, held up by a pin that bears the kind's symbol."""
    turn = (-5, 4)[position % 2]
    sheet = polygon([(-33, -33), (33, -33), (33, 27), (21, 39), (-33, 39)]).placed(turn=turn)
    strokes = [
        Stroke(sheet.placed(2, 4), tone.shade, backdrop=True),
        Stroke(sheet, tone.pale),
        Stroke(polygon([(33, 27), (21, 39), (21, 27)]).placed(turn=turn), tone.brass),
        Stroke((line(-23, 24, 15, 24) + line(-23, 31, 4, 31)).placed(turn=turn), None, tone.light, 1.6, cap=1),
        Stroke(circle(0, -32, 13), tone.night),
        Stroke(symbol.placed(0, -32, 9), tone.brass),
    ]
    return strokes, Box.around(0, 1, 44, 29)


# The head of a doorway, from its left jamb at (-23, -16) over to its right.
_DOOR_HEADS = (
    "C -23 -47 23 -47 23 -16",
    "L -23 -28 L -15 -28 L -15 -36 L 15 -36 L 15 -28 L 23 -28 L 23 -16",
    "C -23 -30 -10 -34 0 -42 C 10 -34 23 -30 23 -16",
    "L -23 -26 L 0 -41 L 23 -26 L 23 -16",
    "L -23 -31 C -10 -39 10 -39 23 -31 L 23 -16",
)


def _doorway(tone: Tones, position: int) -> tuple[list[Stroke], Box]:
    opening = path(f"M -23 30 L -23 -16 {_DOOR_HEADS[position % len(_DOOR_HEADS)]} L 23 30 Z")
    boards = joined(line(x, 30, x * 5, 150) for x in range(-144, 145, 12))
    lamp = path("M 37 -16 L 43 -16 L 46 -6 L 34 -6 Z")
    strokes = [
        Stroke(rectangle(Box(-150, 12, 300, 18)), tone.shade, backdrop=True),
        Stroke(rectangle(Box(-150, 30, 300, 120)), tone.dark, backdrop=True),
        Stroke(boards, None, mix(tone.dark, tone.night, 0.6), 0.6, backdrop=True),
        Stroke(polygon([(-23, 30), (23, 30), (115, 150), (-115, 150)]), tone.lamplight, backdrop=True),
        Stroke(_pair(circle(40, -9, 9.5)), mix(tone.light, tone.pale, 0.3), backdrop=True),
        Stroke(line(-150, 30, 150, 30), None, tone.night, 0.7),
        Stroke(opening.transformed((1.24, 0, 0, 1.085, 0, -2.55)), tone.night),
        Stroke(opening.transformed((1.08, 0, 0, 1.028, 0, -0.84)), tone.brass),
        Stroke(opening, tone.pale),
        Stroke(_pair(path("M 39.2 -6 L 40.8 -6 L 40.8 -1 L 42.5 1 L 40 5 L 37.5 1 L 39.2 -1 Z")), tone.night),
        Stroke(_pair(lamp), tone.pale),
        *(
            Stroke(footprint().placed(x, y, 0.8, turn), tone.dark)
            for x, y, turn in ((-7, 39, -8), (6, 47, 8), (-8, 59, -8))
        ),
    ]
    return strokes, Box.around(0, 0, 35, 34)
