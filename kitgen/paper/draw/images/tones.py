"""Adjusts a photo's tones: evens its exposure, tints it, or converts it for an ink mode."""

import math
from bisect import bisect_left
from itertools import accumulate

from PIL import Image, ImageOps

from kitgen.paper.draw.paint import WHITE, Ink, channels, mix

_DARK, _WASHED_OUT = 0.33, 0.75  # the middle tone of a photo, as a share of white, beyond which it is corrected
_SHADE = "#200404"  # warm, since black turns a yellow face olive


def evened(photo: Image.Image) -> Image.Image:
    """Partly correct the exposure of a dark, flat or washed-out photo. A well exposed one hardly changes.

    All of the photo is measured, not the face: dark skin is not a dark photo.
    """
    counts = list(accumulate(photo.convert("L").histogram()))
    darkest, middle, lightest = (bisect_left(counts, share * counts[-1]) / 255 for share in (0.005, 0.5, 0.995))
    black, white = 0.7 * min(darkest, 0.25), 1 - 0.75 * min(1 - lightest, 0.45)

    def stretched(tone: float) -> float:
        return min(1, max(0, (tone - black) / (white - black)))

    middle = min(0.99, max(0.01, stretched(middle)))
    gamma = min(1.2, max(0.78, math.log(min(_WASHED_OUT, max(_DARK, middle))) / math.log(middle)))
    return photo.point([round(255 * stretched(level / 255) ** gamma) for level in range(256)] * 3)


def duotone(photo: Image.Image, colour: str) -> Image.Image:
    """The photo in shades of one colour. It is as light in a navy as in a yellow, so that every face can be read."""
    red, green, blue = channels(colour)
    light = 0.299 * red + 0.587 * green + 0.114 * blue
    middle = mix(colour, WHITE, (0.5 - light) / (1 - light)) if light < 0.5 else mix(colour, _SHADE, (light - 0.5) / 2)
    grey = ImageOps.autocontrast(photo.convert("L"), cutoff=0.5)
    shades = mix(middle, _SHADE, 0.9), mix(middle, WHITE, 0.95), middle
    return ImageOps.colorize(grey, *shades, midpoint=round(255 * max(0.45, light * 0.72)))


def in_ink(photo: Image.Image, ink: Ink) -> Image.Image:
    """The photo as it is, paler to save ink, or grey."""
    if ink is Ink.SAVER:
        return photo.point([round(255 - (255 - 255 * (level / 255) ** 0.6) * 0.7) for level in range(256)] * 3)
    if ink is Ink.MONO:
        # Toner darkens the middle tones, so faces are lifted first.
        stretched = ImageOps.autocontrast(photo.convert("L"), cutoff=0.5)
        return stretched.point([round(255 * (level / 255) ** 0.7) for level in range(256)])
    return photo
