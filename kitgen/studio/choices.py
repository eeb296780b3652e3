"""The languages, ticks and print options chosen for a kit. They have a file beside it, which only the studio reads."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from kitgen.complaints import Complaint, KitError
from kitgen.model.kit import Kit
from kitgen.model.place import Place
from kitgen.studio.print_request import PrintRequest
from kitgen.studio.saving import bytes_of


@dataclass(frozen=True)
class Choices:
    """`lang` is empty until one is chosen. `printing` holds options as they would be typed."""

    lang: str = ""
    without: frozenset[str] = frozenset()
    printing: tuple[tuple[str, str], ...] = ()

    def updated(self, lang: str, printing: Mapping[str, str]) -> "Choices":
        """With another language, if one is given, and these options. An empty option goes back to its default."""
        asked = PrintRequest.of({**dict(self.printing), **printing, "lang": lang})
        _ = asked.options  # refuses what could not be printed
        return replace(self, lang="+".join(asked.languages) if lang else self.lang, printing=asked.printing)

    def fitted(self, kit: Kit, renamed: Mapping[str, str]) -> "Choices":
        """With the ticks of this kit's cards alone, under their new ids. A kind keeps a card in play."""
        without = {renamed.get(card_id, card_id) for card_id in self.without}
        kinds = ({card.id for card in kit.of(kind)} for kind in kit.kinds)
        return replace(self, without=frozenset().union(*(ids & without for ids in kinds if ids - without)))

    def as_json(self) -> dict[str, Any]:
        return {"lang": self.lang, "without": sorted(self.without), "printing": dict(self.printing)}

    @property
    def data(self) -> bytes:
        """The file as it would be saved."""
        return f"{json.dumps(self.as_json(), ensure_ascii=False, indent=2)}\n".encode()


def choices_file(main: Path) -> Path:
    return main.with_name(f"{main.stem}.studio.json")


def read_choices(main: Path) -> tuple[Choices, tuple[Complaint, ...]]:
    """The choices kept for the kit with this main file. A damaged file gives none, and a warning."""
    file = choices_file(main)
    try:
        kept = json.loads(bytes_of(file) or b"{}")
        printing = {name: str(value or "") for name, value in kept.get("printing", {}).items()}
        return Choices(without=frozenset(kept.get("without", ()))).updated(kept.get("lang", ""), printing), ()
    except (ValueError, TypeError, AttributeError, RecursionError, KitError):
        return Choices(), (Complaint.of("studio.damaged_choices", Place(file)),)
