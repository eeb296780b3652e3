"""Which columns of a table hold the names: by their headings, else by their cells."""

from dataclasses import dataclass, field

from kitgen.kit.loading.lists.headings import NAMING, Holds, card_column, heads_group, held_under
from kitgen.kit.loading.lists.listing import ALL_COLUMNS, NAME, ColumnChoice, ColumnInDoubt, Listing
from kitgen.kit.loading.lists.names import first_and_last, looks_like_name, mostly, unmarked
from kitgen.kit.loading.lists.vocabulary import begins_with_first_name, is_one_of, mentions
from kitgen.kit.loading.spreadsheets import Row
from kitgen.support.words.names import excerpt

_ROWS_LOOKED_AT = 40


@dataclass
class NameColumns:
    """Columns are counted from 0. Each cell of the `names` columns is somebody."""

    names: list[int] = field(default_factory=list)
    surname: int | None = None
    preferred: int | None = None
    whole: bool = False  # the heading announces first names with surnames


def name_columns(listing: Listing, headings: list[str], body: list[Row]) -> NameColumns:
    """Find the columns that hold the names; `names` is empty if none can. Raises `ColumnInDoubt` if several may."""
    body, people = body[:_ROWS_LOOKED_AT], listing.wanted.people
    width = max(len(row.cells) for row in body)
    cells = [[row.cell(column) for row in body if row.cell(column)] for column in range(max(width, len(headings)))]
    held = [held_under(heading, people) for heading in headings] + [Holds.UNKNOWN] * (width - len(headings))
    # In French, "Nombre" heads a count.
    named = [at for at, holds in enumerate(held) if holds in NAMING and any(not cell.isdigit() for cell in cells[at])]
    if found := _by_headings(listing, headings, {at: held[at] for at in named}, cells, body):
        return found
    possible = [at for at in range(width) if _could_be_names(cells[at], len(body), people)]
    if people and len(headings) > 1 and all(map(heads_group, headings)):
        return NameColumns(possible)
    candidates = [at for at in possible if held[at] is not Holds.OTHER and held[at] is not Holds.ABSENCE]
    if any(cells[at][0][0].isupper() for at in candidates):
        candidates = [at for at in candidates if not all(cell.islower() for cell in cells[at])]
    if len(candidates) == 1 or not possible:
        return NameColumns(candidates or [at for at, holds in enumerate(held) if holds in NAMING][:1])
    if people and (found := _by_first_names(candidates, cells)):
        return found
    return _asked(listing, candidates or possible, headings, cells, body)


def _by_headings(
    listing: Listing, headings: list[str], held: dict[int, Holds], cells: list[list[str]], body: list[Row]
) -> NameColumns | None:
    # Beside "Child's name", a plain "Name" is the parent's. But a sheet of cards has them under `name`.
    own = [at for at in held if mentions(headings[at], "person")]
    keys = [card_column(heading) for heading in headings]
    is_card_sheet = NAME in keys and any(key and key[0] not in ("name", "id") for key in keys)

    def under(holds: Holds, among: list[int] | None = None) -> list[int]:
        found = [at for at in among or held if held[at] is holds]
        return [at for at in found if at in own] or [at for at in found if keys[at]] or found

    has_own_name = any(held[at] in (Holds.FIRST, Holds.NAME) or mentions(headings[at], "whole") for at in own)
    among = own if has_own_name and not is_card_sheet else None
    firsts, plain, wholes = (under(holds, among) for holds in (Holds.FIRST, Holds.NAME, Holds.WHOLE))
    if among and not firsts and not any(mentions(headings[at], "first") for at in own):
        # But "Nom de l'élève" beside "Prénom" is a surname.
        firsts = [at for at in under(Holds.FIRST) if plain and abs(at - plain[0]) == 1 and not under(Holds.LAST)]
    lasts, preferred = under(Holds.LAST), under(Holds.PREFERRED)
    if firsts:
        names, lasts = firsts, lasts or plain
    elif plain and (lasts or is_card_sheet or not set(wholes) & set(own) or set(plain) & set(own)):
        names = plain
    elif wholes or preferred:
        names, lasts = wholes or preferred, []
    elif lasts and not any(_first_name_share(column) >= 0.5 for column in cells):
        names, lasts = lasts, []
    else:
        return None
    if len(names) > 1 and not all(keys[at] for at in names):
        return _asked(listing, names, headings, cells, body)
    whole = names[0] in wholes or (names[0] in own and not firsts and not lasts)
    return NameColumns(names[:1], next(iter(lasts), None), next(iter(preferred), None), whole)


def _could_be_names(cells: list[str], rows: int, people: bool) -> bool:
    fits = [looks_like_name(cell) if people else any(map(str.isalpha, cell)) for cell in cells]
    if people and not _first_name_share(cells) and any(is_one_of(cell, "private") for cell in cells):
        return False  # allergies, of which few are known words
    varied = len(set(cells)) > len(cells) / 2 or _first_name_share(cells) >= 0.5
    return mostly(fits) and varied and (len(cells) >= rows / 2 or _first_name_share(cells) >= 0.5)


def _first_name_share(cells: list[str]) -> float:
    firsts = [(first_and_last(cell) or (cell,))[0] for cell in map(unmarked, cells)]
    return sum(map(begins_with_first_name, firsts)) / len(cells) if cells else 0


def _by_first_names(candidates: list[int], cells: list[list[str]]) -> NameColumns | None:
    """The one column of first names, if the others are in capitals or hold few common first names."""
    shares = {at: _first_name_share(cells[at]) for at in candidates}
    if len(candidates) == len(cells) > 2 and min(shares.values()) >= 0.5:
        return NameColumns(candidates)  # names all over, as in a seating plan
    firsts = [at for at in candidates if not all(cell.isupper() for cell in cells[at])]
    if len(firsts) != 1 or len(candidates) != 2:
        firsts = [at for at in candidates if shares[at] > 0.25]
        if len(firsts) != 1 or shares[firsts[0]] < 0.5:
            return None
        if firsts[0] != candidates[0] and mostly([" " in cell for cell in cells[firsts[0]]]):
            return None  # whole names after other names may be the parents'
    beside = [at for at in candidates if abs(at - firsts[0]) == 1]
    return NameColumns(firsts, beside[0] if beside and len(candidates) == 2 else None)


def _asked(
    listing: Listing, candidates: list[int], headings: list[str], cells: list[list[str]], body: list[Row]
) -> NameColumns:
    """The column that the user has chosen among these. Raises `ColumnInDoubt` if they have not."""
    if (chosen := listing.wanted.column) is not None and (chosen in candidates or chosen == ALL_COLUMNS):
        return NameColumns(candidates if chosen == ALL_COLUMNS else [chosen])

    def sample(at: int) -> str:
        heading = f"{headings[at]}: " if at < len(headings) and headings[at] else ""
        return excerpt(heading + ", ".join(cells[at][:3]) + ", …" * (len(cells[at]) > 3))

    choices = [ColumnChoice(at, sample(at)) for at in candidates]
    raise ColumnInDoubt(listing.place(body[0].line), choices, listing.wanted.people)
