"""Photos as phones save them, turned upright into sRGB at the size that is wanted."""

import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import SEEK_END, BytesIO

from PIL import ExifTags, Image, ImageFilter

from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.images.art_cache import is_svg, place_of, svg_root
from kitgen.paper.draw.images.placement import ALL
from kitgen.support.complaints import KitError

MOST_MEGAPIXELS = 250
# Only these: Pillow would hand other formats, such as EPS, to outside programs.
_FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF"]
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SVG_PIXELS = 2000
_JPEG_END = b"\xff\xd9"
_DISPLAY_P3 = 12  # as `nclx` numbers colour primaries
_P3_TO_SRGB = ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0982))  # in linear light

# Our own limit is the one that counts, and is checked before anything is decoded.
Image.MAX_IMAGE_PIXELS = None
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")


@contextmanager
def _opened(picture: Picture) -> Iterator[Image.Image]:
    assert picture.path
    place, name = place_of(picture), picture.path.name
    try:
        if is_svg(picture.path):
            from kitgen.paper.draw.images.rich_svg import rendered

            yield rendered(svg_root(picture), _SVG_PIXELS)
            return
        with picture.path.open("rb") as file:
            formats = _FORMATS
            if (header := file.read(12))[4:8] == b"ftyp" and header[8:] in (b"avif", b"avis"):
                formats = ["AVIF"]
            elif header[4:8] == b"ftyp":
                _register_heic_decoder(picture)
                formats = ["HEIF"]
            unended = header.startswith(b"\xff\xd8") and file.seek(-2, SEEK_END) and file.read() != _JPEG_END
            file.seek(0)
            # Some phones write no end marker after a panorama, and the decoder would wait for it.
            with Image.open(BytesIO(file.read() + _JPEG_END) if unended else file, formats=formats) as image:
                if image.width * image.height > MOST_MEGAPIXELS * 1e6:
                    raise KitError.of("draw.too-many-pixels", place, file=name, most=MOST_MEGAPIXELS)
                yield image
                if unended and not image.tile and _ends_in_filler(image):
                    raise KitError.of("draw.damaged", place, file=name)
    except KitError:
        raise
    except Exception as error:  # decoders raise errors of every class on a damaged file
        raise KitError.of("draw.damaged", place, file=name) from error


def _ends_in_filler(image: Image.Image) -> bool:
    """Whether a decoded JPEG ends in the flat grey that the decoder puts where a file was cut short."""
    corner = image.crop((image.width - 1, image.height - 1, image.width, image.height))
    return set(corner.convert("RGB").tobytes()) == {128}


def _register_heic_decoder(picture: Picture) -> None:
    assert picture.path
    try:
        import pillow_heif  # only for such a file: its wheel holds an encoder under the GPL
    except ImportError as error:
        raise KitError.of("draw.no-heic-decoder", place_of(picture), file=picture.path.name) from error
    pillow_heif.register_heif_opener()


def _orientation(image: Image.Image) -> int:
    # Asking a PNG that has shown no EXIF so far would decode all of it.
    if image.format == "PNG" and "exif" not in image.info:
        return 1
    found = image.getexif().get(ExifTags.Base.Orientation, 1)
    return found if found in _UPRIGHT and image.format != "TIFF" else 1  # Pillow turns a TIFF itself


def is_stored_upright(picture: Picture) -> bool:
    """Whether its pixels need no turning."""
    with _opened(picture) as image:
        return _orientation(image) == 1


def upright_size(picture: Picture) -> tuple[int, int]:
    """Width and height in pixels, from the header alone."""
    with _opened(picture) as image:
        return (image.height, image.width) if _orientation(image) >= 5 else image.size


def decoded(picture: Picture, scale: float, part: Box = ALL) -> Image.Image:
    """A part of the photo at this share of its size, upright, in sRGB, RGBA if it has holes, with no metadata."""
    with _opened(picture) as image:
        orientation, profile = _orientation(image), image.info.get("icc_profile")
        is_p3 = not profile and image.info.get("nclx_profile", {}).get("color_primaries") == _DISPLAY_P3
        part = _as_stored(part, orientation)
        size = (_pixels(image.width * part.width * scale), _pixels(image.height * part.height * scale))
        image.draft(None, (_pixels(image.width * scale), _pixels(image.height * scale)))
        left, top = math.floor(part.x * image.width), math.floor(part.y * image.height)
        edges = (left, top, _pixels(part.right * image.width), _pixels(part.bottom * image.height))
        small = _eight_bit(image if part == ALL else image.crop(edges)).resize(
            size, Image.Resampling.BICUBIC, reducing_gap=2
        )
    holes = small.getchannel("A") if small.mode == "RGBA" else None
    small = _in_srgb(small.convert("RGB") if holes else small, profile)
    small = _from_display_p3(small) if is_p3 else small
    if holes and holes.getextrema() != (255, 255):
        small.putalpha(holes)
    small.info = {}
    return small.transpose(_UPRIGHT[orientation]) if orientation in _UPRIGHT else small


def turned(picture: Picture, scale: float, part: Box) -> Image.Image:
    """Like `decoded`, but turned about its focus to undo its `tilt`. Bare corners are filled with a blur of it."""
    photo, (x, y) = decoded(picture, scale), picture.focus or (0.5, 0.5)
    across, down = photo.size
    edges = (part.x * across, part.y * down, part.right * across, part.bottom * down)
    window = (math.floor(edges[0]), math.floor(edges[1]), _pixels(edges[2]), _pixels(edges[3]))
    level = photo.convert("RGBA").rotate(picture.tilt, Image.Resampling.BICUBIC, center=(x * across, y * down))
    if photo.mode == "RGBA":
        return level.crop(window)
    behind = photo.crop(window).filter(ImageFilter.BoxBlur(max(across, down) / 40))
    return Image.alpha_composite(behind.convert("RGBA"), level.crop(window)).convert("RGB")


def _pixels(length: float) -> int:
    return max(1, math.ceil(length - 1e-6))


def _as_stored(part: Box, orientation: int) -> Box:
    """Where a part of the upright photo is in the file."""
    x, y, width, height = part if orientation < 5 else (part.y, part.x, part.height, part.width)
    x = 1 - width - x if orientation in (2, 3, 7, 8) else x
    y = 1 - height - y if orientation in (3, 4, 6, 7) else y
    return Box(x, y, width, height)


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # A plain conversion would clip sixteen bits to white.
        return image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        from PIL import ImageCms

        # A profile that is damaged, or meant for another mode, is no reason to refuse the photo.
        with suppress(ImageCms.PyCMSError, OSError):
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
    return image if image.mode == "RGB" else image.convert("RGB")


def _from_display_p3(image: Image.Image) -> Image.Image:
    """The same colours in sRGB, whose tone curve Display P3 shares."""
    import numpy as np

    levels = np.arange(256, dtype=np.float32) / 255
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)[np.asarray(image)]
    mixed = np.clip(linear @ np.array(_P3_TO_SRGB, np.float32).T, 0, 1)
    encoded = np.where(mixed <= 0.0031308, mixed * 12.92, 1.055 * mixed ** (1 / 2.4) - 0.055)
    return Image.fromarray(np.rint(encoded * 255).astype(np.uint8))
