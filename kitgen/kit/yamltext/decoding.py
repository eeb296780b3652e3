"""From the bytes of a text file, as any editor or spreadsheet saves it, to its characters."""

import codecs
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kitgen.support import limits
from kitgen.support.complaints import KitError
from kitgen.support.file_line import FileLine

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_OTHER_FORMATS = (b"{\\rtf", b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# What UTF-8 looks like once it has been opened as Windows-1252 and saved again: Ã© for é, â€™ for ’.
_GARBLED = re.compile("Ã[\xa0-\xbf‰€‡ˆŠ]|â€[™œ“”¦˜]|Â[\xa0«»°]|Å[“’]")


class Decoded(NamedTuple):
    """`mark + text.encode(encoding)` is the file again."""

    text: str
    encoding: str
    mark: bytes = b""


def read_bytes(file: Path, most: int) -> bytes:
    """The first bytes of a file."""
    try:
        with file.open("rb") as stream:
            return stream.read(most)
    except OSError as error:
        raise KitError.of("loading.unreadable", FileLine(file), reason=error.strerror or "") from None


def read_text(file: Path, data: bytes | None = None) -> Decoded:
    """A text file with its line ends untouched; `data`, if given, stands for its bytes."""
    if data is None:
        data = read_bytes(file, limits.FILE_BYTES + 1)
    if len(data) > limits.FILE_BYTES:
        raise KitError.of("loading.too_big", FileLine(file), most=limits.FILE_BYTES >> 20)
    if data.startswith(_OTHER_FORMATS):
        raise KitError.of("loading.not_text", FileLine(file))
    decoded = _decode(data, file)
    if "\0" in decoded.text:
        raise KitError.of("loading.not_text", FileLine(file))
    if control := _CONTROL.search(decoded.text):
        place = FileLine(file, line_at(decoded.text, control.start()))
        raise KitError.of("loading.control_character", place, code=f"U+{ord(control[0]):04X}")
    if garbled := _GARBLED.search(decoded.text) or re.search("\ufffd", decoded.text):
        raise KitError.of("loading.garbled", FileLine(file, line_at(decoded.text, garbled.start())), text=garbled[0])
    return decoded


def line_at(text: str, offset: int) -> int:
    """The line, from 1, on which an offset falls."""
    return 1 + text.count("\n", 0, offset) + text.count("\r", 0, offset) - text.count("\r\n", 0, offset)


def _decode(data: bytes, file: Path) -> Decoded:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            # What cannot be decoded becomes U+FFFD, which is then reported with its line.
            return Decoded(data[len(mark) :].decode(encoding, "replace"), encoding, mark)
    if data.count(0) > len(data) // 4:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
        return Decoded(data.decode(encoding, "replace"), encoding)
    with suppress(UnicodeDecodeError):
        return Decoded(data.decode(), "utf-8")
    if b"\0" in data:
        raise KitError.of("loading.not_text", FileLine(file))
    # Excel on a Mac writes Mac Roman, and DOS programs code page 850: the right one makes accents that fit in words.
    readings = [Decoded(data.decode(encoding, "replace"), encoding) for encoding in ("cp1252", "mac-roman", "cp850")]
    best = max(readings, key=lambda reading: len(re.findall("[a-z][à-öø-ÿœ]|[A-Z][àâçèéêëîïôùûü]", reading.text)))
    if foreign := re.search("[À-ÿ]{4}", readings[0].text):
        # Whole words of accents are Greek or Cyrillic in a code page that cannot be told from its bytes.
        raise KitError.of("loading.garbled", FileLine(file, line_at(best.text, foreign.start())), text=foreign[0])
    return best
