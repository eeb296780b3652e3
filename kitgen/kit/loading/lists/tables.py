"""The items of a list that has columns."""

import re

from kitgen.kit.loading.lists import names
from kitgen.kit.loading.lists.columns import NameColumns, name_columns
from kitgen.kit.loading.lists.headings import NAMING, Holds, card_column, headings_in, heads_group, held_under, is_title
from kitgen.kit.loading.lists.listing import NAME, CardColumn, Item, Listing
from kitgen.kit.loading.lists.people import Mention, add_people
from kitgen.kit.loading.lists.vocabulary import begins_with_first_name, is_one_of
from kitgen.kit.loading.spreadsheets import MOST_ROWS, UNCALCULATED, Row
from kitgen.kit.yamltext import kit_keys
from kitgen.support.complaints import KitError
from kitgen.support.words.names import excerpt, nearest

_MOST_TITLE_ROWS = 30


def header_of(rows: list[Row], people: bool) -> Row | None:
    """The row of known headings, which may have titles above it."""

    def worth(row: Row) -> tuple[bool, int, int, bool]:
        found = headings_in(row.cells, people)
        naming = bool(found) and len(row.cells) > 1 and any(held_under(cell, people) in NAMING for cell in row.cells)
        return naming, found, found and len(row.cells), any(card_column(cell) == NAME for cell in row.cells)

    best = max(rows[:_MOST_TITLE_ROWS], key=worth)
    above = rows[: rows.index(best)]
    # Far down a list, "Student" is somebody, and "Zoé, Maybe" no header.
    if worth(best)[0] and (worth(best)[1] > 1 or not any(len(row.cells) >= len(best.cells) for row in above[1:])):
        return best
    if worth(best)[1] and (len(above) < 2 or all(len(row.cells) < len(best.cells) for row in above)):
        return best
    return None


def read_table(listing: Listing, rows: list[Row], header: Row | None) -> None:
    """Add an item for each row below the header, or for each row if there is none."""
    header = header or _unknown_header(rows)
    headings = header.cells if header else []
    body = [row for row in rows if not header or (row.line > header.line and row.cells != headings)]
    body = [row for row in body if not re.fullmatch(r"[-=:+ ]+", "".join(row.cells))]  # a rule under the header
    if body and _is_total_row(body[-1]):
        total = body.pop()
        listing.warn("loading.total_row", total.line, row=excerpt(" ".join(total.cells)))
    body = _without_titles(listing, body, header is None)
    if not body:
        return
    columns = name_columns(listing, headings, body)
    if not columns.names and not any(map(card_column, headings)):
        listing.not_names += [Item(row.line, excerpt(" ".join(row.cells))) for row in body]
        return
    if len(columns.names) > 1 and len(columns.names) * len(body) > MOST_ROWS:
        raise KitError.of("lists.too_long", listing.place(), most=MOST_ROWS)
    keys = _card_columns(listing, header, columns) if header else {}
    answers = _answer_columns(headings, body, columns) if listing.wanted.people else {}
    found: list[Mention] = []
    for row in body:
        declined = _has_declined(row, answers, {*columns.names, *keys.values()})
        found += [Mention(item.name, item, declined) for item in _items(listing, row, headings, columns, keys)]
    # A sheet of cards is printed as it was typed.
    if listing.wanted.people and not any(key != "id" for key, _ in keys):
        add_people(listing, found, columns.whole)
        return
    for text, item, declined in found:
        if columns.whole and listing.wanted.people and (both := names.first_and_last(text)):
            item.name, item.surname = both
        item.name = item.name if keys else names.unmarked(text)
        if names.EMAIL.search(item.name):
            listing.leave_out(item.line, item.name)
        else:
            listing.add(item, declined)


def _is_total_row(row: Row) -> bool:
    """Whether it begins with "Total", or is a heading's word beside figures, as the French "Nombre" is."""
    label, *others = filter(None, row.cells)
    is_count = bool(others) and all(map(str.isdigit, others)) and is_one_of(label, "name", "details", "answer")
    return is_count or names.is_total(label)


def _unknown_header(rows: list[Row]) -> Row | None:
    """The first full row, if it names groups, or has words above a column of numbers, dates or addresses."""
    full = [row for row in rows[:_MOST_TITLE_ROWS] if len(row.cells) > 1]
    if len(full) < 2 or any(map(begins_with_first_name, full[0].cells)):
        return None
    first, *others = full
    if all(map(heads_group, first.cells)):
        return first
    if any(re.search(r"\d|@", cell) for cell in first.cells):
        return first if all(re.fullmatch(r"[^\W\d]{4,} \d", cell) for cell in first.cells) else None
    figures = (all(re.search(r"\d|@", row.cell(at)) for row in others) for at, cell in enumerate(first.cells) if cell)
    return first if any(figures) else None


def _without_titles(listing: Listing, body: list[Row], at_top: bool) -> list[Row]:
    """A table's rows, without those of one cell that head a group or end a page."""
    kept: list[Row] = []
    for row in body:
        text, *others = filter(None, row.cells)
        if others or not is_title(text, listing.wanted, at_top and not kept):
            kept.append(row)
        elif kept:
            listing.leave_out(row.line, text)
    return kept


def _items(
    listing: Listing, row: Row, headings: list[str], columns: NameColumns, keys: dict[CardColumn, int]
) -> list[Item]:
    cells = {key: row.cell(at) for key, at in keys.items() if row.cell(at)}
    surname, preferred = ("" if at is None else row.cell(at) for at in (columns.surname, columns.preferred))
    typed = [row.cell(at) for at in columns.names if row.cell(at) and at not in keys.values()]
    if preferred and names.looks_like_name(preferred):
        typed = [preferred]
    elif surname and not typed:
        typed, surname = [surname], ""
    place = listing.place(row.line)
    if keys and len(row.cells) > len(headings):
        listing.reader.refuse("extra_cell", place, value=excerpt(row.cells[-1]))
    elif UNCALCULATED in (*typed, surname, *cells.values()):
        listing.reader.refuse("uncalculated", place)
    elif names.is_nobody(f"{' '.join(typed)} {surname}"):
        listing.leave_out(row.line, f"{' '.join(typed)} {surname}")
    elif typed or cells:
        surname = names.name_and_remark(surname)[0]
        return [Item(row.line, name, surname, cells) for name in typed or [""]]
    else:
        listing.warn("loading.nameless_row", row.line, row=excerpt(" ".join(row.cells)))
    return []


def _card_columns(listing: Listing, header: Row, columns: NameColumns) -> dict[CardColumn, int]:
    """The columns that hold a card's keys, besides its plain name. A sheet of cards is warned of the others."""
    wanted, keys, unused = listing.wanted, dict[CardColumn, int](), []
    allowed = kit_keys.of_card(wanted.kind) if wanted.as_cards else ("name",)
    for at, heading in enumerate(header.cells):
        if (key := card_column(heading)) in keys:
            first = header.cells[keys[key]]
            raise KitError.of("loading.repeated_column", listing.place(header.line), one=first, other=heading)
        if key and key[0] in allowed:
            keys[key] = at
        elif heading and held_under(heading, wanted.people) not in (*NAMING, Holds.ANSWER, Holds.ABSENCE):
            unused.append(heading)
    keys.pop(NAME, None)
    if columns.surname is not None or not all(card_column(header.cell(at)) for at in columns.names):
        return {key: at for key, at in keys.items() if key[0] != "id"}  # a school's number for a child stays there
    for heading in unused if wanted.as_cards else ():
        known = [word for key in kit_keys.CARD for word in (key, *kit_keys.spellings("keys", key))]
        if len(heading) > 3 and (meant := nearest(heading, known)):
            listing.warn("loading.misspelt_column", header.line, column=excerpt(heading), name=meant)
        elif wanted.in_kit or held_under(heading) is Holds.UNKNOWN:
            listing.warn("loading.unused_column", header.line, column=excerpt(heading), keys=", ".join(kit_keys.CARD))
    return keys


def _answer_columns(headings: list[str], body: list[Row], columns: NameColumns) -> dict[int, Holds]:
    """The columns that say who is coming. With no headings, that is the only one of yes and no."""
    held = {at: held_under(heading) for at, heading in enumerate(headings) if at not in columns.names}
    if headings:
        answers = [at for at in held if held[at] is Holds.ANSWER]
        # Of several, "Coming?" is the invitation's, and "Coming to the meal?" is not.
        answers = [at for at in answers if is_one_of(headings[at], "answer")] or answers[:1]
        return {at: holds for at, holds in held.items() if at in answers or holds is Holds.ABSENCE}
    yes_or_no = [
        at
        for at in range(max(len(row.cells) for row in body))
        if names.mostly([is_one_of(row.cell(at), "accepted", "refused", "declined") for row in body if row.cell(at)])
    ]
    return {yes_or_no[0]: Holds.ANSWER} if len(yes_or_no) == 1 else {}


def _has_declined(row: Row, answers: dict[int, Holds], printed: set[int]) -> bool:
    for at, holds in answers.items():
        cell = row.cell(at)
        if (cell == "0" or names.declines(cell)) if holds is Holds.ANSWER else is_one_of(cell, "accepted"):
            return True
    others = (cell for at, cell in enumerate(row.cells) if at not in printed and not answers)
    return any(is_one_of(cell, "declined") and not names.first_and_last(cell) for cell in others)
