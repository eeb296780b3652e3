"""What a face detector reports."""

import math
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
