"""The rulebook's typography: its headings, paragraphs, lists and panels, in one language at one size."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.game_phrases import kind_words
from kitgen.paper.artwork.ornament import divider, panel
from kitgen.paper.draw.flow.blocks import Block, Draw, Opens, abreast, framed, paragraph, set_text, stacked
from kitgen.paper.draw.flow.pages import Band, Measure
from kitgen.paper.draw.geometry import POINT, Box, circle, line
from kitgen.paper.draw.paint import WHITE, Paint, lettering, mix, solid
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SetText, Span, Style, fit, wrap
from kitgen.support.words.catalog import fill, spoken
from kitgen.support.words.text import Text

_BOLD = "*"
_OTHER_TOPICS = ("seats", "effect_cards")


class RulebookStyles:
    """Makes blocks. `em` is the type size in millimetres, and the unit of every space and figure."""

    def __init__(self, brief: Brief, language: str, measure: Measure, size: float, in_columns: bool) -> None:
        self.brief, self.language, self.measure, self.size = brief, language, measure, size
        self.game, self.rules, self.in_columns = brief.game, brief.game.rules, in_columns
        self.em = size * POINT
        self.gap = 0.55 * self.em
        self.width = measure.width
        self.column = measure.column if in_columns else measure.width
        colours = brief.palette.colours
        self.tint = Paint(mix(colours.paper, WHITE, 0.25), None, None)
        self.ink = lettering(colours.ink, self.tint)
        self.strong = lettering(colours.ground, self.tint)
        self.body = Style(brief.typefaces.text, size, self.ink, 1.28, language=language)
        self.bold = replace(self.body, typeface=brief.typefaces.bold)
        self.italic = replace(self.body, typeface=brief.typefaces.italic)
        self.display = Style(brief.typefaces.display, size * 1.3, self.strong, 1.15, language=language)
        self.small = size if brief.options.large_print else size * 0.9
        self._words = {name: self._typeset(word) for name, word in kind_words(brief, language).items()}

    def spans(self, *keys: str, **values: object) -> list[Span]:
        """Our sentences, one after another. Bold is read before the slots are filled, so users' text stays text."""
        slots = self._words | {name: self._typeset(value) for name, value in values.items()}
        count = {"count": values["count"]} if "count" in values else {}  # to pick singular or plural
        template = " ".join(self.brief.say(self.language, _full_key(key), **count) for key in keys)
        return [
            Span(fill(self.language, part, **slots), self.bold if index % 2 else self.body)
            for index, part in enumerate(template.split(_BOLD))
            if part
        ]

    def _typeset(self, value: object) -> str:
        return self.brief.text(Text.of(spoken(self.language, value)), self.language)

    def say(self, key: str, **values: object) -> str:
        """One of our sentences, with no bold."""
        return "".join(span.text for span in self.spans(key, **values))

    def text(self, *keys: str, **values: object) -> list[Block]:
        """A paragraph in the column."""
        return paragraph(self.spans(*keys, **values), self.column, self.gap)

    def label(self, spans: Sequence[Span], width: float) -> SetText:
        """A caption, in even lines. It shrinks only rather than split a word."""
        smaller = [Span(text, replace(style, size=self.small, leading=1.15)) for text, style in spans]
        return fit(smaller, width, self.measure.height)

    def columns(self, *blocks: Block) -> Band:
        return Band(blocks, self.in_columns)

    def title(self, key: str) -> Band:
        """A chapter's heading across the page, between two of the theme's rules."""
        words = self.say(f"{key}.title")
        style = replace(self.display, size=min(self.size * 1.85, self.size + 11))
        wrapped = fit([Span(words, style)], self.width, self.measure.height, self.size, lines=1)
        side = (self.width - wrapped.width) / 2 - self.em

        def draw(sketch: Sketch, box: Box) -> None:
            sketch.put(wrapped, box, "centre")
            for x in (box.x, box.right - side) if side > 13 else ():
                sketch.place(divider(self.brief, side), x, box.y + wrapped.height / 2)

        height = wrapped.height + 0.2 * self.em
        return Band([Block(height, draw, 1.5 * self.em, keep=True, opens=Opens.CHAPTER, heading=words)])

    def subtitle(self, key: str, icon: Sketch | None = None, width: float = 0) -> Block:
        """A section's heading over a rule. The icon is one unit square."""
        words, indent = self.say(f"{key}.title"), 2.2 * self.em if icon else 0
        wrapped = wrap([Span(words, self.display)], (width or self.column) - indent)
        height = max(wrapped.height, 1.7 * self.em)

        def draw(sketch: Sketch, box: Box) -> None:
            if icon:
                sketch.place(icon, box.x, box.y + height / 2 - 0.85 * self.em, 1.7 * self.em)
            sketch.put(wrapped, Box(box.x + indent, box.y, wrapped.width, height), upright="middle")
            sketch.stroke(line(box.x, box.bottom, box.right, box.bottom), self.brief.palette.trim, 0.25)

        return Block(height + 0.25 * self.em, draw, 1.2 * self.em, keep=True, opens=Opens.SECTION)

    def marked(self, mark: Draw, indent: float, spans: Sequence[Span], width: float = 0, least: float = 0) -> Block:
        """A paragraph that hangs from a number, a bullet or a picture at least so tall."""
        width = (width or self.column) - indent
        return abreast([Block(least, mark, self.gap), set_text(wrap(spans, width))], [indent, width], 0)

    def numbered(self, number: int, spans: Sequence[Span], width: float = 0) -> Block:
        def mark(sketch: Sketch, box: Box) -> None:
            self.disc(sketch, str(number), box.x + 0.7 * self.em, box.y + 0.64 * self.em, 0.7 * self.em)

        return self.marked(mark, 2 * self.em, spans, width)

    def bullet(self, spans: Sequence[Span], width: float = 0) -> Block:
        def mark(sketch: Sketch, box: Box) -> None:
            sketch.fill(circle(box.x + 0.3 * self.em, box.y + 0.68 * self.em, 0.19 * self.em), self.brief.palette.trim)

        return self.marked(mark, 1.1 * self.em, spans, width)

    def disc(self, sketch: Sketch, words: str, x: float, y: float, radius: float) -> None:
        """A number on a disc."""
        palette = self.brief.palette
        paint = solid(palette.colours.ground)
        sketch.shape(circle(x, y, radius), paint, palette.keyline)
        style = Style(self.brief.typefaces.bold, max(7, 1.3 * radius / POINT), palette.on(paint), 1)
        sketch.put(wrap([Span(words, style)], self.width), Box(x, y, 0, 0), "centre", "middle")

    def plate(self, sketch: Sketch, box: Box) -> None:
        """The pale panel behind a figure or an aside."""
        sketch.shape(panel(self.brief, box.inset(0.15), 0.7 * self.em), self.tint, self.brief.palette.trim, 0.25)

    def inside(self, width: float) -> float:
        """The width left within a panel."""
        return width - 1.6 * self.em

    def boxed(self, *blocks: Block) -> Block:
        """Blocks on a panel; set them to the width that `inside` gives."""
        return replace(framed(stacked(blocks), 0.8 * self.em, self.plate), gap=0.9 * self.em)

    def gallery(self, things: Sequence[tuple[Sketch, Sequence[Span]]], width: float, tall: float, most: float) -> Block:
        """A row of props over their captions. They grow where there is room, up to a share of their width."""
        each, lead = width / len(things), 0.3 * self.em
        captions = [self.label(words, each - 1.5) for _, words in things]
        below, tall = lead + max(caption.height for caption in captions), min(tall, most * each)

        def draw(sketch: Sketch, box: Box) -> None:
            size = min(box.height - below, most * each)
            for index, ((prop, _), caption) in enumerate(zip(things, captions, strict=True)):
                middle = box.x + (box.width - width) / 2 + (index + 0.5) * each
                sketch.place(prop, middle - size / 2, box.y, size)
                sketch.put(caption, Box(middle, box.y + size + lead, 0, 0), "centre")

        return Block(tall + below, draw, 1.2 * self.gap, give=min(0.9 * tall, most * each - tall))

    def galleries(
        self, things: Sequence[tuple[Sketch, Sequence[Span]]], width: float, tall: float, most: float
    ) -> Block:
        """A gallery, in two rows if one would leave its captions no room."""
        if len(things) <= 4 or width / len(things) >= 5 * self.em:
            return self.gallery(things, width, tall, most)
        half = (len(things) + 1) // 2
        rows = (self.gallery(row, width * len(row) / half, tall * 0.8, most) for row in (things[:half], things[half:]))
        return stacked(list(rows))

    def tiles(self, blocks: Sequence[Block], across: int, gutter: float) -> list[Block]:
        """Rows of so many blocks across the page; set them to the width that `tile_width` gives."""
        widths = [self.tile_width(across, gutter)] * across
        return [abreast(blocks[first : first + across], widths, gutter) for first in range(0, len(blocks), across)]

    def tile_width(self, across: int, gutter: float) -> float:
        return (self.width - (across - 1) * gutter) / across


def _full_key(key: str) -> str:
    """A key is in the `rulebook` topic unless it begins with another that the rulebook draws on."""
    return key if key.partition(".")[0] in _OTHER_TOPICS else f"rulebook.{key}"
