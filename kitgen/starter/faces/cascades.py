"""Human faces, found with the cascades that come in OpenCV's wheel, for when YuNet cannot be had.

One cascade misses tilted, dark and turned faces, and sees faces in wallpaper. So a lenient sweep only proposes
places; each is then cut out, enlarged and turned, and several cascades vote on it, the more
weightily if it has the colour of skin and eyes.
"""

import math
import threading
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import cv2
import numpy as np
from PIL import Image

from kitgen.starter.faces.found_face import FoundFace, of_one_group

Pixels = np.ndarray[Any, Any]

_FRONT, _SECOND_FRONT, _THIRD_FRONT = "frontalface_alt2", "frontalface_alt", "frontalface_default"
_PROFILE = "profileface"
_EYES = ("eye", "lefteye_2splits")
# What a hit of each cascade is worth. The third is the easiest to deceive, and a profile has only one voter.
_VOTERS, _PROFILE_VOTERS = {_FRONT: 1, _SECOND_FRONT: 1, _THIRD_FRONT: 0.5}, {_PROFILE: 2.0}
# A further tilt, whether in red light, in which dark skin shows its features best, and whether mirrored.
_VIEWS = ((0, True, False), (0, False, False), (14, True, False), (-14, True, False), (0, False, True))
_CUT_OUT, _CUT_OUT_FACE = 78, 48  # pixels across a cut-out, and across the face that is proposed in it
_CHEEKS = np.s_[22:56, 23:55]  # the part of a cut-out that is all face
_ENOUGH_VOTES, _SURE_VOTES = 32, 60
_MOST_PROPOSALS = 3  # from one sweep for a portrait
_PLAIN = 4  # levels from black or white
_LOCK = threading.Lock()  # a cascade keeps state while it runs


class _Sweep(NamedTuple):
    pixels: int  # along the side of a square of the photo's area
    tilt: int = 0
    cascade: str = _FRONT
    mirrored: bool = False
    widest: int = 0  # in those pixels, where another sweep looks for wider faces
    step: float = 1.2  # from one size of face to the next
    near_skin: bool = True
    upper: float = 1  # the share of the photo's height that is searched


# The likeliest first, since the search ends at a sure face.
_PORTRAIT_SWEEPS = (
    _Sweep(260, near_skin=False, upper=0.85),
    _Sweep(120, 0, _SECOND_FRONT, step=1.12),
    _Sweep(210, 28, upper=0.75),
    _Sweep(210, -28, upper=0.75),
    _Sweep(180, 0, _PROFILE, upper=0.85),
    _Sweep(180, 0, _PROFILE, mirrored=True, upper=0.85),
    _Sweep(440, widest=30, upper=0.6),
    _Sweep(115, 72),
    _Sweep(115, -72),
)
_QUICK_SWEEP, _MOST_COUNTED = _Sweep(520, near_skin=False), 6
_GROUP_SWEEPS = (
    _Sweep(520, step=1.12, near_skin=False),
    _Sweep(1000, widest=60),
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
    return of_one_group(faces, _SURE_VOTES)


def clear_faces(photo: Image.Image) -> list[FoundFace]:
    """The upright faces that leave no doubt, which are found far sooner than all are."""
    with _LOCK:
        faces = _with_confirmed([], np.asarray(photo.convert("RGB")), _QUICK_SWEEP, _MOST_COUNTED)
    return [face for face in faces if face.votes >= _SURE_VOTES]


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


def _proposals(colour: Pixels, sweep: _Sweep) -> list[FoundFace]:
    """Every place where the sweep's cascade saw a face even once, with the number of times."""
    height, width = colour.shape[:2]
    scale = min(2, sweep.pixels / math.sqrt(width * height), 2 * sweep.pixels / max(width, height))
    height = math.ceil(height * sweep.upper)
    cosine, sine = abs(math.cos(math.radians(sweep.tilt))), math.sin(math.radians(abs(sweep.tilt)))
    # The margin lets a face be found that touches the photo's edge.
    sides = (width * cosine + height * sine, height * cosine + width * sine)
    across, down = (round(side * scale * 1.08) + 1 for side in sides)
    matrix = _view((width / 2, height / 2), scale, sweep.tilt, sweep.mirrored, (across, down))
    seen = _warped(colour[:height], matrix, (across, down))
    even = cv2.createCLAHE(2.5, (4, 4)).apply(seen[..., 0])
    if sweep.near_skin and _is_in_colour(colour):  # a cascade passes over a blank at once
        even[cv2.blur(_skin(seen).astype(np.float32), (15, 15)) < 0.15] = 128
    places: list[FoundFace] = []
    hits = _hits(sweep.cascade, even, matrix, sweep.step, 0, sweep.widest)
    while hits:
        alike = [hit for hit in hits if hit.is_like(hits[0]) and hits[0].is_like(hit)]
        hits = [hit for hit in hits if hit not in alike]
        places.append(_middle(alike, len(alike)))
    return places


def _voted(colour: Pixels, face: FoundFace, sweep: _Sweep) -> FoundFace:
    """A proposal, placed and scored by what the cascades see in several views of its cut-out."""
    hits, won, weight, clearest = list[FoundFace](), 0.0, 0.0, 0
    profile = sweep.cascade == _PROFILE
    for tried, (turn, red, mirrored) in enumerate(_VIEWS[:-1] if profile else _VIEWS, 1):
        tilt, size = sweep.tilt + turn, (_CUT_OUT, _CUT_OUT)
        matrix = _view((face.x, face.y), _CUT_OUT_FACE / face.width, tilt, sweep.mirrored != mirrored, size)
        cut_out = _warped(colour, matrix, size)
        grey = _exposed_for_face(cut_out[..., 0] if red else cv2.cvtColor(cut_out, cv2.COLOR_RGB2GRAY))
        seen: list[FoundFace] = []
        for name, worth in (_PROFILE_VOTERS if profile else _VOTERS).items():
            seen += [hit._replace(votes=worth) for hit in _hits(name, grey, matrix, 1.1, 38, 66) if hit.overlaps(face)]
            if not hits and not seen:
                break
        hits += seen
        won = sum(hit.votes for hit in hits)
        if won < 2 * tried:
            return face._replace(votes=0)
        if len(seen) > clearest:
            clearest = len(seen)
            skin = 0.4 + 0.6 * float(_skin(cut_out[_CHEEKS]).mean()) if _is_in_colour(colour) else 1
            weight = max(weight, skin * (1 if profile else _eye_weight(colour, _middle(seen, won), tilt)))
        if won * weight >= _SURE_VOTES:
            break
    x, y, width, votes, _ = _middle(hits, won * weight)
    if profile:  # its box takes in the air before the nose
        x, width = x + 0.12 * width * (-1 if sweep.mirrored else 1), 0.88 * width
    return FoundFace(x, y, width, votes)


def _eye_weight(colour: Pixels, face: FoundFace, tilt: float) -> float:
    """More than 1 for a face with eyes. Fur and folds have none, but nor has a face in sunglasses."""
    size = (110, 56)
    matrix = _view((face.x, face.y), size[0] / face.width, tilt, False, size)
    matrix[1, 2] += 14  # the eyes are above the middle
    grey = cv2.cvtColor(_warped(colour, matrix, size), cv2.COLOR_RGB2GRAY)
    return 0.6 + 0.9 * min(1, sum(len(_hits(name, grey, matrix, 1.15, 0, 44)) for name in _EYES) / 20)


def _middle(hits: list[FoundFace], votes: float) -> FoundFace:
    x, y, width, *_ = map(float, np.median(hits, axis=0))
    return FoundFace(x, y, width, votes)


def _exposed_for_face(cut_out: Pixels) -> Pixels:
    """With the face's own tones spread from black to white, so that a bright wall cannot drown a dark face."""
    darkest, lightest = np.percentile(cut_out[_CHEEKS], (2, 95))
    return np.asarray(np.clip((cut_out - darkest) * 230 / max(lightest - darkest, 60), 0, 255), np.uint8)


def _is_in_colour(photo: Pixels) -> bool:
    """Plain black or white does not count, since it may be all that is round a cut-out."""
    samples = photo[::16, ::16].reshape(-1, 3)
    subject = samples[(samples.max(axis=1) > _PLAIN) & (samples.min(axis=1) < 255 - _PLAIN)]
    return bool(subject.size and np.ptp(subject, axis=1).mean() >= 6)


def _skin(colour: Pixels) -> Pixels:
    """Where a picture is reddish, as skin of every tone is. Lightness plays no part."""
    red, green, blue = colour.transpose(2, 0, 1)
    return np.asarray((red > green * 1.04) & (red > blue))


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
    if times > 1 and 10 * size[0] * size[1] * times**2 > colour.size:  # halving the photo is quicker
        return _warped(cv2.pyrDown(colour), matrix * (2, 2, 1), size)
    large = cv2.warpAffine(colour, matrix * times, (size[0] * times, size[1] * times), borderValue=(128, 128, 128))
    return cv2.resize(large, size, interpolation=cv2.INTER_AREA)


def _hits(cascade: str, grey: Pixels, matrix: Pixels, step: float, narrowest: int, widest: int) -> list[FoundFace]:
    """Each window of a view that a cascade takes for a face, as a place in the photo."""
    boxes = _cascade(cascade).detectMultiScale(grey, step, 0, minSize=(narrowest,) * 2, maxSize=(widest,) * 2)
    back = cv2.invertAffineTransform(matrix)
    scale = math.hypot(*back[0, :2])
    # Sorted, since OpenCV's threads report in any order.
    return sorted(
        FoundFace._make(map(float, (*back @ (left + side / 2, top + side / 2, 1), side * scale, 1, 0)))
        for left, top, side, _ in boxes
    )


@cache
def _cascade(name: str) -> cv2.CascadeClassifier:
    # Read here, since on Windows OpenCV cannot open a path with an accent in it.
    text = files("cv2").joinpath(f"data/haarcascade_{name}.xml").read_text("utf-8")
    storage, cascade = cv2.FileStorage(text, cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY), cv2.CascadeClassifier()
    cascade.read(storage.getFirstTopLevelNode())
    return cascade
