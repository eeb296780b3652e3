"""The cells of a CSV, XLSX or plain text file, as the text that its author saw."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from kitgen.kit.loading.values import one_line
from kitgen.kit.yamltext.decoding import read_bytes, read_text
from kitgen.support import limits
from kitgen.support.complaints import KitError
from kitgen.support.file_line import FileLine

LIST_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm")
OTHER_SHEET_ENDINGS = (".xls", ".ods", ".numbers")
UNCALCULATED = "\0"  # stands in a cell whose formula has no result

_MOST_ROWS = 10 * limits.CARDS  # enough to tell that a list is too long
_MOST_COLUMNS = 200
_ERROR_VALUE = re.compile(r"#(?:N/A|[A-Z/0]{3,7}[!?])")


class Row(NamedTuple):
    """A row that is not empty, without its empty last cells."""

    line: int
    cells: list[str]


class Worksheet(NamedTuple):
    """A text file is one sheet with no name."""

    name: str
    rows: list[Row]


def read_sheets(file: Path, headings_in: Callable[[list[str]], int]) -> list[Worksheet]:
    """The file's visible sheets. `headings_in` scores a row as a header, which shows what separates the cells."""
    head = read_bytes(file, 4)
    if file.suffix.lower() in OTHER_SHEET_ENDINGS or head == b"\xd0\xcf\x11\xe0":
        raise KitError.of("loading.not_a_workbook", FileLine(file))
    if head == b"PK\x03\x04":
        return _workbook(file)
    text = re.sub(r"\r+\n|\r", "\n", read_text(file).text).replace("\x1a", "")
    text = re.sub(r'(?i)\A"?sep=."?(?=\n)', "", text)

    def fit(separator: str) -> int:
        top = text.split("\n", 50)[:50]
        cut = [[cell.strip('"') for cell in line.split(separator, _MOST_COLUMNS)] for line in top if separator in line]
        return max((100 * found + len(cells) for cells in cut if (found := headings_in(cells))), default=0)

    separator = max(",;\t|", key=fit)
    # With one column there is no separator, and a comma is part of a name.
    return [Worksheet("", list(islice(_rows(text, separator if fit(separator) else "\x1f", file), _MOST_ROWS)))]


def _row(line: int, cells: list[str]) -> Row | None:
    cells = [
        cell if cell == UNCALCULATED else UNCALCULATED if _ERROR_VALUE.fullmatch(cell) else one_line(cell)
        for cell in cells[:_MOST_COLUMNS]
    ]
    while cells and not cells[-1]:
        cells.pop()
    return Row(line, cells) if cells else None


def _rows(text: str, separator: str, file: Path) -> Iterator[Row]:
    lines = text.split("\n")
    table = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in table:
            if not any(cells):
                line = table.line_num + 1
                continue
            written = "\n".join(lines[line - 1 : table.line_num])
            if any("\n" in cell for cell in cells) and not _quotes_close(written, separator):
                raise KitError.of("loading.open_cell", FileLine(file, line))
            if separator == "\x1f" and not re.fullmatch(r'\s*"(?>(?:[^"]++|"")*)"\s*', written):
                cells = [written.rstrip(", ")]  # "Big" Bob keeps his quotes
            # ="007" is how exports keep a spreadsheet from eating zeros.
            cells = [cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell for cell in cells]
            if not written.startswith(("# ", "```")) and (row := _row(line, cells)):
                yield row
            line = table.line_num + 1
    except csv.Error:
        raise KitError.of("loading.open_cell", FileLine(file, line)) from None


def _quotes_close(written: str, separator: str) -> bool:
    cell = rf'(?: *+"(?>(?:[^"]++|"")*)" *+|[^"\n{separator}][^\n{separator}]*+|)'
    return bool(re.fullmatch(rf"{cell}(?>(?:[{separator}]{cell})*)", written))


def _workbook(file: Path) -> list[Worksheet]:
    import zipfile

    try:
        with zipfile.ZipFile(file) as archive:
            parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
            if sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
                size = limits.WORKBOOK_BYTES >> 20
                raise KitError.of("loading.workbook_too_big", FileLine(file), size=size, cards=limits.CARDS)
        with file.open("rb") as stream, warnings.catch_warnings(action="ignore"):
            return list(_visible_sheets(stream))
    except KitError:
        raise
    except Exception:  # openpyxl lets through whatever zipfile, zlib or the XML parser raise
        raise KitError.of("loading.not_a_workbook", FileLine(file)) from None


def _visible_sheets(stream: Any) -> Iterator[Worksheet]:
    from openpyxl import load_workbook

    results, formulas = (load_workbook(stream, read_only=True, data_only=only) for only in (True, False))
    for pair in zip(results.worksheets, formulas.worksheets, strict=True):
        if pair[0].sheet_state == "visible":
            yield Worksheet(pair[0].title, list(islice(_sheet_rows(*pair), _MOST_ROWS)))


def _sheet_rows(results: Any, formulas: Any) -> Iterator[Row]:
    for sheet in (results, formulas):
        sheet.reset_dimensions()  # some programs write a wrong size
    for line, (cells, typed) in enumerate(zip(results.rows, formulas.values, strict=False), 1):
        if typed and (row := _row(line, list(map(_shown, cells[:_MOST_COLUMNS], typed)))):
            yield row


def _shown(cell: Any, typed: object) -> str:
    value = cell.value
    if value is None:
        return UNCALCULATED if typed is not None and cell.data_type == "n" else ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if digits := re.fullmatch(r"(0+)(?:\.(0+))?", cell.number_format or ""):
            return f"{value:0{len(digits[0])}.{len(digits[2] or '')}f}"
        return f"{value:.15g}"
    # A control character is stored as _x000D_.
    return re.sub("_x00[01][0-9A-F]_", " ", str(value).removesuffix(" 00:00:00"))
