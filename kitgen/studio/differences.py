"""How two versions of a kit differ, in the page's words: what an undo took back, or what an editor changed."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import NamedTuple

from kitgen.kit.model.card import Card
from kitgen.kit.model.kit import Kit
from kitgen.kit.model.picture import Picture
from kitgen.studio.answers import Answers
from kitgen.studio.culprits import culprits_of
from kitgen.support.words.catalog import Message, entry
from kitgen.support.words.languages import FALLBACK
from kitgen.support.words.text import Text

_MOST_NAMED = 4  # cards in one difference
_MOST_SAID = 6  # differences in one note


class Difference(NamedTuple):
    """`loses` says that something which the user had set is gone, other than a text that was reworded."""

    words: Message
    loses: bool = False


def renamed_ids(old: Kit, new: Kit) -> dict[str, str]:
    """The new id of each card whose id followed its name."""
    return {was.id: now.id for was, now in _same_cards(old, new) if was.id != now.id}


def _same_cards(old: Kit, new: Kit) -> list[tuple[Card, Card]]:
    """A card is the one with its name, or else the one that took a new name in its place."""
    pairs: list[tuple[Card, Card]] = []
    for kind in new.kinds:
        was, now = ({card.name: card for card in kit.of(kind)} for kit in (old, new))
        pairs += [(was[name], now[name]) for name in was if name in now]
        gone, come = ([one[name] for name in one if name not in other] for one, other in ((was, now), (now, was)))
        pairs += zip(gone, come, strict=False)
    return pairs


def differences(old: Kit, old_answers: Answers, new: Kit, new_answers: Answers) -> list[Difference]:
    """What was done to the old kit and its answers to make the new ones."""
    pairs = _same_cards(old, new)
    return [
        *_of_lists(old, new, pairs),
        *_of_cards(pairs),
        *_of_kit(old, new),
        *_of_answers(old_answers, new_answers, pairs),
    ]


def worded(found: Sequence[Difference]) -> tuple[Message, ...]:
    """The losses first, and no more than can be read at a glance."""
    words = [each.words for each in sorted(found, key=lambda each: not each.loses)]
    if len(words) > _MOST_SAID:
        words[_MOST_SAID - 1 :] = [_words("more", count=len(words) - _MOST_SAID + 1)]
    return tuple(words) or (_words("unseen"),)


def _of_lists(old: Kit, new: Kit, pairs: list[tuple[Card, Card]]) -> Iterator[Difference]:
    if added := [card for card in new.cards if card.id not in {now.id for _, now in pairs}]:
        yield Difference(_words("added", names=_names(added)))
    if removed := [card for card in old.cards if card.id not in {was.id for was, _ in pairs}]:
        yield Difference(_words("removed", names=_names(removed)), loses=True)
    if renamed := [(was, now) for was, now in pairs if was.name != now.name]:
        olds, news = zip(*renamed, strict=True)
        yield Difference(_words("renamed", old=_names(olds), new=_names(news)))
    moved = {was.id: new.cards.index(now) for was, now in pairs}
    for kind in old.kinds:
        if (places := [moved[card.id] for card in old.of(kind) if card.id in moved]) != sorted(places):
            yield Difference(_words("order"), loses=True)
            return


def _of_cards(pairs: list[tuple[Card, Card]]) -> Iterator[Difference]:
    changed: dict[str, list[tuple[Card, bool]]] = {}
    for was, now in pairs:
        before, after = _settings(was), _settings(now)
        # A replaced example loses all that it had; the new name says as much.
        keys = [] if was.example and was.name != now.name else [key for key in before if before[key] != after[key]]
        for key in [key for key in keys if key != "framing" or "picture" not in keys]:
            changed.setdefault(_label("of_card", key), []).append((now, _loses(before[key], after[key])))
        if was.example and not now.example and was.name == now.name and not keys:
            changed.setdefault("kept", []).append((now, False))
    for label, cards in changed.items():
        names = _names(list({card.id: card for card, _ in cards}.values()))
        yield Difference(_words(label, names=names), any(loses for _, loses in cards))


def _settings(card: Card) -> dict[str, object]:
    """All that the user has set on a card besides its name."""
    own, picture = card.as_written(), card.as_written().picture or Picture()
    found = {field.name: getattr(own, field.name) for field in fields(own) if field.compare}
    shown = {"picture": picture.path or picture.emoji or own.monogram, "framing": picture.framing}
    return {key: value for key, value in found.items() if key not in ("id", "name", "monogram")} | shown


def _of_kit(old: Kit, new: Kit) -> Iterator[Difference]:
    changed: dict[str, bool] = {}
    # A kind that comes or goes is told by its cards.
    skipped = ("cards", "name", "example", *(("further", "words") if old.kinds != new.kinds else ()))
    for key in (field.name for field in fields(old) if field.compare and field.name not in skipped):
        if (before := getattr(old, key)) != (after := getattr(new, key)):
            label = _label("of_kit", key)
            changed[label] = changed.get(label, False) or _loses(before, after)
    return (Difference(_words(label), loses) for label, loses in changed.items())


def _of_answers(old: Answers, new: Answers, pairs: list[tuple[Card, Card]]) -> Iterator[Difference]:
    for key, ticks in (("unticked", (False, True)), ("ticked", (True, False))):
        if cards := [now for was, now in pairs if (was.id in old.without, now.id in new.without) == ticks]:
            yield Difference(_words(key, names=_names(cards)))
    ids = {was.id: now.id for was, now in pairs}
    if (culprits := {ids.get(each, each) for each in culprits_of(old)}) != culprits_of(new):
        yield Difference(_words("culprit"), bool(culprits))
    elif old.product != new.product:
        yield Difference(_words("product"))
    elif old.lang and old.lang != new.lang:
        yield Difference(_words("language"))
    elif any(name != "lang" for _, name, _ in {*old.options} ^ {*new.options}) and culprits == culprits_of(old):
        yield Difference(_words("answers"))


def _loses(before: object, after: object) -> bool:
    return bool(before) and not (isinstance(before, Text) and after)


def _label(table: str, key: str) -> str:
    return f"{table}.{key if key in entry(FALLBACK, f'studio_changes.doing.{table}') else 'other'}"


def _names(cards: Sequence[Card]) -> tuple[Message, ...]:
    names = [_words("name", name=card.name) for card in cards]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [_words("others", count=len(names) - _MOST_NAMED + 1)]
    return tuple(names)


def _words(key: str, /, **values: object) -> Message:
    return Message.of(f"studio_changes.doing.{key}", **values)
