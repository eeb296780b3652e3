"""A picture as the author named it; nothing here opens it."""

from dataclasses import dataclass, field
from pathlib import Path

from kitgen.support.file_line import FileLine

FRAMING = ("focus", "zoom", "face", "tilt")
COVER_HEIGHT = 0.7  # of a cover that is cropped, as a share of its width
PORTRAIT_STYLES = ("natural", "duotone")


@dataclass(frozen=True)
class Picture:
    """A photo or SVG file, a drawing of the library, or one emoji."""

    path: Path | None = None
    emoji: str = ""
    # The point to keep in view, as fractions across and down the upright photo. None: the crop favours heads.
    focus: tuple[float, float] | None = None
    zoom: float = 1.0
    place: FileLine | None = field(default=None, compare=False)
    drawing: str = ""  # its id in the picture library; `path` is then the library's file
    cut_out: bool = field(default=False, compare=False)  # a card shows it on its own colour, without its backdrop
    face: float = 0.0  # the width of the face at the focus, as a share of the photo's shorter side; 0 if none is known
    whole: bool = False  # `zoom: whole`
    tint: str = ""  # the colour of a duotone
    tilt: float = 0.0  # degrees that the head leans clockwise; the photo is turned back by as much, about its focus

    @property
    def framing(self) -> dict[str, list[float] | float | str]:
        """Those of the FRAMING keys that a kit's file needs to frame it so."""
        zoom = "whole" if self.whole else self.zoom if self.zoom > 1 or self.face else 0
        keys: dict[str, list[float] | float | str] = {"focus": list(self.focus or ()), "zoom": zoom, "face": self.face}
        return {key: value for key, value in (keys | {"tilt": self.tilt}).items() if value}
