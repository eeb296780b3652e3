"""YAML as people type it, rewritten line for line into YAML that a parser reads as they meant it.

Punctuation inside bare text is swapped for private-use characters, which `unmasked` turns back once the parser has
found the structure. Valid YAML keeps its meaning, except that only `#` and a space start a comment after a key.
"""

import re
from pathlib import Path

from kitgen.kit.yamltext.decoding import line_at
from kitgen.kit.yamltext.kit_keys import CARD_TEXTS, KIT_TEXTS, PERSONA_TEXTS, STORY_KEYS, canonical, is_key
from kitgen.kit.yamltext.quoting import masked, quoted
from kitgen.kit.yamltext.source_map import Edit, Rewritten
from kitgen.support import limits
from kitgen.support.complaints import KitError
from kitgen.support.file_line import FileLine
from kitgen.support.words.languages import known_languages
from kitgen.support.words.names import excerpt

_TEXTS = (*KIT_TEXTS, *CARD_TEXTS, *PERSONA_TEXTS)
_ODD_SPACES = dict.fromkeys(map(ord, "\xa0\u202f\u2009\u2007\u3000"), " ")
_STRAY = re.compile("\r\n?|[\ufeff\u200b\x1a]+|[\x0b\x0c\x85\u2028\u2029]")
_FENCE = re.compile(r"^```\w*$", re.M)  # copied from a web page together with the kit
_MARGIN = re.compile(r"^[^\S\n]+(?:-[^\S\n]+)*|^(?:-[^\S\n]+)+", re.M)

_GAP = re.compile(r"[^\S\n]*")
_COMMENT = re.compile(r"(?<!\S)#+(?!\S)")
_IDLE_LINES = re.compile(r"(?>(?: *+(?:#.*)?\n|%(?:YAML|TAG) .*\n|(?:---|\.\.\.) *+(?:#.*)?\n)*)")
_DASH = re.compile(r"-(?!\S)|[–—•*](?=[^\S\n])|-(?=[^\W\d])")
_QUOTED_KEY = r""""(?:[^"\\\n]|\\["\\]){0,200}"|'[^'\n]{0,200}'|[“‘][^“”‘’\n]{0,200}[”’]"""
_KEY = re.compile(rf"""({_QUOTED_KEY}|[^\s\[{{"'“‘#&*!|>:][^\n:]{{0,200}}?)([^\S\n]{{0,40}}):""")
_FLOW_KEY = re.compile(rf"""({_QUOTED_KEY}|[^\s\[\]{{}},"'“‘#&*!:][^\n:,\[\]{{}}]{{0,200}}?)([^\S\n]{{0,40}}):""")
_PROPERTY = re.compile(r"(?:&([\w-]+)|!![\w/:.]+)(?=\s)", re.A)
_ALIAS = re.compile(r"\*([\w-]+)(?=[^\S\n]*+[\n,\]}#])", re.A)
_BLOCK_HEADER = re.compile(r"[|>][-+1-9]{0,2}(?=\n| +(?:#.*)?\n)")
_FLOW_GAP = re.compile(r"(?>(?:\n *+#.*|(?<!\S)#+(?!\S).*|\s++)*)")
_IN_BRACKETS = re.compile(r"[^,\[\]{}\n]*")
# In braces, a comma is part of the text unless a key follows it, and so is a {slot}.
_IN_BRACES = re.compile(r"""(?>(?:[^,\[\]{}\n]++|\{\w+\}|,(?!\s*+(?:[}#]|<<|["'“‘]?[\w -]{1,30}["'”’]?\s?:)))*)""")
_PICTURE = re.compile(r".{0,300}\.(?:jpe?g|png|webp|heic|svg)\b", re.I)


def mend(text: str, file: Path, tab_width: int) -> Rewritten:
    """The text made ready for the parser, with the same lines."""
    strays = (
        Edit(*found.span(), "\n" if found[0][0] == "\r" else "" if found[0][0] in "\ufeff\u200b\x1a" else " ")
        for found in _STRAY.finditer(text)
    )
    tidy = Rewritten(text, [*strays, *([] if text.endswith(("\n", "\r")) else [Edit(len(text), len(text), "\n")])])
    margins = (
        Edit(*found.span(), re.sub(r"[^-\t]", " ", found[0]).expandtabs(tab_width))
        for found in _MARGIN.finditer(tidy.text)
        if found[0].strip(" -")
    )
    spaced = Rewritten(tidy, margins)
    if "```" in text:
        spaced = Rewritten(spaced, (Edit(*found.span(), "") for found in _FENCE.finditer(spaced.text)))
    return Rewritten(spaced, _Mender(spaced.text, file).run())


class _Mender:
    """Walks the text once, knowing just enough of YAML to tell structure from wording."""

    def __init__(self, text: str, file: Path) -> None:
        self.text, self.file = text, file
        self.edits: list[Edit] = []
        self.anchors: set[str] = set()
        self.values = 0
        self.owner = -1  # the column of the key or dash that the latest value belongs to
        self.owner_key = ""  # that key; empty for a dash
        self.in_bare_text = False  # deeper lines go on with that value
        self.awaited = True  # that value has not begun

    def run(self) -> list[Edit]:
        at = 0
        while (at := _end(_IDLE_LINES, self.text, at)) < len(self.text):
            at = self._line(at)
        return self.edits

    def _line(self, start: int) -> int:
        """Mend the value that begins on this line, and return the start of the line after it."""
        self._count(start)
        at = _end(_GAP, self.text, start)
        deeper = at - start > self.owner
        if deeper and self.in_bare_text:
            key = _KEY.match(self.text, at)
            if (key and is_key(key[1]) and not self._goes_on(key)) or (
                not self.owner_key and _DASH.match(self.text, at)
            ):
                raise self._mistake("indentation", at)
            return self._bare(at)
        self.in_bare_text = False
        prose = deeper and self.awaited and self.owner_key in (*_TEXTS, *known_languages())
        item, widened, first = False, 0, self.values
        # After a dash, only a true dash opens another list: `- -ish` and `- * Star` are names.
        while (dash := _DASH.match(self.text, at)) and (not item or self.text[at : at + 2] in ("- ", "-\n")):
            self._count(at)
            self._check_depth(self.values - first, at)
            self.owner, self.owner_key, self.awaited, item = at - start, "", True, True
            if not self.text[dash.end()].isspace():
                self.edits.append(Edit(at, dash.end(), "- "))
                widened = 1
            elif dash[0] != "-":
                self.edits.append(Edit(at, dash.end(), "-"))
            at = self._gap(dash.end())
        at = self._properties(at) if item else at
        key = _KEY.match(self.text, at)
        if key and not (prose and (key[2] or " " in key[1]) and not is_key(key[1])) and self._is_key(key, item):
            self.owner, self.owner_key, self.awaited = at - start + widened, canonical(key[1]), True
            at = self._key(key)
        return self._value(self._properties(at))

    def _goes_on(self, key: re.Match[str]) -> bool:
        """Whether a wrapped line such as `secret : il ment` belongs to the text above, and is no misplaced key."""
        in_story = self.owner_key in ("story", *known_languages())
        return canonical(key[1]) in STORY_KEYS and (in_story or bool(key[2]))

    def _is_key(self, key: re.Match[str], item: bool) -> bool:
        word, after = key[1], self.text[key.end()]
        if _COMMENT.search(word) and word[0] not in "\"'":
            return False
        if not after.isspace():
            letter = len(word) == 1 and not item and after not in "\\/"
            return letter or word[0] in "\"'" or is_key(word)
        if item and key[2] and not word[0].islower() and not is_key(word):
            # French spaces its colons: `- Zoé : l'enquête` is a name. With a picture after it, it is anyone's guess.
            rest = _end(_GAP, self.text, key.end())
            return self.text[rest] in "\n[{" or bool(_PICTURE.match(self.text, rest))
        return True

    def _key(self, key: re.Match[str]) -> int:
        if key[1][0] not in "\"'":
            self._replace(key.start(), masked(key[1]))
        self._replace(key.start(2), " " * len(key[2]))
        if not self.text[key.end()].isspace():
            self.edits.append(Edit(key.end() - 1, key.end(), ": "))
        return self._gap(key.end())

    def _properties(self, at: int) -> int:
        while found := _PROPERTY.match(self.text, at):
            self._count(at)
            self.anchors.add(found[1])
            at = self._gap(found.end())
        return at

    def _value(self, at: int) -> int:
        text, first = self.text, self.text[at]
        if first == "\n" or _COMMENT.match(text, at) or (first == "#" and self._has_block_below(at)):
            return self._next_line(at)
        self.awaited = False
        if _BLOCK_HEADER.match(text, at):
            return self._block(self._next_line(at))
        if (alias := _ALIAS.match(text, at)) and alias[1] in self.anchors:
            return self._next_line(at)
        if first in "[{":
            before = len(self.edits)
            end = self._flow(at)
            # `[Draft] The cake` and `{suspect} did it` are wording.
            if "\n" in text[at:end] or not re.search(r"[\w{]", text[end : self._next_line(end)].partition("#")[0]):
                return self._next_line(self._gap(end))
            del self.edits[before:]
        elif closed := self._quoted(at, flow=False):
            return self._next_line(self._gap(closed))
        self.in_bare_text = True
        return self._bare(at)

    def _has_block_below(self, at: int) -> bool:
        below = _end(_IDLE_LINES, self.text, self._next_line(at))
        first = _end(_GAP, self.text, below)
        if self.owner_key and first - below == self.owner:
            return self.text.startswith("- ", first)
        return first - below > self.owner and first < len(self.text)

    def _block(self, at: int) -> int:
        end = _end(re.compile(rf"(?>(?: {{{self.owner + 1}}}.*\n| *\n)*)"), self.text, at)
        if self.owner_key == "map" and re.compile(r" *#+[.A-Z1-9<>^v][#.A-Z1-9<>^v]*#\n").match(self.text, end):
            raise self._mistake("indentation", end)  # a row that slipped left would pass for a comment
        return end

    def _bare(self, at: int, pattern: re.Pattern[str] | None = None) -> int:
        """Mask bare text. Returns where `pattern` or a comment ends it, or with no pattern the next line."""
        end = _end(pattern, self.text, at) if pattern else self._next_line(at) - 1
        comment = _COMMENT.search(self.text, at + 1, end + 1)
        wording = self.text[at : comment.start() if comment and comment.start() < end else end]
        if wording.startswith('"') and (wording.count('"') % 2 or re.search(r'" +"', wording)):
            raise self._mistake("open_quote", at)
        kept = wording.rstrip()
        self._replace(at, masked(kept) + " " * (len(wording) - len(kept)))
        return at + len(wording) if pattern else end + 1

    def _quoted(self, at: int, flow: bool) -> int | None:
        found = quoted(self.text, at, flow, self.owner)
        if found is None:
            return None
        self.edits.append(found)
        return found.end

    def _flow(self, start: int) -> int:
        """Mend what is between brackets or braces, and return the offset after them."""
        text, at = self.text, start
        closers: list[str] = []
        keyed = ended = False  # whether the present entry has had its key, and a value that nothing can extend
        while at < len(text):
            self._count(at)
            first = text[at]
            in_braces = keyed and closers[-1] == "}"
            if first in "[{" and not (in_braces and re.compile(r"\{\w+\}").match(text, at)):
                closers.append("]" if first == "[" else "}")
                self._check_depth(len(closers), at)
                at, keyed, ended = at + 1, False, False
            elif first in "]}":
                if first != closers.pop():
                    break
                if not closers:
                    return at + 1
                at, keyed, ended = at + 1, False, True
            elif first == ",":
                at, keyed, ended = at + 1, False, False
            elif first == "#" and ended:
                at = self._next_line(at) - 1
            elif not keyed and (key := _FLOW_KEY.match(text, at)) and self._is_key(key, closers[-1] == "]"):
                at, keyed = self._key(key), True
            elif (after := self._properties(at)) > at:
                at = after
            elif (alias := _ALIAS.match(text, at)) and alias[1] in self.anchors:
                at, ended = alias.end(), True
            elif closed := self._quoted(at, flow=True):
                at, ended = closed, True
            else:
                at = self._bare(at, _IN_BRACES if in_braces else _IN_BRACKETS)
            after = _end(_FLOW_GAP, text, at)
            self._replace(at, text[at:after].translate(_ODD_SPACES))
            at = after
        raise self._mistake("open_bracket", start)

    def _gap(self, at: int) -> int:
        end = _end(_GAP, self.text, at)
        self._replace(at, " " * (end - at))
        return end

    def _replace(self, at: int, new: str) -> None:
        if not self.text.startswith(new, at):
            self.edits.append(Edit(at, at + len(new), new))

    def _next_line(self, at: int) -> int:
        return self.text.find("\n", at) + 1 or len(self.text)

    def _count(self, at: int) -> None:
        self.values += 1
        if self.values > 2 * limits.VALUES:
            raise too_many_values(self._place(at))

    def _check_depth(self, levels: int, at: int) -> None:
        if levels > limits.LEVELS:
            raise KitError.of("loading.too_deep", self._place(at), most=limits.LEVELS)

    def _place(self, at: int) -> FileLine:
        return FileLine(self.file, line_at(self.text, at))

    def _mistake(self, key: str, at: int) -> KitError:
        line = self.text[self.text.rfind("\n", 0, at) + 1 : self._next_line(at)]
        return KitError.of(f"loading.{key}", self._place(at), line=excerpt(line))


def too_many_values(place: FileLine) -> KitError:
    """The refusal of a file that holds more than any kit could."""
    return KitError.of("loading.too_many_values", place, size=limits.FILE_BYTES >> 20, cards=limits.CARDS)


def _end(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at
