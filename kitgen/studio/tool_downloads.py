"""The files that a last step's tools make: lost cards, the printer's test sheet, the report, exports, the game file."""

import re
import zipfile
from collections.abc import Callable
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from kitgen import api
from kitgen.api import Printout, Progress
from kitgen.studio.print_request import PRINT_OPTIONS
from kitgen.studio.product_files import Download, render
from kitgen.support.complaints import KitError
from kitgen.support.words.names import excerpt


def _lost_cards(download: Download, progress: Progress) -> Printout:
    if not download.cards:
        raise KitError.of("studio_making.no_lost_card")
    options: dict[str, Any] = download.options(*PRINT_OPTIONS) | {"sets": None}
    printout = api.render(download.kit, cards=download.cards, force=True, progress=progress, **options)
    return replace(printout, files={"lost-cards.pdf": printout.files["cards.pdf"]})


def _calibration(download: Download, _: Progress) -> Printout:
    """With no offset, so that what is read on the sheet replaces the old readings and is not added to them."""
    given = dict(download.printing.printing)
    options: dict[str, Any] = {name: given.get(name) for name in ("paper", "backs", "cardboard_length")}
    return replace(api.render_calibration(lang=download.printing.languages, **options), name="kitgen")


def _report(download: Download, progress: Progress) -> Printout:
    with TemporaryDirectory(prefix="kitgen-") as folder:
        file = Path(folder, "fairness.pdf")
        api.check(
            download.kit, report=file, progress=lambda *games: progress("games", *games), **download.options("paper")
        )
        return Printout({file.name: file.read_bytes()}, name=download.kit.name)


def _images(download: Download, progress: Progress) -> Printout:
    options = download.options("card_size", "ink")
    return _zipped(api.render_export(download.kit, to="png", bleed=download.bleed, progress=progress, **options), "png")


def _tabletop(download: Download, _: Progress) -> Printout:
    """A save finds its images by their full address. With none on the web, they are written where the command would."""
    if download.base_url and not re.fullmatch(r"https?://\S+", download.base_url):
        raise KitError.of("studio_making.not_a_web_address", value=excerpt(download.base_url))
    folder = download.home / api.OUTPUT / "-".join([download.kit.name, "+".join(download.printing.languages), "tts"])
    options = download.options("card_size", "ink")
    printout = api.render_export(download.kit, to="tts", out=folder, base_url=download.base_url, **options)
    if not download.base_url:
        api.write(printout, folder)
    return _zipped(printout, "tts")


def _zipped(printout: Printout, form: str) -> Printout:
    data = BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in printout.files.items():
            archive.writestr(f"{printout.name}/{name}", content)
    return replace(printout, files={f"{form}.zip": data.getvalue()}, name=printout.name.removesuffix(f"-{form}"))


TOOLS: dict[str, Callable[[Download, Progress], Printout]] = {
    "unplayable": lambda download, progress: render(api.products()["game"], replace(download, force=True), progress),
    "lost-cards": _lost_cards,
    "calibration": _calibration,
    "report": _report,
    "png": _images,
    "tts": _tabletop,
    "game-file": lambda download, _: api.render_pack(download.kit),
}
