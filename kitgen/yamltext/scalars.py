"""Writing a value so that kitgen, and any other reader of YAML, gets back exactly the same text."""

import re

from kitgen.model.text import ANY_LANGUAGE, Text
from kitgen.yamltext.quoting import looks_like_path

_SAFE = re.compile(r"[^\W\d_][\w'’./ -]*(?<! )|[\u200d\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]+")
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u200b\u2028\u2029\ufeff\ufffd-\uffff]")
_NOT_TEXT = frozenset(("y", "n", "yes", "no", "on", "off", "true", "false", "null"))


def yaml_string(text: str) -> str:
    """The text bare if that is safe, between brackets too, else in double quotes."""
    if _SAFE.fullmatch(text) and text.lower() not in _NOT_TEXT:
        return text
    safe = _UNPRINTABLE.sub(lambda odd: f"\\u{ord(odd[0]):04x}", text.replace("\\", "\\\\").replace('"', '\\"'))
    short = '"' + safe.replace("\n", "\\n") + '"'
    return '"' + safe.replace("\n", "\\u000a") + '"' if looks_like_path(short) else short


def yaml_text(text: Text) -> str:
    """A text on one line: a string, or a mapping of languages."""
    if not text or text.wordings[0][0] == ANY_LANGUAGE:
        return yaml_string(text(ANY_LANGUAGE))
    return "{" + ", ".join(f"{language}: {yaml_string(wording)}" for language, wording in text.wordings) + "}"
