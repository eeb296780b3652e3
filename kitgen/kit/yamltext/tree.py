"""A file's values, each knowing where it was written. Every scalar is text: `No` and `007` stay as typed."""

from dataclasses import dataclass
from typing import NamedTuple

from kitgen.support.file_line import FileLine


@dataclass(eq=False, slots=True)
class Node:
    """`start` and `end` are character offsets into the document's text; a spreadsheet's cells have none."""

    place: FileLine
    start: int = 0
    end: int = 0


@dataclass(eq=False, slots=True)
class Scalar(Node):
    """`style` is empty for bare text, else the quote, `|` or `>` that introduced it."""

    text: str = ""
    style: str = ""


class Entry(NamedTuple):
    """`name` is the key's canonical name (`colour` for `Couleur`), or the key as typed if it has none."""

    name: str
    key: Scalar
    value: Node


@dataclass(eq=False, slots=True)
class Sequence(Node):
    """`flow` is true between square brackets."""

    items: tuple[Node, ...] = ()
    flow: bool = False


@dataclass(eq=False, slots=True)
class Mapping(Node):
    """Entries in the author's order, repeated ones too. `flow` is true between braces."""

    entries: tuple[Entry, ...] = ()
    flow: bool = False

    def get(self, name: str) -> Node | None:
        """The value of the first key with this canonical name."""
        return next((entry.value for entry in self.entries if entry.name == name), None)


def is_blank(node: Node | None) -> bool:
    """Whether nothing was written here, or one of YAML's words for nothing."""
    if isinstance(node, Scalar):
        return not node.text.strip() or (not node.style and node.text in ("~", "null"))
    return node is None
