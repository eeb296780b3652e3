"""A theme's colours as roles, each with its paint for every ink mode."""

from kitgen.kit.model.theme import Colours
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, contrast, exact, legible, lettering, mix, spot, wash


class Palette:
    """A theme's paints by purpose: ground, paper, text, heading and so on. `paint` makes those of other colours."""

    def __init__(self, colours: Colours) -> None:
        self.colours = colours
        self.ground = wash(colours.ground)
        self.paper = wash(colours.paper)
        self.text = lettering(colours.ink, self.paper)
        self.quiet = lettering(mix(colours.ink, colours.paper, 0.35), self.paper)
        self.heading = lettering(colours.ground, self.paper)
        self.text_on_ground = self.on(self.ground)
        self.title_on_ground = Paint(legible(colours.accent, colours.ground), legible(colours.ground, WHITE), BLACK)
        self.accent = spot(colours.accent)
        self.trim = spot(colours.trim)
        self.rule = exact(mix(colours.ink, WHITE, 0.6))
        # Draws the edges that solid colour would have shown.
        self.keyline = Paint(None, legible(colours.trim, WHITE), BLACK)

    def on(self, behind: Paint) -> Paint:
        """The paint for text on this background: the theme's paper or ink colour, whichever contrasts more."""

        def best(shade: str | None) -> str:
            shade = shade or WHITE
            return legible(max(self.colours.paper, self.colours.ink, key=lambda text: contrast(text, shade)), shade)

        return Paint(best(behind.colour), best(behind.saver), lettering(BLACK, behind).mono)
