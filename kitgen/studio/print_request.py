"""What the page chooses for one printing and no file records: languages, cards left out and print options."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from kitgen import api
from kitgen.api import PrintOptions, languages_in, names_in
from kitgen.model.card import Kind
from kitgen.model.kit import Kit


@dataclass(frozen=True)
class PrintRequest:
    """`printing` holds options as they were typed, for `api.print_options`."""

    languages: tuple[str, ...]
    left_out: frozenset[str] = frozenset()
    printing: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, query: Mapping[str, str]) -> "PrintRequest":
        printing = tuple((field.name, query[field.name]) for field in fields(PrintOptions) if query.get(field.name))
        return cls(languages_in(query.get("lang")), frozenset(names_in(query.get("without"))), printing)

    @property
    def options(self) -> PrintOptions:
        return api.print_options(**dict(self.printing))

    def chosen(self, kit: Kit) -> dict[str, Any]:
        """The ticked cards of each kind that has some unticked, as `api.build` and `api.check` take them."""
        return {
            kind.plural: tuple(card.id for card in kit.of(kind) if card.id not in self.left_out)
            for kind in Kind
            if any(card.id in self.left_out for card in kit.of(kind))
        }
