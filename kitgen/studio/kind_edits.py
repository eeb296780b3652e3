"""Adding, naming and removing a kind of card beyond the usual three."""

from kitgen.kit.loading.kinds import keyed_by_kind, kind_typed
from kitgen.kit.loading.values import Reader
from kitgen.kit.model.card import MOTIVE, Kind
from kitgen.kit.yamltext import kit_keys
from kitgen.kit.yamltext.patch import PatchedFile, Route
from kitgen.kit.yamltext.tree import Mapping
from kitgen.kit.yamltext.write import plain
from kitgen.studio.kit_edits import Change
from kitgen.studio.rewording import Typed
from kitgen.support import limits
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.words.catalog import say
from kitgen.support.words.names import excerpt

_FIRST_CARDS = 3


def add_kind(change: Change, name: str, question: str, language: str) -> None:
    """Motives, if that is the name or there is none; else a kind of the user's own. It starts with examples."""
    kinds, kind = change.kit.kinds, kind_typed(name) if name else MOTIVE
    if not kind or kind in kit_keys.NOT_KINDS:
        kind = Kind.further(f"own_{kind or len(kinds)}")
    if any(kind in (other, other.plural) or other == kind.plural for other in kinds):
        raise KitError.of("studio.kind_exists", name=excerpt(name or say(language, "words.motives")))
    if len(kinds) >= limits.KINDS:
        raise KitError.of("studio.too_many_kinds", most=limits.KINDS)
    word = name if kind.is_own else say(language, "words.motive")
    cards = [{"name": f"{word} {number + 1}", "example": True} for number in range(_FIRST_CARDS)]
    if kind.is_own or question:
        keys = {"name": name if kind.is_own else "", "question": question, "cards": cards}
        patched, route = change.kind_spot(kind)
        patched.put(route, {key: value for key, value in keys.items() if value})
    else:
        patched, route = change.list_spot(kind)
        patched.put(route, cards)


def set_kind_text(change: Change, kind: Kind, key: str, typed: Typed) -> None:
    """The name, plural or question of a kind of the user's own."""
    patched, route = _described(change, kind)
    old = Reader().text(patched.node((*route, key)), key)
    change.write_text(patched, (*route, key), old, change.reworded(old, typed))


def set_kind_mark(change: Change, kind: Kind, key: str, value: str) -> None:
    """The colour or the symbol of a further kind."""
    patched, route = _described(change, kind)
    patched.put((*route, key), value)


def _described(change: Change, kind: Kind) -> tuple[PatchedFile, Route]:
    """The kind's entry under `kinds`, made into one that can take more keys."""
    patched, route = change.kind_spot(kind)
    if (node := patched.node(route)) and change.list_spot(kind)[1] == route:
        patched.replace(route, {"cards": plain(node)})
    return patched, route


def remove_kind(change: Change, kind: Kind) -> None:
    """The kind goes with its cards, and with what other keys say of it."""
    cards = change.kit.of(kind)
    if change.has_own("example"):
        gone = {card.id for card in cards}
        change.set_key("example", [card_id for card_id in change.kit.example if card_id not in gone])
    for key in ("play", "words"):
        patched, route = change.spot(key)
        node = patched.node(route)
        keyed = keyed_by_kind(node, change.kit.kinds, plural_too=key == "play")
        if isinstance(node, Mapping) and isinstance(keyed, Mapping):
            for entry, meant in zip(node.entries, keyed.entries, strict=True):
                if meant.name in (kind, kind.plural):
                    change.take_out(patched, (*route, entry.name))

    patched, route = change.kind_spot(kind)
    change.take_out(patched, route)
    patched, route = (patched, route) if kind.is_own else change.spot(kind.key)
    if not route or (change.extends and kind in change.inherited().kinds):
        patched.put(route, "")
    else:
        patched.remove(route)
    change.notes.append(Complaint.of("studio.kind_removed", cards=tuple(card.name for card in cards)))
