"""A long PDF with its pages' dictionaries deflated together. In a class set they outweigh the art."""

import re
import zlib
from itertools import accumulate, pairwise

_PAGE_OR_RESOURCES = re.compile(rb"\d+ 0 obj\s*(<<\s*/(?:Contents|Font|XObject) .*>>)\s*endobj\s*", re.DOTALL)
_TRAILER_ENTRY = re.compile(rb"/(?:Root|Info) \d+ 0 R|/ID\s*\[.*?\]", re.DOTALL)


def compacted(pdf: bytes) -> bytes:
    """One of our own files again, with an object stream (PDF 1.5), which reportlab cannot write."""
    table_at = int(pdf[pdf.rindex(b"startxref") :].split()[1])
    table, _, trailer = pdf[table_at:].partition(b"trailer")
    starts = [int(offset) for offset in re.findall(rb"(\d{10}) \d{5} n", table)]
    ends = dict(pairwise([*sorted(starts), table_at]))
    bundle, index = len(starts) + 1, len(starts) + 2

    # Views, since a kit of photos runs to tens of megabytes.
    kept, length = [memoryview(pdf)[: min(starts)]], min(starts)
    rows = [_row(0, 0, 0xFFFF)]
    packed: dict[int, bytes] = {}
    for number, start in enumerate(starts, 1):
        if found := _PAGE_OR_RESOURCES.fullmatch(pdf, start, ends[start]):
            rows.append(_row(2, bundle, len(packed)))
            packed[number] = found[1] + b"\n"
        else:
            rows.append(_row(1, length, 0))
            kept.append(memoryview(pdf)[start : ends[start]])
            length += ends[start] - start

    offsets = accumulate(map(len, packed.values()), initial=0)
    heading = b"".join(b"%d %d " % pair for pair in zip(packed, offsets, strict=False))
    rows.append(_row(1, length, 0))
    entries = b"/Type /ObjStm /N %d /First %d" % (len(packed), len(heading))
    bundled = _stream(bundle, entries, heading + b"".join(packed.values()))
    index_at = length + len(bundled)
    rows.append(_row(1, index_at, 0))
    entries = b"/Type /XRef /W [1 4 4] /Size %d %s" % (len(rows), b" ".join(_TRAILER_ENTRY.findall(trailer)))
    return b"".join([*kept, bundled, _stream(index, entries, b"".join(rows)), b"startxref\n%d\n%%%%EOF\n" % index_at])


def _row(kind: int, place: int, rank: int) -> bytes:
    return bytes([kind]) + place.to_bytes(4) + rank.to_bytes(4)


def _stream(number: int, entries: bytes, content: bytes) -> bytes:
    data = zlib.compress(content)
    heading = b"%d 0 obj\n<< %s /Filter /FlateDecode /Length %d >>\n" % (number, entries, len(data))
    return heading + b"stream\n" + data + b"\nendstream\nendobj\n"
