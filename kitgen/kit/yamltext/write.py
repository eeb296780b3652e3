"""Values written as the YAML that a person would have typed, and read back from a tree."""

import re
from typing import Any

from kitgen.kit.yamltext.kit_keys import canonical
from kitgen.kit.yamltext.quoting import looks_like_path
from kitgen.kit.yamltext.tree import Mapping, Node, Scalar, Sequence
from kitgen.support.words.text import ANY_LANGUAGE, Text

STEP = "  "
_SAFE = re.compile(r"[^\W\d_][\w'’./ -]*(?<! )|[\u200d\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]+")
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u200b\u2028\u2029\ufeff\ufffd-\uffff]")
_NOT_TEXT = frozenset(("y", "n", "yes", "no", "on", "off", "true", "false", "null"))


class OneLine(list[str]):
    """A list that is written between brackets, however long it is."""


def plain(node: Node) -> Any:
    """A tree as strings, lists and dicts, with keys by their canonical names."""
    if isinstance(node, Mapping):
        return {entry.name: plain(entry.value) for entry in node.entries}
    if isinstance(node, Sequence):
        return [plain(item) for item in node.items]
    assert isinstance(node, Scalar)
    return node.text.strip()


def as_read(value: Any) -> Any:
    """What `plain` will give for this value once it is written."""
    if isinstance(value, dict):
        return {canonical(key): as_read(inner) for key, inner in value.items()}
    return [as_read(item) for item in value] if isinstance(value, list) else _bare(value).strip()


def _bare(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def yaml_string(text: str) -> str:
    """The text bare if that is safe, between brackets too, else in double quotes."""
    if _SAFE.fullmatch(text) and text.lower() not in _NOT_TEXT:
        return text
    safe = _UNPRINTABLE.sub(lambda odd: f"\\u{ord(odd[0]):04x}", text.replace("\\", "\\\\").replace('"', '\\"'))
    short = '"' + safe.replace("\n", "\\n") + '"'
    return '"' + safe.replace("\n", "\\u000a") + '"' if looks_like_path(short) else short


def written(text: Text) -> str | dict[str, str]:
    """A text as a kit gives it: a string, or one for each language."""
    return dict(text.wordings) if text and text.wordings[0][0] != ANY_LANGUAGE else text(ANY_LANGUAGE)


def yaml_lines(value: Any) -> str:
    """A value as whole lines, for a new file or to paste into one."""
    return "".join(f"{line}\n" for line in block(value, "utf-8"))


def inline(value: Any, encoding: str = "utf-8") -> str:
    """A value on one line, fit to stand between brackets or braces too."""
    if isinstance(value, dict):
        return (
            "{" + ", ".join(f"{_key(key, encoding)}: {inline(inner, encoding)}" for key, inner in value.items()) + "}"
        )
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, encoding) for item in value) + "]"
    spelled = yaml_string(value) if isinstance(value, str) else _bare(value)
    if _fits(spelled, encoding):
        return spelled
    # A file from an old editor keeps its encoding: what that cannot hold is escaped.
    quoted = spelled if spelled.startswith('"') else f'"{spelled}"'
    return "".join(letter if _fits(letter, encoding) else f"\\U{ord(letter):08X}" for letter in quoted)


def after_key(value: Any, encoding: str) -> list[str]:
    """What follows a key's colon, then the lines below it, indented from the key."""
    if isinstance(value, str) and "\n" in value and _fits(value, encoding):
        return [" |", *(STEP + line if line else "" for line in value.splitlines())]
    if _is_short(value):
        return [" " + inline(value, encoding)]
    return ["", *(STEP + line if line else "" for line in block(value, encoding))]


def block(value: Any, encoding: str) -> list[str]:
    """The lines of a value that starts a line or follows a dash."""
    lines = []
    if isinstance(value, dict) and value:
        for key, inner in value.items():
            head, *body = after_key(inner, encoding)
            lines += [f"{_key(key, encoding)}:{head}", *body]
    elif not _is_short(value):
        for item in value:
            head, *body = block(item, encoding)
            lines += [f"- {head}", *(STEP + line if line else "" for line in body)]
    return lines or [inline(value, encoding)]


def _key(key: str, encoding: str) -> str:
    return key if re.fullmatch(r"\w[\w-]*", key, re.ASCII) else inline(key, encoding)


def _is_short(value: Any) -> bool:
    if isinstance(value, list) and not isinstance(value, OneLine):
        return len(value) <= 3 and not any(isinstance(item, dict | list) for item in value)
    return not (isinstance(value, dict) and value)


def _fits(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True
