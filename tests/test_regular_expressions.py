"""Before Python 3.11.5, and so on Debian 12, a possessive group matches wrongly. Write `(?>(?:...)*)` instead."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# What an f-string puts before a quantifier may be a group too. A single class, as in `[ab]*+`, is safe.
POSSESSIVE_GROUP = re.compile(r"(?:(?<!\\)(?:\\\\)*\)|\0)(?:[*+?]|\{[\d,\0]+\})\+")


def possessive_groups(source):
    """The lines on which a string has one."""
    strings = {}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.JoinedStr):
            strings[node] = "".join(part.value if isinstance(part, ast.Constant) else "\0" for part in node.values)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str | bytes):
            strings[node] = node.value if isinstance(node.value, str) else node.value.decode("latin-1")
    return sorted({node.lineno for node, text in strings.items() if POSSESSIVE_GROUP.search(text)})


@pytest.mark.parametrize("source", ['r"(?:a|b)*+"', 'rb"(ab)++"', '"(ab)?+"', '"(ab){1,3}+"', 'f"{cell}*+"'])
def test_a_possessive_group_is_noticed(source):
    assert possessive_groups(source) == [1]


@pytest.mark.parametrize("source", ['r"(?>(?:a|b)*)"', 'r"[ab]*+"', r'r"\)*+"', '"(ab)+"'])
def test_its_safe_forms_are_not(source):
    assert possessive_groups(source) == []


def test_the_source_has_no_possessive_group():
    files = {file: file.read_text(encoding="utf-8") for file in (ROOT / "kitgen").rglob("*.py")}
    suspects = {file: source for file, source in files.items() if re.search(r"[*+?}]\+", source)}
    assert not [f"{file}:{line}" for file, source in suspects.items() for line in possessive_groups(source)]
