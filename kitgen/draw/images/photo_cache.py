"""Photos made ready for print: each decoded once, at 300 dpi for its largest use, and kept for the next build."""

import json
import math
import os
import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from kitgen.cache import code_digest, digest, remembered
from kitgen.complaints import Complaint, KitError
from kitgen.draw.geometry import crop
from kitgen.draw.images.art_cache import is_svg, place_of
from kitgen.draw.paint import Ink
from kitgen.draw.primitives import Drawing, Photo, Placed
from kitgen.model.picture import Picture
from kitgen.model.place import Place

DPI = 300
BLURRY_DPI = 150
_QUALITY = 85


class PreparedPhoto(NamedTuple):
    """A photo as it is embedded."""

    width: int
    height: int
    focus: tuple[float, float]
    grey: bool
    jpeg: bytes
    holes: bytes  # the alpha channel, deflated; empty if there is none


class PhotoCache:
    """The prints for a set of drawings, in one ink."""

    def __init__(
        self, drawings: Iterable[Drawing], ink: Ink, dpi: float = DPI, done: Callable[[int, int], None] | None = None
    ) -> None:
        self.ink, self.dpi = ink, dpi
        self.warnings: list[Complaint] = []
        self.prints: dict[Picture, PreparedPhoto] = {}
        uses: dict[Picture, set[tuple[Photo, float]]] = {}
        seen: set[tuple[int, float]] = set()
        for drawing in drawings:
            _collect(drawing, 1, uses, seen)
        mistakes: list[Complaint] = []
        # Few workers: a HEIC or PNG is decoded whole, at some 50 MB each.
        pool = ThreadPoolExecutor(min(4, os.cpu_count() or 1))
        try:
            jobs = {picture: pool.submit(self._develop, picture, used) for picture, used in uses.items()}
            for count, (picture, job) in enumerate(jobs.items(), 1):
                try:
                    self.prints[picture], sharpness = job.result()
                except KitError as error:
                    mistakes += error.complaints
                    continue
                if sharpness < BLURRY_DPI and picture.path and not is_svg(picture.path):
                    values = {"file": picture.path.name, "dpi": int(sharpness), "least": BLURRY_DPI}
                    self.warnings.append(Complaint.of("draw.blurry", place_of(picture), **values))
                if done:
                    done(count, len(jobs))
        finally:
            pool.shutdown(cancel_futures=True)
        if mistakes:
            raise KitError(mistakes)

    def _develop(self, picture: Picture, uses: set[tuple[Photo, float]]) -> tuple[PreparedPhoto, float]:
        """A photo's print, and the dots per inch that the original gives at its largest."""
        width, height = pixel_size(picture)
        millimetres = max(
            crop(width, height, use.box, (0, 0), picture.zoom, use.whole).width * scale for use, scale in uses
        )
        pixels = min(width, math.ceil(millimetres / 25.4 * self.dpi))
        key = digest(_identity(picture), pixels, self.ink.value)
        header, _, body = remembered("photos", key, lambda: _print(picture, pixels / width, self.ink)).partition(b"\n")
        across, down, focus, length = json.loads(header)
        made = PreparedPhoto(across, down, tuple(focus), self.ink is Ink.MONO, body[:length], body[length:])
        return made, width / millimetres * 25.4


def _collect(
    drawing: Drawing, scale: float, uses: dict[Picture, set[tuple[Photo, float]]], seen: set[tuple[int, float]]
) -> None:
    if (id(drawing), scale) in seen:
        return
    seen.add((id(drawing), scale))
    for mark in drawing.marks:
        if isinstance(mark, Photo):
            uses.setdefault(mark.picture, set()).add((mark, scale))
        elif isinstance(mark, Placed):
            _collect(mark.drawing, round(scale * math.hypot(*mark.matrix[:2]), 6), uses, seen)


def _identity(picture: Picture) -> str:
    """A name that changes whenever the file does, without reading its megabytes."""
    assert picture.path
    try:
        status = picture.path.stat()
    except OSError:
        raise KitError.of("draw.unreadable", Place(picture.path)) from None
    stamp = (str(picture.path.absolute()), status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    return digest(
        code_digest(
            "draw/images/photos.py", "draw/images/framing.py", "draw/images/photo_cache.py", "draw/images/rich_svg.py"
        ),
        *stamp,
    )


def pixel_size(picture: Picture) -> tuple[int, int]:
    """The upright size of the original; a `KitError` if it is no picture, or too large a one."""
    return _pixel_size(_identity(picture), picture)


@lru_cache(maxsize=1024)
def _pixel_size(identity: str, picture: Picture) -> tuple[int, int]:
    def measure() -> bytes:
        from kitgen.draw.images.photos import upright_size

        return json.dumps(upright_size(picture)).encode()

    width, height = json.loads(remembered("photos", identity, measure))
    return width, height


def _print(picture: Picture, scale: float, ink: Ink) -> bytes:
    from PIL import ImageOps

    from kitgen.draw.images.framing import likely_focus
    from kitgen.draw.images.photos import decoded

    photo = decoded(picture, scale)
    focus, holes = likely_focus(photo), b""
    if photo.mode == "RGBA":
        holes, photo = zlib.compress(photo.getchannel("A").tobytes()), photo.convert("RGB")
    if ink is Ink.SAVER:
        photo = photo.point([round(255 - (255 - 255 * (level / 255) ** 0.6) * 0.7) for level in range(256)] * 3)
    elif ink is Ink.MONO:
        # Toner darkens the middle tones, so faces are lifted first.
        stretched = ImageOps.autocontrast(photo.convert("L"), cutoff=0.5)
        photo = stretched.point([round(255 * (level / 255) ** 0.7) for level in range(256)])
    jpeg = BytesIO()
    photo.save(jpeg, "JPEG", quality=_QUALITY)
    return json.dumps([*photo.size, focus, jpeg.tell()]).encode() + b"\n" + jpeg.getvalue() + holes
