"""Values written as the YAML that a person would have typed, and read back from a tree."""

from typing import Any

from kitgen.yamltext.scalars import yaml_string
from kitgen.yamltext.tree import Mapping, Node, Scalar, Sequence

STEP = "  "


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
        return {key: as_read(inner) for key, inner in value.items()}
    return [as_read(item) for item in value] if isinstance(value, list) else str(value).strip()


def inline(value: Any, encoding: str) -> str:
    """A value on one line, fit to stand between brackets or braces too."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {inline(inner, encoding)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, encoding) for item in value) + "]"
    written = yaml_string(value) if isinstance(value, str) else str(value)
    if _fits(written, encoding):
        return written
    # A file from an old editor keeps its encoding: what that cannot hold is escaped.
    quoted = written if written.startswith('"') else f'"{written}"'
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
            lines += [f"{key}:{head}", *body]
    elif not _is_short(value):
        for item in value:
            head, *body = block(item, encoding)
            lines += [f"- {head}", *(STEP + line if line else "" for line in body)]
    return lines or [inline(value, encoding)]


def _is_short(value: Any) -> bool:
    if isinstance(value, list):
        return len(value) <= 3 and not any(isinstance(item, dict | list) for item in value)
    return not (isinstance(value, dict) and value)


def _fits(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True
