"""From the bytes of a text file, as any editor or spreadsheet saves it, to its characters."""

import re
from pathlib import Path
from typing import NamedTuple

from kitgen.support import limits
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine
from kitgen.support.resources import CONTENT
from kitgen.support.words.names import excerpt

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = ("cp1252", "mac-roman", "cp850")
_USUAL_WEIGHT = 1.1  # of chardet's confidence: a few names often fit two code pages equally well
_OTHER_FORMATS = (b"{\\rtf", b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# What UTF-8 looks like once it has been opened as Windows-1252 and saved again: Ã© for é, â€™ for ’.
_GARBLED = re.compile("Ã[\xa0-\xbf‰€‡ˆŠ]|â€[™œ“”¦˜]|Â[\xa0«»°]|Å[“’]")


class Decoded(NamedTuple):
    """`text.encode(encoding)` gives the file back, with any byte order mark."""

    text: str
    encoding: str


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
    usual = "mac-roman" if b"\r" in data and b"\n" not in data else "cp1252"  # only a Mac ends its lines so
    encoding = "utf-8" if file.is_relative_to(CONTENT) else encoding_of(data, _CODE_PAGES, usual)
    # What cannot be decoded becomes U+FFFD, which is then reported with its line.
    decoded = Decoded(data.decode(encoding, "replace"), encoding)
    # A stray zero byte passes for UTF-16 with no mark, which then reads as one run of Chinese.
    if "\0" in decoded.text or (encoding in ("utf-16-le", "utf-16-be") and not re.search("[\n -~]", decoded.text)):
        raise KitError.of("loading.not_text", FileLine(file))
    if control := _CONTROL.search(decoded.text):
        place = FileLine(file, line_at(decoded.text, control.start()))
        raise KitError.of("loading.control_character", place, code=f"U+{ord(control[0]):04X}")
    if garbled := _GARBLED.search(decoded.text) or re.search("\ufffd", decoded.text):
        raise KitError.of("loading.garbled", FileLine(file, line_at(decoded.text, garbled.start())), text=garbled[0])
    if encoding in _CODE_PAGES and (foreign := re.search(rb"[\xc0-\xff]{4}", data)):
        # Whole words of accents are Greek or Cyrillic, which none of the code pages holds.
        place = FileLine(file, line_at(decoded.text, foreign.start()))
        raise KitError.of("loading.garbled", place, text=foreign[0].decode(encoding))
    return decoded


def encoding_of(data: bytes, code_pages: tuple[str, ...], usual: str) -> str:
    """The encoding that chardet finds likeliest, among Unicode's and these code pages. A near tie goes to `usual`."""
    import chardet

    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=limits.FILE_BYTES,
        compat_names=False,
        include_encodings=("ascii", *_UNICODE, *code_pages),
        no_match_encoding=usual,
    )
    best = max(guesses, key=lambda guess: guess["confidence"] * (_USUAL_WEIGHT if guess["encoding"] == usual else 1))
    return (best["encoding"] or "ascii").replace("ascii", "utf-8")  # so that an accent added later is Unicode


def encoding_warnings(file: Path, text: str, encoding: str) -> list[Complaint]:
    """For a file that is not Unicode, a warning that shows its first accented words as they were read."""
    if encoding in _UNICODE or not (first := re.search(r"[^\0-\x7f]", text)):
        return []
    words = dict.fromkeys(word for word in re.split(r"[\0-\x26(-,.-@\[\]{}]", text) if not word.isascii())
    place = FileLine(file, line_at(text, first.start()))
    return [Complaint.of("lists.not_unicode", place, text=excerpt(", ".join(list(words)[:5])))]


def line_at(text: str, offset: int) -> int:
    """The line, from 1, on which an offset falls."""
    return 1 + text.count("\n", 0, offset) + text.count("\r", 0, offset) - text.count("\r\n", 0, offset)
