"""Human faces, found with the cascades that come in OpenCV's wheel.

One cascade misses tilted, dark and turned faces, and sees faces in wallpaper. So a lenient sweep only proposes
places; each is then cut out, enlarged and turned, and several cascades vote on it.
"""

import math
import threading
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import cv2
import numpy as np
from PIL import Image

Pixels = np.ndarray[Any, Any]

_FRONT, _SECOND_FRONT, _THIRD_FRONT = "frontalface_alt2", "frontalface_alt", "frontalface_default"
_PROFILE = "profileface"
_VOTERS = (_FRONT, _SECOND_FRONT, _THIRD_FRONT)
_CUT_OUT, _CUT_OUT_FACE = 78, 48  # pixels across a cut-out, and across the face that is proposed in it
_ENOUGH_VOTES, _SURE_VOTES = 38, 60
_MOST_PROPOSALS = 3  # from one sweep for a portrait
_LOCK = threading.Lock()  # a cascade keeps state while it runs


class FoundFace(NamedTuple):
    """A face's centre and its width from ear to ear, in pixels, with the votes that it won."""

    x: float
    y: float
    width: float
    votes: float

    def overlaps(self, other: "FoundFace") -> bool:
        return math.dist(self[:2], other[:2]) < 0.55 * max(self.width, other.width)

    def is_like(self, other: "FoundFace") -> bool:
        return self.overlaps(other) and self.width < 2 * other.width


class _Sweep(NamedTuple):
    pixels: int  # along the side of a square of the photo's area
    tilt: int = 0
    cascade: str = _FRONT
    mirrored: bool = False
    widest: int = 0  # in those pixels, where another sweep looks for wider faces


# The likeliest first, since the search ends at a sure face.
_PORTRAIT_SWEEPS = (
    _Sweep(280),
    _Sweep(110, 0, _SECOND_FRONT),
    _Sweep(190, 28),
    _Sweep(190, -28),
    _Sweep(200, 0, _PROFILE),
    _Sweep(200, 0, _PROFILE, mirrored=True),
    _Sweep(440, widest=30),
    _Sweep(170, 0, _THIRD_FRONT),
    _Sweep(110, 75),
    _Sweep(110, -75),
)
_GROUP_SWEEPS = (
    _Sweep(1000, widest=60),
    _Sweep(520),
    _Sweep(700, 0, _THIRD_FRONT),
    _Sweep(600, 25),
    _Sweep(600, -25),
    _Sweep(600, 0, _PROFILE),
    _Sweep(600, 0, _PROFILE, mirrored=True),
)


def main_face(photo: Image.Image) -> FoundFace | None:
    """The face that a photo is of: of those that are clear, the largest and most central."""
    colour, faces = np.asarray(photo.convert("RGB")), list[FoundFace]()
    with _LOCK:
        for sweep in _PORTRAIT_SWEEPS:
            faces = _with_confirmed(faces, colour, sweep, _MOST_PROPOSALS)
            # Patterns pass for small faces far more often than for large ones.
            faces = [face for face in faces if face.votes >= _SURE_VOTES or face.width > 0.12 * min(photo.size)]
            if any(face.votes >= _SURE_VOTES for face in faces):
                break

    def prominence(face: FoundFace) -> float:
        return face.width * min(face.votes, _SURE_VOTES) * (1 - abs(face.x / photo.width - 0.5))

    return max(faces, key=prominence, default=None)


def all_faces(photo: Image.Image) -> list[FoundFace]:
    """The faces of a group, without those that are too large or too small to belong to it."""
    colour, faces = np.asarray(photo.convert("RGB")), list[FoundFace]()
    with _LOCK:
        for sweep in _GROUP_SWEEPS:
            faces = _with_confirmed(faces, colour, sweep, None)
    sure = [face for face in faces if face.votes >= _SURE_VOTES]
    usual = float(np.median([face.width for face in sure or faces] or [0]))
    return [face for face in faces if max(face.width / usual, usual / face.width) < (2.5 if face in sure else 1.6)]


def _with_confirmed(known: list[FoundFace], colour: Pixels, sweep: _Sweep, most: int | None) -> list[FoundFace]:
    """The faces that are known and those that a sweep adds; of two in one place, the surer."""
    sure = [face for face in known if face.votes >= _SURE_VOTES]
    proposals = sorted(_proposals(colour, sweep), key=lambda face: -face.votes * face.width**0.5)[:most]
    voted = [_voted(colour, face, sweep) for face in proposals if not any(map(face.is_like, sure))]
    kept: list[FoundFace] = []
    for face in sorted([*known, *voted], key=lambda face: -face.votes):
        if face.votes >= _ENOUGH_VOTES and not any(map(face.overlaps, kept)):
            kept.append(face)
        elif face.votes >= _ENOUGH_VOTES:  # a nose and a mouth can pass for a small face
            kept = [face if face.overlaps(other) and not face.is_like(other) else other for other in kept]
    return list(dict.fromkeys(kept))


def _proposals(colour: Pixels, sweep: _Sweep) -> Iterator[FoundFace]:
    height, width = colour.shape[:2]
    scale = min(2, sweep.pixels / math.sqrt(width * height), 2 * sweep.pixels / max(width, height))
    cosine, sine = abs(math.cos(math.radians(sweep.tilt))), math.sin(math.radians(abs(sweep.tilt)))
    # The margin lets a face be found that touches the photo's edge.
    sides = (width * cosine + height * sine, height * cosine + width * sine)
    across, down = (round(side * scale * 1.08) + 1 for side in sides)
    matrix = _view((width / 2, height / 2), scale, sweep.tilt, sweep.mirrored, (across, down))
    grey = cv2.cvtColor(_warped(colour, matrix, (across, down)), cv2.COLOR_RGB2GRAY)
    even = cv2.createCLAHE(2.5, (4, 4)).apply(grey)
    boxes, votes = _cascade(sweep.cascade).detectMultiScale2(even, 1.15, 1, maxSize=(sweep.widest, sweep.widest))
    return _in_photo(boxes, votes, matrix)


def _voted(colour: Pixels, face: FoundFace, sweep: _Sweep) -> FoundFace:
    """A proposal, placed and scored by what the cascades see in its cut-out as it is, evened out and tilted."""
    size, hits = (_CUT_OUT, _CUT_OUT), list[FoundFace]()
    # A profile has one voter, so its votes count double.
    voters, worth = ((_PROFILE,), 2) if sweep.cascade == _PROFILE else (_VOTERS, 1)
    for turn, evened in ((0, False), (0, True), (12, False), (-12, False)):
        matrix = _view((face.x, face.y), _CUT_OUT_FACE / face.width, sweep.tilt + turn, sweep.mirrored, size)
        cut_out = _warped(colour, matrix, size)
        if not hits:
            weight = worth * _skin_weight(cut_out, colour)
        grey = cv2.cvtColor(cut_out, cv2.COLOR_RGB2GRAY)
        grey = cv2.equalizeHist(grey) if evened else grey
        for name in voters:
            boxes, votes = _cascade(name).detectMultiScale2(grey, 1.1, 1, minSize=(38, 38), maxSize=(66, 66))
            hits += [hit for hit in _in_photo(boxes, votes, matrix) if hit.overlaps(face)]
            if not hits:
                return face._replace(votes=0)
        if (won := weight * sum(hit.votes for hit in hits)) >= _SURE_VOTES or won < _ENOUGH_VOTES / 6:
            break
    x, y, width = map(float, np.average([hit[:3] for hit in hits], axis=0, weights=[hit.votes for hit in hits]))
    if sweep.cascade == _PROFILE:  # its box takes in the air before the nose
        x, width = x + 0.12 * width * (-1 if sweep.mirrored else 1), 0.88 * width
    return FoundFace(x, y, width, won)


def _skin_weight(cut_out: Pixels, photo: Pixels) -> float:
    """Less than 1 where a colour photo is not reddish, as skin of every tone is. Lightness plays no part."""
    if np.ptp(photo[::16, ::16].astype(int), axis=2).mean() < 6:
        return 1
    edge = (_CUT_OUT - _CUT_OUT_FACE * 2 // 3) // 2
    red, green, blue = cut_out[edge:-edge, edge:-edge].astype(float).transpose(2, 0, 1)
    return 0.4 + 0.6 * float(np.mean((red > green * 1.04) & (red > blue)))


def _view(centre: tuple[float, float], scale: float, tilt: float, mirrored: bool, size: tuple[int, int]) -> Pixels:
    """The matrix that puts a point of the photo in the middle of a picture of this size."""
    matrix = cv2.getRotationMatrix2D(centre, tilt, scale)
    matrix[:, 2] += np.array(size) / 2 - centre
    if mirrored:
        matrix[0] = (0, 0, size[0]) - matrix[0]
    return matrix


def _warped(colour: Pixels, matrix: Pixels, size: tuple[int, int]) -> Pixels:
    # Warping samples without averaging, so it is done larger and then shrunk.
    times = max(1, min(3, round(1 / math.hypot(*matrix[0, :2]))))
    large = cv2.warpAffine(colour, matrix * times, (size[0] * times, size[1] * times), borderValue=(128, 128, 128))
    return cv2.resize(large, size, interpolation=cv2.INTER_AREA)


def _in_photo(boxes: Iterable[Any], votes: Iterable[int], matrix: Pixels) -> Iterator[FoundFace]:
    back = cv2.invertAffineTransform(matrix)
    for (left, top, side, _), count in zip(boxes, votes, strict=True):
        x, y = back @ (left + side / 2, top + side / 2, 1)
        yield FoundFace(float(x), float(y), float(side * math.hypot(*back[0, :2])), int(count))


@cache
def _cascade(name: str) -> cv2.CascadeClassifier:
    # Read here, since on Windows OpenCV cannot open a path with an accent in it.
    text = files("cv2").joinpath(f"data/haarcascade_{name}.xml").read_text("utf-8")
    storage, cascade = cv2.FileStorage(text, cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY), cv2.CascadeClassifier()
    cascade.read(storage.getFirstTopLevelNode())
    return cascade
