"""Cards from a spreadsheet or a class list, as the same tree that YAML would have given."""

import re
from collections import Counter
from pathlib import Path

from kitgen.kit.loading.kinds import kind_typed
from kitgen.kit.loading.spreadsheets import UNCALCULATED, Row, read_sheets
from kitgen.kit.loading.values import Reader
from kitgen.kit.model.card import Kind
from kitgen.kit.yamltext import kit_keys
from kitgen.kit.yamltext.tree import Entry, Mapping, Node, Scalar, Sequence
from kitgen.support import limits
from kitgen.support.complaints import KitError
from kitgen.support.file_line import FileLine
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import excerpt, folded, nearest, slug
from kitgen.support.words.text import ANY_LANGUAGE

Column = tuple[str, str]  # a card's key or a part of a person's name, and a language

_NAME: Column = ("name", ANY_LANGUAGE)
_FIRST: Column = ("first", ANY_LANGUAGE)
_LAST: Column = ("last", ANY_LANGUAGE)
_PUPIL: Column = ("pupil", ANY_LANGUAGE)
_NAMING = ("name", "first", "last", "pupil")
_MOST_TITLE_ROWS = 30


def read_list(reader: Reader, file: Path, kind: Kind, header_optional: bool = False) -> Sequence:
    """A card for each row. Mistakes that spoil the whole file raise `KitError`; the others are noted."""
    sheets = [sheet for sheet in read_sheets(file, _headings_in) if sheet.rows]
    headed = [(sheet, header) for sheet in sheets if (header := _header(sheet.rows))]
    if headed:
        named = [(sheet, header) for sheet, header in headed if kind_typed(sheet.name) in (kind, kind.plural)]
        sheet, header = (named or headed)[0]
        if len(headed) > 1 and not named:
            reader.warn("several_sheets", FileLine(file), sheet=sheet.name, key=kind.key)
        if sheet.rows[-1] is not header:
            return _cards(reader, file, kind, header, sheet.rows)
    elif sheets:
        rows, plain = sheets[0].rows, file.suffix.lower() == ".txt"
        if not (plain or header_optional) or any(len(row.cells) > 1 for row in rows):
            first = excerpt(", ".join(rows[0].cells))
            raise KitError.of("loading.no_name_column", FileLine(file, rows[0].line), row=first)
        if not plain:
            reader.warn("no_header", FileLine(file, rows[0].line), name=excerpt(rows[0].cells[0]))
        return _cards(reader, file, kind, Row(0, ["name"]), rows)
    raise KitError.of("loading.no_names", FileLine(file))


def _header(rows: list[Row]) -> Row | None:
    def worth(row: Row) -> tuple[int, int, bool]:
        found = _headings_in(row.cells)
        return found, found and len(row.cells), any(_column(cell) in (_NAME, _FIRST) for cell in row.cells)

    for index, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        # Far down a bare list, "Student" is somebody. At the top it may be a title, with a better header below.
        if worth(row) > (1, 1, False) or (index < 2 and _headings_in(row.cells)):
            return max(rows[index : index + 5], key=worth)
    return None


def _column(heading: str) -> Column | None:
    if len(heading) > 50:
        return None
    if meaning := kit_keys.meanings("columns").get(folded(heading)):
        return meaning, ANY_LANGUAGE
    if (key := kit_keys.canonical(heading.strip())) in {*kit_keys.SUSPECT, *kit_keys.ROOM} - {"example"}:
        return key, ANY_LANGUAGE
    words = slug(heading).split("-")
    for text, language in ((words[:-1], words[-1]), (words[1:], words[0])):
        key, language = kit_keys.canonical("".join(text)), kit_keys.canonical(language)
        if key in (*kit_keys.CARD_TEXTS, *kit_keys.PERSONA_TEXTS, "traits") and language in known_languages():
            return key, language
    return None


def _headings_in(cells: list[str]) -> int:
    """How many cells of a row are headings; none unless one is for names."""
    columns = [column for column in map(_column, cells) if column]
    return len(columns) if any(key in _NAMING for key, _ in columns) else 0


def _cards(reader: Reader, file: Path, kind: Kind, header: Row, rows: list[Row]) -> Sequence:
    columns = _columns(reader, FileLine(file, header.line), kind, header.cells)
    body = [row for row in rows if row.line > header.line and row.cells != header.cells]
    if body and _is_total(body[-1]):
        reader.warn("total_row", FileLine(file, body[-1].line), row=excerpt(" ".join(body.pop().cells)))
    records: dict[FileLine, dict[Column, str]] = {}
    for line, cells in body:
        if len(records) > limits.CARDS:
            break  # enough to be refused as too long
        place = FileLine(file, line)
        record = {column: cells[index] for column, index in columns.items() if index < len(cells) and cells[index]}
        if len(cells) > len(header.cells):
            reader.refuse("extra_cell", place, value=excerpt(cells[-1]))
        elif UNCALCULATED in record.values():
            reader.refuse("uncalculated", place)
        elif record:
            records[place] = record
        else:
            reader.warn("nameless_row", place, row=excerpt(" ".join(cells)))
    _name_people(list(records.values()))
    return Sequence(FileLine(file, header.line), items=tuple(_card(place, record) for place, record in records.items()))


def _is_total(row: Row) -> bool:
    first = next(filter(None, row.cells))
    return kit_keys.meanings("values").get(folded(re.sub(r"[\d:]", "", first))) == "total"


def _columns(reader: Reader, place: FileLine, kind: Kind, headings: list[str]) -> dict[Column, int]:
    allowed = (*_NAMING, *kit_keys.of_card(kind))
    columns: dict[Column, int] = {}
    unused = []
    for index, heading in enumerate(headings):
        column = _column(heading)
        if column in columns:
            reader.refuse("repeated_column", place, one=headings[columns[column]], other=heading)
        elif column and column[0] in allowed:
            columns[column] = index
        elif heading:
            unused.append(heading)
    is_class_list = any(column in columns for column in (_FIRST, _LAST, _PUPIL))
    for heading in unused:
        known = [word for key in kit_keys.CARD for word in (key, *kit_keys.spellings("keys", key))]
        meant = nearest(heading, known) if len(heading) > 3 else None
        if meant and not is_class_list:
            reader.warn("misspelt_column", place, column=excerpt(heading), name=meant)
        elif not is_class_list:
            reader.warn("unused_column", place, column=excerpt(heading), keys=", ".join(kit_keys.CARD))
    if is_class_list:
        columns.pop(("id", ANY_LANGUAGE), None)  # the school's number for a child has no place in a game
        if _NAME in columns and _PUPIL not in columns:
            # Beside "Prénom", "Nom" is the family name; beside "Surname", "Name" is the first.
            columns.setdefault(_LAST if _FIRST in columns else _FIRST, columns.pop(_NAME))
    return columns


def _name_people(records: list[dict[Column, str]]) -> None:
    """Call people by their first names, adding as much of the last as tells namesakes apart."""
    people = []
    for record in records:
        first, last, pupil = (record.pop(column, "") for column in (_FIRST, _LAST, _PUPIL))
        if not first and not last and _NAME not in record:
            first, last = _split_name(pupil)
        if first or last:
            people.append((record, first or last, last if first else ""))
    namesakes = Counter(folded(first) for _, first, _ in people)
    for record, first, last in people:
        record[_NAME] = first
        if last and namesakes[folded(first)] > 1:
            initials = [other[:1] for _, name, other in people if folded(name) == folded(first)]
            alone = [folded(initial) for initial in initials].count(folded(last[0])) == 1
            record[_NAME] += f" {last[0].upper()}." if alone else f" {last.title() if last.isupper() else last}"


def _split_name(name: str) -> tuple[str, str]:
    """First and last name from `Smith, Ann` or `DUPONT Marie`; any other form stays whole."""
    last, comma, first = name.partition(",")
    if not comma:
        last = " ".join(word for word in name.split() if word.isupper() and len(word.strip(".")) > 1)
        first = " ".join(word for word in name.split() if word not in last.split())
    return (first.strip(), last.strip()) if first.strip() else (name, "")


def _card(place: FileLine, record: dict[Column, str]) -> Mapping:
    def entry(name: str, value: Node) -> Entry:
        return Entry(name, Scalar(place, text=name), value)

    entries = []
    for key in dict.fromkeys(key for key, _ in record):
        cells = {
            language: Scalar(place, text=text, style='"') for (name, language), text in record.items() if name == key
        }
        if list(cells) == [ANY_LANGUAGE]:
            entries.append(entry(key, cells[ANY_LANGUAGE]))
        else:
            found = ((language, cells.get(language) or cells.get(ANY_LANGUAGE)) for language in known_languages())
            texts = tuple(entry(language, cell) for language, cell in found if cell)
            entries.append(entry(key, Mapping(place, entries=texts)))
    return Mapping(place, entries=tuple(entries))
