"""Values as people type them, such as `1,5 mm` or `fr-CA`, checked and converted. A wrong one raises `KitError`."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import NoReturn

from kitgen.paper.press.options import CARD_SIZES
from kitgen.support.complaints import KitError
from kitgen.support.words.languages import known_languages, language_of, usual_print_language
from kitgen.support.words.names import excerpt, folded, hint

Names = str | Iterable[str] | None
Number = str | float

MOST_OFFSET = 10
MOST_SEED = 2**63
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
        allowed = [*known, "+".join(known[:2])]
        raise KitError.of("settings.unknown", option="--lang", value=excerpt("+".join(tags)), hint=hint("", allowed))
    return ("en", "fr") if tuple(wanted) == ("fr", "en") and not as_typed else tuple(wanted)


def one_of(option: str, value: object, allowed: Sequence[str]) -> str:
    """The allowed value that `value` spells, whatever its case and accents."""
    spelled = folded(str(value))
    for each in allowed:
        if folded(each) == _SYNONYMS.get(spelled, spelled):
            return each
    raise KitError.of("settings.unknown", option=option, value=excerpt(str(value)), hint=hint(str(value), allowed))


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
    """A seed as a whole number; zero if none is given."""
    return whole_number("--seed", seed or 0, -MOST_SEED, MOST_SEED)


def _unit(text: str) -> str:
    """The unit that ends a length, if any."""
    return max((unit for unit in _MILLIMETRES if text.strip().lower().endswith(unit)), key=len)


def _millimetres(text: str, usual_unit: str = "") -> float:
    """A length in millimetres, or NaN if the text is not one. `usual_unit` stands in for a missing unit."""
    unit = _unit(text)
    figures = text.strip().lower().removesuffix(unit).replace(",", ".").replace("−", "-")
    above, bar, below = figures.partition("/")
    try:
        return float(above) / (float(below) if bar else 1) * _MILLIMETRES[unit or usual_unit]
    except (ValueError, ZeroDivisionError):
        return math.nan


def card_size_in(value: object) -> str:
    """A size's name, or its upright measures in millimetres, as `63.5x88.9mm`."""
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


def back_offset_in(value: str | Sequence[Number]) -> tuple[float, float]:
    """Millimetres to the right and down, from `1.5,-2`, `1,5;-2` or a pair."""
    parts = value.split(";" if ";" in value else ",") if isinstance(value, str) else value
    if len(parts) != 2:
        raise KitError.of("settings.offset", value=excerpt(str(value)))
    across, down = (number("--back-offset", part, -MOST_OFFSET, MOST_OFFSET) for part in parts)
    return across, down
