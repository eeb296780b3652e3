"""What a request asks of one printing: languages, cards left out and print options."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from kitgen import api
from kitgen.api import PrintOptions, languages_in, names_in
from kitgen.kit.loading.game_choice import choose
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import Kit

PRINT_OPTIONS = tuple(field.name for field in fields(PrintOptions))


@dataclass(frozen=True)
class PrintRequest:
    """`printing` holds options as they were typed, for `api.print_options`."""

    languages: tuple[str, ...]
    left_out: frozenset[str] = frozenset()
    printing: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, query: Mapping[str, str]) -> "PrintRequest":
        printing = tuple((name, query[name]) for name in PRINT_OPTIONS if query.get(name))
        return cls(languages_in(query.get("lang")), frozenset(names_in(query.get("without"))), printing)

    @property
    def options(self) -> PrintOptions:
        given: dict[str, Any] = dict(self.printing)
        return api.print_options(**given)

    def choice(self, kit: Kit) -> api.Choice:
        """The ticked cards of each kind that has some unticked."""

        def ticked(kind: Kind) -> tuple[str, ...]:
            cards = [card for card in kit.of(kind) if card.id not in self.left_out]
            if len(cards) == len(kit.of(kind)):
                return ()
            return tuple(card.id for card in (rooms_in_play(kit, self.left_out) if kind is Kind.ROOM else cards))

        further = tuple((kind.key, ticked(kind)) for kind in kit.kinds if kind.is_further)
        return api.Choice(ticked(Kind.SUSPECT), ticked(Kind.WEAPON), ticked(Kind.ROOM), further=further)

    def chosen(self, kit: Kit) -> dict[str, Any]:
        """The same, as `api.render` and `api.check` take it."""
        choice = self.choice(kit)
        return {kind.key: getattr(choice, kind.key) for kind in Kind} | {"choose": dict(choice.further)}


def rooms_in_play(kit: Kit, left_out: frozenset[str]) -> list[Card]:
    """The ticked rooms, but on a board no more than `play` asks for."""
    ticked = replace(kit, cards=tuple(card for card in kit.cards if card.id not in left_out))
    return list(choose(ticked).printed(Kind.ROOM))
