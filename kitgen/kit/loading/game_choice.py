"""From all that a kit holds to the one game that is printed and played."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from kitgen.kit.loading.kinds import kind_typed
from kitgen.kit.loading.values import known_name
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.game import Game
from kitgen.kit.model.kit import Kit
from kitgen.kit.model.rules import Rules
from kitgen.kit.rulesets import house_rule_names, rule_set_names, rules_named
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.words.names import excerpt, folded, hint


@dataclass(frozen=True)
class Choice:
    """What the user asked for, as typed. Whatever is empty follows the kit."""

    suspects: tuple[str, ...] = ()
    weapons: tuple[str, ...] = ()
    rooms: tuple[str, ...] = ()
    rules: str | None = None
    house: tuple[str, ...] = ()  # added to the kit's own house rules
    further: tuple[tuple[str, tuple[str, ...]], ...] = ()  # the key of any kind, such as `motives`, and its cards


_NO_CHOICE = Choice()


def choose(kit: Kit, choice: Choice = _NO_CHOICE) -> Game:
    """The game for this choice. Its board is empty if the kit has none or the rules use none."""
    mistakes: list[Complaint] = []
    rules = _rules(kit, choice, mistakes)
    chosen: dict[Kind, tuple[Card, ...]] = {}
    for kind, names in _names_by_kind(kit, choice, mistakes).items():
        try:
            chosen[kind] = find_cards(kit.of(kind), names, kit.cards)
        except KitError as error:
            mistakes += error.complaints
    if mistakes:
        raise KitError(mistakes)
    return Game.of(kit, rules, {kind: cards for kind, cards in chosen.items() if cards})


def chosen_kinds(kit: Kit, choice: Choice) -> frozenset[Kind]:
    """The kinds whose cards this choice names."""
    return frozenset(kind for kind, names in _names_by_kind(kit, choice, []).items() if names)


def _names_by_kind(kit: Kit, choice: Choice, mistakes: list[Complaint]) -> dict[Kind, tuple[str, ...]]:
    names = {kind: () if kind.is_further else getattr(choice, kind.key) for kind in kit.kinds}
    for key, cards in choice.further:
        typed = kind_typed(key)
        if kind := next((kind for kind in kit.kinds if typed in (kind, kind.plural)), None):
            names[kind] = (*names[kind], *cards)
        elif cards:
            cure = hint(key, (kind.key for kind in kit.kinds))
            mistakes.append(Complaint.of("loading.unknown_kind", name=excerpt(key), hint=cure))
    return names


def _rules(kit: Kit, choice: Choice, mistakes: list[Complaint]) -> Rules:
    def known(names: Iterable[str], among: tuple[str, ...], key: str) -> list[str]:
        meant = {name: known_name(name, among) for name in names}
        mistakes.extend(
            Complaint.of(key, name=excerpt(name), hint=hint(name, among)) for name in meant if not meant[name]
        )
        return list(filter(None, meant.values()))

    sets = known([choice.rules] if choice.rules else [], rule_set_names(), "loading.unknown_rules")
    house = known(choice.house, house_rule_names(), "loading.unknown_house_rule")
    if not sets and not house:
        return kit.rules
    return rules_named(sets[0] if sets else kit.rules.name, [*kit.rules.house, *house])


def find_cards(cards: Sequence[Card], names: Iterable[str], others: Sequence[Card] = ()) -> tuple[Card, ...]:
    """The cards that go by these ids or names, in the order asked for, each once. `others` explain a wrong kind."""
    found, mistakes = [], []
    for name in _rejoined(cards, list(names)):
        matches = cards_called(cards, name)
        if len(matches) == 1:
            found += matches
        elif cards and not matches and (strays := cards_called(others, name)):
            kinds = {"given": cards[0].kind.key, "meant": strays[0].kind.key, "option": strays[0].kind.option}
            mistakes.append(Complaint.of("loading.other_kind", name=excerpt(name), **kinds))
        else:
            mistakes.append(no_single_card(cards, name))
    if mistakes:
        raise KitError(mistakes)
    return tuple(dict.fromkeys(found))


def _rejoined(cards: Sequence[Card], names: list[str]) -> Iterator[str]:
    """The names, with those such as `Roy, Tom` put back together after a list was split at its commas."""
    whole = {folded(name): name.count(",") + 1 for card in cards for name in card.name.all() if "," in name}
    while names:
        sizes = (size for name, size in whole.items() if folded("".join(names[:size])) == name)
        size = 1 if whole and all(cards_called(cards, name) for name in names[:2]) else max(sizes, default=1)
        yield ", ".join(names[:size])
        names = names[size:]


def cards_called(cards: Sequence[Card], name: str) -> list[Card]:
    """The cards that a name could mean: an exact id wins, then an exact name, then a loose match of either."""
    wanted = folded(name)
    return (
        [card for card in cards if card.id == name]
        or [card for card in cards if name in card.name.all()]
        or [card for card in cards if wanted in map(folded, (card.id, *card.name.all()))]
    )


def no_single_card(cards: Sequence[Card], name: str) -> Complaint:
    """Why a name picks no card, or several."""
    if matches := cards_called(cards, name):
        return Complaint.of("loading.ambiguous_card", name=excerpt(name), ids=", ".join(card.id for card in matches))
    names = (wording for card in cards for wording in card.name.all())
    return Complaint.of("loading.unknown_card", name=excerpt(name), hint=hint(name, (card.id for card in cards), names))
