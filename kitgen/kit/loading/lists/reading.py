"""Read a list from a file or from pasted text: the names in it, and warnings of what was left out."""

import re
from collections import Counter
from functools import partial
from pathlib import Path

from kitgen.kit.loading.kinds import kind_typed
from kitgen.kit.loading.lists import names
from kitgen.kit.loading.lists.headings import card_column, headings_in
from kitgen.kit.loading.lists.lines import read_lines
from kitgen.kit.loading.lists.listing import Item, Listing, Wanted
from kitgen.kit.loading.lists.people import Mention, add_people
from kitgen.kit.loading.lists.tables import header_of, read_table
from kitgen.kit.loading.lists.vocabulary import begins_with_first_name, is_one_of
from kitgen.kit.loading.spreadsheets import MOST_ROWS, Row, Worksheet, is_workbook, text_rows, workbook_sheets
from kitgen.kit.loading.values import Reader, one_line
from kitgen.kit.yamltext.decoding import encoding_warnings, read_text
from kitgen.support import limits
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.words.names import legible

DOCUMENT_ENDINGS = (".doc", ".docx", ".odt", ".pages", ".rtf", ".pdf", ".htm", ".html")

_DOCUMENT = re.compile(r'\s*(?:<[?!]?(?:xml|doctype|html|table|meta)|\[?\s*\{\s*"|BEGIN:VCALENDAR)', re.I)
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069\x1a]")
# "[18:02, 12/03/2026] Ann: " and "12/03/2026, 18:02 - Ann: ", as WhatsApp copies and exports a message.
_MESSAGE = re.compile(
    r"^(?:\[(?=[^\]\n]{0,30}\d:\d\d)\d[^\]\n]{4,30}\]|"
    r"\d[\d/.]{4,9},? (?:à )?\d\d?:\d\d[^-\n]{0,8} -) (?:[^:\n]{1,40}: ?|.*)",
    re.M,
)
_LINES_LOOKED_AT = 50


def read_items(reader: Reader, source: Path | str, wanted: Wanted) -> list[Item]:
    """The people or things in a file, or in a text. What spoils the whole list raises `KitError`; the rest is noted."""
    listing = Listing(reader, source if isinstance(source, Path) else None, wanted)
    if isinstance(source, str):
        if len(source) > limits.FILE_BYTES:
            raise KitError.of("lists.too_long", most=MOST_ROWS)
        _read_text(listing, legible(source))
    elif source.suffix.lower() in DOCUMENT_ENDINGS:
        raise KitError.of("lists.document", listing.place())
    elif is_workbook(source):
        _read_rows(listing, _best_sheet(listing, workbook_sheets(source)))
    else:
        text, encoding = read_text(source)
        reader.warnings += encoding_warnings(source, text, encoding)
        _read_text(listing, text)
    if not listing.items and not reader.mistakes:
        if contact := next((item for item in listing.not_names if names.holds_contact(item.name)), None):
            raise KitError.of("lists.only_addresses", listing.place(contact.line), text=contact.name)
        raise KitError([Complaint.of("loading.no_names", listing.place()), *listing.left_out()])
    reader.warnings += listing.left_out()
    listing.tell_namesakes_apart()
    return listing.items


def _read_text(listing: Listing, text: str) -> None:
    text = _DIRECTION_MARKS.sub("", re.sub(r"\r+\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text)).lstrip("\ufeff")
    if _DOCUMENT.match(text):
        raise KitError.of("lists.document", listing.place())
    if re.match(r"\s*BEGIN:VCARD", text, re.I):
        _read_contacts(listing, text)
        return
    if messages := len(_MESSAGE.findall(text)):
        text = _MESSAGE.sub("", text)
        filled = [line.strip() for line in text.split("\n") if line.strip()]
        if messages > 1 and not (names.mostly([_is_bare_name(line) for line in filled], 1) or _has_one_list(filled)):
            raise KitError.of("lists.conversation", listing.place())
    text = re.sub(r'(?i)\A"?sep=."?(?=\n)', "", text)
    if (separator := _separator(listing, text)) == "  ":
        text, separator = re.sub(r"(?<=\S) {2,}", "\t", text), "\t"
    _read_rows(listing, text_rows(text, separator, listing.file))


def _is_bare_name(line: str) -> bool:
    return names.looks_like_name(line) and line.istitle() and not names.name_and_remark(line)[1]


def _has_one_list(lines: list[str]) -> bool:
    """Whether a conversation has a bulleted list, which nobody has sent again with a name added."""
    marked = [line for line in lines if names.is_marked(line)]
    return len(marked) > 2 and len(set(marked)) == len(marked)


def _separator(listing: Listing, text: str) -> str | None:
    """What separates the columns, if there are any: by the headings, else by what most lines have."""
    wanted = listing.wanted
    lines = [
        line[:5000] for line in text.split("\n", 4 * _LINES_LOOKED_AT)[:-1] + text.rsplit("\n", 1)[-1:] if line.strip()
    ]
    lines = lines[:_LINES_LOOKED_AT]

    def cells(line: str, separator: str) -> list[str]:
        line = re.sub(r'"[^"]*"', lambda quoted: quoted[0][1:-1].replace(separator, " "), line)
        return [cell.strip() for cell in re.split(" {2,}" if separator == "  " else re.escape(separator), line)]

    def header_worth(separator: str) -> int:
        rows = [cells(line, separator) for line in lines]
        worths = (
            100 * found + len(row)
            for at, row in enumerate(rows)
            # "Guests, 2026" above bare names is a title, and "Last name, First name" may head one column.
            if len(row) > 1 and (found := headings_in(row, wanted.people))
            if found > 1 or (any(len(below) > 1 for below in rows[at + 1 :]) and _is_no_sentence(row))
        )
        return max(worths, default=0)

    if header_worth(best := max((",", ";", "\t", "|", "  "), key=header_worth)):
        return best
    is_sheet = bool(listing.file and listing.file.suffix.lower() in (".csv", ".tsv"))
    for separator in ("\t", ";", "|", ",", "  ") if wanted.people or is_sheet else "\t":
        rows = [row for line in lines if len(row := cells(line.strip(" "), separator)) > 1]
        if _is_table(rows, lines, separator):
            return separator
    return None


def _is_no_sentence(cells: list[str]) -> bool:
    return not any(":" in cell.rstrip(":") or cell.endswith("!") for cell in cells)


def _is_table(rows: list[list[str]], lines: list[str], separator: str) -> bool:
    """Whether the lines that hold a separator are a table's rows, rather than several names each."""
    if not rows or len(rows) < 0.6 * len(lines) - 1 or any(re.search(r"<\S+@", line) for line in lines):
        return False
    if len(rows) == 1:
        has_figures = any(re.search(r"\d|@", cell) for cell in rows[0]) and separator == "\t"
        return len(lines) == 1 and (has_figures or any(map(names.DATE.fullmatch, rows[0])))
    if separator == "\t":
        return True
    width, count = Counter(map(len, rows)).most_common(1)[0]
    if (
        separator == ","
        and names.mostly([", " in line for line in lines if "," in line], 0.5)
        and '",' not in lines[-1]
    ):
        # Typed by hand: `Roy, Tom` is one name, and `Girls: Ann, Zoé, Léa` several.
        is_even = count == len(rows) == len(lines) and all(map(_is_no_sentence, rows))
        return is_even and (width > 2 or _are_two_columns(rows))
    return count >= 0.6 * len(rows)


def _are_two_columns(pairs: list[list[str]]) -> bool:
    """Whether lines such as `Ann, Kiwi` are a table, since they are plainly neither `Roy, Tom` nor `Ann, Bob`."""
    lefts, rights = ([begins_with_first_name(names.unmarked(pair[at])) for pair in pairs] for at in (0, 1))
    if any(is_one_of(pair[1], "private") for pair in pairs):
        return not any(rights)
    is_first_then_other = not any(rights) and all(
        names.looks_like_name(pair[1]) and pair[1].istitle() for pair in pairs
    )
    return names.mostly(lefts) and (is_first_then_other or (all(rights) and not all(lefts)))


def _read_rows(listing: Listing, rows: list[Row]) -> None:
    if len(rows) > MOST_ROWS and not listing.wanted.as_cards:
        raise KitError.of("lists.too_long", listing.place(rows[-1].line), most=MOST_ROWS)
    if not rows:
        return
    wanted, header = listing.wanted, header_of(rows, listing.wanted.people)
    filled = [[cell for cell in row.cells if cell] for row in rows]
    is_card_sheet = header and (key := card_column(header.cells[-1])) and (wanted.in_kit or key[1])
    is_one_row = len(rows) == 1 and not header and not any(re.search(r"\d|@", cell) for cell in filled[0])
    if is_card_sheet or (any(len(cells) > 1 for cells in filled) and not is_one_row):
        read_table(listing, rows, header)
    else:
        is_headed = header and card_column(header.cells[-1]) and len(rows) > 1
        read_lines(listing, rows[rows.index(header) + 1 :] if header and is_headed else rows)


def _best_sheet(listing: Listing, sheets: list[Worksheet]) -> list[Row]:
    """The rows of the sheet that is named after the kind, else of the first with headings, else of the first."""
    kind, sheets = listing.wanted.kind, [sheet for sheet in sheets if sheet.rows]
    headed = list(filter(partial(_has_header, people=listing.wanted.people), sheets)) or sheets
    named = [sheet for sheet in headed if kind_typed(sheet.name) in (kind, kind.plural)]
    if len(headed) > 1 and not named:
        listing.warn("loading.several_sheets", 0, sheet=headed[0].name, key=kind.key)
    return (named or headed)[0].rows if headed else []


def _has_header(sheet: Worksheet, people: bool) -> bool:
    return header_of(sheet.rows, people) is not None


def _read_contacts(listing: Listing, text: str) -> None:
    """Add each contact of a vCard file by their first name, or by the whole name if it is not split."""
    import vobject

    found = []
    try:
        for card in vobject.readComponents("\n".join(map(str.rstrip, text.strip().split("\n"))), allowQP=True):
            parts = card.n.value if "n" in card.contents else vobject.vcard.Name()
            given, family = (
                one_line(part if isinstance(part, str) else " ".join(part)) for part in (parts.given, parts.family)
            )
            shown = one_line(str(card.fn.value)) if "fn" in card.contents else ""
            address = next((str(card.contents[key][0].value) for key in ("email", "tel") if key in card.contents), "")
            name = given or shown or family or address
            found.append(Mention(name, Item(0, name, family if given else "")))
    except Exception:  # vobject lets through whatever its decoders raise
        raise KitError.of("lists.bad_contacts", listing.place()) from None
    add_people(listing, found)
