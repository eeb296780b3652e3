"""Photos made ready for print: each decoded once, at 300 dpi for its largest use, and kept for the next build."""

import json
import math
import os
import zlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from typing import Literal, NamedTuple

from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.geometry import Box, common
from kitgen.paper.draw.images.art_cache import is_svg, place_of
from kitgen.paper.draw.images.placement import ALL, BLURRY_DPI, placed
from kitgen.paper.draw.paint import Ink
from kitgen.paper.draw.primitives import Drawing, Photo, Placed
from kitgen.support.cache import code_digest, digest, remembered
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine
from kitgen.support.threads import thread_pool

DPI = 300
_QUALITY = 85
_STEPS = 32  # a part's edges fall on this grid, so that a slight change of framing finds its print again
_GUESSING_PIXELS = 400


class PreparedPhoto(NamedTuple):
    """A photo cropped, scaled and encoded as JPEG, ready to embed in a PDF."""

    width: int
    height: int
    focus: tuple[float, float]
    digest: str  # of its bytes, so that one photo under two names is embedded once
    jpeg: bytes
    holes: bytes  # the alpha channel, deflated; empty if there is none
    original: tuple[int, int]
    part: Box  # of the original, in fractions of its sides

    def box_for(self, mark: Photo) -> Box:
        """The box that this cropped photo must fill to show correctly in the frame of `mark`."""
        x, y, width, height = placed(replace(mark.picture, focus=self.focus), *self.original, mark.box, mark.whole)
        part = self.part
        return Box(x + part.x * width, y + part.y * height, part.width * width, part.height * height)


class PhotoCache:
    """Prepares every photo in some drawings for one ink. `prints` holds them, and `warnings` the blurry ones."""

    def __init__(
        self, drawings: Iterable[Drawing], ink: Ink, dpi: float = DPI, done: Callable[[int, int], None] | None = None
    ) -> None:
        self.ink, self.dpi = ink, dpi
        self.warnings: list[Complaint] = []
        self.prints: dict[Picture, PreparedPhoto] = {}
        if not (uses := _uses(drawings)):
            return
        mistakes: list[Complaint] = []
        # Few workers: a HEIC or PNG is decoded whole, at some 50 MB each.
        pool = thread_pool(min(4, os.cpu_count() or 1))
        try:
            jobs = {picture: pool.submit(self._develop, picture, used) for picture, used in uses.items()}
            for count, (picture, job) in enumerate(jobs.items(), 1):
                try:
                    self.prints[picture], sharpness = job.result()
                except KitError as error:
                    mistakes += error.complaints
                    continue
                if round(sharpness, 1) < BLURRY_DPI and picture.path and not is_svg(picture.path):
                    values = {"file": picture.path.name, "dpi": int(sharpness), "least": BLURRY_DPI}
                    self.warnings.append(Complaint.of("draw.blurry", place_of(picture), **values))
                if done:
                    done(count, len(jobs))
        finally:
            pool.shutdown(cancel_futures=True)
        if mistakes:
            raise KitError(mistakes)

    def _develop(self, picture: Picture, uses: set[tuple[Photo, float]]) -> tuple[PreparedPhoto, float]:
        """Prepare one photo for its largest use. Also returns the dots per inch that the original has there."""
        width, height = pixel_size(picture)
        millimetres = max(placed(picture, width, height, use.box, use.whole).width * scale for use, scale in uses)
        pixels = min(width, math.ceil(millimetres / 25.4 * self.dpi))
        part = _part_shown(picture, uses)
        if picture.focus is None and part.width * part.height < 0.25:
            picture = replace(picture, focus=_guessed(picture, "focus"))  # a panorama is cropped before it is scaled
            part = _part_shown(picture, uses)
        if picture.focus is None or (part.width * part.height > 0.5 and not picture.face):
            part = ALL
        turn = picture.tilt and (picture.tilt, picture.focus)
        key = digest(_identity(picture), pixels, self.ink.value, *part, bool(picture.face), picture.tint, turn)
        stored = remembered("photos", key, lambda: _print(picture, pixels / width, part, self.ink))
        header, _, body = stored.partition(b"\n")
        across, down, guess, length = json.loads(header)
        focus = picture.focus or tuple(guess)
        made = PreparedPhoto(across, down, focus, digest(body), body[:length], body[length:], (width, height), part)
        return made, width / millimetres * 25.4


def _part_shown(picture: Picture, uses: set[tuple[Photo, float]]) -> Box:
    """The smallest part of a photo, in fractions of its sides, that holds all that its frames show."""
    across: list[float] = []
    down: list[float] = []
    for use, _ in uses:
        at = placed(picture, *pixel_size(picture), use.box, use.whole)
        shown = common(at, use.box)
        across += [(x - at.x) / at.width * _STEPS for x in (shown.x, shown.right)]
        down += [(y - at.y) / at.height * _STEPS for y in (shown.y, shown.bottom)]
    left, top = (max(0, math.floor(min(steps))) for steps in (across, down))
    right, bottom = (min(_STEPS, math.ceil(max(steps))) for steps in (across, down))
    return Box(*(steps / _STEPS for steps in (left, top, max(1, right - left), max(1, bottom - top))))


def guessed_span(picture: Picture) -> tuple[float, float]:
    """Where the subject of a photo with no face begins and ends, as shares of its width."""
    return _guessed(picture, "span")


def _guessed(picture: Picture, what: Literal["focus", "span"]) -> tuple[float, float]:
    """One of the guesses of `focus_guess`, made on a small copy of the photo and kept in the cache."""

    def guess() -> bytes:
        from kitgen.paper.draw.images.focus_guess import likely_focus, subject_span
        from kitgen.paper.draw.images.photos import decoded

        small = decoded(picture, min(1, _GUESSING_PIXELS / max(pixel_size(picture))))
        return json.dumps(likely_focus(small) if what == "focus" else subject_span(small)).encode()

    first, second = json.loads(remembered("photos", digest(_identity(picture), what), guess))
    return first, second


def has_photos(drawings: Iterable[Drawing]) -> bool:
    return bool(_uses(drawings))


def _uses(drawings: Iterable[Drawing]) -> dict[Picture, set[tuple[Photo, float]]]:
    """For each photo, its frames and the scale at which each is placed."""
    uses: dict[Picture, set[tuple[Photo, float]]] = {}
    seen: set[tuple[int, float]] = set()
    for drawing in drawings:
        _collect(drawing, 1, uses, seen)
    return uses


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
    """A cache key for a photo's file, made from its path, size and dates without reading it."""
    assert picture.path
    try:
        status = picture.path.stat()
    except OSError:
        raise KitError.of("draw.unreadable", FileLine(picture.path)) from None
    stamp = (str(picture.path.absolute()), status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    modules = ("photos", "focus_guess", "tones", "photo_cache", "rich_svg")
    return digest(code_digest(*(f"paper/draw/images/{module}.py" for module in modules)), *stamp)


def pixel_size(picture: Picture) -> tuple[int, int]:
    """The upright size of the original; a `KitError` if it is no picture, or too large a one."""
    return _pixel_size(_identity(picture), picture)


@lru_cache(maxsize=1024)
def _pixel_size(identity: str, picture: Picture) -> tuple[int, int]:
    def measure() -> bytes:
        from kitgen.paper.draw.images.photos import upright_size

        return json.dumps(upright_size(picture)).encode()

    width, height = json.loads(remembered("photos", identity, measure))
    return width, height


def _print(picture: Picture, scale: float, part: Box, ink: Ink) -> bytes:
    from kitgen.paper.draw.images.focus_guess import likely_focus
    from kitgen.paper.draw.images.photos import decoded, turned
    from kitgen.paper.draw.images.tones import duotone, evened, in_ink

    photo = turned(picture, scale, part) if picture.tilt else decoded(picture, scale, part)
    focus, holes = likely_focus(photo), b""
    if photo.mode == "RGBA":
        holes, photo = zlib.compress(photo.getchannel("A").tobytes()), photo.convert("RGB")
    if picture.face:
        photo = evened(photo)
    if picture.tint and ink is not Ink.MONO:
        photo = duotone(photo, picture.tint)
    photo = in_ink(photo, ink)
    jpeg = BytesIO()
    photo.save(jpeg, "JPEG", quality=_QUALITY)
    return json.dumps([*photo.size, focus, jpeg.tell()]).encode() + b"\n" + jpeg.getvalue() + holes
