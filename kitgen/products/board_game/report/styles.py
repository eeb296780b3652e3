"""The report's typography and wording, in one language."""

from dataclasses import replace

from kitgen.game.verdict import Level
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.flow.blocks import Block, Opens, set_text, stacked
from kitgen.paper.draw.geometry import Box, line
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, lettering, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Align, Span, Style, wrap
from kitgen.support.words.text import Text

# Each also has a sign of its own, so colour never speaks alone.
GOOD = Paint("#1f7a4d", "#1f7a4d", BLACK)
LEVELS = {
    Level.ERROR: Paint("#b3261e", "#b3261e", BLACK),
    Level.WARNING: Paint("#a85a00", "#a85a00", BLACK),
    Level.NOTE: Paint("#3c5f8a", "#3c5f8a", BLACK),
}


class ReportStyles:
    """Styles and sentences for pages of this width."""

    def __init__(self, brief: Brief, language: str, width: float) -> None:
        self.brief, self.language, self.width = brief, language, width
        colours = brief.palette.colours
        self.tint = Paint(mix(colours.paper, WHITE, 0.3), None, None)
        self.bar = Paint(mix(colours.room, WHITE, 0.2), mix(colours.room, WHITE, 0.6), "#c8c8c8")
        self.body = Style(brief.typefaces.text, 10, lettering(colours.ink, self.tint), 1.28)
        self.bold = replace(self.body, typeface=brief.typefaces.bold)
        self.small = replace(self.body, size=8, leading=1.15)
        self.display = Style(brief.typefaces.display, 16, lettering(colours.ground, self.tint), 1.1)

    def say(self, key: str, /, **values: object) -> str:
        return self.brief.say(self.language, f"report.{key}", **values)

    def typeset(self, sentence: str) -> str:
        return self.brief.text(Text.of(sentence), self.language)

    def percent(self, rate: float) -> str:
        return self.say("percent", rate=round(100 * rate))

    def text(self, words: str, gap: float = 1.5) -> Block:
        return set_text(wrap([Span(words, self.body)], self.width), gap)

    def tag(self, sketch: Sketch, words: str, x: float, y: float, align: Align = "centre", bold: bool = False) -> None:
        """A short label on a chart, level with a point."""
        style = replace(self.small, typeface=self.bold.typeface) if bold else self.small
        sketch.put(wrap([Span(words, style)], self.width), Box(x, y, 0, 0), align, "middle")

    def heading(self, key: str, **values: object) -> Block:
        """A section's title and its opening sentence, which stay with what follows."""
        title = self.say(f"{key}.title")
        block = wrap([Span(title, self.display)], self.width)

        def draw(sketch: Sketch, box: Box) -> None:
            used = sketch.put(block, box)
            rule = line(min(used.right + 3, box.right), used.centre[1], box.right, used.centre[1])
            sketch.stroke(rule, self.brief.palette.trim, 0.3)

        head = Block(block.height, draw, 7, opens=Opens.CHAPTER, heading=title)
        return replace(stacked([head, self.text(self.say(f"{key}.text", **values), 1)]), keep=True)
