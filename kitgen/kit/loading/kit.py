"""Files in, a well-formed kit out, or every mistake that stands in the way."""

import re
from collections import abc
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from kitgen.kit.loading.boards import read_board, refitted, with_passages
from kitgen.kit.loading.card_defaults import with_defaults
from kitgen.kit.loading.cards import Draft, finish_cards
from kitgen.kit.loading.effect_cards import read_events
from kitgen.kit.loading.game_choice import cards_called, no_single_card
from kitgen.kit.loading.kinds import (
    further_kinds,
    in_any_language,
    in_deck_order,
    keyed_by_kind,
    kind_typed,
    kind_words,
)
from kitgen.kit.loading.kit_files import Sources, built_in_kits, gather, kit_name, locate_kit
from kitgen.kit.loading.layouts import read_layout
from kitgen.kit.loading.pictures import read_kit_picture
from kitgen.kit.loading.themes import read_theme
from kitgen.kit.loading.translations import with_translations
from kitgen.kit.loading.values import Reader, one_line
from kitgen.kit.model.board import Board
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import WORDS, Kit
from kitgen.kit.model.layout import Layout
from kitgen.kit.model.picture import PORTRAIT_STYLES
from kitgen.kit.model.rules import Rules
from kitgen.kit.rulesets import house_rule_names, rule_set_names, rules_named
from kitgen.kit.yamltext import kit_keys
from kitgen.kit.yamltext.tree import Mapping, Node, is_blank
from kitgen.support import limits
from kitgen.support.complaints import Complaint
from kitgen.support.file_line import FileLine
from kitgen.support.words.catalog import Message, entry
from kitgen.support.words.names import excerpt, hint
from kitgen.support.words.text import Text

__all__ = ["Loaded", "built_in_kits", "missing_languages", "read_kit"]


@dataclass(frozen=True)
class Loaded:
    """A kit, and what its author should know about it."""

    kit: Kit
    warnings: tuple[Complaint, ...] = ()


def read_kit(source: str | Path, unsaved: abc.Mapping[Path, bytes] | None = None) -> Loaded:
    """The kit of that built-in name, folder or YAML file. Raises `KitError` with all its mistakes.

    `unsaved` stands for the contents of YAML files that exist, so that an edit can be tried before it is written.
    """
    file, reader = locate_kit(source), Reader(dict(unsaved or {}))
    sources = gather(reader, file)
    given = sources.given.get
    _require_keys(reader, sources, file)
    kinds = in_deck_order(sources.kinds)
    cards = finish_cards(reader, {kind: sources.drafts.get(kind, []) for kind in kinds})
    cover, back = (read_kit_picture(reader, given(key), key) for key in ("cover", "back"))
    theme = read_theme(reader, sources.themes, cards, (cover, back))
    texts: dict[str, Any] = {key: reader.text(given(key), key) for key in kit_keys.KIT_TEXTS}
    if (title := given("title")) and not texts["title"] and not reader.mistakes:
        reader.refuse("missing_title", title.place)
    play = _play(reader, sources, kinds)
    rules = _rules(reader, sources)
    kit = Kit(
        name=kit_name(file),
        cards=with_defaults(cards, texts["title"], theme, texts["missing"]),
        rules=rules,
        players=_players(reader, given("players"), rules),
        events=read_events(reader, given("events")),
        theme=theme,
        further=further_kinds(reader, sources.kinds, theme.colours),
        words=_words(reader, sources, kinds),
        play=play,
        example=_example(reader, sources, cards),
        board=_board(reader, sources, cards),
        layout=_layout(reader, sources, cards, dict(play).get(Kind.ROOM)),
        cover=cover,
        back=back,
        portraits=reader.choice(given("portraits"), "portraits", PORTRAIT_STYLES) or PORTRAIT_STYLES[0],
        history=reader.choice(given("history"), "history", ("true", "false")) == "true",
        captions=reader.choice(given("captions"), "captions", ("true", "false")) != "false",
        files=tuple(dict.fromkeys(reader.files)),
        **texts,
    )
    warnings = reader.finish()
    return Loaded(with_translations(kit), warnings)


def missing_languages(kit: Kit, languages: abc.Iterable[str]) -> list[Complaint]:
    """One warning for each of these languages in which some texts will fall back on another."""
    main = FileLine(kit.files[0]) if kit.files else None
    texts = [(text, main) for text in kit.texts]
    texts += [(text, card.place) for card in map(Card.as_written, kit.cards) for text in card.texts]
    warnings = []
    for language in dict.fromkeys(languages):
        if lacking := [(text, place) for text, place in texts if text and not text.exactly(language)]:
            text, place = lacking[0]
            values = {"language": entry(language, "language.name"), "code": language, "text": excerpt(text(language))}
            warnings.append(Complaint.of("loading.missing_language", place, count=len(lacking), **values))
    return warnings


def _require_keys(reader: Reader, sources: Sources, file: Path) -> None:
    # A key that was misspelt has had its complaint.
    meant = {
        kit_keys.canonical(str(dict(cure.values).get("name", "")))
        for cure in (dict(mistake.values).get("hint") for mistake in reader.mistakes)
        if isinstance(cure, Message)
    }
    for key in ("title", *(kind.key for kind in Kind)):
        if sources.complete and key not in sources.given and key not in meant:
            reader.refuse("missing_title" if key == "title" else "no_cards", FileLine(file, 1), key=key)
    for kind, draft in sources.kinds.items():
        if sources.complete and kind not in sources.drafts and "cards" not in meant:
            reader.refuse("kind_without_cards", draft.place, key=draft.typed)


def _rules(reader: Reader, sources: Sources) -> Rules:
    name = reader.choice(sources.given.get("rules"), "rules", rule_set_names())
    items = reader.items(sources.given.get("house"), "house")
    house = [rule for item in items if (rule := reader.choice(item, "house", house_rule_names()))]
    return rules_named(name or rule_set_names()[0], house)


def _players(reader: Reader, node: Node | None, rules: Rules) -> int:
    players = reader.count(node, "players")
    if node and players > limits.PLAYERS:
        reader.refuse("seats.too-many", node.place, players=players, most=limits.PLAYERS)
    elif node and 0 < players < rules.fewest_players:
        reader.refuse("seats.too-few", node.place, players=players, fewest=rules.fewest_players)
    return players


def _keys_by_kind(reader: Reader, sources: Sources, key: str, allowed: tuple[str, ...]) -> dict[str, Node]:
    """What `words` or `play` gives. If it is inherited, it may speak of a kind that has been removed since."""
    node = keyed_by_kind(sources.given.get(key), tuple(sources.kinds), plural_too=key == "play")
    if isinstance(node, Mapping) and key not in sources.own:
        gone = [name for kind in sources.removed - set(sources.kinds) for name in (kind, kind.plural)]
        node = replace(node, entries=tuple(entry for entry in node.entries if kind_typed(entry.key.text) not in gone))
    return reader.keys(node, allowed, key)


def _words(reader: Reader, sources: Sources, kinds: tuple[Kind, ...]) -> tuple[tuple[str, Text], ...]:
    own = tuple(key for kind in kinds if kind.is_own for key in (kind.value, kind.plural))
    given = _keys_by_kind(reader, sources, "words", (*WORDS, *own))
    words = kind_words(reader, sources.kinds)
    for key in (*WORDS, *own):
        if text := reader.text(given.get(key), key):
            words[key] = in_any_language(text) if key in own else text
    if "suggestion" in words:
        place, wordings = given["suggestion"].place, words["suggestion"].wordings
        words["suggestion"] = Text(tuple((code, _with_slots(reader, place, text, kinds)) for code, text in wordings))
    return tuple((key, text) for key, text in words.items() if text)


def _with_slots(reader: Reader, place: FileLine, sentence: str, kinds: tuple[Kind, ...]) -> str:
    """The sentence with its slots under their canonical names. It may leave out the further kinds."""
    before = len(reader.mistakes)

    def slot(found: re.Match[str]) -> str:
        kind = kind_typed(found[1])
        if kind not in kinds:
            slots = (f"{{{kind}}}" for kind in kinds)
            reader.refuse("unknown_slot", place, slot=excerpt(found[0]), hint=hint(kind, slots))
        return f"{{{kind}}}"

    sentence = re.sub(r"\{([^{}]*)\}", slot, sentence)
    missing = tuple(f"{{{kind}}}" for kind in Kind if f"{{{kind}}}" not in sentence)
    if missing and len(reader.mistakes) == before:
        reader.warn("missing_slot", place, slots=missing)
    return sentence


def _play(reader: Reader, sources: Sources, kinds: tuple[Kind, ...]) -> tuple[tuple[Kind, int], ...]:
    given = _keys_by_kind(reader, sources, "play", tuple(kind.key for kind in kinds))
    counts = {kind: count for kind in kinds if (count := reader.count(given.get(kind.key), kind.key))}
    for kind, count in counts.items():
        if "play" in sources.own and count > (listed := len(sources.drafts.get(kind, ()))):
            reader.warn("play_too_many", given[kind.key].place, key=kind.key, count=count, listed=listed)
    return tuple(counts.items())


def _example(reader: Reader, sources: Sources, cards: tuple[Card, ...]) -> tuple[str, ...]:
    chosen: list[Card] = []
    for item in reader.items(sources.given.get("example"), "example")[: len(cards)]:
        name = one_line(reader.word(item, "example"))
        # One name may be a weapon and a room: it means the kind that has no card yet.
        unused = [card for card in cards if card.kind not in {other.kind for other in chosen}]
        if matches := cards_called(unused, name) or cards_called(cards, name):
            chosen.append(matches[0])
        elif name and "example" in sources.own and sources.complete:  # an inherited example may name dropped cards
            complaint = no_single_card(cards, name)
            reader.refuse("unknown_card", item.place, **dict(complaint.values))
    return tuple(dict.fromkeys(card.id for card in chosen))


def _as_cards(drafts: list[Draft] | None, sources: Sources, rooms: tuple[Card, ...]) -> tuple[Card, ...]:
    """The rooms as an extended kit listed them: `rooms` itself if that list still holds."""
    if drafts is None or drafts is sources.drafts.get(Kind.ROOM):
        return rooms
    return tuple(Card(draft.natural_id, Kind.ROOM, draft.name, "") for draft in drafts)


def _layout(reader: Reader, sources: Sources, cards: tuple[Card, ...], played: int | None) -> Layout | None:
    node, rooms = sources.given.get("layout"), tuple(card for card in cards if card.kind is Kind.ROOM)
    if node is None or is_blank(node) or not rooms:
        return None
    return read_layout(reader, node, rooms, played, _as_cards(sources.board_rooms, sources, rooms))


def _board(reader: Reader, sources: Sources, cards: tuple[Card, ...]) -> Board | None:
    node = sources.given.get("board")
    if node is None or is_blank(node):
        return None
    rooms = tuple(card for card in cards if card.kind is Kind.ROOM)
    old_rooms = _as_cards(sources.board_rooms, sources, rooms)
    if not (drawn := read_board(reader, node, old_rooms)):
        return None
    board = drawn if old_rooms is rooms else refitted(drawn, old_rooms, rooms)
    if sources.passages:
        passages, named = sources.passages[0], _as_cards(sources.passages[1], sources, rooms)
        return with_passages(reader, passages, board, refitted(drawn, old_rooms, named), named)
    return board
