"""Works out how a photo is scaled and cropped in a frame, so that one framing suits a card, a token and a poster."""

from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.geometry import Box, crop

ALL = Box(0, 0, 1, 1)  # as a part of a photo, in fractions of its sides
BLURRY_DPI = 150
COARSEST = 25.4 / BLURRY_DPI  # millimetres to a pixel
# The window of an ordinary card, for which the `focus` and `zoom` of a face are written.
CARD_WIDTH, CARD_SHAPE = 56.0, 0.82
FACE_SHARE = 0.46  # of a portrait's width
FOCUS_DROP = 0.15  # face widths from the middle of a face down to its focus, which leaves room for the shoulders

_CLOSE_SHARE, _CLOSE_DROP = 0.58, -0.04
_LARGE_FRAME, _SMALL_FRAME = 40, 22  # millimetres; between them a portrait moves in on the face


def card_span(width: int, height: int) -> float:
    """How many of a photo's pixels lie across a card's window at a zoom of 1."""
    return min(width, height * CARD_SHAPE)


def placed(picture: Picture, width: int, height: int, box: Box, whole: bool = False) -> Box:
    """The box that a whole photo of this many pixels covers when it is framed in `box`, cropped parts included."""
    x, y = picture.focus or (0.5, 0.5)
    if whole or not picture.face:
        return crop(width, height, box, (x, y), picture.zoom, whole)
    side, face = min(box.width, box.height), picture.face * min(width, height)
    filling = max(box.width / width, box.height / height)
    scale, coarsest = filling, COARSEST
    if picture.zoom > 1:
        span = card_span(width, height) / picture.zoom
        # A zoom that the author raised is obeyed, and draws its warning; nothing else blurs a photo.
        scale, coarsest = side / span, max(COARSEST, min(side, CARD_WIDTH) / span)
    scale += max(0, _CLOSE_SHARE * side / face - scale) * _progress(side, _LARGE_FRAME, _SMALL_FRAME)
    scale = max(filling, min(scale, coarsest))
    # A face that fills more of the frame sits lower in it, or it would lose its hair.
    y -= (FOCUS_DROP - _CLOSE_DROP) * _progress(face * scale / side, FACE_SHARE, _CLOSE_SHARE) * face / height
    return crop(width, height, box, (x, y), scale / filling, False)


def _progress(value: float, start: float, end: float) -> float:
    return min(1, max(0, (value - start) / (end - start)))
