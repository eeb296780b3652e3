"""PDF's objects, and a file made of them. A `dict` is a dictionary, a `list` an array, and a `str` is raw."""

import hashlib
import zlib
from functools import lru_cache
from itertools import accumulate


class Indirect(dict[str, object]):
    """A dictionary that is written as an object of its own."""


class Stream(Indirect):
    """Bytes with their dictionary. They are deflated, unless it names a filter."""

    def __init__(self, content: bytes | str, **entries: object) -> None:
        super().__init__(entries)
        self.content = content.encode() if isinstance(content, str) else content


def text_string(text: str) -> str:
    if text.isascii() and text.isprintable():
        return "(" + text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)") + ")"
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


def pdf_file(catalog: Indirect, info: Indirect, *, deflate: bool = True, bundle: bool = False) -> bytes:
    """All that the catalog leads to. `bundle` deflates the dictionaries, which outweigh a class set's art."""
    found: list[Indirect] = []
    numbers: dict[int, int] = {}

    def spelled(value: object) -> str:
        if isinstance(value, Indirect):
            if id(value) not in numbers:
                found.append(value)
                numbers[id(value)] = len(found)
            return f"{numbers[id(value)]} 0 R"
        if isinstance(value, dict):
            return "<< " + "".join([f"/{key} {spelled(inner)} " for key, inner in value.items()]) + ">>"
        return "[" + " ".join(map(spelled, value)) + "]" if isinstance(value, list) else str(value)

    trailer: dict[str, object] = {"Root": spelled(catalog), "Info": spelled(info)}
    chunks, length = [b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"], 15
    offsets: dict[int, int] = {}
    bundled: dict[int, bytes] = {}
    fingerprint = hashlib.sha256()

    def write(number: int, value: Indirect) -> None:
        nonlocal length
        entries, body = dict(value), []
        if isinstance(value, Stream):
            content = value.content
            if deflate and "Filter" not in value:
                content, entries["Filter"] = _deflated(content), "/FlateDecode"
            entries["Length"], body = len(content), [b"\nstream\n", content, b"\nendstream"]
            fingerprint.update(content[:4096])
        written = [b"%d 0 obj\n" % number, spelled(entries).encode(), *body, b"\nendobj\n"]
        fingerprint.update(written[1])
        offsets[number] = length
        chunks.extend(written)
        length += sum(map(len, written))

    for number, value in enumerate(found, 1):  # it grows as objects name others
        if bundle and not isinstance(value, Stream):
            bundled[number] = spelled(dict(value)).encode() + b"\n"
        else:
            write(number, value)
    trailer["ID"] = [f"<{fingerprint.hexdigest()[:32]}>"] * 2
    if bundle:
        holder = len(found) + 1
        write(holder, _object_stream(bundled))
        table_at = offsets[holder + 1] = length
        write(holder + 1, _table_stream(offsets, holder, list(bundled), trailer))
    else:
        table_at, size = length, len(found) + 1
        chunks += [b"xref\n0 %d\n0000000000 65535 f \n" % size, *(b"%010d 00000 n \n" % at for at in offsets.values())]
        chunks.append(f"trailer\n{spelled(trailer | {'Size': size})}\n".encode())
    return b"".join([*chunks, b"startxref\n%d\n%%%%EOF\n" % table_at])


@lru_cache(maxsize=256)
def _deflated(content: bytes) -> bytes:
    """Cached, since a part's own file and the whole kit's hold the same art."""
    return zlib.compress(content)


def _object_stream(bundled: dict[int, bytes]) -> Stream:
    starts = accumulate(map(len, bundled.values()), initial=0)
    heading = b"".join(b"%d %d " % pair for pair in zip(bundled, starts, strict=False))
    return Stream(heading + b"".join(bundled.values()), Type="/ObjStm", N=len(bundled), First=len(heading))


def _table_stream(offsets: dict[int, int], holder: int, bundled: list[int], trailer: dict[str, object]) -> Stream:
    rows = {0: (0, 0, 0xFFFF)} | {number: (1, at, 0) for number, at in offsets.items()}
    rows |= {number: (2, holder, rank) for rank, number in enumerate(bundled)}
    table = b"".join(bytes([sort]) + at.to_bytes(4) + rank.to_bytes(4) for _, (sort, at, rank) in sorted(rows.items()))
    return Stream(table, Type="/XRef", W=[1, 4, 4], Size=len(rows), **trailer)
