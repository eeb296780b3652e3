"""The `focus`, `zoom`, `face` and `tilt` that make a snapshot a portrait, or a group photo one for each person."""

import math
from dataclasses import replace
from statistics import fmean, median

from PIL import Image

from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.images.photos import decoded, upright_size
from kitgen.paper.draw.images.placement import FOCUS_DROP
from kitgen.starter.faces import cascades, model_file, yunet
from kitgen.starter.faces.found_face import FoundFace
from kitgen.starter.faces.framing import LARGEST_IN_GROUP, LARGEST_SHARE, framed_on, levelled

_PORTRAIT_PIXELS, _GROUP_PIXELS = 860, 2000  # along the longer side of the copy that is searched
_BYSTANDER = 0.55  # a face narrower than this share of the widest is somebody in the background


def portrait_of(picture: Picture) -> Picture:
    """The photo framed on its main face, or kept whole if it shows none."""
    size, small = _small_copy(picture, _PORTRAIT_PIXELS)
    face = yunet.main_face(small, weights) if (weights := model_file.weights()) else cascades.main_face(small)
    return _framed(picture, face, small, size, LARGEST_SHARE) if face else replace(picture, whole=True)


def portrait_rows(picture: Picture) -> list[list[Picture]]:
    """A portrait of each face in a group photo, row by row."""
    size, small = _small_copy(picture, _GROUP_PIXELS)
    faces = yunet.all_faces(small, weights) if (weights := model_file.weights()) else cascades.all_faces(small)
    return [[_framed(picture, face, small, size, LARGEST_IN_GROUP) for face in row] for row in in_rows(faces)]


def people_in(picture: Picture) -> int:
    """About how many people a photo is of, bystanders aside. The count stops at a handful."""
    small, weights = _small_copy(picture, _PORTRAIT_PIXELS)[1], model_file.weights()
    widths = [face.width for face in (yunet.clear_faces(small, weights) if weights else cascades.clear_faces(small))]
    return sum(width >= _BYSTANDER * max(widths) for width in widths)


def in_rows(faces: list[FoundFace]) -> list[list[FoundFace]]:
    """Rows from the top, each from the left. People side by side are one row, however their heights differ."""
    rows: list[list[FoundFace]] = []
    usual = median(face.width for face in faces) if faces else 0
    for face in sorted(faces, key=lambda face: face.y):
        row = rows[-1] if rows else []
        below = face.y - fmean(other.y for other in row) if row else math.inf
        in_front = any(abs(face.x - other.x) < face.y - other.y > 0.8 * usual for other in row)
        if below > 1.8 * usual or (below > 0.9 * usual and in_front):
            rows.append([])
        rows[-1].append(face)
    return [sorted(row) for row in rows]


def _small_copy(picture: Picture, pixels: int) -> tuple[tuple[int, int], Image.Image]:
    size = upright_size(picture)
    small = decoded(picture, min(1, pixels / max(size)))
    if small.mode == "RGBA":  # what was cut away is often still there, under the holes
        small = Image.alpha_composite(Image.new("RGBA", small.size, "black"), small)
    return size, small


def _framed(picture: Picture, found: FoundFace, small: Image.Image, size: tuple[int, int], largest: float) -> Picture:
    x, y, face = (value * size[0] / small.width for value in found[:3])
    upright = framed_on(picture, size, x, y + FOCUS_DROP * face, face, largest)
    return levelled(picture, size, x, y, face, largest, found.tilt) or upright
