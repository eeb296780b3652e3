"""A picture as the author named it; nothing here opens it."""

from dataclasses import dataclass, field
from pathlib import Path

from kitgen.model.place import Place


@dataclass(frozen=True)
class Picture:
    """A photo or SVG file, a drawing of the library, or one emoji."""

    path: Path | None = None
    emoji: str = ""
    # The point to keep in view, as fractions across and down the upright photo. None: the crop favours heads.
    focus: tuple[float, float] | None = None
    zoom: float = 1.0
    place: Place | None = field(default=None, compare=False)
    drawing: str = ""  # its id in the picture library; `path` is then the library's file
    cut_out: bool = field(default=False, compare=False)  # a card shows it on its own colour, without its backdrop
