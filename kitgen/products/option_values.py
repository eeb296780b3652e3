"""Options as people type them, made into settled values. The command line, the studio and Python all come here."""

import math
import os
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from kitgen.kit.loading.paths import typed_path
from kitgen.kit.model.classroom import USUAL_TABLE, table_sizes
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.words.languages import known_languages, language_of, user_country, usual_print_language
from kitgen.support.words.names import excerpt, folded, hint

if TYPE_CHECKING:
    from kitgen.paper.press.options import PrintOptions

Names = str | Iterable[str] | None
Number = str | float

# From Unicode CLDR's `paperSize`.
LETTER_COUNTRIES = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
MOST_SETS = 100
MOST_OFFSET = 10
MOST_SEED = 2**63
MARGINS = (0, 20)
CARDBOARD_LENGTHS = (95, 105)
CARD_WIDTHS, CARD_HEIGHTS = (40, 105), (55, 150)
_MILLIMETRES = {"": 1, "mm": 1, "cm": 10} | dict.fromkeys(("in", "inch", "inches", "po", '"', "”", "″"), 25.4)
_SYNONYMS = {"color": "colour", "couleur": "colour", "lettre": "letter", "usletter": "letter", "tabletop": "tts"}


def names_in(names: Names) -> tuple[str, ...]:
    """`"a, b"` or a list, as a tuple."""
    parts = names.split(",") if isinstance(names, str) else names or ()
    return tuple(name.strip() for name in parts if name.strip())


def languages_in(lang: Names, as_typed: bool = False) -> tuple[str, ...]:
    """One or two languages from `fr`, `FR`, `fr-CA`, `es+en` or `es,en`; the user's own if none is given.

    The first of a pair leads; but `fr+en` is `en+fr`, as in the first release, unless `as_typed`.
    """
    tags = names_in(lang.replace("+", ",") if isinstance(lang, str) else lang)
    known = known_languages()
    wanted = dict.fromkeys(language_of(tag) for tag in tags) or {usual_print_language(): None}
    if len(wanted) > 2 or not all(language in known for language in wanted):
        choices = [*known, "+".join(known[:2])]
        raise KitError.of("settings.unknown", option="--lang", value=excerpt("+".join(tags)), hint=hint("", choices))
    return ("en", "fr") if tuple(wanted) == ("fr", "en") and not as_typed else tuple(wanted)


def one_of(option: str, value: object, choices: Sequence[str]) -> str:
    """The choice that a value spells, whatever its case."""
    spelled = folded(str(value))
    for choice in choices:
        if folded(choice) == _SYNONYMS.get(spelled, spelled):
            return choice
    raise KitError.of("settings.unknown", option=option, value=excerpt(str(value)), hint=hint(str(value), choices))


def number(option: str, value: Number, least: float, most: float) -> float:
    """A number within bounds; `1,5` will do, and `1.5 mm` or `1/8in` give millimetres."""
    found = _millimetres(str(value))
    return found if least <= found <= most else _refuse("settings.number", option, value, least, most)


def whole_number(option: str, value: Number, least: int, most: int) -> int:
    """A whole number within bounds."""
    text = str(value).strip()
    if re.fullmatch(r"[-+]?[0-9]{1,30}", text) and least <= int(text) <= most:
        return int(text)
    return _refuse("settings.whole-number", option, value, least, most)


def seed_in(seed: Number | None) -> int:
    """Zero, if none is given."""
    return whole_number("--seed", seed or 0, -MOST_SEED, MOST_SEED)


def _unit(text: str) -> str:
    """The unit that ends a length, if any."""
    return max((unit for unit in _MILLIMETRES if text.strip().lower().endswith(unit)), key=len)


def _millimetres(text: str, usual_unit: str = "") -> float:
    """Not a number, if the text is not a length."""
    unit = _unit(text)
    figures = text.strip().lower().removesuffix(unit).replace(",", ".").replace("−", "-")
    above, bar, below = figures.partition("/")
    try:
        return float(above) / (float(below) if bar else 1) * _MILLIMETRES[unit or usual_unit]
    except (ValueError, ZeroDivisionError):
        return math.nan


def _card_size(value: object) -> str:
    """A size's name, or its upright measures in millimetres, as `63.5x88.9mm`."""
    from kitgen.paper.press.options import CARD_SIZES

    typed = str(value)
    if not any(letter.isdigit() for letter in typed):
        return one_of("--card-size", typed, list(CARD_SIZES))
    sides = re.split("[xX×*]", typed)
    if len(sides) == 2:
        width, height = sorted(round(_millimetres(side, _unit(sides[1])), 3) for side in sides)
        if CARD_WIDTHS[0] <= width <= CARD_WIDTHS[1] and CARD_HEIGHTS[0] <= height <= min(CARD_HEIGHTS[1], 2 * width):
            return f"{width:g}x{height:g}mm"
    least, most = (f"{width} x {height}" for width, height in zip(CARD_WIDTHS, CARD_HEIGHTS, strict=True))
    raise KitError.of("settings.card-size", value=excerpt(typed), least=least, most=most)


def _refuse(key: str, option: str, value: object, least: float, most: float) -> NoReturn:
    raise KitError.of(key, option=option, value=excerpt(str(value)), least=least, most=most)


def _offset(value: str | Sequence[Number]) -> tuple[float, float]:
    parts = value.split(";" if ";" in value else ",") if isinstance(value, str) else value
    if len(parts) != 2:
        raise KitError.of("settings.offset", value=excerpt(str(value)))
    across, down = (number("--back-offset", part, -MOST_OFFSET, MOST_OFFSET) for part in parts)
    return across, down


def check_files(
    trace: str | Path | None, report: str | Path | None, sources: Sequence[Path]
) -> tuple[Path | None, Path | None]:
    """Where a check writes. With the file's name forgotten, `--trace party.yaml` must not destroy that kit."""
    given = {option: typed_path(name) for option, name in (("--trace", trace), ("--report", report)) if name}
    real = {option: os.path.realpath(path) for option, path in given.items()}
    for option, path in given.items():
        is_kit = path.suffix.lower() in (".yaml", ".yml") and os.path.lexists(path)
        if is_kit or real[option] in map(os.path.realpath, sources):
            raise KitError.of("settings.kit-file", option=option, value=excerpt(path.name))
    if len(set(real.values())) < len(real):
        raise KitError.of("settings.same-file", value=excerpt(str(report)))
    return given.get("--trace"), given.get("--report")


def print_options(**given: object) -> "PrintOptions":
    """Options named as `PrintOptions` has them; a None follows the locale, `travel`, `classroom` or the default."""
    from kitgen.paper.draw.paint import Ink
    from kitgen.paper.press.options import BOARD_PAGES, PAPERS, Backs, PrintOptions

    readers: dict[str, Callable[[Any], object]] = {
        "paper": lambda value: one_of("--paper", value, list(PAPERS)),
        "ink": lambda value: Ink(one_of("--ink", value, list(Ink))),
        "backs": lambda value: Backs(one_of("--backs", value, list(Backs))),
        "board_pages": lambda value: int(one_of("--board-pages", value, [str(pages) for pages in BOARD_PAGES])),
        "card_size": _card_size,
        "margin": lambda value: number("--margin", value, *MARGINS),
        "cardboard_length": lambda value: number("--cardboard-length", value, *CARDBOARD_LENGTHS),
        "sets": lambda value: whole_number("--sets", value, 1, MOST_SETS),
        "classroom": lambda value: whole_number("--classroom", value, 2, MOST_SETS * USUAL_TABLE),
        "back_offset": _offset,
    }
    settled: dict[str, Any] = {"paper": "letter" if user_country() in LETTER_COUNTRIES else "a4"}
    if given.get("travel"):
        settled |= {"board_pages": 1, "card_size": "mini", "booklet": True}
    mistakes: list[Complaint] = []
    for name, value in given.items():
        if value is not None and value is not False:
            try:
                settled[name] = readers.get(name, bool)(value)
            except KitError as error:
                mistakes += error.complaints
    if mistakes:
        raise KitError(mistakes)
    if pupils := settled.get("classroom"):
        tables = len(table_sizes(pupils))
        if settled.get("sets", tables) != tables:
            raise KitError.of("settings.classroom-sets", count=tables)
        settled = {"card_size": "mini", "ink": Ink.SAVER, "sets": tables} | settled
    return PrintOptions(**settled)
