"""Guesses at where a photo's subject is: heads by their skin tones, other things by contrast. `focus` corrects them."""

from PIL import Image, ImageChops, ImageFilter, ImageStat

from kitgen.kit.model.grid import Square, regions

USUAL = (0.5, 0.33)  # people stand in the middle, with their heads above it
_SIDE = 48
_FAINT = 0.17  # of the strongest contrast; what is fainter is background


def likely_focus(photo: Image.Image) -> tuple[float, float]:
    """Guess where the heads are in a photo from its skin tones, as shares of its sides; `USUAL` if in doubt."""
    patches = [patch for patch in regions(_skin(photo)) if len(patch) > 0.004 * _SIDE**2]
    heads = [patch for patch in patches if _is_head_like(patch)]
    # Wood, sand and walls pass for skin, and a face in front of them is lost in their patch.
    middle = {(row, column) for row in range(_SIDE // 2) for column in range(_SIDE * 3 // 8, _SIDE * 5 // 8)}
    if not heads or any(len(patch & middle) > len(middle) / 8 for patch in patches if patch not in heads):
        return USUAL
    largest = max(map(len, heads))
    spots = [spot for head in heads if len(head) > largest / 3 for spot in head]
    columns = [column for _, column in spots]
    # Hands pass for heads, so the guess may raise the crop but hardly lower it.
    top = min(row for row, _ in spots)
    return ((min(columns) + max(columns) + 1) / 2 / _SIDE, min(0.4, (top + largest**0.5 / 2) / _SIDE))


def subject_span(photo: Image.Image) -> tuple[float, float]:
    """Guess the left and right edges of a photo's subject, as shares of its width, by contrast with its sides."""
    small = photo.convert("RGB").resize((_SIDE, _SIDE), Image.Resampling.BOX)
    left, right = (
        small.resize((1, _SIDE), Image.Resampling.BOX, (x, 0, x + 2, _SIDE)).resize(small.size) for x in (0, _SIDE - 2)
    )
    unlike = ImageChops.difference(small, Image.blend(left, right, 0.5))
    columns = [sum(ImageStat.Stat(unlike.crop((x, 0, x + 1, _SIDE))).sum2) for x in range(_SIDE)]
    strong = [x for x, contrast in enumerate(columns) if contrast >= _FAINT * max(columns)]
    return max(0, strong[0] - 2) / _SIDE, min(_SIDE, strong[-1] + 3) / _SIDE


def _skin(photo: Image.Image) -> list[Square]:
    def within(band: Image.Image, low: int, high: int) -> Image.Image:
        return band.point([0] * low + [255] * (high - low) + [0] * (256 - high))

    light, blue, red = photo.resize((_SIDE, _SIDE), Image.Resampling.NEAREST).convert("RGB").convert("YCbCr").split()
    skin = ImageChops.multiply(
        ImageChops.multiply(within(blue, 80, 126), within(red, 136, 174)), within(light, 35, 246)
    )
    return [divmod(at, _SIDE) for at, level in enumerate(skin.filter(ImageFilter.MedianFilter(3)).tobytes()) if level]


def _is_head_like(patch: frozenset[Square]) -> bool:
    """Whether a patch of skin tone is compact and clear of the photo's sides and foot, as backgrounds are not."""
    rows, columns = zip(*patch, strict=True)
    height, width = max(rows) - min(rows) + 1, max(columns) - min(columns) + 1
    clear = min(columns) > 0 and max(columns) < _SIDE - 1 and max(rows) < _SIDE - 1
    return bool(clear and len(patch) > 0.4 * height * width and max(height, width) < 3.5 * min(height, width))
