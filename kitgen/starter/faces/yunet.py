"""Human faces and their eyes, found with the YuNet model."""

import math
from collections.abc import Iterator

import cv2
import numpy as np
from PIL import Image

from kitgen.starter.faces.found_face import FoundFace, of_one_group

# YuNet knows faces of about 10 to 300 pixels, so a photo is tried at several sizes, given by its longer side.
_PORTRAIT_SIZES, _GROUP_SIZES, _TURNED_SIZES = (320, 800), (480, 1400), (400,)
_LEAST_SIDE = 64  # in a narrower picture OpenCV reports faces that are not there, some at no place
_TURNS = (45, -45, 90, -90)  # tried when no upright face is sure
_LEAST_SCORE, _LEAST_SCORE_ALONE, _SURE_SCORE = 0.7, 0.8, 0.85  # in a group, in a portrait, and beyond doubt
_EAR_TO_EAR = 1.12  # times the side of a square with the area of YuNet's box
_FACING = 0.25  # eyes that are nearer than this share of the face's width are in profile, and do not tell the tilt


def main_face(photo: Image.Image, weights: bytes) -> FoundFace | None:
    """The face that a photo is of: the largest, surest and most central."""

    def prominence(face: FoundFace) -> float:
        return face.width * min(face.votes, _SURE_SCORE) ** 4 * (1 - abs(face.x / photo.width - 0.5))

    faces = [face for face in _faces(photo, weights, _PORTRAIT_SIZES) if face.votes >= _LEAST_SCORE_ALONE]
    if not any(face.votes >= _SURE_SCORE for face in faces):
        faces += [face for turn in _TURNS for face in _leaning_faces(photo, weights, turn)]
    # A guitar or a dog may pass for a face, but seldom for a sure one.
    return max([face for face in faces if face.votes >= _SURE_SCORE] or faces, key=prominence, default=None)


def clear_faces(photo: Image.Image, weights: bytes) -> list[FoundFace]:
    """The upright faces that are beyond doubt."""
    return [face for face in _faces(photo, weights, _PORTRAIT_SIZES) if face.votes >= _SURE_SCORE]


def all_faces(photo: Image.Image, weights: bytes) -> list[FoundFace]:
    """The faces of a group, without those that are too large or too small to belong to it."""
    return of_one_group(_faces(photo, weights, _GROUP_SIZES), _SURE_SCORE)


def _leaning_faces(photo: Image.Image, weights: bytes, turn: int) -> Iterator[FoundFace]:
    """The sure faces that show once the photo is turned so many degrees anticlockwise, as places in the photo."""
    turned = photo.rotate(turn, Image.Resampling.BILINEAR, expand=True)
    sine, cosine = math.sin(math.radians(turn)), math.cos(math.radians(turn))
    for face in _faces(turned, weights, _TURNED_SIZES):
        x, y = face.x - turned.width / 2, face.y - turned.height / 2
        if face.votes >= _SURE_SCORE:
            back = (photo.width / 2 + x * cosine - y * sine, photo.height / 2 + x * sine + y * cosine)
            yield FoundFace(*back, face.width, face.votes, face.tilt + turn)


def _faces(photo: Image.Image, weights: bytes, sizes: tuple[int, ...]) -> list[FoundFace]:
    """The faces found with the photo scaled to each of these sizes; of two in one place, the surer."""
    # From bytes, since on Windows OpenCV cannot open a path with an accent in it.
    model = np.frombuffer(weights, np.uint8)
    detector = cv2.FaceDetectorYN.create("onnx", model, np.empty(0, np.uint8), (32, 32), _LEAST_SCORE)
    colour, found = cv2.cvtColor(np.asarray(photo.convert("RGB")), cv2.COLOR_RGB2BGR), list[FoundFace]()
    for size in sizes:
        scale = min(2, size / max(photo.size))
        across, down = (max(1, round(side * scale)) for side in photo.size)
        scaled = cv2.resize(colour, (across, down), interpolation=cv2.INTER_AREA)
        padded = np.pad(scaled, ((0, max(0, _LEAST_SIDE - down)), (0, max(0, _LEAST_SIDE - across)), (0, 0)))
        detector.setInputSize((padded.shape[1], padded.shape[0]))
        rows = detector.detect(padded)[1]
        if rows is not None:
            found += [_face([float(value) / scale for value in row[:14]], float(row[14])) for row in rows]
    kept: list[FoundFace] = []
    for face in sorted(found, key=lambda face: -face.votes):
        if not any(map(face.overlaps, kept)):
            kept.append(face)
    return kept


def _face(numbers: list[float], score: float) -> FoundFace:
    """A face from YuNet's box and its first two landmarks, which are the eyes."""
    left, top, width, height, eye_x, eye_y, other_x, other_y, *_ = numbers
    side = _EAR_TO_EAR * math.sqrt(width * height)  # the box's own width shrinks in profile
    eyes = (other_x - eye_x, other_y - eye_y)
    tilt = math.degrees(math.atan2(eyes[1], eyes[0])) if math.hypot(*eyes) > _FACING * side else 0
    return FoundFace(left + width / 2, top + height / 2, side, score, tilt)
