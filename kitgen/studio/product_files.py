"""Any product's files, made from the saved answers just as its command would make them from flags."""

from collections import Counter
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from typing import Any

from kitgen import api
from kitgen.api import Complaint, Kind, Kit, KitError, Printout, Product, Progress
from kitgen.products.options import flag_of
from kitgen.studio.answers import shared_print_options
from kitgen.studio.open_kit import Snapshot
from kitgen.studio.page_words import option_label
from kitgen.studio.print_request import PrintRequest
from kitgen.studio.printer import CORRECTIONS

PREVIEW = "preview.png"
_PAGE_DPI = 80


@dataclass(frozen=True)
class Download:
    """One request for files. `home` is the studio's folder; the fields after it are never kept with the kit."""

    snapshot: Snapshot
    printing: PrintRequest
    home: Path
    force: bool = False
    cards: tuple[str, ...] = ()
    bleed: str = ""
    base_url: str = ""

    @property
    def kit(self) -> Kit:
        return self.snapshot.loaded()

    def options(self, *names: str) -> dict[str, Any]:
        """The languages, the ticked cards, and those of these print options that the query gives."""
        printing = {name: value for name, value in self.printing.printing if name in names}
        return {"lang": self.printing.languages} | self.printing.chosen(self.kit) | printing


def render(product: Product, download: Download, progress: Progress) -> Printout:
    """A product's files. One that draws no preview gets its first page as one."""
    download = _narrowed(product, download)
    try:
        printout = api.render_product(product.name, download.kit, progress=progress, **_options(product, download))
    except KitError as error:
        raise KitError(_in_the_forms_words(complaint, product) for complaint in error.complaints) from None
    if PREVIEW in printout.files:
        return printout
    main, preview = next(name for name in product.files if name in printout.files), BytesIO()
    api.page_image(printout.files[main], _PAGE_DPI).rotate(90 * printout.sideways, expand=True).save(preview, "PNG")
    return replace(printout, files=printout.files | {PREVIEW: preview.getvalue()})


def _narrowed(product: Product, download: Download) -> Download:
    """The download with the kit that the product is made from.

    Ticked cards are named to the product, which must then use them all. Where more of a kind are ticked than it can
    use, the unticked ones are taken out of the kit instead, and it picks among the rest.
    """
    answers, left_out = download.snapshot.answers, download.printing.left_out
    kit = answers.kit_for(product.name, download.kit)
    kinds = [kind for kind in kit.kinds if kind is not Kind.ROOM or not answers.prints_board(product.name)]
    ticked = Counter(card.kind for card in kit.cards if card.id not in left_out)
    crowded = [kind for kind in kinds if product.most_ticked and ticked[kind] > product.most_ticked]
    cards = tuple(card for card in kit.cards if card.kind not in crowded or card.id not in left_out)
    return replace(download, snapshot=replace(download.snapshot, kit=replace(kit, cards=cards)))


def _options(product: Product, download: Download) -> dict[str, Any]:
    """The cards, the language and the print options come from the query, and the rest from the saved answers."""
    saved, shared = download.snapshot.answers.of(product.name), shared_print_options(product)
    fields = {name: option for name, option in product.options.items() if option.control and name not in shared}
    own = {
        name: option.from_field(text)
        for name, option in fields.items()
        if (text := saved.get(name, option.initial_for(download.kit)))
    }
    given = own | download.options(*shared, *CORRECTIONS) | {"force": download.force}
    return {name: value for name, value in given.items() if name in product.options}


def _in_the_forms_words(complaint: Complaint, product: Product) -> Complaint:
    """A complaint that names a flag, with the label of that option's field in its place."""
    labels = {flag_of(name): option_label(product, name) for name, option in product.options.items() if option.control}
    values = ((slot, labels.get(str(value), value) if slot == "option" else value) for slot, value in complaint.values)
    return replace(complaint, values=tuple(values))
