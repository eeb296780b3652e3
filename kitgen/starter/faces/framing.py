"""The `zoom` that makes a portrait of a face whose place is known. It needs no detector."""

import math
from dataclasses import replace

from kitgen.kit.loading.pictures import MOST_ZOOM
from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.images.placement import CARD_SHAPE, CARD_WIDTH, COARSEST, FACE_SHARE, FOCUS_DROP, card_span

# Of a portrait's width: a face near the photo's top or foot may grow to the first, to be centred. One near a side
# may grow to the second, as in a group, where it has to be centred.
LARGEST_SHARE, LARGEST_IN_GROUP = 0.56, 0.7
_BARE_CORNERS = 1.15  # a turned window may reach this far out of the photo, with its corners alone
_LEAST_TILT = 8  # degrees; a head that leans less looks natural


def framed_on(picture: Picture, size: tuple[int, int], x: float, y: float, face: float, largest: float) -> Picture:
    """A portrait with this focus, of a face so wide. All are in pixels of the upright photo, which has this size."""
    width, height = size
    centred_across = max(2 * min(x, width - x), face / LARGEST_IN_GROUP)
    centred_down = max(2.3 * CARD_SHAPE * min(y, height - y), face / largest)
    span = max(min(face / FACE_SHARE, centred_across, centred_down), CARD_WIDTH / COARSEST)
    zoom = min(MOST_ZOOM, max(1, math.floor(card_span(width, height) / span * 100) / 100))

    def share(part: float, whole: int) -> float:
        return round(min(1, max(0.001, part / whole)), 3)

    return replace(picture, focus=(share(x, width), share(y, height)), zoom=zoom, face=share(face, min(width, height)))


def levelled(
    picture: Picture, size: tuple[int, int], x: float, y: float, face: float, largest: float, tilt: float
) -> Picture | None:
    """A portrait of the face with this centre, turned by as much of its tilt as the photo has room for.

    None if the head hardly leans, or if the photo has no room to turn it.
    """
    for degrees in range(round(abs(tilt)), _LEAST_TILT - 1, -2):
        turn = math.copysign(degrees, tilt)
        sine, cosine = math.sin(math.radians(turn)), math.cos(math.radians(turn))
        focus = (x - sine * FOCUS_DROP * face, y + cosine * FOCUS_DROP * face)
        # The sides of the upright box that holds a turned window of width 1.
        needed = (abs(cosine) + abs(sine) / CARD_SHAPE, abs(sine) + abs(cosine) / CARD_SHAPE)
        room = min(2 * min(at, side - at) / share for at, side, share in zip(focus, size, needed, strict=True))
        room *= _BARE_CORNERS
        if room >= max(face / largest, CARD_WIDTH / COARSEST):
            portrait = framed_on(picture, size, *focus, face, largest)
            zoom = max(portrait.zoom, math.ceil(card_span(*size) / room * 100) / 100)
            return replace(portrait, zoom=min(MOST_ZOOM, zoom), tilt=turn)
    return None
