"""What a puzzle's page and its answer share: headings, and numbered sentences with the cards in bold."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.kit.mentions import STRESS
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.picture import Picture
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import kind_colour
from kitgen.paper.artwork.handout_pages import bold, display, left_of, plain, top_of
from kitgen.paper.artwork.labels import fit_stacked, least_height, stacked
from kitgen.paper.artwork.ornament import frame, medallion
from kitgen.paper.draw.flow.blocks import Block, set_text
from kitgen.paper.draw.geometry import POINT, Box, circle, line
from kitgen.paper.draw.paint import WHITE, Paint, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Align, SetText, Span, Style, fit, wrap
from kitgen.products.puzzles.puzzle import Puzzle

_HEAD, UNDER_HEAD = 21.0, 24.0  # where the title's frame ends, and where the page goes on
_FEWEST_LETTERS = 8  # of a name that is cut short


def label(brief: Brief, key: str, /, **values: object) -> str:
    """A short text of the `puzzle` topic, with its translation on the same line."""
    return " / ".join(brief.says(f"puzzle.{key}", **values))


def case_title(brief: Brief, puzzle: Puzzle) -> str:
    return f"{label(brief, 'case', number=puzzle.number)} · {label(brief, f'levels.{puzzle.level}')}"


def tint(brief: Brief, kind: Kind) -> Paint:
    """Behind a kind's names, in colour only."""
    return Paint(mix(kind_colour(brief, kind), WHITE, 0.9), None, None)


def draw_head(
    sketch: Sketch, brief: Brief, area: Box, kicker: str, title: str, emoji: str = "", spare: float = 0
) -> tuple[Box, Box]:
    """A framed title beside an emoji or the kit's emblem. Returns the `spare` width on its right, and the rest."""
    box, rest = top_of(area, _HEAD, UNDER_HEAD - _HEAD)
    sketch.place(frame(brief, box.width, box.height), box.x, box.y)
    if emoji:
        sketch.stroke(circle(box.x + 14, box.centre[1], 7), brief.palette.trim, 0.45)
        sketch.picture(Picture(emoji=emoji), Box.around(box.x + 14, box.centre[1], 9.6))
    else:
        sketch.place(medallion(brief, 14), box.x + 7, box.centre[1] - 7)
    words, kept = left_of(Box(box.x + 24, box.y + 3.2, box.width - 31, box.height - 6.4), box.width - 35 - spare)
    over, under = top_of(words, 4.6, 0)
    sketch.write(kicker.upper(), over, replace(bold(brief, 9.5), tracking=0.08), "left", lines=1)
    sketch.write(title, under, display(brief, 22), "left")
    return kept, rest


def heading(brief: Brief, text: str, gap: float = 0, size: float = 14) -> Block:
    """A title, and a rule to the end of its line."""

    def draw(sketch: Sketch, box: Box) -> None:
        used = sketch.write(text, box, display(brief, size), "left", lines=1)
        if used.right + 6 < box.right:
            sketch.stroke(line(used.right + 2.5, box.centre[1], box.right, box.centre[1]), brief.palette.trim, 0.3)

    return Block(size * POINT * 1.3, draw, gap, keep=True)


def italic(brief: Brief, size: float) -> Style:
    return replace(plain(brief, size), typeface=brief.typefaces.italic)


def quiet(brief: Brief, size: float = 8) -> Style:
    return replace(plain(brief, size), paint=brief.palette.quiet)


def prose(text: str, style: Style, width: float, gap: float = 0, align: Align = "left") -> Block:
    """A paragraph that is never split. Centred lines are made even."""
    spans = [Span(text, style)]
    lines = wrap(spans, width)
    return set_text(fit(spans, width, lines.height + 0.1) if align == "centre" else lines, gap, align)


def card_name(brief: Brief, card: Card, size: float, width: float, height: float) -> SetText:
    """In each language. One that could be read only with a magnifying glass is cut short instead."""
    style = Style(brief.typefaces.bold, size, brief.palette.text, 1)
    names = brief.texts(card.name)

    def cut_to(letters: int) -> list[Span]:
        short = [name if len(name) <= letters else f"{name[: letters - 1].rstrip(' -')}…" for name in names]
        return stacked(short, style, replace(style, typeface=brief.typefaces.italic))

    longest = max(map(len, names))
    lengths = range(longest, _FEWEST_LETTERS - 1, -1)
    letters = next((each for each in lengths if least_height(cut_to(each), width) <= height), longest)
    return fit_stacked(cut_to(letters), width, height)


def set_sentence(brief: Brief, sentences: Sequence[str], size: float, width: float) -> SetText:
    """A sentence with its cards in bold, and any translation under it in italics."""
    first, *translations = sentences
    styles = plain(brief, size), replace(plain(brief, size), typeface=brief.typefaces.bold)
    spans = [Span(text, styles[at % 2]) for at, text in enumerate(first.split(STRESS)) if text]
    second = replace(italic(brief, size), language=brief.languages[-1])
    return wrap([*spans, *(Span(f"\n{text.replace(STRESS, '')}", second) for text in translations)], width)


def numbered(brief: Brief, number: int, sentences: Sequence[str], size: float, width: float, ring: bool) -> Block:
    """A sentence after its number. A clue's is in a ring, to be crossed off."""
    side = size * POINT * 1.45
    indent = side + 1.8
    text = set_sentence(brief, sentences, size, width - indent)

    def draw(sketch: Sketch, box: Box) -> None:
        spot = Box.around(box.x + side / 2, box.y + text.lines[0].height / 2, side)
        if ring:
            sketch.stroke(circle(*spot.centre, side / 2), brief.palette.trim, 0.3)
        sketch.put(wrap([Span(str(number), bold(brief, max(7, size * 0.9)))], width), spot, "centre", "middle")
        sketch.put(text, box._replace(x=box.x + indent))

    return Block(text.height, draw, size * (0.2 if ring else 0.11))
