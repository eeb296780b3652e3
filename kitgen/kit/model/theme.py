"""A kit's look, as data."""

from dataclasses import dataclass
from pathlib import Path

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
    """Palette, fonts and ornament. `name` is the built-in theme that it started from."""

    name: str
    colours: Colours
    fonts: Fonts
    ornament: str
