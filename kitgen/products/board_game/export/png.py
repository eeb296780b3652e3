"""Each piece as a PNG."""

import re
from collections.abc import Callable, Iterator
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.geometry import Box, Outline
from kitgen.paper.draw.paint import BLANK, Ink
from kitgen.paper.draw.pdf.document import pixels
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaflet, Part, Piece
from kitgen.products.board_game.pages.catalog import EVERY_PART, draw_part
from kitgen.support.words.names import numbered

DPI = 300
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")  # no file may have such a name


class Side(NamedTuple):
    """One side of a piece, or one page."""

    name: str
    sketch: Sketch
    box: Box
    bleed: float = 0  # how far past its box it is drawn
    cut: Outline | None = None


def faces(part: Part) -> Iterator[Side]:
    """Every front of a part, then each different back."""
    backs: dict[Sketch, list[Side]] = {}
    for item in part.items:
        box = Box(0, 0, item.width, item.height)
        if isinstance(item, Leaflet):
            yield from (Side(f"{item.name}-{page:02}", leaf.front, box) for page, leaf in enumerate(item.leaves, 1))
            continue
        yield Side(item.name, item.front, box, item.bleed, item.cut if isinstance(item, Piece) else None)
        if isinstance(item, Piece) and item.back:
            backs.setdefault(item.back, []).append(Side(f"{item.name}-back", item.back, box, item.bleed))
    for first, *others in backs.values():
        yield first._replace(name="back") if others and len(backs) == 1 else first


def face_image(face: Side, dpi: float, ink: Ink, bleed: float = 0) -> Image.Image:
    """A face with this much bleed. Without bleed, a shaped piece is clear outside its cut."""
    if face.cut and not bleed:
        cut_out = Sketch()
        cut_out.fill(face.cut, BLANK)
        cut_out.place(face.sketch, clip=face.cut)
        return pixels(cut_out, face.box, dpi, ink, clear=True)
    # The outermost pixels of a drawing are half white, and must not be the ones that are repeated.
    drawn = min(bleed, max(0, face.bleed - 0.2))
    image = pixels(face.sketch, face.box.inset(-drawn), dpi, ink)
    wanted = face.box.inset(-bleed)
    return _extended(image, round(wanted.width * dpi / 25.4), round(wanted.height * dpi / 25.4))


def _extended(image: Image.Image, width: int, height: int) -> Image.Image:
    """The image in the middle of a larger one, its edges repeated outwards."""
    if (width, height) == image.size:
        return image
    import numpy as np

    spare = (height - image.height, width - image.width)
    margins = [(extra // 2, extra - extra // 2) for extra in spare]
    return Image.fromarray(np.pad(np.asarray(image), [*margins, (0, 0)], mode="edge"))


def png_bytes(image: Image.Image) -> bytes:
    encoded = BytesIO()
    image.save(encoded, "PNG", dpi=(DPI, DPI), compress_level=3)
    return encoded.getvalue()


def file_stems(names: list[str]) -> list[str]:
    """Names that are safe and distinct on any file system."""
    stems: list[str] = []
    for name in names:
        plain = re.sub(r"[^\w-]+", "-", name.lower()).strip("-")[:60] or "piece"
        plain = f"{plain}_" if _WINDOWS_DEVICE.fullmatch(plain) else plain
        stems.append(next(stem for stem in numbered(plain) if stem not in stems))
    return stems


def png_files(brief: Brief, bleed: float, progress: Callable[[str, int, int], None] | None = None) -> dict[str, bytes]:
    """File names and contents: a folder for each part."""
    named: dict[str, Side] = {}
    for part in EVERY_PART:
        found = list(faces(draw_part(brief, part)))
        stems = file_stems([face.name for face in found])
        named |= {f"{part}/{stem}.png": face for stem, face in zip(stems, found, strict=True)}
    files = {}
    for name, face in named.items():
        files[name] = png_bytes(face_image(face, DPI, brief.options.ink, bleed))
        if progress:
            progress("files", len(files), len(named))
    return files
