"""A kit's look, as data."""

from dataclasses import dataclass, field
from pathlib import Path

from kitgen.support.words.catalog import say

FLOORS = ("planks", "tiles", "checks", "ribs", "hexes", "rings", "carpet", "grass", "stone", "waves", "stars")


@dataclass(frozen=True)
class Colours:
    """Each is `#rrggbb`."""

    ground: str  # behind the board, round the cards, on covers
    paper: str  # pale panels that carry text
    ink: str  # text on paper
    accent: str  # titles and highlights on the ground
    trim: str  # frames and walls
    corridor: str
    suspect: str
    weapon: str
    room: str


@dataclass(frozen=True)
class Fonts:
    """Font files. `fallback` is tried for characters that the others lack."""

    display: Path
    text: Path
    bold: Path
    italic: Path
    fallback: tuple[Path, ...] = ()


@dataclass(frozen=True)
class Theme:
    """Palette, fonts and ornament, and the world whose words, drawings and stories go with them."""

    name: str  # the released name of `base`, which differs for the living ship alone
    colours: Colours
    fonts: Fonts
    ornament: str
    base: str = ""  # the built-in theme that it started from
    world: str = ""  # such as `pirates`; empty if the theme is only a look
    is_named: bool = field(default=False, compare=False)  # whether the kit asks for `base`, or gets it by default

    def word(self, key: str, language: str) -> str:
        """What a kit with no `words` of its own calls a kind of card, the envelope or a suggestion."""
        return self.of_world(f"words.{key}", language) or say(language, f"words.{key}")

    def tagline(self, language: str) -> str:
        """For the board of a kit that has none; empty outside a world."""
        return self.of_world("tagline", language)

    def of_world(self, key: str, language: str) -> str:
        """One of the world's texts in `worlds.yaml`; empty if it has none."""
        try:
            return say(language, f"worlds.{self.world}.{key}") if self.world else ""
        except KeyError:  # a world need not have each text
            return ""
