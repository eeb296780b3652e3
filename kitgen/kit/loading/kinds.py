"""Kinds of card beyond the usual three: `motives`, and those under `kinds`."""

import math
from dataclasses import dataclass, field, replace

from kitgen.kit.loading.colours import oklab, read_colour
from kitgen.kit.loading.values import Reader, known_name
from kitgen.kit.model.card import MOTIVE, SYMBOLS, FurtherKind, Kind
from kitgen.kit.model.theme import Colours
from kitgen.kit.yamltext import kit_keys
from kitgen.kit.yamltext.tree import Mapping, Node, is_blank
from kitgen.support import limits
from kitgen.support.file_line import FileLine
from kitgen.support.words.catalog import say
from kitgen.support.words.languages import FALLBACK, known_languages
from kitgen.support.words.names import excerpt, folded, slug
from kitgen.support.words.text import ANY_LANGUAGE, Text

_LONGEST_KEY = 24
_COLOURS = ("#6b3fa0", "#2e7d32", "#b8500f", "#b02a78", "#1f5fa8", "#5d4a3a")  # white letters read on each


@dataclass(frozen=True)
class KindDraft:
    """A further kind as written, but for its cards."""

    typed: str
    place: FileLine
    given: dict[str, Node] = field(default_factory=dict)


def kind_typed(key: str) -> Kind:
    """The kind that a key means in any spelling: one of ours, or else one of the kit's own."""
    name = kit_keys.canonical(key.strip())
    known = (kind for kind in (*Kind, MOTIVE) if name in (kind, kind.plural))
    return next(known, None) or Kind.further(slug(key)[:_LONGEST_KEY].strip("-").replace("-", "_"))


def read_kinds(reader: Reader, given: dict[str, Node], kinds: dict[Kind, KindDraft]) -> dict[Kind, Node]:
    """Bring the inherited `kinds` up to date with one file's keys, and give the lists of cards that it has for them."""
    lists: dict[Kind, Node] = {}
    node = given.get("kinds")
    if isinstance(node, Mapping):
        _read_entries(reader, node, kinds, lists)
    elif node and is_blank(node):
        for kind in set(kinds) - {MOTIVE}:
            del kinds[kind]
    elif node:
        reader.refuse("kinds_expected", node.place, key="kinds")
    if motives := given.get(MOTIVE.key):
        if MOTIVE in lists:
            reader.refuse("repeated_kind", motives.place, name=kinds[MOTIVE].typed, first=lists[MOTIVE].place)
        elif is_blank(motives):
            kinds.pop(MOTIVE, None)
        else:
            kinds.setdefault(MOTIVE, KindDraft(MOTIVE.key, motives.place))
            lists[MOTIVE] = motives
    for kind in in_deck_order(kinds)[limits.KINDS :]:
        extra = kinds.pop(kind)
        lists.pop(kind, None)
        reader.refuse("too_many_kinds", extra.place, name=extra.typed, most=limits.KINDS)
    return lists


def _read_entries(reader: Reader, node: Mapping, kinds: dict[Kind, KindDraft], lists: dict[Kind, Node]) -> None:
    seen: dict[Kind, FileLine] = {}
    for _, key, value in node.entries:
        kind, typed = kind_typed(key.text), excerpt(key.text)
        # `time` and `times` would both answer to `times`.
        twins = (other for other in (*seen, *kinds) if kind == other.plural or other == kind.plural)
        if not kind.is_further or not kind or kind in kit_keys.NOT_KINDS:
            misplaced = kit_keys.canonical(key.text) in kit_keys.KIND
            reader.refuse("kinds_expected" if misplaced else "kind_name_taken", key.place, key="kinds", name=typed)
        elif twin := kind if kind in seen else next(twins, None):
            reader.refuse("repeated_kind", key.place, name=typed, first=seen.get(twin) or kinds[twin].place)
        elif is_blank(value) and kind in kinds:
            del kinds[kind]
        else:
            seen[kind] = key.place
            is_list = not isinstance(value, Mapping) or any(map(value.get, kit_keys.CHANGE))
            keys = {"cards": value} if is_list else reader.keys(value, kit_keys.KIND, typed)
            if cards := keys.pop("cards", None):
                lists[kind] = cards
            kinds[kind] = KindDraft(typed, key.place, (kinds[kind].given if kind in kinds else {}) | keys)


def in_deck_order(kinds: dict[Kind, KindDraft]) -> tuple[Kind, ...]:
    """The usual three, then motives, then the kit's own as they are listed."""
    return (*Kind, *sorted(kinds, key=lambda kind: kind is not MOTIVE))


def keyed_by_kind(node: Node | None, kinds: tuple[Kind, ...], plural_too: bool) -> Node | None:
    """A mapping in which the kit's own kinds go by their ids, however they were typed."""
    if not isinstance(node, Mapping):
        return node
    own = [kind for kind in kinds if kind.is_own]
    names = {folded(kind.plural): kind.key if plural_too else kind.plural for kind in own}
    names |= {folded(kind): kind.key for kind in own}
    entries = (
        entry._replace(name=names.get(kind_typed(entry.key.text).replace("_", ""), entry.name))
        for entry in node.entries
    )
    return replace(node, entries=tuple(entries))


def kind_words(reader: Reader, kinds: dict[Kind, KindDraft]) -> dict[str, Text]:
    """The words that `kinds` gives. A kind of the kit's own has all three, in every language."""
    words: dict[str, Text] = {}
    for kind, draft in kinds.items():
        name, plural, question = (reader.text(draft.given.get(key), key) for key in kit_keys.KIND_TEXTS)
        if kind.is_own:
            name = name or Text.of(draft.typed[:1].upper() + draft.typed[1:].replace("_", " "))
            asked = {language: say(language, "words.own_question", name=name) for language in known_languages()}
            name, plural, question = map(in_any_language, (name, plural or name, question or Text.of(**asked)))
        words |= {kind.value: name, kind.plural: plural, kind.question: question}
    return words


def in_any_language(text: Text) -> Text:
    """The text with a wording for all other languages added, for a word that kitgen has no default for."""
    return Text(tuple(sorted({ANY_LANGUAGE: text(FALLBACK), **dict(text.wordings)}.items())))


def further_kinds(reader: Reader, kinds: dict[Kind, KindDraft], theme: Colours) -> tuple[FurtherKind, ...]:
    """The kinds beyond suspect, weapon and room, each with its given colour and symbol, else with unused ones."""
    order = [kind for kind in in_deck_order(kinds) if kind.is_further]
    colours = {kind: read_colour(reader, kinds[kind].given.get("colour"), "colour") for kind in order}
    symbols = {kind: reader.choice(kinds[kind].given.get("symbol"), "symbol", SYMBOLS) for kind in order}
    for kind in order:
        if not symbols[kind] and (fitting := known_name(kind, SYMBOLS)) not in symbols.values():
            symbols[kind] = fitting
    for kind in order:
        taken = [oklab(colour) for colour in (*(getattr(theme, usual) for usual in Kind), *colours.values()) if colour]
        gaps = {colour: min(math.dist(oklab(colour), other) for other in taken) for colour in _COLOURS}
        colours[kind] = colours[kind] or max(gaps, key=gaps.__getitem__)
        symbols[kind] = symbols[kind] or next(symbol for symbol in SYMBOLS if symbol not in symbols.values())
    return tuple(FurtherKind(kind, colours[kind], symbols[kind]) for kind in order)
