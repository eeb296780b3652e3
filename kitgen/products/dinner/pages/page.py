"""What the pages of a dinner share: their type, their headings, and the sheets that are folded shut."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from kitgen.kit.mentions import STRESS, unstressed
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import banner, display, leaflet_part, page_area, plain, top_of
from kitgen.paper.artwork.ornament import frame, ground, panel
from kitgen.paper.draw.flow.blocks import Block, height_of, set_text
from kitgen.paper.draw.flow.pages import fill
from kitgen.paper.draw.geometry import Box, line
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Align, Span, Style, fit, wrap
from kitgen.paper.press.pieces import Leaf, Part
from kitgen.products.dinner.detectives import detective_name
from kitgen.products.dinner.dinner import Dinner, Seat
from kitgen.support.words.catalog import entry
from kitgen.support.words.typography import typeset

_SMALLEST = 7.0


class Type:
    """Blocks of text at one size and width."""

    def __init__(self, brief: Brief, width: float, size: float) -> None:
        self.brief, self.width, self.size = brief, width, size
        self.plain = replace(plain(brief, size), leading=1.25)
        self.italic = replace(self.plain, typeface=brief.typefaces.italic)

    def text(self, text: str, style: Style | None = None, gap: float = 0.14, align: Align = "left") -> Block:
        """`gap` is in millimetres for each point of size."""
        return set_text(wrap(spans(self.brief, text, style or self.plain), self.width), gap * self.size, align)

    def aside(self, text: str) -> Block:
        """Not to be read out."""
        return self.text(unstressed(text), self.italic)

    def speech(self, text: str) -> Block:
        return self.text(quoted(self.brief.language, text))

    def label(self, text: str) -> Block:
        style = Style(self.brief.typefaces.bold, self.size * 0.8, self.brief.palette.heading, 1.15, 0.06)
        return replace(self.text(unstressed(text).upper(), style, 0.36), keep=True)

    def heading(self, text: str) -> Block:
        return replace(self.text(unstressed(text), display(self.brief, self.size * 1.35), 0.4), keep=True)


def quoted(language: str, text: str) -> str:
    """In quotation marks. Those that it holds already become the inner sort."""
    opening, closing = typeset(language, '"x"').split("x")
    inner_opening, inner_closing = entry(language, "dinner.inner-quotes")
    return opening + text.replace(opening, inner_opening).replace(closing, inner_closing) + closing


def spans(brief: Brief, text: str, style: Style) -> list[Span]:
    """With what is stressed in bold."""
    styles = (style, replace(style, typeface=brief.typefaces.bold))
    return [Span(piece, styles[at % 2]) for at, piece in enumerate(text.split(STRESS)) if piece]


def write(sketch: Sketch, brief: Brief, text: str, box: Box, style: Style, align: Align = "left") -> None:
    sketch.put(fit(spans(brief, text, style), box.width, box.height), box, align, "middle")


def pour(sketch: Sketch, brief: Brief, box: Box, size: float, blocks_in: Callable[[Type], list[Block]]) -> None:
    """Fill a box with blocks, at the largest size up to `size` at which they fit."""
    fill(sketch, fitted(brief, box, size, blocks_in)[1], box)


def fitted(brief: Brief, box: Box, size: float, blocks_in: Callable[[Type], list[Block]]) -> tuple[float, list[Block]]:
    """The largest size up to `size` at which the blocks fit the box, and the blocks at that size."""
    while height_of(blocks := blocks_in(Type(brief, box.width, size))) > box.height and size > _SMALLEST:
        size = max(_SMALLEST, min(size - 0.25, size * (box.height / height_of(blocks)) ** 0.4))
    return size, blocks


def part_of(brief: Brief, name: str, leaves: Sequence[Leaf]) -> Part:
    return leaflet_part(brief, name, f"dinner.parts.{name}", leaves)


def kicker(dinner: Dinner) -> str:
    """The case's title and number, which tell one dinner's sheets from another's."""
    return f"{dinner.words.story.case.title} · {dinner.words.say('case', number=dinner.seed)}"


def subtitle(dinner: Dinner) -> str:
    """What is missing or who the victim is; empty where that would only repeat the title."""
    story = dinner.words.story
    return "" if story.case.title in story.reminder else story.reminder


def seat_name(dinner: Dinner, seat: Seat) -> str:
    return dinner.words.name(seat.part) if seat.part else detective_name(dinner.words, seat.detective)


def played_by(dinner: Dinner, seat: Seat) -> str:
    """The guest's name, unless it is the part's too."""
    return "" if seat.guest == seat_name(dinner, seat) else seat.guest


def headed(brief: Brief, dinner: Dinner, title: str) -> tuple[Sketch, Box]:
    """A page with its banner, and the room under that."""
    sketch = Sketch()
    return sketch, banner(sketch, brief, page_area(brief), kicker(dinner), title)


def sealed(brief: Brief, dinner: Dinner, title: str, instruction: str) -> tuple[Sketch, Box]:
    """A page whose foot is folded up to a line under its banner, and the room that this hides."""
    sketch, room = headed(brief, dinner, title)
    note, room = top_of(room.moved(0, -2), 6, 6)
    sketch.write(instruction, note, plain(brief, 10))
    dashes(sketch, brief, note.x, note.bottom + 1, note.right, note.bottom + 1)
    return sketch, room


def upside_down(sketch: Sketch, drawing: Sketch, box: Box) -> None:
    """Place what was drawn in this box so that it cannot be read by accident."""
    sketch.place(drawing, box.x + box.right, box.y + box.bottom, turn=180)


def dashes(sketch: Sketch, brief: Brief, *ends: float) -> None:
    sketch.stroke(line(*ends), brief.palette.quiet, 0.25, (2, 1.5))


def writing_line(sketch: Sketch, brief: Brief, label: str, row: Box) -> None:
    """A label, and a rule to write on after it."""
    style = Style(brief.typefaces.bold, 9, brief.palette.text)
    start = sketch.write(label, row._replace(width=row.width / 2), style, "left", "bottom").right if label else row.x
    sketch.stroke(line(start + 1.5, row.bottom, row.right, row.bottom), brief.palette.rule, 0.25)


def mounted(brief: Brief, width: float, height: float, border: float) -> Sketch:
    """A pale panel on the theme's ground."""
    sketch, inner = Sketch(), Box(0, 0, width, height).inset(border)
    sketch.place(ground(brief, width, height))
    sketch.fill(panel(brief, inner, 4), brief.palette.paper)
    sketch.place(frame(brief, inner.width - 2, inner.height - 2), inner.x + 1, inner.y + 1)
    return sketch
