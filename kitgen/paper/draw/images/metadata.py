"""Removes private metadata from picture files: dates, places, cameras, comments and paths."""

import re
from base64 import b64decode, b64encode
from copy import deepcopy
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, tostring

from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.images.art_cache import file_bytes, is_svg, svg_root
from kitgen.paper.draw.images.photos import decoded, is_stored_upright

_QUALITY = 93
_SCAN, _END, _COMMENT, _APPLICATIONS = 0xDA, 0xD9, 0xFE, range(0xE0, 0xF0)
_ABOUT_COLOUR = (b"ICC_PROFILE\0", b"Adobe")  # the two application segments that change how pixels look
_MARKER = re.compile(rb"\xff[^\x00\xff\xd0-\xd7]")
# A drawing program's notes, once their namespaces are off.
_NOTES = ("metadata", "title", "desc", "namedview", "foreignObject", "pgf", "aipgf", "script")
_NOTED = re.compile(r"doc(?:name|base)|export-.*|absref|label|data-.*|xmlns")


def without_metadata(picture: Picture) -> tuple[str, bytes]:
    """The file suffix and bytes of a copy of a picture with no metadata. An upright JPEG is not re-encoded."""
    if is_svg(picture.path):
        return ".svg", _bare_svg(svg_root(picture))
    data = file_bytes(picture)
    if data.startswith(b"\xff\xd8") and is_stored_upright(picture) and (bare := _bare_jpeg(data)):
        return ".jpg", bare
    photo, saved = decoded(picture, 1), BytesIO()
    if photo.mode == "RGBA" or data.startswith(b"\x89PNG"):
        photo.save(saved, "PNG")
        return ".png", saved.getvalue()
    photo.save(saved, "JPEG", quality=_QUALITY)
    return ".jpg", saved.getvalue()


def _bare_jpeg(data: bytes) -> bytes | None:
    """A JPEG's first image without metadata or the films that phones append. None if it has no end marker."""
    kept, at = [data[:2]], 2
    while found := _MARKER.search(data, at):
        start, marker = found.start(), found[0][1]
        if marker == _END:
            return b"".join([*kept, found[0]])
        at = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        if marker == _SCAN and (following := _MARKER.search(data, at)):
            at = following.start()
        if marker not in (_COMMENT, *_APPLICATIONS) or data.startswith(_ABOUT_COLOUR, start + 4):
            kept.append(data[start:at])
    return None


def _bare_svg(root: Element) -> bytes:
    root = deepcopy(root)
    for element in root.iter():
        element[:] = [child for child in element if child.tag not in _NOTES]
        element.attrib = {name: value for name, value in element.attrib.items() if not _NOTED.fullmatch(name)}
        if not (link := element.get("href", "#")).startswith("#"):
            element.set("href", _bare_embedded(link) if link.startswith("data:image/") else "#")
    root.set("xmlns", "http://www.w3.org/2000/svg")
    return bytes(tostring(root, encoding="utf-8"))


def _bare_embedded(link: str) -> str:
    """A photo embedded in an SVG, without its metadata. Anything else that is embedded is dropped."""
    if not (found := re.fullmatch(r"data:image/(?:jpe?g|png);base64,([\w+/\s]*)[=\s]*", link, re.ASCII)):
        return "#"
    with TemporaryDirectory(prefix="kitgen-") as folder:
        letters = "".join(found[1].split())
        (file := Path(folder, "embedded")).write_bytes(b64decode(letters + "A" * (-len(letters) % 4)))
        ending, data = without_metadata(Picture(file))
    return f"data:image/{'png' if ending == '.png' else 'jpeg'};base64,{b64encode(data).decode()}"
