"""One of the author's YAML files, changed by patching its text so that all the rest stays as they typed it."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from kitgen.kit.yamltext.read import parse_document, read_document
from kitgen.kit.yamltext.tree import Entry, Mapping, Node, Scalar, Sequence
from kitgen.kit.yamltext.write import after_key, as_read, block, inline, plain
from kitgen.support.complaints import KitError
from kitgen.support.file_line import FileLine

Route = tuple[str | int, ...]  # keys and indexes, from the top of the file down

_LINE_END = re.compile(r"\r\n?|\n|\Z")


class PatchedFile:
    """Each patch is read back, and refused unless the file then says exactly what was meant."""

    def __init__(self, file: Path) -> None:
        self.document = read_document(file)
        self.original = self.data
        self._newline = next(_LINE_END.finditer(self.text))[0] or "\n"

    @property
    def text(self) -> str:
        return self.document.text

    @property
    def data(self) -> bytes:
        """The file as it would be saved."""
        return self.text.encode(self.document.encoding)

    def node(self, route: Route) -> Node | None:
        """What stands at the end of a route, if anything."""
        node: Node | None = self.document.root
        for step in route:
            if isinstance(step, int):
                node = node.items[step] if isinstance(node, Sequence) and step < len(node.items) else None
            else:
                node = node.get(step) if isinstance(node, Mapping) else None
        return node

    def put(self, route: Route, value: Any) -> None:
        """Make this the value at a route, touching only what differs. An index past the end appends."""
        old = self.node(route)
        if isinstance(old, Mapping) and isinstance(value, dict) and value:
            for key, inner in value.items():
                self.put((*route, key), inner)
            for entry in old.entries:
                if entry.name not in value:
                    self.remove((*route, entry.name))
        elif isinstance(old, Sequence) and isinstance(value, list) and value:
            for index, item in enumerate(value):
                self.put((*route, index), item)
            for index in reversed(range(len(value), len(old.items))):
                self.remove((*route, index))
        elif old is None:
            self._add(route, value)
        elif plain(old) != as_read(value):
            self.replace(route, value)

    def replace(self, route: Route, value: Any) -> None:
        """Write a value afresh in the place of the one at a route. Comments in the old one are kept."""
        old, text, encoding = self.node(route), self.text, self.document.encoding
        assert old is not None
        entry = self._entry(route)
        lines = (after_key if entry else block)(value, encoding)
        start, end = old.start, old.end
        if self._in_flow(route):
            new = self._comment_lines(old, start, end, self._margin(start)) + inline(value, encoding)
        elif not route and not plain(old):
            start = end = len(text)
            new = self._lines(["", *lines, ""] if text.strip() else [*lines, ""], "")
        elif len(lines) == 1 and getattr(old, "flow", True) and start < end <= self._line_end(start):
            new = lines[0].strip()
        else:
            start, end = text.index(":", entry.key.end) + 1 if entry else start, self._line_end(end)
            comments = self._comments(old, start, end)
            if comments:
                lines[0] += "  " + comments.pop(0)
            new = self._lines([*lines, *comments], self._margin(entry.key.start if entry else start))
        if text[:start].endswith((":", "-")) and not new[:1].isspace():
            new = " " + new
        self._patch(start, end, new, route, lambda holder, step: holder.__setitem__(step, as_read(value)))

    def remove(self, route: Route) -> None:
        """Take out a key or an item, if it is there. With no route, only the file's comments are left."""
        holder = self.node(route[:-1])
        if not route and holder:
            start, end = holder.start, self._next_line(holder.end)
            new = "".join(comment + self._newline for comment in self._comments(holder, start, end))
            self._patch(start, end, new, route, lambda holder, step: holder.__setitem__(step, ""))
            return
        if self.node(route) is None or not isinstance(holder, Mapping | Sequence):
            return
        spans = _spans(holder)
        if len(spans) == 1:
            self.replace(route[:-1], [] if isinstance(holder, Sequence) else {})
            return
        index = self._index(route)
        start, end = spans[index]
        if holder.flow or (index == 0 and isinstance(holder, Mapping)):
            # A first key may share its line with a dash, so the next one moves up into its place.
            start, end = (start, spans[index + 1][0]) if index + 1 < len(spans) else (spans[index - 1][1], end)
            new = self._comment_lines(holder, start, end, self._margin(start))
        else:
            start = self._dash(holder, index) if isinstance(holder, Sequence) else start
            margin, start, end = self._margin(start), self._line_start(start), self._next_line(end)
            new = "".join(margin + comment + self._newline for comment in self._comments(holder, start, end))
            if not new and not self.text[self._line_start(max(0, start - len(self._newline))) : start].strip():
                end = end if self.text[end : self._line_end(end)].strip() else self._next_line(end)
        self._patch(start, end, new, route, lambda holder, step: holder.pop(step))

    def move(self, route: Route, to: int) -> None:
        """Give a list's item another index. Its comments go with it."""
        holder, index = self.node(route[:-1]), self._index(route)
        assert isinstance(holder, Sequence)
        spans = _spans(holder) if holder.flow else [self._item_lines(holder, at) for at in range(len(holder.items))]
        pieces = [self.text[start:end] for start, end in spans]
        pieces.insert(to, pieces.pop(index))
        gaps = ["", *(self.text[spans[at - 1][1] : spans[at][0]] for at in range(1, len(spans)))]
        new = "".join(gap + piece for gap, piece in zip(gaps, pieces, strict=True))
        self._patch(spans[0][0], spans[-1][1], new, route, lambda holder, step: holder.insert(to, holder.pop(step)))

    def _add(self, route: Route, value: Any) -> None:
        holder, step, encoding = self.node(route[:-1]), route[-1], self.document.encoding
        alone = [value] if isinstance(step, int) else {step: value}
        if not isinstance(holder, Mapping | Sequence) or not (spans := _spans(holder)):
            (self._add if holder is None else self.replace)(route[:-1], alone)
            return
        last, at = spans[-1]
        if holder.flow:
            new = ", " + inline(alone, encoding)[1:-1]
        elif isinstance(holder, Mapping):
            at, new = self._line_end(holder.end), self._lines(["", *block(alone, encoding)], self._margin(last))
        else:
            head, *body = block(value, encoding)
            airy = len(spans) > 1 and re.search(r"\n\s*\n", self.text[spans[-2][1] : last])
            lines = ["", *([""] if airy else []), f"- {head}", *(f"  {line}" for line in body)]
            at, new = self._line_end(holder.end), self._lines(lines, self._margin(self._dash(holder, len(spans) - 1)))

        def add(holder: Any, step: Any) -> None:
            (holder.insert if isinstance(holder, list) else holder.__setitem__)(step, as_read(value))

        self._patch(at, at, new, route, add)

    def _patch(self, start: int, end: int, new: str, route: Route, change: Callable[[Any, Any], object]) -> None:
        old = self.document
        meant = holder = [plain(old.root)]
        steps: tuple[Any, ...] = (0, *route)
        for step in steps[:-1]:
            holder = holder[step]
        change(holder, steps[-1])
        try:
            patched = parse_document(old.text[:start] + new + old.text[end:], old.file, old.encoding)
        except KitError:
            patched = None
        if patched is None or [plain(patched.root)] != meant:
            near = self.node(route) or self.node(route[:-1])
            raise KitError.of("studio.cannot_patch", near.place if near else FileLine(old.file))
        self.document = patched

    def _entry(self, route: Route) -> Entry | None:
        holder = self.node(route[:-1]) if route else None
        return holder.entries[self._index(route)] if isinstance(holder, Mapping) else None

    def _index(self, route: Route) -> int:
        holder = self.node(route[:-1])
        if isinstance(holder, Mapping):
            return [entry.name for entry in holder.entries].index(str(route[-1]))
        return int(route[-1])

    def _in_flow(self, route: Route) -> bool:
        return any(getattr(self.node(route[:depth]), "flow", False) for depth in range(len(route)))

    def _dash(self, items: Sequence, index: int) -> int:
        """The offset of the dash before an item, which may be on an earlier line."""
        at = items.items[index].start
        while at > 0:
            start = self._line_start(at)
            if dash := re.compile(r"[^\S\r\n]*([-–—•*])").match(self.text, start, at):
                return dash.start(1)
            at = start - 1
        return items.start

    def _item_lines(self, items: Sequence, index: int) -> tuple[int, int]:
        """An item's lines with the comments straight above it, unless those head the whole file."""
        start = top = self._line_start(self._dash(items, index))
        floor = items.items[index - 1].end if index else 0
        while top > floor and (above := self._line_start(top - len(self._newline))) >= floor:
            if not self.text[above:top].lstrip().startswith("#"):
                break
            top = above
        return top or start, self._line_end(items.items[index].end)

    def _comments(self, node: Node, start: int, end: int) -> list[str]:
        """The comments in a stretch of text that holds this node or a part of it."""
        letters = list(self.text[start:end])
        for scalar in _scalars(node):
            first = self._line_end(scalar.start) if scalar.style in ("|", ">") else scalar.start
            for at in range(max(start, first), min(end, scalar.end)):
                letters[at - start] = "\n"
        return re.findall(r"#[^\r\n]*", "".join(letters))

    def _comment_lines(self, node: Node, start: int, end: int, margin: str) -> str:
        lead = " " if self.text[:start][-1:].strip() else ""
        return "".join(lead + comment + self._newline + margin for comment in self._comments(node, start, end))

    def _lines(self, lines: list[str], margin: str) -> str:
        return self._newline.join([lines[0], *(margin + line if line.strip() else "" for line in lines[1:])])

    def _margin(self, at: int) -> str:
        """White space as wide as what comes before an offset on its line."""
        return re.sub(r"[^\t]", " ", self.text[self._line_start(at) : at])

    def _line_start(self, at: int) -> int:
        return max(self.text.rfind("\n", 0, at), self.text.rfind("\r", 0, at)) + 1

    def _line_end(self, at: int) -> int:
        return next(_LINE_END.finditer(self.text, at)).start()

    def _next_line(self, at: int) -> int:
        return next(_LINE_END.finditer(self.text, at)).end()


def _spans(holder: Mapping | Sequence) -> list[tuple[int, int]]:
    if isinstance(holder, Mapping):
        return [(entry.key.start, max(entry.key.end, entry.value.end)) for entry in holder.entries]
    return [(item.start, item.end) for item in holder.items]


def _scalars(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    elif isinstance(node, Mapping):
        for entry in node.entries:
            yield entry.key
            yield from _scalars(entry.value)
    elif isinstance(node, Sequence):
        for item in node.items:
            yield from _scalars(item)
