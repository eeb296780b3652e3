"""Cards from a list, as the same tree that YAML would have given."""

from pathlib import Path

from kitgen.kit.loading.lists.listing import NAME, Item, Wanted
from kitgen.kit.loading.lists.reading import read_items
from kitgen.kit.loading.values import Reader
from kitgen.kit.yamltext.tree import Entry, Mapping, Node, Scalar, Sequence
from kitgen.support.file_line import FileLine
from kitgen.support.words.languages import known_languages
from kitgen.support.words.text import ANY_LANGUAGE


def read_list(reader: Reader, source: Path | str, wanted: Wanted) -> Sequence:
    """A card for each item of a file, or of the text of `--names`. What spoils the whole list raises `KitError`."""
    file = source if isinstance(source, Path) else Path("--names")
    cards = (_card(FileLine(file, item.line), item) for item in read_items(reader, source, wanted))
    return Sequence(FileLine(file), items=tuple(cards))


def _card(place: FileLine, item: Item) -> Mapping:
    def entry(name: str, value: Node) -> Entry:
        return Entry(name, Scalar(place, text=name), value)

    record, entries = ({NAME: item.name} if item.name else {}) | item.cells, []
    for key in dict.fromkeys(key for key, _ in record):
        cells = {
            language: Scalar(place, text=text, style='"') for (name, language), text in record.items() if name == key
        }
        if list(cells) == [ANY_LANGUAGE]:
            entries.append(entry(key, cells[ANY_LANGUAGE]))
        else:
            found = ((language, cells.get(language) or cells.get(ANY_LANGUAGE)) for language in known_languages())
            texts = tuple(entry(language, cell) for language, cell in found if cell)
            entries.append(entry(key, Mapping(place, entries=texts)))
    return Mapping(place, entries=tuple(entries))
