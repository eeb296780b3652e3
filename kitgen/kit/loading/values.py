"""Taking plain values out of a tree while noting every mistake, so that one run reports them all."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kitgen.kit.yamltext.kit_keys import meanings, spellings
from kitgen.kit.yamltext.tree import Mapping, Node, Scalar, Sequence, is_blank
from kitgen.support import limits
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine
from kitgen.support.words.languages import known_languages, message_languages
from kitgen.support.words.names import excerpt, folded, hint
from kitgen.support.words.text import Text

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff]")
# A no-break space stays where a typesetter would want one; elsewhere it was pasted in by accident.
_SPACES = re.compile(r"(?!(?<=[«\d])[\xa0\u202f]\S|[\xa0\u202f][:;!?»])\s+")


def one_line(text: str) -> str:
    """Text with composed accents, single spaces and nothing invisible."""
    return unicodedata.normalize("NFC", _SPACES.sub(" ", _INVISIBLE.sub("", text)).strip())


class TooManyMistakes(KitError):
    """Reading on would only bury the first mistakes."""


class Reader:
    """What one reading has found so far. After a mistake, a method returns something harmless so as to go on."""

    def __init__(self, unsaved: dict[Path, bytes] | None = None) -> None:
        self.unsaved = {path.resolve(): data for path, data in (unsaved or {}).items()}
        self.mistakes: list[Complaint] = []
        self.warnings: list[Complaint] = []
        self.files: list[Path] = []
        self._typed: dict[tuple[Path, object], str] = {}  # how each file spells a key, for messages to do the same

    def refuse(self, key: str, place: FileLine | None, /, **values: object) -> None:
        """Note a mistake; `key` is in the `loading` topic, unless it names another."""
        if place and key not in ("unknown_key", "repeated_key") and "key" in values:
            values["key"] = self._typed.get((place.file, values["key"]), values["key"])
        self.mistakes.append(Complaint.of(key if "." in key else f"loading.{key}", place, **values))
        if len(self.mistakes) >= limits.MISTAKES:
            raise TooManyMistakes([*self._in_order(self.mistakes), Complaint.of("loading.too_many_mistakes")])

    def warn(self, key: str, place: FileLine | None, /, **values: object) -> None:
        """Note something that does not stop the reading."""
        self.warnings.append(Complaint.of(f"loading.{key}", place, **values))

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Turn a `KitError` into noted mistakes."""
        try:
            yield
        except TooManyMistakes:
            raise
        except KitError as error:
            self.mistakes += error.complaints

    def finish(self) -> tuple[Complaint, ...]:
        """Raise the mistakes, if there are any; else return the warnings. Both go by file and line."""
        if self.mistakes:
            raise KitError(self._in_order(self.mistakes))
        return self._in_order(self.warnings)

    def _in_order(self, complaints: list[Complaint]) -> tuple[Complaint, ...]:
        def position(complaint: Complaint) -> tuple[int, int]:
            place = complaint.place
            return (self.files.index(place.file), place.line) if place and place.file in self.files else (-1, 0)

        return tuple(sorted(dict.fromkeys(complaints), key=position))

    def keys(self, node: Node | None, allowed: tuple[str, ...], owner: str) -> dict[str, Node]:
        """A mapping's values by canonical key, each key known and given once."""
        found: dict[str, Node] = {}
        lines: dict[str, int] = {}
        if not isinstance(node, Mapping):
            if node and not is_blank(node):
                self.refuse("keys_expected", node.place, key=owner, keys=", ".join(allowed))
            return found
        for name, key, value in node.entries:
            if name in found:
                self.refuse("repeated_key", key.place, key=excerpt(key.text), first=lines[name])
            elif name in allowed:
                found[name], lines[name] = value, key.place.line
                self._typed[key.place.file, name] = excerpt(key.text)
            else:
                others = (word for known in allowed for word in spellings("keys", known))
                self.refuse("unknown_key", key.place, key=excerpt(key.text), hint=hint(key.text, allowed, others))
        return found

    def items(self, node: Node | None, owner: str) -> tuple[Node, ...]:
        """A list's items. Bare text stands for a list too, split at its commas."""
        if isinstance(node, Sequence):
            return node.items
        if node is None or is_blank(node):
            return ()
        if isinstance(node, Scalar) and not re.search(r"[\[\]{}]", node.text):
            parts = [node.text] if node.style else node.text.split(",", limits.VALUES)
            return tuple(Scalar(node.place, node.start, node.end, part, node.style) for part in parts if part.strip())
        self.refuse("list_expected", node.place, key=owner)
        return ()

    def word(self, node: Node | None, owner: str) -> str:
        """A value that is not printed, such as a colour or a file's name; empty if there is none."""
        if node is None or is_blank(node):
            return ""
        if not isinstance(node, Scalar):
            self.refuse("text_expected", node.place, key=owner)
            return ""
        word = _INVISIBLE.sub("", node.text).strip()
        return word[1:-1].strip() if word.startswith("«") and word.endswith("»") else word

    def choice(self, node: Node | None, owner: str, among: tuple[str, ...]) -> str:
        """One of a few names, in any case or language; empty if there is none."""
        word = self.word(node, owner)
        if node is None or not word or word in among:
            return word
        if name := known_name(word, among):
            return name
        others = (other for name in among for other in spellings("values", name))
        self.refuse("unknown_value", node.place, key=owner, value=excerpt(word), hint=hint(word, among, others))
        return ""

    def count(self, node: Node | None, owner: str) -> int:
        """A whole number from 1 up; 0 if there is none."""
        word = self.word(node, owner)
        if number := re.fullmatch(r"\+?0*([1-9][0-9]{0,8})(?:[.,]0+)?", word):
            return int(number[1])
        if node and word:
            self.refuse("count_expected", node.place, key=owner, value=excerpt(word))
        return 0

    def text(self, node: Node | None, owner: str) -> Text:
        """Wording to print: a string, or one for each language."""
        if isinstance(node, Mapping):
            by_language = self.keys(node, known_languages(), owner)
            return Text.of(**{language: self._wording(value, owner) for language, value in by_language.items()})
        return Text.of(self._wording(node, owner)) if node else Text()

    def _wording(self, node: Node, owner: str) -> str:
        if not isinstance(node, Scalar):
            self.refuse("text_expected", node.place, key=owner)
            return ""
        if owner not in ("name", "title") and is_blank(node):
            return ""
        if not node.style and (codes := set(re.findall(r"(?<!\S)(\w+): ", node.text)) & set(known_languages())):
            # Other codes, such as `de`, are also words that older kits may have before a colon.
            note = self.refuse if codes & set(message_languages()) else self.warn
            note("two_keys", node.place, text=excerpt(node.text))
        if owner != "story":
            return one_line(node.text)
        # Where YAML folds lines, it has already turned the blank line between paragraphs into a single break.
        folds = node.style != "|" and "\n\n" not in node.text.strip()
        paragraphs = map(one_line, re.split(r"\n" if folds or node.style == ">" else r"\n\s*\n", node.text))
        return "\n\n".join(filter(None, paragraphs))


def known_name(word: str, among: tuple[str, ...]) -> str:
    """Which of these names a word is, in any case or language; empty if none."""
    name = next((name for name in among if folded(name) == folded(word)), None) or meanings("values").get(folded(word))
    return name if name and name in among else ""
