"""What the user has answered in the studio: the product, the ticked cards, and each product's own options.

They are kept in a file beside the kit, which only the studio reads.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from kitgen.api import Product, languages_in, products
from kitgen.kit.loading.kit_files import answers_file
from kitgen.kit.loading.paths import bytes_of
from kitgen.kit.model.card import Kind
from kitgen.kit.model.kit import Kit
from kitgen.products.options import Suspect, read_options
from kitgen.studio.earlier import Earlier
from kitgen.studio.print_request import PRINT_OPTIONS
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine

FIRST_PRODUCT = next(iter(products()))
_CARRIED_OVER = ("lang", "paper")  # to a product that has no answer of its own for them yet

# The first releases kept one `lang` and one set of `printing` options for all products, and these `wishes`.
WISHES = {
    **{name: ("hunt", name) for name in ("age", "teams", "minutes", "places", "guests", "culprit")},
    "hunt_seed": ("hunt", "seed"),
    "level": ("puzzles", "level"),
    "count": ("puzzles", "count"),
    "puzzle_seed": ("puzzles", "seed"),
    "pupils": ("class", "classroom"),
    "play_language": ("class", "play_language"),
    "class_board": ("class", "board_pages"),
}


def shared_print_options(product: Product) -> list[str]:
    """The print options that a product's form and addresses take from `printing` and from the query."""
    on_form = [name for name, option in product.options.items() if option.control or product.name == FIRST_PRODUCT]
    return [name for name in on_form if name in PRINT_OPTIONS and (product.name, name) not in WISHES.values()]


@dataclass(frozen=True)
class Answers:
    """`options` holds a product, an option and its text as it was typed, for each that has been answered."""

    product: str = FIRST_PRODUCT
    without: frozenset[str] = frozenset()  # the ids of the unticked cards
    options: tuple[tuple[str, str, str], ...] = ()
    earlier: Earlier = field(default_factory=Earlier)

    def of(self, product: str) -> dict[str, str]:
        """One product's answers, by option."""
        return {name: text for owner, name, text in self.options if owner == product}

    @property
    def lang(self) -> str:
        """The current product's language or pair; empty until one is chosen."""
        return self.of(self.product).get("lang", "")

    @property
    def suspects(self) -> dict[tuple[str, str], str]:
        """The id of each suspect that is an answer, such as a hunt's culprit, by its product and option."""
        return {
            (owner, name): text
            for owner, name, text in self.options
            if isinstance(products()[owner].options[name], Suspect)
        }

    def kit_for(self, product: str, kit: Kit) -> Kit:
        """The kit as a product sees it: the Rules step's limit on rooms holds only where a board is printed."""
        if self.prints_board(product):
            return kit
        return replace(kit, play=tuple((kind, count) for kind, count in kit.play if kind is not Kind.ROOM))

    def prints_board(self, product: str) -> bool:
        """Whether a product has the Board step, with the answers that it has."""
        declared, given = products()[product], self.of(product)
        waiting = [option.adds_step for name, option in declared.options.items() if name not in given]
        return "board" in declared.steps and "board" not in waiting

    def turned_to(self, product: str) -> "Answers":
        """With another current product, which starts with the language and the paper of this one."""
        own, known = self.of(product), _product(product).options
        carried = {name: text for name, text in self.of(self.product).items() if name in _CARRIED_OVER}
        fitting = {name: text for name, text in carried.items() if name in known and name not in own}
        fitting = {name: text for name, text in fitting.items() if text in getattr(known[name], "values", [text])}
        return replace(self.answered(fitting, product), product=product)

    def answered(self, texts: Mapping[str, str], product: str = "") -> "Answers":
        """With these answers for a product, by default the current one. An empty text takes an answer away.

        A wrong language or print option is refused now; any other is reported when the product is made.
        """
        owner = _product(product or self.product)
        if not set(texts) <= set(owner.options):
            raise KitError.of("studio.bad_request")
        given = {name: text.strip() for name, text in (self.of(owner.name) | dict(texts)).items() if text.strip()}
        read_options(owner.options, {name: given.get(name) for name in shared_print_options(owner)})
        given |= {"lang": "+".join(languages_in(given["lang"]))} if "lang" in given else {}
        others = [answer for answer in self.options if answer[0] != owner.name]
        return replace(self, options=tuple(sorted([*others, *((owner.name, *each) for each in given.items())])))

    def with_released_keys(
        self, lang: str, printing: Mapping[str, str], making: str, wishes: Mapping[str, str]
    ) -> "Answers":
        """With answers as the first releases sent and saved them."""
        answers = self.turned_to(making or self.product)
        for product in products().values():
            texts = {name: printing[name] for name in shared_print_options(product) if name in printing}
            answers = answers.answered(texts | ({"lang": lang} if lang else {}), product.name)
        for wish, text in wishes.items():
            owner, name = WISHES.get(wish, ("", ""))
            answers = answers.answered({name: text}, owner)
        return answers

    def fitted(self, kit: Kit, renamed: Mapping[str, str]) -> "Answers":
        """With cards under their new ids, and without those that the kit no longer has. Each kind keeps one ticked."""
        without = {renamed.get(card_id, card_id) for card_id in self.without}
        kinds = ({card.id for card in kit.of(kind)} for kind in kit.kinds)
        answers = replace(self, without=frozenset[str]().union(*(ids & without for ids in kinds if ids - without)))
        in_play = {card.id for card in kit.of(Kind.SUSPECT)} - answers.without
        for (product, name), old_id in self.suspects.items():
            new_id = renamed.get(old_id, old_id)
            answers = answers.answered({name: new_id if new_id in in_play else ""}, product)
        return answers

    def as_json(self) -> dict[str, Any]:
        options = {product: given for product in products() if (given := self.of(product))}
        return {"product": self.product, "without": sorted(self.without), "options": options}

    def as_released_json(self) -> dict[str, Any]:
        """The answers under the keys of the first releases, for scripts that read those."""
        printing = {name: text for name, text in self.of(FIRST_PRODUCT).items() if name in PRINT_OPTIONS}
        wishes = {wish: self.of(product)[name] for wish, (product, name) in WISHES.items() if name in self.of(product)}
        found: dict[str, Any] = {"lang": self.lang, "without": sorted(self.without), "printing": printing}
        found |= {"making": self.product} if self.product != FIRST_PRODUCT else {}
        return found | ({"wishes": wishes} if wishes else {})

    @property
    def data(self) -> bytes:
        """The file as it would be saved."""
        kept = self.as_released_json() | self.as_json() | self.earlier.as_json()
        return f"{json.dumps(kept, ensure_ascii=False, indent=2)}\n".encode()


def _product(name: str) -> Product:
    if name not in products():
        raise KitError.of("studio.bad_request")
    return products()[name]


def read_answers(main: Path) -> tuple[Answers, tuple[Complaint, ...]]:
    """The answers kept for the kit with this main file. A damaged file gives none, and a warning."""
    file = answers_file(main)
    try:
        kept = json.loads(bytes_of(file) or b"{}")
        answers = Answers(_product(kept.get("product", FIRST_PRODUCT)).name, frozenset(kept.get("without", ())))
        if "options" not in kept:
            printing = {name: str(value or "") for name, value in kept.get("printing", {}).items()}
            released = kept.get("lang", ""), printing, kept.get("making", ""), kept.get("wishes", {})
            return answers.with_released_keys(*released), ()
        for product, texts in kept["options"].items():
            answers = answers.answered(texts, product)
        return replace(answers, earlier=Earlier.from_json(kept)), ()
    except (ValueError, TypeError, AttributeError, KeyError, RecursionError, KitError):
        return Answers(), (Complaint.of("studio.damaged_choices", FileLine(file)),)
