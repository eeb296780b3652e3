"""How a photo is framed when it joins a kit, which depends on what its card is."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kitgen.kit.model.card import Kind, Role
from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.images.art_cache import is_svg
from kitgen.paper.draw.images.photos import upright_size
from kitgen.starter.faces.framing import LARGEST_IN_GROUP, framed_on
from kitgen.support.complaints import KitError


class GroupFace(NamedTuple):
    """One person of a group photo. Rows count from 1 at the top, and places from 1 at the left."""

    picture: Picture
    row: int
    place: int


def framed(picture: Picture, kind: Kind) -> Picture:
    """A photo framed for its kind: a person as a portrait, a thing whole. Rooms, SVGs and framed photos are kept."""
    if not picture.path or is_svg(picture.path) or picture.framing or kind.role is Role.PLACE:
        return picture
    if kind.role is not Role.PAWN:
        return replace(picture, whole=True)
    # A damaged photo is reported by the build, with the line that names it. A bundled program may lack the detector.
    with suppress(KitError, ImportError):
        from kitgen.starter.faces.portraits import portrait_of

        return portrait_of(picture)
    return picture


def group_faces(file: Path) -> list[GroupFace]:
    """A portrait of each face in a photo, in reading order."""
    try:
        from kitgen.starter.faces.portraits import portrait_rows
    except ImportError:
        raise KitError.of("starter.no_detector") from None
    rows = [] if is_svg(file) else portrait_rows(Picture(file))
    return [GroupFace(face, row, place) for row, faces in enumerate(rows, 1) for place, face in enumerate(faces, 1)]


def count_people(file: Path) -> int:
    """A quick count, to tell a group photo from a portrait; 0 for a drawing, or with no detector."""
    with suppress(KitError, ImportError):
        from kitgen.starter.faces.portraits import people_in

        return 0 if is_svg(file) else people_in(Picture(file))
    return 0


def face_at(file: Path, focus: tuple[float, float], face: float) -> Picture:
    """A portrait of one person of a group photo, whom somebody has pointed out."""
    width, height = size = upright_size(picture := Picture(file))
    return framed_on(picture, size, focus[0] * width, focus[1] * height, face * min(size), LARGEST_IN_GROUP)
