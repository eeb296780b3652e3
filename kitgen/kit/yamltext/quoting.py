"""Quotes as word processors curl them, backslashes as Windows means them, and masks for punctuation."""

import re

from kitgen.kit.yamltext.source_map import Edit

_PRIVATE_USE = 0x10FF00
_MASKS = {ord(mark): _PRIVATE_USE + ord(mark) for mark in "#:,[]{}?&*!|>'\"%@`-\\"}
_UNMASKS = {mask: mark for mark, mask in _MASKS.items()}

_STRAIGHT = re.compile(r""""(?>(?:[^"\\]++|\\.)*)"|'(?>(?:[^']++|'')*)'""", re.S)
_DOUBLE = re.compile(r"""["“”„](?>(?:[^"“”\n]++|(?<=\s)["“][^\s"“”,][^"“”\n]*+["”])*)["“”]""")
_SINGLE = re.compile(r"""['‘’](?>(?:[^'‘’\n]++|(?<=\w)['’](?=\w| \w))*)['‘’]""")
_LINE_GOES_ON = re.compile(r"[^\S\n]*+(?:\n|(?<=\s)#)")
_FLOW_GOES_ON = re.compile(r"\s*+[,\]}#]")
_NEW_ENTRY = re.compile(r"\n( *+)(?:- |[\w ]{1,30}:\s)")
_ESCAPE = re.compile(
    r"\\u([dD][89abAB]\w\w)\\u([dD][c-fC-F]\w\w)|\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00[\da-fA-F]{6}|.)", re.S
)
_PATH = re.compile(r"^.(?:[A-Za-z]:|\.\.?)\\|\\.*\.[A-Za-z]{3,4}.$")


def masked(text: str) -> str:
    """The text with nothing left in it that YAML gives a meaning to."""
    return text.translate(_MASKS)


def unmasked(text: str) -> str:
    """Undo `masked`."""
    return text if text.isascii() else text.translate(_UNMASKS)


def quoted(text: str, at: int, flow: bool, owner: int) -> Edit | None:
    """The quoted value that starts here, in straight quotes; None if the quotes do not wrap the whole value."""
    if text[at] not in "\"“”„'‘’":
        return None
    goes_on = _FLOW_GOES_ON if flow else _LINE_GOES_ON
    straight, loose = (
        found if found and goes_on.match(text, found.end()) else None
        for found in (_STRAIGHT.match(text, at), _DOUBLE.match(text, at) or _SINGLE.match(text, at))
    )
    if straight and "\n" in straight[0]:
        # A quote left open would otherwise swallow the entries below, up to the next quote.
        swallows = any(len(entry[1]) <= owner for entry in _NEW_ENTRY.finditer(straight[0]))
        straight = None if swallows or (loose and loose[0][-2] != "\\") else straight
    if straight:
        return Edit(at, straight.end(), _with_safe_escapes(straight[0]) if text[at] == '"' else straight[0])
    if loose:
        return Edit(at, loose.end(), f'"{masked(loose[0][1:-1])}"')
    return None


def looks_like_path(in_quotes: str) -> bool:
    """Whether the backslashes of this quoted text are those of a Windows path."""
    return len(in_quotes) < 1000 and bool(_PATH.search(in_quotes))


def _with_safe_escapes(text: str) -> str:
    if "\\" not in text:
        return text
    # In "photos\new\tom.jpg" nobody means a line break or a tab.
    meant = '\\"/ \n' if looks_like_path(text) else '\\"/ \nnt_'

    def escape(found: re.Match[str]) -> str:
        if found[1]:  # JSON writes an emoji as two halves, which YAML refuses
            try:
                return bytes.fromhex(found[1] + found[2]).decode("utf-16-be")
            except ValueError:
                return masked(found[0])
        return found[0] if len(found[0]) > 2 or found[0][1] in meant else masked(found[0])

    return _ESCAPE.sub(escape, text)
