"""The cells of a CSV, XLSX or plain text file, as the text that its author saw."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from kitgen.kit.loading.values import one_line
from kitgen.kit.yamltext.decoding import read_bytes
from kitgen.support import limits
from kitgen.support.complaints import KitError
from kitgen.support.file_line import FileLine

LIST_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".vcf")
OTHER_SHEET_ENDINGS = (".xls", ".ods", ".numbers")
MOST_ROWS = 10 * limits.CARDS
UNCALCULATED = "\0"  # stands in a cell whose formula has no result

_MOST_COLUMNS = 200
_ERROR_VALUE = re.compile(r"#(?:N/A|[A-Z/0]{3,7}[!?])")


class Row(NamedTuple):
    """A row that is not empty, without its empty last cells."""

    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Worksheet(NamedTuple):
    """One sheet of a workbook."""

    name: str
    rows: list[Row]


def is_workbook(file: Path) -> bool:
    """Whether it is an XLSX file, whatever its name says. Raises `KitError` for a spreadsheet in another format."""
    head = read_bytes(file, 4)
    if file.suffix.lower() in OTHER_SHEET_ENDINGS or head == b"\xd0\xcf\x11\xe0":
        raise KitError.of("loading.not_a_workbook", FileLine(file))
    return head == b"PK\x03\x04"


def text_rows(text: str, separator: str | None, file: Path | None) -> list[Row]:
    """The rows of a text, up to one more than `MOST_ROWS`. With no separator, each line is one cell."""
    return list(islice(_rows(text, separator or "\x1f", file), MOST_ROWS + 1))


def _row(line: int, cells: list[str]) -> Row | None:
    cells = [
        cell if cell == UNCALCULATED else UNCALCULATED if _ERROR_VALUE.fullmatch(cell) else one_line(cell)
        for cell in cells[:_MOST_COLUMNS]
    ]
    while cells and not cells[-1]:
        cells.pop()
    return Row(line, cells) if cells else None


def _rows(text: str, separator: str, file: Path | None) -> Iterator[Row]:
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
                raise KitError.of("loading.open_cell", FileLine(file, line) if file else None)
            if separator == "\x1f" and not re.fullmatch(r'\s*"(?>(?:[^"]++|"")*)"\s*', written):
                # "Big" Bob keeps his quotes. A tab after a bullet is a space, and any other parts two names.
                cells = [re.sub(r"^(\W{1,2}|\d+[.)])\t", r"\1 ", written.strip()).rstrip(",; ").replace("\t", "; ")]
            # ="007" is how exports keep a spreadsheet from eating zeros.
            cells = [cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell for cell in cells]
            if not written.startswith(("# ", "```")) and (row := _row(line, cells)):
                yield row
            line = table.line_num + 1
    except csv.Error:
        raise KitError.of("loading.open_cell", FileLine(file, line) if file else None) from None


def _quotes_close(written: str, separator: str) -> bool:
    cell = rf'(?: *+"(?>(?:[^"]++|"")*)" *+|[^"\n{separator}][^\n{separator}]*+|)'
    return bool(re.fullmatch(rf"{cell}(?>(?:[{separator}]{cell})*)", written))


def workbook_sheets(file: Path) -> list[Worksheet]:
    """The visible sheets of an XLSX file."""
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
            yield Worksheet(pair[0].title, list(islice(_sheet_rows(*pair), MOST_ROWS + 1)))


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
