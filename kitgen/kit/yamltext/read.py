"""One YAML file, read into a tree whose offsets point into the author's own text."""

from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any

import yaml

from kitgen.kit.yamltext.decoding import read_text
from kitgen.kit.yamltext.kit_keys import canonical
from kitgen.kit.yamltext.lenient import mend, too_many_values
from kitgen.kit.yamltext.quoting import unmasked
from kitgen.kit.yamltext.source_map import Rewritten
from kitgen.kit.yamltext.tree import Entry, Mapping, Node, Scalar, Sequence, is_blank
from kitgen.support import limits
from kitgen.support.complaints import KitError
from kitgen.support.file_line import FileLine
from kitgen.support.words.names import excerpt

_TAB_WIDTHS = (2, 4, 8)
_PLAIN_TAGS = tuple(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map"))
# The parser's own words for a fault, and our complaint for it.
_FAULTS = (
    ("expected ':'", "missing_colon"),
    ("expected ',' or", "missing_comma"),
    ("expected key", "indentation"),
    ("expected '-'", "indentation"),
    ("expected <block end>", "indentation"),
    ("mapping values", "indentation"),
    ("document start", "indentation"),
)


@dataclass(frozen=True)
class Document:
    """`text` is as the author typed it, line ends too; `text.encode(encoding)` gives the file back."""

    file: Path
    text: str
    root: Node
    encoding: str = "utf-8"


def read_document(file: Path, data: bytes | None = None) -> Document:
    """The tree of a file, or of `data` in its place. Raises `KitError` if it is no YAML, even loosely."""
    text, encoding = read_text(file, data)
    return parse_document(text, file, encoding)


def parse_document(text: str, file: Path, encoding: str = "utf-8") -> Document:
    """The tree of a text that stands, or will stand, in `file`."""
    failures = []
    # Nothing says how wide the author's editor showed a tab: the right width is one at which the lines fit together.
    for tab_width in _TAB_WIDTHS if "\t" in text else _TAB_WIDTHS[:1]:
        try:
            return Document(file, text, _Builder(mend(text, file, tab_width), file).root(), encoding)
        except KitError as error:
            if error.complaints[0].key.startswith("loading.too_"):
                raise
            failures.append(error)
    raise failures[0]


class _Builder:
    """Builds from the parser's events: its own composer recurses in C, and crashes on deep nesting."""

    def __init__(self, mended: Rewritten, file: Path) -> None:
        self.mended, self.file = mended, file
        self.lines = mended.text.split("\n")
        self.line_starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.events = yaml.parse(mended.text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}  # with its values, characters and levels
        self.values = self.characters = self.deepest = 0

    def root(self) -> Node:
        roots = []
        try:
            for event in self.events:
                if isinstance(event, yaml.NodeEvent):
                    roots.append(self._node(event, 0))
        except yaml.YAMLError as error:
            raise self._fault(error) from None
        roots = [root for root in roots if not is_blank(root)]
        if len(roots) > 1:
            raise KitError.of("loading.second_document", roots[1].place)
        return roots[0] if roots else Scalar(FileLine(self.file))

    def _node(self, event: Any, level: int) -> Node:
        place = FileLine(self.file, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise KitError.of("loading.bad_alias", place, name=event.anchor)
            node, *weight = self.anchors[event.anchor]
            self._weigh(place, weight[0], weight[1], level + weight[2])
            return node
        if event.tag and event.tag not in _PLAIN_TAGS:
            raise KitError.of("loading.syntax", place, line=self._line(place.line))
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = level
        if isinstance(event, yaml.ScalarEvent):
            self._weigh(place, 1, len(event.value), level)
            start, end = self._offset(event.start_mark), self._offset(event.end_mark)
            if event.style in ("|", ">"):
                end = start + len(self.mended.text[start:end].rstrip())
            start, end = self.mended.origin(start), self.mended.origin(end)
            node = Scalar(place, start, end, unmasked(event.value), event.style or "")
        else:
            self._weigh(place, 1, 0, level + 1)
            node = self._collection(event, place, level + 1)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - values, self.characters - characters, self.deepest - level
        self.deepest = max(deepest, self.deepest)
        return node

    def _collection(self, opening: Any, place: FileLine, level: int) -> Node:
        children = []
        start = end = self.mended.origin(self._offset(opening.start_mark))
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self._node(event, level))
            alias = isinstance(event, yaml.AliasEvent)
            end = self.mended.origin(self._offset(event.end_mark)) if alias else children[-1].end
        flow = bool(opening.flow_style)
        if flow:
            end = self.mended.origin(self._offset(event.end_mark))
        if isinstance(opening, yaml.SequenceStartEvent):
            return Sequence(place, start, end, tuple(children), flow)
        entries, merged = [], []
        for key, value in zip(children[::2], children[1::2], strict=True):
            sources = value.items if isinstance(value, Sequence) else (value,)
            if not isinstance(key, Scalar):
                raise KitError.of("loading.syntax", key.place, line=self._line(key.place.line))
            if key.text == "<<" and all(isinstance(source, Mapping) for source in sources):
                merged += [entry for source in sources if isinstance(source, Mapping) for entry in source.entries]
            else:
                entries.append(Entry(canonical(key.text.strip()), key, value))
        given = {entry.name for entry in entries}
        entries += {entry.name: entry for entry in reversed(merged) if entry.name not in given}.values()
        return Mapping(place, start, end, tuple(entries), flow)

    def _weigh(self, place: FileLine, values: int, characters: int, level: int) -> None:
        self.values += values
        self.characters += characters
        self.deepest = max(self.deepest, level)
        if level > limits.LEVELS:
            raise KitError.of("loading.too_deep", place, most=limits.LEVELS)
        if self.values > limits.VALUES or self.characters > limits.FILE_BYTES:
            raise too_many_values(place)

    def _offset(self, mark: Any) -> int:
        return int(self.line_starts[mark.line] + mark.column)

    def _line(self, number: int) -> str:
        return excerpt(unmasked(self.lines[number - 1]))

    def _fault(self, error: yaml.YAMLError) -> KitError:
        problem = getattr(error, "problem", None) or ""
        key = next((key for words, key in _FAULTS if words in problem), "syntax")
        mark = getattr(error, "context_mark" if key == "missing_colon" else "problem_mark", None)
        line = min(mark.line + 1, len(self.lines)) if mark else 1
        while line > 1 and not self.lines[line - 1].strip():
            line -= 1
        if key == "indentation" and not any(sign in self.lines[line - 1] for sign in ":-"):
            key = "missing_colon"
        return KitError.of(f"loading.{key}", FileLine(self.file, line), line=self._line(line))
