"""Writing a value so that kitgen, and any other reader of YAML, gets back exactly the same text."""

import json
import re

from kitgen.model.text import ANY_LANGUAGE, Text

_SAFE = re.compile(r"[^\W\d_][\w'’./ -]*(?<! )|[\u2190-\u2bff\U0001f000-\U0010feff][^\x00-\x7f\s]*")
_NOT_TEXT = frozenset(("y", "n", "yes", "no", "on", "off", "true", "false", "null"))


def yaml_string(text: str) -> str:
    """The text bare if that is safe, between brackets too, else in double quotes."""
    if _SAFE.fullmatch(text) and text.lower() not in _NOT_TEXT:
        return text
    return re.sub("[\x7f-\x9f\u2028\u2029]", lambda odd: f"\\u{ord(odd[0]):04x}", json.dumps(text, ensure_ascii=False))


def yaml_text(text: Text) -> str:
    """A text on one line: a string, or a mapping of languages."""
    if not text or text.wordings[0][0] == ANY_LANGUAGE:
        return yaml_string(text(ANY_LANGUAGE))
    return "{" + ", ".join(f"{language}: {yaml_string(wording)}" for language, wording in text.wordings) + "}"
