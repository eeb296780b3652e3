"""A line of a list that has no columns, and the marks that divide it."""

import re
from typing import NamedTuple

_OUTSIDE_BRACKETS = r"(?![^()]{0,100}\))"
_STRONG_SEPARATOR = re.compile(rf"(?:[;\t|]|\s[•·/]\s){_OUTSIDE_BRACKETS}")
_BEFORE_NUMBER = re.compile(rf"\s(?=\d{{1,2}}[.)]\s?[^\W\d]){_OUTSIDE_BRACKETS}")
COMMA = re.compile(rf"[,，、]{_OUTSIDE_BRACKETS}")
LABEL = re.compile(r"([^:]{1,120}?)\s?:(?!//|\d\d)[*_]*\s*(.*)")


class Line(NamedTuple):
    """A line without its label; `declined` if it stands under one such as "Not coming:"."""

    number: int
    text: str
    declined: bool = False


def groups_on(text: str) -> list[str]:
    """The parts of a line between semicolons, bars or the numbers of "1. Ann 2. Bob"; "Flur im 1. Stock" is one."""
    parts = _BEFORE_NUMBER.split(text)
    numbers = [int(number[0]) for part in parts if (number := re.match(r"\d\d?(?=[.)])", part))]
    is_numbered = len(numbers) > 2 or (numbers == [1, 2] and text.startswith("1"))
    groups = (group for part in (parts if is_numbered else [text]) for group in _STRONG_SEPARATOR.split(part))
    return [group.strip() for group in groups if group.strip()]
