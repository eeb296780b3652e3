"""What a product's `render` is given, with the steps that most products share."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kitgen.kit.loading.game_choice import Choice, choose, chosen_kinds, find_cards
from kitgen.kit.loading.kit import missing_languages
from kitgen.kit.model.card import MOTIVE, Card, Kind
from kitgen.kit.model.game import Game
from kitgen.kit.model.kit import Kit
from kitgen.products.option_values import names_in
from kitgen.products.product import Product
from kitgen.products.shared_options import NamesByKind, settled_print_options
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine
from kitgen.support.printout import Printout, Progress
from kitgen.support.words.catalog import Message
from kitgen.support.words.names import excerpt

if TYPE_CHECKING:
    from kitgen.kit.loading.party_lists import NameList
    from kitgen.paper.artwork.brief import Brief
    from kitgen.paper.guide.page import GuideStep
    from kitgen.paper.press.pieces import Part


@dataclass
class Request:
    """A kit and the options to make a product with. What is added to `warnings` is shown with the finished files."""

    product: Product
    kit: Kit
    options: Mapping[str, Any]  # every declared option, checked and converted, or at its default
    progress: Progress
    warnings: list[Complaint] = field(default_factory=list)
    lists_read: list[Message] = field(default_factory=list)  # "10 guests: Ann, Bob, …", shown likewise
    _guests: list[tuple[str, FileLine]] = field(default_factory=list)  # those read so far, and where each was typed

    def game(self) -> Game:
        """The cards that were chosen, else the kit's usual ones. No board is designed for them."""
        return choose(self.kit, choice_in(self.options))

    def chosen_kinds(self) -> frozenset[Kind]:
        """The kinds whose cards were named one by one."""
        return chosen_kinds(self.kit, choice_in(self.options))

    def guests(self) -> tuple[str, ...]:
        """The names that the option `guests` gives, typed or in a file."""
        from kitgen.kit.loading.party_lists import read_guests

        read = read_guests(self.options["guests"], self.options["lang"][0])
        self._guests = list(zip(read.names, read.typed_at, strict=True))
        return self._noted(read)

    def places(self) -> tuple[str, ...]:
        """The names that the option `places` gives, typed or in a file."""
        from kitgen.kit.loading.party_lists import read_places

        return self._noted(read_places(self.options["places"], self.options["lang"][0]))

    def _noted(self, read: "NameList") -> tuple[str, ...]:
        self.warnings += read.warnings
        self.lists_read += [read.summary] if read.summary else []
        return read.names

    def culprit(self, game: Game) -> Card | None:
        """The suspect that the option `culprit` names, who must be in the game; None if it names nobody."""
        if not self.options["culprit"]:
            return None
        (card,) = find_cards(self.kit.of(Kind.SUSPECT), [self.options["culprit"]])
        if card not in game.printed(Kind.SUSPECT):
            raise KitError.of("hunt_wishes.absent-culprit", name=card.name)
        return card

    def brief(self, game: Game) -> "Brief":
        """What pages are drawn from. A letter or a picture that cannot be printed is refused here."""
        brief, warnings = checked_brief(game, self.options, self._guests)
        self.warnings += warnings
        return brief

    def printout(
        self,
        brief: "Brief",
        parts: Sequence["Part"],
        *,
        preview: Callable[[], bytes] | None = None,
        guide_steps: Sequence["GuideStep"] = (),
        record: object = None,
    ) -> Printout:
        """The product's declared files: a PDF for each part, `kit.pdf`, `preview.png`, and `record` as its `.json`."""
        from kitgen.paper.print_run import print_kit

        files = [Path(name) for name in self.product.files]
        stems = [file.stem for file in files if file.suffix != ".json"]
        made = print_kit(brief, parts, files=stems, preview=preview, progress=self.progress, guide_steps=guide_steps)
        text = json.dumps(record, ensure_ascii=False) + "\n"
        records = {file.name: text.encode() for file in files if file.suffix == ".json"}
        return replace(made, files=made.files | records, name=folder_name(brief, self.product.folder))


def checked_brief(
    game: Game, options: Mapping[str, Any], names: Sequence[tuple[str, FileLine]] = ()
) -> tuple["Brief", list[Complaint]]:
    """The brief for options that have been read, with warnings of missing translations and pictures."""
    from kitgen.paper.artwork.brief import Brief
    from kitgen.paper.preflight import preflight

    brief = Brief(game, options["lang"], settled_print_options(options))
    return brief, [*missing_languages(game.kit, brief.languages), *preflight(brief, names)]


def folder_name(brief: "Brief", *suffix: str) -> str:
    """The name of the folder that files go to when none is given, such as `moya-fr-hunt`."""
    return "-".join([brief.game.kit.name, "+".join(brief.languages), *suffix])


def choice_in(options: Mapping[str, Any]) -> Choice:
    """The cards and rules that these options name."""
    suspects, weapons, rooms, motives, house = (
        names_in(options.get(name)) for name in ("suspects", "weapons", "rooms", "motives", "house")
    )
    further = ((MOTIVE.key, motives), *_names_by_kind(options.get("choose")))
    return Choice(suspects, weapons, rooms, options.get("rules"), house, further)


def _names_by_kind(given: NamesByKind) -> list[tuple[str, tuple[str, ...]]]:
    if isinstance(given, Mapping):
        return [(key, names_in(names)) for key, names in given.items()]
    pairs: list[tuple[str, tuple[str, ...]]] = []
    key = ""
    for part in names_in(given):
        typed, equals, name = part.partition("=")
        key, name = (typed.strip(), name.strip()) if equals else (key, part)
        if not key or not name:
            raise KitError.of("loading.choice_without_kind", value=excerpt(part))
        pairs.append((key, (name,)))
    return pairs
