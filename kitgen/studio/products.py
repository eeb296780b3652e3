"""What the studio makes besides the board game's own files, each as its command would."""

import re
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from kitgen import api
from kitgen.api import Printout, Progress
from kitgen.kit.model.kit import Kit
from kitgen.studio.open_kit import Snapshot
from kitgen.studio.print_request import PrintRequest
from kitgen.support.complaints import KitError
from kitgen.support.words.names import excerpt

_PAGE_DPI = 80
_PRINTER = ("paper", "ink", "backs", "back_offset", "cardboard_length", "margin")


@dataclass(frozen=True)
class Order:
    """One request for a product. `home` is the studio's folder; the last three are never kept with the kit."""

    snapshot: Snapshot
    printing: PrintRequest
    home: Path
    cards: tuple[str, ...] = ()
    bleed: str = ""
    base_url: str = ""

    @property
    def kit(self) -> Kit:
        return self.snapshot.loaded()

    def wish(self, name: str) -> str | None:
        return self.snapshot.choices.wish(name) or None

    def names(self, wish: str) -> list[str]:
        """Always a list: the API would take a text for the path of a file."""
        return re.split(r"[\n\t,;]", self.wish(wish) or "")

    def options(self, *names: str) -> dict[str, Any]:
        """The languages, the ticked cards, and those of these print options that were given."""
        printing = {name: value for name, value in self.printing.printing if name in names}
        return {"lang": self.printing.languages} | self.printing.chosen(self.kit) | printing

    def all_options(self) -> dict[str, Any]:
        return self.options(*dict(self.printing.printing))


def _hunt(order: Order, progress: Progress) -> Printout:
    wishes: dict[str, Any] = {name: order.wish(name) for name in ("teams", "age", "minutes", "culprit")}
    wishes |= {"places": order.names("places"), "guests": order.names("guests"), "seed": order.wish("hunt_seed")}
    return api.render_hunt(order.kit, progress=progress, **wishes, **order.options("paper", "ink"))


def _puzzles(order: Order, progress: Progress) -> Printout:
    wishes = {"level": order.wish("level"), "count": order.wish("count"), "seed": order.wish("puzzle_seed")}
    printout = api.render_puzzle(order.kit, progress=progress, **wishes | order.options("paper", "ink"))
    preview = BytesIO()
    api.page_image(printout.files["puzzles.pdf"], _PAGE_DPI).save(preview, "PNG")
    return replace(printout, files=printout.files | {"preview.png": preview.getvalue()})


def _class_set(order: Order, progress: Progress) -> Printout:
    options = order.options(*_PRINTER, "card_size", "tuck_box")
    options["lang"] = sorted(options["lang"], key=lambda language: language != order.wish("play_language"))
    pupils, pages = order.wish("pupils"), order.wish("class_board")
    return api.render(order.kit, classroom=pupils, board_pages=pages, progress=progress, **options)


def _unplayable_game(order: Order, progress: Progress) -> Printout:
    return api.render(order.kit, force=True, progress=progress, **order.all_options())


def _lost_cards(order: Order, progress: Progress) -> Printout:
    if not order.cards:
        raise KitError.of("studio_making.no_lost_card")
    options: dict[str, Any] = order.all_options() | {"sets": None}
    printout = api.render(order.kit, cards=order.cards, force=True, progress=progress, **options)
    return replace(printout, files={"lost-cards.pdf": printout.files["cards.pdf"]})


def _calibration(order: Order, _: Progress) -> Printout:
    """With no offset, so that what is read on the sheet replaces the old readings and is not added to them."""
    given = dict(order.printing.printing)
    options: dict[str, Any] = {name: given.get(name) for name in ("paper", "backs", "cardboard_length")}
    return replace(api.render_calibration(lang=order.printing.languages, **options), name="kitgen")


def _report(order: Order, progress: Progress) -> Printout:
    with TemporaryDirectory(prefix="kitgen-") as folder:
        file = Path(folder, "fairness.pdf")
        api.check(order.kit, report=file, progress=lambda *games: progress("games", *games), **order.options("paper"))
        return Printout({file.name: file.read_bytes()}, name=order.kit.name)


def _images(order: Order, progress: Progress) -> Printout:
    options = order.options("card_size", "ink")
    return _zipped(api.render_export(order.kit, to="png", bleed=order.bleed, progress=progress, **options), "png")


def _tabletop(order: Order, _: Progress) -> Printout:
    """A save finds its images by their full address. With none on the web, they are written where the command would."""
    if order.base_url and not re.fullmatch(r"https?://\S+", order.base_url):
        raise KitError.of("studio_making.not_a_web_address", value=excerpt(order.base_url))
    folder = order.home / api.OUTPUT / "-".join([order.kit.name, "+".join(order.printing.languages), "tts"])
    options = order.options("card_size", "ink")
    printout = api.render_export(order.kit, to="tts", out=folder, base_url=order.base_url, **options)
    if not order.base_url:
        api.write(printout, folder)
    return _zipped(printout, "tts")


def _zipped(printout: Printout, form: str) -> Printout:
    data = BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in printout.files.items():
            archive.writestr(f"{printout.name}/{name}", content)
    return replace(printout, files={f"{form}.zip": data.getvalue()}, name=printout.name.removesuffix(f"-{form}"))


PRODUCTS: dict[str, Callable[[Order, Progress], Printout]] = {
    "hunt": _hunt,
    "puzzles": _puzzles,
    "class": _class_set,
    "unplayable": _unplayable_game,
    "lost-cards": _lost_cards,
    "calibration": _calibration,
    "report": _report,
    "png": _images,
    "tts": _tabletop,
    "game-file": lambda order, _: api.render_pack(order.kit),
}
