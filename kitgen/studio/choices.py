"""What is made of a kit, and its languages, ticks and options. They have a file beside it, for the studio alone."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from kitgen.kit.loading.kit_files import choices_file
from kitgen.kit.model.card import Kind
from kitgen.kit.model.kit import Kit
from kitgen.studio.print_request import PrintRequest
from kitgen.studio.saving import bytes_of
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine

MAKINGS = ("game", "hunt", "puzzles", "class")
# What may be asked of a hunt, of puzzles and of a class set. Where no value is given here, the command chooses.
USUAL_WISHES = {
    **{"age": "8", "teams": "", "minutes": "", "places": "", "guests": "", "culprit": "", "hunt_seed": "1"},
    **{"level": "medium", "count": "6", "puzzle_seed": "1"},
    **{"pupils": "28", "play_language": "", "class_board": ""},
}


@dataclass(frozen=True)
class Choices:
    """`lang` is empty until one is chosen. `printing` and `wishes` hold options as they would be typed."""

    lang: str = ""
    without: frozenset[str] = frozenset()
    printing: tuple[tuple[str, str], ...] = ()
    making: str = MAKINGS[0]
    wishes: tuple[tuple[str, str], ...] = ()

    def wish(self, name: str) -> str:
        return dict(self.wishes).get(name, USUAL_WISHES[name])

    def wishing(self, making: str, wishes: Mapping[str, str]) -> "Choices":
        """For another thing to make, if one is given, and with these wishes. An empty one goes back to its default."""
        if (making and making not in MAKINGS) or not set(wishes) <= set(USUAL_WISHES):
            raise KitError.of("studio.bad_request")
        given = {name: value.strip() for name, value in (dict(self.wishes) | dict(wishes)).items()}
        kept = tuple((name, given[name]) for name in USUAL_WISHES if given.get(name))
        return replace(self, making=making or self.making, wishes=kept)

    def updated(self, lang: str, printing: Mapping[str, str]) -> "Choices":
        """With another language, if one is given, and these options. An empty option goes back to its default."""
        asked = PrintRequest.of({**dict(self.printing), **printing, "lang": lang})
        _ = asked.options  # refuses what could not be printed
        return replace(self, lang="+".join(asked.languages) if lang else self.lang, printing=asked.printing)

    def fitted(self, kit: Kit, renamed: Mapping[str, str]) -> "Choices":
        """With ticks and a culprit among this kit's cards alone, under their new ids. A kind keeps a card in play."""
        without = {renamed.get(card_id, card_id) for card_id in self.without}
        kinds = ({card.id for card in kit.of(kind)} for kind in kit.kinds)
        kept = frozenset[str]().union(*(ids & without for ids in kinds if ids - without))
        culprit = renamed.get(self.wish("culprit"), self.wish("culprit"))
        in_play = culprit in {card.id for card in kit.of(Kind.SUSPECT)} - kept
        return replace(self, without=kept).wishing("", {"culprit": culprit if in_play else ""})

    def as_json(self) -> dict[str, Any]:
        found: dict[str, Any] = {"lang": self.lang, "without": sorted(self.without), "printing": dict(self.printing)}
        found |= {"making": self.making} if self.making != MAKINGS[0] else {}
        return found | ({"wishes": dict(self.wishes)} if self.wishes else {})

    @property
    def data(self) -> bytes:
        """The file as it would be saved."""
        return f"{json.dumps(self.as_json(), ensure_ascii=False, indent=2)}\n".encode()


def read_choices(main: Path) -> tuple[Choices, tuple[Complaint, ...]]:
    """The choices kept for the kit with this main file. A damaged file gives none, and a warning."""
    file = choices_file(main)
    try:
        kept = json.loads(bytes_of(file) or b"{}")
        printing = {name: str(value or "") for name, value in kept.get("printing", {}).items()}
        choices = Choices(without=frozenset(kept.get("without", ()))).updated(kept.get("lang", ""), printing)
        return choices.wishing(kept.get("making", ""), kept.get("wishes", {})), ()
    except (ValueError, TypeError, AttributeError, RecursionError, KitError):
        return Choices(), (Complaint.of("studio.damaged_choices", FileLine(file)),)
