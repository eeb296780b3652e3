"""What a face detector reports."""

import math
from statistics import median
from typing import NamedTuple


class FoundFace(NamedTuple):
    """A face's centre and its width from ear to ear, in pixels, with how sure its detector is of it."""

    x: float
    y: float
    width: float
    votes: float
    tilt: float = 0  # degrees clockwise, by the eyes; 0 if they were not seen

    def overlaps(self, other: "FoundFace") -> bool:
        return math.dist(self[:2], other[:2]) < 0.55 * max(self.width, other.width)

    def is_like(self, other: "FoundFace") -> bool:
        return self.overlaps(other) and self.width < 2 * other.width


def of_one_group(faces: list[FoundFace], sure_votes: float) -> list[FoundFace]:
    """The faces without those that are too large or too small to belong with the others. A sure one may differ more."""
    sure = [face for face in faces if face.votes >= sure_votes]
    usual = median([face.width for face in sure or faces] or [0])
    return [face for face in faces if max(face.width / usual, usual / face.width) < (2.5 if face in sure else 1.6)]
