"""The few inks of a picture that is drawn in a card's own colour."""

from typing import NamedTuple

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.paint import BLACK, WHITE, luminance, mix


class Tones(NamedTuple):
    """A poster's few inks, mixed from one colour and the theme."""

    base: str
    light: str
    shade: str
    dark: str
    night: str
    pale: str
    brass: str
    lamplight: str


def tones(brief: Brief, colour: str) -> Tones:
    theme = brief.palette.colours
    pale = theme.paper if luminance(theme.paper) > 0.6 else WHITE
    night = mix(theme.ink if luminance(theme.ink) < 0.1 else BLACK, colour, 0.08)
    # White and black leave no room for a lighter or a darker tone.
    base = mix(colour, night, 0.16) if luminance(colour) > 0.8 else colour
    base = mix(base, pale, 0.24) if luminance(base) < 0.04 else base
    return Tones(
        base,
        mix(base, pale, 0.2),
        mix(base, night, 0.3),
        mix(base, night, 0.62),
        night,
        pale,
        theme.accent,
        mix(theme.corridor, pale, 0.2),
    )
